"""What a technique costs, and what buying it again adds."""

from __future__ import annotations

from compendium.engine.inputs import EntryInput, Number
from compendium.engine.registry import procedure
from compendium.engine.tg.mass import PEOPLES
from compendium.engine.tg.pricing import (
    discount,
    is_undecided,
    most_purchases,
    pays_half,
    price,
    printed_price,
)
from compendium.model.numbers import counted
from compendium.model.pools import parse_modifier
from compendium.model.problems import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from compendium.engine.registry import Results
    from compendium.engine.runs import Run
    from compendium.model.entries import Entry

_MOST_PURCHASES = 20


def _check_purchases(technique: Entry, times: int, key: str) -> None:
    most = most_purchases(technique)
    if most is not None and times > most:
        raise InputError(
            f"{technique.name} can be bought only {counted(most, 'time')}.\nGive {most} or less.", key
        )


@procedure(
    "tg/technique-cost",
    "Technique cost",
    [
        EntryInput("technique", "Technique", ["technique"], own=True),
        EntryInput("people", "Race or lineage", PEOPLES, optional=True),
        Number("purchase", "Which purchase", 1, _MOST_PURCHASES, default=1),
    ],
    {"xp": "XP for this purchase", "total": "XP for every purchase so far"},
)
def technique_cost(run: Run, technique: Entry, people: Entry | None, purchase: int) -> Results:
    """What a technique costs a race or lineage, leaving its requirements aside."""
    if is_undecided(technique):
        raise InputError(f"The XP cost of {technique.name} is undecided.\nAsk your GM.", "technique")
    _check_purchases(technique, purchase, "purchase")
    which = f"Purchase {purchase} of " if purchase > 1 else ""
    run.step(f"{which}{technique.name} is printed at {printed_price(technique, purchase)} XP.")
    if people and pays_half(technique, people, run.game):
        run.step(f"A {people.name} pays half.")
    if people and (saved := discount(technique, people)):
        run.step(
            f"It is a {people['discount']['group']} technique, so a {people.name} pays {saved} XP less.",
            ruling="Which Techniques a Blin Gets Cheaper",
        )
    paid = [price(technique, people, run.game, each + 1) or 0 for each in range(purchase)]
    if purchase > 1:
        run.step(f"All the purchases come to {' + '.join(map(str, paid))} = {sum(paid)} XP.")
    return {"xp": paid[-1], "total": sum(paid)}


@procedure(
    "tg/technique-bonus",
    "Repeated technique",
    [
        EntryInput(
            "technique",
            "Technique",
            ["technique"],
            where=lambda technique: "bonus" in technique and most_purchases(technique) != 1,
            own=True,
        ),
        Number("times", "Times bought", 1, _MOST_PURCHASES, default=1),
    ],
    {"bonus": "Bonus"},
)
def technique_bonus(run: Run, technique: Entry, times: int) -> Results:
    """The bonus from buying the same technique again and again."""
    _check_purchases(technique, times, "times")
    each = parse_modifier(technique["bonus"])
    run.step(f"Each purchase of {technique.name} adds {each.signed()}.")
    run.step(f"Bought {counted(times, 'time')}, it adds {(each * times).signed()}.")
    return {"bonus": (each * times).signed()}
