"""The price of an enchanted item."""

from __future__ import annotations

from compendium.engine.inputs import Number
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg_reboot import needs
from compendium.model.numbers import counted
from compendium.model.problems import InputError

# Not a rule of the game: a little past this, whatever reads the JSON starts to lose digits.
MOST_RUPEES = 10**15


@procedure(
    "tg-reboot/enchanting",
    "Enchanting cost",
    [
        Number("mp", "MP to cast all of its effects (Z)"),
        Number("activation", "MP to activate the item (X)"),
        Number("effects", "Number of effects (E)", least=1, most=99, default=1),
        Number("materials", "Rupees for materials (B)", most=999_999, default=0),
    ],
    {"cost": "Cost in rupees"},
)
def enchanting(run: Run, mp: int, activation: int, effects: int, materials: int) -> Results:
    """What it costs to enchant an item."""
    rate = run.game.constants["enchanting_rate"]
    gap = abs(mp - activation)
    for_gap, for_magic = rate * gap**effects, rate * mp
    cost = for_gap + materials + for_magic
    if cost > MOST_RUPEES:
        raise InputError(
            f"This item's cost is past the limit of {MOST_RUPEES:,} rupees.\n"
            "Give it fewer effects, or an activation cost nearer to its MP.",
            "effects",
            "limit",
        )
    run.step(f"Casting the effects takes {mp} MP and activating the item takes {activation}: a gap of {gap}.")
    run.step(
        f"With {counted(effects, 'effect')}, raise the gap to the power of {effects}, "
        f"then multiply by {rate}: {for_gap}.",
        ruling=needs.ENCHANTING,
    )
    run.step(f"The magic itself is {mp} MP at {rate} rupees each: {for_magic}.", ruling=needs.MP_PRICES)
    run.step(f"With materials, the cost is {for_gap} + {for_magic} + {materials} = {counted(cost, 'rupee')}.")
    return {"cost": cost}
