"""The step that needs no MkDocs: a compendium in, Markdown pages and assets out."""

from __future__ import annotations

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

# Search comes last, since it lists the pages of the others.
FAMILIES = (
    assets,
    fronts,
    entries,
    indexes,
    trees,
    books,
    calculators,
    characters,
    reference,
    offline,
    search,
)


def generate(site: Site) -> dict[str, bytes]:
    """Every file of the site, by its path."""
    generated: dict[str, bytes] = {}
    with explaining_templates():
        for path, content in (file for family in FAMILIES for file in family.files(site)):
            if path in generated:
                raise InputError(
                    f"Two pages want the address {path.removesuffix('index.md')}.\n"
                    "Give the game or the folder that leads there another name."
                )
            generated[path] = content.encode() if isinstance(content, str) else content
    return generated
