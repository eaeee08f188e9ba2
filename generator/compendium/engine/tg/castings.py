"""What an unopposed spell does for a number of successes."""

from __future__ import annotations

from compendium.engine.tg.damage import Damage
from compendium.engine.tg.effects import NO_CONDITION, enchants_a_missile
from compendium.engine.tg.helpless import spared_by_areas
from compendium.engine.tg.hits import NONE, Hit
from compendium.engine.tg.rolls import NO_MODIFIER
from compendium.engine.units import heart_count, meter_count, success_count
from compendium.model.entries import Record
from compendium.model.numbers import counted, plain
from compendium.model.pools import parse_difficulty, parse_modifier
from compendium.model.problems import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from compendium.engine.runs import Run
    from compendium.engine.tg.effects import Effect
    from compendium.engine.tg.targets import Target
    from compendium.model.rulesets import Ruleset

    # A result's key, its value, and the step that tells it.
    Told = Iterator[tuple[str, Any, str]]

CASTING_RESULTS = {
    "successes": "Successes",
    "passed": "The spell works",
    "healing": "Hearts restored",
    "reduction": "Damage reduction, in hearts",
    "bonus": "Bonus to attacks",
    "meters": "Meters",
    "height": "Meters of height",
    "condition": "Condition",
    "fly_speed": "Fly speed",
    "passengers": "Creatures brought along",
    "extra_actions": "Extra actions each round",
    "rounds": "Rounds",
    "displaced": "Damage to a displaced creature, in hearts",
    "damage": "Damage, in hearts",
}


class Casting:
    """One spell by one caster. `target` matters only to a spell that deals damage."""

    def __init__(self, spell: Effect, magic: int | None, target: Target) -> None:
        if magic is None and ("bonuses" in spell or "passengers" in spell):
            raise InputError(f"{spell.name} depends on the caster's rank in Magic.\nGive magic.", "magic")
        self._spell = spell
        self._magic = magic or 0
        self._target = target
        self.difficulty = parse_difficulty(spell["difficulty"])

    def results(self, run: Run, successes: int) -> dict[str, Any]:
        """A failed spell has the same results as one that works, each at nothing."""
        results: dict[str, Any] = {"successes": successes}
        needed = self.difficulty.successes
        works = needed is None or successes >= needed
        if needed is not None:
            results["passed"] = works
            verdict = "it works" if works else "nothing happens"
            run.step(f"{self._spell.name} needs {success_count(needed)}, so {verdict}.")
        strength = successes if needed is None else int(works)
        for key, value, words in (
            *self._aid(run.game, strength),
            *self._travel(strength),
            *self._time(strength, works),
        ):
            results[key] = value
            if works:
                run.step(words)
        if "damage" in self._spell and not enchants_a_missile(self._spell):
            results |= self._harm(run, works)
        return results

    def _aid(self, game: Ruleset, strength: int) -> Told:
        spell = self._spell
        if "healing" in spell:
            hearts = spell.amount("healing") * strength
            yield "healing", hearts, f"The target regains {heart_count(hearts)}."
        if "reduction" in spell:
            hearts = spell.amount("reduction") * strength
            yield "reduction", hearts, f"The target gains {heart_count(hearts)} of damage reduction."
        if "bonuses" in spell:
            listing = spell["bonuses"]
            turns = [parse_modifier(each) for each in (listing if isinstance(listing, list) else [listing])]
            used = min(strength, self._magic)
            bonus = sum((turns * used)[:used], NO_MODIFIER).signed()
            cap = f"Magic {self._magic} lets only {used} count. " if used < strength else ""
            yield "bonus", bonus, f"{cap}The target attacks at {bonus}."
        if "extra_actions" in spell:
            actions = spell.count("extra_actions") if strength else 0
            yield "extra_actions", actions, f"The target gains {counted(actions, 'action')} each round."
        if "condition" in spell and not enchants_a_missile(spell):
            name = spell.condition(game)
            yield "condition", name if strength else NO_CONDITION, f"The target is {name}."

    def _travel(self, strength: int) -> Told:
        spell = self._spell
        if "distance" in spell:
            each = spell.count("distance")
            meters = each * strength
            yield "meters", meters, f"At {meter_count(each)} each, that is {meter_count(meters)}."
            if "height_share" in spell:
                height = int(meters * spell.amount("height_share"))
                yield "height", height, f"An upward jump gains {meter_count(height)}, rounded down."
        if "fly_speed" in spell:
            speed = spell.count("fly_speed") * strength
            yield "fly_speed", speed, f"It flies at speed {speed}."
        if "passengers" in spell:
            others = spell.count("passengers") * self._magic * strength
            words = f"On the way back, Magic {self._magic} brings up to {counted(others, 'other creature')}."
            yield "passengers", others, words

    def _time(self, strength: int, works: bool) -> Told:
        if duration := self._spell.duration():
            rounds = duration.lasts(strength) if works else 0
            rate = f"At {self._spell['duration']}, it" if duration.per else "It"
            yield "rounds", rounds, f"{rate} lasts {counted(rounds, 'round')}."

    def _harm(self, run: Run, works: bool) -> dict[str, Any]:
        spell = self._spell
        each_round = plain(spell.get("damage_dealt", "")) == "per round"
        hits = {"damage": (spell.hit(run.game), f"The spell deals {{}}{' a round' if each_round else ''}.")}
        if isinstance(block := spell.get("block"), dict):
            crush = Hit(Record("The block", block).amount("damage"), spell=True)
            hits = {
                "displaced": (crush, "A creature where the block appears takes {}."),
                "damage": (spell.hit(run.game), "When it explodes, the block deals {}."),
            }
        results = dict.fromkeys(hits, NONE)
        if not works or spared_by_areas(run, self._target):
            return results
        for key, (hit, words) in hits.items():
            run.step(words.format(heart_count(hit.increment())))
            results[key] = Damage(run.game, hit, self._target).hearts(1, run=run)
        return results
