"""A spell from a bare pool, for each kind of check that one can take."""

from __future__ import annotations

from typing import Any

from compendium.engine.inputs import Dice, EntryInput, Flag, NameChoice, Number, PoolInput
from compendium.engine.odds import Trial, trial
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.combat.acts import GROUP, OPPOSED, PASSIVE, SHIELD, UNOPPOSED
from compendium.engine.tg.combat.exchanges import QUIET, RESULTS, Exchange
from compendium.engine.tg.creatures.choices import has_blast
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.creatures.roles import (
    MASS_INPUT,
    MOVEMENT_INPUT,
    POOL_HINT,
    TARGET_INPUTS,
    as_target,
)
from compendium.engine.tg.creatures.switches import lasting_effects, left_by
from compendium.engine.tg.dice.chances import pass_chance
from compendium.engine.tg.dice.pools import pool_of
from compendium.engine.tg.dice.rolls import Given, SideInput, Thrown, settle_pool
from compendium.engine.tg.magic.songs import Mode
from compendium.engine.tg.mechanics.features import Feature, feature_of
from compendium.engine.units import dice_count
from compendium.model.entries import Entry
from compendium.model.numbers import percent
from compendium.model.pools import Pool, parse_difficulty
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

_DEFENSE = SideInput("defense", "Target's {}", hint=POOL_HINT)
_STRUCK = (*TARGET_INPUTS, MASS_INPUT, MOVEMENT_INPUT)
# Whoever gives a bare pool knows it already.
_RESULTS = {
    key: label for key, label in RESULTS.items() if key not in ("pool", "inflicted", "range", "radius", "mp")
}
_MODE = Mode("effect", lambda mode: mode.fields.get("check") == GROUP)


def _against(run: Run, actor: Creature, target: dict[str, Any], states: list[str], **rest: Any) -> Trial:
    foe = as_target(run.game, **target).having(states=states)
    return Exchange(run, actor, foe, guard=SHIELD if target["shield"] else PASSIVE, **rest).trial()


def _spell(entry: Entry, check: str) -> list[Feature]:
    """A made-up spell need not state its check."""
    return [feature_of(entry).but(check=entry.get("check", check))]


def _typed(pool: Pool, dice: list[int] | None) -> Given:
    return pool if dice is None else Thrown(pool, dice)


@trial(
    "tg/cast",
    "Unopposed spell",
    [
        EntryInput("spell", "Spell", ["spell"], where=lambda spell: "difficulty" in spell, own=True),
        PoolInput("pool", "Caster's pool"),
        Dice("dice", "Caster's dice"),
        Number("magic", "Caster's Magic rank, if the spell asks", optional=True, folded=False),
        *TARGET_INPUTS,
    ],
    _RESULTS,
    QUIET,
)
def cast(
    run: Run, spell: Entry, pool: Pool, dice: list[int] | None, magic: int | None, **target: Any
) -> Trial:
    """Whether a spell with a difficulty works, and how well: Heal, Haste, Shield and the like."""
    caster = Creature(run.game).but(ranks={} if magic is None else {needs.MAGIC.of(run.game).name: magic})
    used = [feature_of(spell).but(check=UNOPPOSED)]
    return _against(run, caster, target, [], used=used, attack=_typed(pool, dice), key="dice")


@trial(
    "tg/spell-attack",
    "Spell against one target",
    [
        EntryInput(
            "spell", "Spell", ["spell"], where=lambda spell: spell.get("check", OPPOSED) == OPPOSED, own=True
        ),
        SideInput("attack", "Caster's {}"),
        _DEFENSE,
        *_STRUCK,
    ],
    _RESULTS,
    QUIET,
)
def spell_attack(run: Run, spell: Entry, attack: Given, defense: Given, **target: Any) -> Trial:
    """An opposed spell, and what it does to its target."""
    return _against(
        run, Creature(run.game), target, [], used=_spell(spell, OPPOSED), attack=attack, defense=defense
    )


def _launchers(spell: Entry) -> list[str]:
    """The weapons whose increment it raises."""
    modifiers = [each for effect in spell.get("effects", []) for each in effect.get("modifiers", [])]
    return [
        name
        for each in modifiers
        if each["to"] == "increment"
        for name in each.get("if", {}).get("weapon", [])
    ]


def _all_launchers(game: Ruleset) -> list[str]:
    return sorted({name for spell in game.of_kind("spell") for name in _launchers(spell)})


@trial(
    "tg/magic-arrow",
    "Magic arrow",
    [
        EntryInput("spell", "Spell", ["spell"], where=lambda spell: bool(_launchers(spell)), own=True),
        NameChoice("weapon", "Weapon", _all_launchers, "weapon"),
        SideInput("attack", "Archer's {}"),
        _DEFENSE,
        *TARGET_INPUTS,
        MOVEMENT_INPUT,
    ],
    _RESULTS,
    QUIET,
)
def magic_arrow(run: Run, spell: Entry, weapon: str, attack: Given, defense: Given, **target: Any) -> Trial:
    """The shot of a Fire Arrow or an Ice Arrow, once the spell is cast."""
    feature = feature_of(spell)
    archer = Creature(run.game).having([left_by(feature, each, None, 1) for each in lasting_effects(feature)])
    return _against(
        run, archer, target, [], weapon=run.game.find(weapon, "weapon"), attack=attack, defense=defense
    )


class _GroupEffect(EntryInput):
    def fits(self, entry: Entry, game: Ruleset) -> bool:
        if entry.kind == "song":
            return bool(_MODE.among(entry))
        if entry.kind == "weapon":
            return has_blast(entry, game)
        # A magic technique can spread a basic spell over an area.
        spreads = entry.get("tier") == "basic" and entry.get("check") == OPPOSED
        return bool(spreads or entry.get("check", GROUP) == GROUP)


@trial(
    "tg/group-check",
    "Group check, against one target",
    [
        _GroupEffect("effect", "Spell, song or weapon", ["spell", "song", "weapon"], own=True),
        _MODE,
        PoolInput("pool", "Attacker's pool"),
        Dice("dice", "Attacker's dice"),
        _DEFENSE,
        *_STRUCK,
        Flag("airborne", "Target is in the air"),
        Flag("under_rock", "Debris can fall from overhead"),
    ],
    _RESULTS,
    QUIET,
)
def group_check(
    run: Run,
    effect: Entry,
    mode: str | None,
    pool: Pool,
    dice: list[int] | None,
    defense: Given,
    airborne: bool,
    under_rock: bool,
    **target: Any,
) -> Trial:
    """A group opposed check, and what it does to one defender."""
    if mode and effect.kind != "song":
        raise InputError(
            f"{effect.name} has only one effect.\nLeave this out, since it is for songs.", "mode"
        )
    what: dict[str, Any] = {"weapon": effect}
    if effect.kind != "weapon":
        what = {"used": [_MODE.pick(effect, mode)] if effect.kind == "song" else _spell(effect, GROUP)}
    actor = Creature(run.game).having(states=[needs.UNDER_ROCK.name] * under_rock)
    what |= {"attack": _typed(pool, dice), "defense": defense, "several": True, "key": "dice"}
    return _against(run, actor, target, [needs.AIRBORNE.name] * airborne, **what)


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
