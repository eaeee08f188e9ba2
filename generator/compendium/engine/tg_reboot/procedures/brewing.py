"""Diluting a brew, and making it stronger again."""

from __future__ import annotations

from fractions import Fraction

from compendium.engine.inputs import Choice, Flag, Number, Several
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg_reboot import needs
from compendium.model.names import listed
from compendium.model.numbers import counted, show
from compendium.model.problems import InputError

ACTIVE, WATER = "active", "water"
LIQUIDS = (WATER, "acid", "base")


def _boil_off(run: Run, bottle: list[str], liquid: str) -> None:
    if liquid not in bottle:
        raise InputError(f"The bottle has no {liquid} to boil.\nName a liquid that is still in it.", "boil")
    bottle.remove(liquid)
    if liquid == WATER:
        run.step("Boiling takes off a part of water.")
    else:
        run.step(f"Boiling the {liquid} shrinks the brew by a part, and its pH stays as it was.")


@procedure(
    "tg-reboot/dilution",
    "Diluting a brew",
    [
        Several(Choice("contents", "The parts, in the order added", (ACTIVE, *LIQUIDS))),
        Flag("decant", "Pour off the last part"),
        Choice("boil", "Then boil off a part of", LIQUIDS, optional=True),
        Number("limit", "Most parts that the ingredient still works in", least=1, most=99, optional=True),
    ],
    {"parts": "Parts left", "strength": "Each active ingredient's share", "too_dilute": "Too dilute"},
)
def dilution(run: Run, contents: list[str], decant: bool, boil: str | None, limit: int | None) -> Results:
    """How strong a brew is after pouring or boiling some of it off."""
    room = run.game.constants["bottle_parts"]
    if len(contents) > room:
        raise InputError(
            f"A bottle holds {counted(room, 'part')}, not {len(contents)}.\nLeave something out.", "contents"
        )
    if ACTIVE not in contents:
        raise InputError(
            f'This brew has no active ingredient.\nMake one of its parts "{ACTIVE}".', "contents"
        )
    bottle = list(contents)
    run.step(f"The bottle holds {counted(len(bottle), 'part')}: {listed(bottle)}.")
    if decant:
        run.step(f"Decanting pours off the last part added ({bottle.pop()}).")
    if boil:
        _boil_off(run, bottle, boil)
    parts = len(bottle)
    if ACTIVE not in bottle:
        run.step("No active ingredient is left, so the brew does nothing.")
        return {"parts": parts, "strength": 0}
    strength = Fraction(1, parts)
    share = "all" if parts == 1 else show(strength)
    run.step(
        f"In {counted(parts, 'part')}, an active ingredient is {share} of the brew.", ruling=needs.DILUTION
    )
    results: Results = {"parts": parts, "strength": strength}
    if limit is not None:
        results["too_dilute"] = parts > limit
        verdict = "too dilute" if parts > limit else "strong enough"
        run.step(f"The ingredient works in up to {counted(limit, 'part')}, so the brew is {verdict}.")
    return results
