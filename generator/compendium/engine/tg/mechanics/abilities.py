"""An ability as one monster has it, with its blanks filled: a Zol's Split gives two Gels."""

from __future__ import annotations

from collections.abc import Iterator

from compendium.engine.tg.mechanics.features import ITS_MONSTER, ITS_NUMBER, Feature, Fields, feature_of
from compendium.model.entries import FieldPath
from compendium.model.names import listed
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset


def blanks_of(ability: Feature) -> list[str]:
    is_open = any(each.get("spawns") == ITS_MONSTER for each in ability.effects)
    return ["number"] * (ability.unit() == ITS_NUMBER) + ["monster"] * is_open


def ability_of(item: str | Fields, game: Ruleset) -> Feature:
    """`item` is one of a monster's `abilities`. It must fill every blank, and no other."""
    given: Fields = item if isinstance(item, dict) else {"name": item}
    ability = feature_of(game.find(given["name"], "ability"))
    blanks = blanks_of(ability)
    if {"name", *blanks} != set(given):
        takes = listed(f"a {key}" for key in blanks) or "no number and no monster"
        sample = "".join(f", {key}: …" for key in blanks)
        raise InputError(
            f"{ability.name} takes {takes}.\nWrite it like {{name: {ability.name}{sample}}}.",
            code="ability-blanks",
        )
    effects = [
        each | {"spawns": given["monster"]} if each.get("spawns") == ITS_MONSTER else each
        for each in ability.effects
    ]
    return ability.but(count=given.get("number"), effects=effects)


def monster_faults(monster: Fields, game: Ruleset) -> Iterator[tuple[FieldPath, str, str]]:
    """What its schema cannot see, each with its place and its code."""
    if monster.get("hearts") == 0:
        yield ("hearts",), "bad-value", "A monster needs some life.\nGive it 1/4 heart or more."
    seen, is_sound = set(), all(each.whole for each in game.of_kind("ability"))
    for place, item in enumerate(monster.get("abilities", []) if is_sound else ()):
        try:
            name = ability_of(item, game).name
        except InputError as error:
            yield ("abilities", place), error.code, error.message
            continue
        if name in seen:
            message = f"{monster['name']} has {name} twice, and only the first would count.\nTake one out."
            yield ("abilities", place), "unread", message
        seen.add(name)
