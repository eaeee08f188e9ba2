"""The attack equation, its bands of hits and misses, and their odds."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from compendium.engine.epic import needs
from compendium.engine.inputs import Dice, Number
from compendium.engine.odds import Odds, by_result, chained, die, mapped, odds_of
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run, dice_row, success_marks
from compendium.model.rulesets import Ruleset

ATTACK_DIE = 20
DEFENSE_DIE = 10
RAD = Dice("rad", "RAD (the attacker's d20)", sides=ATTACK_DIE)


def band_of(game: Ruleset, rad: int) -> dict[str, Any]:
    """The highest band that the roll reaches; below them all, the lowest."""
    bands: list[dict[str, Any]] = sorted(game.constants["bands"], key=lambda band: band["least"])
    return next((band for band in bands[::-1] if rad >= band["least"]), bands[0])


def final_attack_value(game: Ruleset, rad: int, ban: int, add: int, rdd: int) -> int:
    return max(0, (rad + ban) - (add + rdd)) if band_of(game, rad)["hits"] else 0


def _grade(game: Ruleset, rad: int) -> Results:
    band = band_of(game, rad)
    return {"band": band["name"], "hits": band["hits"]}


def _roll_attack(run: Run, given: list[int] | None) -> int:
    rad = run.die("rad", given, ATTACK_DIE)
    band = band_of(run.game, rad)
    row = dice_row("RAD", [rad], success_marks([band["hits"]]), ATTACK_DIE)
    run.step(f"A RAD of {rad} is a {band['name']}.", row)
    if "note" in band:
        run.step(band["note"], ruling=needs.BANDS)
    return rad


@procedure("epic/hit", "Hit or miss", [RAD], {"band": "Band", "hits": "It hits"})
def hit(run: Run, rad: list[int] | None) -> Results:
    """Whether an attack roll hits, and how well."""
    return _grade(run.game, _roll_attack(run, rad))


@odds_of("epic/hit")
def hit_odds(game: Ruleset, **_: Any) -> Odds:
    return by_result(die(ATTACK_DIE), lambda rad: _grade(game, rad))


@procedure(
    "epic/attack",
    "Attack",
    [
        RAD,
        Number("ban", "BAN (the attacker's natural power)", most=9_999),
        Number("add", "ADD (the defender's armor)", most=9_999, default=0),
        Dice("rdd", "RDD (the defender's d10)", sides=DEFENSE_DIE),
    ],
    {"fav": "FAV (damage dealt)"},
)
def attack(run: Run, rad: list[int] | None, ban: int, add: int, rdd: list[int] | None) -> Results:
    """The damage of a weapon or spell: (RAD + BAN) − (ADD + RDD)."""
    attack_roll = _roll_attack(run, rad)
    if not band_of(run.game, attack_roll)["hits"]:
        run.step("A miss deals no damage, so the FAV is 0.", ruling=needs.MISSES)
        return {"fav": 0}
    power = attack_roll + ban
    run.step(f"The attack is RAD {attack_roll} + BAN {ban} = {power}.")
    if not add and run.reading(needs.UNARMORED) == "only in armor":
        return {"fav": power}
    defense_roll = run.die("rdd", rdd, DEFENSE_DIE)
    defense = add + defense_roll
    run.step(
        f"The defense is ADD {add} + RDD {defense_roll} = {defense}.",
        dice_row("RDD", [defense_roll], sides=DEFENSE_DIE),
    )
    fav = final_attack_value(run.game, attack_roll, ban, add, defense_roll)
    if defense > power:
        run.step("The defense stops the whole attack, so the FAV is 0.", ruling=needs.NO_NEGATIVE)
    else:
        run.step(f"The FAV is {power} − {defense} = {fav}, and the defender takes that much damage.")
    return {"fav": fav}


@odds_of("epic/attack")
def attack_odds(game: Ruleset, ban: int, add: int, **_: Any) -> Odds:
    defenses = die(DEFENSE_DIE) if add or needs.UNARMORED.reading(game) == "always" else {0: Fraction(1)}

    def against_any_defense(rad: int) -> dict[int, Any]:
        return mapped(defenses, lambda rdd: final_attack_value(game, rad, ban, add, rdd))

    return {"fav": chained(die(ATTACK_DIE), against_any_defense)}
