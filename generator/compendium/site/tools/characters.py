"""The builder at `builder/`, and the cheapest cost on each technique's page."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from compendium.engine.tg.advancement.requirements import STATS
from compendium.engine.tg.character import GAME
from compendium.engine.tg.character.lines import USUAL_DEFENSES, defense_name
from compendium.engine.tg.character.newcomers import Newcomers
from compendium.engine.tg.character.reading import of_hero, stats_of
from compendium.engine.tg.creatures.peoples import peoples, race_of
from compendium.engine.tg.gear.properties import is_shield
from compendium.loading.describing.schemas import read_schema
from compendium.loading.reading.nodes import MOST_BYTES
from compendium.model.entries import Entry
from compendium.model.names import listed
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset
from compendium.site.browser import runtime
from compendium.site.making.pages import File, Site, kinds_with_cards
from compendium.site.reading.bestiary import heroes_of

_BUILDER = "compendium.engine.tg.character.builder"
# `unicodedata` is imported only for a file that is not ASCII, so it has to be named.
_FILE_READER = ("compendium.loading.characters", "unicodedata")
_NAMED = ("race", "lineage", *STATS, "technique", "weapon", "armor", "item", "spell", "song")


def _people(site: Site, people: Entry, game: Ruleset) -> dict[str, Any]:
    race = race_of(people, game)
    traits = [
        {
            "name": trait["name"],
            "text": site.plain(race, "traits", place, "text").replace("*", "").replace(" - ", " "),
        }
        for place, trait in enumerate(race.get("traits", []))
    ]
    return {
        "id": people.id,
        "value": game.name_of(people, ["race", "lineage"]),
        "race": race.id,
        "traits": traits,
    }


def _hero(site: Site, hero: Entry, game: Ruleset) -> dict[str, Any]:
    facts = {"role": hero.get("role"), "ours": hero.get("ours"), "summary": site.plain(hero, "summary")}
    return {"slug": hero.slug, **facts, "fields": of_hero(hero, game).fields}


def _shelf(gear: Entry) -> str:
    """The heading under which the builder lists it."""
    if gear.kind == "weapon":
        return f"{gear['skill']} weapons"
    if gear.kind == "armor":
        return "Shields" if is_shield(gear) else f"{gear['class'].capitalize()} armor"
    return f"{gear['tier'].capitalize()} spells" if gear.kind == "spell" else gear.folder.capitalize()


def _shelves(game: Ruleset) -> list[dict[str, Any]]:
    shelves: dict[str, dict[str, Any]] = {}
    for kind in ("weapon", "armor", "spell", "song", "item"):
        carried = [gear for gear in game.of_kind(kind) if not gear.get("unarmed")]
        for gear in sorted(carried, key=lambda each: (each.get("tier") == "advanced", _shelf(each))):
            shelf = {"title": _shelf(gear), "later": gear.get("tier") == "advanced", "ids": []}
            shelves.setdefault(_shelf(gear), shelf)["ids"].append(gear.id)
    return list(shelves.values())


def _catalog(site: Site, game: Ruleset) -> dict[str, Any]:
    """What the builder shows without asking the engine."""
    return {
        "game": game.id,
        "title": game.name,
        "module": _BUILDER,
        "schema": read_schema(site.folders, f"{game.id}/character.json"),
        "most_bytes": MOST_BYTES,
        "max_rank": game.constants["max_rank"],
        "mass_trade": game.constants["creation"]["mass_trade"],
        "least_damage": str(game.constants["least_damage"]),
        "entries": {
            entry.id: {
                "name": entry.name,
                "summary": site.plain(entry, "summary"),
                "groups": entry.get("group", []),
            }
            for entry in game.of_kind(*_NAMED)
        },
        "peoples": [_people(site, people, game) for people in peoples(game)],
        "stats": {kind: [stat.name for stat in stats_of(game) if stat.kind == kind] for kind in STATS},
        "groups": sorted({group for technique in game.of_kind("technique") for group in technique["group"]}),
        "defenses": [defense_name(need.of(game).name) for need in USUAL_DEFENSES],
        "gear": _shelves(game),
        "with_cards": [kind.folder for kind in kinds_with_cards(game)],
        "heroes": [_hero(site, hero, game) for hero in heroes_of(game)],
    }


def files(site: Site) -> Iterator[File]:
    title = "Character builder"
    game = site.compendium.rulesets.get(GAME)
    if game is None:
        yield site.page("builder/", "builder-absent.html", title=title)
        return
    yield site.page(
        "builder/",
        "builder.html",
        title=title,
        description="Make a character step by step, plan the cheapest way to a technique, and print the sheet.",
        keywords=["character sheet", "blank sheet", "character creator", "make a character", "xp planner"],
        game=game,
        engine=True,
        scripts=["assets/builder/main.js"],
        styles=["assets/builder/builder.css", "assets/builder/paper.css"],
        # Not the `tojson` filter, which would sort the schema's fields out of the order that files keep.
        catalog=htmlsafe_json_dumps(_catalog(site, game), separators=(",", ":")),
    )
    yield runtime.bundle(site, game, "builder", [_BUILDER])
    yield runtime.bundle(site, game, "builder-files", _FILE_READER, after=[_BUILDER])


def _newcomers(site: Site, game: Ruleset) -> Newcomers:
    return Newcomers(game)


def _sum(steps: list[dict[str, Any]]) -> str:
    free = [f"{step['name']} {step['rank']}" for step in steps if step["free"]]
    paid = [f"{step['text']}, {step['xp']} XP" for step in steps if not step["free"]]
    return ". ".join([f"Start with {listed(free)}, from free points"] * bool(free) + paid) + "."


def _by_cost(plans: dict[Entry, dict[str, Any]], everyone: int) -> list[tuple[int, str, str]]:
    """Each total, with what it is made of and who pays it."""
    names: dict[tuple[int, str], list[str]] = {}
    for people, plan in plans.items():
        names.setdefault((plan["xp"], _sum(plan["steps"])), []).append(people.name)
    return [
        (*way, "Every race" if len(who) == everyone else listed(who)) for way, who in sorted(names.items())
    ]


def cost_section(site: Site, entry: Entry) -> Markup:
    """A `<section>` with an `<h2>` for a technique's page, or nothing."""
    if (entry.ruleset, entry.kind) != (GAME, "technique"):
        return Markup()
    game, refusal = site.game_of(entry), ""
    try:
        newcomers = site.once(_newcomers, game)
        costs = newcomers.plans(entry)
    except InputError:  # Past the planner's limit.
        return Markup()
    if not costs:
        refusal = "No total can be given, since a cost on the way to it is undecided. Ask your GM."
    elif len(costs) < len(newcomers.learners):
        refusal = "It is out of reach for other races."
    rows, starting_xp = _by_cost(costs, len(newcomers.learners)), game.constants["creation"]["xp"]
    return site.render("parts/cheapest.html", costs=rows, refusal=refusal, starting_xp=starting_xp)
