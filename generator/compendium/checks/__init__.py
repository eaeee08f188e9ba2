"""One check a file: a game in, problems out. Each module's docstring is that check's manual."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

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
from compendium.checks.houses import Check, check_house
from compendium.checks.retelling import retell_examples
from compendium.loading.examples import work_examples
from compendium.loading.folders import Folders
from compendium.loading.houses.files import extended_game
from compendium.loading.losses import with_losses_gathered
from compendium.loading.rulesets import load_rules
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


def _run_examples(game: Ruleset) -> list[Problem]:
    """This comes first, since it respells what the examples are given. Their own check reports on them."""
    work_examples(game)
    return []


_ALL = (_run_examples, *(module.check for module in CHECKS))


def check_rules(folders: Folders, only: str | None = None, checks: Sequence[Check] = _ALL) -> Report:
    """A house is laid over its game only if that game is sound, since its faults would seem to be the house's."""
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
