"""The page at `calculators/`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from compendium.model.entries import Entry
from compendium.site.pages import File, Site


def files(site: Site) -> Iterator[File]:
    yield site.page("calculators/", "calculators.html", title="Calculators")


def try_it(site: Site, entry: Entry, example: Any) -> Markup:
    """What stands under a worked example's steps on its entry's page."""
    return Markup()


def odds_section(site: Site, entry: Entry) -> Markup:
    """A `<section>` with an `<h2>` for an entry's page, or nothing."""
    return Markup()
