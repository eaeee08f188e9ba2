"""The form "What can I buy?" above the main game's techniques."""

from __future__ import annotations

from typing import Any

from compendium.engine.tg.advancement.ranks import free_rank
from compendium.engine.tg.advancement.requirements import STATS
from compendium.engine.tg.character import GAME
from compendium.engine.tg.character.planning import planner_of
from compendium.engine.tg.character.reading import stats_of
from compendium.engine.tg.creatures.peoples import PEOPLES
from compendium.loading.describing.schemas import read_schema
from compendium.model.rulesets import Kind, Ruleset
from compendium.site.browser import runtime
from compendium.site.making.pages import File, Site

_MODULE = "compendium.engine.tg.character.shopping"


def is_for_sale(game: Ruleset, kind: Kind) -> bool:
    return (game.id, kind.name) == (GAME, "technique")


def shop(site: Site, game: Ruleset) -> dict[str, Any]:
    """The form asks only about what some technique requires."""
    needs = planner_of(game).requirements
    required = {entry for each in game.of_kind("technique") for need in needs.of(each) for entry, _ in need}
    return {
        "peoples": sorted(each.name for each in game.of_kind(*PEOPLES)),
        "stats": [
            (stat, free_rank(kind, game))
            for kind in STATS[::-1]
            for stat in stats_of(game)
            if stat.kind == kind and stat in required
        ],
        "techniques": [each for each in game.of_kind("technique") if each in required],
        "settings": {"module": _MODULE, "schema": read_schema(site.folders, f"{game.id}/character.json")},
    }


def bundle(site: Site, game: Ruleset) -> File:
    return runtime.bundle(site, game, "shopping", [_MODULE])
