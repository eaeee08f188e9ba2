"""The rolls that the Riding skill limits."""

from __future__ import annotations

from compendium.engine.inputs import Number
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg_reboot import needs
from compendium.engine.units import dice_count

RIDING = Number("riding", "Ranks in Riding", most=99)


@procedure(
    "tg-reboot/mounted",
    "Dice while mounted",
    [Number("pool", "Dice you would roll on foot", most=99), RIDING],
    {"rolled": "Dice to roll"},
)
def mounted(run: Run, pool: int, riding: int) -> Results:
    """How many dice a rider rolls for any skill."""
    run.step(f"In the saddle, Riding {riding} caps every skill roll at {dice_count(riding)}.")
    rolled = min(pool, riding or int(run.reading(needs.NO_RIDING) == "one die"))
    run.step(f"Of your usual {dice_count(pool)}, you roll {rolled}.")
    return {"rolled": rolled}


@procedure(
    "tg-reboot/sailing-roll",
    "Dice for a sailing challenge",
    [RIDING, Number("lore", "Ranks in Lore", most=99)],
    {"rolled": "Dice to roll"},
)
def sailing_roll(run: Run, riding: int, lore: int) -> Results:
    """How many dice you roll to handle a ship or read the water."""
    rolled = min(riding, lore)
    run.step(
        f"Take the lower of Riding {riding} and Lore {lore}: {dice_count(rolled)}.",
        ruling=needs.SAILING_ROLL,
    )
    return {"rolled": rolled}
