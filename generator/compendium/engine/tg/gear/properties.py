"""The properties of a weapon and the qualities of an armor or shield, and what wearing armor costs."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from compendium.engine.tg import needs
from compendium.engine.tg.mechanics.features import Feature, Fields, feature_of
from compendium.model.entries import Entry
from compendium.model.numbers import parse_fraction, to_json
from compendium.model.rulesets import Ruleset


def properties_of(gear: Entry, game: Ruleset) -> list[Entry]:
    names = dict.fromkeys(gear.get("properties") or gear.get("qualities") or [])
    return [game.once(Ruleset.find, name, "property") for name in names]


def total_of(field: str, properties: list[Entry]) -> Fraction:
    return sum((each.amount(field) for each in properties if field in each), Fraction(0))


def is_shield(gear: Entry) -> bool:
    return bool(gear.get("class") == "shield")


def class_of(armor: Entry, game: Ruleset) -> dict[str, Any]:
    return dict(game.constants["armor_classes"].get(armor.get("class"), {}))


def armor_mass(armor: Entry | None, game: Ruleset) -> int:
    """The Mass that an armor adds, which is also the Movement that it takes."""
    return (
        int(class_of(armor, game).get("mass", 0) + total_of("mass", properties_of(armor, game)))
        if armor
        else 0
    )


def resistance(damage_type: str, value: int, game: Ruleset) -> Fields:
    hearts = parse_fraction(game.constants["resistance"]["hearts"]) * value
    return {"to": "damage taken", "reduce": to_json(hearts), "if": {"damage_type": [damage_type]}}


def armor_feature(armor: Entry, game: Ruleset) -> Feature:
    """An armor or a shield, with the modifiers that its class and its plain fields stand for."""
    feature, sort = feature_of(armor), class_of(armor, game)
    implied: list[Fields] = []
    if sort.get("penalty", "+0k0") != "+0k0":
        hindered = {"skill": game.constants["armor_hinders"]}
        implied += [
            {"to": "any pool", "add": sort["penalty"], "if": hindered, "ruling": needs.ARMOR_PENALTIES}
        ]
    if sort.get("forced_movement_shift"):
        implied += [{"to": "footing", "add": sort["forced_movement_shift"], "ruling": needs.SINKING}]
    if "resistance" in armor:
        implied += [resistance(armor["resistance"]["type"], armor["resistance"]["value"], game)]
    return feature.but(modifiers=implied + feature.modifiers)
