"""Who goes first."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from compendium.engine.inputs import Dice, Input, Number, Several, never, unless
from compendium.engine.registry import Results, procedure
from compendium.engine.rows import Rows
from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.combat.pooling import Pooled, pools_for
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.creatures.roles import CreatureInput, creature_of
from compendium.engine.tg.creatures.sides import Side
from compendium.engine.tg.dice.pools import Contest, pool_of
from compendium.engine.tg.dice.rolls import Roll, count_successes
from compendium.model.names import listed
from compendium.model.numbers import counted
from compendium.model.pools import MOST_DICE, Pool
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

# Fair dice almost never tie this often; the bound keeps any dice from rolling forever.
_MOST_TIE_BREAKS = 30


class _Name(Input):
    def read(self, value: Any, game: Ruleset) -> str:
        return " ".join(str(value).split())


class _Scene:
    """Those in a fight, each known by its place in the lists, and the typed rolls not yet used."""

    def __init__(self, run: Run, names: list[str], pools: list[Pool], dice: list[list[int]]) -> None:
        self.run = run
        self.names = names
        self.pools = pools
        self.rolls = list(dice)

    def roll(self, who: int) -> list[int]:
        return Roll("dice", self.names[who], self.pools[who], self.rolls.pop(0) if self.rolls else None).kept(
            self.run
        )

    def check(self, who: int) -> int:
        threshold = self.run.game.constants["initiative_threshold"]
        return count_successes(self.run, self.roll(who), threshold, self.names[who])

    def named(self, group: Sequence[int]) -> str:
        return listed(self.names[who] for who in group)

    def break_tie(self, tied: list[int], tries: int = 0) -> list[int]:
        if len(tied) == 1:
            return tied
        if tries == _MOST_TIE_BREAKS:
            self.run.step(f"The dice will not part {self.named(tied)}, who stay in the order given.")
            return tied
        how = "an opposed check" if len(tied) == 2 else "another unopposed check"
        self.run.step(
            f"{self.named(tied)} are still level, so they make {how}.",
            ruling=needs.INITIATIVE_TIES if tries else None,
        )
        scores = self._face_off(*tied) if len(tied) == 2 else {who: self.check(who) for who in tied}
        return [who for group in _ranked(scores) for who in self.break_tie(group, tries + 1)]

    def _face_off(self, first: int, second: int) -> dict[int, int]:
        mine, theirs = self.roll(first), self.roll(second)
        contest = Contest(mine, theirs)
        scores = {first: contest.won, second: contest.defender_successes - contest.tied}
        self.run.step(
            f"Highest against highest, {self.names[first]} scores {scores[first]} and {self.names[second]} "
            f"{scores[second]}.{' Tied dice count for neither.' if contest.tied else ''}",
            ruling=needs.INITIATIVE_TIES if contest.tied else None,
        )
        return scores


def _ranked(scores: dict[int, int]) -> list[list[int]]:
    """Those with equal scores together, the highest first."""
    return [
        [who for who in scores if scores[who] == score]
        for score in sorted(set(scores.values()), reverse=True)
    ]


def initiative_pools(side: Side) -> list[Pooled]:
    rule = needs.INITIATIVE.of(side.game)
    return pools_for(side, rule["roll"], ["any pool"], facts={"using": [rule.name]})


def initiative_of(creature: Creature) -> tuple[Pool | None, int]:
    """What `turn_order` asks of a character or a monster: its pool, and the Courage that breaks a tie."""
    game = creature.game
    pool = initiative_pools(Side(creature))[0].as_roll(Run(game), "", "", None).final(game)
    return pool, creature.ranks.get(needs.COURAGE.of(game).name, 0)


def turn_order(
    run: Run,
    names: list[str],
    pools: list[Pool],
    courage: list[int],
    dice: list[list[int]],
    called: dict[int, int] | None = None,
) -> tuple[list[int], list[int]]:
    """Everyone's place in these lists, in the order of their turns; and their successes, as listed.

    `called` holds the successes of those who have counted their own, by place.
    """
    scene = _Scene(run, names, pools, dice)
    successes = [called[who] if called and who in called else scene.check(who) for who in range(len(names))]
    order: list[int] = []
    for level in _ranked(dict(enumerate(successes))):
        by_courage = _ranked({who: courage[who] for who in level})
        if len(by_courage) > 1:
            run.step(f"{scene.named(level)} tie on successes, so the higher Courage goes first.")
        order += [who for tied in by_courage for who in scene.break_tie(tied)]
    if scene.rolls:
        raise InputError(
            f"There is no tie to use the last {counted(len(scene.rolls), 'roll')} on.\nGive only the rolls made.",
            "dice",
        )
    run.step(f"The order is {', then '.join(names[who] for who in order)}.")
    return order, successes


_BY_HAND: dict[str, Any] = {"least": 1, "most": MOST_DICE, "optional": True}
_FIGHTERS = Rows(
    "fighters",
    "Fighters",
    "Fighter",
    [
        CreatureInput("creature", "Who", optional=True),
        _Name("name", "Name", optional=True, folded=False, **unless("creature")),
        Number("physical", "Physical", folded=False, **_BY_HAND, **unless("creature")),
        Number("courage", "Courage", folded=False, **_BY_HAND, **unless("creature")),
        Dice("dice", "Dice rolled"),
    ],
    bare=["creature"],
    optional=True,
    folded=False,
    **unless("physical"),
)


def _fighter(game: Ruleset, row: dict[str, Any]) -> tuple[Pool, int]:
    """Its pool and its Courage."""
    if row["creature"]:
        pool, courage = initiative_of(creature_of(row["creature"], game))
        if pool is None:
            raise InputError("Its numbers give no pool for initiative.\nGive its ranks instead.", "creature")
        return pool, courage
    for key in ("physical", "courage"):
        if row[key] is None:
            raise InputError("This is still blank.\nFill in a number, or choose who it is.", key)
    return pool_of(row["physical"], row["courage"]), row["courage"]


def _as_rows(physical: list[int], courage: list[int], names: list[str]) -> list[dict[str, Any]]:
    names = names or [""] * len(physical)
    for key, values in (("courage", courage), ("names", names)):
        if len(values) != len(physical):
            cause = f"This lists {len(values)}, but Physical is given for {len(physical)}."
            raise InputError(f"{cause}\nGive one for each in the fight.", key)
    return [
        {"creature": None, "name": name, "physical": mine, "courage": nerve}
        for name, mine, nerve in zip(names, physical, courage, strict=True)
    ]


@procedure(
    "tg/initiative",
    "Initiative",
    [
        _FIGHTERS,
        Several(Number("physical", "Everyone's Physical", offer=never, **_BY_HAND)),
        Several(Number("courage", "Everyone's Courage, in the same order", offer=never, **_BY_HAND)),
        Several(_Name("names", "Their names", optional=True, offer=never)),
        Several(Dice("dice", "Further rolls, in order", hint="Ties are broken by these, such as 641, 53.")),
    ],
    {"order": "Order of turns", "successes": "Successes, in the order given", "scored": "Successes"},
)
def initiative(
    run: Run,
    fighters: list[dict[str, Any]] | None,
    physical: list[int],
    courage: list[int],
    names: list[str],
    dice: list[list[int]],
) -> Results:
    """The order of turns in a fight, with ties broken."""
    if fighters and (physical or courage or names):
        raise InputError("Everyone is listed twice.\nGive each one's numbers in one place.", "fighters")
    if not fighters and not physical:
        raise InputError("Nobody is in this fight.\nAdd a fighter.", "fighters")
    rows = fighters or _as_rows(physical, courage, names)
    names = _FIGHTERS.names(
        [row["name"] or (row["creature"].name if row["creature"] else "") for row in rows]
    )
    numbers = [run.within(f"fighters.{n}", _fighter, run.game, row) for n, row in enumerate(rows, 1)]
    pools, courage = [pool for pool, _ in numbers], [each for _, each in numbers]

    def check(who: int) -> int:
        kept = Roll("dice", names[who], pools[who], rows[who]["dice"]).kept(run)
        return count_successes(run, kept, run.game.constants["initiative_threshold"], names[who])

    called = {who: run.within(f"fighters.{who + 1}", check, who) for who in range(len(fighters or ()))}
    order, successes = turn_order(run, names, pools, courage, dice, called)
    run.parts = [{"name": names[who], "results": {"scored": successes[who]}} for who in order]
    return {"order": [names[who] for who in order], "successes": successes}
