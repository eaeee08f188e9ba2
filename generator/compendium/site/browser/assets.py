"""The styles, scripts and pictures that are copied from the templates, and the icons that Material lends."""

from __future__ import annotations

import re
from collections.abc import Iterator
from urllib.parse import quote

from compendium.loading.folders import icon_file
from compendium.model.problems import InputError
from compendium.site.making.pages import File, Site

_ICON = re.compile(rb'url\("material:([a-z0-9-]+)"\)')


def _inlined(icon: re.Match[bytes]) -> bytes:
    if not (file := icon_file(icon[1].decode())).is_file():
        raise InputError(
            f"A style asks for the icon {file.stem}, which Material does not have.\nCheck its spelling."
        )
    svg = file.read_text("utf-8").replace('"', "'")
    return f"""url("data:image/svg+xml,{quote(svg, safe=" '/:<=>")}")""".encode()


def _sheet(site: Site) -> bytes:
    """Everything in `styles/` in order of name, and a class for the icon of each kind and each entry."""
    kinds = {kind.icon for game in site.games for kind in game.kinds.values()}
    entries = {site.icon(entry) for entry in site.compendium.entries}
    styles = [path.read_bytes() for _, path in site.template_files("styles")]
    styles += [
        f'.i-m-{name} {{ --icon: url("material:{name}"); }}'.encode() for name in sorted(kinds | entries)
    ]
    return _ICON.sub(_inlined, b"\n".join(styles))


def files(site: Site) -> Iterator[File]:
    for name, path in site.template_files("assets"):
        yield f"assets/{name}", path.read_bytes()
    yield "assets/site.css", _sheet(site)
