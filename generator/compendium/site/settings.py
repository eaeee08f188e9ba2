"""MkDocs's settings for a build that the `compendium` command runs."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import ConfigurationError
from mkdocs.utils.yaml import yaml_load

from compendium.loading.folders import Folders
from compendium.model.problems import InputError

FILE = "mkdocs.yml"
# These serve the `mkdocs` command, which must be told where things are.
_FOR_MKDOCS_ALONE = ("hooks", "watch")


def _read(file: Path) -> dict[str, Any]:
    try:
        with file.open("rb") as stream:
            values = yaml_load(stream)
    except (ConfigurationError, yaml.YAMLError, OSError, AttributeError) as error:
        raise InputError(f"{file} cannot be read.\n{error}") from None
    if not isinstance(values, dict):
        raise InputError(f"{file} holds no settings.\nWrite each on a line of its own, as name: value.")
    return values


def read_settings(folders: Folders) -> dict[str, Any]:
    """The templates' `mkdocs.yml`, under the nearest one that stands beside the rules or the templates."""
    own = [folders.rules.parent, *(folder.parent for folder in folders.templates)]
    settings: dict[str, Any] = {}
    for places in (folders.templates, own):
        file = next((place / FILE for place in places if (place / FILE).is_file()), None)
        settings |= _read(file) if file else {}
    return {key: value for key, value in settings.items() if key not in _FOR_MKDOCS_ALONE}


def mkdocs_config(folders: Folders, empty: Path, out: Path) -> MkDocsConfig:
    """`empty` stands in for the folder of pages, which are handed to MkDocs in memory."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    settings = read_settings(folders)
    theme = {"name": "material"} if isinstance(settings["theme"], str) else settings["theme"]
    theme = {key: value for key, value in theme.items() if key != "custom_dir"}
    config = MkDocsConfig()
    config.load_dict(settings | {"theme": theme, "docs_dir": str(empty), "site_dir": str(out)})
    errors, _ = config.validate()
    if errors:
        key, error = errors[0]
        raise InputError(f"The setting {key} in {FILE} cannot be used.\n{error}")
    config.theme.dirs[:0] = [str(folder / "theme") for folder in folders.templates]
    return config
