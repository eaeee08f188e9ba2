"""The rules that a command works on."""

from __future__ import annotations

import sys
from argparse import Namespace

from compendium.checks.needs import unmet_needs
from compendium.cli.output import say
from compendium.loading.folders import Folders, find_folders
from compendium.loading.rulesets import load_rules
from compendium.model.problems import ProblemsFound, errors, in_order
from compendium.model.rulesets import Ruleset


def open_folders(args: Namespace) -> Folders:
    folders = find_folders(args.rules)
    if folders.is_packaged:
        say("There is no rules folder here or above, so this uses the packaged rules.", sys.stderr)
    return folders


def open_game(args: Namespace, id: str, folders: Folders | None = None) -> Ruleset:
    """One game, if its files and references are sound. Its examples are not run."""
    compendium, problems = load_rules(folders or open_folders(args), only=id)
    problems += [problem for game in compendium.rulesets.values() for problem in unmet_needs(game)]
    if errors(problems):
        raise ProblemsFound(in_order(problems))
    return compendium.rulesets[id]
