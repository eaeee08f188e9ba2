"""Moving and being moved: what fits in a turn, and the Push spell."""

from __future__ import annotations

from compendium.engine.inputs import Choice, Number, Several
from compendium.engine.lozas import needs
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.model.numbers import counted, show
from compendium.model.rulesets import Ruleset

MOVE = "move"


def _deeds(game: Ruleset) -> list[str]:
    turn = game.constants["turn"]
    return [*turn["actions"], *turn["non_actions"]]


@procedure(
    "lozas/turn",
    "A turn's actions",
    [
        Several(Choice("deeds", "What you do", _deeds)),
        Number("speed", "Your speed in feet (a Hylian's, if left out)", optional=True),
    ],
    {
        "actions": "Actions used",
        "fits": "It fits in a turn",
        "feet": "Feet moved",
        "squares": "Squares moved",
    },
)
def turn(run: Run, deeds: list[str], speed: int | None) -> Results:
    """Whether a plan fits in one turn, and how far it moves you."""
    rule, movement = run.game.constants["turn"], run.game.constants["movement"]
    actions = 0
    for deed in deeds:
        is_action = deed in rule["actions"]
        actions += is_action
        run.step(f"{deed.capitalize()}: {'an action' if is_action else 'free'}.")
    fits = actions <= rule["allowed"]
    verdict = "fits in" if fits else "is too much for"
    run.step(f"That is {counted(actions, 'action')}, which {verdict} a turn of {rule['allowed']}.")
    feet = deeds.count(MOVE) * (movement["speed"] if speed is None else speed)
    squares = feet // movement["square"]
    if feet:
        run.step(f"You move up to {feet} feet, or {counted(squares, 'whole square')}.")
    return {"actions": actions, "fits": fits, "feet": feet, "squares": squares}


@procedure(
    "lozas/push",
    "Push damage",
    [Number("room", "Feet of clear space behind the target")],
    {"moved": "Feet moved", "damage": "Damage"},
)
def push(run: Run, room: int) -> Results:
    """How far the Push spell throws its target, and what hitting something costs."""
    spell = needs.PUSH.of(run.game)
    distance, rate = spell["push"], spell.amount("damage_per_foot")
    moved = min(room, distance)
    damage = (distance - moved) * rate
    if moved == distance:
        run.step(f"The target flies the whole {distance} feet, and takes no damage.")
    else:
        run.step(f"The target is stopped after {moved} of the {distance} feet.")
        run.step(f"At {counted(rate, 'point')} a foot, the rest of the way comes to {show(damage)} damage.")
    return {"moved": moved, "damage": run.rounded(damage, needs.HALF_POINTS)}
