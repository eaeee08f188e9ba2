"""The rules that a change is measured from: another rules folder, or this one where it branched from a git ref."""

from __future__ import annotations

import io
import subprocess
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from compendium.checks import check_rules
from compendium.loading.folders import Folders
from compendium.model.names import quoted
from compendium.model.problems import InputError
from compendium.model.rulesets import Compendium


class Base(NamedTuple):
    compendium: Compendium
    unread: set[str]


def unread_games(rules: Path, loaded: Compendium) -> set[str]:
    """The games that have entries in this folder, but did not load."""
    return {file.parent.parent.name for file in rules.glob("*/*/*.yaml")} - loaded.rulesets.keys()


def _read(rules: Path) -> Base:
    compendium = check_rules(Folders(rules)).compendium
    return Base(compendium, unread_games(rules, compendium))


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


def load_base(base: str, rules: Path, tell: Callable[[str], None]) -> Base:
    """`tell` is given each line that the user should know of, such as a warning from git."""
    if base and Path(base).is_dir():  # An unset variable must not compare the rules with themselves.
        for folder in (Path(base), Path(base) / "rules"):
            if any(folder.glob("*/ruleset.yaml")):
                return _read(folder)
    rules = rules.resolve()
    git = _Git(rules.parent, tell)
    commit = _branching_point(base, git, tell)
    # The schemas of that day too, so that the old files are read as they were then.
    names = git.line("ls-tree", "-z", "--name-only", commit, rules.name, "schemas").split("\0")[:-1]
    if rules.name not in names:
        return Base(Compendium([]), set())
    archive = git.run("archive", "--format=zip", "-0", commit, *names)
    if archive is None:
        raise InputError(f"git cannot read the rules at {quoted(base)}.\nFetch that commit, and try again.")
    with tempfile.TemporaryDirectory() as scratch:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(scratch)
        return _read(Path(scratch) / rules.name)
