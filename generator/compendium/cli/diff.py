import sys
from argparse import ArgumentParser, Namespace

from compendium.changes.base import Base, load_base, unread_games
from compendium.changes.markdown import fenced
from compendium.changes.report import describe_changes
from compendium.checks import check_rules
from compendium.cli.output import say
from compendium.cli.rules import open_folders
from compendium.model.numbers import counted
from compendium.model.problems import errors
from compendium.model.rulesets import Compendium


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "base",
        nargs="?",
        help="a git ref, such as main, or another rules folder or house; with --house, none means the game itself",
    )


def run(args: Namespace) -> int:
    if args.base is None and not args.house:
        args.usage_error("give a base to compare with, such as main")
    folders = open_folders(args, or_packaged=False)
    old = None if args.base is None else load_base(args.base, folders, lambda line: say(line, sys.stderr))
    new = check_rules(folders)
    old = old or Base(Compendium([game.original for game in new.compendium.rulesets.values()]), set())
    unread = old.unread | unread_games(folders.rules, new.compendium)
    lines = describe_changes(old.compendium, new.compendium, unread) or ["No rule has changed.", ""]
    if failed := errors(new.problems):
        # GitHub shows only ten annotations for a step, so the summary gives them all.
        lines += [f"## The new rules fail the check, with {counted(len(failed), 'error')}", ""]
        lines += fenced([repr(problem) for problem in failed])
    say("\n".join(lines).rstrip())
    return 0
