"""The stat blocks of monsters and ready-made heroes, and how each monster fares against the heroes."""

from __future__ import annotations

from typing import Any, NamedTuple

from markupsafe import Markup

from compendium.engine.odds import rounded
from compendium.engine.tg.character import GAME
from compendium.engine.tg.character.planning import Planner
from compendium.engine.tg.character.reading import of_hero
from compendium.engine.tg.character.sheet import Sheet
from compendium.engine.tg.combat.downing import NEVER, attacks_to_down
from compendium.engine.tg.combat.initiative import initiative_of
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.creatures.roles import creature_of
from compendium.engine.tg.creatures.sides import Side, category_names
from compendium.model.entries import Entry
from compendium.model.houses import key_of
from compendium.model.numbers import parse_fraction
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset
from compendium.site.making import stats
from compendium.site.making.pages import Site, kinds_with_cards
from compendium.site.making.values import hearts
from compendium.site.tools.calculators import calculator_link

# Every monster against every hero would grow with the square of the rules.
MOST_HEROES = 8


class Count(NamedTuple):
    """The average number of attacks as it reads, and the attack that it is for."""

    attacks: str
    attack: str = ""


def _creature(site: Site, entry: Entry) -> Creature | None:
    """None for a hero who has something that a house has removed."""
    try:
        return creature_of(entry, site.game_of(entry))
    except InputError:
        return None


def _monster(site: Site, monster: Entry, game: Ruleset) -> dict[str, Any]:
    creature = creature_of(monster, game)
    given = [each if isinstance(each, dict) else {"name": each} for each in monster.get("abilities", [])]
    category = Side(creature).category()
    return {
        "game": game,
        "category": "" if category is None else category_names(game)[category],
        "initiative": initiative_of(creature)[0],
        "attacks": stats.parts_in(site, monster, "attacks") if "attacks" in monster else [],
        "abilities": [
            (game.find(each["name"], "ability"), each.get("number"), each.get("monster")) for each in given
        ],
    }


def _hero(hero: Entry, game: Ruleset) -> dict[str, Any]:
    try:
        character = of_hero(hero, game)
        sheet = Sheet(character, game.once(Planner)).to_json()
    except InputError as error:
        return {"sheet": None, "fault": error.message}
    folders = {kind.folder for kind in kinds_with_cards(game)}
    owned = (each.entry for each in (*character.belongings, *character.techniques) if each.entry)
    return {
        "sheet": sheet,
        "people": character.people,
        "hearts": lambda n: hearts(parse_fraction(n)),
        "cards": [key_of(each) for each in owned if each.folder in folders],
    }


def block_context(site: Site, entry: Entry) -> dict[str, Any]:
    """What the templates in `bodies/tg/` are given."""
    game = site.game_of(entry)
    if (game.id, entry.kind) == (GAME, "monster"):
        return _monster(site, entry, game)
    return _hero(entry, game) if (game.id, entry.kind) == (GAME, "hero") else {}


def _count(attacker: Creature, defender: Creature) -> Count:
    try:
        best = attacks_to_down(attacker, defender)
    except InputError:
        return Count("too many to count")
    return Count(rounded(best.average), best.attack) if best else Count(NEVER)


def heroes_of(game: Ruleset) -> list[Entry]:
    """In reading order, so that a chapter can say which heroes come first."""
    return [each for _, chapter in game.reading_order() for each in chapter if each.kind == "hero"]


def _party(site: Site, game: Ruleset) -> list[tuple[Entry, Creature]]:
    return [(hero, creature) for hero in heroes_of(game) if (creature := _creature(site, hero))]


def duels_section(site: Site, entry: Entry) -> Markup:
    """A `<section>` with an `<h2>` for a monster's page, or nothing."""
    game = site.game_of(entry)
    party = site.once(_party, game) if (game.id, entry.kind) == (GAME, "monster") else []
    if not party:
        return Markup()
    monster, kinds = creature_of(entry, game), ["monster", "hero"]
    rows = [(hero, _count(body, monster), _count(monster, body)) for hero, body in party[:MOST_HEROES]]
    given = {"attacker": game.name_of(party[0][0], kinds), "defender": game.name_of(entry, kinds)}
    link = calculator_link(game, "attacks-to-down", given)
    return site.render("parts/duels.html", rows=rows, others=len(party) - len(rows), link=link)
