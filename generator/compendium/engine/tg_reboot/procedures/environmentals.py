"""Several environmentals at once, with those that they include."""

from __future__ import annotations

from fractions import Fraction

from compendium.engine.inputs import EntryInput, Flag, Several
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg_reboot import needs
from compendium.engine.units import heart_count
from compendium.model.entries import Entry
from compendium.model.names import listed

MODIFIERS = {
    "all_rolls": "all rolls",
    "combat_rolls": "combat rolls",
    "ranged_attacks": "ranged attacks",
    "perception": "Perception",
    "movement": "movement",
}
# The modifiers that touch other rolls, combat rolls, ranged attacks and Perception.
_ROLLS = (
    ("all_rolls",),
    ("all_rolls", "combat_rolls"),
    ("all_rolls", "combat_rolls", "ranged_attacks"),
    ("all_rolls", "perception"),
)


def _with_included(run: Run, named: list[Entry]) -> list[Entry]:
    """Each environmental once, however many others include it."""
    active: dict[str, Entry] = {}
    waiting = named[::-1]
    while waiting:
        hazard = waiting.pop()
        if hazard.name not in active:
            active[hazard.name] = hazard
            waiting += [run.game.find(name, hazard.kind) for name in hazard.get("includes", [])][::-1]
    return list(active.values())


def _is_severe(hazard: Entry, encumbered: bool) -> bool:
    burden = "encumbered" if encumbered else "not encumbered"
    return bool(hazard["severity"] == "severe" or hazard.get("severe_if") == burden)


def _damage(hazard: Entry, encumbered: bool) -> Fraction:
    spared = "severe_if" in hazard and not _is_severe(hazard, encumbered)
    return Fraction(0) if spared else hazard.amount("damage", 0)


def _describe(run: Run, hazard: Entry, encumbered: bool) -> None:
    effects = [f"brings {listed(hazard['includes'])} with it"] if hazard.get("includes") else []
    effects += [f"gives {hazard[key]:+d} to {what}" for key, what in MODIFIERS.items() if key in hazard]
    ruling = None
    if hazard.get("prevents"):
        effects.append(f"prevents {listed(hazard['prevents'])}")
    if hazard.get("knockback"):
        effects.append("forces a knockback check on each action, which rules out sprinting")
        ruling = needs.KNOCKBACK
    if hazard.get("fatigued"):
        effects.append("leaves you Fatigued")
        ruling = needs.FATIGUE
    if damage := _damage(hazard, encumbered):
        effects.append(f"deals {heart_count(damage)} of piercing damage each turn")
    if "lightning" in hazard:
        effects.append("may, rarely, strike you with lightning")
        ruling = needs.LIGHTNING
    severity = "severe" if _is_severe(hazard, encumbered) else "mild"
    run.step(f"{hazard.name} ({severity}) {listed(effects) or 'changes no roll'}.", ruling=ruling)


def _dice(run: Run, active: list[Entry]) -> list[int]:
    """The dice gained or lost on each of `_ROLLS`."""
    shares = [[sum(hazard.get(key, 0) for key in keys) for hazard in active] for keys in _ROLLS]
    added = [sum(each) for each in shares]
    # Bonuses, which only a house's environmentals give, always add up.
    worst = [min(0, *each) + sum(dice for dice in each if dice > 0) for each in shares] if active else added
    return worst if worst != added and run.reading(needs.STACKING) == "worst only" else added


@procedure(
    "tg-reboot/environment",
    "Combined environmentals",
    [
        Several(EntryInput("hazards", "Environmentals", ["environmental"])),
        Flag("encumbered", "You are encumbered"),
    ],
    {
        "active": "In force",
        "severe": "Severe",
        "other_rolls": "Dice on other rolls",
        "combat": "Dice on combat rolls",
        "ranged": "Dice on ranged attacks",
        "perception": "Dice on Perception",
        "movement": "Change to movement",
        "ranged_can_hit": "Ranged attacks can hit",
        "can_sprint": "You can sprint",
        "can_dodge": "You can dodge",
        "fatigued": "You are Fatigued",
        "damage": "Piercing hearts each turn",
    },
    ["severe", "other_rolls", "combat", "ranged", "perception", "movement", "fatigued", "damage"],
)
def environment(run: Run, hazards: list[Entry], encumbered: bool) -> Results:
    """Everything that the weather, light and footing do to you, added up."""
    active = _with_included(run, hazards)
    for hazard in active:
        _describe(run, hazard, encumbered)
    prevented = [what for hazard in active for what in hazard.get("prevents", [])]
    other, combat, ranged, perception = _dice(run, active)
    ranged_can_hit = "ranged hits" not in prevented
    dice = {
        "Perception": perception,
        "combat rolls": combat,
        "ranged attacks": ranged if ranged_can_hit else 0,
        "other rolls": other,
    }
    if changes := [f"{change:+d} on {rolls}" for rolls, change in dice.items() if change]:
        run.step(f"In all, your dice are at {listed(changes)}.", ruling=needs.STACKING)
    else:
        run.step("You lose no dice.")
    return {
        "active": [hazard.name for hazard in active],
        "severe": any(_is_severe(hazard, encumbered) for hazard in active),
        "other_rolls": other,
        "combat": combat,
        "ranged": ranged,
        "perception": perception,
        "movement": sum(hazard.get("movement", 0) for hazard in active),
        "ranged_can_hit": ranged_can_hit,
        "can_sprint": "sprinting" not in prevented and not any(hazard.get("knockback") for hazard in active),
        "can_dodge": "dodging" not in prevented,
        "fatigued": any(hazard.get("fatigued") for hazard in active),
        "damage": sum(_damage(hazard, encumbered) for hazard in active),
    }
