"""The one way from successes to hearts, for weapons and spells alike.

The order is: increments and Edged, multipliers, flat extras, every reduction, then one floor.
"""

from __future__ import annotations

from compendium.engine.tg.hits import NONE
from compendium.engine.tg.properties import properties_of
from compendium.engine.units import SUCCESSES, heart_count
from compendium.model.numbers import counted, parse_fraction, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fractions import Fraction

    from compendium.engine.runs import Run
    from compendium.engine.tg.hits import Hit
    from compendium.engine.tg.targets import Target
    from compendium.model.entries import Entry
    from compendium.model.rulesets import Ruleset

_RULING_BY_TYPE = {"heavy": "Heavy Damage", "blunt": "Blunt Is Crushing"}
_ENCHANTED_RULING = "Enchanted Gear and Spells"


class _Change:
    """A multiplier, an extra or a reduction, with its words. `parts` are those of the hit that it touches."""

    def __init__(self, amount: Fraction, words: str, parts: list[int], ruling: str = "") -> None:
        self.amount = amount
        self.words = words
        self.parts = parts
        self.ruling = ruling


class Damage:
    """One hit against one target. Build it once; `hearts` is then cheap for any number of successes."""

    def __init__(self, game: Ruleset, hit: Hit, target: Target) -> None:
        self._hit = hit
        self._whole = hit.parts_of([])
        self._least = game.constants.amount("least_damage")
        self._changes: dict[str, list[_Change]] = {"times": [], "extra": [], "reduction": []}
        for holder in ([target.race] if target.race else []) + target.conditions:
            self._add_damage_taken(holder)
        for gear in (target.armor, target.shield):
            if gear:
                self._add_gear(game, gear, gear is target.armor, target.warded)
        self._add_magic(game, target)

    def _reduce(self, amount: Fraction, words: str, ruling: str = "") -> None:
        self._changes["reduction"].append(_Change(amount, words, self._whole, ruling))

    def _add_damage_taken(self, holder: Entry) -> None:
        for change in holder.get("damage_taken", []):
            types = change.get("type", [])
            parts = self._hit.parts_of(types)
            met = next((each for each in types if self._hit.parts_of([each])), "")
            words = f"{holder.name}, against {met} damage" if met else holder.name
            for field, changes in self._changes.items():
                if parts and field in change:
                    ruling = _RULING_BY_TYPE.get(met, "" if field == "times" else "Frozen Counts Once")
                    changes.append(_Change(parse_fraction(change[field]), words, parts, ruling))

    def _add_gear(self, game: Ruleset, gear: Entry, worn: bool, warded: bool) -> None:
        amount = gear.amount("reduction")
        if not self._hit.spell:
            ignored = min(amount, self._hit.ignores_armor) if worn else NONE
            words = f"{gear.name}, with {heart_count(ignored)} of it ignored" if ignored else gear.name
            for quality in properties_of(gear, game):
                if "only_with" in quality:
                    words += f", which counts only in {quality['only_with']}"
            self._reduce(amount - ignored, words, "Armor Comes Off the Total" if worn else "")
        elif warded or any(each.get("stops_spells") for each in properties_of(gear, game)):
            self._reduce(amount, f"{gear.name}, being Warded", "What Warded Does")
        elif "enchanted" in gear:
            self._reduce(gear.amount("enchanted"), f"The enchantment on {gear.name}", _ENCHANTED_RULING)
        else:
            self._reduce(NONE, f"{gear.name}, against a spell")

    def _add_magic(self, game: Ruleset, target: Target) -> None:
        for damage_type, value in target.resistances.items():
            amount = game.find("Resistance", "property").amount("reduction_per_value") * value
            words = f"{damage_type.capitalize()} Resistance {value}"
            self._changes["reduction"].append(_Change(amount, words, self._hit.parts_of([damage_type])))
        if target.enchanted:
            ruling = _ENCHANTED_RULING if self._hit.spell else ""
            self._reduce(target.enchanted, f"Enchanted +{show(target.enchanted)}", ruling)
        if target.reduction:
            self._reduce(target.reduction, "Magical protection")

    def hearts(self, successes: int, unopposed: bool = False, run: Run | None = None) -> Fraction:
        """The hearts lost. `unopposed` is whether the attacker kept more dice. A run gets the steps."""
        parts = self._unreduced(successes, unopposed, run)
        return self._reduced(parts, run) if any(parts) else NONE

    def stopped(self, successes: int) -> Fraction:
        """The hearts that reductions keep off the target."""
        return sum(self._unreduced(successes, False, None), NONE) - self.hearts(successes)

    def _unreduced(self, successes: int, unopposed: bool, run: Run | None) -> list[Fraction]:
        parts = [increment * successes for increment, _ in self._hit.parts]
        if not any(parts):
            return parts
        if unopposed and (edge := self._hit.unopposed_damage):
            parts[0] += edge
            if run:
                run.step(f"With unopposed dice the edge adds {show(edge)}: {heart_count(sum(parts))}.")
        for change in self._changes["times"]:
            for place in change.parts:
                parts[place] *= change.amount
            if run:
                self._tell_multiplier(run, change, sum(parts, NONE))
        for change in self._changes["extra"]:
            parts[change.parts[0]] += change.amount
            if run:
                text = f"{change.words}: {show(change.amount)} more makes {heart_count(sum(parts))}."
                run.step(text, ruling=change.ruling)
        return parts

    def _tell_multiplier(self, run: Run, change: _Change, total: Fraction) -> None:
        flat = self._changes["extra"] + self._changes["reduction"]
        ruling = "Exact Fractions" if self._least and total % self._least else change.ruling
        if not ruling and any(each.amount and each.parts for each in flat):
            ruling = "Multiply Before Reducing"
        share = "" if change.parts == self._whole else "that part "
        run.step(f"{change.words}: {share}× {show(change.amount)} makes {heart_count(total)}.", ruling=ruling)

    def _reduced(self, parts: list[Fraction], run: Run | None) -> Fraction:
        total = sum(parts, NONE)
        # The floor limits reduction; it never raises a hit that was smaller to begin with.
        floor = min(total, self._least)
        for change in self._changes["reduction"]:
            amount = change.amount
            if change.parts != self._whole:
                amount = min(amount, sum((parts[place] for place in change.parts), NONE))
            total = max(NONE, total - amount)
            if run and amount:
                left = heart_count(total) if total else "nothing"
                run.step(f"{change.words}: {show(amount)} off leaves {left}.", ruling=change.ruling)
            elif run:
                run.step(f"{change.words}: nothing comes off.")
        if run and total < floor:
            run.step(f"A hit cannot be reduced below {heart_count(floor)}.", ruling="The Damage Floor")
        return max(total, floor)

    def explain(
        self,
        run: Run,
        successes: int,
        unopposed: bool = False,
        per: tuple[str, str] = SUCCESSES,
        ruling: str = "",
    ) -> Fraction:
        """`hearts` with every step. `per` names what is counted, in the singular and the plural."""
        increment = self._hit.increment()
        if successes:
            product = heart_count(increment * successes)
            run.step(f"{counted(successes, *per)} × {heart_count(increment)} is {product}.", ruling=ruling)
        else:
            run.step(f"With no {per[1]} there is no damage.")
        return self.hearts(successes, unopposed, run)
