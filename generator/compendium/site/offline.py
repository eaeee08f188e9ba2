"""What makes the site installable, and keeps it working with no network."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from compendium.site.pages import File, Site


def files(site: Site, generated: Mapping[str, bytes]) -> Iterator[File]:
    """Runs last. A page `x/index.md` in `generated` is served at `x/`; all else keeps its path."""
    yield from ()
