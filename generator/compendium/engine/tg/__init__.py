"""The /tg/ community's Legend of Zelda RPG."""

from __future__ import annotations

from fractions import Fraction

from compendium.engine.tg.dice.chances import success_odds
from compendium.model.pools import parse_pool

__all__ = ["opposed_odds"]


def opposed_odds(attack: str, defense: str) -> dict[int, Fraction]:
    """The exact chance of each number of successes that a pool such as `6k5` scores against another.

    Both pools are normalized first. The defender wins ties, and each spare defense die cancels a
    success. Raises `compendium.model.problems.InputError` for what is not a pool of at most 40 dice.
    """
    return success_odds(parse_pool(attack), parse_pool(defense))
