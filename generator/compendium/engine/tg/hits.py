"""What an attack deals, whoever takes it."""

from __future__ import annotations

from fractions import Fraction

from compendium.engine.tg.properties import properties_of, total_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from compendium.model.entries import Entry
    from compendium.model.rulesets import Ruleset

# No hearts.
NONE = Fraction(0)


class Hit:
    """An increment and its types. For a flat amount, ask `Damage` for 1 success or 0."""

    def __init__(self, increment: Fraction, types: Sequence[str] = (), *, spell: bool = False) -> None:
        self.parts = [(increment, list(types))]
        self.spell = spell
        self.unopposed_damage = NONE
        self.ignores_armor = NONE

    def add(self, increment: Fraction, damage_type: str) -> None:
        """More increment of another type, as a Fire Arrow adds. A weakness to it touches that part alone."""
        self.parts.append((increment, [damage_type]))

    def increment(self) -> Fraction:
        return sum((increment for increment, _ in self.parts), NONE)

    def parts_of(self, types: Sequence[str]) -> list[int]:
        """The places of the parts that are of any of these types; of every part, if none is named."""
        return [place for place, (_, own) in enumerate(self.parts) if not types or set(own) & set(types)]


def weapon_hit(weapon: Entry, game: Ruleset, bonus: Fraction = NONE, types: Sequence[str] = ()) -> Hit:
    """`bonus` is added to the increment, and `types` to those that the properties give."""
    properties = properties_of(weapon, game)
    own_types = [each["damage_type"] for each in properties if "damage_type" in each]
    hit = Hit(max(NONE, weapon.amount("damage") + bonus), own_types + list(types))
    hit.unopposed_damage = total_of("unopposed_damage", properties)
    hit.ignores_armor = total_of("ignores_armor", properties)
    return hit
