"""The sage's spells and casts, a day's magic, and spell crafting."""

from __future__ import annotations

from typing import Any

from compendium.engine.inputs import Choice, Dice, EntryInput, Number, Several
from compendium.engine.lozas import needs
from compendium.engine.lozas.casters import Caster, spells_and_casts
from compendium.engine.lozas.checks import passes
from compendium.engine.lozas.dice import CHECK_DIE, modifier_input
from compendium.engine.odds import Odds, die, mapped, odds_of
from compendium.engine.originals import originals
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.model.entries import Entry
from compendium.model.numbers import counted
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

LEVEL = Number("level", "The sage's level", least=1, most=99)
WISDOM = Number("wisdom", "Wisdom", most=99)
USES = {"spell": Caster.cast, "craft": Caster.craft, "item": Caster.use_item}
RECOVERIES = {"potion": Caster.drink_potion, "rest": Caster.rest}


@procedure("lozas/sage", "A sage's magic", [LEVEL], {"spells": "Spells known", "casts": "Casts a day"})
def sage(run: Run, level: int) -> Results:
    """How many spells a sage knows, and how many they can cast in a day."""
    spells, casts = spells_and_casts(run.game, level)
    rule = run.game.constants["sage"]
    run.step(
        f"A sage starts with {counted(rule['first_spells'], 'spell')} and gains {rule['spells_per_level']} "
        f"with each later level: {spells} at level {level}."
    )
    run.step(f"Each level gives {counted(rule['casts_per_level'], 'cast')} a day: {casts} in all.")
    return {"spells": spells, "casts": casts}


@procedure(
    "lozas/spell-list",
    "Spells left to learn",
    [LEVEL],
    {"listed": "Spells on the original list", "known": "Spells known", "unknown": "Spells not known"},
)
def spell_list(run: Run, level: int) -> Results:
    """How much of the spell list a sage knows."""
    listed = len(originals(run.game, "spell"))
    known = min(listed, spells_and_casts(run.game, level)[0])
    run.step(f"The original list has {counted(listed, 'spell')}.")
    run.step(f"At level {level} a sage knows {known} of them, which leaves {listed - known}.")
    return {"listed": listed, "known": known, "unknown": listed - known}


class _CheckDice:
    """The typed dice in order, or fresh ones: how many a day needs depends on how each falls."""

    def __init__(self, run: Run, typed: list[int] | None) -> None:
        self._run = run
        self._typed = typed
        self.used = 0

    def next(self) -> int:
        self.used += 1
        if self._typed is None:
            return self._run.die("rolls", None, CHECK_DIE)
        if self.used > len(self._typed):
            raise InputError(
                f"This day needs more than {counted(len(self._typed), 'Wisdom check')}.\n"
                "Give a die for each check, in order.",
                "rolls",
            )
        return self._typed[self.used - 1]


@procedure(
    "lozas/casting-day",
    "A day's magic",
    [
        Number("level", "The sage's level (0 for any other class)", most=99),
        WISDOM,
        Several(Choice("events", "What the character does, in order", [*USES, *RECOVERIES])),
        Dice("rolls", "The d24 of each Wisdom check, in order", sides=CHECK_DIE),
    ],
    {"worked": "Spells and items that worked", "slots": "Slots left", "drained": "Drained"},
)
def casting_day(run: Run, level: int, wisdom: int, events: list[str], rolls: list[int] | None) -> Results:
    """Follow a character's spells, magic items, potions and rests through a day."""
    if not level and ("spell" in events or "craft" in events):
        raise InputError("Only a sage casts spells.\nGive the sage's level, or keep to items.", "events")
    dice = _CheckDice(run, rolls)
    caster = Caster(run, wisdom, spells_and_casts(run.game, level)[1] if level else 0, dice.next)
    if level:
        run.step(f"A sage of level {level} starts the day with {counted(caster.slots, 'slot')}.")
    else:
        run.step("This character is no sage, and has no slots.")
    worked = 0
    for event in events:
        if event in USES:
            worked += USES[event](caster)
        else:
            RECOVERIES[event](caster)
    if rolls is not None:
        run.dice("rolls", rolls, dice.used, CHECK_DIE)  # refuses dice left over
    return {"worked": worked, "slots": caster.slots, "drained": caster.drained}


def _stretch(run: Run, spell: Entry | None, length: int, works: bool) -> Results:
    if spell is None:
        raise InputError(
            "A new length needs a spell to stretch.\nName the spell, or leave the new length out.", "spell"
        )
    usual = spell["length"]
    gained = length - usual if works else 0
    change = f"changes it by {gained:+d} feet" if gained else "gains nothing"
    run.step(
        f"{spell.name} is {usual} feet long as written, so asking for {length} feet {change}.",
        ruling=needs.PLANK,
    )
    return {"usual_length": usual, "gained": gained}


@procedure(
    "lozas/crafting",
    "Spell crafting",
    [
        WISDOM,
        Number("slots", "Slots that the sage has left", least=1, most=99),
        modifier_input("modifier", "The GM's bonus or penalty"),
        EntryInput(
            "spell", "Spell to stretch, if any", ["spell"], where=lambda s: "length" in s, optional=True
        ),
        Number("length", "Its new length, in feet", least=1, optional=True),
        Dice("roll", "The d24", sides=CHECK_DIE),
    ],
    {
        "works": "The spell works",
        "slots_left": "Slots left",
        "drained": "Drained",
        "usual_length": "Usual length in feet",
        "gained": "Feet gained",
    },
)
def crafting(
    run: Run,
    wisdom: int,
    slots: int,
    modifier: int,
    spell: Entry | None,
    length: int | None,
    roll: list[int] | None,
) -> Results:
    """Cast a spell with a small change that the GM has allowed."""
    caster = Caster(run, wisdom, slots, lambda: run.die("roll", roll, CHECK_DIE))
    works = caster.craft(modifier)
    results = {"works": works, "slots_left": caster.slots, "drained": caster.drained}
    return results if length is None else results | _stretch(run, spell, length, works)


@odds_of("lozas/crafting")
def crafting_odds(game: Ruleset, wisdom: int, modifier: int, **_: Any) -> Odds:
    return {"works": mapped(die(CHECK_DIE), lambda roll: passes(roll, wisdom, modifier))}
