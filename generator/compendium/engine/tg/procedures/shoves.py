"""Knockback and the Shove."""

from __future__ import annotations

from compendium.engine.inputs import Flag, KeptDice, Number
from compendium.engine.odds import odds_of
from compendium.engine.registry import procedure
from compendium.engine.tg.dice import as_rolled
from compendium.engine.tg.odds import replayed
from compendium.engine.tg.pushes import push, push_inputs
from compendium.engine.tg.rolls import NO_MODIFIER, oppose, tell_totals
from compendium.engine.units import space_count, success_count
from compendium.model.pools import Pool, parse_modifier
from compendium.model.problems import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from compendium.engine.odds import Odds
    from compendium.engine.registry import Results
    from compendium.engine.runs import Run
    from compendium.engine.tg.dice import Side
    from compendium.model.entries import Entry
    from compendium.model.rulesets import Ruleset


@procedure(
    "tg/knockback",
    "Knockback",
    [Number("rating", "Knockback rating", most=99), *push_inputs()],
    {"spaces": "Spaces pushed"},
)
def knockback(run: Run, rating: int, **creatures: Any) -> Results:
    """How far Knockback moves a target, given the Mass of both."""
    if not rating:
        run.step("With no Knockback there is no push for Mass to change.")
        return {"spaces": 0}
    run.step(f"Knockback {rating} is a push of {space_count(rating)}.", ruling="How Far Knockback Pushes")
    return {"spaces": push(run, rating, **creatures)}


def _charge_bonus(action: Entry, charge: bool) -> Pool:
    return parse_modifier(action["charge_bonus"]) if charge else NO_MODIFIER


@procedure(
    "tg/shove",
    "Shove",
    [
        KeptDice("attack", "Shover's kept dice, or pool"),
        KeptDice("defense", "Target's kept dice, or pool"),
        *push_inputs(default="Medium"),
        Flag("charge", "At the end of a Charge"),
        Flag("aside", "Knock the target aside and charge on"),
    ],
    {"successes": "Successes", "spaces": "Spaces pushed", "prone": "Knocked prone"},
)
def shove(run: Run, attack: Side, defense: Side, charge: bool, aside: bool, **creatures: Any) -> Results:
    """How far a Shove pushes, and whether it floors the target."""
    if aside and not charge:
        raise InputError(
            "Only a Charge can knock its target aside.\nSay yes to charge too, or leave aside out.", "aside"
        )
    action = run.game.find("Shove", "action")
    bonus = _charge_bonus(action, charge)
    if charge:
        counted_in = "" if isinstance(attack, Pool) else ", which the dice given already include"
        run.step(f"Charging gives {bonus.signed()}{counted_in}.")
    contest = oppose(run, attack, defense, action["ties"], (bonus, NO_MODIFIER), cancels=False)
    tell_totals(run, contest)
    spaces = contest.won * action["spaces_per_success"]
    runs_on = aside and contest.margin > 0
    if runs_on:
        spaces = action["aside"]
        run.step(f"Being ahead, the charger knocks the target {space_count(spaces)} aside and runs on.")
    elif aside:
        run.step("Without the higher total the charger cannot run on, so this is an ordinary shove.")
    if spaces and not runs_on:
        run.step(f"With {success_count(contest.won)}, it is a push of {space_count(spaces)}.")
    if spaces:
        spaces = push(run, spaces, **creatures)
    else:
        run.step("With no successes there is no push.")
    prone = contest.margin >= action["prone_margin"]
    verdict = "falls" if prone else "stays up"
    run.step(f"It takes a lead of {action['prone_margin']} to knock the target prone, so it {verdict}.")
    return {"successes": contest.won, "spaces": spaces, "prone": prone}


@odds_of("tg/shove")
def shove_odds(game: Ruleset, attack: Side, defense: Side, **rest: Any) -> Odds | None:
    action = game.find("Shove", "action")
    if isinstance(attack, Pool):
        attack = as_rolled(attack + _charge_bonus(action, rest["charge"]))
    return replayed(game, shove, attack, defense, action["ties"], **rest)
