"""Generated files through MkDocs and its theme, into a folder of HTML."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

from compendium.loading.folders import Folders
from compendium.site.settings import mkdocs_config
from compendium.site.templates import explaining_templates

_END_OF_FRONT_MATTER = b"\n---\n"


def as_mkdocs_files(generated: Iterable[tuple[str, bytes]], config: MkDocsConfig) -> Files:
    """These take the place of all that MkDocs found, Material's unused scripts and styles included."""
    return Files(
        File.generated(config, path, content=content, inclusion=InclusionLevel.INCLUDED)
        for path, content in generated
    )


class _HandOver(BasePlugin):  # type: ignore[no-untyped-call,type-arg]
    """Gives MkDocs the files. A page's body is one block of HTML, so it need not pass through Markdown."""

    def __init__(self, generated: Mapping[str, bytes], on_page: Callable[[], None]) -> None:
        self._generated = generated
        self._on_page = on_page

    def _parts(self, page: Page) -> tuple[bytes, bytes, bytes]:
        return self._generated[page.file.src_uri].partition(_END_OF_FRONT_MATTER)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        return as_mkdocs_files(
            ((path, b"" if is_page(path) else self._generated[path]) for path in self._generated), config
        )

    def on_page_read_source(self, /, *, page: Page, config: MkDocsConfig) -> str:
        return b"".join(self._parts(page)[:2]).decode()

    def on_page_context(self, context: Any, /, *, page: Page, **_: Any) -> None:
        page.content = self._parts(page)[2].decode().strip()

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> None:
        page.content = None
        self._on_page()


def is_page(path: str) -> bool:
    return path.endswith(".md")


def output_path(path: str) -> str:
    return f"{path.removesuffix('.md')}.html" if is_page(path) else path


def write_html(
    generated: Mapping[str, bytes], folders: Folders, out: Path, on_page: Callable[[], None] = lambda: None
) -> None:
    """Writes these files into `out`, pages as HTML, and leaves alone whatever else is there."""
    # MkDocs would warn that it leaves those other files alone, and log errors that it also raises.
    logging.getLogger("mkdocs").setLevel(logging.CRITICAL)
    with TemporaryDirectory() as empty, explaining_templates():
        config = mkdocs_config(folders, Path(empty), out)
        config.plugins["compendium"] = _HandOver(generated, on_page)
        build(config, dirty=True)
