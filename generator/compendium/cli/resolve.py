import random
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from compendium.cli.output import print_json, say
from compendium.cli.rules import open_folders, open_game
from compendium.engine.inputs import EntryInput
from compendium.engine.registry import Procedure, find_procedure, procedures_of
from compendium.engine.runs import DROPPED, Run
from compendium.model.names import field_key, quoted, slug
from compendium.model.problems import InputError
from compendium.model.prose import show_value
from compendium.model.rulesets import Ruleset


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("procedure", nargs="?", help="such as tg/opposed; leave it out to list them all")
    parser.add_argument(
        "inputs", nargs="*", metavar="key=value", help="such as attack=6,5,3; dice left out are rolled"
    )
    parser.add_argument("--json", action="store_true", help="print the results and steps as JSON")


def _usage(procedure: Procedure) -> str:
    inputs = (f"{key}=" if each.required else f"[{key}=]" for key, each in procedure.inputs.items())
    return f"{procedure.id} {' '.join(inputs)}"


def _typed(key: str, value: str, declared: object, game: Ruleset) -> Any:
    """An entry may also be given by its fields in { }, or by the path of a file that holds them."""
    if not isinstance(declared, EntryInput):
        return value
    if value.lower().endswith((".yaml", ".yml")):
        return Path(value)
    try:
        return game.clean(value, declared.inline_kinds) if value.lstrip().startswith("{") else value
    except InputError as error:
        raise InputError(f"{key}: {error.message}") from None


def read_given(args: Namespace, procedure: Procedure, game: Ruleset) -> dict[str, Any]:
    given: dict[str, Any] = {}
    for pair in args.inputs:
        name, equals, value = pair.partition("=")
        key = field_key(name)
        if not equals or key in given:
            fault = "is given twice" if equals else "is not key=value (put quotes around a value with spaces)"
            args.usage_error(f"{ascii(quoted(pair))[1:-1]} {fault}\n{_usage(procedure)}")
        given[key] = _typed(key, value, procedure.inputs.get(key), game)
    return given


def _print(procedure: Procedure, run: Run) -> None:
    for number, step in enumerate(run.steps, 1):
        say(f"{number}. {step['text']}")
        for row in step.get("dice", []):
            faces = (
                f"({f})" if mark == DROPPED else str(f)
                for f, mark in zip(row["faces"], row["marks"], strict=True)
            )
            say(f"     {row['label']}: {' '.join(faces)}")
        if "ruling" in step:
            ruling = step["ruling"]
            read = f", read as {quoted(ruling['reading'])}" if "is_chosen" in ruling else ""
            say(f"     Ruling: {ruling['name']}{read}")
    say()
    for key, value in run.results.items():
        say(f"{procedure.results[key]}: {show_value(value) or 'none'}")


def run(args: Namespace) -> int:
    folders = open_folders(args)
    if args.procedure is None:
        for folder in sorted(folders.rules.iterdir()):
            for procedure in procedures_of(folder.name).values():
                say(f"{_usage(procedure)}\n    {procedure.summary}")
        return 0
    ruleset, slash, name = args.procedure.partition("/")
    if not slash:
        args.usage_error("name the game too, as in tg/opposed; `compendium resolve` lists them all")
    game = open_game(folders, slug(ruleset))
    procedure = find_procedure(game.id, name)
    result = procedure.run(game, read_given(args, procedure, game), lambda sides: random.randint(1, sides))
    if args.json:
        print_json(result.to_json())
    else:
        _print(procedure, result)
    return 0
