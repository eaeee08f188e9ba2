"""One act against several targets: its user rolls once, and each target rolls its own defense."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from compendium.engine.runs import Run
from compendium.engine.tg.combat.acts import PASSIVE
from compendium.engine.tg.combat.exchanges import Exchange
from compendium.engine.tg.combat.impacts import Impact
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.dice.rolls import Given
from compendium.engine.tg.mechanics.features import Feature
from compendium.model.entries import Entry


class Target(NamedTuple):
    name: str
    creature: Creature
    guard: str = PASSIVE
    defense: Given = None


class Area:
    """`key` names the input of the user's dice. A target's dice are those of `targets.2.defense`, and so on."""

    def __init__(
        self,
        run: Run,
        actor: Creature,
        targets: Sequence[Target],
        used: Sequence[Feature] = (),
        weapon: Entry | None = None,
        attack: Given = None,
        key: str = "attack",
    ) -> None:
        self._targets = targets
        told: list[list[dict[str, Any]]] = []

        # Targets that are alike, as a pack of foes is, share one exchange.
        alike: dict[object, tuple[Exchange, list[dict[str, Any]]]] = {}

        def prepare(target: Target) -> Exchange:
            start, (_, foe, guard, defense) = len(run.steps), target
            if (sort := (foe, guard, repr(defense))) not in alike:
                exchange = Exchange(run, actor, foe, used, weapon, guard, attack, defense, True, key=key)
                alike[sort], run.steps = (exchange, run.steps[start:]), run.steps[:start]
            told.append(alike[sort][1])
            return alike[sort][0]

        # Against nobody in particular, to tell what is the user's part from what is a target's.
        self._alone = prepare(Target("", Creature(run.game)))
        self.exchanges = [run.within(f"targets.{n}", prepare, each) for n, each in enumerate(targets, 1)]
        shared = [step for step in told[0] if all(step in steps for steps in told[1:])]
        run.steps += shared
        self._own_steps = [[step for step in steps if step not in shared] for steps in told[1:]]

    def play(self, run: Run) -> list[Impact]:
        """One for each target. What it does to its user, such as the MP that it costs, is in all of them."""
        opened = self._alone.check.opening(run)

        def meet(place: int) -> Impact:
            run.step(f"Against {self._targets[place].name}:")
            run.steps += self._own_steps[place]
            exchange = self.exchanges[place]
            return exchange.settle(run, exchange.check.closing(run, opened))

        return [run.within(f"targets.{place + 1}", meet, place) for place in range(len(self.exchanges))]
