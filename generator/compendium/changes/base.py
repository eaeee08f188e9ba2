"""The rules that a change is measured from: another rules folder, or this one where it branched from a git ref."""

from __future__ import annotations

import io
import json
import subprocess
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from compendium.checks import check_rules
from compendium.loading.folders import Folders
from compendium.loading.houses.places import house_file
from compendium.model.names import quoted
from compendium.model.problems import InputError, ProblemsFound
from compendium.model.rulesets import Compendium
from compendium.upgrading.folders import is_outdated, upgraded, upgraded_copy


class Base(NamedTuple):
    """`schemas` is None if they are not to be compared."""

    compendium: Compendium
    unread: set[str]
    schemas: dict[str, Any] | None = None
    was_upgraded: bool = False


def unread_games(rules: Path, loaded: Compendium) -> set[str]:
    """The games that have entries in this folder, but did not load."""
    return {file.parent.parent.name for file in rules.glob("*/*/*.yaml")} - loaded.rulesets.keys()


def schemas_of(folders: Folders) -> dict[str, Any]:
    """Each schema's JSON, by file. The packaged ones count only where those beside the rules are not a whole set."""
    found: dict[str, Any] = {}
    for folder in folders.schemas:
        for file in folder.glob("*/*.json"):
            try:
                schema = json.loads(file.read_bytes())
            except (ValueError, RecursionError, OSError):  # `check` says what is wrong with it.
                schema = "unreadable"
            found.setdefault(f"schemas/{file.relative_to(folder).as_posix()}", schema)
        if "schemas/common/types.json" in found:
            break
    return found


def _upgraded(folders: Folders, today: Folders, scratch: Path) -> Folders | None:
    """A copy in today's format, so that the change of format is not reported as edits; None if none is needed."""
    try:
        if not is_outdated(folders.rules):
            return None
        copy = upgraded_copy(folders, upgraded(folders.rules), scratch)
    except ProblemsFound:  # It is then read as it stands, and the report says what could not be.
        return None
    copy.schemas = today.schemas
    return copy


def _read(rules: Path, house: Path | None, today: Folders) -> Base:
    folders = Folders(rules, house=house)
    with tempfile.TemporaryDirectory() as scratch:
        copy = _upgraded(folders, today, Path(scratch))
        compendium = check_rules(copy or folders).compendium
    return Base(
        compendium, unread_games(rules, compendium), None if copy else schemas_of(folders), bool(copy)
    )


class _Git:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self._folder = folder
        self._tell = tell

    def run(self, *arguments: str) -> bytes | None:
        """What git prints, or None if it fails. Its warnings and errors are passed on."""
        done = subprocess.run(["git", "-C", str(self._folder), *arguments], capture_output=True, check=False)
        for line in dict.fromkeys(done.stderr.decode(errors="replace").splitlines()):
            self._tell(f"git: {line}")
        return done.stdout if done.returncode == 0 else None

    def line(self, *arguments: str) -> str:
        return (self.run(*arguments) or b"").decode().strip()

    def commit(self, ref: str) -> str:
        """Empty if there is none. Not `--quiet`, which would hide that a name is both a branch and a tag."""
        return self.line("rev-parse", "--revs-only", "--end-of-options", f"{ref}^{{commit}}")


def _branching_point(base: str, git: _Git, tell: Callable[[str], None]) -> str:
    """The last commit of `base` that the checkout has, since those after it are not the checkout's changes."""
    tip = git.commit(base)
    if not tip.isalnum():
        raise InputError(
            f"{quoted(base)} is neither a rules folder nor a git ref of this checkout.\n"
            "Give a branch or a commit, such as main, or the path of another rules folder."
        )
    # Halfway through a merge, the files already hold what is being merged in.
    heads = list(filter(None, map(git.commit, ("HEAD", "MERGE_HEAD"))))
    shared = git.line("merge-base", tip, *heads) if heads else ""
    if not shared and git.line("rev-parse", "--is-shallow-repository") == "true":
        raise InputError(
            f"This checkout has too little history to show where it branched from {quoted(base)}.\n"
            "Run git fetch --unshallow, and try again."
        )
    if shared not in ("", tip):
        tell(
            f"{base} has commits that this branch lacks, so this compares with {shared[:7]}, where they parted."
        )
    return shared or tip


def _as_it_was(folder: Path, base: str, scratch: Path, tell: Callable[[str], None]) -> Path | None:
    """A copy of a folder where its checkout left `base`; None if it was not there then."""
    folder = folder.resolve()
    # A house may be the whole of its repository.
    home, name = (folder, ".") if (folder / ".git").exists() else (folder.parent, folder.name)
    git = _Git(home, tell)
    commit = _branching_point(base, git, tell)
    # The schemas of that day too, so that the old files are read as they were then.
    names = git.line("ls-tree", "-z", "--name-only", commit, name, "schemas").split("\0")[:-1]
    if name not in (".", *names):
        return None
    archive = git.run("archive", "--format=zip", "-0", commit, *names)
    if archive is None:
        raise InputError(f"git cannot read the rules at {quoted(base)}.\nFetch that commit, and try again.")
    zipfile.ZipFile(io.BytesIO(archive)).extractall(scratch)
    return scratch / name


def _repository(folder: Path) -> Path | None:
    return next(
        (each for each in (folder.resolve(), *folder.resolve().parents) if (each / ".git").exists()), None
    )


def load_base(base: str, folders: Folders, tell: Callable[[str], None]) -> Base:
    """`tell` is given each line that the user should know of, such as a warning from git."""
    rules, house, named = folders.rules, folders.house, Path(base)
    # An unset variable must not compare the rules with themselves.
    for folder in (named, named / "rules") if base else ():
        if any(folder.glob("*/ruleset.yaml")):
            return _read(folder, house, folders)
    if base and house and (named.is_file() or house_file(named)):
        return _read(rules, named, folders)
    with tempfile.TemporaryDirectory() as scratch:
        # The ref is one of the rules' checkout, if they have one. It dates whatever that repository holds.
        if house and (folders.is_packaged or _repository(house) == _repository(rules)):
            house = _as_it_was(house, base, Path(scratch, "house"), tell)
            house = house if house and (house.is_file() or house_file(house)) else None
        old = rules if folders.is_packaged else _as_it_was(rules, base, Path(scratch, "game"), tell)
        return _read(old, house, folders) if old else Base(Compendium([]), set())
