"""The one way to generate the site, which needs no MkDocs: a compendium in, pages and assets out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from types import ModuleType

from compendium.loading.folders import Folders
from compendium.model.problems import InputError
from compendium.model.rulesets import Compendium
from compendium.site import offline
from compendium.site.browser import assets
from compendium.site.making.pages import File, Site
from compendium.site.making.settings import read_settings
from compendium.site.making.templates import explaining_templates
from compendium.site.paper import books, cards
from compendium.site.reading import data, entries, fronts, houses, indexes, notices, reference, trees
from compendium.site.tools import calculators, characters, editor, fights, search, table_rules

# `serve` goes down this list only as far as the file that it is asked for, so what every page loads comes first,
# then what an editor looks at, and the slow families last. Search lists the pages that come before it. The editor's
# files cost nothing until they are asked for, and a build has them made while it writes the pages.
FAMILIES = (
    assets,
    offline,
    editor,
    entries,
    houses,
    fronts,
    books,
    cards,
    reference,
    notices,
    trees,
    indexes,
    calculators,
    characters,
    fights,
    table_rules,
    search,
    data,
)
# The books and the search index need much memory for a moment, so a build makes them before the entries' pages fill it.
FOR_A_BUILD = (*(family for family in FAMILIES if family is not entries), entries)


def generate(
    compendium: Compendium, folders: Folders, families: Sequence[ModuleType] = FAMILIES
) -> Iterator[File]:
    """Every file of the site, after its path."""
    site = Site(compendium, folders, read_settings(folders, compendium).get("repo_url") or "")
    site.templates.globals["house_difference"] = partial(site.once, houses.difference)
    taken: set[str] = set()
    with explaining_templates():
        for path, content in (file for family in families for file in family.files(site)):
            if path in taken:
                raise InputError(
                    f"Two pages want the address {path.removesuffix('index.html')}.\n"
                    "Give the game or the folder that leads there another name."
                )
            taken.add(path)
            yield path, content
    site.forget()
