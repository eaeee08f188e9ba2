"""A weapon attack, a dodge, and damage on its own."""

from __future__ import annotations

from compendium.engine.inputs import Amount, EntryInput, Flag, KeptDice
from compendium.engine.odds import mapped, odds_of
from compendium.engine.registry import procedure
from compendium.engine.tg.attack import Attack, attack_ties
from compendium.engine.tg.damage import Damage
from compendium.engine.tg.dice import as_rolled
from compendium.engine.tg.helpless import defending, defense_face, tell_if_killed
from compendium.engine.tg.hits import Hit
from compendium.engine.tg.odds import contest_odds, damage_odds, replayed
from compendium.engine.tg.properties import properties_of
from compendium.engine.tg.rolls import NO_MODIFIER, compare, kept_dice, oppose, tell_totals
from compendium.engine.tg.targets import TARGET_INPUTS, DamageType, Target
from compendium.engine.units import heart_count, space_count
from compendium.model.numbers import show
from compendium.model.pools import Pool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fractions import Fraction
    from typing import Any

    from compendium.engine.odds import Odds
    from compendium.engine.registry import Results
    from compendium.engine.runs import Run
    from compendium.engine.tg.dice import Side
    from compendium.model.rulesets import Ruleset

_ATTACK = KeptDice("attack", "Attacker's kept dice, or pool")


@procedure(
    "tg/attack",
    "Weapon attack",
    [
        EntryInput("weapon", "Weapon", ["weapon"], own=True),
        _ATTACK,
        KeptDice("defense", "Defender's kept dice, or pool"),
        *TARGET_INPUTS,
        Flag("active", "Target defends actively, without a shield"),
        Amount("bonus", "Hearts added to the increment", least=-99, optional=True),
        DamageType("damage_type", "Damage type, besides the weapon's", optional=True),
    ],
    {"successes": "Successes", "damage": "Damage, in hearts"},
)
def weapon_attack(run: Run, attack: Side, defense: Side, **rest: Any) -> Results:
    """From two sides' dice to hearts lost, through armor and shield."""
    blow = Attack(run.game, **rest)
    if isinstance(attack, Pool) and blow.modifier != NO_MODIFIER:
        run.step(f"Against an active defense, {blow.weapon.name} adds {blow.modifier.signed()}.")
    attacking = kept_dice(run, "attack", attack, "Attack", blow.modifier)
    guarding = defending(run, blow.target, kept_dice(run, "defense", defense, "Defense"))
    contest = compare(run, attacking, guarding, blow.ties)
    if contest.successes and (bonus := rest["bonus"]):
        change = f"{'raised' if bonus > 0 else 'lowered'} by {show(abs(bonus))}"
        run.step(f"The weapon's increment of {heart_count(blow.weapon.amount('damage'))} is {change}.")
    # Reading "successes over the defender" as a margin would differ only if the defender won a pair.
    ruling = "" if all(contest.attacker_wins) else "Damage per Die Won"
    damage = blow.damage.explain(run, contest.successes, contest.unopposed > 0, ruling=ruling)
    tell_if_killed(run, blow.target, damage)
    for each in properties_of(blow.weapon, run.game):
        if contest.successes and "inflicts" in each:
            run.step(f"The weapon is {each.name}, so the target is {each['inflicts']}.")
    return {"successes": contest.successes, "damage": damage}


@odds_of("tg/attack")
def weapon_attack_odds(game: Ruleset, attack: Side, defense: Side, **rest: Any) -> Odds | None:
    if not (isinstance(attack, Pool) and isinstance(defense, Pool)):
        return None
    blow = Attack(game, **rest)
    contests = contest_odds(as_rolled(attack + blow.modifier), defense, blow.ties, defense_face(blow.target))
    successes = mapped(contests, lambda contest: contest.successes)
    return {"damage": damage_odds(contests, blow.damage), "successes": successes}


@procedure(
    "tg/dodge",
    "Acrobatic defense",
    [_ATTACK, KeptDice("defense", "Kept Acrobatics dice, or pool")],
    {
        "spaces": "Spaces that you may move",
        "lead": "Your lead in successes",
        "successes": "Attacker's successes",
    },
)
def dodge(run: Run, attack: Side, defense: Side) -> Results:
    """How far you may move after defending with Acrobatics."""
    rule = run.game.find("Acrobatic Defense", "rule")
    contest = oppose(run, attack, defense, attack_ties(run.game))
    tell_totals(run, contest)
    lead = max(0, -contest.margin)
    spaces = rule["spaces"] + lead * rule["spaces_per_success"]
    if lead:
        run.step(
            f"Ahead by {lead}, the defender may move {rule['spaces']} + {spaces - rule['spaces']} = {space_count(spaces)}."
        )
    else:
        run.step(f"With no lead, the defender may still move {space_count(spaces)}.")
    if lead and contest.successes:
        run.step("The dice that the attacker won still deal damage.", ruling="Damage per Die Won")
    return {"spaces": spaces, "lead": lead, "successes": contest.successes}


@odds_of("tg/dodge")
def dodge_odds(game: Ruleset, attack: Side, defense: Side) -> Odds | None:
    return replayed(game, dodge, attack, defense, attack_ties(game))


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
    types = [damage_type] if damage_type else []
    run.step(
        f"The {'spell' if spell else 'attack'} deals {heart_count(hit)} of {' '.join([*types, 'damage'])}."
    )
    damage = Damage(run.game, Hit(hit, types, spell=spell), Target(run.game, **target))
    return {"damage": damage.hearts(1, run=run), "stopped": damage.stopped(1)}
