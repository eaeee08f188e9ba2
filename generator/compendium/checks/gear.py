"""Gear: a weapon, an armor or a shield has only the properties that apply to its class.

Passes:

    # weapons
    properties: Edged

Fails:

    # weapons
    properties: Edged, Flammable
"""

from collections.abc import Iterator

from compendium.model.entries import Entry
from compendium.model.names import listed
from compendium.model.problems import Problem
from compendium.model.rulesets import Ruleset


def faults(gear: Entry, game: Ruleset) -> Iterator[Problem]:
    key = {"weapon": "properties", "armor": "qualities"}.get(gear.kind) if game.id == "tg" else None
    for place, name in enumerate(gear.get(key, []) if key and gear.whole else ()):
        quality = game.find(name, "property")
        sort = "armor" if gear.kind == "armor" and gear["class"] != "shield" else gear["class"]
        fits = quality.fields.get("applies_to", [sort])
        if sort not in fits:
            cause = f"{quality.name} applies to {listed(fits)}, and {gear.name} counts as {sort}."
            mend = f"Take it out, or add {sort} to the applies_to of {quality.name}."
            yield gear.problem((str(key), place), "wrong-property", f"{cause}\n{mend}")
