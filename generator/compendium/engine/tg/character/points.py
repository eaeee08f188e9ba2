"""The free points of creation, placed where they save the most XP."""

from __future__ import annotations

from compendium.engine.tg.advancement.ranks import raising_cost
from compendium.engine.tg.advancement.requirements import STATS
from compendium.engine.tg.character.reading import Character
from compendium.engine.tg.creatures.peoples import extra_points
from compendium.model.entries import Entry
from compendium.model.rulesets import Ruleset

Ranks = dict[Entry, int]
# Each stat's rank now, and the rank that it must reach.
Climbs = tuple[tuple[int, int], ...]
# The XP left to pay, and each stat's rank once the points are placed.
Placing = tuple[int, tuple[int, ...]]


class Points:
    """Free points for one kind of stat. They take none past `cap`, and only `at_cap` stats up to it."""

    def __init__(self, kind: str, count: int, cap: int, at_cap: int) -> None:
        self.kind = kind
        self.count = count
        self.cap = cap
        self.at_cap = at_cap

    def after(self, before: Ranks, placed: Ranks) -> Points:
        """What is left once some stats are raised."""
        used = sum(rank - before[stat] for stat, rank in placed.items())
        capped = sum(before[stat] < rank == self.cap for stat, rank in placed.items())
        return Points(self.kind, self.count - used, self.cap, self.at_cap - capped)


def starting_points(kind: str, people: Entry | None, game: Ruleset) -> Points:
    rules = game.constants["creation"]
    extra = extra_points(kind, people, game) if people else 0
    count = rules[f"{kind}_points"] + extra
    if kind == "skill":
        return Points(kind, count, rules["skill_cap"], rules["skills_at_cap"])
    return Points(kind, count, rules["stat_cap"], count)


class Placer:
    """Finds the best placing by trying every split of the points, and remembers each answer."""

    def __init__(self, game: Ruleset) -> None:
        self.game = game
        self._answers: dict[tuple[str, int, int, Climbs], Placing] = {}

    def _best(self, kind: str, count: int, cap: int, at_cap: int, climbs: Climbs) -> Placing:
        if not climbs:
            return 0, ()
        key = (kind, count, at_cap, climbs)
        if key not in self._answers:
            now, goal = climbs[0]
            highest = max(now, min(goal, now + count, cap if at_cap > 0 else cap - 1))
            options = []
            for rank in range(highest, now - 1, -1):
                xp, rest = self._best(kind, count - rank + now, cap, at_cap - (now < rank == cap), climbs[1:])
                options.append((xp + raising_cost(kind, rank, goal, self.game), (rank, *rest)))
            self._answers[key] = min(options, key=lambda option: option[0])
        return self._answers[key]

    def place(self, points: Points, now: Ranks, goals: Ranks) -> tuple[int, Ranks]:
        """The least XP that reaches the goals of this kind, and the ranks to which the free points go."""
        stats = [stat for stat, goal in goals.items() if stat.kind == points.kind and goal > now[stat]]
        stats.sort(key=lambda stat: (-goals[stat], now[stat]))
        climbs = tuple((now[stat], goals[stat]) for stat in stats)
        xp, ranks = self._best(points.kind, points.count, points.cap, points.at_cap, climbs)
        return xp, {stat: rank for stat, rank in zip(stats, ranks, strict=True) if rank > now[stat]}


class Start:
    """Where a character's free points went: toward the ranks in `started`, or else where they save the most."""

    def __init__(self, placer: Placer, character: Character) -> None:
        self._placer, self._now = placer, character.ranks
        self.ranks = dict(character.blank)
        self.points = {kind: starting_points(kind, character.people, placer.game) for kind in STATS}
        self.left: dict[str, Points] = {}
        for kind, points in self.points.items():
            placed = placer.place(points, character.blank, character.ranks | character.started)[1]
            self.left[kind] = points.after(character.blank, placed)
            self.ranks.update(placed)
        # As the file gives it, which may include ranks that the starting XP bought.
        self.began = self.ranks | character.started

    def cost(self, ranks: Ranks) -> int:
        """The XP from the free ranks to these."""
        game, free = self._placer.game, self.ranks
        return sum(raising_cost(s.kind, free[s], rank, game) for s, rank in ranks.items() if rank > free[s])

    def climb(self, kind: str, goals: Ranks) -> tuple[int, Ranks]:
        """The XP from today's ranks of one kind to these, and where the leftover points go.

        Sheet, plan and builder all price ranks here. A point goes only to a stat on which nothing is spent.
        """
        now = self._now
        unbought = {s: rank for s, rank in goals.items() if s.kind == kind and now[s] == self.ranks[s]}
        xp, placed = self._placer.place(self.left[kind], now, unbought)
        bought = [stat for stat in goals if stat.kind == kind and stat not in unbought]
        return xp + sum(raising_cost(kind, now[s], goals[s], self._placer.game) for s in bought), placed
