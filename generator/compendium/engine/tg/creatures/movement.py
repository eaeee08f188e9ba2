"""Jumping, climbing and swimming."""

from __future__ import annotations

from typing import Any

from compendium.engine.inputs import EntryInput, Flag, Number
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.creatures.peoples import PEOPLES
from compendium.engine.tg.creatures.roles import armor_input, extra, stand_in
from compendium.engine.tg.creatures.sides import Side
from compendium.engine.tg.dice.rolls import Given, Roll, SideInput, count_successes
from compendium.engine.units import meter_count
from compendium.model.entries import Entry
from compendium.model.pools import MOST_DICE
from compendium.model.problems import InputError

_CHECK = SideInput("check", "Your {} to go farther", optional=True)
_MOVER = (
    EntryInput("race", "Race", PEOPLES, own=True, optional=True),
    armor_input(),
    Number("movement", "Movement, if not the race's", optional=True),
)
_METERS = {"meters": "Meters"}


def _farther(run: Run, meters: int, check: Given) -> int:
    if check is None:
        return meters
    rule = run.game.constants["jump"]
    successes = count_successes(run, Roll("check", "Check").given(check).kept(run), rule["threshold"])
    more: int = successes // rule["successes_per_meter"]
    run.step(
        f"Every {rule['successes_per_meter']} successes add a meter: {meters} + {more} = {meter_count(meters + more)}.",
        ruling=needs.JUMP_THRESHOLD,
    )
    return meters + more


def _mover(run: Run, race: Entry | None, armor: Entry | None, movement: int | None) -> Creature:
    if race is None and movement is None:
        raise InputError("The distance depends on Movement.\nGive a race, or a Movement.", "movement")
    if armor and movement is not None:
        run.step(f"Movement {movement} is taken to allow for {armor.name} already.")
    return stand_in(run.game, race, armor, movement=movement)


@procedure(
    "tg/jump",
    "Jump",
    [
        Number("physical", "Physical rank", most=MOST_DICE),
        Number("run_up", "Spaces run in a straight line first", default=0),
        _CHECK,
    ],
    _METERS,
)
def jump(run: Run, physical: int, run_up: int, check: Given) -> Results:
    """How far you jump, standing or with a run-up."""
    rule = run.game.constants["jump"]
    meters = physical
    run.step(f"Physical {physical} jumps {meter_count(meters)}.")
    if run_up >= rule["run_up"]:
        meters *= rule["run_up_multiplier"]
        run.step(
            f"A run-up of {rule['run_up']} or more multiplies that by {rule['run_up_multiplier']}: {meter_count(meters)}."
        )
    elif run_up:
        run.step(f"A run-up of less than {rule['run_up']} adds nothing.")
    return {"meters": _farther(run, meters, check)}


@procedure("tg/climb", "Climb", [*_MOVER, Flag("monkey_climb", "Has Monkey Climb"), _CHECK], _METERS)
def climb(run: Run, monkey_climb: bool, check: Given, **mover: Any) -> Results:
    """How far one action lets you climb."""
    full = [extra("A skilled climber", {"to": "climb", "set": 1, "per": "movement"})] * monkey_climb
    return {"meters": _farther(run, Side(_mover(run, **mover).having(full)).speed("climb", run), check)}


@procedure("tg/swim", "Swim", [*_MOVER, _CHECK], {**_METERS, "sinks": "Sinks"})
def swim(run: Run, check: Given, **mover: Any) -> Results:
    """How far one action lets you swim, if you float at all."""
    meters = Side(_mover(run, **mover)).speed("swim", run)
    return {"meters": meters and _farther(run, meters, check), "sinks": not meters}
