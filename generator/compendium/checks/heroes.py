"""Heroes: a ready-made hero names only what the game has, and is held to the rules of any character sheet.

An unknown name is an error. For gear that the game does not list, write `(custom)` after its name. A hero who
breaks a rule only gets a warning, so that no hero stands in the way of a change to the rules.

Passes:

    # heroes
    character: {race: Goron, skills: {melee: 2}, techniques: Parry, equipment: [Sword, Rope (custom)]}

Warns:

    # heroes
    character: {race: Goron, skills: {melee: 1}, techniques: Parry}

Fails:

    # heroes
    character: {race: Goron, equipment: Halberd of Dawn}
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from compendium.checks.needs import unmet_needs
from compendium.engine.tg.character import GAME
from compendium.model.entries import Entry
from compendium.model.names import quoted
from compendium.model.problems import WARNING, InputError, Problem
from compendium.model.rulesets import Ruleset

if TYPE_CHECKING:
    from compendium.engine.tg.character.reading import Character


def _unknown(hero: Character) -> list[Problem]:
    """A player's sheet lets unlisted gear and goals pass, but in the rules they are most likely slips."""
    from compendium.engine.tg.character.legality import unlisted

    found = [hero.problem(*breach) for breach in hero.unknown]
    for owned in (each for each in unlisted(hero) + hero.goals if not each.entry):
        mend = hero.game.mend(owned.text, ["technique"])
        if owned not in hero.goals:
            mend = f"Check its spelling. For a thing of the hero's own, write {quoted(f'{owned.text} (custom)')}."
        found.append(
            hero.problem(owned.path, "unknown-name", f"{quoted(owned.text)} is not in this game.\n{mend}")
        )
    return found


def _is_sound(game: Ruleset) -> bool:
    """A file with a fault has its own problem, and would make any hero who reads it seem illegal."""
    return all(each.whole for each in game.entries if each.kind != "hero")


def faults(entry: Entry, game: Ruleset) -> Iterator[Problem]:
    is_hero = game.id == GAME and entry.kind == "hero" and entry.whole and "character" in entry
    if not (is_hero and game.whole) or game.once(unmet_needs):
        return
    from compendium.engine.tg.character.legality import Accounts, breaches
    from compendium.engine.tg.character.planning import Planner
    from compendium.engine.tg.character.reading import of_hero

    try:
        hero = of_hero(entry, game)
        yield from (unknown := _unknown(hero))
        if game.once(_is_sound) and not unknown:
            planner = game.once(Planner)
            for path, _, message in breaches(hero, planner, Accounts(hero, planner)):
                yield hero.problem(path, "illegal-hero", f"{hero.name} breaks a rule. {message}", WARNING)
    except InputError as error:
        if game.once(_is_sound):
            yield entry.problem((), "illegal-hero", f"{entry.name} has no sheet. {error.message}", WARNING)
