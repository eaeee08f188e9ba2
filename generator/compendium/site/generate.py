"""The step that needs no MkDocs: a compendium in, Markdown pages and assets out."""

from __future__ import annotations

from collections.abc import Iterator

from compendium.model.problems import InputError
from compendium.site import (
    assets,
    books,
    calculators,
    characters,
    entries,
    fronts,
    indexes,
    offline,
    reference,
    search,
    trees,
)
from compendium.site.pages import Site
from compendium.site.templates import explaining_templates

# Search lists the pages that come before it, and finds entries by itself.
FAMILIES = (
    assets,
    fronts,
    indexes,
    trees,
    books,
    calculators,
    characters,
    reference,
    offline,
    search,
    entries,
)


def generate(site: Site) -> Iterator[tuple[str, bytes]]:
    """Every file of the site, after its path."""
    taken: set[str] = set()
    with explaining_templates():
        for path, content in (file for family in FAMILIES for file in family.files(site)):
            if path in taken:
                raise InputError(
                    f"Two pages want the address {path.removesuffix('index.md')}.\n"
                    "Give the game or the folder that leads there another name."
                )
            taken.add(path)
            yield path, content.encode() if isinstance(content, str) else content
