"""A cheapest route as purchases, in an order in which they can be made."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from compendium.engine.tg.advancement.ranks import rank_cost
from compendium.engine.tg.advancement.requirements import STATS, Choice, is_met
from compendium.engine.tg.character.planning import Learner, Route
from compendium.model.entries import Entry


def _step(entry: Entry, rank: int, xp: int, text: str, free: bool = False) -> dict[str, Any]:
    return {
        "text": text,
        "id": entry.id,
        "kind": entry.kind,
        "name": entry.name,
        "rank": rank,
        "xp": xp,
        "free": free,
    }


def _purchases(learner: Learner, route: Route, goals: Sequence[Entry]) -> Iterator[dict[str, Any]]:
    """Each goal in turn, with what it requires bought just before it."""
    held = learner.character.held | route.placed
    order = list(learner.in_turn(route)[1])
    waiting: list[Choice] = [(goal, route.gains[goal]) for goal in goals[::-1] if goal in route.gains]
    while waiting:
        entry, least = waiting[-1]
        has = held.get(entry, 0)
        lacking = [] if has else learner.requirements.unmet(entry, held)
        if has >= least:
            waiting.pop()
        elif lacking:
            met = [choice for choice in lacking[0] if is_met([choice], route.gains)]
            waiting.append(
                next(c for c in met if c[0].kind in STATS or order.index(c[0]) < order.index(entry))
            )
        elif entry.kind in STATS:
            held[entry] = has + 1
            xp = rank_cost(entry.kind, has + 1, learner.character.game)
            yield _step(entry, has + 1, xp, f"Raise {entry.name} to {has + 1}")
        else:
            held[entry] = has + 1
            yield _step(
                entry, has + 1, learner.price(entry, has + 1), f"Learn {entry.name}{' again' * bool(has)}"
            )


def _caveats(learner: Learner, route: Route) -> list[str]:
    choices = [entry for each in route.gains for need in learner.requirements.of(each) for entry, _ in need]
    unpriced = dict.fromkeys(
        each for each in choices if each in learner.closed and each not in learner.barred
    )
    return [
        f"A route through {each.name} was left out, because a cost on it is undecided." for each in unpriced
    ]


def plan(learner: Learner, goals: Sequence[Entry]) -> dict[str, Any]:
    """`xp` is all that the steps cost. Steps that are `free` place the points of creation."""
    route = learner.cheapest(goals)
    placed = sorted(
        route.placed.items(), key=lambda each: (STATS.index(each[0].kind), -each[1], each[0].name)
    )
    steps = [_step(stat, rank, 0, f"Start with {stat.name} {rank}", free=True) for stat, rank in placed]
    steps += _purchases(learner, route, goals)
    return {"xp": route.xp, "steps": steps, "race": learner.people_name, "notes": _caveats(learner, route)}


def plan_for_goals(learner: Learner, xp_left: int) -> dict[str, Any]:
    """The plan for a character's own goals. `affordable` is how many of its steps the XP in hand pays for."""
    found = plan(learner, learner.character.aims())
    left, affordable = max(0, xp_left), 0
    for step in found["steps"]:
        left -= step["xp"]
        affordable += left >= 0
    return {**found, "affordable": affordable, "short": max(0, found["xp"] - xp_left)}
