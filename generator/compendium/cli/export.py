from argparse import ArgumentParser, Namespace

from compendium.checks import load_checked
from compendium.cli.output import print_json
from compendium.cli.rules import open_folders
from compendium.exporting import rendered


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="the output is always JSON")
    parser.add_argument(
        "--rendered", action="store_true", help="give all prose as plain Markdown, and mechanics in words too"
    )


def run(args: Namespace) -> int:
    compendium = load_checked(open_folders(args))
    print_json(rendered(compendium) if args.rendered else compendium.to_json())
    return 0
