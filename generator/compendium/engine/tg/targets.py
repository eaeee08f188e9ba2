"""Whoever takes a hit: what they are and what protects them, and the inputs that ask for it."""

from __future__ import annotations

from fractions import Fraction

from compendium.engine.inputs import Amount, Choice, EntryInput, Flag, Number, Several
from compendium.engine.tg.mass import PEOPLES, is_shield, race_of
from compendium.model.names import slug
from compendium.model.numbers import parse_whole
from compendium.model.problems import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from compendium.model.entries import Entry
    from compendium.model.rulesets import Ruleset


class DamageType(Choice):
    """A type of damage, by its name or by the other word that the rules use for it (cold, crushing)."""

    def __init__(self, key: str, label: str, **options: Any) -> None:
        super().__init__(
            key, label, lambda game: [each["name"] for each in game.constants["damage_types"]], **options
        )

    def read(self, value: Any, game: Ruleset) -> str:
        names = {each["also"]: each["name"] for each in game.constants["damage_types"] if "also" in each}
        return str(super().read(names.get(slug(str(value)), value), game))


def armor_input(key: str = "armor", label: str = "Armor", own: bool = False) -> EntryInput:
    """Armor that is worn, which leaves shields out. It is optional, unless it is an example's `own` entry."""
    return EntryInput(
        key, label, ["armor"], where=lambda gear: not is_shield(gear), own=own, optional=not own
    )


def conditions_input(label: str, *fields: str) -> Several:
    """Those conditions that have one of these fields: the others would change nothing."""

    def matters(condition: Entry) -> bool:
        return any(field in condition for field in fields)

    return Several(EntryInput("conditions", label, ["condition"], where=matters, optional=True))


def each_once(conditions: Sequence[Entry]) -> list[Entry]:
    """A condition that is named twice does not count twice."""
    return list({condition.id: condition for condition in conditions}.values())


def bars_shield(condition: Entry) -> bool:
    """Being helpless does, and so does any condition that says so."""
    return "defense_face" in condition or bool(condition.get("bars_shield"))


# Named as the arguments of `Target`, so a procedure can end `**target` and call `Target(game, **target)`.
TARGET_INPUTS = (
    armor_input(label="Target's armor"),
    EntryInput("shield", "Shield, if used for active defense", ["armor"], where=is_shield, optional=True),
    EntryInput("target", "Target's race", PEOPLES, optional=True),
    conditions_input("Target's conditions", "damage_taken", "defense_face"),
    Number("resistance", "Armor's Resistance value", optional=True),
    DamageType("resists", "Type that it resists", optional=True),
    Amount("enchanted", "Enchanted bonus, in hearts", optional=True),
    Flag("warded", "Armor and shield are Warded"),
    Amount("reduction", "Magical damage reduction, in hearts", optional=True),
)


class Target:
    """`shield` is one that was used for active defense. `reduction` is magical, so spells meet it too."""

    def __init__(
        self,
        game: Ruleset,
        *,
        armor: Entry | None = None,
        shield: Entry | None = None,
        target: Entry | None = None,
        conditions: Sequence[Entry] = (),
        resistance: int | None = None,
        resists: str | None = None,
        enchanted: Fraction | None = None,
        warded: bool = False,
        reduction: Fraction | None = None,
    ) -> None:
        self.armor = armor
        self.shield = shield
        self.race = race_of(target, game) if target else None
        self.conditions = each_once(conditions)
        for condition in self.conditions if shield else ():
            if bars_shield(condition):
                raise InputError(
                    f"A {condition.name} target cannot use a shield.\nLeave the shield out.", "shield"
                )
        self.enchanted = enchanted or Fraction(0)
        self.warded = warded
        self.reduction = reduction or Fraction(0)
        self.resistances: dict[str, int] = {}
        built_in = armor.get("resistance") if armor else None
        if isinstance(built_in, dict):
            self._resist(game, built_in.get("type"), parse_whole(built_in.get("value", 0)))
        if resistance or resists:
            self._resist(game, resists, resistance or 0)

    def _resist(self, game: Ruleset, damage_type: str | None, value: int) -> None:
        quality = game.find("Resistance", "property")
        if not (damage_type and quality["least_value"] <= value <= quality["most_value"]):
            raise InputError(
                f"Resistance has a type of damage and a value from {quality['least_value']} to "
                f"{quality['most_value']}.\nGive both: Fire Resistance 2 is resists fire, resistance 2.",
                "resistance",
            )
        self.resistances[damage_type] = max(value, self.resistances.get(damage_type, 0))
