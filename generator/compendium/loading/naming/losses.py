"""When an entry is deleted, every use of it fails in its own way. That is one mistake, so it is one error."""

from __future__ import annotations

import re

from compendium.model.names import slug
from compendium.model.numbers import counted
from compendium.model.problems import Position, Problem, errors, in_order
from compendium.model.rulesets import Ruleset

_NAME = re.compile(r'"(?:[^"]*:)?([^"]+)"[^"]*$')
_IS_LOST = re.compile(r'"(, which)? is (not in this game|among the)| has no [a-z, ]+ called "')
_OF_NAMES = (
    "unknown-link",
    "unknown-reference",
    "unknown-requirement",
    "unknown-word",
    "unknown-placeholder",
)
_OF_INPUTS = ("example-input", "bad-value", "unknown-name")
# Its mend says which file to bring back, so it speaks for the rest.
_OF_THE_ENGINE = "engine-needs"


def _one_error(lead: Problem, uses: list[Problem]) -> Problem:
    lines: dict[str, dict[int, None]] = {}
    for use in in_order(uses):
        lines.setdefault(use.file, {})[use.line] = None
    mend = "If its entry was renamed, list the old name under former_names there. If it was deleted, change each use:"
    places = "".join(f"\n  {file}:{', '.join(map(str, numbers))}" for file, numbers in lines.items())
    cause, _, guess = lead.message.partition("\n")
    guess = f"{guess}\n" * (not guess.startswith("Check the spelling"))
    message = f"{cause}\n{guess}{counted(len(lines), 'file')} use this name. {mend}{places}"
    return Problem(Position(lead.file, lead.line, lead.column), lead.code, message)


def with_losses_gathered(problems: list[Problem], game: Ruleset) -> list[Problem]:
    """A name that several files use, and that nothing has, becomes one problem that lists its uses."""
    texts = {record.source.file: record.source.text for record in (game, *game.entries)}
    own = [each for each in in_order(errors(problems)) if each.file in texts]
    by_name: dict[str, list[Problem]] = {}
    for problem in (each for each in own if each.code in (*_OF_NAMES, *_OF_INPUTS, _OF_THE_ENGINE)):
        if name := _NAME.search(problem.message.partition("\n")[0]):
            by_name.setdefault(slug(name[1]), []).append(problem)
    for key, uses in by_name.items():
        leads = [each for each in uses if _IS_LOST.search(each.message)]
        if leads and len({each.file for each in uses}) > 1:
            lead = min(leads, key=lambda each: (each.code != _OF_THE_ENGINE, each.code not in _OF_NAMES))
            # A character may carry gear that the rules lack, so such an example only gets another answer.
            uses += [
                p for p in own if p.code == "example-failed" and f"-{key}-" in f"-{slug(texts[p.file])}-"
            ]
            gathered = set(map(repr, uses))
            problems = [each for each in problems if repr(each) not in gathered]
            problems.append(_one_error(lead, [each for each in uses if each.code != _OF_THE_ENGINE] or uses))
    return problems
