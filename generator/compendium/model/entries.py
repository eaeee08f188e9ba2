"""The one generic entry, and what it knows of the file that it came from."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Any

from compendium.model.names import slug
from compendium.model.numbers import parse_fraction
from compendium.model.problems import ERROR, InputError, Position, Problem

# The keys and list indexes that lead to a value, such as ("examples", 0, "expect", "damage").
FieldPath = tuple[str | int, ...]
Schema = dict[str, Any]


@lru_cache(maxsize=4)
def _lines_of(text: str) -> list[str]:
    """Files are asked for their lines one after another, so only the last few are kept."""
    return text.split("\n")


class Source:
    """A file's text, where each value and key stands in it, and the schema of each marked value."""

    def __init__(self, file: str, text: str = "") -> None:
        self.file = file
        self.text = text
        self.values: dict[FieldPath, tuple[int, int]] = {}
        self.keys: dict[FieldPath, tuple[int, int]] = {}
        self.marks: dict[FieldPath, Schema] = {}

    def shrink(self, seen: dict[Any, Any]) -> None:
        """Files have most of their paths and places in common, so the first that was `seen` of each serves all."""
        share = seen.setdefault
        self.values = {share(path, path): share(at, at) for path, at in self.values.items()}
        self.keys = {share(path, path): share(at, at) for path, at in self.keys.items()}
        self.marks = {share(path, path): mark for path, mark in self.marks.items()}

    def line(self, number: int) -> str:
        lines = _lines_of(self.text)
        return lines[number - 1] if number <= len(lines) else ""

    def margin(self, number: int) -> int:
        """How many spaces a line starts with."""
        return len(self.line(number)) - len(self.line(number).lstrip(" "))

    def indent(self, number: int) -> int:
        """How far in a line's field starts, past any list dash."""
        return len(self.line(number)) - len(self.line(number).lstrip(" -"))

    def forget_marks_outside(self, fields: dict[str, Any]) -> None:
        """A list with a faulty item is left out whole, though its other items were read."""
        for path in list(self.marks):
            try:
                Record("", fields).value_at(path)
            except LookupError:
                del self.marks[path]

    def copy(self) -> Source:
        copy = Source(self.file, self.text)
        copy.values, copy.keys, copy.marks = dict(self.values), self.keys, dict(self.marks)
        return copy

    def within(self, path: FieldPath) -> Source:
        """The same file, with paths that start at one of its values."""
        inner = Source(self.file, self.text)
        inner.values, inner.keys = (
            {at[len(path) :]: place for at, place in places.items() if at[: len(path)] == path}
            for places in (self.values, self.keys)
        )
        return inner

    def at(self, path: FieldPath = ()) -> Position:
        """Where a value starts; for one that is absent, where its nearest parent does."""
        while path and path not in self.values:
            path = path[:-1]
        return Position(self.file, *self.values.get(path, (1, 1)))

    def at_key(self, path: FieldPath) -> Position:
        return Position(self.file, *self.keys[path]) if path in self.keys else self.at(path)

    def at_words(self, path: FieldPath, words: str, skip: int = 0) -> Position:
        """Where `words` stand inside a value, after `skip` earlier appearances."""
        start = self.at(path)
        column = start.column - 1
        for number, line in enumerate(_lines_of(self.text)[start.line - 1 :], start.line):
            while (column := line.find(words, column)) >= 0:
                if not skip:
                    return Position(self.file, number, column + 1)
                skip -= 1
                column += len(words)
            column = 0
        return start


class Link:
    """One entry naming another, in `prose`, in a `ref` field or in its `requirements`."""

    __slots__ = ("path", "role", "target")

    def __init__(self, path: FieldPath, role: str, target: Entry) -> None:
        self.path = path
        self.role = role
        self.target = target


