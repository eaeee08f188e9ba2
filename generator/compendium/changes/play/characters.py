"""What to ask about the main game's characters: their sheets, and what it costs them to learn."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from compendium.changes.play.probes import Fact, Facts, Probe
from compendium.engine.charts import in_words
from compendium.engine.registry import needs_of
from compendium.engine.tg.character.newcomers import Newcomers
from compendium.engine.tg.character.planning import Planner
from compendium.engine.tg.character.reading import HERO, Character, of_hero
from compendium.engine.tg.character.sheet import Sheet
from compendium.engine.tg.mechanics.features import Fields
from compendium.model.entries import Entry
from compendium.model.numbers import parse_fraction, percent
from compendium.model.rulesets import Ruleset

PROBLEMS = "problems"
OUT_OF_REACH = "out of reach"
_ROWS = ("attacks", "defenses", "spells", "songs", "skills", "checks")
_TOTALS = {
    "hearts": "Hearts",
    "mp": "MP",
    "mass": "Mass",
    "mass_category": "Mass category",
    **{key: key.capitalize() for key in ("movement", "climb", "swim", "jump", "fly", "actions")},
    "xp_spent": "XP spent",
    "xp_total": "XP to spend",
}


def _planner(game: Ruleset) -> Planner:
    return Planner(game)


def _row(row: dict[str, Any]) -> Iterator[tuple[str, str]]:
    yield "pool", " or ".join(dict.fromkeys(each["pool"] for each in row["pools"])) or "none"
    for key, label in (("damage", "damage"), ("range", "range"), ("mp", "MP")):
        if row.get(key) is not None:
            yield label, in_words(parse_fraction(row[key]))
    if row.get("chance") is not None:
        yield "chance to cast", percent(parse_fraction(row["chance"]))
    if "playable" in row:
        yield "effects", in_words(row["playable"])


def _character(game: Ruleset, hero: Entry) -> Character:
    return of_hero(hero, game)


def _sheet(game: Ruleset, hero: Entry) -> Facts:
    sheet = Sheet(game.once(_character, hero), game.once(_planner)).to_json()
    causes = [problem["message"].partition("\n")[0] for problem in sheet[PROBLEMS]]
    facts = {PROBLEMS: Fact("Problems", "\n".join(causes))}
    facts |= {
        key: Fact(label, in_words(sheet[key])) for key, label in _TOTALS.items() if sheet[key] is not None
    }
    if sheet["armor"]:
        facts["armor"] = Fact(
            "Hearts that armor stops", in_words(parse_fraction(sheet["armor"]["reduction"]))
        )
    for line in sheet["protections"]:
        name, _, words = line.partition(": ")
        facts[name] = Fact(name, f"{facts[name].shown} and {words}" if name in facts else words)
    for rows in _ROWS:
        for row in sheet[rows]:
            name = row["name"] + " defense" * (rows == "defenses")
            facts |= {f"{name} {label}": Fact(f"{name} {label}", shown) for label, shown in _row(row)}
    return facts


SHEET = Probe("", _sheet)


def is_everyones(entry: Entry, game: Ruleset) -> bool:
    """Whether the engine reads it for a character who names it nowhere."""
    needed = (need for need in needs_of(game.id) if need.kind == entry.kind)
    return bool(entry.get("unarmed")) or any(entry in game.matches(need.name, [need.kind]) for need in needed)


def holds_any(hero: Entry, ids: set[str], game: Ruleset) -> bool:
    character = game.once(_character, hero)
    held = [*character.held, *(each.entry for each in character.belongings if each.entry)]
    return any(each.id in ids for each in held)


def as_hero(name: str, fields: Fields, game: Ruleset) -> Entry:
    return Entry(f"{game.id}/unlisted/hero", "hero", {"name": name, HERO: fields})


def _newcomers(game: Ruleset) -> Newcomers:
    return Newcomers(game)


def _prices(game: Ruleset, technique: Entry) -> Facts:
    newcomers = game.once(_newcomers)
    shown = {people: f"{plan['xp']} XP" for people, plan in newcomers.plans(technique).items()}
    return {
        people.id: Fact(
            people.name, shown.get(people, OUT_OF_REACH if technique in learner.barred else "undecided")
        )
        for people, learner in newcomers.learners.items()
    }


# By the id of each people, the least that a new character pays to reach a technique.
PRICES = Probe("", _prices)
# All that the planner reads of a technique or a people. A test holds this list to it.
PRICED_BY = (
    *("xp", "repeatable", "requires", "group", "half_price_for"),
    *("race", "discount", "virtue_points", "attribute_points", "skill_points"),
)
