"""Which schemas changed, and where."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from compendium.changes.findings import Finding, finding
from compendium.model.names import listed

_MOST_NAMED = 6
# Every field stands under one of these, so they say nothing of which field it is.
_WRAPPERS = ("properties", "$defs", "items")


def _places(old: Any, new: Any, path: list[str]) -> Iterator[tuple[str, str]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in new | old:
            yield from _places(old.get(key), new.get(key), [*path, key])
    elif old != new:
        place = " › ".join(step for step in path[:-1] if step not in _WRAPPERS)
        yield (
            "adds" if old is None else "removes" if new is None else "changes",
            " › ".join(filter(None, [place, *path[-1:]])) or "the whole file",
        )


def schema_changes(old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[Finding]:
    """Each side holds its schemas' JSON, by file."""
    for file in sorted({*old, *new}):
        places: dict[str, list[str]] = {}
        for verb, place in _places(old.get(file), new.get(file), []):
            places.setdefault(verb, []).append(place)
        for names in (each for each in places.values() if len(each) > _MOST_NAMED + 1):
            names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
        if places:
            yield finding(
                "schemas", file, says="; ".join(f"{verb} {listed(names)}" for verb, names in places.items())
            )
