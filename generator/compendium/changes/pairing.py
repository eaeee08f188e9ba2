"""Which entry of the old rules became which of the new, and which addresses were lost on the way."""

from __future__ import annotations

from typing import Any, NamedTuple

from compendium.model.entries import Entry
from compendium.model.names import slug
from compendium.model.rulesets import Compendium

_NAMES = ("name", "aliases", "former_names", "keywords")


class Pairing(NamedTuple):
    kept: list[tuple[Entry, Entry]]
    added: list[Entry]
    removed: list[Entry]


def addresses(entry: Entry) -> list[str]:
    """Its own, and those that redirect to it."""
    return [
        entry.id,
        *(f"{entry.ruleset}/{entry.folder}/{slug(name)}" for name in entry.get("former_names", [])),
    ]


def _likenesses(entry: Entry) -> list[Any]:
    """What survives a rename that left no former name: the file, the text, or all but the names."""
    file = "/".join(entry.source.file.split("/")[-3:])
    body = repr({key: value for key, value in entry.fields.items() if key not in _NAMES})
    return [file, (entry.ruleset, entry.folder, entry.get("text") or body), (entry.ruleset, entry.slug)]


def pair_entries(old: Compendium, new: Compendium) -> Pairing:
    kept = [(old[entry.id], entry) for entry in new.entries if entry.id in old and new[entry.id] is entry]
    removed = {entry.id: entry for entry in old.entries if entry.id not in new}
    by_likeness = {likeness: entry.id for entry in removed.values() for likeness in _likenesses(entry)}
    added = [entry for entry in new.entries if entry.id not in old or new[entry.id] is not entry]
    for earlier_ids in (addresses, lambda entry: [by_likeness.get(each) for each in _likenesses(entry)]):
        unmatched = []
        for entry in added:
            id = next((id for id in earlier_ids(entry) if id in removed), None)
            if id:
                kept.append((removed.pop(id), entry))
            else:
                unmatched.append(entry)
        added = unmatched
    return Pairing(kept, added, list(removed.values()))


def pair_examples(
    old: list[dict[str, Any]], new: list[dict[str, Any]]
) -> list[tuple[int | None, int | None]]:
    """Places in the two lists that hold the same example; None where one side lacks it."""
    left, right, pairs = list(range(len(old))), list(range(len(new))), []
    for keys in (("title", "run", "given"), ("run", "given"), ("title",), ("story",)):
        for before in list(left):
            wanted = [old[before].get(key) for key in keys]
            after = next(
                (i for i in right if any(wanted) and [new[i].get(key) for key in keys] == wanted), None
            )
            if after is not None:
                pairs.append((before, after))
                left.remove(before)
                right.remove(after)
    return [*sorted(pairs), *((i, None) for i in left), *((None, i) for i in right)]
