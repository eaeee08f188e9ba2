"""An ability as one monster has it, with its blanks filled: a Zol's Split gives two Gels."""

from __future__ import annotations

from compendium.engine.tg.mechanics.features import ITS_MONSTER, ITS_NUMBER, Feature, Fields, feature_of
from compendium.model.names import listed
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset


def ability_of(item: str | Fields, game: Ruleset) -> Feature:
    """`item` is one of a monster's `abilities`. It must fill every blank, and no other."""
    given: Fields = item if isinstance(item, dict) else {"name": item}
    ability = feature_of(game.find(given["name"], "ability"))
    is_open = [each.get("spawns") == ITS_MONSTER for each in ability.effects]
    blanks = ["number"] * (ability.unit() == ITS_NUMBER) + ["monster"] * any(is_open)
    if {"name", *blanks} != set(given):
        takes = listed(f"a {key}" for key in blanks) or "no number and no monster"
        sample = "".join(f", {key}: …" for key in blanks)
        raise InputError(
            f"{ability.name} takes {takes}.\nWrite it like {{name: {ability.name}{sample}}}.",
            code="ability-blanks",
        )
    effects = [
        each | {"spawns": given["monster"]} if is_blank else each
        for each, is_blank in zip(ability.effects, is_open, strict=True)
    ]
    return ability.but(count=given.get("number"), effects=effects)
