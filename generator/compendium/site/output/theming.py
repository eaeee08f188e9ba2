"""The adapter to MkDocs, which reads the settings and wraps each page in the theme."""

from __future__ import annotations

import os
from urllib.parse import urlsplit

from mkdocs.commands.build import get_context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import files, nav, pages

from compendium.loading.folders import PACKAGED, Folders
from compendium.model.problems import InputError
from compendium.model.rulesets import Compendium
from compendium.site.making.pages import Content, Page
from compendium.site.making.settings import FILE, read_settings
from compendium.site.making.templates import explaining_templates


def _config(folders: Folders, compendium: Compendium) -> MkDocsConfig:
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    # MkDocs insists on these two folders, though here it neither reads the one nor writes the other.
    unused = {"docs_dir": str(PACKAGED / "schemas"), "site_dir": str(PACKAGED / "site")}
    config = MkDocsConfig()
    # No page has a Markdown file, so MkDocs need not work out a link to each.
    config.load_dict(read_settings(folders, compendium) | unused | {"edit_uri": ""})
    errors, _ = config.validate()
    if errors:
        key, error = errors[0]
        raise InputError(f"The setting {key} in {FILE} cannot be used.\n{error}")
    config.theme.dirs[:0] = [str(folder / "theme") for folder in folders.templates]
    return config


class Theme:
    """A page's body is HTML already, so MkDocs's pass through Markdown is left out."""

    def __init__(self, folders: Folders, compendium: Compendium) -> None:
        self._config = _config(folders, compendium)
        self._templates = self._config.theme.get_env()
        # The path under which the site is served, such as `/` or `/zelda/`.
        self.root = urlsplit(self._config.site_url or "/").path

    def _render(self, template: str, page: pages.Page | None) -> bytes:
        context = get_context(nav.Navigation([], []), [], self._config, page, self.root)
        with explaining_templates():
            return self._templates.get_template(template).render(context).encode()

    def not_found(self) -> bytes:
        return self._render("404.html", None)

    def finish(self, content: Content) -> bytes:
        """A generated file as it is published."""
        content = content() if callable(content) else content
        if not isinstance(content, Page):
            return content.encode() if isinstance(content, str) else content
        page = pages.Page(None, files.File(content.source, None, "", use_directory_urls=True), self._config)
        page.file.page = None  # Or each would keep the other, and the content, until a search for garbage.
        page.meta, page.markdown, page.content = content.meta, "", content.body()
        return self._render("main.html", page)
