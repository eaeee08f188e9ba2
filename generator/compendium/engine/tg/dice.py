"""Roll and keep: building a pool, and comparing two sides' kept dice."""

from __future__ import annotations

from compendium.model.pools import Pool

SIDES = 6


def alternating(steps: int) -> Pool:
    """What skill ranks add: a rolled die for each odd step and a kept die for each even one."""
    return Pool((steps + 1) // 2, steps // 2)


def pool_of(attribute: int, virtue: int, skill: int = 0) -> Pool:
    """The pool before modifiers and normalising."""
    return Pool(attribute, virtue) + alternating(skill)


def normalise(pool: Pool) -> Pool:
    """Move points from kept to rolled until no more are kept than rolled. Neither goes below 0."""
    moved = max(0, (pool.kept - pool.rolled + 1) // 2)
    return Pool(max(0, pool.rolled + moved), max(0, pool.kept - moved))


def keep(dice: list[int], kept: int) -> list[int]:
    """The highest dice, from high to low."""
    return sorted(dice, reverse=True)[:kept]
