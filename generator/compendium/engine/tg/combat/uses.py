"""The general procedures: one creature attacks another, uses anything at all, or has its turn come round."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from compendium.engine.inputs import Amount, Choice, DifficultyInput, Flag, Number, never
from compendium.engine.odds import Trial, trial
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg.combat.acts import (
    GROUP,
    NO_CHECK,
    OPPOSED,
    PASSIVE,
    SHIELD,
    UNOPPOSED,
    UNSKILLED,
    check_of,
)
from compendium.engine.tg.combat.damage import NONE
from compendium.engine.tg.combat.exchanges import QUIET, RESULTS, Exchange, befall
from compendium.engine.tg.creatures.choices import (
    features_used,
    for_attacks,
    guard_input,
    if_used,
    side_input,
    using_input,
    weapon_input,
    when_input,
)
from compendium.engine.tg.creatures.roles import (
    TARGET_INPUTS,
    CreatureInput,
    DamageType,
    as_target,
    creature_of,
    extra,
)
from compendium.engine.tg.creatures.sides import Side
from compendium.engine.tg.creatures.switches import switched
from compendium.engine.tg.dice.checks import Outcome
from compendium.engine.tg.dice.rolls import Given
from compendium.engine.tg.mechanics.features import ALONE, DEFEAT, TURN_START, Feature
from compendium.model.entries import Entry
from compendium.model.numbers import counted, to_json
from compendium.model.pools import Difficulty

_ACTIONS = Number(
    "actions", "Actions spent on aiming, charging a spell or the like", least=1, optional=True, offer=never
)


def _is_contest(feature: Feature) -> bool:
    return check_of(feature) in (None, OPPOSED, GROUP)


def _is_set_by_gm(feature: Feature) -> bool:
    return check_of(feature) == UNOPPOSED and "difficulty" not in feature.fields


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
        CreatureInput("attacker", "Attacker", "hero", optional=True),
        CreatureInput("defender", "Defender", "monster", optional=True),
        weapon_input("attacker"),
        guard_input("defender"),
        side_input("attack", "Attacker's", "attacker"),
        side_input("defense", "Defender's", "defender"),
        using_input("attacker", "Techniques, actions or spells used", for_attacks),
        _ACTIONS,
        when_input("when", "Attacker's circumstances", "attacker"),
        when_input("defender_when", "Defender's circumstances", "defender"),
        *TARGET_INPUTS,
        Flag("active", "Target defends actively, without a shield", offer=never),
        Amount("bonus", "Hearts added to the increment", least=-99, optional=True),
        DamageType("damage_type", "Damage type, besides the weapon's", optional=True),
    ],
    RESULTS,
    QUIET,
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
    """One attack, from both pools to hearts lost and all that follows."""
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
    "Technique, spell or item",
    [
        CreatureInput("user", "Who uses it", optional=True),
        CreatureInput("target", "Target", optional=True),
        using_input("user", "What is used", optional=False),
        weapon_input("user", lambda weapon, game: False),
        side_input("dice", "User's", "user", lambda feature: check_of(feature) != NO_CHECK),
        side_input("defense", "Target's", "target", _is_contest),
        DifficultyInput(
            "difficulty",
            "Difficulty, which the GM sets",
            optional=True,
            folded=False,
            follows=["user", "using"],
            offer=if_used("user", _is_set_by_gm),
        ),
        _ACTIONS,
        when_input("when", "User's circumstances", "user"),
        guard_input("target", folded=True),
        when_input("target_when", "Target's circumstances", "target"),
        Flag("several", "The target is one of several"),
    ],
    RESULTS,
    QUIET,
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
        Choice("moment", "Moment", ALONE, default=TURN_START, folded=False),
        when_input("when", "Its circumstances and conditions", "creature", folded=False),
        Amount(
            "overkill",
            "How far below no hearts it fell",
            default=0,
            follows=["moment"],
            offer=lambda game, form: None if form["moment"] == DEFEAT else [],
        ),
    ],
    {"damage": RESULTS["damage"], "actions": "Actions this turn", **RESULTS},
    QUIET,
)
def moment_comes(run: Run, creature: Entry, when: list[str], moment: str, overkill: Fraction) -> Results:
    """What befalls a creature as its turn starts, such as a fire's damage, or when it loses its last heart."""
    subject = switched(creature_of(creature, run.game), when)
    results = {"damage": NONE} | befall(run, subject, moment, overkill).results
    if moment == TURN_START:
        results["actions"] = Side(subject).actions(run)
        run.step(f"It has {counted(results['actions'], 'action')} this turn.")
    return results
