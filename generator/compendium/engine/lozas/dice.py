"""The game's dice: their sizes, how a person writes them, and the odds of their totals."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from compendium.engine.inputs import Input, Number
from compendium.model.names import quoted
from compendium.model.numbers import is_digits, plain
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

ABILITY_DIE = 10
CHECK_DIE = 24
COMBAT_DIE = 20
INITIATIVE_DIE = 6

# Limits of the calculators, not of the game.
MOST_IN_A_HANDFUL = 10
MOST_SIDES = 24


class Handful:
    """Like dice to add up, such as `2d6`."""

    def __init__(self, count: int, sides: int) -> None:
        self.count = count
        self.sides = sides

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}"


class DiceCode(Input):
    sample = "1d6"

    def read(self, value: Any, game: Ruleset) -> Handful:
        count, _, sides = plain(value).replace(" ", "").partition("d")
        count = count or "1"
        if not (is_digits(count) and is_digits(sides) and int(count) > 0 and int(sides) > 1):
            raise InputError(
                f"{quoted(value)} is not a number of dice.\nWrite it like 1d6 or 2d8, and no more."
            )
        if int(count) > MOST_IN_A_HANDFUL or int(sides) > MOST_SIDES:
            raise InputError(
                f"{quoted(value)} is past the limit of {MOST_IN_A_HANDFUL} dice of {MOST_SIDES} sides.\n"
                "Give fewer or smaller dice.",
                code="limit",
            )
        return Handful(int(count), int(sides))


def modifier_input(key: str, label: str) -> Number:
    """A bonus or penalty, which the GM may put on any roll."""
    return Number(key, label, least=-99, most=99, default=0)


def total_odds(count: int, sides: int) -> dict[int, Fraction]:
    """The odds of each total of `count` dice."""
    ways = [1]  # by the total, less its least value
    for _ in range(count):
        ways = [sum(ways[max(0, place - sides + 1) : place + 1]) for place in range(len(ways) + sides - 1)]
    rolls = sides**count
    return {total: Fraction(number, rolls) for total, number in enumerate(ways, count)}
