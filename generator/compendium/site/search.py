"""The page at `search/`."""

from __future__ import annotations

from collections.abc import Iterator

from compendium.site.pages import File, Site


def files(site: Site) -> Iterator[File]:
    yield site.page("search/", "search.html", title="Search")
