"""Jumping, climbing and swimming."""

from __future__ import annotations

from compendium.engine.inputs import EntryInput, Flag, KeptDice, Number
from compendium.engine.registry import procedure
from compendium.engine.tg.distances import climb_distance, jump_distance
from compendium.engine.tg.mass import PEOPLES, Body, race_of, sinks
from compendium.engine.tg.rolls import count_successes, kept_dice
from compendium.engine.tg.targets import armor_input
from compendium.engine.units import meter_count
from compendium.model.numbers import show
from compendium.model.pools import MOST_DICE
from compendium.model.problems import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from compendium.engine.registry import Results
    from compendium.engine.runs import Run
    from compendium.engine.tg.dice import Side
    from compendium.model.entries import Entry

    Check = Side | None

_CHECK = KeptDice("check", "To go farther: kept dice, or pool", optional=True)
_MOVER = (
    EntryInput("race", "Race", PEOPLES, own=True, optional=True),
    armor_input(),
    Number("movement", "Movement, if not the race's", optional=True),
)
_METERS = {"meters": "Meters"}


def _farther(run: Run, meters: int, check: Check) -> int:
    if check is None:
        return meters
    rule = run.game.find("Jumping", "rule")
    successes = count_successes(run, kept_dice(run, "check", check, "Check"), rule["threshold"])
    extra: int = successes // rule["successes_per_meter"]
    run.step(
        f"Every {rule['successes_per_meter']} successes add a meter: {meters} + {extra} = {meter_count(meters + extra)}.",
        ruling="Jump Height and Threshold",
    )
    return meters + extra


def _movement(run: Run, race: Entry | None, armor: Entry | None, movement: int | None) -> int:
    if movement is not None:
        if armor:
            run.step(f"Movement {movement} is taken to allow for {armor.name} already.")
        return movement
    if race is None:
        raise InputError(
            "The distance depends on Movement.\nGive a race, or movement as a number.", "movement"
        )
    movement = Body(run.game, race, armor).movement
    run.step(f"{race.name}{f' in {armor.name}' if armor else ''}: Movement {movement}.")
    return movement


def _slowly(run: Run, movement: int) -> int:
    times = run.game.find("Climbing and Swimming", "rule").amount("movement_times")
    meters = climb_distance(movement, run.game)
    rounding = "but never less than" if meters > movement * times else "rounded down:"
    run.step(f"One action covers {show(times)} of Movement {movement}, {rounding} {meter_count(meters)}.")
    return meters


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
def jump(run: Run, physical: int, run_up: int, check: Check) -> Results:
    """How far you jump, standing or with a run-up."""
    rule = run.game.find("Jumping", "rule")
    meters = jump_distance(physical, run.game)
    run.step(f"Physical {physical} jumps {meter_count(meters)}.")
    if run_up >= rule["run_up"]:
        meters = jump_distance(physical, run.game, running=True)
        run.step(
            f"A run-up of {rule['run_up']} or more multiplies that by {rule['run_up_multiplier']}: {meter_count(meters)}."
        )
    elif run_up:
        run.step(f"A run-up of less than {rule['run_up']} adds nothing.")
    return {"meters": _farther(run, meters, check)}


@procedure("tg/climb", "Climb", [*_MOVER, Flag("monkey_climb", "Has Monkey Climb"), _CHECK], _METERS)
def climb(
    run: Run, race: Entry | None, armor: Entry | None, movement: int | None, monkey_climb: bool, check: Check
) -> Results:
    """How far one action lets you climb."""
    movement = _movement(run, race, armor, movement)
    by_race = race and race_of(race, run.game).get("full_climb")
    if movement and (monkey_climb or by_race):
        how = f"A {race.name} climbs with" if race and by_race else "Monkey Climb covers"
        run.step(f"{how} all of that Movement: {meter_count(movement)}.")
        return {"meters": _farther(run, movement, check)}
    return {"meters": _farther(run, _slowly(run, movement), check)}


@procedure("tg/swim", "Swim", [*_MOVER, _CHECK], {**_METERS, "sinks": "Sinks"})
def swim(run: Run, race: Entry | None, armor: Entry | None, movement: int | None, check: Check) -> Results:
    """How far one action lets you swim, if you float at all."""
    body = Body(run.game, race, armor) if race else None
    if body and sinks(body, run.game):
        by_armor = not sinks(Body(run.game, body.race), run.game)
        why = (
            f"A {body.race.name} cannot swim, and"
            if body.race.get("sinks")
            else f"At Mass {body.mass}, the swimmer"
        )
        run.step(f"{why} sinks.", ruling="Armor and Mass Category" if by_armor else "")
        return {"meters": 0, "sinks": True}
    if body and "swim" in body.race:
        meters = body.race["swim"]
        run.step(f"A {body.race.name} has a swimming speed of its own: {meter_count(meters)}.")
    else:
        meters = _slowly(run, _movement(run, race, armor, movement))
    return {"meters": _farther(run, meters, check), "sinks": False}
