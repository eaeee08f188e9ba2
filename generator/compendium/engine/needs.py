"""The entries that a game's engine cannot do without. Each game lists its own in `engine/<game>/needs.py`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NewType

from compendium.model.entries import Entry
from compendium.model.rulesets import Ruleset


class Need:
    """An entry that the engine looks up by name, and the `fields` that it reads there.

    A `kind` that is a list among the game's constants asks for a word in that list. For a ruling,
    `readings` are the options that the engine can follow, each with the step that tells it.
    Rules that lack one that `is_optional` still pass, and their steps go without citing it.
    """

    def __init__(
        self, kind: str, name: str, fields: Sequence[str] = (), readings: Mapping[str, str] | None = None
    ) -> None:
        self.kind = kind
        self.name = name
        self.fields = fields
        self.readings = readings or {}
        self.is_optional = False

    def of(self, game: Ruleset) -> Entry:
        return game.once(Ruleset.find, self.name, self.kind)

    def reading(self, game: Ruleset) -> str:
        """The option in force. A ruling that lists no options is read as the first that the engine knows."""
        is_absent = self.is_optional and not game.once(Ruleset.matches, self.name, (self.kind,))
        return ("" if is_absent else game.reading(self.of(game))) or next(iter(self.readings))


if TYPE_CHECKING:
    # A ruling's name as an entry gives it, which loading has checked. The engine's own citations are needs.
    Cited = NewType("Cited", str)
    Citation = Need | Cited | None


def ruling(name: str, readings: Mapping[str, str] | None = None) -> Need:
    return Need("ruling", name, readings=readings)


def optional(need: Need) -> Need:
    need.is_optional = True
    return need
