"""What differs between two versions of a record's fields, in the words of their schema."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from compendium.model.numbers import counted, parse_fraction
from compendium.model.prose import show_value

Schema = dict[str, Any]


class Change(NamedTuple):
    """`old` or `new` is None where the field is absent."""

    label: str
    old: str | None
    new: str | None
    is_prose: bool = False


def _part(schema: Schema, key: str) -> Any:
    """A keyword of a schema, or of the first of its alternatives to have it."""
    return next((each[key] for each in (schema, *schema.get("anyOf", [])) if key in each), None)


def _shown(value: Any, schema: Schema) -> str | None:
    unit = _part(schema, "x-unit")
    if value is None or value == []:
        return None
    if isinstance(value, list):
        items = (_shown(item, _part(schema, "items") or {}) or "" for item in value)
        return ", ".join(f"“{item}”" if "," in item else item for item in items)
    if unit and str(value)[-1].isdigit():
        return counted(parse_fraction(value), unit, unit if unit.isupper() else "")
    return value if schema.get("x-type") == "prose" else show_value(value)


def _within(label: str, name: str) -> str:
    return f"{label} › {name}" if label else name


def _by_name(items: list[Any]) -> dict[str, Any]:
    names = [
        str(item.get("name") or item.get("title") or "") if isinstance(item, dict) else "" for item in items
    ]
    distinct = all(names) and len(set(names)) == len(names)
    return {names[i] if distinct else str(i + 1): item for i, item in enumerate(items)}


def differences(old: Any, new: Any, schema: Schema, label: str = "") -> Iterator[Change]:
    if old == new:
        return
    both = [value for value in (old, new) if value is not None]
    if all(isinstance(value, dict) for value in both):
        old, new, known = old or {}, new or {}, _part(schema, "properties") or {}
        for key in new | old:
            field = known.get(key, {})
            yield from differences(old.get(key), new.get(key), field, _within(label, field.get("title", key)))
    elif all(isinstance(v, list) for v in both) and any(isinstance(i, dict) for value in both for i in value):
        before, after = _by_name(old or []), _by_name(new or [])
        if set(before) == set(after) and list(before) != list(after):
            yield Change(_within(label, "order"), ", ".join(before), ", ".join(after))
        for name in after | before:
            yield from differences(
                before.get(name), after.get(name), _part(schema, "items") or {}, _within(label, name)
            )
    elif any(isinstance(value, dict) for value in both):
        yield from differences(old, None, schema, label)
        yield from differences(None, new, schema, label)
    elif _shown(old, schema) != _shown(new, schema):
        yield Change(label, _shown(old, schema), _shown(new, schema), schema.get("x-type") == "prose")
