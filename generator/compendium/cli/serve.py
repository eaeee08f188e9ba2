"""`compendium serve`: the site on this machine, kept up with every save."""

from __future__ import annotations

import gc
import signal
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path
from threading import Thread, Timer

from compendium.cli.output import report_problems, say
from compendium.cli.rules import open_folders
from compendium.model.numbers import counted
from compendium.model.problems import ProblemsFound
from compendium.site.live.preview import Preview
from compendium.site.live.serving import Server
from compendium.site.live.watching import Watcher
from compendium.site.making.settings import settings_files


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=8000, help="the port on localhost (default: 8000; 0 takes a free one)"
    )


def _tell(text: str) -> None:
    say(text)
    sys.stdout.flush()


def _report(error: Exception) -> None:
    if isinstance(error, ProblemsFound):
        report_problems(error.problems, sys.stderr)
    else:
        say(f"error: {error}".replace("\n", "\n  "), sys.stderr)


def _after_save(server: Server, changed: set[Path]) -> None:
    try:
        report_problems(server.update(changed), sys.stderr)
        _tell(f"Updated the site: {counted(len(changed), 'file')} changed.")
    except Exception as error:  # Whatever this save broke, the next one may mend.
        _report(error)
        _tell("The site stays as it was until that is mended.")
    # The site that was replaced refers to itself. It is cleared away once the open pages have reloaded.
    Timer(0.5, gc.collect).start()


def run(args: Namespace) -> int:
    if not 0 <= args.port <= 65535:
        args.usage_error("--port takes a number from 0 to 65535")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    folders = open_folders(args)
    with suppress(KeyboardInterrupt), Server(Preview(folders), args.port, _report) as server:
        watcher = Watcher([*folders.sources(), *settings_files(folders)])
        _tell("Checking the rules.")
        report_problems(server.update(()), sys.stderr)
        Thread(target=server.serve_forever, daemon=True).start()
        _tell(f"Serving on {server.url} (Ctrl+C stops it).")
        while True:
            _after_save(server, watcher.wait())
    return 0
