"""Where the rules, schemas and templates are."""

from __future__ import annotations

import os
from pathlib import Path

from compendium.model.problems import Position, Problem, ProblemsFound

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries its own copy; an editable install uses the checkout around it.
PACKAGED = _PACKAGE / "packaged" if (_PACKAGE / "packaged").is_dir() else _PACKAGE.parent.parent


class Folders:
    """`schemas` and `templates` list the folders to look in; those beside the rules come first."""

    def __init__(self, rules: Path, is_packaged: bool = False) -> None:
        self.rules = rules
        self.is_packaged = is_packaged
        self.schemas = self._beside("schemas")
        self.templates = self._beside("site_templates")

    def _beside(self, name: str) -> list[Path]:
        candidates = dict.fromkeys([self.rules.resolve().parent / name, PACKAGED / name])
        return [folder for folder in candidates if folder.is_dir()]


def shown(path: Path) -> str:
    """A path as a problem gives it: from the current folder, where it lies inside that."""
    relative = Path(os.path.abspath(path))  # noqa: PTH100 - resolve() would follow symbolic links
    return (relative.relative_to(Path.cwd()) if relative.is_relative_to(Path.cwd()) else path).as_posix()


def _rules_nearby(folder: Path) -> Path | None:
    """The rules folder that was meant, if this is one game in it, or the checkout around it."""
    if any(folder.glob("*/ruleset.yaml")):
        return None
    if (folder / "ruleset.yaml").is_file():
        return folder.resolve().parent
    return folder / "rules" if any(folder.glob("rules/*/ruleset.yaml")) else None


def find_folders(rules: Path | None = None, or_packaged: bool = True) -> Folders:
    """The given rules folder, or the `rules/` of this folder or the nearest one above, or the packaged one."""
    if rules is not None:
        if not rules.is_dir():
            message = (
                "There is no such folder, so there are no rules to read.\nGive the path of a rules folder."
            )
        elif meant := _rules_nearby(rules):
            message = (
                f"This is not a rules folder, which holds a folder for each game.\nUse --rules {shown(meant)}"
            )
        else:
            return Folders(rules)
        raise ProblemsFound([Problem(Position(shown(rules)), "no-rules", message)])
    for folder in (Path.cwd(), *Path.cwd().parents):
        if (folder / "rules").is_dir() and folder.parent.name != "rules":  # A game has a rules folder too.
            return Folders(folder / "rules")
    if or_packaged:
        return Folders(PACKAGED / "rules", is_packaged=True)
    message = "There is no rules folder here or above.\nGo to a checkout, or name the folder with --rules."
    raise ProblemsFound([Problem(Position("rules"), "no-rules", message)])
