"""The properties of a weapon and the qualities of an armor or shield, as entries."""

from __future__ import annotations

from fractions import Fraction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from compendium.model.entries import Entry
    from compendium.model.rulesets import Ruleset


def properties_of(gear: Entry, game: Ruleset) -> list[Entry]:
    """A weapon's `Light` is `Light (melee)` or `Light (ranged)`, by its class."""
    names = gear.get("properties") or gear.get("qualities") or []
    found = {}
    for name in names if isinstance(names, list) else str(names).split(","):
        by_class = game.matches(f"{name} ({gear.get('class', 'melee')})", ["property"])
        entry = by_class[0] if by_class else game.find(str(name), "property")
        found[entry.id] = entry
    return list(found.values())


def total_of(field: str, properties: list[Entry]) -> Fraction:
    """One numeric field, summed over some properties."""
    return sum((each.amount(field, 0) for each in properties), Fraction(0))
