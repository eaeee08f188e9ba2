"""Mass and Movement: one creature's, and the range that players can have."""

from __future__ import annotations

from compendium.engine.inputs import EntryInput, Number
from compendium.engine.originals import originals
from compendium.engine.registry import procedure
from compendium.engine.tg.mass import PEOPLES, Body, category_names, sinks
from compendium.engine.tg.requirements import peoples_among
from compendium.engine.tg.targets import armor_input, conditions_input, each_once
from compendium.model.names import listed
from compendium.model.problems import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from compendium.engine.registry import Results
    from compendium.engine.runs import Run
    from compendium.model.entries import Entry


def _figures(body: Body) -> str:
    return f"Mass {body.mass}, Movement {body.movement}"


@procedure(
    "tg/mass",
    "Mass and Movement",
    [
        EntryInput("race", "Race", PEOPLES, own=True),
        armor_input(),
        Number("trade", "Movement traded for Mass (negative for the reverse)", least=-99, most=99, default=0),
        conditions_input("Conditions", "mass", "movement_times"),
    ],
    {
        "mass": "Mass",
        "movement": "Movement",
        "category": "Mass category",
        "lifting": "Lifting",
        "sinks": "Sinks",
    },
)
def mass_and_movement(
    run: Run, race: Entry, armor: Entry | None, trade: int, conditions: list[Entry]
) -> Results:
    """Your Mass, its category and your Movement, with armor on."""
    game = run.game
    most = game.constants["creation"]["mass_trade"]
    if abs(trade) > most:
        raise InputError(f"A character may trade no more than {most}.\nGive -{most} to {most}.", "trade")
    run.step(f"{race.name}: {_figures(Body(game, race))}.")
    if trade:
        run.step(f"After the trade: {_figures(Body(game, race, trade=trade))}.")
    dressed = Body(game, race, armor, trade)
    if armor:
        run.step(
            f"{armor.name} adds {dressed.armor_mass} Mass and takes as much Movement: {_figures(dressed)}."
        )
    conditions = each_once(conditions)
    body = Body(game, race, armor, trade, conditions)
    if conditions:
        rounded = any(dressed.movement * each.amount("movement_times", 1) % 1 for each in conditions)
        text = f"{listed(each.name for each in conditions)}: {_figures(body)}."
        run.step(text, ruling="Half Movement Rounds Down" if rounded else "")
    unshifted = category_names(game)[body.unshifted_category]
    if body.mass != body.natural_mass:
        run.step(f"Armor aside, Mass {body.natural_mass} is {unshifted}.", ruling="Armor and Mass Category")
    else:
        run.step(f"Mass {body.mass} is {unshifted}.")
    if body.race.get("mass_category_shift"):
        ruling = "Hollow Bones Stops at Light" if body.category == body.unshifted_category else ""
        run.step(f"A {body.race.name} of that Mass counts as {body.category_name}.", ruling=ruling)
    return {
        "mass": body.mass,
        "movement": body.movement,
        "category": body.category_name,
        "lifting": game.constants["mass_categories"][body.category]["lifting"],
        "sinks": sinks(body, game),
    }


@procedure(
    "tg/peoples",
    "The original's peoples",
    [],
    {"peoples": "Peoples to choose from", "lightest": "Lowest Mass", "heaviest": "Highest Mass"},
)
def playable_peoples(run: Run) -> Results:
    """How many peoples the original offers, and how light or heavy a new character of theirs can be."""
    game = run.game
    masses = {each.name: Body(game, each).mass for each in peoples_among(originals(game, *PEOPLES), game)}
    run.step(
        f"With each lineage in place of its race, the original has {len(masses)}: {listed(sorted(masses))}."
    )
    least, most = min(masses.values()), max(masses.values())
    run.step(f"Their natural Mass runs from {least} to {most}.")
    trade = game.constants["creation"]["mass_trade"]
    lightest, heaviest = max(0, least - trade), most + trade
    run.step(
        f"Trading {trade} with Movement makes that {lightest} to {heaviest}.",
        ruling="The Lightest Characters",
    )
    return {"peoples": len(masses), "lightest": lightest, "heaviest": heaviest}
