"""The styles, scripts and pictures that are copied from the templates."""

from __future__ import annotations

from collections.abc import Iterator

from compendium.site.pages import File, Site


def files(site: Site) -> Iterator[File]:
    """Everything in `assets/` as it is, and everything in `styles/` as one sheet, in order of name."""
    for name, path in site.template_files("assets"):
        yield f"assets/{name}", path.read_bytes()
    yield "assets/site.css", b"\n".join(path.read_bytes() for _, path in site.template_files("styles"))
