"""The parts of an attack, each on its own: either pool from bare ranks, a dodge, and a known amount of damage."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from compendium.engine.inputs import Amount, Choice, EntryInput, Flag, Modifier, Number
from compendium.engine.odds import Trial, trial
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.combat.acts import ANY_ATTACK, OPPOSED, PASSIVE, SHIELD, UNSKILLED, Act
from compendium.engine.tg.combat.damage import Hit
from compendium.engine.tg.combat.exchanges import Exchange
from compendium.engine.tg.combat.impacts import damage_of
from compendium.engine.tg.combat.pooling import Pooled
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.creatures.roles import (
    TARGET_INPUTS,
    DamageType,
    armor_input,
    as_target,
    conditions_input,
    stand_in,
)
from compendium.engine.tg.creatures.sides import tell
from compendium.engine.tg.dice.rolls import Given, SideInput, build_pool, settle_pool
from compendium.engine.tg.mechanics.features import Feature
from compendium.engine.units import heart_count
from compendium.model.entries import Entry
from compendium.model.pools import MOST_DICE, Pool
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

_RANKS = (
    Number("attribute", "Physical rank", most=MOST_DICE),
    Number("virtue", "Virtue rank", most=MOST_DICE),
    Number("skill", "Skill rank", most=MOST_DICE, default=0),
)
_MODIFIER = Modifier("modifier", "Other bonuses and penalties")
_GUARDS = {"passive": needs.PASSIVE, "unskilled active": needs.UNSKILLED, "shield": needs.SHIELD}
_GUARDS["acrobatic"] = needs.ACROBATICS


def _ranked(creature: Creature) -> Creature:
    """With any ranks at all, so that every modifier to a pool is gathered."""
    stats = creature.game.of_kind("virtue", "attribute", "skill")
    return creature.but(ranks={stat.name: 1 for stat in stats})


def _final(run: Run, pooled: Pooled, ranks: Sequence[int], modifier: Pool) -> Pool:
    base = build_pool(run, *ranks)
    for change in pooled.changes:
        tell(run, change)
    return settle_pool(run, base, pooled.modifier() + modifier)


def _guard(name: str, game: Ruleset) -> str:
    return str(_GUARDS[name].of(game)["guard"])


@procedure(
    "tg/attack-pool",
    "Attack pool",
    [
        EntryInput("weapon", "Weapon", ["weapon"], own=True),
        *_RANKS,
        Flag("active", "Target defends actively"),
        _MODIFIER,
    ],
    {"pool": "Pool"},
)
def attack_pool(
    run: Run, weapon: Entry, attribute: int, virtue: int, skill: int, active: bool, modifier: Pool
) -> Results:
    """The dice that you attack with."""
    if "skill" in weapon and "virtue" in weapon:
        run.step(f"{weapon.name} uses the {weapon['skill']} skill, and keeps {weapon['virtue']}.")
    used = [Feature(weapon.name, "technique", {"pool": "1k1"})]
    act = Act(run, Creature(run.game), used, weapon, guard=UNSKILLED if active else PASSIVE)
    return {"pool": _final(run, act.pools()[0], (attribute, virtue, skill), modifier)}


@procedure(
    "tg/defense-pool",
    "Defense pool",
    [
        Choice("defense", "Kind of defense", list(_GUARDS), default="passive"),
        *_RANKS,
        EntryInput("weapon", "Weapon in hand", ["weapon"], optional=True),
        armor_input(),
        conditions_input("Conditions"),
        _MODIFIER,
    ],
    {"pool": "Pool"},
)
def defense_pool(
    run: Run,
    defense: str,
    attribute: int,
    virtue: int,
    skill: int,
    weapon: Entry | None,
    modifier: Pool,
    **rest: Any,
) -> Results:
    """The dice that you defend with."""
    guard = _guard(defense, run.game)
    defender = _ranked(stand_in(run.game, **rest).but(weapon=weapon))
    act = Act(run, Creature(run.game), [ANY_ATTACK], foe=defender, guard=guard)
    if act.guard != guard:
        raise InputError(
            f"{run.steps[-1]['text']}\nSo that defense cannot be used. Choose another.", "defense"
        )
    if skill and guard in (PASSIVE, UNSKILLED):
        run.step(f"No skill counts toward {defense} defense.")
        skill = 0
    pooled = act.defense_pools()[0]
    pool = _final(run, pooled, (attribute, virtue, skill), modifier)
    if any(each.feature.kind == "condition" for each in pooled.changes):
        lasting = pooled._replace(
            changes=[each for each in pooled.changes if each.feature.kind != "condition"]
        )
        without = _final(Run(run.game), lasting, (attribute, virtue, skill), modifier)
        run.step(
            f"An attack adds its target's conditions by itself. If you name them there, give it {without}."
        )
    return {"pool": pool}


@trial(
    "tg/dodge",
    "Acrobatic defense",
    [
        SideInput("attack", "Attacker's {}"),
        SideInput("defense", "Your Acrobatics {}"),
    ],
    {
        "spaces": "Spaces that you may move",
        "lead": "Your lead in successes",
        "successes": "Attacker's successes",
    },
)
def dodge(run: Run, attack: Given, defense: Given) -> Trial:
    """How far you may move after defending with Acrobatics."""
    guard = _guard("acrobatic", run.game)
    exchange = Exchange(run, Creature(run.game), None, [ANY_ATTACK], None, guard, attack, defense)
    return exchange.trial(
        lambda results, it: {
            "spaces": results.get("evaded", 0),
            "lead": max(0, -it.lead),
            "successes": it.successes,
        }
    )


@procedure(
    "tg/damage",
    "Damage taken",
    [
        Amount("hit", "Damage dealt, in hearts"),
        DamageType("damage_type", "Damage type", optional=True),
        Flag("spell", "From a spell"),
        *TARGET_INPUTS,
    ],
    {"damage": "Damage, in hearts", "stopped": "Hearts stopped by reductions"},
)
def damage_taken(run: Run, hit: Fraction, damage_type: str | None, spell: bool, **target: Any) -> Results:
    """What a known amount of damage comes to, after weaknesses, conditions and armor."""
    types, kind = [damage_type] if damage_type else [], "spell" if spell else "attack"
    run.step(f"The {kind} deals {heart_count(hit)} of {' '.join([*types, 'damage'])}.")
    used, guard = [Feature(f"The {kind}", kind, {"check": OPPOSED})], SHIELD if target["shield"] else PASSIVE
    act = Act(run, Creature(run.game), used, foe=as_target(run.game, **target), guard=guard)
    damage = damage_of(act, Hit([(hit, types)]))
    return {"damage": damage.hearts(run, 1), "stopped": damage.stopped(1)}
