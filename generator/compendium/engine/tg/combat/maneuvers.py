"""Knockback, the Shove and the grapple, for two creatures of which only the weight is known."""

from __future__ import annotations

from typing import Any

from compendium.engine.inputs import Flag, Number
from compendium.engine.needs import Need
from compendium.engine.odds import Trial, trial
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.combat.effects import push
from compendium.engine.tg.combat.exchanges import Exchange
from compendium.engine.tg.creatures.roles import armor_input, stand_in, weight_input
from compendium.engine.tg.creatures.sides import Side
from compendium.engine.tg.dice.rolls import Given, SideInput
from compendium.engine.tg.mechanics.features import feature_of
from compendium.model.entries import Entry
from compendium.model.problems import InputError

Weight = Entry | str | None

_SIDES = (
    SideInput("attack", "Your {}"),
    SideInput("defense", "The foe's {}"),
)


def _push_inputs(**options: Any) -> list[Any]:
    return [
        weight_input("source", "Pusher's race or Mass category", **options),
        weight_input("target", "Target's race or Mass category", **options),
        armor_input("armor", "Target's armor"),
        armor_input("source_armor", "Pusher's armor"),
    ]


def _contest(
    run: Run,
    action: Need,
    attack: Given,
    defense: Given,
    source: Weight = None,
    target: Weight = None,
    armor: Entry | None = None,
    source_armor: Entry | None = None,
    states: tuple[str, ...] = (),
    movement: int | None = None,
) -> Exchange:
    actor = stand_in(run.game, source, source_armor, movement=movement).having(states=states)
    used = [feature_of(action.of(run.game))]
    return Exchange(run, actor, stand_in(run.game, target, armor), used, attack=attack, defense=defense)


@procedure(
    "tg/knockback",
    "Knockback",
    [Number("rating", "Knockback rating", most=99), *_push_inputs()],
    {"spaces": "Spaces pushed"},
)
def knockback(
    run: Run, rating: int, source: Weight, target: Weight, armor: Entry | None, source_armor: Entry | None
) -> Results:
    """How far Knockback moves a target, given the Mass of both."""
    if not rating:
        run.step("With no Knockback there is no push for Mass to change.")
        return {"spaces": 0}
    pusher = Side(stand_in(run.game, source, source_armor))
    return {"spaces": push(run, rating, pusher.footing(run), Side(stand_in(run.game, target, armor)))}


@trial(
    "tg/shove",
    "Shove",
    [
        *_SIDES,
        *_push_inputs(default="Medium"),
        Flag("charge", "At the end of a Charge"),
        Flag("aside", "Knock the target aside and charge on"),
    ],
    {"successes": "Successes", "spaces": "Spaces pushed", "prone": "Knocked prone"},
)
def shove(run: Run, charge: bool, aside: bool, **sides: Any) -> Trial:
    """How far a Shove pushes, and whether it floors the target."""
    if aside and not charge:
        raise InputError(
            "Only a Charge can knock its target aside.\nSay that it ends a Charge, or leave this out.",
            "aside",
        )
    states = (needs.CHARGING.name,) * charge + (needs.RUNNING_THROUGH.name,) * aside
    exchange = _contest(run, needs.SHOVE, states=states, **sides)
    return exchange.trial(lambda results, _: results | {"prone": bool(results.get("inflicted"))})


@trial("tg/grapple", "Grapple", _SIDES, {"grappling": "Takes hold"})
def grapple(run: Run, **sides: Any) -> Trial:
    """Whether you seize a foe."""
    return _contest(run, needs.GRAPPLE, **sides).trial(lambda _, outcome: {"grappling": outcome.passed})


@trial(
    "tg/break-grapple",
    "Break a grapple",
    [*_SIDES, *_push_inputs(default="Medium")],
    {"free": "Gets free", "spaces": "Spaces that the foe is pushed"},
)
def break_grapple(run: Run, **sides: Any) -> Trial:
    """Whether you force your way out of a hold, and how far you push the foe."""
    exchange = _contest(run, needs.BREAK_GRAPPLE, **sides)
    return exchange.trial(
        lambda results, outcome: {"free": outcome.passed, "spaces": results.get("spaces", 0)}
    )


@trial(
    "tg/escape-grapple",
    "Escape a grapple",
    _SIDES,
    {"free": "Gets free", "spaces": "Spaces that you may move"},
)
def escape_grapple(run: Run, **sides: Any) -> Trial:
    """Whether you slip out of a hold."""
    exchange = _contest(run, needs.ESCAPE_GRAPPLE, **sides)
    return exchange.trial(
        lambda results, outcome: {"free": outcome.passed, "spaces": results.get("moved", 0)}
    )


@trial(
    "tg/grapple-move",
    "Move while grappling",
    [
        *_SIDES,
        weight_input("source", "Your race or Mass category"),
        weight_input("target", "The foe's race or Mass category"),
        armor_input("armor", "Your armor"),
        Number("movement", "Your Movement, if not your race's", optional=True),
    ],
    {"spaces": "Spaces that you both move", "bonus": "The heavier side's bonus"},
)
def grapple_move(run: Run, armor: Entry | None, **sides: Any) -> Trial:
    """How far you drag the creature that you are grappling."""
    if sides["movement"] is None and isinstance(sides["source"], str):
        raise InputError(
            "A Mass category does not say how fast you are.\nGive your Movement, or name a race.", "movement"
        )
    exchange = _contest(run, needs.DRAG, source_armor=armor, **sides)
    bonus = (exchange.attack.modifier + exchange.defense.modifier).signed()
    return exchange.trial(lambda results, _: {"spaces": results.get("moved", 0), "bonus": bonus})
