"""`compendium upgrade`"""

from __future__ import annotations

import shutil
from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from compendium.cli.output import say
from compendium.loading.folders import Folders, find_folders, shown
from compendium.loading.rulesets import load_rules
from compendium.model.numbers import counted
from compendium.model.problems import ProblemsFound, errors, in_order
from compendium.upgrading.folders import upgraded, upgraded_copy


def add_arguments(parser: ArgumentParser) -> None:
    """It needs nothing but the rules folder."""


def _try_out(folders: Folders, changed: dict[Path, bytes], scratch: Path) -> None:
    """Reads a converted copy, so that no file is touched unless all of them load."""
    copy = upgraded_copy(folders, changed, scratch)
    if problems := errors(load_rules(copy)[1]):
        for problem in problems:
            problem.file = problem.file.replace(shown(copy.rules), shown(folders.rules))
        say(
            "Nothing was changed, because these would not load once converted. Their line numbers may be a little off."
        )
        raise ProblemsFound(in_order(problems))


def _write_all(changed: dict[Path, bytes]) -> None:
    """Every file is written beside its place first, so that a full disk stops it before any is replaced."""
    drafts = {path: path.with_name(f".{path.name}.tmp") for path in changed}
    try:
        for path, draft in drafts.items():
            draft.write_bytes(changed[path])
            shutil.copymode(path, draft)
        # A game's ruleset.yaml says which format it is in, so it goes last.
        for path in sorted(drafts, key=lambda path: path.name == "ruleset.yaml"):
            drafts[path].replace(path)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def run(args: Namespace) -> int:
    folders = find_folders(args.rules, or_packaged=False)
    changed = upgraded(folders.rules)
    if not changed:
        say("These rules are up to date. Nothing was changed.")
        return 0
    with TemporaryDirectory() as scratch:
        _try_out(folders, changed, Path(scratch))
    _write_all(changed)
    say(f"Upgraded {counted(len(changed), 'file')}. Now run: compendium check")
    return 0
