"""A foe from the fight page's form, read as its file would be. This runs in the browser."""

from __future__ import annotations

import json

from compendium.engine.tg.mechanics.abilities import monster_faults
from compendium.engine.tg.mechanics.features import Fields
from compendium.loading.filenames import WINDOWS_CANNOT, is_device
from compendium.loading.naming.linking import respell_references
from compendium.loading.reading.documents import read_document
from compendium.model.entries import Entry, Record, Schema
from compendium.model.names import listed, quoted, slug
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

_ASKED = ("name", "threat", "hearts", "mass", "movement", "defense", "armor", "attacks", "abilities")
_ASKED_OF_AN_ATTACK = ("name", "pool", "damage", "range")


def form_schema(schema: Schema) -> Schema:
    """The part of the monsters' schema that the form asks for. The whole is a hundred times the size."""

    def only(whole: Schema, keys: tuple[str, ...]) -> Schema:
        fields = {key: whole["properties"][key] for key in keys if key in whole["properties"]}
        return {**whole, "x-instead": {}, "properties": fields}

    part = only(schema, _ASKED)
    attacks = part["properties"]["attacks"]
    part["properties"]["attacks"] = attacks | {"items": only(attacks["items"], _ASKED_OF_AN_ATTACK)}
    return part


def _read(game: Ruleset, typed: Fields, schema: Schema) -> Fields:
    text = json.dumps(typed, ensure_ascii=False, indent=1)
    fields, source, problems = read_document(text.encode(), "", schema)
    for problem in problems or respell_references(Record("This foe", fields, source), game):
        raise InputError(problem.message)
    for _, _, message in monster_faults(fields, game):
        raise InputError(message)
    return fields


def _check_name(game: Ruleset, name: str, old: Entry | None) -> None:
    if not slug(name) or is_device(slug(name)):
        cause = WINDOWS_CANNOT if slug(name) else "A name needs a letter."
        raise InputError(f"No foe can be called {quoted(name)}. {cause}\nGive it another name.")
    for other in game.unabridged.matches(name, ["monster"]):
        if not old or other.id != old.id:
            raise InputError(f"{quoted(name)} already means the monster {other.name}.\nGive it another name.")


def read_foe(game: Ruleset, typed: Fields, schema: Schema, replaces: str = "") -> Fields:
    """Its `key` and clean `fields` for the table's rules. What the form does not ask of a foe stays as it was."""
    fields, old = _read(game, typed, schema), game.find(replaces, "monster") if replaces else None
    _check_name(game, fields["name"], old)
    if old:
        first, *others = old.get("attacks") or [{}]
        first = {key: each for key, each in first.items() if key not in _ASKED_OF_AN_ATTACK}
        fields["attacks"] = [fields["attacks"][0] | first, *others]
        fields |= {key: each for key, each in old.fields.items() if key not in (*_ASKED, "former_names")}
        # So that fights, and foes that split into it, follow a new name.
        former = [
            each for each in (*old.get("former_names", []), old.name) if slug(each) != slug(fields["name"])
        ]
        fields |= {"former_names": former} if former else {}
    return {"key": f"monsters/{slug(fields['name'])}", "fields": fields}


def check_unneeded(game: Ruleset, name: str) -> None:
    """Refuses to let a foe go while another brings it out."""
    foe = game.find(name, "monster")
    needing = [
        each.name
        for each in game.of_kind("monster")
        for ability in each.get("abilities", [])
        if each is not foe
        and isinstance(ability, dict)
        and foe in game.matches(ability.get("monster", ""), ["monster"])
    ]
    if needing:
        raise InputError(
            f"{name} cannot be removed, because it is needed by {listed(needing)}.\nChange that first."
        )
