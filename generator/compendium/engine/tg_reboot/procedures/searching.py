"""Searching an area: each die picks a row of its drop table."""

from __future__ import annotations

from fractions import Fraction

from compendium.engine.inputs import Dice, Flag, Number
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run, dice_row
from compendium.engine.tg_reboot import needs
from compendium.engine.units import dice_count
from compendium.model.names import listed
from compendium.model.numbers import counted
from compendium.model.pools import MOST_DICE


@procedure(
    "tg-reboot/search",
    "Searching an area",
    [
        Number("wits", "Wits", most=MOST_DICE // 2),
        Number("survival", "Survival", most=MOST_DICE // 2, default=0),
        Flag("combat", "You search during combat"),
        Flag("round_up", "At your table, half dice round up"),
        Dice("dice", "Dice rolled"),
    ],
    {"rolled": "Dice to roll", "rows": "Rows of the drop table", "actions": "Actions spent"},
)
def search(
    run: Run, wits: int, survival: int, combat: bool, round_up: bool, dice: list[int] | None
) -> Results:
    """Which rows of the drop table a search turns up."""
    pool = wits + survival
    run.step(f"Wits {wits} and Survival {survival} give {dice_count(pool)}.")
    results: Results = {"rolled": pool}
    if combat:
        time = run.game.constants["combat_search"]
        results["actions"] = time["actions"] * time["turns"]
        run.step(
            f"In combat, the search takes {counted(time['actions'], 'action')} a turn for "
            f"{counted(time['turns'], 'turn')}: {results['actions']} in all."
        )
        results["rolled"] = (pool + 1) // 2 if round_up else int(run.rounded(Fraction(pool, 2), needs.HALVES))
        run.step(f"You roll only half your dice: {results['rolled']}.")
    rows = run.dice("dice", dice, results["rolled"])
    if rows:
        run.step(
            f"Each die is a find of its own. On the area's drop table, look up {listed(rows)}.",
            dice_row("Search", rows),
            ruling=needs.DROP_TABLES,
        )
    else:
        run.step("With no dice to roll, you find nothing.")
    return {**results, "rows": rows}
