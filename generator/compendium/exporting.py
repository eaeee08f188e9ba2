"""The export for other programs: all prose as plain Markdown, and mechanics in words beside their data."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from compendium.checks.examples import worked_examples
from compendium.engine.tg.character import GAME
from compendium.engine.tg.mechanics.features import features_of
from compendium.engine.tg.mechanics.sentences import feature_in_words
from compendium.model.entries import Entry, FieldPath, Record, Schema
from compendium.model.links import LINK, address_of, link_label, mark_words, targets_of
from compendium.model.options import REWORDS, does_something
from compendium.model.prose import filled
from compendium.model.rulesets import Compendium, Ruleset
from compendium.model.values import narrowed, schema_within

Json = dict[str, Any]

SCHEMA = "common/rendered.json"
_SIGN = re.compile(r"[\\`*_<>|~&\[\]]")


def _escaped(words: str) -> str:
    return _SIGN.sub(r"\\\g<0>", " ".join(words.split()))


def _linked(text: str, game: Ruleset) -> str:
    def as_markdown(link: re.Match[str]) -> str:
        label, target = _escaped(link_label(link, game)), targets_of(link, game)[0]
        if link["mark"] and isinstance(target, Entry):
            return f"{label} ([{_escaped(mark_words(target, game))}]({address_of(target)}))".lstrip()
        return f"[{label}]({address_of(target)})"

    return LINK.sub(as_markdown, text)


def _finished(value: Any, schema: Schema, record: Record, game: Ruleset, path: FieldPath = ()) -> Any:
    """A copy of the value at `path`, with its prose finished. Examples are left as they are."""
    schema = narrowed(schema, value)
    if isinstance(value, dict):
        return {k: _finished(v, schema_within(schema, k), record, game, (*path, k)) for k, v in value.items()}
    if isinstance(value, list) and path != ("examples",):
        return [_finished(v, schema.get("items", {}), record, game, (*path, i)) for i, v in enumerate(value)]
    return _linked(filled(record, path, game), game) if schema.get("x-type") == "prose" else value


def _changes(ruling: Entry, option: Json, game: Ruleset) -> Iterator[Json]:
    """An option's new prose shows the numbers that its entry has under that option. Mere rewording is left out."""
    played = game.unabridged.under({ruling.name: option["name"]})
    for change in filter(does_something, option["changes"]):
        entry = played.find(change["entry"])
        schema = game.kinds[entry.folder].schema
        path = next((each.path for each in entry.parts() if each.name == change.get("part")), ())
        fields = {key: value for key, value in change.items() if key != REWORDS}
        yield _finished(
            fields, schema_within(schema, str(path[0]))["items"] if path else schema, entry, played, path
        )


def _entry(entry: Entry, game: Ruleset) -> Json:
    fields: Json = _finished(entry.to_json(), game.kinds[entry.folder].schema, entry, game)
    if "examples" in entry:
        fields["examples"] = [
            example
            | {key: _linked(getattr(worked, key), game) for key in ("title", "story") if key in example}
            for example, worked in zip(entry["examples"], worked_examples(entry, game), strict=True)
        ]
    for option in fields.get("options", []) if entry.kind == "ruling" else ():
        if "changes" in option:
            option["changes"] = list(_changes(entry, option, game))
    for feature in features_of(entry) if game.id == GAME else ():
        if lines := feature_in_words(feature):
            holder = fields[str(feature.path[0])][feature.path[1]] if feature.path else fields
            holder["mechanics"] = [{"text": text, **({"ruling": by} if by else {})} for text, by in lines]
    return fields


def rendered(compendium: Compendium) -> Json:
    """Of rules that have passed `check`."""
    games, plain = compendium.rulesets, compendium.to_json()
    plain.get("house", {}).pop("entries", None)  # Its changes are in the entries already.
    return {
        "format": plain["format"],
        "rendered": True,
        **plain,
        "rulesets": {id: _finished(game.fields, game.schema, game, game) for id, game in games.items()},
        "entries": [_entry(entry, games[entry.ruleset]) for entry in compendium.entries],
    }
