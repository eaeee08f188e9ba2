"""The last stage of loading: each example is run, once, and what it was given is put in its clean spelling.

Only its procedure can tell how to read an example's inputs, so the schemas cannot do this.
"""

from __future__ import annotations

from fractions import Fraction
from itertools import repeat
from typing import Any, NamedTuple

from compendium.engine.inputs import EntryInput, Input, Modifier, Several
from compendium.engine.registry import SCENE, Procedure, find_procedure
from compendium.engine.rows import Rows
from compendium.engine.runs import Run, result_to_json
from compendium.model.entries import Entry, FieldPath, Link
from compendium.model.houses import key_of
from compendium.model.names import slug
from compendium.model.numbers import parse_flag, parse_fraction, plain
from compendium.model.pools import Pool
from compendium.model.problems import InputError, Problem
from compendium.model.rulesets import Ruleset


class Worked(NamedTuple):
    """An example that ran. `given` has the example's own entry for an input that stands for it."""

    procedure: Procedure
    given: dict[str, Any]
    run: Run

    def scopes(self) -> list[dict[str, Any]]:
        """Where the placeholders of its title and story look."""
        return [self.run.results, {key: value for key, value in self.run.inputs.items() if value is not None}]


class Attempt(NamedTuple):
    """`is_doubtful` is for one that read a faulty entry, and so has nothing to add to that entry's problem."""

    result: Worked | Problem
    is_doubtful: bool


def _respelled(typed: Any, value: Any, declared: Input, game: Ruleset) -> Any:
    """`typed` as the export gives it, from the `value` that the procedure made of it."""
    if isinstance(declared, Several):
        items = typed if isinstance(typed, list) and len(typed) == len(value) else [typed] * len(value)
        return [_respelled(item, each, declared.item, game) for item, each in zip(items, value, strict=True)]
    if isinstance(declared, Rows) and value:
        return [
            {k: _respelled(each, read[k], declared.columns[k], game) for k, each in row.items() if k in read}
            for row, read in zip(declared.rows(typed, game), value, strict=True)
        ]
    if isinstance(declared, EntryInput) and isinstance(value, Entry):
        if isinstance(typed, dict):
            return {key: each for key, each in value.fields.items() if key != "name" or "name" in typed}
        return game.name_of(value, declared.kinds)
    if isinstance(declared, Modifier) and isinstance(value, Pool):
        return value.signed()
    return typed if value is None else result_to_json(value)


def _agrees(claim: Any, result: Any, game: Ruleset) -> bool:
    if isinstance(result, list | tuple):
        items = claim if isinstance(claim, list) else [claim] if len(result) == 1 else str(claim).split(",")
        items = [] if plain(claim) == "none" else items
        return len(items) == len(result) and all(map(_agrees, items, result, repeat(game)))
    try:
        if isinstance(result, bool):
            return parse_flag(claim) == result
        if isinstance(result, int | Fraction):
            return parse_fraction(claim) == result
    except InputError:
        return False
    is_former_name = any(entry.name == result for entry in game.matches(str(claim)))
    return is_former_name or plain(claim).replace(" ", "") == plain(result).replace(" ", "")


def _respell(entry: Entry, index: int, worked: Worked, game: Ruleset) -> None:
    example, run = entry["examples"][index], worked.run
    example["run"] = worked.procedure.name
    for key, typed in example.get("given", {}).items():
        value = run.inputs[key]
        example["given"][key] = worked.given[key] = _respelled(
            typed, value, worked.procedure.inputs[key], game
        )
        for each in value if isinstance(value, list) else [value]:
            if isinstance(each, Entry) and each.folder in game.kinds and each.id != entry.id:
                entry.links.append(
                    Link(("examples", index, "given", key), "example", game.find(each.name, each.kind))
                )
    for key, claim in example["expect"].items():
        if key in run.results and _agrees(claim, run.results[key], game):
            example["expect"][key] = result_to_json(run.results[key])


def has_own_examples(entry: Entry, game: Ruleset) -> bool:
    """False for the game's examples under a house, whose answers are not the house's claims."""
    return not game.house or "examples" in game.house.entries.get(key_of(entry), {})


def inputs_of(example: dict[str, Any], entry: Entry, procedure: Procedure, game: Ruleset) -> dict[str, Any]:
    """What an example gives, with its own entry for an input that stands for that."""
    own = {
        key: game.name_of(entry, each.kinds)
        for key, each in procedure.inputs.items()
        if isinstance(each, EntryInput) and each.own and entry.kind in each.kinds
    }
    return {**own, **example.get("given", {})}


def _work(entry: Entry, index: int, game: Ruleset, sequel: Procedure | None) -> Worked | Problem:
    """`sequel` takes the place of the procedure of its name, and carries on from an earlier example."""
    example, here = entry["examples"][index], ("examples", index)
    path: FieldPath = (*here, "run")
    try:
        procedure = find_procedure(game.id, example["run"])
        procedure = sequel if sequel and sequel.id == procedure.id else procedure
        path = (*here, "readings")
        played = game.under(example.get("readings", {}))
    except InputError as error:
        return entry.problem(path, error.code if path[-1] == "run" else "example-input", error.message)
    given = inputs_of(example, entry, procedure, game)
    try:
        worked = Worked(procedure, given, procedure.run(played, given))
    except InputError as error:
        return entry.problem((*here, "given", error.key or ""), "example-input", error.message)
    except (ArithmeticError, LookupError, TypeError, ValueError, StopIteration) as error:
        message = (
            f"{procedure.id} cannot work with the entries that it reads ({error!r}).\nUndo their last change."
        )
        return entry.problem((*here, "run"), "example-input", message)
    if played is not game:  # The run keeps this game, which nothing else will ask about.
        played.forget()
    if not entry.is_respelled:
        _respell(entry, index, worked, game)
    return worked


def _faulty(game: Ruleset) -> list[Entry]:
    return [entry for entry in game.entries if not entry.whole]


def _attempts(game: Ruleset, entry: Entry) -> list[Attempt]:
    faulty, attempts = game.once(_faulty), []
    sequel, broken = None, None
    for index, example in enumerate(entry.get("examples", []) if game.whole and entry.whole else ()):
        is_scene = slug(example["run"].rpartition("/")[2]) == SCENE
        reads = sum(other.doubtful_reads for other in faulty)
        # Once a scene fails, nobody knows how the later ones would find things.
        result = broken if is_scene and broken else _work(entry, index, game, sequel)
        is_doubtful = result is broken or reads != sum(other.doubtful_reads for other in faulty)
        attempts.append(Attempt(result, is_doubtful))
        if isinstance(result, Worked):
            sequel = result.run.sequel or sequel
        elif is_scene:
            broken = result
    return attempts


def attempts_of(entry: Entry, game: Ruleset) -> list[Attempt]:
    """What came of each of its examples. Checks and pages share the one run."""
    return game.once(_attempts, entry)
