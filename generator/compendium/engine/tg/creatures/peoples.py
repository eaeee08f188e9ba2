"""Races and their lineages."""

from __future__ import annotations

from compendium.model.entries import Entry
from compendium.model.rulesets import Ruleset

PEOPLES = ("race", "lineage")


def ancestry(people: Entry, game: Ruleset) -> list[Entry]:
    """A people, and then its race if it is a lineage."""
    return [people, *game.matches(people["race"], ["race"])] if "race" in people else [people]


def race_of(people: Entry, game: Ruleset) -> Entry:
    return ancestry(people, game)[-1]


def lineages_of(race: Entry, game: Ruleset) -> list[Entry]:
    return [lineage for lineage in game.of_kind("lineage") if race in ancestry(lineage, game)[1:]]


def peoples_among(entries: list[Entry], game: Ruleset) -> list[Entry]:
    """Of these races and lineages, all but the races that one of the lineages divides."""
    divided = {race for each in entries for race in ancestry(each, game)[1:]}
    return sorted((each for each in entries if each not in divided), key=lambda people: people.name)


def peoples(game: Ruleset) -> list[Entry]:
    """Everything that a character can be: each lineage, and each race that has none."""
    return peoples_among(game.of_kind(*PEOPLES), game)


def extra_points(kind: str, people: Entry, game: Ruleset) -> int:
    """The points for a Virtue or an Attribute that a people has beyond everyone's."""
    return sum(each.get(f"{kind}_points", 0) for each in ancestry(people, game))
