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
from itertools import islice
from typing import Any, NamedTuple

from compendium.checks.needs import unmet_needs
from compendium.checks.placeholders import unknown_placeholders
from compendium.engine.registry import Procedure
from compendium.engine.runs import Run, result_to_json
from compendium.loading.examples import Worked, attempts_of, has_own_examples
from compendium.model.entries import Entry
from compendium.model.names import did_you_mean, quoted
from compendium.model.problems import MOST_PROBLEMS, Problem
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
    claimed: list[str]
    readings: dict[str, str]
    original: dict[str, Any] | None  # If a house changes it, the game's own answers where they differ.


def worked_examples(entry: Entry, game: Ruleset) -> list[WorkedExample]:
    """The examples of an entry that has passed `check`."""
    return game.once(_listed, entry) if "examples" in entry else []


def _listed(game: Ruleset, entry: Entry) -> list[WorkedExample]:
    return list(_worked(entry, game))


def _worked(entry: Entry, game: Ruleset) -> Iterator[WorkedExample]:
    for example, (worked, _) in zip(entry.get("examples", []), attempts_of(entry, game), strict=True):
        assert isinstance(worked, Worked)
        title, story = (
            fill(example.get(key, ""), worked.scopes(), entry, game) for key in ("title", "story")
        )
        yield WorkedExample(
            title,
            story,
            example.get("illustration", False),
            *worked,
            list(example["expect"]),
            example.get("readings", {}),
            example.get("original"),
        )


def _claims(entry: Entry, index: int, worked: Worked) -> Iterator[Problem]:
    results = worked.run.results
    for key, claim in entry["examples"][index]["expect"].items():
        path = ("examples", index, "expect", key)
        if key not in results:
            message = f"{worked.procedure.id} gives no result called {quoted(key)} here.\n{did_you_mean(key, results)}"
            yield Problem(entry.source.at_key(path), "unknown-result", message)
        elif claim != result_to_json(results[key]):  # Loading has respelled every claim that agrees.
            working = "".join(f"\n  {step['text']}" for step in worked.run.steps)
            yield entry.problem(
                path,
                "example-failed",
                f"This example of {entry.name} expects {key} to be {show_value(claim) or 'none'}, but the rules give "
                f"{show_value(results[key]) or 'none'}.\nFind out which is wrong, a rule or the example. "
                f"The steps:{working}",
            )


def _problems(entry: Entry, game: Ruleset) -> Iterator[Problem]:
    for index, (worked, is_doubtful) in enumerate(attempts_of(entry, game)):
        if isinstance(worked, Problem):
            yield from [worked] * (not is_doubtful)
        elif not is_doubtful:
            yield from _claims(entry, index, worked)
            for key in (key for key in ("title", "story") if key in entry["examples"][index]):
                yield from unknown_placeholders(entry, ("examples", index, key), worked.scopes(), game)


def faults(entry: Entry, game: Ruleset) -> Iterator[Problem]:
    # Without an entry that the engine needs, every example that reaches it would repeat that one problem.
    if "examples" in entry.fields and has_own_examples(entry, game) and not game.once(unmet_needs):
        yield from islice(_problems(entry, game), MOST_PROBLEMS)
