"""What one option of a ruling makes of the entries that it changes."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from compendium.model.entries import Entry
from compendium.model.houses import WITHOUT, Fields, after_patch

# The keys of a change that are not fields of its entry.
REWORDS = "rewords"
OWN_KEYS = ("entry", "part", WITHOUT, REWORDS)
# An option owns only those items of these lists that cite its ruling, so two rulings can share one list.
CITING_LISTS = ("modifiers", "effects")
# These cite a ruling sentence by sentence, and never under `rests_on`.
CITING_PROSE = ("text", "summary", "gm_judges")


@lru_cache(maxsize=2000)
def _replaced(text: str, was: str, now: str) -> str:
    """Any spaces and line breaks count as one space. `re` would slow the start of every calculator."""
    start = " ".join(text.split()).find(was)
    if start < 0:
        return text
    kept = [at for at, sign in enumerate(text) if not sign.isspace() or text[at - 1 : at].strip()]
    return text[: kept[start]] + now + _replaced(text[kept[start + len(was) - 1] + 1 :], was, now)


def reworded(value: Any, words: Fields, is_prose: bool = False) -> Any:
    """Fields with `now` for every `was` in their prose, wherever its lines are wrapped. Examples keep theirs."""
    if isinstance(value, dict):
        return {k: v if k == "examples" else reworded(v, words, k in CITING_PROSE) for k, v in value.items()}
    if isinstance(value, list):
        return [reworded(each, words) for each in value]
    return _replaced(value, words["was"], words["now"]) if is_prose else value


def does_something(change: Fields) -> bool:
    """Whether it changes more than words."""
    return any(key not in ("entry", "part", REWORDS) for key in change)


def _swapped(fields: Fields, key: str, ruling: str, waiting: list[Fields]) -> Fields:
    """In every list called `key`, however deep, the items that cite the ruling give way to those `waiting`."""
    swapped = dict(fields)
    for name, items in fields.items():
        if isinstance(items, list) and name != "examples":
            swapped[name] = []
            for item in items:
                if name == key and item.get("ruling") == ruling:
                    swapped[name] += waiting
                    waiting.clear()
                else:
                    swapped[name].append(
                        _swapped(item, key, ruling, waiting) if isinstance(item, dict) else item
                    )
    return swapped


def _after(fields: Fields, change: Fields, ruling: str) -> Fields:
    patch = {
        key: value for key, value in change.items() if key == WITHOUT or key not in OWN_KEYS + CITING_LISTS
    }
    # A list's new items cite the ruling themselves, and an emptied one has none to do it.
    plain = [key for key in change if key not in OWN_KEYS + CITING_PROSE]
    resting = [key for key in plain if not (key in CITING_LISTS and change[key])]
    fields = after_patch(fields, patch | {"rests_on": dict.fromkeys(resting, ruling)} if resting else patch)
    for key in (key for key in CITING_LISTS if key in change):
        waiting = [item | {"ruling": ruling} for item in change[key]]
        fields = _swapped(fields, key, ruling, waiting)
        fields |= {key: fields.get(key, []) + waiting} if waiting else {}
    for words in change.get(REWORDS, []):
        fields = reworded(fields, words)
    return fields


def changed_by(entry: Entry, change: Fields, ruling: str) -> Entry:
    """Whatever is new in it cites the ruling."""
    if "part" not in change:
        return entry.with_only(_after(entry.fields, change, ruling))
    fields = dict(entry.fields)
    for key, place in (part.path for part in entry.parts() if part.name == change["part"]):
        items = fields[str(key)]
        fields[str(key)] = [
            _after(each, change, ruling) if at == place else each for at, each in enumerate(items)
        ]
    return entry.with_only(fields)
