"""The chance of a check as a procedure of its own, so that an example can claim one."""

from __future__ import annotations

from fractions import Fraction

from compendium.engine.inputs import DifficultyInput, Modifier, PoolInput
from compendium.engine.odds import chance_that, mean, rounded
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg.dice.chances import pass_chance, success_odds, threshold_odds
from compendium.engine.tg.dice.pools import SIDES, needed
from compendium.engine.tg.dice.rolls import settle_pool
from compendium.engine.units import dice_count, success_count
from compendium.model.numbers import percent
from compendium.model.pools import Difficulty, Pool
from compendium.model.problems import InputError


def _unopposed(run: Run, pool: Pool, difficulty: Difficulty) -> tuple[Fraction, dict[int, Fraction]]:
    least = needed(difficulty)
    chance = pass_chance(pool, difficulty)
    if pool.kept < least:
        run.step(f"{pool} keeps {dice_count(pool.kept)}, too few for {success_count(least)}.")
    elif not least:
        run.step(f"{difficulty} needs no successes, so any roll passes.")
    else:
        rolls = SIDES**pool.rolled
        which = f"at least {least} of its {pool.rolled} dice show{'s' if least == 1 else ''}"
        if least == pool.rolled:
            which = "its die shows" if least == 1 else "all of its dice show"
        run.step(f"{pool} passes if {which} {difficulty.threshold} or more.")
        run.step(f"That is {chance * rolls} of the {rolls} possible rolls, or {percent(chance)}.")
    return chance, threshold_odds(pool, difficulty.threshold)


def _opposed(run: Run, pool: Pool, defense: Pool) -> tuple[Fraction, dict[int, Fraction]]:
    ties = run.game.constants["ties"]
    successes = success_odds(pool, defense, ties)
    chance = chance_that(successes, lambda count: count > 0)
    rolls = SIDES ** (pool.rolled + defense.rolled)
    run.step(f"{pool} is compared with {defense}. The {ties} wins ties, and spare dice cancel successes.")
    run.step(
        f"It scores at least once in {chance * rolls} of the {rolls} possible rolls, or {percent(chance)}."
    )
    return chance, successes


@procedure(
    "tg/odds",
    "Chance of a check",
    [
        PoolInput("pool", "Pool"),
        DifficultyInput("difficulty", "Difficulty", optional=True),
        PoolInput("defense", "Or the defender's pool", optional=True),
        Modifier("modifier", "Modifier to the pool"),
    ],
    {"percent": "Chance", "chance": "Exact chance", "average": "Average successes", "pool": "Pool"},
)
def odds(
    run: Run, pool: Pool, difficulty: Difficulty | None, defense: Pool | None, modifier: Pool
) -> Results:
    """The exact chance that a pool passes a difficulty, or scores against another pool."""
    pool = settle_pool(run, pool, modifier)
    if difficulty and not defense:
        chance, successes = _unopposed(run, pool, difficulty)
    elif defense and not difficulty:
        chance, successes = _opposed(run, pool, settle_pool(run, defense))
    else:
        raise InputError("A check is against a difficulty or a defender.\nGive one of the two.", "difficulty")
    return {"percent": percent(chance), "chance": chance, "average": rounded(mean(successes)), "pool": pool}
