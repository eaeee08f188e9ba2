"""A character's magic through a day: slots, drain, potions and rest."""

from __future__ import annotations

from collections.abc import Callable

from compendium.engine.lozas import needs
from compendium.engine.lozas.checks import make_check
from compendium.engine.runs import Run
from compendium.model.numbers import counted
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset


def spells_and_casts(game: Ruleset, level: int) -> tuple[int, int]:
    """The spells that a sage of this level knows, and the casts that they have each day."""
    sage = game.constants["sage"]
    if level > sage["max_level"]:
        raise InputError(f"There is no level {level}.\nGive 1 to {sage['max_level']}.", "level")
    return sage["first_spells"] + sage["spells_per_level"] * (level - 1), sage["casts_per_level"] * level


class Caster:
    """Anyone who uses magic. Only a sage has `daily` slots. Each use returns whether the magic worked."""

    def __init__(self, run: Run, wisdom: int, daily: int, next_roll: Callable[[], int]) -> None:
        self.run = run
        self.wisdom = wisdom
        self.daily = daily
        self.slots = daily
        self.drained = False
        self._next_roll = next_roll

    def _check(self, modifier: int = 0) -> bool:
        return make_check(self.run, "Wisdom", self._next_roll(), self.wisdom, modifier)

    def _left(self) -> str:
        return f"{counted(self.slots, 'slot')} left"

    def _has_slot(self) -> bool:
        if not self.slots:
            self.run.step("With no slot left, the sage cannot cast.")
        return self.slots > 0

    def cast(self) -> bool:
        if not self._has_slot():
            return False
        if self.slots > 1:
            self.slots -= 1
            self.run.step(f"The sage casts a spell: {self._left()}.")
            return True
        self.run.step("The sage casts a spell with the last slot, and checks Wisdom to keep it.")
        if self._check():
            self.run.step("The slot is not spent.")
        else:
            self.slots, self.drained = 0, True
            self.run.step("The slot is gone, and the sage is drained.")
        return True

    def craft(self, modifier: int = 0) -> bool:
        if not self._has_slot():
            return False
        self.run.step("The sage crafts a spell, which takes a Wisdom check.")
        works = self._check(modifier)
        self.slots -= 1
        outcome = "works as described, and spends a slot" if works else "fizzles, but still spends a slot"
        self.run.step(f"The spell {outcome}: {self._left()}.")
        if not self.slots:
            self.drained = True
            self.run.step("That was the last slot, so the sage is drained.", ruling=needs.LAST_SLOT)
        return works

    def use_item(self) -> bool:
        if self.drained and (not self.daily or needs.NO_SLOTS.reading(self.run.game) == "drained"):
            ruling = needs.NO_SLOTS if self.daily else None
            self.run.step("A drained character cannot power a magic item.", ruling=ruling)
            return False
        self.run.step("The magic item works, and its user checks Wisdom.")
        if self._check():
            self.run.step("The item takes no toll.")
        elif self.slots:
            self.slots -= 1
            self.run.step(f"The item takes a slot: {self._left()}.")
        elif not self.daily or self.run.reading(needs.NO_SLOTS) == "drained":
            self.drained = True
            self.run.step("The item leaves its user drained.")
        return True

    def drink_potion(self) -> None:
        self.drained = False
        if not self.daily:
            self.run.step("A potion of magic ends any drain.")
            return
        restored = int(self.daily * self.run.game.constants.amount("potion_share"))
        self.slots += restored
        if self.slots > self.daily and self.run.reading(needs.OVERFILLING) == "capped":
            self.slots = self.daily
        self.run.step(
            f"A potion of magic restores up to {restored} of the day's {self.daily} slots: {self._left()}."
        )

    def rest(self) -> None:
        self.drained = False
        rest = f"A rest of {counted(self.run.game.constants['rest_hours'], 'hour')} ends any drain"
        if self.daily:
            self.run.step(f"{rest}, but slots wait for the next day.", ruling=needs.NO_SLOTS)
        else:
            self.run.step(f"{rest}.")
