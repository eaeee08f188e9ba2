"""`compendium build`: check the rules, then write the site."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from concurrent.futures import Executor
from pathlib import Path

from compendium.checks import check_rules
from compendium.cli.output import report_problems, say
from compendium.cli.rules import open_folders
from compendium.loading.folders import Folders
from compendium.model.numbers import counted
from compendium.model.problems import errors
from compendium.site.build import build_site, head_start
from compendium.site.output.publishing import beside_sources, is_in_sources, refuse_unfit


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, metavar="DIR", help="where to write (default: site)")


def _default_out(folders: Folders) -> Path:
    """An editor who stands in a folder of the rules gets the site beside them."""
    return beside_sources(folders) if is_in_sources(Path.cwd(), folders) else Path("site")


def _show_progress(text: str) -> None:
    """Each line takes the place of the one before, and only on a terminal."""
    if sys.stderr.isatty():
        print(f"\r{text:40}\r", end="", file=sys.stderr, flush=True)


def run(args: Namespace) -> int:
    folders = open_folders(args)
    out = args.out or _default_out(folders)
    refuse_unfit(out, folders)
    with head_start(folders) as core:
        return _check_and_build(folders, out, core)


def _check_and_build(folders: Folders, out: Path, core: Executor) -> int:
    _show_progress("Checking the rules")
    report = check_rules(folders)
    _show_progress("")
    report_problems(report.problems, sys.stderr)
    if errors(report.problems):
        say(
            f"The rules have {counted(len(errors(report.problems)), 'error')}, so no site was written.",
            sys.stderr,
        )
        return 1
    report.compendium.forget_places()
    try:
        pages = build_site(report.compendium, folders, out, _show_progress, core=core)
    finally:
        _show_progress("")
    say(f"Wrote {counted(pages, 'page')} to {out}.")
    return 0
