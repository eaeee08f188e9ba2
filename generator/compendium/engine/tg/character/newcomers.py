"""The least that a new character of each people pays for each technique."""

from __future__ import annotations

from typing import Any

from compendium.engine.tg.advancement.requirements import STATS
from compendium.engine.tg.character.planning import Planner
from compendium.engine.tg.character.plans import plan
from compendium.engine.tg.creatures.peoples import peoples
from compendium.model.entries import Entry
from compendium.model.rulesets import Ruleset


class Newcomers:
    def __init__(self, game: Ruleset) -> None:
        self._planner = Planner(game)
        self.learners = {people: self._planner.newcomer(people) for people in peoples(game)}

    def _chain(self, technique: Entry) -> list[Entry]:
        """The technique, and every technique and people that it may rest on."""
        chain, seen = [technique], {technique}
        for each in chain:
            for requirement in self._planner.requirements.of(each):
                fresh = [entry for entry, _ in requirement if entry.kind not in STATS and entry not in seen]
                chain += fresh
                seen.update(fresh)
        return chain

    def plans(self, technique: Entry) -> dict[Entry, dict[str, Any]]:
        """For each people that can learn it. Those alike in all that matters to it share one search."""
        chain = self._chain(technique)
        searched: dict[object, dict[str, Any]] = {}
        plans = {}
        for people, learner in self.learners.items():
            if technique not in learner.closed:
                prices = [
                    None if e in learner.closed else e.kind == "technique" and learner.price(e, 1)
                    for e in chain
                ]
                likeness = (*[points.count for points in learner.start.points.values()], *prices)
                if likeness not in searched:
                    searched[likeness] = plan(learner, [technique])
                plans[people] = searched[likeness]
        return plans
