"""Rolls of one side against another: battle maneuvers and initiative."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from compendium.engine.inputs import Dice, Number
from compendium.engine.lozas import needs
from compendium.engine.lozas.dice import COMBAT_DIE, INITIATIVE_DIE, modifier_input
from compendium.engine.odds import Odds, chained, die, mapped, odds_of
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run, dice_row
from compendium.model.rulesets import Ruleset

TIE = "tie"


class Contest:
    """Two sides each roll a die and add a number. The higher total wins. A table may give ties to the `favored`."""

    def __init__(self, first: str, second: str, favored: str, sides: int) -> None:
        self.first = first
        self.second = second
        self.favored = favored
        self.sides = sides

    def winner(self, game: Ruleset, first_total: int, second_total: int) -> str:
        if first_total == second_total:
            return TIE if needs.TIES.reading(game) == "the GM decides" else self.favored
        return self.first if first_total > second_total else self.second

    def _total(self, run: Run, side: str, bonus: int, given: list[int] | None) -> int:
        face = run.die(f"{side}_roll", given, self.sides)
        added = f", and {bonus:+d} makes it {face + bonus}" if bonus else ""
        run.step(
            f"The roll for the {side} is {face}{added}.", dice_row(side.title(), [face], sides=self.sides)
        )
        return face + bonus

    def play(
        self, run: Run, bonuses: tuple[int, int], rolls: tuple[list[int] | None, list[int] | None]
    ) -> str:
        first = self._total(run, self.first, bonuses[0], rolls[0])
        second = self._total(run, self.second, bonuses[1], rolls[1])
        if first == second:
            run.reading(needs.TIES)
        return self.winner(run.game, first, second)

    def odds(self, game: Ruleset, first_bonus: int, second_bonus: int) -> dict[str, Fraction]:
        faces = die(self.sides)
        return chained(
            faces, lambda a: mapped(faces, lambda b: self.winner(game, a + first_bonus, b + second_bonus))
        )


MANEUVER = Contest("attacker", "target", "target", COMBAT_DIE)
INITIATIVE = Contest("party", "monsters", "party", INITIATIVE_DIE)


@procedure(
    "lozas/maneuver-score",
    "Battle maneuver score",
    [Number("body", "Body", most=99), Number("agility", "Agility", most=99)],
    {"score": "Battle maneuver score"},
)
def maneuver_score(run: Run, body: int, agility: int) -> Results:
    """The number that a character adds to battle maneuver rolls."""
    baseline = run.game.constants["maneuver_baseline"]
    for name, ability in (("Body", body), ("Agility", agility)):
        run.step(
            f"{name} {ability}, less {baseline}, gives {ability - baseline:+d}.", ruling=needs.MANEUVER_POINTS
        )
    score = (body - baseline) + (agility - baseline)
    run.step(f"Together they make a score of {score:+d}.")
    return {"score": score}


@procedure(
    "lozas/maneuver",
    "Battle maneuver",
    [
        modifier_input("attacker", "The attacker's maneuver score"),
        modifier_input("target", "The target's maneuver score"),
        Dice("attacker_roll", "The attacker's d20", sides=COMBAT_DIE),
        Dice("target_roll", "The target's d20", sides=COMBAT_DIE),
    ],
    {"winner": "Winner"},
)
def maneuver(
    run: Run, attacker: int, target: int, attacker_roll: list[int] | None, target_roll: list[int] | None
) -> Results:
    """Trip, blind or otherwise outdo a foe, roll against roll."""
    winner = MANEUVER.play(run, (attacker, target), (attacker_roll, target_roll))
    if winner != TIE:
        run.step(f"The {winner} wins, so the maneuver {'works' if winner == MANEUVER.first else 'fails'}.")
    return {"winner": winner}


@odds_of("lozas/maneuver")
def maneuver_odds(game: Ruleset, attacker: int, target: int, **_: Any) -> Odds:
    return {"winner": MANEUVER.odds(game, attacker, target)}


@procedure(
    "lozas/initiative",
    "Initiative",
    [
        modifier_input("party", "The party's bonus or penalty"),
        modifier_input("monsters", "The monsters' bonus or penalty"),
        Dice("party_roll", "The party's d6", sides=INITIATIVE_DIE),
        Dice("monsters_roll", "The monsters' d6", sides=INITIATIVE_DIE),
    ],
    {"first": "First to act"},
)
def initiative(
    run: Run, party: int, monsters: int, party_roll: list[int] | None, monsters_roll: list[int] | None
) -> Results:
    """Which side acts first this round."""
    first = INITIATIVE.play(run, (party, monsters), (party_roll, monsters_roll))
    if first != TIE:
        run.step(f"This round starts with the {first}. Roll again once both sides have acted.")
    return {"first": first}


@odds_of("lozas/initiative")
def initiative_odds(game: Ruleset, party: int, monsters: int, **_: Any) -> Odds:
    return {"first": INITIATIVE.odds(game, party, monsters)}
