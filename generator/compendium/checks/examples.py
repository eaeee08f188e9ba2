"""Examples: the engine runs each one, and must get what it expects.

`expect` is the author's claim. When the two disagree, find out which is wrong before changing either.

Passes:

    examples:
      - title: A heavy block
        run: check
        given: {pool: 3k2, dice: [6, 4, 1], difficulty: 2(4)}
        expect: {passed: yes}

Fails:

    examples:
      - title: A heavy block
        run: check
        given: {pool: 3k2, dice: [6, 3, 1], difficulty: 2(4)}
        expect: {passed: yes}
"""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice, repeat
from typing import Any, NamedTuple

from compendium.checks.given import respelled, type_inline_entries
from compendium.checks.placeholders import unknown_placeholders
from compendium.engine.inputs import EntryInput
from compendium.engine.registry import Procedure, find_procedure
from compendium.engine.runs import Run, result_to_json
from compendium.model.entries import Entry, Link
from compendium.model.names import did_you_mean, quoted, slug
from compendium.model.numbers import parse_flag, parse_fraction, plain
from compendium.model.problems import MOST_PROBLEMS, InputError, Problem, ProblemsFound
from compendium.model.prose import fill, show_value
from compendium.model.rulesets import Ruleset


class WorkedExample(NamedTuple):
    """An example after its run. `title` and `story` have their placeholders filled, and still their links."""

    title: str
    story: str
    illustration: bool
    procedure: Procedure
    given: dict[str, Any]
    run: Run


def _complete(example: dict[str, Any], procedure: Procedure, entry: Entry, game: Ruleset) -> dict[str, Any]:
    """The given inputs, with the example's own entry for an input that stands for it."""
    own = {
        key: game.name_of(entry, each.kinds)
        for key, each in procedure.inputs.items()
        if isinstance(each, EntryInput) and each.own and entry.kind in each.kinds
    }
    return own | dict(example.get("given", {}))


def _scopes(run: Run) -> list[dict[str, Any]]:
    return [run.results, {key: value for key, value in run.inputs.items() if value is not None}]


def worked_examples(entry: Entry, game: Ruleset) -> Iterator[WorkedExample]:
    """The examples of an entry that has passed `check`."""
    for example in entry.get("examples", []):
        procedure = find_procedure(game.id, example["run"])
        given = _complete(example, procedure, entry, game)
        run = procedure.run(game, given)
        title, story = (fill(example.get(key, ""), _scopes(run), entry, game) for key in ("title", "story"))
        yield WorkedExample(title, story, example.get("illustration", False), procedure, given, run)


def _agrees(claim: Any, result: Any, game: Ruleset) -> bool:
    if isinstance(result, list | tuple):
        items = claim if isinstance(claim, list) else str(claim).split(",")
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


def _run(entry: Entry, index: int, game: Ruleset) -> tuple[Procedure, Run]:
    example, here = entry["examples"][index], ("examples", index)
    try:
        procedure = find_procedure(game.id, example["run"])
    except InputError as error:
        raise ProblemsFound([entry.problem((*here, "run"), error.code, error.message)]) from None
    example["run"] = procedure.name
    type_inline_entries(entry, index, procedure, game)
    try:
        return procedure, procedure.run(game, _complete(example, procedure, entry, game))
    except InputError as error:
        path, message = (*here, "given", error.key or ""), error.message
    except (ArithmeticError, LookupError, TypeError, ValueError, StopIteration) as error:
        path = (*here, "run", "")
        message = (
            f"{procedure.id} cannot work with the entries that it reads ({error!r}).\nUndo their last change."
        )
    raise ProblemsFound([entry.problem(path, "example-input", message)])


def _claims(entry: Entry, index: int, procedure: Procedure, run: Run, game: Ruleset) -> Iterator[Problem]:
    expect = entry["examples"][index]["expect"]
    for key, claim in expect.items():
        path = ("examples", index, "expect", key)
        if key not in run.results:
            message = (
                f"{procedure.id} gives no result called {quoted(key)} here.\n{did_you_mean(key, run.results)}"
            )
            yield Problem(entry.source.at_key(path), "unknown-result", message)
        elif _agrees(claim, run.results[key], game):
            expect[key] = result_to_json(run.results[key])
        else:
            working = "".join(f"\n  {step['text']}" for step in run.steps)
            yield entry.problem(
                path,
                "example-failed",
                f"This example of {entry.name} expects {key} to be {show_value(claim)}, but the rules give "
                f"{show_value(run.results[key])}.\nFind out which is wrong, a rule or the example. The steps:{working}",
            )


def _problems(entry: Entry, index: int, game: Ruleset) -> Iterator[Problem]:
    example, here = entry["examples"][index], ("examples", index)
    try:
        procedure, run = _run(entry, index, game)
    except ProblemsFound as found:
        yield from found.problems
        return
    yield from _claims(entry, index, procedure, run, game)
    for key in ("title", "story"):
        if key in example:
            yield from unknown_placeholders(entry, (*here, key), _scopes(run), game)
    for name in run.missing_rulings:
        cause = f"A step of this example rests on the ruling {quoted(name)}, which is not in this game."
        mend = f"Bring back rulings/{slug(name)}.yaml, or list that name under the ruling's former_names."
        yield entry.problem((*here, "run"), "unknown-ruling", f"{cause}\n{mend}")
    for key, typed in example.get("given", {}).items():
        value = run.inputs[key]
        example["given"][key] = respelled(typed, value, procedure.inputs[key], game)
        for each in value if isinstance(value, list) else [value]:
            if isinstance(each, Entry) and each.folder in game.kinds and each is not entry:
                entry.links.append(Link((*here, "given", key), "example", each))


def _own_problems(entry: Entry, game: Ruleset, faulty: list[Entry]) -> Iterator[Problem]:
    for index in range(len(entry.get("examples", []))):
        reads = sum(other.doubtful_reads for other in faulty)
        problems = list(islice(_problems(entry, index, game), MOST_PROBLEMS))
        # An example that read a faulty entry has nothing to add to that entry's own problem.
        if reads == sum(other.doubtful_reads for other in faulty):
            yield from problems


def check(game: Ruleset) -> Iterator[Problem]:
    faulty = [entry for entry in game.entries if not entry.whole]
    lost_rulings = set()
    for entry in (entry for entry in game.entries if game.whole and entry.whole):
        for problem in islice(_own_problems(entry, game, faulty), MOST_PROBLEMS):
            if problem.message not in lost_rulings:
                yield problem
            if problem.code == "unknown-ruling":  # One mend serves every example that rests on it.
                lost_rulings.add(problem.message)
