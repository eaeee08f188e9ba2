"""The step that needs no MkDocs: a compendium in, Markdown pages and assets out."""

from __future__ import annotations

from collections.abc import Iterable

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
    search,
    trees,
)
from compendium.site.pages import File, Site

FAMILIES = (assets, fronts, entries, indexes, trees, books, search, calculators, characters)


def generate(site: Site) -> dict[str, bytes]:
    """Every file of the site, by its path."""
    generated: dict[str, bytes] = {}

    def add(files: Iterable[File]) -> None:
        for path, content in files:
            if path in generated:
                raise InputError(
                    f"Two pages want the address {path.removesuffix('index.md')}.\n"
                    "Give the game, the folder or the former name that leads there another name."
                )
            generated[path] = content.encode() if isinstance(content, str) else content

    for family in FAMILIES:
        add(family.files(site))
    add(list(offline.files(site, generated)))
    return generated
