"""The links between entries, read both ways."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from compendium.model.entries import Entry
from compendium.model.graph import unlocks
from compendium.model.requirements import parse_requirement
from compendium.model.rulesets import Compendium, Kind, Ruleset


class Choice(NamedTuple):
    """One way to meet a requirement: an entry, with a rank if it has ranks."""

    entry: Entry
    rank: int | None

    def __str__(self) -> str:
        return self.entry.name if self.rank is None else f"{self.entry.name} {self.rank}"


def named_in(entry: Entry, field: str) -> list[Entry]:
    """The entries that one field of references names."""
    return list(dict.fromkeys(link.target for link in entry.links if link.path[0] == field))


def _requirements(entry: Entry) -> list[list[Choice]]:
    """The loader leaves one link for each choice, in order."""
    targets = defaultdict(list)
    for link in entry.links:
        if link.role == "requirements":
            targets[link.path].append(link.target)
    needs = {path: parse_requirement(entry.value_at(path)) for path in targets}
    return [[Choice(e, n.rank) for e, n in zip(targets[path], needs[path], strict=False)] for path in targets]


class Graph:
    """Each mapping gives an empty list for an entry that it has nothing on."""

    def __init__(self, compendium: Compendium) -> None:
        self.requirements = {entry: _requirements(entry) for entry in compendium.entries}
        self._games = compendium.rulesets
        self.rulings: dict[Entry, list[Entry]] = defaultdict(list)
        self.mentions: dict[Entry, list[Entry]] = defaultdict(list)
        for entry in compendium.entries:
            required = dict.fromkeys(choice.entry for item in self.requirements[entry] for choice in item)
            about = named_in(entry, "about") if entry.kind == "ruling" else []
            for target in about:
                self.rulings[target].append(entry)
            for target in {link.target for link in entry.links} - {entry, *required, *about}:
                self.mentions[target].append(entry)

    def unlocks(self, entry: Entry) -> list[Entry]:
        return self._games[entry.ruleset].once(unlocks).get(entry.id, [])

    def prerequisites(self, entry: Entry) -> list[Entry]:
        """The entries of its own kind that it requires."""
        choices = (choice.entry for item in self.requirements[entry] for choice in item)
        return list(dict.fromkeys(each for each in choices if each.kind == entry.kind))

    def leads_to(self, entry: Entry) -> list[Entry]:
        """The entries of its own kind that require it."""
        return [each for each in self.unlocks(entry) if each.kind == entry.kind]

    def has_trees(self, kind: Kind, game: Ruleset) -> bool:
        """Whether its entries require one another."""
        return any(map(self.prerequisites, game.of_kind(kind.name)))

    def kinds_with_trees(self, game: Ruleset) -> list[Kind]:
        return [kind for kind in game.kinds.values() if self.has_trees(kind, game)]
