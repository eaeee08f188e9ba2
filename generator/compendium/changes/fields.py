"""What differs between two versions of a record's fields, in the words of their schema."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from compendium.model.entries import Schema
from compendium.model.values import in_words, narrowed, schema_within

# By a field's key, what puts one item of that list in a sentence.
Wording = Mapping[str, Callable[[Any], str]]

# The fields that no procedure reads, besides prose.
FOR_READERS = (
    *("name", "aliases", "former_names", "keywords", "section", "ours", "examples"),
    *("uses", "rests_on", "taken_from", "about"),
)
_SENTENCE_END = r"(?<=[.!?])\s+(?!\s|\[\[rests)|\n\s*\n|\n(?=\s*[-|])"


class Change(NamedTuple):
    """`old` or `new` is None where the field is absent."""

    label: str
    old: str | None
    new: str | None
    is_prose: bool = False


def _without(items: list[str], others: list[str]) -> list[str]:
    """Each of `others` takes away one equal item."""
    left: dict[str, int] = {}
    for each in others:
        left[each] = left.get(each, 0) + 1
    kept = []
    for each in items:
        if left.get(each):
            left[each] -= 1
        else:
            kept.append(each)
    return kept


def sentences_changed(old: str | None, new: str | None) -> tuple[list[str], list[str]]:
    """The sentences that went, and those that came."""
    before, after = (
        [" ".join(each.split()) for each in re.split(_SENTENCE_END, text or "") if each.strip()]
        for text in (old, new)
    )
    if sorted(before) != sorted(after):
        return _without(before, after), _without(after, before)
    if before == after:  # Only the line breaks moved.
        before, after = (old or "").split("\n"), (new or "").split("\n")
        return _without(before, after), _without(after, before)
    moved = [pair for pair in zip(before, after, strict=True) if pair[0] != pair[1]]
    return [pair[0] for pair in moved], [pair[1] for pair in moved]


def _shown(value: Any, schema: Schema) -> str | None:
    if value is None or value == []:
        return None
    return value if schema.get("x-type") == "prose" else in_words(value, schema)


def _within(label: str, name: str) -> str:
    return f"{label} › {name}" if label else name


def _by_name(items: list[Any]) -> dict[str, Any]:
    groups = [each if isinstance(each, dict) else {} for each in items]
    names = [str(each.get("name") or each.get("title") or each.get("entry") or "") for each in groups]
    distinct = all(names) and len(set(names)) == len(names)
    return {names[i] if distinct else str(i + 1): item for i, item in enumerate(items)}


def _in_sentences(items: Any, words: Callable[[Any], str] | None) -> str | None:
    return "\n\n".join(map(words, items)) if words and items and isinstance(items, list) else None


def differences(
    old: Any,
    new: Any,
    schema: Schema,
    label: str = "",
    same: Callable[[Any, Any], bool] = lambda old, new: old == new,
    wording: Wording | None = None,
) -> Iterator[Change]:
    """`same` says which values need no mention. A list that `wording` can put in sentences is shown as those."""
    if same(old, new):
        return
    both = [value for value in (old, new) if value is not None]
    if all(isinstance(value, dict) for value in both):
        old, new, schema = old or {}, new or {}, narrowed(schema, both[0])
        for key in new | old:
            was, now, field = old.get(key), new.get(key), schema_within(schema, key)
            inner = _within(label, field.get("title", key) if key in schema.get("properties", {}) else key)
            words = None if same(was, now) else (wording or {}).get(key)
            worded = Change(inner, _in_sentences(was, words), _in_sentences(now, words), True)
            if worded.old != worded.new:
                yield worded
            else:
                yield from differences(was, now, field, inner, same, wording)
    elif all(isinstance(v, list) for v in both) and any(isinstance(i, dict) for value in both for i in value):
        before, after = _by_name(old or []), _by_name(new or [])
        item = narrowed(schema, both[0]).get("items", {})
        if set(before) == set(after) and list(before) != list(after):
            yield Change(_within(label, "order"), ", ".join(before), ", ".join(after))
        for name in after | before:
            yield from differences(
                before.get(name), after.get(name), item, _within(label, name), same, wording
            )
    elif any(isinstance(value, dict) for value in both):
        yield from differences(old, None, schema, label)
        yield from differences(None, new, schema, label)
    elif _shown(old, schema) != _shown(new, schema):
        yield Change(label, _shown(old, schema), _shown(new, schema), schema.get("x-type") == "prose")
