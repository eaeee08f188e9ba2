"""The procedures for a bare pool and the two basic checks, where no creature is named."""

from __future__ import annotations

from compendium.engine.inputs import Choice, Dice, DifficultyInput, Modifier, Number, PoolInput
from compendium.engine.odds import Trial, trial
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg.dice.checks import Opposed, Unopposed, usual_ties
from compendium.engine.tg.dice.pools import ATTACKER, DEFENDER
from compendium.engine.tg.dice.rolls import Given, Roll, SideInput, build_pool, settle_pool
from compendium.model.pools import MOST_DICE, Difficulty, Pool
from compendium.model.problems import InputError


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
                "A pool is built from an Attribute and a Virtue.\nGive both ranks, or else a pool such as 2k4.",
                "attribute" if attribute is None else "virtue",
            )
        pool = build_pool(run, attribute, virtue, skill or 0)
    elif (attribute, virtue, skill) != (None, None, None):
        raise InputError("A pool already counts its ranks.\nGive the ranks or the pool, not both.", "pool")
    final = settle_pool(run, pool, modifier)
    if not run.steps:
        run.step(f"{final} keeps no more dice than it rolls, so it stands.")
    return {"pool": final}


@trial(
    "tg/check",
    "Unopposed check",
    [
        PoolInput("pool", "Pool"),
        Dice("dice", "Dice rolled"),
        DifficultyInput("difficulty", "Difficulty"),
        Modifier("modifier", "Bonuses and penalties"),
    ],
    {"passed": "Passed", "successes": "Successes"},
)
def unopposed_check(
    run: Run, pool: Pool, dice: list[int] | None, difficulty: Difficulty, modifier: Pool
) -> Trial:
    """Roll a pool against a difficulty, such as 2(4)."""
    check = Unopposed(run.game, Roll("dice", "Check", pool, dice, modifier), difficulty)
    return Trial(check.roll, check.chances, lambda _, it: {"successes": it.successes, "passed": it.passed})


@trial(
    "tg/opposed",
    "Opposed check",
    [
        SideInput("attack", "Attacker's {}"),
        SideInput("defense", "Defender's {}"),
        Choice("ties", "Who wins tied dice, if not as usual", [DEFENDER, ATTACKER], optional=True),
    ],
    {"successes": "Attacker's successes", "defender_successes": "Defender's successes"},
)
def opposed_check(run: Run, attack: Given, defense: Given, ties: str | None) -> Trial:
    """Compare two sides' kept dice, highest against highest."""
    sides = Roll("attack", "Attack").given(attack), Roll("defense", "Defense").given(defense)
    check = Opposed(run.game, *sides, ties or usual_ties(run.game, against_defense=False))
    return Trial(
        check.roll,
        check.chances,
        lambda _, it: {"successes": it.successes, "defender_successes": it.defended},
    )
