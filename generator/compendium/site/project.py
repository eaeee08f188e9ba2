"""The generated pages as an ordinary project folder, for a site builder that runs no hooks."""

from __future__ import annotations

import shutil
from pathlib import Path

import yaml

from compendium.checks import load_checked
from compendium.loading.folders import find_folders
from compendium.site.build import site_files
from compendium.site.settings import FILE, read_settings


def write_project(out: Path | str, rules: Path | None = None) -> None:
    """Makes the folder `out`, with `mkdocs.yml`, the pages and assets in `docs/`, and `theme/`."""
    folders, out = find_folders(rules), Path(out)
    generated = dict(site_files(load_checked(folders.rules), folders))
    out.mkdir(parents=True)
    for path, content in generated.items():
        (out / "docs" / path).parent.mkdir(parents=True, exist_ok=True)
        (out / "docs" / path).write_bytes(content)
    for folder in reversed(folders.templates):
        if (folder / "theme").is_dir():
            shutil.copytree(folder / "theme", out / "theme", dirs_exist_ok=True)
    settings = {key: value for key, value in read_settings(folders).items() if value != ""}
    settings["theme"] |= {"custom_dir": "theme"}
    (out / FILE).write_text(yaml.safe_dump(settings), "utf-8")
