"""What a technique costs, and what buying it again adds."""

from __future__ import annotations

from compendium.engine.inputs import EntryInput, Number
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.advancement.pricing import (
    discount,
    is_undecided,
    most_purchases,
    pays_half,
    price,
    printed_price,
)
from compendium.engine.tg.creatures.peoples import PEOPLES
from compendium.engine.tg.dice.pools import NO_MODIFIER
from compendium.engine.tg.mechanics.modifiers import POOLS
from compendium.model.entries import Entry
from compendium.model.numbers import counted
from compendium.model.pools import Pool, parse_modifier
from compendium.model.problems import InputError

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
    if people and (saved := discount(technique, people, run.game)):
        run.step(
            f"A {people.name} pays {saved} XP less for a technique of that group.",
            ruling=needs.BLIN_DISCOUNTS,
        )
    paid = [price(technique, people, run.game, each + 1) or 0 for each in range(purchase)]
    if purchase > 1:
        run.step(f"All the purchases come to {' + '.join(map(str, paid))} = {sum(paid)} XP.")
    return {"xp": paid[-1], "total": sum(paid)}


def _bonuses(technique: Entry) -> list[Pool]:
    grown = [each for each in technique.get("modifiers", []) if each.get("per") == "purchase"]
    return [parse_modifier(each["add"]) for each in grown if each["to"] in POOLS and "add" in each]


@procedure(
    "tg/technique-bonus",
    "Repeated technique",
    [
        EntryInput(
            "technique",
            "Technique",
            ["technique"],
            where=lambda technique: bool(_bonuses(technique)) and most_purchases(technique) != 1,
            own=True,
        ),
        Number("times", "Times bought", 1, _MOST_PURCHASES, default=1),
    ],
    {"bonus": "Bonus"},
)
def technique_bonus(run: Run, technique: Entry, times: int) -> Results:
    """The bonus from buying the same technique again and again."""
    _check_purchases(technique, times, "times")
    each = sum(_bonuses(technique), NO_MODIFIER)
    run.step(f"Each purchase of {technique.name} adds {each.signed()}.")
    run.step(f"Bought {counted(times, 'time')}, it adds {(each * times).signed()}.")
    return {"bonus": (each * times).signed()}
