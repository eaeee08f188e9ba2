"""Learning a technique, spell or song: the price of lessons, and what each way of learning takes."""

from __future__ import annotations

from compendium.engine.inputs import Choice, Number
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg_reboot import needs
from compendium.engine.units import dice_count
from compendium.model.numbers import counted


@procedure(
    "tg-reboot/training",
    "Training price",
    [
        Choice("kind", "What is taught", ["technique", "spell", "song"], default="technique"),
        Number("mp", "Its MP cost", default=0),
        Number("sp", "Its SP cost", default=0),
        Number("actions", "Actions that it takes (priced for songs only)", most=99, default=0),
    ],
    {"price": "Price in rupees", "trait": "It is a Trait"},
)
def training(run: Run, kind: str, mp: int, sp: int, actions: int) -> Results:
    """What a teacher charges for a technique, spell or song."""
    rates = run.game.constants["training"]
    priced_actions = actions if kind == "song" else 0
    if actions != priced_actions:
        run.step(f"Only a song is priced by its actions, so this {kind}'s add nothing.")
    price = 0
    for amount, label, rate, ruling in (
        (mp, f"{mp} MP", rates["per_mp"], needs.MP_PRICES),
        (sp, f"{sp} SP", rates["per_sp"], None),
        (priced_actions, counted(actions, "action"), rates["per_action"], None),
    ):
        if amount:
            price += amount * rate
            run.step(f"{label} at {counted(rate, 'rupee')} each: {amount * rate}.", ruling=ruling)
    trait = kind == "technique" and not (mp or sp)
    if trait:
        run.step("A technique that costs nothing is a Trait. It is not for sale: the Sage grants it.")
    else:
        run.step(f"The lessons cost about {counted(price, 'rupee')}.")
    return {"price": price, "trait": trait}


@procedure(
    "tg-reboot/learning",
    "Ways to learn",
    [
        Number("rank", "Your rank in the related skill", most=99),
        Number("pool", "Dice you would roll if you knew the technique", most=99),
    ],
    {
        "teacher_rank": "Lowest rank of a teacher",
        "author_rank": "Lowest rank of a tome's author",
        "trial_dice": "Most dice for trial and error",
    },
)
def learning(run: Run, rank: int, pool: int) -> Results:
    """Who can teach you, whose tome will do, and what you roll to teach yourself."""
    lead = run.game.constants["learning"]
    teacher, author, trial = rank + lead["teacher_lead"], rank + lead["author_lead"], pool // 2
    run.step(
        f"A teacher must be {counted(lead['teacher_lead'], 'rank')} ahead of you: rank {teacher} or more."
    )
    run.step(f"A tome's author must be {counted(lead['author_lead'], 'rank')} ahead: rank {author} or more.")
    run.step(
        f"Trial and error allows half of your {dice_count(pool)}, rounded down: {trial}.",
        ruling=needs.HALVES if pool % 2 else None,
    )
    return {"teacher_rank": teacher, "author_rank": author, "trial_dice": trial}
