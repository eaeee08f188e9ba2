"""A house gets the game's own checks. What they find is placed in the house's files, wherever it shows."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from pathlib import Path

from compendium.checks import Check
from compendium.checks.weapons import EXCUSED_IN_A_HOUSE
from compendium.loading.describing.schemas import Schemas
from compendium.loading.folders import Folders
from compendium.loading.houses.files import Change, read_house
from compendium.loading.houses.games import housed
from compendium.model.houses import key_of
from compendium.model.problems import MOST_PROBLEMS, WARNING, Problem
from compendium.model.rulesets import Ruleset


def _sort(problem: Problem) -> tuple[str, str]:
    return problem.code, problem.message.partition("\n")[0]


def _blamed(problem: Problem, change: Change, game: Ruleset) -> Problem:
    entry = next((each for each in game.unabridged.entries if each.source.file == problem.file), None)
    if entry is None:
        return Problem(change.at, problem.code, problem.message, problem.severity)
    if entry.kind == "hero":  # It is a sample, as an example is, and must not stand in a table's way.
        cause = f"This change breaks the ready-made hero {entry.name}.\n{_sort(problem)[1]}"
        message = (
            f"{cause}\nAdd {entry.name} to remove, or mend the hero in the house's {key_of(entry)}.yaml."
        )
        return Problem(change.at, problem.code, message, WARNING)
    where = f"It comes of this change, and shows here in the game's {entry.name}:"
    line = entry.source.line(problem.line).strip()[:160]
    mend = f"Undo the change, or replace that field too, in the house's {key_of(entry)}.yaml."
    return Problem(change.at, problem.code, f"{problem.message}\n{where}\n  {line}\n{mend}", problem.severity)


def check_house(
    original: Ruleset, folders: Folders, house: Path, checks: Sequence[Check], known: Iterable[Problem] = ()
) -> tuple[Ruleset, list[Problem]]:
    """The game under a house, and its problems apart from those `known` to be the game's own."""
    files, problems = read_house(folders, house, original)
    changes, schemas, known_sorts = files.changes(), Schemas(folders), set(map(_sort, known))

    def is_caused(problem: Problem) -> bool:
        return not files.wrote(problem) and _sort(problem) not in known_sorts

    game, found = housed(original, files, changes, schemas)
    objecting = []
    for check in checks:
        objections = [each for each in check(game) if each.code not in EXCUSED_IN_A_HOUSE]
        objecting += [check] * any(map(is_caused, objections))
        found += objections

    @cache
    def with_first(count: int) -> set[tuple[str, str]]:
        trial, faults = housed(original, files, changes[:count], schemas)
        return set(map(_sort, chain(faults, *(check(trial) for check in objecting))))

    def cause_of(problem: Problem) -> Change:
        """The change with which it first appears. Trying them needs no knowledge of the check."""
        counts = range(1, len(changes))
        return changes[bisect_left(counts, True, key=lambda count: _sort(problem) in with_first(count))]

    caused = sorted(filter(is_caused, found), key=lambda each: each.severity == WARNING)[:MOST_PROBLEMS]
    return game, [*problems, *filter(files.wrote, found), *(_blamed(x, cause_of(x), game) for x in caused)]
