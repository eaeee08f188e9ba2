"""The home page, and each game's front page."""

from __future__ import annotations

from collections.abc import Iterator

from compendium.site.pages import File, Site


def files(site: Site) -> Iterator[File]:
    yield site.page("", "home.html", title="Home")
