import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from compendium.changes.base import Base, load_base, schemas_of, unread_games
from compendium.changes.comparing import compare
from compendium.changes.findings import finding
from compendium.changes.markdown import as_markdown, fenced
from compendium.changes.schemas import schema_changes
from compendium.checks import check_rules
from compendium.cli.characters import read_file
from compendium.cli.output import say
from compendium.cli.rules import open_folders
from compendium.engine.tg.character.reading import HERO
from compendium.loading.folders import Folders
from compendium.model.numbers import counted
from compendium.model.problems import Problem, errors
from compendium.model.rulesets import Compendium, Ruleset

_UNREAD = "This game cannot be read at all, before or after this change, so none of it is compared"
_UPGRADED = "The base is in an earlier format, so it was upgraded first. Its schemas are not compared."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "base",
        nargs="?",
        help="a git ref, such as main, or another rules folder or house; with --house, none means the game itself",
    )
    parser.add_argument(
        "--characters",
        nargs="+",
        action="extend",
        default=[],
        type=Path,
        metavar="FILE",
        help="also say what happens to these characters",
    )
    parser.add_argument("--all", action="store_true", help="leave out no line for the sake of shortness")


def _character(path: Path, folders: Folders) -> dict[str, Any]:
    record = read_file(path, folders)
    return {**record.get(HERO, record.fields), "name": record.name or path.stem}


def _without_entries(game: Ruleset) -> Ruleset:
    """The other side of a game that is added or removed."""
    empty = Ruleset(game.id, {})
    empty.schema, empty.kinds = game.schema, game.kinds
    return empty


def _games(old: Compendium, new: Compendium, unread: set[str], args: Namespace) -> Iterator[str]:
    for id in sorted(unread):
        yield from as_markdown(id, [finding("unreadable", _UNREAD)])
    for id, game in (new.rulesets | old.rulesets | new.rulesets).items():
        before, after = (side.rulesets.get(id) or _without_entries(game) for side in (old, new))
        if id not in unread:
            yield from as_markdown(game.name, compare(before, after, None, args.characters), args.all)


def _briefly(problem: Problem) -> str:
    """The steps of a failed example are left to `check`."""
    return repr(problem).partition("\n")[0] if problem.code == "example-failed" else repr(problem)


def run(args: Namespace) -> int:
    if args.base is None and not args.house:
        args.usage_error("give a base to compare with, such as main")
    folders = open_folders(args, or_packaged=False)
    args.characters = [_character(path, folders) for path in args.characters]
    old = None if args.base is None else load_base(args.base, folders, lambda line: say(line, sys.stderr))
    new = check_rules(folders)
    old = old or Base(Compendium([game.original for game in new.compendium.rulesets.values()]), set())
    unread = old.unread | unread_games(folders.rules, new.compendium)
    lines = list(_games(old.compendium, new.compendium, unread, args)) or ["No rule has changed.", ""]
    if old.schemas is not None:
        lines += as_markdown("", list(schema_changes(old.schemas, schemas_of(folders))))
    lines += [_UPGRADED, ""] * old.was_upgraded
    if failed := errors(new.problems):
        # GitHub shows only ten annotations for a step, so the summary gives them all.
        lines += [f"## The new rules fail the check, with {counted(len(failed), 'error')}", ""]
        lines += fenced(list(map(_briefly, failed)))
    say("\n".join(lines).rstrip())
    return 0
