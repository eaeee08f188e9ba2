"""Spells that nobody opposes, and the chance of casting each rank of them."""

from __future__ import annotations

from compendium.engine.inputs import Dice, EntryInput, Number, PoolInput
from compendium.engine.odds import by_result, odds_of
from compendium.engine.registry import procedure
from compendium.engine.runs import Run
from compendium.engine.tg.castings import CASTING_RESULTS, Casting
from compendium.engine.tg.chances import threshold_odds
from compendium.engine.tg.dice import pool_of
from compendium.engine.tg.effects import spell_effect
from compendium.engine.tg.odds import pass_chance
from compendium.engine.tg.rolls import count_successes, roll_pool, settle_pool
from compendium.engine.tg.targets import TARGET_INPUTS, Target
from compendium.engine.units import dice_count
from compendium.model.numbers import percent
from compendium.model.pools import parse_difficulty
from compendium.model.problems import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from compendium.engine.odds import Odds
    from compendium.engine.registry import Results
    from compendium.model.entries import Entry
    from compendium.model.pools import Pool
    from compendium.model.rulesets import Ruleset


@procedure(
    "tg/cast",
    "Unopposed spell",
    [
        EntryInput("spell", "Spell", ["spell"], where=lambda spell: "difficulty" in spell, own=True),
        PoolInput("pool", "Caster's pool"),
        Dice("dice", "Caster's dice"),
        Number("magic", "Caster's Magic rank, if the spell asks", optional=True),
        *TARGET_INPUTS,
    ],
    CASTING_RESULTS,
)
def cast(
    run: Run, spell: Entry, pool: Pool, dice: list[int] | None, magic: int | None, **target: Any
) -> Results:
    """Whether a spell with a difficulty works, and how well: Heal, Haste, Shield and the like."""
    casting = Casting(spell_effect(spell), magic, Target(run.game, **target))
    kept = roll_pool(run, "dice", pool, dice, "Caster")
    return casting.results(run, count_successes(run, kept, casting.difficulty.threshold))


@odds_of("tg/cast")
def cast_odds(
    game: Ruleset, spell: Entry, pool: Pool, dice: list[int] | None, magic: int | None, **target: Any
) -> Odds:
    casting = Casting(spell_effect(spell), magic, Target(game, **target))
    scores = threshold_odds(pool, casting.difficulty.threshold)
    return by_result(scores, lambda successes: casting.results(Run(game), successes))


@procedure(
    "tg/spell-rank",
    "Chance to cast a spell rank",
    [
        Number("rank", "Spell rank", least=1),
        Number("mental", "Mental", least=1),
        Number("virtue", "The spell's Virtue", least=1),
        Number("magic", "Magic rank", default=0),
    ],
    {"difficulty": "Difficulty", "pool": "Pool", "chance": "Exact chance", "percent": "Chance"},
)
def spell_rank(run: Run, rank: int, mental: int, virtue: int, magic: int) -> Results:
    """The difficulty of a spell rank, and a caster's exact chance of passing it."""
    ranks = run.game.constants["spell_ranks"]
    if rank > len(ranks):
        raise InputError(f"There is no spell rank {rank}.\nGive 1 to {len(ranks)}.", "rank")
    difficulty = parse_difficulty(ranks[rank - 1])
    raw = pool_of(mental, virtue, magic)
    run.step(f"Rank {rank} is difficulty {difficulty}.")
    run.step(f"Mental {mental}, Virtue {virtue} and Magic {magic} make {raw}.")
    pool = settle_pool(run, raw)
    chance = pass_chance(pool, difficulty)
    if chance:
        run.step(f"{pool} passes with a chance of {chance}, or {percent(chance)}.")
    else:
        run.step(f"{pool} keeps only {dice_count(pool.kept)}, so it can never pass.")
    return {"difficulty": difficulty, "pool": pool, "chance": chance, "percent": percent(chance)}
