"""Attack rolls, critical hits and their odds."""

from __future__ import annotations

from typing import Any

from compendium.engine.inputs import AnyDice, Dice, Number, read_faces
from compendium.engine.lozas import needs
from compendium.engine.lozas.dice import COMBAT_DIE, MOST_SIDES, DiceCode, Handful, modifier_input, total_odds
from compendium.engine.odds import Odds, by_result, chained, die, mapped, odds_of
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run, dice_row, success_marks
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset


def _reaches(game: Ruleset, total: int, armor_class: int) -> bool:
    return total > armor_class or (total == armor_class and needs.MEETING.reading(game) == "meet it")


def outcome(game: Ruleset, roll: int, modifier: int, armor_class: int) -> dict[str, bool]:
    reaches, top_face = _reaches(game, roll + modifier, armor_class), roll == COMBAT_DIE
    return {"hit": reaches or top_face, "critical": reaches and top_face}


def damage_dice(game: Ruleset, count: int, hit: bool, critical: bool) -> int:
    if not hit:
        return 0
    return count * int(game.constants["critical_dice"]) if critical else count


def _tell(run: Run, roll: int, modifier: int, armor_class: int, hit: bool, critical: bool) -> None:
    total = roll + modifier
    shown = f"{roll}, or {total} with the GM's {modifier:+d}," if modifier else str(roll)
    reaches = _reaches(run.game, total, armor_class)
    if total == armor_class:
        run.reading(needs.MEETING)
    if critical:
        verdict = f"A natural {roll} that would have hit anyway is a critical hit."
    elif hit and not reaches:
        verdict = f"A natural {roll} always hits, but this is no critical."
    else:
        verdict = "The attack hits." if hit else "The attack misses."
    run.step(
        f"A roll of {shown} {'reaches' if total >= armor_class else 'falls short of'} armor class {armor_class}. {verdict}",
        dice_row("Attack", [roll], success_marks([hit]), COMBAT_DIE),
        ruling=needs.MEETING if hit != reaches else None,
    )


@procedure(
    "lozas/attack",
    "Attack",
    [
        Number("armor_class", "The target's armor class", least=1, most=99),
        DiceCode("weapon", "The weapon's damage", optional=True),
        modifier_input("modifier", "The GM's bonus or penalty"),
        Dice("roll", "The d20", sides=COMBAT_DIE),
        AnyDice("dice", "The damage dice", sides=MOST_SIDES),
    ],
    {"hit": "Hit", "critical": "Critical hit", "damage": "Damage"},
)
def attack(
    run: Run,
    armor_class: int,
    weapon: Handful | None,
    modifier: int,
    roll: list[int] | None,
    dice: list[int] | None,
) -> Results:
    """Roll to hit, see if it is a critical, and roll the damage."""
    if dice and weapon is None:
        raise InputError("Damage dice need a weapon.\nGive its damage too, such as 1d6.", "weapon")
    face = run.die("roll", roll, COMBAT_DIE)
    result = outcome(run.game, face, modifier, armor_class)
    _tell(run, face, modifier, armor_class, **result)
    if weapon is None:
        return {**result}
    if not result["hit"]:
        return {**result, "damage": 0}
    usual, sides = weapon.count, weapon.sides
    count = damage_dice(run.game, usual, **result)
    if result["critical"]:
        run.step(f"A critical hit rolls {count}d{sides} in place of {weapon}.")
    faces = run.dice("dice", dice and read_faces(dice, sides, "dice"), count, sides)
    run.step(f"The attack deals {sum(faces)} damage.", dice_row("Damage", faces, sides=sides))
    return {**result, "damage": sum(faces)}


@odds_of("lozas/attack")
def attack_odds(game: Ruleset, armor_class: int, weapon: Handful | None, modifier: int, **_: Any) -> Odds:
    rolls = die(COMBAT_DIE)
    odds = by_result(rolls, lambda roll: outcome(game, roll, modifier, armor_class))
    if weapon is not None:
        usual, sides = weapon.count, weapon.sides
        counts = mapped(
            rolls, lambda roll: damage_dice(game, usual, **outcome(game, roll, modifier, armor_class))
        )
        odds["damage"] = chained(counts, lambda count: total_odds(count, sides))
    return odds