class Record:
    """Fields in their one clean spelling, which JSON can hold: 3/4 heart is `"3/4"`, a reference a name."""

    def __init__(self, name: str, fields: dict[str, Any], source: Source | None = None) -> None:
        self.name = name
        self.fields = fields
        self.source = source or Source(name)
        self.links: list[Link] = []
        # False when the file has a fault. The record then keeps its name, so that links to it hold, and
        # counts its reads, so that a check can tell a new problem from a result of that fault.
        self.whole = True
        self.doubtful_reads = 0
        # True if its examples were put in their clean spelling elsewhere, so that running them must change nothing.
        self.is_respelled = False

    def __getitem__(self, key: str) -> Any:
        if key not in self:
            raise InputError(f"{self.name} has no {key.replace('_', ' ')}, which is needed here.")
        return self.fields[key]

    def __contains__(self, key: str) -> bool:
        if not self.whole:
            self.doubtful_reads += 1
        return key in self.fields

    def get(self, key: str, default: Any = None) -> Any:
        return self.fields.get(key, default) if self.whole or key in self else default

    def amount(self, key: str, default: int | None = None) -> Fraction:
        """A field of hearts, or any other number, as an exact fraction."""
        return parse_fraction(self[key] if default is None else self.get(key, default))

    def value_at(self, path: FieldPath) -> Any:
        value: Any = self.fields
        for step in path:
            value = value[step]
        return value

    def marked(self, mark: str) -> Iterator[tuple[FieldPath, Any, Schema]]:
        """Each value whose schema has this `x-type`, with its path and that schema."""
        for path, schema in self.source.marks.items():
            if schema.get("x-type") == mark:
                yield path, self.value_at(path), schema

    def problem(self, path: FieldPath, code: str, message: str, severity: str = ERROR) -> Problem:
        return Problem(self.source.at(path), code, message, severity)


class Entry(Record):
    """One rule, spell, race or anything else. Its id is also its file's path and its page's address."""

    def __init__(self, id: str, kind: str, fields: dict[str, Any], source: Source | None = None) -> None:
        super().__init__(fields["name"], fields, source)
        self.id = id
        self.kind = kind
        self.ruleset, self.folder, self.slug = id.split("/")
        # The name of its file, if that is not its own. Links to it hold while the file's name is the one error.
        self.misnamed_as: list[str] = []

    def parts(self) -> list[Part]:
        """The named items with a `text` in its lists. Of two with one name, the first."""
        found: dict[str, Part] = {}
        for key, items in self.fields.items():
            for index, item in enumerate(items) if isinstance(items, list) else ():
                if isinstance(item, dict) and "text" in item and (name := slug(str(item.get("name", "")))):
                    found.setdefault(name, Part(self, (key, index), str(item["name"])))
        return list(found.values())

    def changed(self, fields: dict[str, Any]) -> Entry:
        """A copy in which these fields take the place of its own."""
        copy = Entry(self.id, self.kind, self.fields | fields, self.source)
        copy.links, copy.whole = self.links, self.whole
        return copy

    def with_only(self, fields: dict[str, Any]) -> Entry:
        """A copy with just these fields. It keeps the marks and links of the values that are still the same."""
        copy = Entry(self.id, self.kind, fields, Source(self.source.file, self.source.text))

        def is_kept(path: FieldPath) -> bool:
            try:
                return bool(copy.value_at(path) == self.value_at(path))
            except (LookupError, TypeError):
                return False

        copy.source.values, copy.source.keys = self.source.values, self.source.keys
        copy.source.marks = {path: mark for path, mark in self.source.marks.items() if is_kept(path)}
        copy.links, copy.whole = [link for link in self.links if is_kept(link.path)], self.whole
        return copy

    def to_json(self) -> dict[str, Any]:
        return {"id": self.id, "ruleset": self.ruleset, "kind": self.kind, **self.fields}

    def __repr__(self) -> str:
        return f"<Entry {self.id}>"


class Part:
    """A piece of an entry that prose can link to, such as a race's trait."""

    def __init__(self, entry: Entry, path: FieldPath, name: str) -> None:
        self.entry = entry
        self.path = path
        self.name = name
        # Unique in its game, since an entry is also shown on other pages.
        self.anchor = f"{entry.folder}.{entry.slug}.{slug(name)}"
