"""The hook that makes `mkdocs build` and `mkdocs serve` work in a checkout, whose `docs_dir` is the rules."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import Files

from compendium import load
from compendium.loading.folders import Folders
from compendium.model.problems import InputError, ProblemsFound
from compendium.site import offline
from compendium.site.build import site_files
from compendium.site.theming import as_mkdocs_files

_run: dict[str, Any] = {}


def on_startup(command: str, dirty: bool) -> None:
    _run["is_preview"] = command == "serve"


def on_pre_build(config: MkDocsConfig) -> None:
    """MkDocs has not yet emptied the site's folder, so an error here leaves the old site."""
    try:
        _run["files"] = list(site_files(load(config.docs_dir), Folders(Path(config.docs_dir))))
    except (InputError, ProblemsFound) as error:
        raise PluginError(str(error)) from None


def on_files(files: Files, config: MkDocsConfig) -> Files:
    return as_mkdocs_files(_run.pop("files"), config)


def on_post_build(config: MkDocsConfig) -> None:
    if not _run.get("is_preview"):
        offline.pack(Path(config.site_dir))
