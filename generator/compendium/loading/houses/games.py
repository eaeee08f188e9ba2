"""A house laid over its game, and linked afresh, so that it is checked and shown as a game of its own is."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from compendium.loading.describing.schemas import Schemas
from compendium.loading.houses.files import Change, HouseFiles
from compendium.loading.houses.removals import refusals
from compendium.loading.inline import Cleaner, read_options, remarked
from compendium.loading.naming.linking import link
from compendium.loading.reading.fields import missing, required_in
from compendium.loading.reading.validation import Validator
from compendium.model.entries import Entry, FieldPath, Record, Schema, Source
from compendium.model.houses import WITHOUT, House, key_of
from compendium.model.names import quoted
from compendium.model.problems import WARNING, InputError, Problem
from compendium.model.rulesets import Ruleset

Value = TypeVar("Value")


def _copied(value: Any) -> Any:
    """Linking respells fields where they stand, and the game's own must stay as they are."""
    if isinstance(value, dict):
        return {key: _copied(each) for key, each in value.items()}
    return [_copied(each) for each in value] if isinstance(value, list) else value


def _is_set(path: FieldPath, patch: Any) -> bool:
    """Whether a patch gives the value at `path`, or one that holds it."""
    for step in path:
        if not isinstance(patch, dict):
            break
        if step not in patch:
            return False
        patch = patch[step]
    return bool(path)


def _stacked(own: Source, patch: Mapping[str, Any], below: Source) -> Source:
    """One text, the patch's and then the game's, in which each value stands where it was written."""
    source, lines = Source(own.file, f"{own.text}\n{below.text}"), own.text.count("\n") + 1

    def joined(ours: dict[FieldPath, Value], theirs: dict[FieldPath, Value]) -> dict[FieldPath, Value]:
        kept = {path: value for path, value in theirs.items() if not _is_set(path, patch)}
        return kept | {path: value for path, value in ours.items() if _is_set(path, patch)}

    source.values = joined(own.values, {path: (y + lines, x) for path, (y, x) in below.values.items()})
    source.keys = joined(own.keys, {path: (y + lines, x) for path, (y, x) in below.keys.items()})
    source.marks = joined(own.marks, below.marks)
    return source


def _lacking(fields: Any, schema: Schema, source: Source, path: FieldPath = ()) -> Iterator[Problem]:
    """A patch was read with no field required, so only the whole can show what it leaves out."""
    known = schema.get("properties", {}) if isinstance(fields, dict) else {}
    for key, each in known.items():
        if key in fields:
            yield from _lacking(fields[key], each, source, (*path, key))
        elif key in required_in(schema, fields):
            yield Problem(source.at_key(path), "missing-field", missing(key, each))


def _as_linked(patch: Mapping[str, Any], fields: Mapping[str, Any]) -> dict[str, Any]:
    """A patch with its values as linking has respelled them."""
    return {
        key: value
        if key == WITHOUT
        else _as_linked(value, fields[key])
        if isinstance(value, dict)
        else fields[key]
        for key, value in patch.items()
    }


