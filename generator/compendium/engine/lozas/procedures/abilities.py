"""Rolling ability scores, and how they spread."""

from __future__ import annotations

from compendium.engine.inputs import Choice, Dice, Number, Several
from compendium.engine.lozas.dice import ABILITY_DIE, DiceCode, Handful, total_odds
from compendium.engine.odds import chance_that
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run, dice_row
from compendium.model.names import listed
from compendium.model.numbers import counted, percent
from compendium.model.problems import InputError

ABILITIES = ("Body", "Agility", "Wisdom")


def _arranged(totals: list[int], best: list[str]) -> dict[str, int]:
    """The abilities named in `best` take the highest totals; the others take the rest as they fell."""
    if len(set(best)) < len(best):
        raise InputError("An ability takes only one roll.\nName each of them once at most.", "best")
    left = list(totals)
    scores = {ability: left.pop(left.index(max(left))) for ability in best}
    return {ability: scores[ability] if ability in scores else left.pop(0) for ability in ABILITIES}


@procedure(
    "lozas/abilities",
    "Rolling abilities",
    [
        Several(Choice("best", "Abilities to give the best rolls, best first", ABILITIES, optional=True)),
        Several(Choice("points", "The ability for each free point", ABILITIES, optional=True)),
        Dice("dice", "Dice rolled, pair by pair", sides=ABILITY_DIE),
    ],
    {
        **{ability.lower(): ability for ability in ABILITIES},
        "maximum": "Highest score possible",
        "at_maximum": "Scores at that maximum",
    },
)
def abilities(run: Run, best: list[str], points: list[str], dice: list[int] | None) -> Results:
    """Roll and arrange a new character's Body, Agility and Wisdom."""
    rule = run.game.constants["abilities"]
    each, free = rule["dice"], rule["points"]
    if len(points) > free:
        raise InputError(f"You have {counted(free, 'free point')}, not {len(points)}.\nName fewer.", "points")
    faces = run.dice("dice", dice, each * len(ABILITIES), ABILITY_DIE)
    rolls = [faces[start : start + each] for start in range(0, len(faces), each)]
    totals = [sum(roll) for roll in rolls]
    rows = [dice_row(f"Roll {number}", roll, sides=ABILITY_DIE) for number, roll in enumerate(rolls, 1)]
    run.step(f"The rolls come to {listed(totals)}.", *rows)
    scores = _arranged(totals, best)
    run.step(f"You arrange them as {listed(f'{name} {score}' for name, score in scores.items())}.")
    for ability in points:
        scores[ability] += 1
        run.step(f"A free point raises {ability} to {scores[ability]}.")
    if len(points) < free:
        run.step(f"You have {counted(free - len(points), 'free point')} still to place.")
    maximum = each * ABILITY_DIE + free
    return {
        **{name.lower(): score for name, score in scores.items()},
        "maximum": maximum,
        "at_maximum": list(scores.values()).count(maximum),
    }


@procedure(
    "lozas/score-spread",
    "High and low scores",
    [
        DiceCode("roll", "Dice to try, such as 3d6 (the game's own, if left out)", optional=True),
        Number("low", "A low score is at most"),
        Number("high", "A high score is at least"),
    ],
    {"low_chance": "Chance of a low score", "high_chance": "Chance of a high score"},
)
def score_spread(run: Run, roll: Handful | None, low: int, high: int) -> Results:
    """How often a roll for an ability comes out very low or very high."""
    dice = roll or Handful(run.game.constants["abilities"]["dice"], ABILITY_DIE)
    odds = total_odds(dice.count, dice.sides)
    low_chance = chance_that(odds, lambda total: total <= low)
    high_chance = chance_that(odds, lambda total: total >= high)
    run.step(f"{dice} gives {min(odds)} to {max(odds)}.")
    run.step(f"It gives {low} or less {percent(low_chance)} of the time.")
    run.step(f"It gives {high} or more {percent(high_chance)} of the time.")
    return {"low_chance": low_chance, "high_chance": high_chance}
