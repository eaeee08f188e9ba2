"""The one way from successes to hearts, for weapons, spells and everything else.

The order is: increments, the dealer's extras, multipliers, the taker's extras, reductions, and one floor.
"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.creatures.sides import Side, applied, tell
from compendium.engine.tg.mechanics.modifiers import Change, Facts
from compendium.engine.units import heart_count
from compendium.model.entries import Entry
from compendium.model.numbers import show

if TYPE_CHECKING:
    from compendium.engine.needs import Citation

NONE = Fraction(0)
_QUARTERS = 4


class Hit(NamedTuple):
    """Each part is an increment with its types. A weakness to one type touches that part alone."""

    parts: Sequence[tuple[Fraction | int, Sequence[str]]]
    # What a table counts on the total, and not on the increment.
    extras: Sequence[Change] = ()

    def increment(self) -> Fraction:
        return Fraction(sum(increment for increment, _ in self.parts))


class _Reduction(NamedTuple):
    hearts: Fraction | int
    words: str
    cause: Entry | None
    ruling: Citation = None
    is_gear: bool = True
    is_armor: bool = False
    # The parts of the hit that it touches; all of them if there are none.
    parts: Sequence[int] = ()


def whole_quarters(run: Run, hearts: Fraction) -> Fraction:
    if hearts * _QUARTERS % 1 and run.reading(needs.FRACTIONS) == "round up":
        return Fraction(ceil(hearts * _QUARTERS), _QUARTERS)
    return hearts


class Damage:
    """One hit by `dealer` against `taker`. Build it once; `hearts` then serves any number of successes.

    `warded` names the gear that works against this hit, where ordinary gear does not, as against a spell.
    """

    def __init__(
        self,
        hit: Hit,
        dealer: Side,
        taker: Side,
        facts: Facts,
        shielded: bool = False,
        warded: Sequence[str] | None = None,
    ) -> None:
        self._hit, self._game, self._warded = hit, taker.game, warded
        self._is_monster = taker.creature.is_monster
        facts = {**facts, "damage_type": [each for _, types in hit.parts for each in types]}
        self._dealt = dealer.gather("damage dealt", shared=facts)
        self._taken = taker.gather("damage taken", shared=facts)
        self._reductions = self._armor(dealer, taker, facts)
        if shielded and (shield := taker.creature.shield):
            self._reductions.append(self._gear("shield", shield, shield.amount("reduction")))
        for change in self._taken:
            if change.operator == "reduce":
                feature = change.feature
                is_gear = feature.kind in ("armor", "property")
                ruling = change.spec.get("ruling")
                self._reductions.append(
                    _Reduction(
                        change.amount, feature.name, feature.entry, ruling, is_gear, parts=self._parts(change)
                    )
                )

    def _parts(self, change: Change) -> list[int]:
        wanted = change.spec.get("if", {}).get("damage_type")
        parts = self._hit.parts
        return [
            place for place, (_, types) in enumerate(parts) if not wanted or any(t in wanted for t in types)
        ]

    def _gear(self, role: str, gear: Entry, hearts: Fraction | int) -> _Reduction:
        if self._warded is None:
            return _Reduction(hearts, gear.name, gear)
        if role in self._warded:
            ruling = needs.ENCHANTED_GEAR if "enchanted" in gear else needs.WARDED
            return _Reduction(hearts, f"{gear.name}, being Warded", gear, ruling)
        if "enchanted" in gear:
            return _Reduction(
                gear.amount("enchanted"), f"The enchantment on {gear.name}", gear, needs.ENCHANTED_GEAR
            )
        return _Reduction(0, f"{gear.name}, which is no help here", gear)

    def _armor(self, dealer: Side, taker: Side, facts: Facts) -> list[_Reduction]:
        creature = taker.creature
        worn = creature.armor or Entry(f"{self._game.id}/unlisted/armor", "armor", {"name": "Its armor"})
        listed = creature.listed_armor()
        changes = taker.gather("armor", shared=facts)
        ignoring = dealer.gather("armor ignored", shared=facts)
        self._armor_changes = changes + ignoring if listed or changes else []
        hearts = max(0, applied(listed, changes) - max(0, applied(0, ignoring)))
        armor = self._gear("armor", worn, hearts)
        return [armor._replace(is_armor=True, cause=creature.armor)] if listed or changes else []

    def _multiplied(self, run: Run | None, parts: list[Fraction]) -> list[Fraction]:
        for change in (each for each in self._dealt + self._taken if each.operator == "times"):
            touched = self._parts(change)
            parts = [part * change.amount if place in touched else part for place, part in enumerate(parts)]
            tell(run, change, f", which makes {heart_count(sum(parts, NONE))}")
        return parts

    def _with_extras(self, run: Run, parts: list[Fraction], changes: Sequence[Change]) -> list[Fraction]:
        for change in (each for each in changes if each.operator == "add"):
            place = self._parts(change)[0]
            parts[place] = max(NONE, parts[place] + change.amount)
            told = (
                change._replace(spec=change.spec | {"to": "damage dealt"})
                if change in self._hit.extras
                else change
            )
            tell(run, told, f", which makes {heart_count(sum(parts, NONE))}")
        return parts

    def _counts_each_time(self, run: Run) -> bool:
        """Whether armor comes off each increment."""
        if self._is_monster and run.reading(needs.MONSTER_ROWS) == "armor as the tag":
            return True
        return run.reading(needs.ARMOR_COUNTS) == "each increment"

    def _reduced(self, run: Run, parts: list[Fraction], count: int) -> Fraction:
        total = sum(parts, NONE)
        # The floor limits reduction; it never raises a hit that was smaller to begin with.
        floor = min(total, self._game.constants.amount("least_damage"))
        for change in self._armor_changes:
            tell(run, change)
        by_gear = total
        for each in self._reductions:
            hearts = (
                min(each.hearts, sum((parts[p] for p in each.parts), NONE)) if each.parts else each.hearts
            )
            if each.is_armor and hearts and count > 1 and self._counts_each_time(run):
                hearts *= count
            total, by_gear = max(NONE, total - hearts), by_gear - hearts * each.is_gear
            left = f"{show(hearts)} off leaves {heart_count(total) if total else 'nothing'}"
            run.step(
                f"{each.words}: {left if hearts else 'nothing comes off'}.",
                ruling=each.ruling,
                cause=each.cause,
            )
        if total >= floor:
            return total
        if run.reading(needs.DAMAGE_FLOOR) == "armor only":
            others = sum((each.hearts for each in self._reductions if not each.is_gear), NONE)
            floor = max(NONE, max(floor, by_gear) - others)
        run.step(f"So it deals {heart_count(floor) if floor else 'nothing'}.")
        return floor

    def hearts(self, run: Run, count: int) -> Fraction:
        """The hearts lost to `count` increments."""
        parts = [Fraction(increment * count) for increment, _ in self._hit.parts]
        if not count or not (any(parts) or self._hit.extras):
            return NONE
        for change in (each for each in self._dealt if each.operator == "set"):
            tell(run, change)
            parts = [change.amount, *[NONE] * (len(parts) - 1)]
        parts = self._with_extras(run, parts, [*self._hit.extras, *self._dealt])
        plain, multiplied = sum(parts, NONE), sum(self._multiplied(None, parts), NONE)
        matters = multiplied not in (plain, 0) and any(each.hearts for each in self._reductions)
        if matters and run.reading(needs.DAMAGE_ORDER) == "reduce first":
            share = self._reduced(run, parts, count) / plain
            total = sum(
                self._with_extras(run, self._multiplied(run, [p * share for p in parts]), self._taken), NONE
            )
        else:
            parts = self._multiplied(run, parts)
            total = (
                self._reduced(run, self._with_extras(run, parts, self._taken), count) if any(parts) else NONE
            )
        for change in (each for each in self._taken if each.operator == "set"):
            tell(run, change)
            total = change.amount
        return whole_quarters(run, total)

    def stopped(self, count: int) -> Fraction:
        """The hearts that reductions keep off the target."""
        run, reductions = Run(self._game), self._reductions
        through, self._reductions = self.hearts(run, count), []
        everything, self._reductions = self.hearts(run, count), reductions
        return everything - through
