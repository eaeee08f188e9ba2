"""Gear: a weapon, an armor or a shield has only the properties that apply to its class.

Passes:

    # weapons
    properties: Edged

Fails:

    # weapons
    properties: Edged, Flammable
"""

from collections.abc import Iterator

from compendium.model.names import listed
from compendium.model.problems import Problem
from compendium.model.rulesets import Ruleset


def check(game: Ruleset) -> Iterator[Problem]:
    for gear in game.of_kind("weapon", "armor") if game.id == "tg" else ():
        for link in (
            link for link in gear.links if gear.whole and link.path[0] in ("properties", "qualities")
        ):
            sort = "armor" if gear.kind == "armor" and gear["class"] != "shield" else gear["class"]
            fits = link.target.fields.get("applies_to", [sort])
            if sort not in fits:
                cause = f"{link.target.name} applies to {listed(fits)}, and {gear.name} counts as {sort}."
                mend = f"Take it out, or add {sort} to the applies_to of {link.target.name}."
                yield gear.problem(link.path, "wrong-property", f"{cause}\n{mend}")
