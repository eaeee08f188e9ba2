"""`compendium serve`: the site on this machine, rebuilt on every save."""

from __future__ import annotations

import signal
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from compendium.checks import check_rules
from compendium.cli.output import report_problems, say
from compendium.cli.rules import open_folders
from compendium.model.numbers import counted
from compendium.model.problems import InputError, ProblemsFound, errors
from compendium.site.serving import Preview, serve


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=8000, help="the port on localhost (default: 8000; 0 takes a free one)"
    )


def _tell(text: str) -> None:
    say(text)
    sys.stdout.flush()


def _update(preview: Preview) -> int:
    report = check_rules(preview.folders)
    if errors(report.problems):
        raise ProblemsFound(report.problems)
    report_problems(report.problems, sys.stderr)
    return preview.update(report.compendium)


def _after_save(preview: Preview) -> None:
    try:
        _tell(f"Rewrote {counted(_update(preview), 'file')}.")
        return
    except ProblemsFound as found:
        report_problems(found.problems, sys.stderr)
    except (InputError, OSError) as error:
        say(f"error: {error}".replace("\n", "\n  "), sys.stderr)
    _tell("The site stays as it was until that is mended.")


def run(args: Namespace) -> int:
    if not 0 <= args.port <= 65535:
        args.usage_error("--port takes a number from 0 to 65535")
    # So that the preview's folder is removed however the server is stopped.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with TemporaryDirectory(prefix="compendium-") as out, suppress(KeyboardInterrupt):
        preview = Preview(open_folders(args), Path(out))
        _tell("Checking the rules and building the site.")
        _update(preview)
        serve(
            preview,
            args.port,
            lambda: _after_save(preview),
            lambda url: _tell(f"Serving on {url} (Ctrl+C stops it)."),
        )
    return 0
