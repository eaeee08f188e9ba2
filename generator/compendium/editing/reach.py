"""Which checks a change can reach, from what each of them read when the site was built.

A fact is something that a check can ask of a game:

    weapons/sword:damage   a field of one record, there or not; `*` is all of them at once
    races/zora:traits.mp   a field of any of its parts; `traits` alone is then how many there are
    weapons:unarmed        a field that it looked for in every entry of a kind; `*` is which entries there are
    =short-sword           what a name means; `*` is which parts there are
    #12                    an answer that `game.once` shared
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from compendium.model.entries import Entry, Record
from compendium.model.names import slug

ALL = "*"
OWN_FILE = "ruleset"
CONSTANTS = "constants"
# A job is a record's key and a place in `STAGES`, or this for its linking.
LINKING = -1


def key_of_record(record: Record) -> str:
    """Its file, from the game's folder and without the ending."""
    return f"{record.folder}/{record.slug}" if isinstance(record, Entry) else OWN_FILE


def differing(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[str]:
    return [key for key in {**old, **new} if old.get(key) != new.get(key)]


def lists_parts(value: Any) -> bool:
    """Whether it is a list of named things, such as traits or a monster's attacks."""
    return bool(value) and isinstance(value, list) and all(isinstance(x, dict) and "name" in x for x in value)


def _differing_within(old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[str]:
    for key in differing(old, new):
        before, after = old.get(key), new.get(key)
        if before and after and lists_parts(before) and lists_parts(after) and len(before) == len(after):
            yield from (
                f"{key}.{each}" for pair in zip(before, after, strict=True) for each in differing(*pair)
            )
            yield f"{key}.{ALL}"
        else:
            yield key


def fields_of(entry: Entry) -> list[str]:
    """Its own, and those of its parts, such as `traits.mp`."""
    lists = [key for key, value in entry.fields.items() if lists_parts(value)]
    return [
        *entry.fields,
        *{f"{key}.{each}": 0 for key in lists for part in entry.fields[key] for each in part},
    ]


def _names(entry: Entry | None) -> set[str]:
    if entry is None:
        return set()
    others = [*entry.fields.get("aliases", []), *entry.fields.get("former_names", [])]
    return {slug(name) for name in [entry.name, *others, *(part.name for part in entry.parts())]}


def _of_entry(old: Entry | None, new: Entry) -> Iterator[str]:
    """A renamed entry is one that went and another that came."""
    before, after = _names(old), _names(new)
    is_same = old is not None and old.name == new.name
    fields = (
        [*_differing_within(old.fields, new.fields)]
        if old and is_same
        else [*fields_of(new), *(fields_of(old) if old else ())]
    )
    for entry in filter(None, [old, new] if fields else ()):
        yield from (f"{key_of_record(entry)}:{field}" for field in [*fields, ALL])
    yield from (f"{new.folder}:{field}" for field in fields + [ALL] * (not is_same))
    yield from (f"={name}" for name in (before ^ after if is_same else before | after))
    if before != after and (new.parts() or (old and old.parts())):
        yield f"={ALL}"


def changed_facts(old: Record | None, new: Record) -> Iterator[str]:
    """Both are as they were read, before any linking."""
    if isinstance(new, Entry):
        yield from _of_entry(old if isinstance(old, Entry) else None, new)
        return
    before = old.fields if old else {}
    groups = {OWN_FILE: (before, new.fields), CONSTANTS: (before.get(CONSTANTS, {}), new.get(CONSTANTS, {}))}
    for owner, sides in groups.items():
        if fields := differing(*sides):
            yield from (f"{owner}:{field}" for field in [*fields, ALL])


def reached(facts: Iterable[str], readers: Mapping[str, str], keys: list[str]) -> dict[str, list[int]]:
    """The jobs that read any of these facts, by their record's key. In `readers`, a job is `record.stage`."""
    waiting = list(dict.fromkeys(facts))
    seen, jobs = set(waiting), dict[str, list[int]]()
    for fact in waiting:
        for reader in (each for each in readers.get(fact, "").split() if each not in seen):
            seen.add(reader)
            if reader[0] == "#":
                waiting.append(reader)
            else:
                record, _, stage = reader.partition(".")
                jobs.setdefault(keys[int(record)], []).append(int(stage))
    return jobs
