"""The inputs that say who takes part, and the creatures that are made of them."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from compendium.engine.inputs import Amount, Choice, EntryInput, Flag, Number, Several, unless
from compendium.engine.tg.character.reading import Character
from compendium.engine.tg.creatures.creature import Creature, of_monster, of_people
from compendium.engine.tg.creatures.peoples import PEOPLES
from compendium.engine.tg.creatures.sides import category_names
from compendium.engine.tg.gear.properties import is_shield, resistance
from compendium.engine.tg.mechanics.features import LASTING, Feature, Fields, feature_of
from compendium.model.entries import Entry
from compendium.model.names import slug
from compendium.model.numbers import show, to_json
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

POOL_HINT = "A pool counts ranks, gear and passive techniques."


class CreatureInput(EntryInput):
    """A ready-made hero or a monster by name, or the fields of a character or a monster.

    A new form `starts` with the first entry of that kind.
    """

    type = "creature"

    def __init__(self, key: str, label: str, starts: str = "", **options: Any) -> None:
        super().__init__(key, label, ["hero", "monster"], **{"folded": False, **options})
        self.inline_kinds = ["character", "monster", "hero"]
        self._starts = starts

    def read(self, value: Any, game: Ruleset) -> Entry | str:
        if isinstance(value, str) and not game.matches(value, self.kinds):
            if value.startswith("{"):
                cause = "These fields are written as one piece of text."
                raise InputError(f"{cause}\nTake away the quotes around them. In the editor, use Describe.")
            for people in game.matches(value, PEOPLES):
                cause = f"{people.name} is a {people.kind}, and this takes a whole hero or monster."
                raise InputError(f"{cause}\nName one, or write {{race: {people.name}}} and any ranks.")
        return super().read(value, game)

    def describe(self, game: Ruleset) -> dict[str, Any]:
        kinds = {game.name_of(each, self.kinds): each.kind for each in game.of_kind(*self.kinds)}
        groups = {
            name: "Monsters" if kind == "monster" else "Ready-made heroes" for name, kind in kinds.items()
        }
        start = next((name for name, kind in kinds.items() if kind == self._starts), None)
        return {**super().describe(game), "groups": groups, "start": start}


def character_of(entry: Entry, game: Ruleset) -> Character | None:
    """None for a monster."""
    if any(key in entry for key in ("hearts", "defense", "attacks", "mass", "movement", "abilities")):
        return None
    character = Character(game, {**entry.get("character", entry.fields), "name": entry.name})
    if character.unknown:
        raise InputError(f"{entry.name}: {character.unknown[0][2]}")
    return character


def creature_of(entry: Entry | None, game: Ruleset) -> Creature:
    if entry is None:
        return Creature(game)
    character = character_of(entry, game)
    return of_monster(entry, game) if character is None else character.creature()


class DamageType(Choice):
    """A type of damage, by its name or by the other word that the rules use for it (cold, crushing)."""

    def __init__(self, key: str, label: str, **options: Any) -> None:
        super().__init__(
            key, label, lambda game: [t["name"] for t in game.constants["damage_types"]], **options
        )

    def read(self, value: Any, game: Ruleset) -> str:
        names = {each["also"]: each["name"] for each in game.constants["damage_types"] if "also" in each}
        return str(super().read(names.get(slug(str(value)), value), game))


def armor_input(key: str = "armor", label: str = "Armor", own: bool = False, **options: Any) -> EntryInput:
    """Armor that is worn, which leaves shields out. It is optional, unless it is an example's `own` entry."""
    return EntryInput(
        key, label, ["armor"], where=lambda gear: not is_shield(gear), own=own, optional=not own, **options
    )


def conditions_input(label: str) -> Several:
    return Several(EntryInput("conditions", label, ["condition"], optional=True))


def weight_input(key: str, label: str, **options: Any) -> EntryInput:
    return EntryInput(key, label, PEOPLES, words=category_names, **options)


def extra(name: str, *modifiers: Fields) -> Feature:
    """Modifiers that come from a typed number, and from no entry."""
    return Feature(name, LASTING, {"modifiers": list(modifiers)})


def stand_in(
    game: Ruleset,
    who: Entry | str | Creature | None = None,
    armor: Entry | None = None,
    conditions: Sequence[Entry] = (),
    movement: int | None = None,
    mass: str | None = None,
) -> Creature:
    """`who` is a race, a lineage, a Mass category or a creature. A `movement` allows for armor and conditions."""
    creature = (
        who
        if isinstance(who, Creature)
        else of_people(who, game)
        if isinstance(who, Entry)
        else Creature(game)
    )
    body, armor = dict(creature.body), armor or creature.armor
    if category := mass or (isinstance(who, str) and who):
        body["category"] = category_names(game).index(category)
    if movement is not None:
        body |= {"movement": movement, "movement_is_final": True}
    return creature.but(body=body, armor=armor).having(map(feature_of, conditions))


_RARE = {"optional": True, "folded": True, **unless("defender")}
# Named as the arguments of `as_target`.
TARGET_INPUTS = (
    armor_input(label="Target's armor", **unless("defender")),
    EntryInput("shield", "Shield, if used for active defense", ["armor"], where=is_shield, **_RARE),
    EntryInput("target", "Target's race", PEOPLES, **_RARE),
    conditions_input("Target's conditions"),
    Number("resistance", "Armor's Resistance value", optional=True),
    DamageType("resists", "Type that it resists", optional=True),
    Amount("enchanted", "Enchanted bonus, in hearts", optional=True),
    Flag("warded", "Armor and shield are Warded"),
    Amount("reduction", "Magical damage reduction, in hearts", optional=True),
)
MASS_INPUT = Choice("mass", "Target's Mass category, if not its race's", category_names, optional=True)
MOVEMENT_INPUT = Number("movement", "Target's Movement, if not its race's", optional=True)


def _resistance(game: Ruleset, damage_type: str | None, value: int) -> Feature:
    least, most = (game.constants["resistance"][key] for key in ("least", "most"))
    if not (damage_type and least <= value <= most):
        raise InputError(
            f"Resistance has a type of damage and a value from {least} to {most}.\n"
            "Give both the value and the type that it resists.",
            "resistance",
        )
    name = f"{damage_type.capitalize()} Resistance {value}"
    return Feature(name, "property", {"modifiers": [resistance(damage_type, value, game)]})


def as_target(
    game: Ruleset,
    defender: Entry | None = None,
    *,
    target: Entry | None = None,
    shield: Entry | None = None,
    resistance: int | None = None,
    resists: str | None = None,
    enchanted: Fraction | None = None,
    warded: bool = False,
    reduction: Fraction | None = None,
    **rest: Any,
) -> Creature:
    """Whoever takes a hit: a whole `defender` or just a race, with whatever else is said about it."""
    if defender and target:
        raise InputError(
            "A defender has a race of its own.\nGive the defender or the target's race, not both.", "target"
        )
    creature = stand_in(game, creature_of(defender, game) if defender else target, **rest)
    features = [_resistance(game, resists, resistance or 0)] if resistance or resists else []
    if enchanted:
        reduces = {"to": "damage taken", "reduce": to_json(enchanted)}
        features.append(Feature(f"Enchanted +{show(enchanted)}", "property", {"modifiers": [reduces]}))
    if reduction:
        features.append(extra("Magical protection", {"to": "damage taken", "reduce": to_json(reduction)}))
    return creature.but(shield=shield or creature.shield, body=creature.body | {"warded": warded}).having(
        features
    )
