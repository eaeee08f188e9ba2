"""Rolling, keeping and comparing dice, told as steps with the dice drawn."""

from __future__ import annotations

from compendium.engine.runs import dice_row, kept_marks, success_marks
from compendium.engine.tg.dice import (
    DEFENDER,
    Contest,
    alternating,
    as_rolled,
    keep,
    normalise,
    pool_of,
    successes_at,
)
from compendium.engine.units import dice_count, success_count
from compendium.model.numbers import counted
from compendium.model.pools import Pool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from compendium.engine.runs import Run
    from compendium.engine.tg.dice import Side

NO_MODIFIER = Pool(0, 0)


def build_pool(run: Run, attribute: int, virtue: int, skill: int = 0) -> Pool:
    """The pool that ranks give, before modifiers and normalizing."""
    pool = pool_of(attribute, virtue, skill)
    run.step(f"Roll the Attribute and keep the Virtue: {pool_of(attribute, virtue)}.")
    if skill:
        run.step(f"Skill rank {skill} adds {alternating(skill).signed()}, for {pool}.")
    return pool


def settle_pool(run: Run, pool: Pool, modifier: Pool = NO_MODIFIER) -> Pool:
    """The pool as it is rolled: modified, then normalized. Says so only where something changes."""
    summed = pool + modifier
    final = as_rolled(summed)
    if modifier != NO_MODIFIER:
        order_matters = normalise(normalise(pool) + modifier) != final
        short = dice_count(-min(summed.rolled, summed.kept))
        outcome = f"is {summed}" if min(summed.rolled, summed.kept) >= 0 else f"falls {short} below none"
        run.step(
            f"{pool} with {modifier.signed()} {outcome}.",
            ruling="Modifiers Before Normalizing" if order_matters else "",
        )
    if summed.kept > max(0, summed.rolled):
        subject = pool if modifier == NO_MODIFIER else "That"
        run.step(
            f"{subject} keeps more dice than it rolls, so points move from kept to rolled: {final}.",
            ruling="Empty Pools" if summed.rolled < 0 and final.kept else "",
        )
    if not final.kept:
        run.step(f"{final} keeps no dice, so it scores nothing.", ruling="Empty Pools")
    return final


def roll_pool(
    run: Run, key: str, pool: Pool, dice: list[int] | None, label: str, modifier: Pool = NO_MODIFIER
) -> list[int]:
    """The kept dice of a pool, from high to low. `dice` are the faces of the input `key`, or None to roll."""
    pool = settle_pool(run, pool, modifier)
    faces = sorted(run.dice(key, dice, pool.rolled), reverse=True)
    if pool.kept:
        marks = kept_marks(pool.rolled, pool.kept)
        everything = "them all" if pool.kept > 1 else "it"
        kept = f"the highest {pool.kept}" if pool.kept < pool.rolled else everything
        run.step(f"{label}: roll {dice_count(pool.rolled)} and keep {kept}.", dice_row(label, faces, marks))
    return keep(faces, pool.kept)


def kept_dice(run: Run, key: str, given: Side, label: str, modifier: Pool = NO_MODIFIER) -> list[int]:
    """A `KeptDice` input as faces from high to low. The modifier can only change a pool not yet rolled."""
    if isinstance(given, Pool):
        return roll_pool(run, key, given, None, label, modifier)
    return sorted(given, reverse=True)


def count_successes(run: Run, kept: list[int], threshold: int, label: str = "Kept") -> int:
    """An unopposed count: the kept dice that reach the threshold."""
    successes = successes_at(kept, threshold)
    rows = [dice_row(label, kept, success_marks([face >= threshold for face in kept]))] if kept else []
    run.step(f"Each kept die of {threshold} or more succeeds: {success_count(successes)}.", *rows)
    return successes


def compare(
    run: Run,
    attack: list[int],
    defense: list[int],
    ties: str = DEFENDER,
    cancels: bool = True,
) -> Contest:
    """An opposed check between two sides' kept dice. Without `cancels`, spare defense dice go unmentioned."""
    contest = Contest(attack, defense, ties)
    wins = contest.attacker_wins
    losses = [not won for won in wins]
    rows = [
        dice_row("Attack", contest.attack, success_marks(wins + [True] * contest.unopposed)),
        dice_row("Defense", contest.defense, success_marks(losses + [True] * contest.spare)),
    ]
    tally = f"The attacker wins {sum(wins)} of {counted(len(wins), 'pair')}" if wins else "No dice pair up"
    tied = f" ({counted(contest.tied, 'tie')}, won by the {ties})" if contest.tied else ""
    run.step(
        f"Compare highest with highest. {tally}{tied}.",
        *[row for row in rows if row["faces"]],
        ruling="Tied Dice" if contest.tied else "",
    )
    if contest.unopposed:
        run.step(
            f"The attacker has {dice_count(contest.unopposed)} with nothing to oppose "
            f"{'them' if contest.unopposed > 1 else 'it'}, for {success_count(contest.won)} in all."
        )
    if contest.spare and cancels:
        run.step(
            f"The defender has {dice_count(contest.spare)} to spare. A spare die cancels a success, "
            f"so the attacker is left with {contest.successes}.",
            ruling="Spare Defense Dice",
        )
    return contest


def tell_totals(run: Run, contest: Contest) -> None:
    """For a rule that asks who has more successes."""
    spare = f" ({contest.spare} from spare dice)" if contest.spare else ""
    run.step(
        f"The attacker's total is {contest.won} and the defender's is {contest.defender_successes}{spare}.",
        ruling="Spare Defense Dice" if contest.spare else "",
    )


def oppose(
    run: Run,
    attack: Side,
    defense: Side,
    ties: str = DEFENDER,
    modifiers: tuple[Pool, Pool] = (NO_MODIFIER, NO_MODIFIER),
    cancels: bool = True,
) -> Contest:
    """`compare` for the inputs `attack` and `defense`, rolling whichever is still a pool."""
    attacking = kept_dice(run, "attack", attack, "Attack", modifiers[0])
    defending = kept_dice(run, "defense", defense, "Defense", modifiers[1])
    return compare(run, attacking, defending, ties, cancels=cancels)
