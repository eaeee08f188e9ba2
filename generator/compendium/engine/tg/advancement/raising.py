"""Ranks: how a new character may spread them, what they give and what they cost."""

from __future__ import annotations

from itertools import combinations_with_replacement

from compendium.engine.inputs import Choice, EntryInput, Number
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg.advancement.ranks import free_rank, raising_cost, rank_cost
from compendium.engine.tg.advancement.requirements import STATS
from compendium.engine.tg.creatures.creature import meters_of
from compendium.engine.tg.creatures.peoples import PEOPLES, ancestry, extra_points
from compendium.engine.tg.mechanics.features import feature_of
from compendium.engine.units import heart_count
from compendium.model.entries import Entry
from compendium.model.names import listed
from compendium.model.problems import InputError


def _check_rank(run: Run, key: str, rank: int, least: int) -> None:
    most = run.game.constants["max_rank"]
    if not least <= rank <= most:
        raise InputError(f"{rank} is out of range.\nGive {least} to {most}.", key)


@procedure(
    "tg/hearts",
    "Hearts and magic points",
    [Number("physical", "Physical rank", most=20), Number("mental", "Mental rank", most=20)],
    {"hearts": "Hearts", "mp": "MP"},
)
def hearts_and_mp(run: Run, physical: int, mental: int) -> Results:
    """Your maximum hearts and MP, before any rewards."""
    game = run.game
    _check_rank(run, "physical", physical, free_rank("attribute", game))
    _check_rank(run, "mental", mental, free_rank("attribute", game))
    hearts, mp = (meters_of(physical, mental, game)[key] for key in ("hearts", "mp"))
    run.step(f"{game.constants['base_hearts']} + Physical {physical} is {heart_count(hearts)}.")
    run.step(f"{game.constants['mp_per_mental']} × Mental {mental} is {mp} MP.")
    return {"hearts": hearts, "mp": mp}


@procedure(
    "tg/advancement",
    "Cost of ranks",
    [
        EntryInput("stat", "What to raise", STATS, words=STATS),
        Number("rank", "Rank wanted", most=20),
        Number("start", "Rank now, if not the lowest", most=20, optional=True),
    ],
    {"xp": "XP in all", "costs": "XP for each rank", "totals": "Running totals"},
)
def advancement(run: Run, stat: Entry | str, rank: int, start: int | None) -> Results:
    """The XP to raise a Virtue, an Attribute or a skill, rank by rank and in all."""
    game = run.game
    kind = stat if isinstance(stat, str) else stat.kind
    free = free_rank(kind, game)
    start = free if start is None else start
    _check_rank(run, "start", start, free)
    _check_rank(run, "rank", rank, free)
    if rank < start:
        raise InputError(
            f"Rank {rank} is below the rank now, {start}.\nGive a higher one, or lower the rank now.", "rank"
        )
    ranks = range(start + 1, rank + 1)
    costs = [rank_cost(kind, each, game) for each in ranks]
    totals = [raising_cost(kind, start, each, game) for each in ranks]
    for each, cost, total in zip(ranks, costs, totals, strict=True):
        so_far = f", for {total} in all" if total != cost else ""
        run.step(f"Rank {each} costs {game.constants['rank_cost'][kind]} × {each} = {cost} XP{so_far}.")
    if not ranks:
        run.step(f"You already have rank {rank}, so there is nothing to pay.")
    return {"xp": sum(costs), "costs": costs, "totals": totals}


@procedure(
    "tg/spreads",
    "Starting spreads",
    [
        Choice("stat", "Points to share among", ["virtue", "attribute"], default="virtue"),
        EntryInput("race", "Race", PEOPLES, own=True, optional=True),
    ],
    {"spreads": "Every spread", "most_even": "Most even", "most_specialized": "Most specialized"},
)
def starting_spreads(run: Run, stat: str, race: Entry | None) -> Results:
    """Every way that a new character can share out Virtue or Attribute points."""
    creation = run.game.constants["creation"]
    least, most, count = creation["starting_rank"], creation["stat_cap"], len(run.game.of_kind(stat))
    points = creation[f"{stat}_points"]
    run.step(f"Each of the {count} starts at {least}, with {points} points to share and none past {most}.")
    line = ancestry(race, run.game) if race else []
    ruling = next(filter(None, (feature_of(each).ruling(f"{stat}_points") for each in line)), None)
    if race and ((extra := extra_points(stat, race, run.game)) or ruling):
        points += extra
        run.step(f"A {race.name} has {extra or 'no'} more.", ruling=ruling)
    # Points that the cap leaves no room for go unspent.
    total = min(least * count + points, most * count)
    spreads = [
        each
        for each in combinations_with_replacement(range(most, least - 1, -1), count)
        if sum(each) == total
    ]
    shown = ["-".join(map(str, each)) for each in spreads]
    run.step(f"From most specialized to most even, that allows {listed(shown)}.")
    return {"spreads": shown, "most_even": shown[-1], "most_specialized": shown[0]}
