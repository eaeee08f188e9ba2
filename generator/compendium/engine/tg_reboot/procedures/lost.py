"""Keeping your bearings in confusing terrain."""

from __future__ import annotations

from compendium.engine.inputs import Flag, Number
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg_reboot import needs
from compendium.engine.units import success_count
from compendium.model.numbers import counted


@procedure(
    "tg-reboot/lost",
    "Staying Found",
    [
        Number("squares", "Squares from a Found landmark", most=99_999),
        Number("terrain", "The terrain's range, in squares", least=1, most=9_999),
        Number("ally", "Squares from a Found ally", most=99_999, optional=True),
        Flag("combat", "You are in combat"),
    ],
    {"successes": "Successes needed"},
)
def lost(run: Run, squares: int, terrain: int, ally: int | None, combat: bool) -> Results:
    """The successes that you need this round to avoid getting lost."""
    if combat:
        run.step("Nobody gets lost during combat, so there is no check.")
        return {"successes": 0}
    if ally is not None:
        near = ally < terrain
        verdict = "inside the first range: you are Found, with no check" if near else "too far to help"
        run.step(f"A Found ally is {counted(ally, 'square')} away, {verdict}.", ruling=needs.WHOLE_RANGES)
        if near:
            return {"successes": 0}
    ranges = squares // terrain
    run.step(
        f"The landmark is {counted(squares, 'square')} away: {counted(ranges, 'whole range')} of {terrain}.",
        ruling=needs.WHOLE_RANGES,
    )
    if ranges:
        run.step(f"Roll Wits + Survival. You need {success_count(ranges)}, or you are lost.")
    else:
        run.step("Inside the first range you are Found, with no check.")
    return {"successes": ranges}
