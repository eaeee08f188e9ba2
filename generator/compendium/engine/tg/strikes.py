"""What an attacking spell or song does to one target, once the check is settled."""

from __future__ import annotations

from compendium.engine.inputs import Choice, Number
from compendium.engine.tg.damage import Damage
from compendium.engine.tg.effects import NO_CONDITION, enchants_a_missile
from compendium.engine.tg.helpless import spared_by_areas, tell_if_killed
from compendium.engine.tg.hits import NONE
from compendium.engine.tg.mass import Body, category_names, forced_movement, forced_movement_shift
from compendium.engine.tg.properties import properties_of
from compendium.engine.tg.targets import TARGET_INPUTS, Target
from compendium.engine.units import DEGREES, heart_count, space_count, success_count
from compendium.model.numbers import counted, parse_fraction, plain, show
from compendium.model.pools import parse_modifier

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fractions import Fraction
    from typing import Any

    from compendium.engine.runs import Run
    from compendium.engine.tg.effects import Effect
    from compendium.engine.tg.hits import Hit
    from compendium.model.rulesets import Ruleset

_MASS = Choice("mass", "Target's Mass category, if not its race's", category_names, optional=True)
MOVEMENT = Number("movement", "Target's Movement, if not its race's", optional=True)
# Named as the arguments of `Strike`.
STRIKE_INPUTS = (*TARGET_INPUTS, _MASS, MOVEMENT)
STRIKE_RESULTS = {
    "damage": "Damage, in hearts",
    "movement": "Movement left",
    "rounds": "Rounds",
    "condition": "Condition",
    "spaces": "Spaces pushed",
    "penalty": "Penalty to attack and defense",
    "increment_loss": "Hearts off the target's increment",
    "lost_actions": "Actions lost each round",
}
# A step about one of these fields of one of these effects rests on a ruling.
_RULINGS = {
    ("Freeze", "damage"): "Freeze Hurts Once",
    ("Deku Nut", "blast"): "The Deku Nut's Blast",
    ("Faultline", "duration"): "Faultline Counts Degrees",
    ("Halt the undead", "resisted_by"): "Resisting Sun's Song",
}


