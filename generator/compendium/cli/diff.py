import sys
from argparse import ArgumentParser, Namespace

from compendium.changes.base import load_base, unread_games
from compendium.changes.markdown import fenced
from compendium.changes.report import describe_changes
from compendium.checks import check_rules
from compendium.cli.output import say
from compendium.loading.folders import find_folders
from compendium.model.numbers import counted
from compendium.model.problems import errors


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("base", help="a git ref, such as main, or another rules folder")


def run(args: Namespace) -> int:
    folders = find_folders(args.rules, or_packaged=False)
    old = load_base(args.base, folders.rules, lambda line: say(line, sys.stderr))
    new = check_rules(folders)
    unread = old.unread | unread_games(folders.rules, new.compendium)
    lines = describe_changes(old.compendium, new.compendium, unread) or ["No rule has changed.", ""]
    if failed := errors(new.problems):
        # GitHub shows only ten annotations for a step, so the summary gives them all.
        lines += [f"## The new rules fail the check, with {counted(len(failed), 'error')}", ""]
        lines += fenced([repr(problem) for problem in failed])
    say("\n".join(lines).rstrip())
    return 0
