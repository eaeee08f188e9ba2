"""One check a file: a game in, problems out. Each module's docstring is that check's manual."""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import NamedTuple

from compendium.checks import (
    amounts,
    chapters,
    examples,
    gear,
    guidelines,
    markup,
    mechanics,
    names,
    needs,
    placeholders,
    prerequisites,
    stories,
    weapons,
)
from compendium.loading.examples import work_examples
from compendium.loading.folders import Folders, find_folders
from compendium.loading.rulesets import load_rules
from compendium.model.problems import Problem, ProblemsFound, errors, in_order
from compendium.model.rulesets import Compendium

CHECKS = (
    names,
    chapters,
    placeholders,
    amounts,
    markup,
    prerequisites,
    gear,
    weapons,
    guidelines,
    mechanics,
    needs,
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


def check_rules(folders: Folders, only: str | None = None) -> Report:
    compendium, problems = load_rules(folders, only)
    for game in compendium.rulesets.values():
        work_examples(game)
        for module in CHECKS:
            problems += module.check(game)
    return Report(compendium, in_order(problems))


def load_checked(path: str | PathLike[str] | None = None) -> Compendium:
    report = check_rules(find_folders(None if path is None else Path(path)))
    if errors(report.problems):
        raise ProblemsFound(report.problems)
    return report.compendium
