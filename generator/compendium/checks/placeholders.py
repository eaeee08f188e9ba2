"""Placeholders: each `{name}` in prose must show a real field.

`{xp}` is a field of this entry, `{Sword.damage}` a field of another, and `{game.max_rank}` one of the
game's constants.

Passes:

    text: |
      Costs {xp} XP, and strikes as hard as a sword: {Sword.damage} hearts.

Fails:

    text: |
      Deals {damage} hearts, though this entry has no damage.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any

from compendium.model.entries import Record
from compendium.model.problems import MOST_PROBLEMS, InputError, Problem
from compendium.model.prose import PLACEHOLDER, look_up, scopes_at
from compendium.model.rulesets import Ruleset

if TYPE_CHECKING:
    from compendium.model.entries import FieldPath


def unknown_placeholders(
    record: Record, path: FieldPath, scopes: Sequence[Mapping[str, Any]], game: Ruleset
) -> Iterator[Problem]:
    """Those in the prose at `path` that name nothing."""
    for typed, name in {
        match[0]: match["name"] for match in PLACEHOLDER.finditer(record.value_at(path))
    }.items():
        try:
            look_up(name, scopes, record, game)
        except InputError as error:
            yield Problem(record.source.at_words(path, typed), "unknown-placeholder", error.message)


def _unknown(record: Record, game: Ruleset) -> Iterator[Problem]:
    for path, text, _ in record.marked("prose"):
        # An example's placeholders name its results, so they are checked once it has run.
        if "{" in text and path[0] != "examples":
            yield from unknown_placeholders(record, path, scopes_at(record, path), game)


def faults(record: Record, game: Ruleset) -> Iterator[Problem]:
    if record.whole:
        yield from islice(_unknown(record, game), MOST_PROBLEMS)
