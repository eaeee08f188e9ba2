"""Mass and Movement: one creature's, and the range that players can have."""

from __future__ import annotations

from compendium.engine.inputs import EntryInput, Number
from compendium.engine.originals import originals
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.combat.acts import defenses_of
from compendium.engine.tg.combat.initiative import initiative_of
from compendium.engine.tg.combat.pooling import pools_for
from compendium.engine.tg.creatures.choices import guard_input, when_input
from compendium.engine.tg.creatures.creature import of_people
from compendium.engine.tg.creatures.peoples import PEOPLES, peoples_among, race_of
from compendium.engine.tg.creatures.roles import (
    CreatureInput,
    armor_input,
    conditions_input,
    creature_of,
    stand_in,
)
from compendium.engine.tg.creatures.sides import SPEEDS, Side, category_names, tell
from compendium.engine.tg.creatures.switches import switched
from compendium.engine.tg.gear.properties import armor_mass
from compendium.model.entries import Entry
from compendium.model.names import field_key, listed
from compendium.model.problems import InputError

_BODY = {
    "mass": "Mass",
    "movement": "Movement",
    "category": "Mass category",
    "lifting": "Lifting",
    "sinks": "Sinks",
}


def _body(run: Run, side: Side) -> Results:
    creature, game = side.creature, run.game
    if creature.armor:
        added = armor_mass(creature.armor, game)
        run.step(f"{creature.armor.name} adds {added} Mass and takes as much Movement.", cause=creature.armor)
    results: Results = {"mass": side.mass(run), "movement": side.movement(run)}
    if (category := side.category(run)) is not None:
        armor_aside = "Armor aside, it" if results["mass"] != side.mass(with_armor=False) else "It"
        run.step(f"{armor_aside} is {category_names(game)[category]}.")
        results["category"] = category_names(game)[category]
        results["lifting"] = game.constants["mass_categories"][category]["lifting"]
    return {key: each for key, each in results.items() if each is not None} | {
        "sinks": not side.speed("swim")
    }


@procedure(
    "tg/creature",
    "A creature's numbers",
    [
        CreatureInput("creature", "Creature", "hero", own=True),
        guard_input("creature"),
        when_input("when", "Its circumstances and conditions", "creature", folded=False),
        EntryInput("skill", "A skill to roll", ["skill"], optional=True),
    ],
    {
        "pool": "Skill's pool",
        "hearts": "Hearts",
        "defense_pool": "Defense pool",
        "mp": "MP",
        **_BODY,
        **{field_key(speed): speed.capitalize() for speed in SPEEDS},
        "actions": "Actions each turn",
        "armor_training": "Armor that it is trained in",
        "initiative_pool": "Initiative pool",
        "courage": "Courage, for a tie in initiative",
    },
    ["mp", "sinks", "armor_training", *map(field_key, SPEEDS)],
)
def creature_numbers(run: Run, creature: Entry, when: list[str], guard: str, skill: Entry | None) -> Results:
    """The hearts, speeds and pools of a character or a monster, as its circumstances leave them."""
    side = Side(switched(creature_of(creature, run.game), when))
    results: Results = {key: meter for key in ("hearts", "mp") if (meter := side.meter(key, run)) is not None}
    results |= _body(run, side) | {"actions": side.actions(run)}
    for speed in SPEEDS:
        results[field_key(speed)] = side.speed(speed, run if side.gather(speed) else None)
    results["armor_training"] = []
    for change in side.gather("armor training"):
        tell(run, change)
        results["armor_training"] += change.amount
    rolls = {"defense_pool": defenses_of(run, side.creature, guard)}
    if skill:
        rolls["pool"] = pools_for(side, {"skill": skill.name, "virtue": skill["virtues"]}, ["any pool"])
    for key, pools in rolls.items():
        if (
            pool := pools[0]
            .as_roll(run, "", skill.name if skill and key == "pool" else "Defense", None)
            .final(run.game)
        ):
            results[key] = pool
    initiative, courage = initiative_of(side.creature)
    if initiative:
        results |= {"initiative_pool": initiative, "courage": courage}
    return results


@procedure(
    "tg/mass",
    "Mass and Movement",
    [
        EntryInput("race", "Race", PEOPLES, own=True),
        armor_input(),
        Number("trade", "Movement traded for Mass (negative for the reverse)", least=-99, most=99, default=0),
        conditions_input("Conditions"),
    ],
    _BODY,
)
def mass_and_movement(
    run: Run, race: Entry, armor: Entry | None, trade: int, conditions: list[Entry]
) -> Results:
    """Your Mass, its category and your Movement, with armor on."""
    game = run.game
    most = game.constants["creation"]["mass_trade"]
    if abs(trade) > most:
        raise InputError(f"A character may trade no more than {most}.\nGive -{most} to {most}.", "trade")
    creature = of_people(race, game, trade)
    traded = ", after the trade" * bool(trade)
    run.step(
        f"{race.name}{traded}: Mass {creature.body['mass']}, Movement {creature.body.get('movement', 0)}."
    )
    return _body(run, Side(stand_in(game, creature, armor, conditions)))


@procedure(
    "tg/peoples",
    "The original's peoples",
    [],
    {"peoples": "Peoples to choose from", "lightest": "Lowest Mass", "heaviest": "Highest Mass"},
)
def playable_peoples(run: Run) -> Results:
    """How many peoples the original offers, and how light or heavy a new character of theirs can be."""
    game = run.game
    masses = {
        each.name: race_of(each, game)["mass"] for each in peoples_among(originals(game, *PEOPLES), game)
    }
    if not masses:
        raise InputError("No race here comes from the original.\nOne that does has a section.")
    run.step(
        f"With each lineage in place of its race, the original has {len(masses)}: {listed(sorted(masses))}."
    )
    least, most = min(masses.values()), max(masses.values())
    run.step(f"Their natural Mass runs from {least} to {most}.")
    trade = game.constants["creation"]["mass_trade"]
    lightest, heaviest = max(0, least - trade), most + trade
    run.step(
        f"Trading {trade} with Movement makes that {lightest} to {heaviest}.",
        ruling=needs.LIGHTEST,
    )
    return {"peoples": len(masses), "lightest": lightest, "heaviest": heaviest}
