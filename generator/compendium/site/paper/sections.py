"""The book's numbered sections, and links as references to them. No browser can print the page that a link leads to."""

from __future__ import annotations

import re
from typing import NamedTuple

from markupsafe import Markup

from compendium.model.entries import Entry
from compendium.model.rulesets import Ruleset
from compendium.site.making.addresses import ROOT, url
from compendium.site.making.pages import Site
from compendium.site.reading import houses
from compendium.site.tools import calculators

# The number of the section that lists a house's rules. As a letter, it moves no chapter.
HOUSE = "H"
# Contributors' text cannot match: its angle brackets and quotation marks are always escaped.
_BLOCK_OR_LINK = re.compile(
    r'<(?:p|li|tr|dd|div)[ >]|<a (?P<attributes>[^>]*?href="(?P<page>[^"#]+)(?P<part>[^"]*)"[^>]*)>(?P<label>[^<]*)'
)


class Chapter(NamedTuple):
    """`sections` has each entry with its number, such as `5.12`."""

    number: int
    title: str
    sections: dict[Entry, str]

    @property
    def span(self) -> str:
        first, *rest = self.sections.values()
        return "–".join([first, *rest[-1:]])


def chapters_of(site: Site, game: Ruleset) -> list[Chapter]:
    """Those of the game's front page, and then the notes on the text, out of a player's way."""
    order = game.reading_order()
    notes = [entry for _, entries in order for entry in entries if entry.get("editorial")]
    order = [(title, [entry for entry in entries if not entry.get("editorial")]) for title, entries in order]
    filled = [chapter for chapter in (*order, ("Notes on the text", notes)) if chapter[1]]
    return [
        Chapter(number, title, {entry: f"{number}.{place}" for place, entry in enumerate(entries, 1)})
        for number, (title, entries) in enumerate(filled, 1)
    ]


def numbers_of(site: Site, game: Ruleset) -> dict[str, str]:
    """Each section's number, by the address of its entry's page. What a house has removed is in the house's section."""
    chapters = site.once(chapters_of, game)
    numbers = {url(entry): number for chapter in chapters for entry, number in chapter.sections.items()}
    return numbers | dict.fromkeys([ROOT + houses.ADDRESS, *map(url, game.removed)], HOUSE)


def odds_in_book(site: Site, entry: Entry) -> Markup:
    """The odds of single spells and weapons stay on their own pages."""
    return site.once(calculators.odds_section, entry) if entry.kind == "rule" else Markup()


def referring(site: Site, html: Markup, game: Ruleset, here: str = "") -> Markup:
    """`html`, in which a link has a `data-see` that says where it leads on paper.

    A paragraph gives each reference once, and none to `here`, its own section. Every mark of a ruling has one.
    """
    numbers = site.once(numbers_of, game)
    given = {here}

    def refer(found: re.Match[str]) -> str:
        nonlocal given
        if not found["page"]:
            given = {here}
            return found[0]
        address = found["page"] + found["part"]
        is_outside = address.startswith("https:") and found["label"] != address
        see = address if is_outside else numbers.get(found["page"])
        if not see or (see in given and "ruling-mark" not in found["attributes"]):
            return found[0]
        given.add(see)
        return f'<a {found["attributes"]} data-see="{see}">{found["label"]}'

    return Markup(_BLOCK_OR_LINK.sub(refer, str(html)))
