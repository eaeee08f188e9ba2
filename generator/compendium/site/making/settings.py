"""The site's settings, from `mkdocs.yml`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import yaml
from mkdocs.exceptions import ConfigurationError
from mkdocs.utils.yaml import yaml_load

from compendium.loading.folders import Folders
from compendium.model.problems import InputError
from compendium.model.rulesets import Compendium

FILE = "mkdocs.yml"
# A checkout's own file is otherwise for the `mkdocs` command, which must be told where things are.
_ADDRESSES = ("repo_url", "site_url")


def _read(file: Path) -> dict[str, Any]:
    try:
        with file.open("rb") as stream:
            values = yaml_load(stream)
    except (ConfigurationError, yaml.YAMLError, OSError, AttributeError) as error:
        raise InputError(f"{file} cannot be read.\n{error}") from None
    if not isinstance(values, dict):
        raise InputError(f"{file} holds no settings.\nWrite each on a line of its own, as name: value.")
    return values


def settings_files(folders: Folders) -> list[Path]:
    """The templates' `mkdocs.yml`, then the nearest one that stands beside the rules or the templates."""
    beside = [folders.rules.resolve().parent, *(folder.parent for folder in folders.templates)]
    found = (
        [place / FILE for place in places if (place / FILE).is_file()]
        for places in (folders.templates, beside)
    )
    return [files[0] for files in found if files]


def read_settings(folders: Folders, compendium: Compendium) -> dict[str, Any]:
    """A house's site takes its title, and has no repository: the game's files are not what it shows."""
    shared, *own = map(_read, settings_files(folders))
    found = shared | {key: settings[key] for settings in own for key in _ADDRESSES if key in settings}
    house = compendium.housed and compendium.housed.house
    return found | {"site_name": house.title, "repo_url": ""} if house else found
