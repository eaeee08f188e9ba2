"""The links between entries, read backwards: who names each one."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from compendium.model.entries import Entry, Link
from compendium.model.rulesets import Ruleset

# By an entry's id, the entries that name it.
Namers = dict[str, list[Entry]]


def namers(game: Ruleset, counts: Callable[[Link], bool]) -> Namers:
    found: Namers = {}
    for entry in game.entries:
        for id in dict.fromkeys(link.target.id for link in entry.links if counts(link)):
            found.setdefault(id, []).append(entry)
    return found


def unlocks(game: Ruleset) -> Namers:
    """What each entry is a requirement of. Ask through `game.once`."""
    return namers(game, lambda link: link.role == "requirements")


def behind(starts: Iterable[Entry], named_by: Namers) -> list[Entry]:
    """These entries, then those that name them, and so on, nearest first."""
    found = {entry.id: entry for entry in starts}
    waiting = list(found)
    for id in waiting:
        for entry in named_by.get(id, ()):
            if entry.id not in found:
                found[entry.id] = entry
                waiting.append(entry.id)
    return list(found.values())
