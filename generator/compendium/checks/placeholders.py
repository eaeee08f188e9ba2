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

from collections.abc import Iterator
from itertools import islice

from compendium.model.entries import Record
from compendium.model.problems import InputError, Problem
from compendium.model.prose import PLACEHOLDER, look_up, scopes_at
from compendium.model.rulesets import Ruleset

_MOST_PROBLEMS = 25


def _unknown(record: Record, game: Ruleset) -> Iterator[Problem]:
    for path, text, _ in record.marked("prose"):
        if "{" not in text or path[0] == "examples":
            continue
        scopes = scopes_at(record, path)
        for typed, name in {match[0]: match["name"] for match in PLACEHOLDER.finditer(text)}.items():
            try:
                look_up(name, scopes, record, game)
            except InputError as error:
                yield Problem(record.source.at_words(path, typed), "unknown-placeholder", error.message)


def check(game: Ruleset) -> Iterator[Problem]:
    for record in (game, *game.entries):
        if record.whole:
            yield from islice(_unknown(record, game), _MOST_PROBLEMS)
