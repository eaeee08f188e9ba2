"""The generated pages as an ordinary project folder of Markdown, for another site builder."""

from __future__ import annotations

import json
import shutil
from pathlib import Path

import yaml

from compendium.checks import load_checked
from compendium.loading.folders import find_folders
from compendium.site.generate import generate
from compendium.site.making.pages import Page
from compendium.site.making.settings import FILE, read_settings


def as_markdown(page: Page) -> str:
    front_matter = "".join(f"{key}: {json.dumps(value)}\n" for key, value in page.meta.items())
    return f"---\n{front_matter}---\n{page.body()}\n"


def write_project(out: Path | str, rules: Path | None = None) -> None:
    """Makes the folder `out`, with `mkdocs.yml`, the pages and assets in `docs/`, and `theme/`."""
    folders, out = find_folders(rules), Path(out)
    compendium = load_checked(folders)
    generated = generate(compendium, folders)
    out.mkdir(parents=True)
    for path, content in generated:
        if isinstance(content, Page):
            path, content = content.source, as_markdown(content)
        content = content() if callable(content) else content
        (out / "docs" / path).parent.mkdir(parents=True, exist_ok=True)
        (out / "docs" / path).write_bytes(content.encode() if isinstance(content, str) else content)
    for folder in reversed(folders.templates):
        if (folder / "theme").is_dir():
            shutil.copytree(folder / "theme", out / "theme", dirs_exist_ok=True)
    settings = {key: value for key, value in read_settings(folders, compendium).items() if value != ""}
    settings["theme"] |= {"custom_dir": "theme"}
    (out / FILE).write_text(yaml.safe_dump(settings), "utf-8")
