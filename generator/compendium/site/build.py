"""The pipeline, once the rules are checked: generate, wrap in the theme, pack, publish."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Executor
from pathlib import Path
from tempfile import TemporaryFile

from compendium.loading.folders import Folders
from compendium.model.rulesets import Compendium
from compendium.site import offline
from compendium.site.browser.bundles import strip_meanwhile
from compendium.site.cores import another_core, make_meanwhile
from compendium.site.generate import FOR_A_BUILD, generate
from compendium.site.making.pages import Apart, Page
from compendium.site.making.templates import compile_meanwhile
from compendium.site.output.publishing import publish, refuse_unfit
from compendium.site.output.spool import Spool
from compendium.site.output.theming import Theme


def head_start(folders: Folders) -> Executor:
    """A `core` for `build_site` that does what needs no rules while they are checked, and so holds no copy of them."""
    core = another_core()
    compile_meanwhile(core, folders)
    strip_meanwhile(core)
    return core


def build_site(
    compendium: Compendium,
    folders: Folders,
    out: Path,
    progress: Callable[[str], None] = lambda _: None,
    is_preview: bool = False,
    core: Executor | None = None,
) -> int:
    """Writes the site of a checked compendium to `out`, and says how many pages it has.

    A preview cannot be stored for offline use, since a stored copy would hide the next change.
    """
    refuse_unfit(out, folders)
    theme, pages = Theme(folders, compendium), 0
    with TemporaryFile() as scratch:
        site, apart, costly = Spool(scratch), {}, {}
        with core or another_core() as pool:
            for path, content in generate(compendium, folders, FOR_A_BUILD):
                if isinstance(content, Apart):
                    apart[path] = make_meanwhile(pool, content.make, content.given())
                elif callable(content):
                    # These wait, since the other core may still be stripping their Python.
                    costly[path] = content
                else:
                    site.add(path, theme.finish(content))
                pages += isinstance(content, Page)
                progress(f"Writing page {pages}")
            for path, content in costly.items():
                site.add(path, theme.finish(content))
        for path, made in apart.items():
            site.add(path, made())
        site.add("404.html", theme.not_found())
        if not is_preview:
            progress("Packing the site for offline use")
            for path, packed in offline.packed(site):
                site.add(path, packed)
        publish(site, out)
    return pages
