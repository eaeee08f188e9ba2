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
from compendium.engine.tg.mechanics.abilities import ability_of
from compendium.model.entries import Entry
from compendium.model.problems import InputError, Problem
from compendium.model.rulesets import Ruleset


def _abilities(monster: Entry, game: Ruleset) -> Iterator[Problem]:
    seen = set()
    for place, item in enumerate(monster.get("abilities", [])):
        try:
            name = ability_of(item, game).name
        except InputError as error:
            yield monster.problem(("abilities", place), error.code, error.message)
            continue
        if name in seen:
            message = f"{monster.name} has {name} twice, and only the first would count.\nTake one out."
            yield monster.problem(("abilities", place), "unread", message)
        seen.add(name)


def check(game: Ruleset) -> Iterator[Problem]:
    is_sound = all(each.whole for each in game.of_kind("ability"))
    for monster in (each for each in game.of_kind("monster") if game.id == GAME and each.whole):
        if monster.get("hearts") == 0:
            yield monster.problem(
                ("hearts",), "bad-value", "A monster needs some life.\nGive it 1/4 heart or more."
            )
        yield from _abilities(monster, game) if is_sound else ()
