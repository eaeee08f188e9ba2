"""Ability checks, and the stand-in for their unusual die."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from compendium.engine.inputs import Choice, Dice, Number
from compendium.engine.lozas.checks import make_check, passes
from compendium.engine.lozas.dice import CHECK_DIE, modifier_input
from compendium.engine.odds import Odds, chained, die, mapped, odds_of
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run, dice_row
from compendium.model.numbers import show
from compendium.model.rulesets import Ruleset

HALF_DIE = CHECK_DIE // 2
COIN = ("tails", "heads")


@procedure(
    "lozas/check",
    "Ability check",
    [
        Number("score", "Ability score", most=99),
        modifier_input("modifier", "The GM's bonus or penalty"),
        Dice("roll", "The d24", sides=CHECK_DIE),
    ],
    {"passed": "Passed"},
)
def check(run: Run, score: int, modifier: int, roll: list[int] | None) -> Results:
    """Roll a d24, and pass on your score or less."""
    face = run.die("roll", roll, CHECK_DIE)
    return {"passed": make_check(run, "ability", face, score, modifier)}


@odds_of("lozas/check")
def check_odds(game: Ruleset, score: int, modifier: int, **_: Any) -> Odds:
    return {"passed": mapped(die(CHECK_DIE), lambda roll: passes(roll, score, modifier))}


def _with_coin(face: int, side: str) -> int:
    return face + (HALF_DIE if side == "heads" else 0)


def _coin_totals() -> dict[int, Fraction]:
    return chained(die(HALF_DIE), lambda face: mapped(die(2), lambda flip: _with_coin(face, COIN[flip - 1])))


@procedure(
    "lozas/coin-roll",
    "A d12 and a coin",
    [Dice("roll", "The d12", sides=HALF_DIE), Choice("coin", "The coin", COIN, optional=True)],
    {"total": "Counts as", "totals": "Totals possible", "chance": "Chance of this total"},
)
def coin_roll(run: Run, roll: list[int] | None, coin: str | None) -> Results:
    """Make a d24 roll without a d24."""
    face = run.die("roll", roll, HALF_DIE)
    side = coin or COIN[run.die("coin", None, len(COIN)) - 1]
    total, odds = _with_coin(face, side), _coin_totals()
    run.step(f"The d{HALF_DIE} shows {face}.", dice_row("Roll", [face], sides=HALF_DIE))
    run.step(f"The coin shows {side}, which adds {total - face or 'nothing'}: the roll counts as {total}.")
    run.step(f"Of the {len(odds)} totals possible, this one has a chance of {show(odds[total])}.")
    return {"total": total, "totals": len(odds), "chance": odds[total]}


@odds_of("lozas/coin-roll")
def coin_odds(game: Ruleset, **_: Any) -> Odds:
    return {"total": _coin_totals()}
