"""The `compendium` command. Exit status: 0 fine, 1 problems in the input, 2 wrong usage."""

from __future__ import annotations

import argparse
import atexit
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from compendium.cli.output import print_json, report_problems, say
from compendium.model.problems import InputError, ProblemsFound

COMMANDS = {
    "check": "run every check and every example",
    "build": "check the rules, then write the site",
    "serve": "show the site on this machine, rebuilt on every save",
    "export": "print all entries as JSON",
    "resolve": "run a procedure, step by step",
    "odds": "print the exact chances of a roll",
    "new": "start a new entry, or a house",
    "upgrade": "rewrite rule files of an earlier format",
    "diff": "say what changed, in game terms",
    "sheet": "check a character and print the sheet",
    "plan": "find the cheapest way to learn techniques",
}


def _parse(arguments: list[str]) -> argparse.Namespace:
    listing = "".join(f"\n  {name:9}{summary}" for name, summary in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="compendium",
        description="Four fan-made Zelda tabletop games as checked data.",
        epilog=f"commands:{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help="one of the commands below")
    name = parser.parse_args(arguments[:1]).command
    # Only the chosen command is imported, so that a quick one never waits for MkDocs.
    module = import_module(f"compendium.cli.{name}")
    parser = argparse.ArgumentParser(prog=f"compendium {name}", description=f"{COMMANDS[name].capitalize()}.")
    module.add_arguments(parser)
    parser.add_argument(
        "--rules", type=Path, metavar="DIR", help="the rules folder (default: the nearest rules/)"
    )
    if name != "upgrade":
        parser.add_argument(
            "--house", type=Path, metavar="DIR", help="a table's own rules, laid over their game"
        )
    parser.set_defaults(run=module.run, usage_error=parser.error)
    return parser.parse_intermixed_args(arguments[1:])


def _apologize(kind: type[BaseException], error: BaseException, _: object) -> None:
    cause = f"error: compendium has met a fault of its own ({kind.__name__}: {error})."
    say(f"{cause}\n  Please report it, with what PYTHONDEVMODE=1 shows.", sys.stderr)


def main(arguments: Sequence[str] | None = None) -> int:
    # Nearly all that a command makes lives until it ends, so frequent searches for garbage only cost time.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)  # Nor need Python search it all again on its way out.
    if not sys.flags.dev_mode:
        sys.excepthook = _apologize
    args = _parse(list(sys.argv[1:] if arguments is None else arguments))
    try:
        status: int = args.run(args)
        sys.stdout.flush()
        return status
    except ProblemsFound as found:
        if getattr(args, "json", False):
            print_json({"problems": [problem.to_json() for problem in found.problems]})
        report_problems(found.problems, sys.stderr)
    except InputError as error:
        say("error: " + error.message.replace("\n", "\n  "), sys.stderr)
    except BrokenPipeError:
        # Whoever was reading has stopped, as `head` does. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        say(f"error: {error.filename or 'a file'}: {error.strerror or error}", sys.stderr)
    except UnicodeEncodeError:
        say(
            "error: This machine's locale cannot spell a file's name.\n  Set PYTHONUTF8=1, and try again.",
            sys.stderr,
        )
    except KeyboardInterrupt:
        return 130
    return 1
