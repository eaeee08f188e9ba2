"""Marks: what rests on a ruling must be a field of its entry, or a sentence.

A field says so under `rests_on`. A sentence says so with `[[rests on Name of the Ruling]]` after it. The
page then shows a small mark there, which leads to the ruling.

Passes:

    rests_on: {xp: Tied Dice}
    text: |
      You win a tie. [[rests on Tied Dice]]

Fails:

    rests_on: {price: Tied Dice}

Fails:

    rests_on: {text: Tied Dice}
    text: |
      You win a tie.
"""

from collections.abc import Iterator

from compendium.model.entries import Entry, FieldPath, Schema
from compendium.model.names import did_you_mean
from compendium.model.options import CITING_PROSE
from compendium.model.problems import Problem
from compendium.model.rulesets import Ruleset
from compendium.model.values import narrowed, schema_within


def _fields_at(entry: Entry, path: FieldPath, game: Ruleset) -> dict[str, Schema]:
    schema = game.kinds[entry.folder].schema
    for depth, step in enumerate(path, 1):
        inner = schema.get("items", {}) if isinstance(step, int) else schema_within(schema, step)
        schema = narrowed(inner, entry.value_at(path[:depth]))
    return dict(schema.get("properties", {}))


def faults(entry: Entry, game: Ruleset) -> Iterator[Problem]:
    for path, ruling, _ in entry.marked("ref"):
        if path[-2:-1] != ("rests_on",):
            continue
        key, fields = str(path[-1]), _fields_at(entry, path[:-2], game)
        if key not in fields:
            mend = did_you_mean(key, fields, "Name one of its fields.")
            message = f"{entry.name} can have no field called {key} to rest on a ruling.\n{mend}"
            yield Problem(entry.source.at_key(path), "unread", message)
        elif key in CITING_PROSE:
            mend = f"Take this away, and write [[rests on {ruling}]] after the sentence."
            yield Problem(
                entry.source.at_key(path), "unread", f"Prose is marked sentence by sentence.\n{mend}"
            )
