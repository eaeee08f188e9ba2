"""A page for each entry, and a redirect for each name that it had before."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from compendium.model.entries import Entry
from compendium.model.names import slug
from compendium.model.rulesets import Ruleset
from compendium.site.making.pages import File, Site
from compendium.site.making.views import view_of
from compendium.site.reading import bestiary, tg, trees
from compendium.site.reading.mechanics import mechanics_of
from compendium.site.tools import calculators, characters


def _by_kind(entries: list[Entry], game: Ruleset) -> dict[str, list[Entry]]:
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(game.kinds[entry.folder].title, []).append(entry)
    return groups


def _sections(site: Site, entry: Entry) -> dict[str, Any]:
    return {
        "view": view_of(site, entry),
        "view_of": lambda other: view_of(site, other),
        "chain": trees.local_chain(site, entry),
        "mechanics": mechanics_of(site, entry),
        "unlocks": [each for each in site.graph.unlocks(entry) if each.kind != entry.kind],
        "mentions": _by_kind(site.graph.mentions[entry], site.game_of(entry)),
        "try_it": lambda example: calculators.try_it(site, entry, example),
        "odds": calculators.odds_section(site, entry),
        "duels": bestiary.duels_section(site, entry),
        "cost": characters.cost_section(site, entry),
        **tg.page_context(site, entry),
    }


def _page(site: Site, entry: Entry, before: Entry | None, after: Entry | None) -> File:
    game = site.game_of(entry)
    return site.page(
        f"{entry.id}/",
        site.once(Site.template_for, "kinds", game, entry.folder, "entry.html"),
        title=entry.name,
        description=site.plain(entry, "summary"),
        game=game,
        entry=entry,
        before=before,
        after=after,
        costly=lambda: _sections(site, entry),
    )


def _redirects(site: Site, game: Ruleset) -> Iterator[File]:
    """A former name that another entry now bears is that entry's address."""
    moved = {
        f"{game.id}/{e.folder}/{slug(name)}": e
        for e in game.entries
        for name in e.get("former_names", [])
        if slug(name)
    }
    for id, entry in moved.items():
        if id not in site.compendium:
            yield site.page(
                f"{id}/", "moved.html", title=entry.name, game=game, redirect=f"{entry.id}/", entry=entry
            )


def files(site: Site) -> Iterator[File]:
    for game in site.games:
        order = [entry for _, entries in game.reading_order() for entry in entries]
        for before, entry, after in zip([None, *order], order, [*order[1:], None], strict=False):
            yield _page(site, entry, before, after)
        yield from _redirects(site, game)
