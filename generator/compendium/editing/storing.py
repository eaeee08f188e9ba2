"""What the build writes for the editor: each file, what it was read as, and which checks read what."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from compendium.checks import STAGES
from compendium.editing.reach import LINKING, OWN_FILE, differing, key_of_record
from compendium.editing.stored import Stored, paths_in
from compendium.editing.tracing import Tracer
from compendium.loading.describing.schemas import Schemas
from compendium.loading.inline import Cleaner, read_options
from compendium.loading.naming.linking import link
from compendium.loading.reading.documents import read_document
from compendium.loading.reading.validation import remainder
from compendium.loading.writing.rewriting import retyped
from compendium.model.entries import Schema
from compendium.model.problems import Problem
from compendium.model.rulesets import Ruleset


class SchemaTable:
    """Filled schemas repeat their parts many times over, so each part is stored once. See `Stored.schema`."""

    def __init__(self) -> None:
        self.parts: list[Any] = [{}]
        self._by_text: dict[str, int] = {}
        self._by_id: dict[int, tuple[int, object]] = {}

    def place(self, schema: Any) -> int:
        if id(schema) not in self._by_id:
            values = schema.values() if isinstance(schema, dict) else schema
            flat = [[self.place(each)] if isinstance(each, dict | list) else each for each in values]
            part = dict(zip(schema, flat, strict=True)) if isinstance(schema, dict) else flat
            place = self._by_text.setdefault(json.dumps(part), len(self.parts))
            self.parts += [part] * (place == len(self.parts))
            self._by_id[id(schema)] = place, schema  # Held, so that no other takes its id.
        return self._by_id[id(schema)][0]


def _files(game: Ruleset) -> Iterator[tuple[str, str, dict[str, Any] | None]]:
    """Each key and text. What a house patches is shown as if it were edited, and comes with the house's own file."""
    whole = game.base.unabridged
    originals = {key_of_record(each): each for each in (game.original, *game.original.entries)}
    for record in (whole, *whole.entries):
        key = key_of_record(record)
        original = originals.get(key, record)
        if not game.house or original is record:
            yield key, record.source.text, None
            continue
        patch = game.house.entries.get(key, {})
        # The game's examples have been given the house's answers, which are no part of any file.
        changed = [k for k in differing(original.fields, record.fields) if k != "examples" or k in patch]
        text = retyped(original.source.text, {name: record.fields.get(name) for name in changed})
        own = record.source.text.removesuffix(original.source.text).removesuffix("\n")
        yield (
            key,
            text,
            {"text": own, "adds": [k for k in changed if k not in original.fields]} if own else None,
        )


def _file(text: str, schema: Schema, table: SchemaTable) -> dict[str, Any]:
    """What is alike stands together, so that it compresses well. `Stored.as_read` reads the places."""
    fields, source, _ = read_document(text.encode(), "", schema)
    numbers, above = list[int](), 0
    for path in paths_in(fields):
        line, column = source.values.get(path, (above, 0))
        key_line, key_column = source.keys.get(path, (line, 0))
        mark = table.place(source.marks[path]) if path in source.marks else 0
        numbers += [line - above, column, line - key_line, key_column, mark]
        above = line
    return {"text": text, "read": _compact(fields), "fields": {}, "places": _compact(numbers)}


def _compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _tabled(data: dict[str, Any]) -> dict[str, Any]:
    """With each schema as its place in one table, and each file as it is read."""
    table, kinds = SchemaTable(), {OWN_FILE: data["other_schemas"][OWN_FILE]} | data["kinds"]
    places = {
        key: {name: table.place(schema) for name, schema in data[key].items()}
        for key in ("forms", "kinds", "other_schemas")
    }
    return {
        **data,
        **places,
        "schemas": table.parts,
        "left_to_jsonschema": [folder for folder, schema in kinds.items() if remainder(schema)],
        "files": {
            key: _file(text, kinds[key.partition("/")[0]], table) for key, text in data["files"].items()
        },
    }


def traced(given: dict[str, Any]) -> dict[str, Any]:
    """Completes what `untraced` gives, by taking the same steps as `Recheck` for every record."""
    stored = Stored(data := _tabled(given))
    records = [stored.as_read(key) for key in stored.keys]
    whole = stored.game_of(records)
    records[0], tracer = whole, Tracer(whole)
    tracer.watch(whole).clean = Cleaner(whole, stored)
    problems: list[Problem] = []
    for place, record in enumerate(records):
        with tracer.job(f"{place}.{LINKING}", stored.keys[place]):
            problems += link(whole, [record])
    for place, entry in enumerate(whole.entries, 1):
        with tracer.job(f"{place}.{LINKING}", stored.keys[place]):
            problems += read_options(whole, [entry])
    game = stored.played(tracer.watch(stored.abridged(whole)) if stored.house else whole)
    game = tracer.watch(game) if game.readings else game
    removed = stored.data.get("removed", ())
    for at, stage in enumerate(STAGES):
        problems += stage.check(game)
        for place, record in enumerate(records):
            if stage.takes(record) and stored.keys[place] not in removed:
                with tracer.job(f"{place}.{at}", stored.keys[place]):
                    problems += stage.faults(record, game)
    places = {f"{stored.id}/{key}": place for place, key in enumerate(stored.keys)}
    for file, record in zip(stored.data["files"].values(), records, strict=True):
        file["fields"] = dict(record.fields)
        file["links"] = [
            [at.path, at.role, places[at.target.id]] for at in record.links if at.role != "prose"
        ]
    return data | {"readers": tracer.readers(), "known": [repr(problem) for problem in problems]}


def untraced(game: Ruleset, schemas: Schemas, forms: dict[str, Schema]) -> dict[str, Any]:
    """What `traced` needs of a game that has passed `check`. It is plain data, which another process can be sent."""
    files = list(_files(game))
    data = {
        "id": game.id,
        "forms": forms,
        "kinds": {folder: kind.schema for folder, kind in game.kinds.items()},
        "other_schemas": {OWN_FILE: game.schema}
        | {n: schemas.read(n) for n in schemas.beside_kinds(game.id)},
        "yields": game.yields,
        "files": {key: text for key, text, _ in files},
    }
    if game.house:
        data["house"] = game.house.to_json()
        data["patches"] = {key: own for key, _, own in files if own}
        data["removed"] = [key_of_record(entry) for entry in game.base.removed]
    return data
