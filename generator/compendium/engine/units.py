"""Amounts with their units, as the steps of any game say them."""

from __future__ import annotations

from fractions import Fraction

from compendium.model.numbers import counted

# What an effect grows with, in the singular and the plural.
SUCCESSES = ("success", "successes")
DEGREES = ("degree of failure", "degrees of failure")


def dice_count(dice: int) -> str:
    return counted(dice, "die", "dice")


def success_count(successes: int) -> str:
    return counted(successes, *SUCCESSES)


def heart_count(hearts: Fraction | int) -> str:
    return counted(hearts, "heart")


def space_count(spaces: int) -> str:
    return counted(spaces, "space")


def meter_count(meters: int) -> str:
    return counted(meters, "meter")
