from argparse import ArgumentParser, Namespace

from compendium.checks import Report, check_rules
from compendium.cli.output import annotate_problems, print_json, report_problems, say
from compendium.cli.rules import open_folders
from compendium.model.numbers import counted
from compendium.model.problems import ProblemsFound, errors
from compendium.model.rulesets import Compendium


def add_arguments(parser: ArgumentParser) -> None:
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print the problems and counts as JSON")
    output.add_argument("--format", choices=["text", "github"], default="text", help="github: as annotations")


def _summary(report: Report) -> str:
    counts, failed = report.counts, len(errors(report.problems))
    found = f"{counted(failed, 'error')}, {counted(len(report.problems) - failed, 'warning')}"
    return (
        f"Checked {counted(counts['entries'], 'entry', 'entries')}, {counted(counts['links'], 'link')} and "
        f"{counted(counts['examples'], 'example')}: {found if report.problems else 'no problems'}."
    )


def run(args: Namespace) -> int:
    try:
        report = check_rules(open_folders(args, or_packaged=False))
    except ProblemsFound as found:
        report = Report(Compendium([]), found.problems)
    if args.json:
        print_json({"problems": [problem.to_json() for problem in report.problems], "counts": report.counts})
    else:
        (annotate_problems if args.format == "github" else report_problems)(report.problems)
        say(_summary(report))
    return 1 if errors(report.problems) else 0
