"""Seizing a foe, getting loose, and dragging. In each, the attacker is whoever takes the action."""

from __future__ import annotations

from compendium.engine.inputs import KeptDice, Number
from compendium.engine.odds import odds_of
from compendium.engine.registry import procedure
from compendium.engine.tg.dice import DEFENDER
from compendium.engine.tg.mass import Body
from compendium.engine.tg.odds import replayed
from compendium.engine.tg.pushes import creature_input, push, push_inputs, tell_category
from compendium.engine.tg.rolls import NO_MODIFIER, oppose, tell_totals
from compendium.engine.tg.targets import armor_input
from compendium.engine.units import space_count, success_count
from compendium.model.pools import parse_modifier
from compendium.model.problems import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from compendium.engine.odds import Odds
    from compendium.engine.registry import Results
    from compendium.engine.runs import Run
    from compendium.engine.tg.dice import Contest, Side
    from compendium.model.entries import Entry
    from compendium.model.pools import Pool
    from compendium.model.rulesets import Ruleset

_GRAPPLE, _BREAK, _ESCAPE = "Grapple", "Break a Grapple", "Escape a Grapple"
_SIDES = (KeptDice("attack", "Your kept dice, or pool"), KeptDice("defense", "The foe's kept dice, or pool"))


def _ties(action: Entry) -> str:
    return str(action.get("ties", DEFENDER))


def _wrestle(
    run: Run,
    action: Entry,
    attack: Side,
    defense: Side,
    modifiers: tuple[Pool, Pool] = (NO_MODIFIER, NO_MODIFIER),
) -> Contest:
    contest = oppose(run, attack, defense, _ties(action), modifiers, cancels=False)
    tell_totals(run, contest)
    return contest


def _gets_free(run: Run, action: Entry, attack: Side, defense: Side) -> bool:
    run.step("The one who is trying to get free rolls as the attacker.")
    free = _wrestle(run, action, attack, defense).margin > 0
    run.step(
        "The attacker is ahead, so the grapple ends."
        if free
        else "The attacker is not ahead, so the hold stays."
    )
    return free


@procedure("tg/grapple", "Grapple", _SIDES, {"grappling": "Takes hold"})
def grapple(run: Run, attack: Side, defense: Side) -> Results:
    """Whether you seize a foe."""
    holds = _wrestle(run, run.game.find(_GRAPPLE, "action"), attack, defense).margin > 0
    run.step(
        "The attacker is ahead, and takes hold." if holds else "The attacker is not ahead, so the grab fails."
    )
    return {"grappling": holds}


@odds_of("tg/grapple")
def grapple_odds(game: Ruleset, attack: Side, defense: Side) -> Odds | None:
    return replayed(game, grapple, attack, defense, _ties(game.find(_GRAPPLE, "action")))


@procedure(
    "tg/break-grapple",
    "Break a grapple",
    [*_SIDES, *push_inputs(default="Medium")],
    {"free": "Gets free", "spaces": "Spaces that the foe is pushed"},
)
def break_grapple(run: Run, attack: Side, defense: Side, **creatures: Any) -> Results:
    """Whether you force your way out of a hold, and how far you push the foe."""
    action = run.game.find(_BREAK, "action")
    free = _gets_free(run, action, attack, defense)
    return {"free": free, "spaces": push(run, action["spaces"], **creatures) if free else 0}


@odds_of("tg/break-grapple")
def break_grapple_odds(game: Ruleset, attack: Side, defense: Side, **creatures: Any) -> Odds | None:
    return replayed(game, break_grapple, attack, defense, _ties(game.find(_BREAK, "action")), **creatures)


@procedure(
    "tg/escape-grapple",
    "Escape a grapple",
    _SIDES,
    {"free": "Gets free", "spaces": "Spaces that you may move"},
)
def escape_grapple(run: Run, attack: Side, defense: Side) -> Results:
    """Whether you slip out of a hold."""
    action = run.game.find(_ESCAPE, "action")
    free = _gets_free(run, action, attack, defense)
    if free:
        run.step(f"It may move {space_count(action['spaces'])} in any direction.")
    return {"free": free, "spaces": action["spaces"] if free else 0}


@odds_of("tg/escape-grapple")
def escape_grapple_odds(game: Ruleset, attack: Side, defense: Side) -> Odds | None:
    return replayed(game, escape_grapple, attack, defense, _ties(game.find(_ESCAPE, "action")))


@procedure(
    "tg/grapple-move",
    "Move while grappling",
    [
        *_SIDES,
        creature_input("source", "Your race or Mass category"),
        creature_input("target", "The foe's race or Mass category"),
        armor_input("armor", "Your armor"),
        Number("movement", "Your Movement, if not your race's", optional=True),
    ],
    {"spaces": "Spaces that you both move", "bonus": "The heavier side's bonus"},
)
def grapple_move(
    run: Run,
    attack: Side,
    defense: Side,
    source: Entry | str,
    target: Entry | str,
    armor: Entry | None,
    movement: int | None,
) -> Results:
    """How far you drag the creature that you are grappling."""
    if movement is None:
        if isinstance(source, str):
            raise InputError(
                "A Mass category does not say how fast you are.\nGive movement, or name a race.", "movement"
            )
        movement = Body(run.game, source, armor).movement
    action = run.game.find("Move While Grappling", "action")
    gap = tell_category(run, "The attacker", source) - tell_category(run, "The defender", target)
    bonus = parse_modifier(action["mass_bonus"]) * abs(gap)
    if gap:
        run.step(
            f"The {'attacker' if gap > 0 else 'defender'} is the heavier, and rolls with {bonus.signed()}."
        )
    contest = _wrestle(
        run, action, attack, defense, (bonus, NO_MODIFIER) if gap > 0 else (NO_MODIFIER, bonus)
    )
    if contest.margin <= 0:
        run.step("The attacker is not ahead, so neither moves.")
        return {"spaces": 0, "bonus": bonus.signed()}
    spaces = contest.won * action["spaces_per_success"]
    run.step(
        f"The attacker is ahead, and with {success_count(contest.won)} moves both {space_count(spaces)}."
    )
    limit = movement * action.amount("movement_times")
    if spaces > limit:
        spaces = int(limit)
        ruling = "Half Movement Rounds Down" if spaces != limit else ""
        run.step(f"Movement {movement} allows no more than {space_count(spaces)}.", ruling=ruling)
    return {"spaces": spaces, "bonus": bonus.signed()}
