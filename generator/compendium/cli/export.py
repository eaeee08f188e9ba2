from argparse import ArgumentParser, Namespace

from compendium.checks import load_checked
from compendium.cli.output import print_json
from compendium.cli.rules import open_folders


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="the output is always JSON")


def run(args: Namespace) -> int:
    print_json(load_checked(open_folders(args)).to_json())
    return 0
