"""What a weapon's properties make of its damage, its range and its wielder's pools."""

from __future__ import annotations

from fractions import Fraction

from compendium.engine.tg.properties import properties_of
from compendium.model.numbers import parse_flag
from compendium.model.pools import Pool, parse_modifier

TYPE_CHECKING = False
if TYPE_CHECKING:
    from compendium.model.entries import Entry
    from compendium.model.rulesets import Ruleset


def damage_changes(weapon: Entry, game: Ruleset) -> list[tuple[str, Fraction]]:
    """Each thing that moves the increment from the base, with the hearts that it adds."""
    changes = [(each.name, each.amount("damage")) for each in properties_of(weapon, game) if "damage" in each]
    if parse_flag(weapon.get("improvised", False)):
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


def _modifier(field: str, properties: list[Entry]) -> Pool:
    return sum((parse_modifier(each[field]) for each in properties if field in each), Pool(0, 0))


def attack_modifier(weapon: Entry, game: Ruleset, active: bool) -> Pool:
    """What the weapon adds to an attack against an active defense, or against a passive one."""
    return _modifier("against_active", properties_of(weapon, game)) if active else Pool(0, 0)


def defense_modifier(weapon: Entry, game: Ruleset, active: bool) -> Pool:
    """What holding the weapon adds to its wielder's active or passive defense."""
    properties = properties_of(weapon, game)
    if active:
        return _modifier("active_defense", properties)
    heavy = any(each.get("damage_type") == "heavy" for each in properties)
    return _modifier("passive_defense_if_heavy", properties) if heavy else Pool(0, 0)
