"""The rules that a command works on."""

from __future__ import annotations

import sys
from argparse import Namespace

from compendium.checks import check_rules
from compendium.checks.needs import unmet_needs
from compendium.cli.output import say
from compendium.loading.folders import Folders, find_folders
from compendium.model.problems import ProblemsFound, errors
from compendium.model.rulesets import Ruleset


def open_folders(args: Namespace, or_packaged: bool = True) -> Folders:
    folders = find_folders(args.rules, or_packaged, args.house)
    if folders.is_packaged and not args.house:
        say("There is no rules folder here or above, so this uses the packaged rules.", sys.stderr)
    return folders


def open_game(folders: Folders, id: str) -> Ruleset:
    """One game, if its files and references are sound. Its examples are not run."""
    compendium, problems = check_rules(folders, only=id, checks=[unmet_needs])
    if errors(problems):
        raise ProblemsFound(problems)
    if folders.house and not compendium.housed:
        say(f"This house is for another game, so it changes nothing in {id}.", sys.stderr)
    return compendium.rulesets[id]
