"""One act against several targets: its user rolls once, and each target rolls its own defense."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from compendium.engine.inputs import unless
from compendium.engine.odds import Odds, odds_of, odds_of_trial
from compendium.engine.registry import Results, procedure
from compendium.engine.rows import Rows
from compendium.engine.runs import Run
from compendium.engine.tg.combat.acts import PASSIVE
from compendium.engine.tg.combat.exchanges import QUIET, RESULTS, Exchange
from compendium.engine.tg.combat.impacts import Impact
from compendium.engine.tg.creatures.choices import (
    features_used,
    for_areas,
    guard_input,
    has_blast,
    side_input,
    using_input,
    weapon_input,
    when_input,
)
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.creatures.roles import CreatureInput, armor_input, creature_of, stand_in
from compendium.engine.tg.creatures.switches import switched
from compendium.engine.tg.dice.rolls import Given, SideInput
from compendium.engine.tg.mechanics.features import Feature
from compendium.model.entries import Entry
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset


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
        self.targets = targets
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
            run.step(f"Against {self.targets[place].name}:")
            run.steps += self._own_steps[place]
            exchange = self.exchanges[place]
            return exchange.settle(run, exchange.check.closing(run, opened))

        return [run.within(f"targets.{place + 1}", meet, place) for place in range(len(self.exchanges))]


_TARGETS = Rows(
    "targets",
    "Targets",
    "Target",
    [
        CreatureInput("target", "Who", optional=True),
        SideInput("defense", "Defense {}", optional=True, follows=["target"]),
        guard_input("target", folded=True),
        armor_input(folded=True, **unless("target")),
        when_input("when", "Circumstances and conditions", "target"),
    ],
    bare=["target", "defense"],
)
_AREA_INPUTS = [
    CreatureInput("user", "Who uses it", optional=True),
    using_input("user", "Spell, song or technique", for_areas),
    weapon_input("user", has_blast),
    side_input("dice", "User's", "user"),
    _TARGETS,
    when_input("when", "User's circumstances", "user"),
]
_OF_THE_USER = ("threshold", "mp", "attack_pool", "pool", "range", "radius", "targets", "attacks")


def _area(
    run: Run,
    user: Entry | None,
    using: list[str],
    weapon: Entry | None,
    dice: Given,
    targets: list[dict[str, Any]],
    when: list[str],
) -> Area:
    if not using and not weapon:
        raise InputError("Nothing is being used.\nChoose a spell, a song or a weapon with a blast.", "using")

    def target(name: str, row: dict[str, Any]) -> Target:
        creature = stand_in(run.game, creature_of(row["target"], run.game), row["armor"])
        return Target(name, switched(creature, row["when"]), row["guard"], row["defense"])

    actor = switched(creature_of(user, run.game), when)
    names = _TARGETS.names([row["target"].name if row["target"] else "" for row in targets])
    struck = [run.within(f"targets.{n + 1}", target, names[n], row) for n, row in enumerate(targets)]
    return Area(run, actor, struck, features_used(actor, using), weapon, dice, "dice")


@procedure("tg/area", "Area spell, song or blast", _AREA_INPUTS, RESULTS, QUIET)
def area(run: Run, **inputs: Any) -> Results:
    """One roll against several targets, each of which rolls its own defense."""
    prepared = _area(run, **inputs)
    each = [impact.results for impact in prepared.play(run)]
    own = [key for key in RESULTS if key not in _OF_THE_USER and any(key in results for results in each)]
    for target, results in zip(prepared.targets, each, strict=True):
        told = [key for key in own if key in results and key not in ("defense_pool", "increment")]
        run.parts.append({"name": target.name, "results": {key: results[key] for key in told}})
    shared = {key: each[0][key] for key in _OF_THE_USER if key in each[0]}
    return {key: [results.get(key, "unknown") for results in each] for key in own} | shared


@odds_of("tg/area")
def area_odds(game: Ruleset, **inputs: Any) -> Odds:
    prepared = _area(Run(game), **inputs)
    own = [key for key in RESULTS if key not in (*_OF_THE_USER, "failure")]
    return {
        f"{target.name}: {key}": odds
        for target, exchange in zip(prepared.targets, prepared.exchanges, strict=True)
        for key, odds in odds_of_trial(exchange.trial(), game, own).items()
    }
