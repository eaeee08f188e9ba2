"""Piercing and standard damage, and the damage reduction that they meet."""

from __future__ import annotations

from fractions import Fraction

from compendium.engine.inputs import Amount, Number
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg_reboot import needs
from compendium.engine.units import heart_count
from compendium.model.numbers import counted, show


@procedure(
    "tg-reboot/piercing",
    "Piercing against reduction",
    [
        Amount("piercing", "Piercing damage", default=0),
        Amount("standard", "Standard damage", default=0),
        Amount("reduction", "Damage reduction, in the same unit"),
    ],
    {"damage": "Damage dealt"},
)
def piercing_hit(run: Run, piercing: Fraction, standard: Fraction, reduction: Fraction) -> Results:
    """How much of a hit gets through damage reduction."""
    spent = min(piercing, reduction)
    stopped = min(standard, reduction - spent)
    damage = piercing + standard - stopped
    if piercing:
        run.step(
            f"The {show(piercing)} piercing lands first and in full, "
            f"using up {show(spent)} of the {show(reduction)} reduction.",
            ruling=needs.PIERCING,
        )
    run.step(
        f"Reduction of {show(reduction - spent)} is left to meet the {show(standard)} standard damage, "
        f"and stops {show(stopped)}."
    )
    run.step(f"The hit deals {show(piercing)} + {show(standard - stopped)} = {show(damage)}.")
    return {"damage": damage}


@procedure(
    "tg-reboot/modulation",
    "Trading for piercing damage",
    [Number("standard", "Standard damage, in points"), Number("piercing", "Piercing damage", default=0)],
    {"new_standard": "Standard damage", "new_piercing": "Piercing damage"},
)
def modulation(run: Run, standard: int, piercing: int) -> Results:
    """A weapon's damage after it trades standard damage for piercing."""
    trade = run.game.constants["modulation"]
    new_standard = max(0, standard - trade["standard_lost"])
    new_piercing = piercing + trade["piercing_gained"]
    run.step(f"Standard damage drops by up to {trade['standard_lost']}, from {standard} to {new_standard}.")
    run.step(
        f"Piercing damage rises by {trade['piercing_gained']}, to {new_piercing}.",
        ruling=needs.WEAK_WEAPONS if standard < trade["standard_lost"] else None,
    )
    return {"new_standard": new_standard, "new_piercing": new_piercing}


@procedure(
    "tg-reboot/sundering",
    "Sundering",
    [
        Amount("reduction", "The enemy's damage reduction, in hearts"),
        Number("sunders", "Sunders that land", least=1, most=99, default=1),
    ],
    {"lost": "Reduction lost", "left": "Reduction left", "damage": "Damage dealt"},
)
def sundering(run: Run, reduction: Fraction, sunders: int) -> Results:
    """What is left of an enemy's damage reduction after sundering."""
    each = run.game.constants.amount("sunder")
    lost = min(reduction, sunders * each)
    run.step(f"A sunder deals no damage, and strips {heart_count(each)} of reduction.")
    run.step(
        f"After {counted(sunders, 'sunder')}, the enemy's reduction is down from {show(reduction)} "
        f"to {heart_count(reduction - lost)} for the rest of the encounter.",
        ruling=needs.SUNDERS,
    )
    return {"lost": lost, "left": reduction - lost, "damage": Fraction(0)}
