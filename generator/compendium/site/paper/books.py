"""What is made for printing: each game on one page, and its GM screen on one sheet."""

from __future__ import annotations

import re
from collections.abc import Iterator

from markupsafe import Markup

from compendium.engine.tg.character import GAME
from compendium.model.entries import Entry
from compendium.model.rulesets import Ruleset
from compendium.site.making.addresses import url
from compendium.site.making.pages import File, Site
from compendium.site.making.views import View, view_of
from compendium.site.paper.sections import HOUSE, chapters_of, numbers_of, odds_in_book, referring
from compendium.site.paper.terms import index_of
from compendium.site.reading import houses

_TABLE = re.compile(r"<table>.*?</table>", re.DOTALL)
# A sheet has room for the whole text of this many entries.
_MOST_IN_FULL = 12


def _css_string(text: str) -> Markup:
    """Nothing in a title can end the string, or the `<style>` that holds it."""
    return Markup('"{}"').format("".join(c if c.isalnum() else f"\\{ord(c):06x} " for c in text))


def _section(site: Site, entry: Entry, number: str) -> Markup:
    """The examples of single spells, weapons and so on would double the book, so it has only the authors' own."""
    view, is_rule = view_of(site, entry), entry.kind == "rule"
    html = site.render(
        "parts/section.html",
        view=view,
        entry=entry,
        number=number,
        examples=[each for each in view.examples if is_rule or not each.illustration],
        odds=odds_in_book(site, entry),
    )
    return referring(site, html, view.game, number)


def _chapters(site: Site, game: Ruleset) -> Markup:
    html: str = site.render(
        "parts/book.html",
        game=game,
        chapters=site.once(chapters_of, game),
        numbers=site.once(numbers_of, game),
        index=index_of(site, game),
        section=lambda entry, number: _section(site, entry, number),
        referring=lambda html, here="": referring(site, html, game, here),
        css_string=_css_string,
        house_number=HOUSE,
        **(houses.listing(site, game) if game.house else {}),
    )
    # Every entry is on this page, so its links stay on it. What a house has removed is not.
    gone = "".join(f"(?!{re.escape(url(entry))})" for entry in game.removed)
    inward = re.compile(rf' href="{gone}{re.escape(url(game))}([^/"]+)/([^/"]+)/(?:#(\1\.\2\.[^"]+))?"')
    html = inward.sub(lambda link: f' href="#{link[3] or ".".join(link.group(1, 2))}"', html)
    return Markup(html)


def _book(site: Site, game: Ruleset) -> File:
    return site.page(
        f"{game.id}/book/",
        "book.html",
        title="The whole game",
        description=f"All of {game.name} on one page, for printing.",
        keywords=["print", "pdf", "rulebook", "all the rules"],
        game=game,
        costly=lambda: {"book": _chapters(site, game)},
    )


def _tables(site: Site, view: View) -> list[Markup]:
    return [Markup(table) for table in _TABLE.findall(site.prose(view.entry, "text"))]


def _gm_screen(site: Site, game: Ruleset) -> File:
    """By chapter. Where there are many entries, each gives only its summary and its tables."""
    chosen = {link.target for link in game.links if link.path[0] == "gm_screen"}
    panels = [
        (title, [view_of(site, e) for e in entries if e in chosen]) for title, entries in game.reading_order()
    ]
    return site.page(
        f"{game.id}/gm-screen/",
        "gm-screen.html",
        title="GM screen",
        description=f"What the GM of {game.name} looks up most, on one sheet.",
        keywords=["cheat sheet", "quick reference", "dm screen"],
        game=game,
        wide=True,
        panels=[(title, views) for title, views in panels if views],
        has_fights=game.id == GAME,
        has_calculators=game in site.playable,
        in_full=len(chosen) <= _MOST_IN_FULL,
        tables=lambda view: _tables(site, view),
    )


def files(site: Site) -> Iterator[File]:
    for game in site.games:
        yield _book(site, game)
        if game.get("gm_screen"):
            yield _gm_screen(site, game)
