"""Four fan-made Zelda tabletop games as checked data, a rules engine and a static site."""

from __future__ import annotations

from os import PathLike
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from compendium.model.rulesets import Compendium


def load(path: str | PathLike[str] | None = None, house: str | PathLike[str] | None = None) -> Compendium:
    """The checked entries of a rules folder; by default, the one that the commands would use.

    `house` names a table's own rules, as `--house` does.
    Raises `compendium.model.problems.ProblemsFound` if any check fails.
    """
    # Imported here so that importing the engine, as the browser does, imports nothing else.
    from pathlib import Path

    from compendium.checks import load_checked
    from compendium.loading.folders import find_folders

    rules, own = (None if each is None else Path(each) for each in (path, house))
    return load_checked(find_folders(rules, house=own))
