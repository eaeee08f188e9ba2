"""The general procedures: one creature attacks another, uses anything at all, or has its turn come round."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from compendium.engine.inputs import Amount, Choice, DifficultyInput, EntryInput, Flag, Number
from compendium.engine.odds import Trial, trial
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg.combat.acts import PASSIVE, SHIELD, UNSKILLED, guard_words
from compendium.engine.tg.combat.damage import NONE
from compendium.engine.tg.combat.exchanges import RESULTS, Exchange, befall
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.creatures.roles import (
    TARGET_INPUTS,
    CreatureInput,
    DamageType,
    as_target,
    creature_of,
    extra,
    using_input,
    when_input,
)
from compendium.engine.tg.creatures.sides import Side
from compendium.engine.tg.creatures.switches import switched
from compendium.engine.tg.dice.checks import Outcome
from compendium.engine.tg.dice.rolls import Given, SideInput
from compendium.engine.tg.mechanics.features import ALONE, TURN_START, Feature
from compendium.model.entries import Entry
from compendium.model.numbers import counted, to_json
from compendium.model.pools import Difficulty
from compendium.model.problems import InputError

_WEAPON = EntryInput("weapon", "Weapon", ["weapon"], own=True, optional=True)
_ACTIONS = Number("actions", "Actions spent on aiming, charging a spell or the like", least=1, optional=True)
_GUARD = Choice("guard", "Defense readied", guard_words, default=PASSIVE)
_BY_HAND = "dice, or a pool that counts ranks, gear and passive techniques"


def features_used(creature: Creature, using: list[str], actions: int | None = None) -> list[Feature]:
    """`actions` goes to whatever counts actions and was given no number of its own."""
    try:
        used = [creature.usable(name) for name in using]
    except InputError as error:
        raise InputError(error.message, "using") from None
    if actions is None:
        return used
    if not any(each.unit() == "action" for each in used):
        raise InputError(
            "Nothing that is being used counts actions.\nLeave actions out, or name such a technique.",
            "actions",
        )
    return [f.but(f.purchases, actions) if f.unit() == "action" and f.count is None else f for f in used]


def _as_attack(results: Results, _: Outcome) -> Results:
    """What every attack reports, even where it comes to nothing."""
    usual = {"damage": NONE, "spaces": 0, "inflicted": [], "counter_damage": NONE}
    first = {key: results.get(key, usual.get(key)) for key in ("successes", "damage")}
    merged = first | usual | results
    return {key: each for key, each in merged.items() if each is not None and key != "condition"}


@trial(
    "tg/attack",
    "Weapon attack",
    [
        CreatureInput("attacker", "Attacker", optional=True),
        CreatureInput("defender", "Defender", optional=True),
        _WEAPON,
        using_input(),
        _ACTIONS,
        when_input("when", "Attacker's circumstances"),
        _GUARD,
        when_input("defender_when", "Defender's circumstances"),
        SideInput("attack", f"Attacker's {_BY_HAND}", optional=True),
        SideInput("defense", f"Defender's {_BY_HAND}", optional=True),
        *TARGET_INPUTS,
        Flag("active", "Target defends actively, without a shield"),
        Amount("bonus", "Hearts added to the increment", least=-99, optional=True),
        DamageType("damage_type", "Damage type, besides the weapon's", optional=True),
    ],
    RESULTS,
)
def weapon_attack(
    run: Run,
    attacker: Entry | None,
    weapon: Entry | None,
    using: list[str],
    actions: int | None,
    when: list[str],
    guard: str,
    defender_when: list[str],
    attack: Given,
    defense: Given,
    active: bool,
    bonus: Fraction | None,
    damage_type: str | None,
    **target: Any,
) -> Trial:
    """One attack, from both pools to hearts lost, knockback, conditions and any blow struck back."""
    actor = switched(creature_of(attacker, run.game), when)
    if bonus:
        actor = actor.having([extra("The bonus", {"to": "increment", "add": to_json(bonus)})])
    if damage_type:
        actor = actor.having([extra("The attack", {"to": "damage type", "add": [damage_type]})])
    if guard == PASSIVE:
        guard = SHIELD if target["shield"] else UNSKILLED if active else PASSIVE
    foe = switched(as_target(run.game, **target), defender_when)
    exchange = Exchange(run, actor, foe, features_used(actor, using, actions), weapon, guard, attack, defense)
    return exchange.trial(_as_attack)


@trial(
    "tg/use",
    "Any technique, spell, action or item",
    [
        CreatureInput("user", "Who uses it", optional=True),
        using_input(optional=False),
        CreatureInput("target", "Target", optional=True),
        _WEAPON,
        _ACTIONS,
        when_input("when", "User's circumstances"),
        _GUARD,
        when_input("target_when", "Target's circumstances"),
        SideInput("dice", f"User's {_BY_HAND}", optional=True),
        SideInput("defense", f"Target's {_BY_HAND}", optional=True),
        DifficultyInput("difficulty", "Difficulty, where the GM sets it", optional=True),
        Flag("several", "The target is one of several"),
    ],
    RESULTS,
)
def use(
    run: Run,
    user: Entry | None,
    using: list[str],
    target: Entry | None,
    weapon: Entry | None,
    actions: int | None,
    when: list[str],
    guard: str,
    target_when: list[str],
    dice: Given,
    defense: Given,
    difficulty: Difficulty | None,
    several: bool,
) -> Trial:
    """Whatever a creature can use, with its roll and all that it does."""
    actor = switched(creature_of(user, run.game), when)
    foe = switched(creature_of(target, run.game), target_when)
    used = features_used(actor, using, actions)
    return Exchange(run, actor, foe, used, weapon, guard, dice, defense, several, difficulty, "dice").trial()


@procedure(
    "tg/moment",
    "Start of a turn, or defeat",
    [
        CreatureInput("creature", "Creature", own=True),
        when_input("when", "Its circumstances and conditions"),
        Choice("moment", "Moment", ALONE, default=TURN_START),
        Amount("overkill", "At defeat, how far below no hearts it fell", default=0),
    ],
    {"actions": "Actions this turn", **RESULTS},
)
def moment_comes(run: Run, creature: Entry, when: list[str], moment: str, overkill: Fraction) -> Results:
    """What befalls a creature as its turn starts, such as a fire's damage, or when it loses its last heart."""
    subject = switched(creature_of(creature, run.game), when)
    results = {"damage": NONE} | befall(run, subject, moment, overkill).results
    if moment == TURN_START:
        results["actions"] = Side(subject).actions(run)
        run.step(f"It has {counted(results['actions'], 'action')} this turn.")
    return results
