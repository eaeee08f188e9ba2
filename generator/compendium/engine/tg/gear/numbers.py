"""Where a weapon's or an armor's numbers come from."""

from __future__ import annotations

from compendium.engine.inputs import EntryInput
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.creatures.roles import armor_input
from compendium.engine.tg.gear.properties import armor_mass, class_of, properties_of, total_of
from compendium.engine.tg.gear.weapons import damage_changes, derive_damage, derive_range, range_changes
from compendium.engine.tg.mechanics.features import feature_of
from compendium.engine.units import heart_count, space_count
from compendium.model.entries import Entry
from compendium.model.names import listed
from compendium.model.numbers import show


@procedure(
    "tg/weapon",
    "Weapon from its properties",
    [EntryInput("weapon", "Weapon", ["weapon"], own=True)],
    {"damage": "Increment from its properties, in hearts", "range": "Range from its properties, in spaces"},
)
def weapon_numbers(run: Run, weapon: Entry) -> Results:
    """The damage and range that a weapon's properties give it."""
    game = run.game
    run.step(f"Every increment starts at {heart_count(game.constants.amount('base_damage'))}.")
    changes = damage_changes(weapon, game)
    for name, change in changes:
        run.step(f"{name} {'adds' if change >= 0 else 'takes off'} {show(abs(change))}.")
    damage = derive_damage(weapon, game)
    run.step(f"That comes to {heart_count(damage)}." if changes else "None of its properties changes that.")
    spaces = derive_range(weapon, game)
    if spaces is None:
        return {"damage": damage}
    working = "".join(f", × {show(times)} for {name}" for name, times in range_changes(weapon, game))
    outcome = f"{working}: {space_count(spaces)}" if working else ", and no property changes it"
    run.step(f"Range starts at {game.constants['base_range']}{outcome}.")
    if weapon.get("range", spaces) != spaces:
        run.step(f"Its own entry gives {space_count(weapon['range'])}, which is the range to use.")
    return {"damage": damage, "range": spaces}


@procedure(
    "tg/armor",
    "Armor and its cost",
    [armor_input(own=True)],
    {
        "reduction": "Reduction, in hearts",
        "plain_reduction": "Reduction without its qualities",
        "mass": "Mass added, and Movement lost",
        "penalty": "Stealth and Acrobatics",
    },
)
def armor_numbers(run: Run, armor: Entry) -> Results:
    """What an armor stops, and what wearing it costs you."""
    qualities = properties_of(armor, run.game)
    reduction = armor.amount("reduction")
    plain = reduction - total_of("reduction", qualities) - armor.amount("enchanted", 0)
    run.step(f"{armor.name} stops {heart_count(reduction)}.")
    if plain != reduction:
        run.step(
            f"Of that, {show(reduction - plain)} comes from its qualities and {show(plain)} from the armor itself."
        )
    mass, extra = armor_mass(armor, run.game), total_of("mass", qualities)
    run.step(
        f"It adds {mass} Mass{f' ({show(extra)} from its qualities)' if extra else ''}, and takes as much Movement.",
        ruling=next((feature_of(each).ruling("mass") for each in qualities if "mass" in each), None),
    )
    penalty = class_of(armor, run.game).get("penalty", "+0k0")
    if penalty != "+0k0":
        run.step(
            f"{listed(run.game.constants['armor_hinders'])} take {penalty}.", ruling=needs.ARMOR_PENALTIES
        )
    return {"reduction": reduction, "plain_reduction": plain, "mass": mass, "penalty": penalty}
