"""What a weapon's properties make of its damage and its range."""

from __future__ import annotations

from fractions import Fraction

from compendium.engine.tg.gear.properties import properties_of
from compendium.model.entries import Entry
from compendium.model.rulesets import Ruleset


def damage_changes(weapon: Entry, game: Ruleset) -> list[tuple[str, Fraction]]:
    """Each thing that moves the increment from the base, with the hearts that it adds."""
    changes = [(each.name, each.amount("damage")) for each in properties_of(weapon, game) if "damage" in each]
    if weapon.get("improvised"):
        changes.append(("Being improvised", -game.constants.amount("improvised_penalty")))
    return changes


def range_changes(weapon: Entry, game: Ruleset) -> list[tuple[str, Fraction]]:
    """Each property that multiplies the range, with its multiplier."""
    return [
        (each.name, each.amount("range_times"))
        for each in properties_of(weapon, game)
        if "range_times" in each
    ]


def derive_damage(weapon: Entry, game: Ruleset) -> Fraction:
    base = game.constants.amount("base_damage")
    return max(Fraction(0), sum((change for _, change in damage_changes(weapon, game)), base))


def derive_range(weapon: Entry, game: Ruleset) -> int | None:
    """In whole spaces; None for a melee weapon."""
    if weapon.get("class") != "ranged":
        return None
    spaces = game.constants.amount("base_range")
    for _, times in range_changes(weapon, game):
        spaces *= times
    return int(spaces)
