"""Makes `mkdocs build` and `mkdocs serve` in a checkout, whose `docs_dir` is the rules, run our own build."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import Files

from compendium import load
from compendium.loading.folders import Folders
from compendium.model.problems import InputError, ProblemsFound
from compendium.site.build import build_site

_run: dict[str, Any] = {}


def on_startup(command: str, dirty: bool) -> None:
    _run["is_preview"] = command == "serve"


def on_pre_build(config: MkDocsConfig) -> None:
    rules, out = Path(config.docs_dir), Path(config.site_dir)
    try:
        build_site(load(rules), Folders(rules), out, is_preview=_run.get("is_preview", False))
    except (InputError, ProblemsFound) as error:
        raise PluginError(str(error)) from None
    # MkDocs empties its folder next, whoever wrote the files, so it is given one that holds nothing.
    _run.update(out=config.site_dir, scratch=TemporaryDirectory())
    config.site_dir, config.nav = _run["scratch"].name, []


def on_files(files: Files, config: MkDocsConfig) -> Files:
    return Files([])


def on_post_build(config: MkDocsConfig) -> None:
    config.site_dir = _run["out"]
    _run.pop("scratch").cleanup()
