"""Where the rules, schemas and templates are."""

from __future__ import annotations

import os
import shlex
from importlib.resources import files
from pathlib import Path

from compendium.model.entries import Source
from compendium.model.houses import HOUSE_FILE
from compendium.model.problems import Position, Problem, ProblemsFound

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries its own copy; an editable install uses the checkout around it.
PACKAGED = _PACKAGE / "packaged" if (_PACKAGE / "packaged").is_dir() else _PACKAGE.parent.parent


class Folders:
    """`schemas` and `templates` list the folders to look in; those beside the rules come first."""

    def __init__(self, rules: Path, is_packaged: bool = False, house: Path | None = None) -> None:
        self.rules = rules
        self.house = house
        self.is_packaged = is_packaged
        self.schemas = self._beside("schemas")
        self.templates = self._beside("site_templates")
        # Where rules are loaded again and again, a dict here spares reading the files that have not changed.
        self.sound_files: dict[tuple[str, str], tuple[bytes, bytes, Source]] | None = None

    def sources(self) -> list[Path]:
        """All that a build reads as rules, schemas or templates."""
        house = [self.house] if self.house else []
        # A `house.yaml` that is named alone still brings the folders of entries beside it.
        if self.house and self.house.name == HOUSE_FILE:
            kinds = {path.stem for folder in self.schemas for path in folder.glob("*/*.json")}
            house += [self.house.with_name(kind) for kind in sorted(kinds)]
        return [self.rules, *self.schemas, *self.templates, *house]

    def games(self) -> list[str]:
        return sorted(path.parent.name for path in self.rules.glob("*/ruleset.y*"))

    def _beside(self, name: str) -> list[Path]:
        candidates = dict.fromkeys([self.rules.resolve().parent / name, PACKAGED / name])
        return [folder for folder in candidates if folder.is_dir()]


def icon_file(name: str) -> Path:
    """One of the Material Design Icons, which come with Material for MkDocs."""
    return Path(f"{files('material')}/templates/.icons/material/{name}.svg")


def shown(path: Path) -> str:
    """A path as a problem gives it: from the current folder, where it lies inside that."""
    relative = Path(os.path.abspath(path))  # noqa: PTH100 - resolve() would follow symbolic links
    return (relative.relative_to(Path.cwd()) if relative.is_relative_to(Path.cwd()) else path).as_posix()


def to_type(path: Path) -> str:
    """A path as it goes in a command."""
    return shlex.quote(shown(path))


def _rules_nearby(folder: Path) -> Path | None:
    """The rules folder that was meant, if this is one game in it, or the checkout around it."""
    if any(folder.glob("*/ruleset.yaml")):
        return None
    if (folder / "ruleset.yaml").is_file():
        return folder.resolve().parent
    return folder / "rules" if any(folder.glob("rules/*/ruleset.yaml")) else None


def _has_rules(folder: Path) -> bool:
    """A game and a house may each have a rules folder too, of entries."""
    if (folder / HOUSE_FILE).is_file():
        return any(folder.glob("rules/*/ruleset.yaml"))
    return (folder / "rules").is_dir() and folder.parent.name != "rules"


def find_folders(rules: Path | None = None, or_packaged: bool = True, house: Path | None = None) -> Folders:
    """The given rules folder, or the `rules/` of this folder or the nearest one above, or the packaged one.

    A house can always stand on the packaged rules, since it never writes to them.
    """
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
            return Folders(rules, house=house)
        raise ProblemsFound([Problem(Position(shown(rules)), "no-rules", message)])
    for folder in (Path.cwd(), *Path.cwd().parents):
        if _has_rules(folder):
            return Folders(folder / "rules", house=house)
    if or_packaged or house:
        return Folders(PACKAGED / "rules", is_packaged=True, house=house)
    mend = (
        "Go to a checkout, or name the folder with --rules. For house rules, name their folder with --house."
    )
    message = f"There is no rules folder here or above.\n{mend}"
    raise ProblemsFound([Problem(Position("rules"), "no-rules", message)])