class _Layer:
    def __init__(self, files: HouseFiles, changes: list[Change], schemas: Schemas) -> None:
        self.files, self.schemas = files, schemas
        self.house = files.house(changes)
        self.problems: list[Problem] = []
        self.removed_at: dict[str, FieldPath] = {}  # by id

    def _report(self, path: FieldPath, code: str, message: str) -> None:
        self.problems.append(Problem(self.files.own.source.at_key(path), code, message))

    def _linked(self, shape: Ruleset, source: Source, sources: dict[str, Source]) -> Ruleset:
        """A copy of `shape`, with nothing removed from it, whose entries have these sources."""
        entries = []
        for entry in shape.entries:
            known = shape.kinds[entry.folder].schema["properties"]
            fields = {
                key: _copied(entry.fields[key]) for key in (*known, *entry.fields) if key in entry.fields
            }
            entries.append(Entry(entry.id, entry.kind, fields, sources[entry.id]))
            entries[-1].whole = entry.whole
        game = shape.holding(entries, _copied(shape.fields))
        game.source, game.whole = source, self.files.own.whole
        game.constants.whole = game.whole
        game.clean = Cleaner(game, self.schemas)
        self.problems += link(game)
        self.problems += read_options(game)
        return game

    def _validate(self, record: Record, schema: Schema) -> None:
        record.source.forget_marks_outside(record.fields)
        if record.whole:
            problems = list(_lacking(record.fields, schema, record.source))
            problems = problems or list(Validator(schema).problems(record.fields, record.source))
            record.whole = not problems
            self.problems += problems

    def _removals(self, original: Ruleset) -> list[str]:
        if not self.house.remove:
            return []
        whole = original.with_house(House({"entries": self.house.entries}))
        names = []
        for index, name in enumerate(self.house.remove):
            try:
                entry = whole.find(name)
            except InputError as error:
                self._report(("remove", index), f"{error.code}-entry", error.message)
                continue
            if self.removed_at.setdefault(entry.id, ("remove", index)) == ("remove", index):
                names.append(whole.name_of(entry))
            if file := self.files.files.get(key_of(entry)):
                message = (
                    f"This house removes {entry.name}, so this file does nothing.\nKeep it if you mean to."
                )
                self.problems.append(file.problem((), "unread", message, WARNING))
        return names

    def edited(self, original: Ruleset) -> Ruleset:
        """The game with the house's entries and constants, before anything is removed or any option chosen."""
        house, own = self.house, self.files.own
        house.remove = self._removals(original)
        shape = original.with_house(House(house.to_json() | {"readings": {}})).unabridged
        sources = {entry.id: entry.source.copy() for entry in shape.entries}
        for entry in (each for each in shape.entries if key_of(each) in house.entries):
            file = self.files.files[key_of(entry)]
            entry.whole = file.whole
            if house.adds(entry):
                sources[entry.id] = file.source.copy()
            else:
                sources[entry.id] = entry.source = _stacked(
                    file.source, house.entries[key_of(entry)], entry.source
                )
                self._validate(entry, shape.kinds[entry.folder].schema)
        shape.source = _stacked(own.source, {"constants": house.constants}, original.source)
        self._validate(shape, shape.schema)
        game = self._linked(shape, shape.source, sources)
        house.constants = _as_linked(house.constants, game.constants.fields)
        patches = ((entry, house.entries.get(key_of(entry))) for entry in game.entries)
        house.entries = {key_of(entry): _as_linked(patch, entry.fields) for entry, patch in patches if patch}
        game.house = house
        return game

    def readings(self, game: Ruleset) -> dict[str, str]:
        """Those that can be followed, each in its own spelling."""
        readings: dict[str, str] = {}
        for key, option in self.house.readings.items():
            path = ("readings", key)
            try:
                ruling = game.find(key.replace("_", " "), "ruling")
                if ruling.name in readings:
                    raise InputError(
                        f"{quoted(ruling.name)} is given twice.\nKeep one line.", code="duplicate-key"
                    )
                readings |= game.under({ruling.name: option}).readings if ruling.whole else {}
            except InputError as error:
                self._report(path, "unknown-ruling" if error.code == "unknown" else error.code, error.message)
        return readings

    def under(self, game: Ruleset, readings: dict[str, str]) -> Ruleset:
        shape = game.under(readings)
        sources = {
            now.id: remarked(now.source, was, now, game.kinds[now.folder].schema)
            for was, now in zip(game.entries, shape.entries, strict=True)
        }
        return self._linked(shape, remarked(game.source, game, shape, game.schema), sources)

    def abridged(self, whole: Ruleset) -> Ruleset:
        """Without the removed entries; or, if any of them is needed, with them all, so that nothing else fails."""
        game = whole.holding(entry for entry in whole.entries if entry.id not in self.removed_at)
        game.unabridged, game.whole, game.constants.whole = whole, whole.whole, whole.whole
        if refused := list(refusals(game)):
            for entry, message in refused:
                self._report(self.removed_at[entry.id], "still-needed", message)
            return whole
        for record in (whole, *game.entries):
            record.links = [each for each in record.links if each.target.id not in self.removed_at]
        game.links, game.clean = whole.links, Cleaner(game, self.schemas)
        return game


def housed(
    original: Ruleset, files: HouseFiles, changes: list[Change], schemas: Schemas
) -> tuple[Ruleset, list[Problem]]:
    """The game under these of a house's changes, and what is wrong with its references."""
    layer = _Layer(files, changes, schemas)
    whole = layer.edited(original)
    game = base = layer.abridged(whole)
    readings = layer.house.readings = layer.readings(base)
    if readings:
        game = layer.abridged(layer.under(whole, readings))
        game.base, game.readings = base, readings
    return game, layer.problems
