"""Fields that stand for an entry but have no file of their own: an example's weapon, an option's changes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from compendium.loading.characters import read_character
from compendium.loading.naming.linking import respell_references
from compendium.loading.reading.documents import Typed, read_document
from compendium.loading.reading.nodes import MOST_BYTES
from compendium.model.entries import Entry, Record, Schema, Source
from compendium.model.names import did_you_mean, field_key, quoted, slug
from compendium.model.options import CITING_LISTS, OWN_KEYS, REWORDS
from compendium.model.problems import InputError, Problem, ProblemsFound
from compendium.model.rulesets import Ruleset

if TYPE_CHECKING:
    from typing import Protocol

    class SchemaReader(Protocol):
        def read(self, name: str) -> Schema: ...


_NAMING = ("name", "aliases", "former_names", "examples")


class Clean(dict[str, "Any"]):  # In quotes, so that the browser need not import `typing`.
    """Fields that have been read by a schema already."""


def partial(schema: Schema) -> Schema:
    """The same fields, with none required. The items of a list are still whole."""
    fields = {
        key: partial(each) if "properties" in each else each for key, each in schema["properties"].items()
    }
    return {**schema, "required": [], "then": {}, "properties": fields}


def remarked(source: Source, was: Record, now: Record, schema: Schema) -> Source:
    """With the marks of the fields that an option has changed, which no file holds."""
    changed = {key: value for key, value in now.fields.items() if was.fields.get(key) != value}
    source = source.copy()
    if changed:
        marks = read_document(changed, "", partial(schema))[1].marks
        source.marks = {path: each for path, each in source.marks.items() if path[0] not in changed} | marks
    return source


def _read(data: Typed, name: str, schema: Schema, game: Ruleset) -> tuple[Clean, list[Problem]]:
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
    is_file = hasattr(value, "__fspath__")
    if is_file:
        with open(value, "rb") as file:  # noqa: PTH123 - the browser has no use for pathlib
            data = file.read(MOST_BYTES + 1)
    else:
        data = value.encode(errors="replace") if isinstance(value, str) else value
    faults = []
    for schema in schemas:
        fields, problems = _read(data, str(value) if is_file else "", schema, game)
        if not problems:
            return fields
        faults.append(problems)
    if is_file:
        raise ProblemsFound(min(faults, key=len))
    raise InputError(min(faults, key=len)[0].message.partition(" Write it like this:")[0])


class Cleaner:
    """A game's `clean`. A name that is no kind is a schema of its own, as `character` is."""

    def __init__(self, game: Ruleset, schemas: SchemaReader) -> None:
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


def _schema_changed(entry: Entry, change: dict[str, Any], game: Ruleset) -> Schema:
    """The schema of the entry, or of the part of it that a change names."""
    schema = game.kinds[entry.folder].schema
    if "part" not in change:
        return schema
    parts = {part.name: part for part in entry.parts()}
    part = next((each for name, each in parts.items() if slug(name) == slug(change["part"])), None)
    if part is None:
        mend = did_you_mean(change["part"], parts, "Take part out, to change the entry itself.")
        raise InputError(
            f"{entry.name} has no part called {quoted(change['part'])}.\n{mend}", code="bad-option"
        )
    change["part"] = part.name
    return dict(schema["properties"][part.path[0]]["items"])


def _read_change(entry: Entry, change: dict[str, Any], game: Ruleset) -> dict[str, Any]:
    schema = _schema_changed(entry, change, game)
    new = read_inline({key: change[key] for key in change if key not in OWN_KEYS}, [partial(schema)], game)
    for key in (
        key for key in new if key in _NAMING or schema["properties"][key].get("x-type") == "requirements"
    ):
        cause = f"An option cannot change the {key} of {entry.name}."
        raise InputError(f"{cause}\nTake that out. A house can change requirements.", code="bad-option")
    for words in change.get(REWORDS, []):  # Its links must lead somewhere.
        read_inline({"text": words["now"]}, [partial(game.kinds[entry.folder].schema)], game)
    gone = [field_key(key) for key in change.get("without", [])]
    spare = [
        key
        for key in schema["properties"]
        if key not in (*schema.get("required", ()), *_NAMING, *CITING_LISTS)
    ]
    for key in (key for key in gone if key not in spare):
        mend = f"Write {key}: [] to drop those that cite this ruling." * (key in CITING_LISTS)
        cause = f"{entry.name} has no {quoted(key)} that it can go without."
        raise InputError(f"{cause}\n{mend or did_you_mean(key, spare, 'Leave it out.')}", code="bad-option")
    return {key: change[key] for key in OWN_KEYS if key in change} | ({"without": gone} if gone else {}) | new


def read_options(game: Ruleset, entries: Sequence[Entry] | None = None) -> Iterator[Problem]:
    """Types what each option of a ruling changes, by the schema of what it changes."""
    constants = {"properties": {}, **game.schema["properties"]["constants"]}
    for ruling in game.of_kind("ruling") if entries is None else entries:
        for place, option in enumerate(
            ruling.get("options", []) if ruling.whole and ruling.kind == "ruling" else ()
        ):
            path: tuple[str | int, ...] = ("options", place, "constants")
            try:
                if "constants" in option:
                    option["constants"] = read_inline(option["constants"], [partial(constants)], game)
                for index, change in enumerate(option.get("changes", [])):
                    path = ("options", place, "changes", index)
                    if len(found := game.matches(change["entry"])) == 1 and found[0].whole:
                        option["changes"][index] = _read_change(found[0], change, game)
                    else:
                        ruling.whole = False
            except InputError as error:
                ruling.whole = False
                yield ruling.problem(path, error.code, error.message)
