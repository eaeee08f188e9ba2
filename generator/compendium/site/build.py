"""The pipeline: load, check, render, publish."""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

from compendium.loading.folders import Folders
from compendium.model.rulesets import Compendium
from compendium.site import offline
from compendium.site.generate import generate
from compendium.site.pages import Site
from compendium.site.publishing import RECEIPT, receipt, refuse_foreign, replacing
from compendium.site.settings import read_settings
from compendium.site.spool import Spool
from compendium.site.theming import is_page, write_html

Progress = Callable[[str], None]


def site_files(compendium: Compendium, folders: Folders) -> Iterator[tuple[str, bytes]]:
    """All that MkDocs is given."""
    paths = []
    for path, content in generate(Site(compendium, folders, read_settings(folders).get("repo_url") or "")):
        paths.append(path)
        yield path, content
    gc.collect()  # The site and its templates refer to each other, and would stay while MkDocs runs.
    yield RECEIPT, receipt(paths)


def build_site(
    compendium: Compendium, folders: Folders, out: Path, progress: Progress = lambda _: None
) -> int:
    """Writes the site of a checked compendium to `out`, and says how many pages it has."""
    refuse_foreign(out)
    progress("Making the pages")
    with TemporaryFile() as scratch, replacing(out) as new:
        generated = Spool(site_files(compendium, folders), scratch)
        pages, written = sum(map(is_page, generated)), count(1)
        write_html(generated, folders, new, lambda: progress(f"Writing page {next(written)} of {pages}"))
        progress("Packing the site for offline use")
        offline.pack(new)
    return pages
