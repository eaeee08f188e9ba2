"""The techniques whose route gets dearer or cheaper when one technique's price moves."""

from __future__ import annotations

from compendium.model.entries import Entry
from compendium.model.problems import InputError
from compendium.model.requirements import parse_requirement
from compendium.model.rulesets import Ruleset


def _cannot_avoid(entry: Entry, names: set[str]) -> bool:
    try:
        return any(
            all(need.rank is None and need.name in names for need in parse_requirement(item))
            for _, items, _ in entry.marked("requirements")
            for item in items
        )
    except InputError:
        return False


class Reach:
    def __init__(self, game: Ruleset) -> None:
        self._unlocks: dict[Entry, list[Entry]] = {}
        for entry in game.entries:
            for link in entry.links:
                if link.role == "requirements":
                    self._unlocks.setdefault(link.target, []).append(entry)

    def behind(self, technique: Entry) -> list[Entry]:
        """Those that no choice of requirements reaches without it, nearest first."""
        found, names = [technique], {technique.name}
        for each in found:
            for later in self._unlocks.get(each, []):
                if later.name not in names and _cannot_avoid(later, names):
                    found.append(later)
                    names.add(later.name)
        return found[1:]
