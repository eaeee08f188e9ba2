"""The page at `notices/`: our licence, and those of the software that the site carries."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from compendium.loading.folders import PACKAGED
from compendium.site.making.pages import File, Site


class Notice(NamedTuple):
    name: str
    use: str
    licence: str


def _notices(site: Site) -> Iterator[Notice]:
    """A file of `notices/` has the software's name on its first line, its use on the second, then its licence."""
    ours = (PACKAGED / "LICENSE").read_text("utf-8")
    yield Notice("This compendium", "Its own code, which makes and runs these pages.", ours)
    for _, file in site.template_files("notices"):
        name, _, rest = file.read_text("utf-8-sig").partition("\n")
        use, _, licence = rest.partition("\n")
        yield Notice(name, use, licence.strip())


def files(site: Site) -> Iterator[File]:
    yield site.page("notices/", "notices.html", title="Licences", costly=lambda: {"notices": _notices(site)})
