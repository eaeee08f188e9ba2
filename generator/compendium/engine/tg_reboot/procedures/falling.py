"""Damage from a fall."""

from __future__ import annotations

from compendium.engine.inputs import Flag, Number
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.units import heart_count
from compendium.model.numbers import counted


@procedure(
    "tg-reboot/falling",
    "Falling damage",
    [
        Number("squares", "Squares fallen"),
        Number("athletics", "Athletics", most=99, default=0),
        Number("agility", "Agility", most=99, default=0),
        Flag("soft", "You land in water, or on something as soft"),
    ],
    {"damage": "Damage in hearts"},
)
def falling(run: Run, squares: int, athletics: int, agility: int, soft: bool) -> Results:
    """How much a fall hurts."""
    if soft:
        run.step("A soft landing does no damage, however long the fall.")
        return {"damage": 0}
    safe = athletics + agility
    beyond = max(0, squares - safe)
    rate = run.game.constants.amount("fall_damage")
    run.step(f"Athletics {athletics} and Agility {agility} let you fall {counted(safe, 'square')} unhurt.")
    if beyond:
        run.step(
            f"You fall {counted(beyond, 'square')} more than that, at {heart_count(rate)} each: "
            f"{heart_count(beyond * rate)}."
        )
    else:
        run.step(f"A fall of {counted(squares, 'square')} is within that, so you take no damage.")
    return {"damage": beyond * rate}
