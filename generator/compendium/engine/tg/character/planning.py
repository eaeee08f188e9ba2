"""The cheapest way to learn some techniques.

Requirements with one choice are simply added up. Those with several are searched, each choice in turn.
Adding to a route never makes it cheaper, so one is dropped as soon as it costs as much as the best that
is finished, and the best that remains is the cheapest there is.
"""

from __future__ import annotations

from collections.abc import Sequence

from compendium.engine.tg.advancement.pricing import is_undecided, most_purchases
from compendium.engine.tg.advancement.requirements import (
    STATS,
    Choice,
    Held,
    Requirement,
    Requirements,
    in_words,
)
from compendium.engine.tg.character.points import Placer, Start
from compendium.engine.tg.character.reading import Character
from compendium.engine.tg.creatures.peoples import lineages_of
from compendium.model.entries import Entry
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

MOST_ROUTES = 20_000


class Route:
    """What must be held beyond what already is, and the requirements whose choice is still open."""

    def __init__(self, gains: Held, technique_xp: int, still_open: list[Requirement]) -> None:
        self.gains = gains
        self.technique_xp = technique_xp
        self.open = still_open
        self.xp = 0
        # The ranks that free points reach.
        self.placed: Held = {}


class Learner:
    """One character's prices, limits and leftover free points, ready for any number of plans."""

    def __init__(self, planner: Planner, character: Character) -> None:
        self.character = character
        self.people_name = character.people.name if character.people else "character"
        self.requirements = planner.requirements
        self.start = Start(planner.placer, character)
        strangers = self.requirements.strangers(character.people) if character.people else []
        unpriced = [
            each for each in planner.undecided if each not in character.held and character.price(each) is None
        ]
        self.barred = self.requirements.closed(strangers)
        self.closed = self.requirements.closed(strangers + unpriced)
        self._prices: dict[Choice, int] = {}

    def price(self, technique: Entry, purchase: int) -> int:
        """Of a technique that is not closed."""
        if (technique, purchase) not in self._prices:
            self._prices[technique, purchase] = self.character.price(technique, purchase) or 0
        return self._prices[technique, purchase]

    def refusal(self, goal: Entry) -> InputError | None:
        """Why a technique cannot be planned, if it cannot."""
        if goal not in self.closed:
            return None
        closed = self.barred if goal in self.barred else self.closed
        chain, entry = [], goal
        while (requirement := closed[entry]) and in_words(requirement) not in chain:
            chain.append(in_words(requirement))
            # Of several shut choices, the one that only lacks a price is the nearest to hand.
            entry = min((each for each, _ in requirement), key=lambda each: each in self.barred)
        because = ", which requires ".join(chain)
        if goal in self.barred:
            cause = f"A {self.people_name} cannot learn {goal.name}: it requires {because}."
            return InputError(f"{cause}\nChoose another goal or another race.", code="out-of-reach")
        cause = f"The XP cost of {entry.name} is undecided" + (
            f", and {goal.name} requires {because}" * bool(chain)
        )
        mend = "Ask your GM for a price, and record it as the character's agreed XP."
        return InputError(f"{cause}.\n{mend}", code="undecided-cost")

    def _gain(self, route: Route, wanted: list[Choice]) -> None:
        """Adds these, and whatever they leave no choice about."""
        held, gains = self.character.held, route.gains
        for entry, least in wanted:
            has = gains.get(entry) or held.get(entry, 0)
            if has >= least:
                continue
            gains[entry] = least
            if entry.kind != "technique":
                continue
            for purchase in range(has, least):
                route.technique_xp += self.price(entry, purchase + 1)
            for requirement in () if has else self.requirements.of(entry):
                if len(requirement) == 1:
                    wanted.append(requirement[0])
                else:
                    route.open.append(requirement)
        route.open = [
            requirement
            for requirement in route.open
            if not any((gains.get(entry) or held.get(entry, 0)) >= least for entry, least in requirement)
        ]
        route.xp = route.technique_xp
        for kind in {entry.kind for entry in gains if entry.kind in STATS}:
            xp, placed = self.start.climb(kind, gains)
            route.xp += xp
            route.placed.update(placed)

    def in_turn(self, route: Route) -> tuple[list[Entry], Held]:
        held = self.character.held
        new = [each for each in route.gains if each.kind == "technique" and each not in held]
        return self.requirements.in_turn(new, held | route.gains)

    def _ways_in(self, route: Route) -> list[Choice]:
        """If some of a route's techniques lean only on each other, the choices that it has not yet taken."""
        stuck, held = self.in_turn(route)
        choices = (each for entry in stuck for need in self.requirements.unmet(entry, held) for each in need)
        return [each for each in choices if each[0] not in stuck]

    def _wanted(self, goals: Sequence[Entry]) -> list[Choice]:
        """Naming a technique again asks for another purchase of it, if it has one."""
        times: Held = {}
        for goal in goals:
            times[goal] = 1 if most_purchases(goal) == 1 else times.get(goal, 0) + 1
        for goal, count in times.items():
            if count > (most_purchases(goal) or count):
                raise InputError(
                    f"{goal.name} can be bought at most {most_purchases(goal)} times.\nName it less often."
                )
            if count > self.character.held.get(goal, 0) and (refusal := self.refusal(goal)):
                raise refusal
        return list(times.items())

    def cheapest(self, goals: Sequence[Entry]) -> Route:
        """Among routes of one price, the one with the fewest things to buy."""
        waiting = [(Route({}, 0, []), self._wanted(goals))]
        best = None
        for _ in range(MOST_ROUTES):
            before, wanted = waiting.pop()
            route = Route(dict(before.gains), before.technique_xp, list(before.open))
            self._gain(route, wanted)
            if best is None or (route.xp, len(route.gains)) < (best.xp, len(best.gains)):
                if choices := route.open[0] if route.open else self._ways_in(route):
                    waiting += [(route, [each]) for each in choices[::-1] if each[0] not in self.closed]
                else:
                    best = route
            if best and not waiting:
                return best
        raise InputError(
            f"These goals are past the limit of {MOST_ROUTES} routes to compare.\nPlan fewer at a time.",
            code="limit",
        )


class Planner:
    """What every plan and sheet of one game can share."""

    def __init__(self, game: Ruleset) -> None:
        self.game = game
        self.requirements = Requirements(game)
        self.placer = Placer(game)
        self.undecided = [each for each in game.of_kind("technique") if is_undecided(each)]

    def newcomer(self, people: Entry) -> Learner:
        """A new character of this people, with every free point still to place."""
        return Learner(self, Character(self.game, {"race": f"{people.kind}:{people.name}"}))

    def best_newcomer(self, people: Entry, goals: Sequence[Entry]) -> Learner:
        """For a race with lineages, a new character of the lineage that pays the least."""
        learners = [self.newcomer(each) for each in lineages_of(people, self.game) or [people]]
        able = [each for each in learners if not any(goal in each.closed for goal in goals)]
        return min(able, key=lambda each: each.cheapest(goals).xp) if len(able) > 1 else (able or learners)[0]


_PLANNERS: list[Planner] = []


def planner_of(game: Ruleset) -> Planner:
    """A page has one game, and asks about it at every tap."""
    if not (_PLANNERS and _PLANNERS[0].game is game):
        _PLANNERS[:] = [Planner(game)]
    return _PLANNERS[0]
