"""An example's inputs in their clean spelling, which only its procedure can tell."""

from __future__ import annotations

import json
from typing import Any

from compendium.engine.inputs import EntryInput, Input, Modifier, Several
from compendium.engine.registry import Procedure
from compendium.engine.runs import result_to_json
from compendium.loading.documents import read_document
from compendium.loading.linking import respell_references
from compendium.model.entries import Entry
from compendium.model.pools import Pool
from compendium.model.problems import Problem, ProblemsFound
from compendium.model.rulesets import Ruleset


def inline_entry(
    fields: dict[str, Any], declared: EntryInput, game: Ruleset
) -> tuple[dict[str, Any], list[Problem]]:
    """A mapping that stands for an entry, read by its kind's schema, but with no field required."""
    faults = []
    for kind in (kind for name in declared.kinds for kind in game.kinds.values() if kind.name == name):
        typed = json.dumps(fields, ensure_ascii=False, indent=1).encode()
        clean, source, problems = read_document(typed, declared.key, {**kind.schema, "required": []})
        if not problems:
            entry = Entry(
                f"{game.id}/unlisted/{kind.name}", kind.name, {"name": declared.label, **clean}, source
            )
            problems = list(respell_references(entry, game))
            if not problems:
                return {key: entry.fields[key] for key in clean}, []
        faults.append(problems)
    return fields, min(faults, key=len, default=[])


def type_inline_entries(entry: Entry, index: int, procedure: Procedure, game: Ruleset) -> None:
    given = entry["examples"][index].get("given", {})
    for key, value in given.items():
        declared = procedure.inputs.get(key)
        declared = declared.item if isinstance(declared, Several) else declared
        for fields in value if isinstance(value, list) else [value]:
            if isinstance(declared, EntryInput) and isinstance(fields, dict):
                clean, problems = inline_entry(fields, declared, game)
                if problems:
                    path = ("examples", index, "given", key)
                    messages = (p.message.partition(" Write it like this:")[0] for p in problems)
                    raise ProblemsFound([entry.problem(path, "example-input", m) for m in messages])
                fields.clear()
                fields.update(clean)


def respelled(typed: Any, value: Any, declared: Input, game: Ruleset) -> Any:
    """`typed` as the export gives it, from the `value` that the procedure made of it."""
    if isinstance(declared, Several):
        items = typed if isinstance(typed, list) and len(typed) == len(value) else [typed] * len(value)
        return [respelled(item, each, declared.item, game) for item, each in zip(items, value, strict=True)]
    if isinstance(typed, dict) or value is None:
        return typed
    if isinstance(declared, EntryInput) and isinstance(value, Entry):
        return game.name_of(value, declared.kinds)
    if isinstance(declared, Modifier) and isinstance(value, Pool):
        return value.signed()
    return result_to_json(value)
