"""Inputs that are read together: a procedure's own, and those of each row in a list of creatures."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from compendium.engine.inputs import Input
from compendium.model.names import did_you_mean, field_key, quoted
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

MOST_ROWS = 40


class Refusal(InputError):
    """Its `message` names the input by its key. `plain` does not, so that a form can name it by its label."""

    def __init__(self, plain: str, key: str, code: str = "bad-value", message: str = "") -> None:
        InputError.__init__(self, message or f"{key}: {plain}", key, code)
        self.plain = plain


def read_all(
    owner: str, inputs: Mapping[str, Input], given: Mapping[str, Any], game: Ruleset, row: str = ""
) -> dict[str, Any]:
    """Every input as its typed value; None for an optional one that was left out. `row` goes before each key."""
    typed = {field_key(key): value for key, value in given.items()}
    for key in typed:
        if key not in inputs:
            lack = f"has no input called {quoted(key)}."
            plain = f"This calculator {lack}\nChange anything in the form to go on without it."
            raise Refusal(plain, row + key, message=f"{owner} {lack}\n{did_you_mean(key, inputs)}")
    values = {}
    for key, declared in inputs.items():
        value = declared.default if typed.get(key) in (None, "") else typed[key]
        if value is None and declared.required:
            plain = f"This is still blank.\n{declared.how_to_fill()}"
            raise Refusal(plain, row + key, message=f"{owner} needs {key} ({declared.label}).")
        try:
            values[key] = None if value is None else declared.read(value, game)
        except Refusal:
            raise
        except InputError as error:
            raise Refusal(error.message, row + key, error.code) from None
    return values


class Rows(Input):
    """A list with several inputs to each item, which a form calls `one`. `targets.2.defense` names one of them.

    A row may be plain text, which goes to the first of the `bare` columns that can read it.
    """

    type = "rows"

    def __init__(
        self, key: str, label: str, one: str, columns: Sequence[Input], bare: Sequence[str], **options: Any
    ) -> None:
        super().__init__(key, label, **options)
        self.one = one
        self.columns = {each.key: each for each in columns}
        self._bare = bare

    def how_to_fill(self) -> str:
        return f"Add a {self.one.lower()}."

    def _from_text(self, text: str, game: Ruleset) -> dict[str, Any]:
        for key in self._bare:
            try:
                self.columns[key].read(text, game)
            except InputError:
                continue
            return {key: text}
        return {self._bare[0]: text}

    def rows(self, value: Any, game: Ruleset) -> list[dict[str, Any]]:
        """As they were typed, each as a mapping."""
        if isinstance(value, str):
            value = [part.strip() for part in value.split(",") if part.strip()]
        rows = value if isinstance(value, list) else [value]
        if len(rows) > MOST_ROWS:
            raise InputError(f"{len(rows)} are past the limit of {MOST_ROWS}.\nRemove some.", code="limit")
        return [row if isinstance(row, dict) else self._from_text(str(row), game) for row in rows]

    def read(self, value: Any, game: Ruleset) -> list[dict[str, Any]]:
        rows = self.rows(value, game)
        if not rows:
            raise InputError(f"The list is empty.\n{self.how_to_fill()}")
        return [
            read_all(f"{self.key}.{place}", self.columns, row, game, f"{self.key}.{place}.")
            for place, row in enumerate(rows, 1)
        ]

    def names(self, given: Sequence[str]) -> list[str]:
        """One for each row: `Keese 1` and `Keese 2` where two are alike, and `Target 3` for one with none."""
        return [
            f"{self.one} {place}"
            if not name
            else f"{name} {given[:place].count(name)}"
            if given.count(name) > 1
            else name
            for place, name in enumerate(given, 1)
        ]

    def describe(self, game: Ruleset) -> dict[str, Any]:
        columns = [each.describe(game) for each in self.columns.values()]
        return {**super().describe(game), "one": self.one, "columns": columns, "most": MOST_ROWS}
