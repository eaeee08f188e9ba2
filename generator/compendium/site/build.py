"""The pipeline, once the rules are checked: generate, wrap in the theme, pack, publish."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryFile

from compendium.loading.folders import Folders
from compendium.model.rulesets import Compendium
from compendium.site import offline
from compendium.site.cores import another_core
from compendium.site.generate import generate
from compendium.site.making.pages import Apart, Page
from compendium.site.output.publishing import publish, refuse_unfit
from compendium.site.output.spool import Spool
from compendium.site.output.theming import Theme


def build_site(
    compendium: Compendium,
    folders: Folders,
    out: Path,
    progress: Callable[[str], None] = lambda _: None,
    is_preview: bool = False,
) -> int:
    """Writes the site of a checked compendium to `out`, and says how many pages it has.

    A preview cannot be stored for offline use, since a stored copy would hide the next change.
    """
    refuse_unfit(out, folders)
    theme, pages = Theme(folders, compendium), 0
    with TemporaryFile() as scratch:
        site, apart = Spool(scratch), {}
        with another_core() as pool:
            for path, content in generate(compendium, folders):
                if isinstance(content, Apart):
                    apart[path] = pool.submit(content.make, content.given())
                else:
                    site.add(path, theme.finish(content))
                pages += isinstance(content, Page)
                progress(f"Writing page {pages}")
        for path, made in apart.items():
            site.add(path, theme.finish(made.result()))
        site.add("404.html", theme.not_found())
        if not is_preview:
            progress("Packing the site for offline use")
            for path, packed in offline.packed(site):
                site.add(path, packed)
        publish(site, out)
    return pages
