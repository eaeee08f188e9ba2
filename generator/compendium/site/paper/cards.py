"""Each game's cut-out cards, all on one page. Its script shows those that the address names."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from compendium.model.entries import Entry
from compendium.model.names import slug
from compendium.model.rulesets import Ruleset
from compendium.site.making.addresses import url
from compendium.site.making.pages import File, Site, kinds_with_cards
from compendium.site.making.prose import marks_in
from compendium.site.making.views import view_of
from compendium.site.paper.sections import numbers_of, referring

# In letters: a short text has room for larger type, and a full one needs smaller type to stay on one card.
_SIZES = {"short": range(601), "full": range(800, 950)}
# What each paragraph wastes, and what the mark of a ruling takes in print.
_HALF_A_LINE = 24


def _card(site: Site, entry: Entry, game: Ruleset) -> Markup:
    view, number = view_of(site, entry), site.once(numbers_of, game)[url(entry)]
    gist = Markup() if entry.get("text") else view.summary
    text = gist + view.body
    length = len(text.striptags()) + _HALF_A_LINE * (text.count("</p>") + marks_in(text))
    html = site.render(
        "parts/card.html",
        view=view,
        entry=entry,
        number=number,
        gist=gist,
        former=[f"{entry.folder}/{slug(name)}" for name in entry.get("former_names", [])],
        size=next((size for size, lengths in _SIZES.items() if length in lengths), ""),
    )
    return referring(site, html, game, number)


def _deck(site: Site, game: Ruleset) -> dict[str, Any]:
    order = [entry for _, entries in game.reading_order() for entry in entries]
    kinds = kinds_with_cards(game)
    return {
        "kinds": {kind: [entry for entry in order if entry.folder == kind.folder] for kind in kinds},
        "card": lambda entry: _card(site, entry, game),
    }


def _page(site: Site, game: Ruleset) -> File:
    return site.page(
        f"cards/{game.id}/",
        "cards.html",
        title="Cards",
        description=f"Cards of {game.name} to print and cut out.",
        keywords=["print", "cut out", *(f"{kind.name} cards" for kind in kinds_with_cards(game))],
        game=game,
        wide=True,
        scripts=["assets/cards/page.js"],
        costly=lambda: _deck(site, game),
    )


def files(site: Site) -> Iterator[File]:
    return (_page(site, game) for game in site.games if kinds_with_cards(game))
