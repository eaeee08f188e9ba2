"""One check a file. Each module's docstring is that check's manual.

A module yields problems from `faults(entry, game)`, for one entry, or from `check(game)`, for what only the whole
game can show. The editor in the browser runs every `check`, but `faults` only for the entries that a change reaches.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from compendium.checks import (
    amounts,
    chapters,
    examples,
    gear,
    guidelines,
    heroes,
    marks,
    markup,
    mechanics,
    monsters,
    names,
    needs,
    options,
    placeholders,
    prerequisites,
    stories,
    weapons,
)
from compendium.loading.examples import attempts_of
from compendium.loading.folders import Folders
from compendium.loading.naming.losses import with_losses_gathered
from compendium.model.entries import Entry, Record
from compendium.model.problems import Problem, ProblemsFound, errors, in_order
from compendium.model.rulesets import Compendium, Ruleset

CHECKS = (
    names,
    chapters,
    placeholders,
    amounts,
    markup,
    marks,
    prerequisites,
    gear,
    weapons,
    guidelines,
    mechanics,
    monsters,
    heroes,
    needs,
    options,
    stories,
    examples,
)


class Report(NamedTuple):
    compendium: Compendium
    problems: list[Problem]

    @property
    def counts(self) -> dict[str, int]:
        entries = self.compendium.entries
        return {
            "entries": len(entries),
            "links": sum(len(record.links) for record in (*self.compendium.rulesets.values(), *entries)),
            "examples": sum(len(entry.fields.get("examples", [])) for entry in entries),
        }


Check = Callable[[Ruleset], Iterable[Problem]]


def _nothing(*_: object) -> list[Problem]:
    return []


class Stage(NamedTuple):
    """A check's two functions. `faults` is also given the game's own record if it `reads_the_game`."""

    check: Check
    faults: Callable[[Any, Ruleset], Iterable[Problem]]
    reads_the_game: bool = False

    def takes(self, record: Record) -> bool:
        return self.reads_the_game or isinstance(record, Entry)

    def problems(self, game: Ruleset) -> Iterator[Problem]:
        yield from self.check(game)
        for record in filter(self.takes, (game, *game.entries)):
            yield from self.faults(record, game)


def _run_examples(entry: Entry, game: Ruleset) -> list[Problem]:
    """This comes first, since it respells what the examples are given. Their own check reports on them."""
    attempts_of(entry, game)
    return []


def _stage(module: Any) -> Stage:
    check, faults = (getattr(module, name, _nothing) for name in ("check", "faults"))
    return Stage(check, faults, module in (placeholders, markup))


STAGES = (Stage(_nothing, _run_examples), *map(_stage, CHECKS))
_ALL = tuple(stage.problems for stage in STAGES)


def check_rules(folders: Folders, only: str | None = None, checks: Sequence[Check] = _ALL) -> Report:
    """A house is laid over its game only if that game is sound, since its faults would seem to be the house's."""
    # The browser runs the checks too, and has no files to import these for.
    from compendium.checks.houses import check_house
    from compendium.checks.retelling import retell_examples
    from compendium.loading.houses.files import extended_game
    from compendium.loading.rulesets import load_rules

    extended = folders.house and extended_game(folders, folders.house)
    compendium, problems = load_rules(folders, only)
    games = dict(compendium.rulesets)
    for game in games.values():
        found = [problem for check in checks for problem in check(game)]
        problems = with_losses_gathered([*problems, *found], game)
    if folders.house and extended in games and not errors(problems):
        game, found = check_house(games[extended], folders, folders.house, checks, problems)
        if checks is _ALL and not errors(found):
            retell_examples(game)
        compendium, problems = Compendium(list((games | {game.id: game}).values())), problems + found
    return Report(compendium, in_order(problems))


def load_checked(folders: Folders) -> Compendium:
    report = check_rules(folders)
    if errors(report.problems):
        raise ProblemsFound(report.problems)
    return report.compendium
