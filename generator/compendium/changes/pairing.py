"""Which entry of the old rules became which of the new, and which addresses were lost on the way."""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import Any

from compendium.model.entries import Entry
from compendium.model.names import field_key, slug
from compendium.model.rulesets import Ruleset

_NAMES = ("name", "aliases", "former_names", "keywords")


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


def _by_id(entries: list[Entry]) -> dict[str, Entry]:
    """Of two files with one name, the one that is named after it keeps the id."""
    return {each.id: each for each in entries} | {each.id: each for each in entries if not each.misnamed_as}


class Pairing:
    """`kept` holds the pairs that differ. With `only`, no entry is looked at whose id is not among those."""

    def __init__(self, old: Ruleset, new: Ruleset, only: Collection[str] | None = None) -> None:
        self.old, self.new = old, new
        before, after = ([e for e in game.entries if only is None or e.id in only] for game in (old, new))
        was, now = _by_id(before), _by_id(after)
        self.kept = [(was[id], each) for id, each in now.items() if id in was and self._differ(was[id], each)]
        self.added = [each for each in after if each.id not in was or now[each.id] is not each]
        removed = {id: each for id, each in was.items() if id not in now}
        by_likeness = {likeness: id for id, each in removed.items() for likeness in _likenesses(each)}
        for earlier_ids in (addresses, lambda entry: [by_likeness.get(each) for each in _likenesses(entry)]):
            for entry in list(self.added) if removed else ():
                if id := next((id for id in earlier_ids(entry) if id in removed), None):
                    self.kept.append((removed.pop(id), entry))
                    self.added.remove(entry)
        self.removed = list(removed.values())
        self._heirs = {earlier.id: later for earlier, later in self.kept}
        # An unreadable file goes by its slug, which is another name too.
        renamed = [(earlier.name, later.name) for earlier, later in self.kept if earlier.name != later.name]
        self._names = {slug(name): pair[1] for pair in renamed for name in pair}
        spellings = sorted(
            {re.escape(name) for pair in renamed for name in (*pair, *map(field_key, pair))}, key=len
        )
        self._named = renamed and re.compile(rf"(?i)(?<!\w)(?:{'|'.join(spellings[::-1])})(?!\w)")

    def _differ(self, old: Entry, new: Entry) -> bool:
        """A file that was not edited may still be read otherwise, when something that it names is renamed or lost."""
        is_unedited = old.source.text == new.source.text != "" and not (self.old.house or self.new.house)
        return not is_unedited and old.fields != new.fields

    def heir(self, entry: Entry) -> Entry | None:
        """What an old entry has become."""
        namesakes = self.new.matches(entry.name, [entry.kind])
        return self._heirs.get(entry.id) or next((each for each in namesakes if each.id == entry.id), None)

    def _renamed(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self._renamed(key): self._renamed(each) for key, each in value.items()}
        if isinstance(value, list):
            return [self._renamed(each) for each in value]
        if not (self._named and isinstance(value, str)):
            return value
        return " ".join(self._named.sub(lambda name: self._names.get(slug(name[0]), name[0]), value).split())

    def same(self, old: Any, new: Any) -> bool:
        """Whether two values are equal, or differ only by following a rename."""
        if old == new or not self._named:
            return bool(old == new)
        return bool(self._renamed(old) == self._renamed(new))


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
