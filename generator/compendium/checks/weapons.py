"""Weapons: damage and range must follow from the properties.

A weapon that is meant to differ says so under `differs`, with the field and the reason. That note is
itself an error once the weapon no longer differs.

Passes:

    # weapons
    damage: 1
    differs:
      - field: damage
        reason: Forged by the Gorons.

Fails:

    # weapons
    damage: 1
"""

from collections.abc import Iterator

from compendium.model.entries import Entry
from compendium.model.numbers import show
from compendium.model.problems import InputError, Problem
from compendium.model.rulesets import Ruleset

# A house's values are deliberate, so they need not follow from a weapon's properties.
EXCUSED_IN_A_HOUSE = ("weapon-damage", "weapon-range", "stale-difference")


def _compare(weapon: Entry, game: Ruleset) -> Iterator[Problem]:
    from compendium.engine.tg.gear.weapons import derive_damage, derive_range

    excused = {note["field"]: index for index, note in enumerate(weapon.get("differs", []))}
    for field, derived in (("damage", derive_damage(weapon, game)), ("range", derive_range(weapon, game))):
        printed = weapon.amount(field) if field in weapon else None
        says, should = (f"no {field}" if n is None else f"{field} {show(n)}" for n in (printed, derived))
        if printed == derived and field in excused:
            cause = f"{weapon.name} is said to differ in {field}, but its properties give {should} too."
            yield weapon.problem(
                ("differs", excused[field]), "stale-difference", f"{cause}\nTake this note out."
            )
        elif printed != derived and field not in excused:
            change = f"Take {field} out" if derived is None else f"Write {field}: {show(derived)}"
            yield weapon.problem(
                (field,),
                f"weapon-{field}",
                f"{weapon.name} has {says}, but its properties give {should}.\n"
                f"{change}, or say why it differs:\n  differs:\n    - field: {field}\n      reason: …",
            )


def faults(entry: Entry, game: Ruleset) -> Iterator[Problem]:
    is_weapon = game.id == "tg" and game.whole and entry.kind == "weapon" and entry.whole
    if is_weapon and all(link.target.whole for link in entry.links if link.path[0] == "properties"):
        try:
            yield from _compare(entry, game)
        except InputError as error:
            yield entry.problem(("properties",), error.code, error.message)
