"""The magic that each race starts with."""

from __future__ import annotations

from compendium.engine.epic import needs
from compendium.engine.inputs import EntryInput
from compendium.engine.originals import originals
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.model.entries import Entry
from compendium.model.names import listed


@procedure(
    "epic/magic",
    "A race's magic",
    [EntryInput("race", "Race", ["race"], own=True)],
    {"mp": "Starting MP", "elements": "Elements to choose from", "spells": "Listed spells at each level"},
)
def magic(run: Run, race: Entry) -> Results:
    """Whether a race casts spells, and where they come from."""
    if race["magic"] == "none":
        run.step(f"A {race.name} uses no magic.")
        return {"mp": 0}
    mp = run.game.constants["starting_mp"]
    run.step(f"A {race.name} uses magic, and starts with {mp} MP.")
    if race["magic"] == "element":
        elements = [element.name for element in originals(run.game, "element")]
        run.step(
            f"Choose one of the original {len(elements)} elements, and invent its spells: {listed(elements, 'or')}."
        )
        return {"mp": mp, "elements": len(elements)}
    spells = run.game.constants["spells_per_level"]
    run.step(
        f"The race's list offers {spells} spells at each level, but our source does not include it.",
        ruling=needs.LOST_TABLES,
    )
    return {"mp": mp, "spells": spells}
