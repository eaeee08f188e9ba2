"""The rules that a change is measured from: another rules folder, or this one at a git ref."""

from __future__ import annotations

import io
import subprocess
import tempfile
import zipfile
from pathlib import Path

from compendium.checks import check_rules
from compendium.loading.folders import Folders
from compendium.model.names import quoted
from compendium.model.problems import InputError
from compendium.model.rulesets import Compendium


def _git(folder: Path, *arguments: str) -> bytes | None:
    done = subprocess.run(["git", "-C", str(folder), *arguments], capture_output=True, check=False)
    return done.stdout if done.returncode == 0 else None


def load_base(base: str, rules: Path) -> Compendium:
    if base and Path(base).is_dir():  # An unset variable must not compare the rules with themselves.
        for folder in (Path(base), Path(base) / "rules"):
            if any(folder.glob("*/ruleset.yaml")):
                return check_rules(Folders(folder)).compendium
    rules = rules.resolve()
    found = _git(rules.parent, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{base}^{{commit}}")
    if found is None:
        raise InputError(
            f"{quoted(base)} is neither a rules folder nor a git ref of this checkout.\n"
            "Give a branch or a commit, such as main, or the path of another rules folder."
        )
    commit = found.decode().strip()
    # The schemas of that day too, so that the old files are read as they were then.
    present = (
        _git(rules.parent, "ls-tree", "-z", "--name-only", commit, rules.name, "schemas") or b""
    ).decode()
    names = present.split("\0")[:-1]
    if rules.name not in names:
        return Compendium([])
    archive = _git(rules.parent, "archive", "--format=zip", "-0", commit, *names)
    if archive is None:
        raise InputError(f"git cannot read the rules at {quoted(base)}.\nFetch that commit, and try again.")
    with tempfile.TemporaryDirectory() as scratch:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(scratch)
        return check_rules(Folders(Path(scratch) / rules.name)).compendium