class Strike:
    """One effect against one target. `hit` stands in for the effect's own damage, as a magic arrow's does."""

    def __init__(
        self,
        game: Ruleset,
        effect: Effect,
        per: tuple[str, str],
        hit: Hit | None = None,
        *,
        mass: str | None = None,
        movement: int | None = None,
        **target: Any,
    ) -> None:
        self._effect = effect
        self._per = per
        self.target = victim = Target(game, **target)
        hit = hit or (effect.hit(game) if "damage" in effect else None)
        self._damage = Damage(game, hit, victim) if hit else None
        body = Body(game, victim.race, victim.armor, conditions=victim.conditions) if victim.race else None
        self._movement = body.movement if body and movement is None else movement
        self._category = body.forced_category if body else None
        if mass:
            self._category = category_names(game).index(mass) + forced_movement_shift(victim.armor, game)

    def _ruling(self, field: str) -> str:
        return _RULINGS.get((self._effect.name, field), "")

    def _scaling_ruling(self) -> str:
        if "blast" in self._effect:
            return self._ruling("blast")
        if not self._effect.spell:
            return "How Embers Attack"
        spread = self._per == DEGREES and self._effect.get("check") == "opposed"
        return "Rolling for Area Techniques" if spread else ""

    def tell_if_shield_fails(self, run: Run) -> None:
        """For a spell that the target's defense opposes, before any dice are rolled."""
        shield = self.target.shield
        by_defense = self._effect.spell and plain(self._effect.get("opposed_by", "defense")) == "defense"
        if not (shield and by_defense) or self.target.warded:
            return
        if not any("rebound" in each or each.get("stops_spells") for each in properties_of(shield, run.game)):
            run.step(
                f"{shield.name} is neither Reflective nor Warded, so it cannot defend against a spell. "
                "The target rolls its passive defense instead."
            )

    def results(self, run: Run, degrees: int, defended: int, unopposed: bool = False) -> dict[str, Any]:
        """`degrees` are the attacker's successes, or the degree of failure; `defended`, the target's."""
        effect = self._effect
        results: dict[str, Any] = {}
        if self._damage:
            results["damage"] = self._hurt(run, self._damage, degrees, unopposed)
            tell_if_killed(run, self.target, results["damage"])
        lands = self._lands(run, degrees, defended)
        if "movement_loss" in effect:
            if self._movement is None:
                self._slow_unknown(run, degrees)
                return results
            results["movement"], lands = self._slow(run, self._movement, degrees)
        results |= self._linger(run, degrees, lands)
        if "knockback" in effect:
            results |= self._push(run, lands)
        return results | self._weaken(run, degrees, lands)

    def _hurt(self, run: Run, damage: Damage, degrees: int, unopposed: bool) -> Fraction:
        if self._per == DEGREES and spared_by_areas(run, self.target):
            return NONE
        if not (degrees and self._effect.damage_is_flat()):
            return damage.explain(run, degrees, unopposed, self._per, self._scaling_ruling())
        text = f"Any hit deals {heart_count(self._effect.amount('damage'))}, once."
        run.step(text, ruling=self._ruling("damage"))
        return damage.hearts(1, run=run)

    def _lands(self, run: Run, degrees: int, defended: int) -> bool:
        if "resisted_by" not in self._effect:
            return degrees > 0
        needed = self._effect.count("resisted_by")
        what = "the push" if "knockback" in self._effect else "the effect"
        verdict = "so it resists" if defended >= needed else "too few"
        run.step(
            f"It takes {success_count(needed)} to resist {what}. The defender has {defended}, {verdict}.",
            ruling=self._ruling("resisted_by"),
        )
        return defended < needed

    def _slow_unknown(self, run: Run, degrees: int) -> None:
        if degrees:
            run.step(
                f"The target loses {self._effect.count('movement_loss') * degrees} Movement. "
                "Give its race or its Movement to see what that leaves."
            )

    def _slow(self, run: Run, before: int, degrees: int) -> tuple[int, bool]:
        """The Movement left, and whether that is little enough to bring on the condition."""
        each = self._effect.count("movement_loss")
        left = max(0, before - each * degrees)
        if not degrees:
            return left, False
        limit = self._effect.amount("condition_below", 0) * before
        stopped = left < limit or not left
        verdict = f", {'under' if stopped else 'not under'} {show(limit)}" if limit else ""
        run.step(f"Movement {before}, less {each} per {self._per[0]}, leaves {left}{verdict}.")
        return self._chill(run, left), stopped

    def _chill(self, run: Run, movement: int) -> int:
        """What is left of that Movement once a trait such as Coldblooded has met the damage."""
        for trait in self.target.race.get("traits", []) if self.target.race else ():
            if movement and trait.get("slowed_by") in self._effect.damage_types(run.game):
                share = parse_fraction(trait.get("movement_times", 1))
                movement = int(movement * share)
                run.step(f"{trait['name']}: × {show(share)} leaves {movement}.", ruling="Slowing a Zora")
        return movement

    def _linger(self, run: Run, degrees: int, lands: bool) -> dict[str, Any]:
        effect = self._effect
        duration = effect.duration()
        results: dict[str, Any] = {}
        if "condition_rounds" in effect:
            results["rounds"] = effect.count("condition_rounds") if lands else 0
        # A magic arrow's duration is how long the missile stays enchanted, which its victim never feels.
        elif duration and not enchants_a_missile(effect):
            results["rounds"] = duration.lasts(degrees) if lands else 0
            if lands and duration.per:
                run.step(
                    f"At {effect['duration']}, {counted(degrees, *self._per)} "
                    f"{'gives' if degrees == 1 else 'give'} {counted(results['rounds'], 'round')}.",
                    ruling=self._ruling("duration"),
                )
        rounds = results.get("rounds")
        holds = lands and rounds != 0
        if "condition" in effect:
            name = effect.condition(run.game)
            results["condition"] = name if holds else NO_CONDITION
            time = f" for {counted(rounds, 'round')}" if rounds else ""
            run.step(f"The target is {'' if holds else 'not '}{name}{time}.")
        elif holds and rounds and duration and not duration.per:
            run.step(f"The effect lasts {counted(rounds, 'round')}.")
        return results

    def _push(self, run: Run, lands: bool) -> dict[str, Any]:
        rating = self._effect.count("knockback")
        source = _MASS.read(self._effect["knockback_mass"], run.game)
        if self._category is None:
            if lands:
                run.step(
                    f"The target suffers Knockback {rating} from a {source} source. "
                    "Give its race or its Mass category to see how far it goes."
                )
            return {}
        if not lands:
            return {"spaces": 0}
        names = category_names(run.game)
        spaces = forced_movement(rating, names.index(source), self._category)
        run.step(
            f"Knockback {rating} from a {source} source, against a target that counts as "
            f"{names[min(self._category, len(names) - 1)]}, is {space_count(spaces)}."
        )
        return {"spaces": spaces}

    def _weaken(self, run: Run, degrees: int, lands: bool) -> dict[str, Any]:
        effect = self._effect
        results: dict[str, Any] = {}
        words = []
        if "penalty" in effect:
            results["penalty"] = (parse_modifier(effect["penalty"]) * (degrees if lands else 0)).signed()
            words.append(
                f"At {effect['penalty']} each, the target attacks and defends at {results['penalty']}."
            )
        if "increment_loss" in effect:
            results["increment_loss"] = effect.amount("increment_loss") if lands else NONE
            words.append(f"Its Melee and Heavy increments fall by {heart_count(results['increment_loss'])}.")
        if "lost_actions" in effect:
            results["lost_actions"] = effect.count("lost_actions") if lands else 0
            words.append(f"It loses {counted(results['lost_actions'], 'action')} each round.")
        if words:
            run.step(" ".join(words) if lands else "The spell has no effect.")
        return results
