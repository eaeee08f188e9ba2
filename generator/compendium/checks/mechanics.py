"""Mechanics: a modifier, an effect or a field must stand where the engine will read it.

The mend says where it would count. An amount that only the text shows goes under `numbers`.

Passes:

    modifiers:
      - {to: attack pool, add: +1k1, if: {weapon: Sword}}

Fails:

    damage: 1/2
"""

from collections.abc import Iterator

from compendium.engine.tg.character import GAME
from compendium.model.entries import Entry
from compendium.model.problems import Problem
from compendium.model.rulesets import Ruleset


def faults(entry: Entry, game: Ruleset) -> Iterator[Problem]:
    if game.id != GAME or not game.whole:
        return
    from compendium.engine.tg.mechanics.features import features_of
    from compendium.engine.tg.mechanics.placement import Placement

    schema = game.kinds[entry.folder].schema["properties"]
    if entry.whole and ("modifiers" in schema or "modes" in schema):
        modifier = game.kinds["techniques"].schema["properties"]["modifiers"]["items"]
        for feature in features_of(entry):
            for path, message in Placement(feature, modifier).faults():
                yield Problem(entry.source.at_key((*feature.path, *path)), "unread", message)
