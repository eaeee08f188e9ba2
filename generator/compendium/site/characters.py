"""The page at `builder/`."""

from __future__ import annotations

from collections.abc import Iterator

from markupsafe import Markup

from compendium.model.entries import Entry
from compendium.site.pages import File, Site


def files(site: Site) -> Iterator[File]:
    yield site.page("builder/", "builder.html", title="Character builder")


def cost_section(site: Site, entry: Entry) -> Markup:
    """A `<section>` with an `<h2>` for an entry's page, or nothing."""
    return Markup()
