"""Monsters: a monster has some hearts, and fills in the X and the Y of each ability that has them.

`number` stands for X and `monster` for Y, as in `{name: Split, number: 2, monster: Gel}`.

Passes:

    # monsters
    hearts: 1/4

Fails:

    # monsters
    hearts: 0
"""

from collections.abc import Iterator

from compendium.engine.tg.character import GAME
from compendium.engine.tg.mechanics.abilities import monster_faults
from compendium.model.entries import Entry
from compendium.model.problems import Problem
from compendium.model.rulesets import Ruleset


def faults(entry: Entry, game: Ruleset) -> Iterator[Problem]:
    if game.id == GAME and entry.kind == "monster" and entry.whole:
        yield from (entry.problem(*fault) for fault in monster_faults(entry.fields, game))
