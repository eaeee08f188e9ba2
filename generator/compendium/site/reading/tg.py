"""What the main game's pages show beyond their fields. The engine works all of it out."""

from __future__ import annotations

from collections import defaultdict
from fractions import Fraction
from typing import Any

from markupsafe import Markup, escape

from compendium.engine.tg.advancement import pricing
from compendium.engine.tg.advancement.requirements import peoples_who_can_learn
from compendium.engine.tg.character import GAME
from compendium.engine.tg.character.reading import Character, of_hero
from compendium.engine.tg.character.sheet import full_meter
from compendium.engine.tg.combat.acts import OPPOSED
from compendium.engine.tg.creatures.peoples import ancestry, lineages_of, peoples, race_of
from compendium.engine.tg.gear import weapons
from compendium.engine.tg.gear.properties import armor_mass, class_of, is_shield
from compendium.engine.tg.needs import MONSTER_ROWS
from compendium.model.entries import Entry
from compendium.model.names import listed
from compendium.model.numbers import parse_fraction, show
from compendium.model.rulesets import Ruleset
from compendium.site.making.pages import Site
from compendium.site.making.prose import mark_for
from compendium.site.making.values import Stat, hearts

# A weapon cannot be used without its properties, a spell without its condition, or a monster without its abilities.
FOLDED_KINDS = ("property", "condition", "ability", "tag")
_MONSTER_RULINGS = {
    **dict.fromkeys(("damage", "armor"), MONSTER_ROWS.name),
    **dict.fromkeys(("movement", "fly", "swim", "climb", "jump"), "A Monster's Speeds"),
}


def _number(key: str, label: str, number: int, words: str = "") -> Stat:
    return Stat(key, label, escape(words or number), Fraction(number), (str(number),))


def as_we_read(stat: Stat, fields: dict[str, Any], game: Ruleset) -> Stat:
    """A value among the `fields` of a monster or its attack. What some of them mean is our ruling."""
    if stat.key == "damage":
        if "damage_dealt" in fields or fields.get("check", OPPOSED) != OPPOSED:
            return stat
        unit = " a hit" if MONSTER_ROWS.reading(game) == "damage once" else " a success"
        stat = stat._replace(html=stat.html + unit)
    return stat.marked(mark_for(_MONSTER_RULINGS.get(stat.key), game))


def _attack(attack: dict[str, Any], game: Ruleset) -> Markup:
    words = Markup("{} {}").format(attack["name"], attack["pool"])
    if "damage" not in attack:
        return words
    damage = Stat("damage", "Damage", hearts(parse_fraction(attack["damage"])))
    return words + ", " + as_we_read(damage, attack, game).html


def _hero_stats(hero: Character) -> list[Stat]:
    race, full = hero.people.name if hero.people else hero["race"], Fraction(full_meter(hero, "hearts"))
    return [
        Stat("race", "Race", escape(race), choices=(race,)),
        Stat("hearts", "Hearts", hearts(full), full, (show(full),)),
        _number("magic", "MP", int(full_meter(hero, "mp"))),
    ]


def derived_stats(site: Site, entry: Entry) -> list[Stat]:
    game = site.game_of(entry)
    if game.id != GAME:
        return []
    if entry.kind == "armor" and not is_shield(entry):
        added, penalty = armor_mass(entry, game), class_of(entry, game)["penalty"]
        stats = [_number("mass", "Mass", added, f"+{added}")]
        if penalty != "+0k0":
            hindered = Stat("penalty", listed(game.constants["armor_hinders"]), escape(penalty))
            stats.append(hindered.marked(mark_for("Armor Penalties in Full", game)))
        return stats
    if entry.kind == "lineage":
        race = race_of(entry, game)
        return [_number(key, key.capitalize(), race[key]) for key in ("mass", "movement")]
    if entry.kind == "monster" and entry.get("attacks"):
        return [Stat("attack", "Attack", _attack(entry["attacks"][0], game))]
    if entry.kind == "hero":
        return _hero_stats(of_hero(entry, game))
    if entry.kind == "song":
        ranks = sorted({effect["rank"] for effect in entry["modes"]})
        words = tuple(map(str, ranks))
        return [Stat("rank", "Rank", escape(", ".join(words)), Fraction(ranks[0]), words)]
    return []


def learners(site: Site, game: Ruleset) -> dict[str, list[Entry]]:
    """For each technique that only some peoples can learn, by its id, those peoples."""
    if game.id != GAME:
        return {}
    everyone = len(peoples(game))
    return {id: who for id, who in peoples_who_can_learn(game).items() if len(who) < everyone}


def _own_techniques(site: Site, game: Ruleset) -> dict[Entry, list[Entry]]:
    own: dict[Entry, dict[Entry, None]] = defaultdict(dict)
    for id, who in site.once(learners, game).items():
        for people in who:
            for each in ancestry(people, game):
                own[each][site.compendium[id]] = None
    return {people: list(techniques) for people, techniques in own.items()}


def _people(site: Site, people: Entry, game: Ruleset) -> dict[str, Any]:
    prices = (
        (each, pricing.printed_price(each), pricing.price(each, people, game))
        for each in game.of_kind("technique")
    )
    return {
        "lineages": lineages_of(people, game),
        "techniques": site.once(_own_techniques, game).get(people, []),
        "discounts": {technique: (full, paid) for technique, full, paid in prices if paid != full},
    }


def _derivation(weapon: Entry, game: Ruleset) -> dict[str, Any]:
    """For damage and for range: the base, each change, and the result."""
    damage = [("Base", hearts(game.constants.amount("base_damage")))]
    damage += [(name, hearts(change, signed=True)) for name, change in weapons.damage_changes(weapon, game)]
    sums: dict[str, list[tuple[str, str]]] = {
        "damage": [*damage, ("Total", hearts(weapons.derive_damage(weapon, game)))]
    }
    if (spaces := weapons.derive_range(weapon, game)) is not None:
        changes = [(name, f"×{show(times)}") for name, times in weapons.range_changes(weapon, game)]
        sums["range"] = [("Base", str(game.constants["base_range"])), *changes, ("Total", str(spaces))]
    derived = {"damage": weapons.derive_damage(weapon, game), "range": spaces}
    return {"derivation": sums, "unlike_sum": [key for key in sums if weapon.amount(key, 0) != derived[key]]}


def page_context(site: Site, entry: Entry) -> dict[str, Any]:
    """What the templates in `kinds/tg/` are given."""
    game = site.game_of(entry)
    if game.id == GAME and entry.kind in ("race", "lineage"):
        return _people(site, entry, game)
    return _derivation(entry, game) if game.id == GAME and entry.kind == "weapon" else {}
