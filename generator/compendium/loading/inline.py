"""Fields that stand for an entry but have no file of their own: an example's weapon, an option's changes."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from compendium.loading.characters import read_character
from compendium.loading.documents import read_document
from compendium.loading.linking import respell_references
from compendium.loading.nodes import MOST_BYTES
from compendium.loading.schemas import Schemas
from compendium.model.entries import Record, Schema
from compendium.model.problems import InputError, Problem, ProblemsFound
from compendium.model.rulesets import Ruleset


class Clean(dict[str, Any]):
    """Fields that have been read by a schema already."""


def partial(schema: Schema) -> Schema:
    """The same fields, with none required. The items of a list are still whole."""
    fields = {
        key: partial(each) if "properties" in each else each for key, each in schema["properties"].items()
    }
    return {**schema, "required": [], "properties": fields}


def _read(data: bytes, name: str, schema: Schema, game: Ruleset) -> tuple[Clean, list[Problem]]:
    try:
        if "format" in schema["properties"]:
            (fields, source), problems = read_character(data, name, schema), list[Problem]()
        else:
            fields, source, problems = read_document(data, name, schema)
    except ProblemsFound as found:
        return Clean(), found.problems
    return Clean(fields), problems or list(respell_references(Record("This", fields, source), game))


def read_inline(value: Any, schemas: Sequence[Schema], game: Ruleset) -> Clean:
    """A mapping, its YAML text or a file's path, by the first schema that it fits."""
    if isinstance(value, Clean):
        return value
    if isinstance(value, PathLike):
        with Path(value).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    else:
        text = (
            value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=1, default=str)
        )
        data = text.encode(errors="replace")
    faults = []
    for schema in schemas:
        fields, problems = _read(data, str(value) if isinstance(value, PathLike) else "", schema, game)
        if not problems:
            return fields
        faults.append(problems)
    if isinstance(value, PathLike):
        raise ProblemsFound(min(faults, key=len))
    raise InputError(min(faults, key=len)[0].message.partition(" Write it like this:")[0])


class Cleaner:
    """A game's `clean`. A name that is no kind is a schema of its own, as `character` is."""

    def __init__(self, game: Ruleset, schemas: Schemas) -> None:
        self._game, self._schemas = game, schemas
        self._partial: dict[str, Schema] = {}

    def _schema(self, name: str) -> Schema:
        if name not in self._partial:
            kinds = [kind.schema for kind in self._game.kinds.values() if kind.name == name]
            self._partial[name] = partial(
                kinds[0] if kinds else self._schemas.read(f"{self._game.id}/{name}.json")
            )
        return self._partial[name]

    def __call__(self, value: Any, kinds: Sequence[str]) -> Clean:
        return read_inline(value, [self._schema(kind) for kind in kinds], self._game)


def read_options(game: Ruleset) -> Iterator[Problem]:
    """Types what each option of a ruling changes, by the schema of what it changes."""
    constants = game.schema["properties"]["constants"]
    for ruling in (each for each in game.of_kind("ruling") if each.whole):
        for place, option in enumerate(ruling.get("options", [])):
            path: tuple[str | int, ...] = ("options", place, "constants")
            try:
                if "constants" in option and "properties" in constants:
                    option["constants"] = read_inline(option["constants"], [partial(constants)], game)
                for index, change in enumerate(option.get("changes", [])):
                    path = ("options", place, "changes", index)
                    fields = {key: value for key, value in change.items() if key != "entry"}
                    if len(found := game.matches(change["entry"])) == 1:
                        option["changes"][index] = {
                            "entry": change["entry"],
                            **game.clean(fields, [found[0].kind]),
                        }
                    else:
                        ruling.whole = False
            except InputError as error:
                ruling.whole = False
                yield ruling.problem(path, error.code, error.message)
