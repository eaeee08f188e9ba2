"""A page for each kind of entry, and those that give rulings in full."""

from __future__ import annotations

from collections.abc import Iterator

from compendium.model.rulesets import Kind, Ruleset
from compendium.site.making.pages import File, Site, kinds_in_use, kinds_with_cards
from compendium.site.making.tables import table
from compendium.site.making.views import View, open_first, view_of
from compendium.site.tools import shopping

_ABOUT_RULINGS = "Where a game's text is silent or contradicts itself, and how this compendium reads it."


def _index(site: Site, game: Ruleset, kind: Kind) -> File:
    in_order = [
        entry
        for _, entries in game.once(Ruleset.reading_order)
        for entry in entries
        if entry.folder == kind.folder
    ]
    entries = table(site, kind, open_first([each for each in in_order if not each.get("editorial")]))
    has_shop = entries.has_controls and shopping.is_for_sale(game, kind)
    has_cards = kind in kinds_with_cards(game)
    scripts = ["assets/shop.js" if has_shop else "assets/tables.js"] if entries.has_controls else []
    return site.page(
        f"{game.id}/{kind.folder}/",
        site.template_for("indexes", game, kind.folder, "index.html"),
        title=kind.title,
        description=kind.schema.get("description", ""),
        game=game,
        wide=len(entries.columns) > 2,
        scripts=[*scripts, "assets/cards/table.js"] if has_cards else scripts,
        has_cards=has_cards,
        shop=shopping.shop(site, game) if has_shop else None,
        kind=kind,
        table=entries,
        notes=[each for each in in_order if each.get("editorial")],
        has_trees=site.graph.has_trees(kind, game),
    )


def _rulings(site: Site, game: Ruleset | None = None) -> File:
    """Those of one game or of all, each in full. Search lists only the page of all."""
    by_status: dict[str, list[View]] = {"open": [], "settled": [], "notes": []}
    for ruling in (entry for entry in (game or site.compendium).entries if entry.kind == "ruling"):
        by_status["notes" if ruling.get("editorial") else ruling["status"]].append(view_of(site, ruling))
    return site.page(
        f"rulings/{game.id}/" if game else "rulings/",
        "rulings.html",
        title="Rulings in full" if game else "All rulings",
        description="" if game else _ABOUT_RULINGS,
        keywords=["errata", "faq", "house rules", "open questions"],
        game=game,
        about=_ABOUT_RULINGS,
        by_status=by_status,
    )


def files(site: Site) -> Iterator[File]:
    for game in site.games:
        for kind in kinds_in_use(game):
            yield _index(site, game, kind)
            if shopping.is_for_sale(game, kind):
                yield shopping.bundle(site, game)
            if kind.name == "ruling":
                yield _rulings(site, game)
    yield _rulings(site)
