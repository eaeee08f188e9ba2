"""A game as the site stores it for the editor. Any record can be had as it was read, without reading its YAML."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from compendium.editing.reach import OWN_FILE, key_of_record
from compendium.model.entries import Entry, FieldPath, Link, Part, Record, Schema, Source
from compendium.model.houses import House
from compendium.model.rulesets import Kind, Ruleset


def paths_in(value: Any, path: FieldPath = ()) -> list[FieldPath]:
    """That of every value, itself included, in an order that a trip through JavaScript does not change."""
    steps = sorted(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [path, *[inner for step in steps for inner in paths_in(value[step], (*path, step))]]


class _StoredSource(Source):
    """Few records are ever asked for their places or marks, so those wait until they are."""

    def __init__(self, stored: Stored, key: str) -> None:
        self.file, self.text = stored.file(key), stored.text(key)
        self._stored, self._key = stored, key

    def __getattr__(self, name: str) -> Any:
        if name not in ("values", "keys", "marks"):
            raise AttributeError(name)
        vars(self).update(vars(self._stored.as_read(self._key).source))
        return vars(self)[name]


class _StoredEntry(Entry):
    """It never changes, and each recheck asks for the parts of every entry."""

    @cached_property
    def _parts(self) -> list[Part]:
        return Entry.parts(self)

    def parts(self) -> list[Part]:
        return self._parts


class Stored:
    """`data` is what `storing.traced` gives."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data
        self.id: str = data["id"]
        self.keys: list[str] = list(data["files"])
        self.house = House(data["house"]) if "house" in data else None
        self._schemas: dict[int, Any] = {}
        self.kinds = {folder: Kind(folder, self.schema(at)) for folder, at in data["kinds"].items()}

    def schema(self, at: int) -> Any:
        """In the table of schemas, a list of one number stands for the object or list at that place."""
        if at not in self._schemas:
            part = self.data["schemas"][at]
            values = part.values() if isinstance(part, dict) else part
            filled = [self.schema(each[0]) if isinstance(each, list) else each for each in values]
            self._schemas[at] = dict(zip(part, filled, strict=True)) if isinstance(part, dict) else filled
        return self._schemas[at]

    def read(self, name: str) -> Schema:
        """As `Schemas.read`, for those that are no kind's."""
        return dict(self.schema(self.data["other_schemas"][name]))

    def schema_of(self, key: str) -> Schema:
        return self.read(OWN_FILE) if key == OWN_FILE else self.kinds[key.partition("/")[0]].schema

    def file(self, key: str) -> str:
        return f"rules/{self.id}/{key}.yaml"

    def record(self, key: str, fields: dict[str, Any], source: Source, sort: type[Entry] = Entry) -> Record:
        if key == OWN_FILE:
            return Ruleset(self.id, fields, source)
        return sort(f"{self.id}/{key}", self.kinds[key.partition("/")[0]].name, fields, source)

    def text(self, key: str) -> str:
        return str(self.data["files"][key]["text"])

    def as_read(self, key: str) -> Record:
        """A fresh copy, not yet linked."""
        file = self.data["files"][key]
        fields, source = json.loads(file["read"]), Source(self.file(key), file["text"])
        numbers, line = json.loads(file["places"]), 0
        for at, path in enumerate(paths_in(fields)):
            down, column, up, key_column, mark = numbers[5 * at : 5 * at + 5]
            line += down
            if column:
                source.values[path] = line, column
            if key_column:
                source.keys[path] = line - up, key_column
            if mark:
                source.marks[path] = self.schema(mark)
        return self.record(key, fields, source)

    @cached_property
    def records(self) -> dict[str, Record]:
        """As they were once checked. Every draft shares them, so nothing may change them."""
        files = self.data["files"]
        records = {
            key: self.record(key, files[key]["fields"], _StoredSource(self, key), _StoredEntry)
            for key in self.keys
        }
        for key, record in records.items():
            record.is_respelled = True
            for path, role, target in files[key]["links"]:
                entry = records[self.keys[target]]
                assert isinstance(entry, Entry)
                record.links.append(Link(tuple(path), role, entry))
        return records

    def game_of(self, records: Iterable[Record]) -> Ruleset:
        """The game's own record comes first, and the entries in the order of their files."""
        own, *entries = records
        game = Ruleset(self.id, own.fields, own.source)
        game.links, game.whole, game.constants.whole = own.links, own.whole, own.whole
        game.schema, game.kinds, game.yields = self.read(OWN_FILE), self.kinds, self.data["yields"]
        game.house = self.house
        for entry in entries:
            assert isinstance(entry, Entry)
            game.add(entry)
        return game

    def abridged(self, whole: Ruleset) -> Ruleset:
        """Without what the site's house has removed."""
        if not (removed := self.data.get("removed")):
            return whole
        game = whole.holding(entry for entry in whole.entries if key_of_record(entry) not in removed)
        game.unabridged = whole
        return game

    def played(self, game: Ruleset) -> Ruleset:
        """Under the readings of the site's house. The game's options must have been read."""
        played = game.under(self.house.readings if self.house else {})
        played.unabridged = game.unabridged
        return played

    @cached_property
    def game(self) -> Ruleset:
        return self.played(self.abridged(self.game_of(self.records.values())))
