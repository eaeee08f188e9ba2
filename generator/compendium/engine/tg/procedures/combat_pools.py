"""The pools for attack and defense, as gear and conditions change them."""

from __future__ import annotations

from compendium.engine.inputs import Choice, EntryInput, Flag, Modifier, Number
from compendium.engine.registry import procedure
from compendium.engine.tg.mass import armor_penalty
from compendium.engine.tg.rolls import NO_MODIFIER, build_pool, settle_pool
from compendium.engine.tg.targets import armor_input, bars_shield, conditions_input, each_once
from compendium.engine.tg.weapons import attack_modifier, defense_modifier
from compendium.model.pools import MOST_DICE, parse_modifier
from compendium.model.problems import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from compendium.engine.registry import Results
    from compendium.engine.runs import Run
    from compendium.model.entries import Entry
    from compendium.model.pools import Pool

PASSIVE, UNSKILLED, SHIELD, ACROBATIC = "passive", "unskilled active", "shield", "acrobatic"
_RANKS = (
    Number("attribute", "Physical rank", most=MOST_DICE),
    Number("virtue", "Virtue rank", most=MOST_DICE),
    Number("skill", "Skill rank", most=MOST_DICE, default=0),
)
_MODIFIER = Modifier("modifier", "Other bonuses and penalties")


def _modified(run: Run, pool: Pool, modifier: Pool, changes: list[tuple[str, Pool]]) -> Pool:
    for name, change in changes:
        if change != NO_MODIFIER:
            run.step(f"{name} gives {change.signed()}.")
            modifier += change
    return settle_pool(run, pool, modifier)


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
    changes = [(f"Against an active defense, {weapon.name}", attack_modifier(weapon, run.game, active))]
    return {"pool": _modified(run, build_pool(run, attribute, virtue, skill), modifier, changes)}


@procedure(
    "tg/defense-pool",
    "Defense pool",
    [
        Choice("defense", "Kind of defense", [PASSIVE, UNSKILLED, SHIELD, ACROBATIC], default=PASSIVE),
        *_RANKS,
        EntryInput("weapon", "Weapon in hand", ["weapon"], optional=True),
        armor_input(),
        conditions_input("Conditions", "defense_bonus"),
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
    armor: Entry | None,
    conditions: list[Entry],
    modifier: Pool,
) -> Results:
    """The dice that you defend with."""
    if skill and defense in (PASSIVE, UNSKILLED):
        run.step(f"No skill counts toward {defense} defense.")
        skill = 0
    changes = [(weapon.name, defense_modifier(weapon, run.game, defense != PASSIVE))] if weapon else []
    if armor and defense == ACROBATIC:
        changes.append((armor.name, armor_penalty(armor, run.game)))
    for condition in each_once(conditions):
        if defense == SHIELD and bars_shield(condition):
            raise InputError(
                f"A {condition.name} creature cannot use a shield.\nChoose another defense.", "defense"
            )
        changes.append((f"Being {condition.name}", parse_modifier(condition["defense_bonus"])))
    return {"pool": _modified(run, build_pool(run, attribute, virtue, skill), modifier, changes)}
