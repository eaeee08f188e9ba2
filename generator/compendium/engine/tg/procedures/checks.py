"""Building a pool, and the two basic checks."""

from __future__ import annotations

from compendium.engine.inputs import Choice, Dice, DifficultyInput, KeptDice, Modifier, Number, PoolInput
from compendium.engine.odds import mapped, odds_of
from compendium.engine.registry import procedure
from compendium.engine.tg.chances import threshold_odds
from compendium.engine.tg.dice import ATTACKER, DEFENDER, as_rolled, passes
from compendium.engine.tg.odds import replayed
from compendium.engine.tg.rolls import build_pool, count_successes, oppose, roll_pool, settle_pool
from compendium.engine.units import success_count
from compendium.model.pools import MOST_DICE
from compendium.model.problems import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from compendium.engine.odds import Odds
    from compendium.engine.registry import Results
    from compendium.engine.runs import Run
    from compendium.engine.tg.dice import Side
    from compendium.model.pools import Difficulty, Pool
    from compendium.model.rulesets import Ruleset


@procedure(
    "tg/pool",
    "Dice pool",
    [
        Number("attribute", "Attribute rank", most=MOST_DICE, optional=True),
        Number("virtue", "Virtue rank", most=MOST_DICE, optional=True),
        Number("skill", "Skill rank", most=MOST_DICE, optional=True),
        PoolInput("pool", "Or a pool, in place of ranks", optional=True),
        Modifier("modifier", "Bonuses and penalties"),
    ],
    {"pool": "Pool"},
)
def dice_pool(
    run: Run, attribute: int | None, virtue: int | None, skill: int | None, pool: Pool | None, modifier: Pool
) -> Results:
    """How many dice to roll and keep, from your ranks and modifiers."""
    if pool is None:
        if attribute is None or virtue is None:
            raise InputError(
                "A pool is built from an Attribute and a Virtue.\nGive attribute and virtue, or else a pool such as 2k4.",
                "attribute" if attribute is None else "virtue",
            )
        pool = build_pool(run, attribute, virtue, skill or 0)
    elif (attribute, virtue, skill) != (None, None, None):
        raise InputError("A pool already counts its ranks.\nGive the ranks or the pool, not both.", "pool")
    final = settle_pool(run, pool, modifier)
    if not run.steps:
        run.step(f"{final} keeps no more dice than it rolls, so it stands.")
    return {"pool": final}


@procedure(
    "tg/check",
    "Unopposed check",
    [
        PoolInput("pool", "Pool"),
        Dice("dice", "Dice rolled"),
        DifficultyInput("difficulty", "Difficulty"),
        Modifier("modifier", "Bonuses and penalties"),
    ],
    {"successes": "Successes", "passed": "Passed"},
)
def unopposed_check(
    run: Run, pool: Pool, dice: list[int] | None, difficulty: Difficulty, modifier: Pool
) -> Results:
    """Roll a pool against a difficulty, such as 2(4)."""
    kept = roll_pool(run, "dice", pool, dice, "Check", modifier)
    successes = count_successes(run, kept, difficulty.threshold)
    passed = passes(successes, difficulty)
    if difficulty.successes is None:
        run.step(f"{difficulty} needs no set number: the effect grows with each success.")
    else:
        verdict = "passes" if passed else "fails"
        run.step(f"{difficulty} needs {success_count(difficulty.successes)}, so the check {verdict}.")
    return {"successes": successes, "passed": passed}


@odds_of("tg/check")
def unopposed_check_odds(game: Ruleset, pool: Pool, difficulty: Difficulty, modifier: Pool, **_: Any) -> Odds:
    successes = threshold_odds(as_rolled(pool + modifier), difficulty.threshold)
    return {"passed": mapped(successes, lambda count: passes(count, difficulty)), "successes": successes}


@procedure(
    "tg/opposed",
    "Opposed check",
    [
        KeptDice("attack", "Attacker's kept dice, or pool"),
        KeptDice("defense", "Defender's kept dice, or pool"),
        Choice("ties", "Tied dice go to the", [DEFENDER, ATTACKER], default=DEFENDER),
    ],
    {"successes": "Attacker's successes", "defender_successes": "Defender's successes"},
)
def opposed_check(run: Run, attack: Side, defense: Side, ties: str) -> Results:
    """Compare two sides' kept dice, highest against highest."""
    contest = oppose(run, attack, defense, ties)
    return {"successes": contest.successes, "defender_successes": contest.defender_successes}


@odds_of("tg/opposed")
def opposed_check_odds(game: Ruleset, attack: Side, defense: Side, ties: str) -> Odds | None:
    return replayed(game, opposed_check, attack, defense, ties, ties=ties)
