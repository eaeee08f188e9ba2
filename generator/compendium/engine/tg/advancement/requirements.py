"""What techniques require, whether someone meets it, and which peoples ever can."""

from __future__ import annotations

from functools import cached_property

from compendium.engine.tg.creatures.peoples import PEOPLES, ancestry, peoples
from compendium.model.entries import Entry
from compendium.model.names import listed
from compendium.model.problems import InputError
from compendium.model.requirements import Need, parse_requirement
from compendium.model.rulesets import Ruleset

# An entry and the least of it that will do: a stat's rank, or 1 for a technique or a people.
Choice = tuple[Entry, int]
# Any one choice meets a requirement.
Requirement = list[Choice]
# What someone has: each stat's rank, each technique's purchases, and 1 for their race and lineage.
Held = dict[Entry, int]

_ANY_RANK = 999
STATS = ("virtue", "attribute", "skill")


def _choice(need: Need, game: Ruleset) -> Choice:
    stats = game.matches(need.name, STATS) if need.rank is not None else []
    if stats:
        return stats[0], need.rank or 0
    others = game.matches(need.name, ("technique", *PEOPLES))
    if not others:
        raise InputError(f"{need} is not in this game.")
    return others[0], 1


def is_met(requirement: Requirement, held: Held) -> bool:
    return any(held.get(entry, 0) >= least for entry, least in requirement)


def in_words(requirement: Requirement) -> str:
    """`Melee 2 or Heavy 2`."""
    return listed((f"{e.name} {least}" if e.kind in STATS else e.name for e, least in requirement), "or")


class Requirements:
    """One game's requirements, each read once."""

    def __init__(self, game: Ruleset) -> None:
        self.game = game
        self._read: dict[Entry, list[Requirement]] = {}
        self._required_by: dict[Entry, list[tuple[Entry, Requirement]]] = {}

    def of(self, technique: Entry) -> list[Requirement]:
        """All must be met. One that cannot be read is left out: the checker reports it by itself."""
        if technique not in self._read:
            self._read[technique] = []
            for item in technique.get("requires", []):
                try:
                    self._read[technique].append([_choice(n, self.game) for n in parse_requirement(item)])
                except InputError:
                    continue
        return self._read[technique]

    def unmet(self, technique: Entry, held: Held) -> list[Requirement]:
        return [requirement for requirement in self.of(technique) if not is_met(requirement, held)]

    def in_turn(self, techniques: list[Entry], held: Held) -> tuple[list[Entry], Held]:
        """Buys each that it can, on top of the rest of `held`: those left over, and what is then held, in order."""
        left = dict.fromkeys(techniques)
        held = {entry: amount for entry, amount in held.items() if entry not in left}
        while ready := [each for each in left if not self.unmet(each, held)]:
            for each in ready:
                held[each] = 1
                del left[each]
        return list(left), held

    @cached_property
    def _circling(self) -> list[Entry]:
        """The techniques in or behind a circle of requirements. Most games have none."""
        left = {
            t: sum(e.kind == "technique" for r in self.of(t) for e, _ in r)
            for t in self.game.of_kind("technique")
        }
        free = [technique for technique, count in left.items() if not count]
        for entry in free:
            for technique, _ in self._dependents().get(entry, ()):
                left[technique] -= 1
                if not left[technique]:
                    free.append(technique)
        return [technique for technique, count in left.items() if count]

    def closed(self, entries: list[Entry]) -> dict[Entry, Requirement]:
        """What is out of reach for someone who can never have these entries.

        Each technique comes with the requirement that shuts it, and each entry given with none.
        Every choice is struck off at most once, so the time is linear and a cycle does no harm.
        """
        closed: dict[Entry, Requirement] = {entry: [] for entry in entries}
        choices_left: dict[int, int] = {}
        waiting = list(closed)
        for entry in waiting:
            for technique, requirement in self._dependents().get(entry, ()):
                left = choices_left[id(requirement)] = choices_left.get(id(requirement), len(requirement)) - 1
                if not left and technique not in closed:
                    closed[technique] = requirement
                    waiting.append(technique)
        circling = [each for each in self._circling if each not in closed]
        open_to = {e: _ANY_RANK for t in circling for r in self.of(t) for e, _ in r if e not in closed}
        stuck, held = self.in_turn(circling, open_to)
        return closed | {each: self.unmet(each, held)[0] for each in stuck}

    def strangers(self, people: Entry) -> list[Entry]:
        """The races and lineages that this people is not."""
        own = ancestry(people, self.game)
        return [other for other in self.game.of_kind(*PEOPLES) if other not in own]

    def _dependents(self) -> dict[Entry, list[tuple[Entry, Requirement]]]:
        if not self._required_by:
            for technique in self.game.of_kind("technique"):
                for requirement in self.of(technique):
                    for entry, _ in requirement:
                        self._required_by.setdefault(entry, []).append((technique, requirement))
        return self._required_by


def peoples_who_can_learn(game: Ruleset) -> dict[str, list[Entry]]:
    """For each technique's id, the peoples who can meet its whole chain of requirements."""
    requirements = Requirements(game)
    closed = {people: requirements.closed(requirements.strangers(people)) for people in peoples(game)}
    return {
        technique.id: [people for people, shut in closed.items() if technique not in shut]
        for technique in game.of_kind("technique")
    }
