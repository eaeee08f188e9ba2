"""A table's own rules as plain data. A house's folder and a browser's stored table both come to this."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from compendium.model.entries import Entry

Fields = dict[str, Any]

FORMAT = 1
HOUSE_FILE = "house.yaml"
# In a patch, this lists the fields to take away. One inside a group is `group.field`.
WITHOUT = "without"


def patched(fields: Mapping[str, Any], changes: Mapping[str, Any]) -> Fields:
    """A group of fields takes only the changes that are named. Any other value is replaced whole."""
    return {**fields} | {
        key: patched(fields[key], new) if isinstance(new, dict) and isinstance(fields.get(key), dict) else new
        for key, new in changes.items()
    }


def _without(fields: Mapping[str, Any], names: list[str]) -> Fields:
    kept = {}
    for key, value in fields.items():
        inner = [name.partition(".")[2] for name in names if name.startswith(f"{key}.")]
        if key not in names:
            kept[key] = _without(value, inner) if inner and isinstance(value, dict) else value
    return kept


def after_patch(fields: Mapping[str, Any], patch: Mapping[str, Any]) -> Fields:
    """Fields are taken away first, so a patch can replace a whole group."""
    return patched(_without(fields, patch.get(WITHOUT, [])), _without(patch, [WITHOUT]))


def patch_between(old: Mapping[str, Any], new: Mapping[str, Any]) -> Fields:
    """The least patch that makes `new` of `old`."""
    patch: Fields = {}
    gone = [key for key in old if key not in new]
    for key, value in (pair for pair in new.items() if pair[1] != old.get(pair[0])):
        is_group = isinstance(value, dict) and isinstance(old.get(key), dict)
        inner = patch_between(old[key], value) if is_group else {}
        gone += [f"{key}.{name}" for name in inner.pop(WITHOUT, [])]
        patch |= {key: inner or value} if inner or not is_group else {}
    return patch | ({WITHOUT: gone} if gone else {})


def key_of(entry: Entry) -> str:
    return f"{entry.folder}/{entry.slug}"


class House:
    """`entries` holds clean fields by `folder/slug`: with a `name` they are a whole entry, and without one a patch."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.title: str = data.get("title", "")
        self.extends: str = data.get("extends", "")
        self.readings: dict[str, str] = data.get("readings", {})
        self.constants: Fields = data.get("constants", {})
        self.remove: list[str] = data.get("remove", [])
        self.entries: dict[str, Fields] = data.get("entries", {})

    @property
    def is_empty(self) -> bool:
        return not (self.readings or self.constants or self.remove or self.entries)

    def adds(self, entry: Entry) -> bool:
        return "name" in self.entries.get(key_of(entry), {})

    def over_option(self, entry: Entry, changed: Fields) -> Fields:
        """The fields that an option gave an entry, with this house's own put back. Those rest on no option."""
        patch = {} if self.adds(entry) else self.entries.get(key_of(entry), {})
        own = [
            key for key in (*patch, *patch.get(WITHOUT, [])) if key not in entry.fields.get("rests_on", {})
        ]
        return after_patch(_without(changed, [f"rests_on.{key}" for key in own]), patch)

    def to_json(self) -> Fields:
        keys = ("title", "extends", "readings", "constants", "remove", "entries")
        return {key: getattr(self, key) for key in keys if getattr(self, key)}

    def then(self, later: House) -> House:
        """One house that does what this does, and then what `later` does."""
        entries = dict(self.entries)
        for key, patch in later.entries.items():
            earlier = entries.get(key, {})
            entries[key] = patch if "name" in patch else after_patch(earlier, patch)
            if WITHOUT in patch and "name" not in earlier:
                entries[key][WITHOUT] = earlier.get(WITHOUT, []) + patch[WITHOUT]
        both = patched(self.to_json(), later.to_json())
        return House(both | {"entries": entries, "remove": list(dict.fromkeys(self.remove + later.remove))})
