"""What a creature is about to do, before any dice: a weapon's attack, a technique, a spell or an action."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from fractions import Fraction
from math import ceil
from typing import Any

from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.combat.damage import Damage, Hit
from compendium.engine.tg.combat.pooling import Pooled, pools_for
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.creatures.sides import Side, applied, tell, tell_readings
from compendium.engine.tg.dice.rolls import Given
from compendium.engine.tg.mechanics.features import (
    COUNTS,
    Feature,
    Fields,
    feature_of,
    features_by,
    with_included,
)
from compendium.engine.tg.mechanics.modifiers import amount, holds
from compendium.engine.tg.mechanics.wording import conditions_in_words
from compendium.model.entries import Entry
from compendium.model.names import listed
from compendium.model.numbers import show
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

OPPOSED, GROUP, UNOPPOSED, NO_CHECK = "opposed", "group", "unopposed", "none"
DEFENSE = "defense"
PASSIVE, UNSKILLED, SHIELD = "passive", "unskilled", "shield"
ANY_ATTACK = Feature("The attack", "attack", {})
_SPREADS = ("meter of area", "meter of burst", "extra target")


def check_of(feature: Feature) -> str | None:
    """The kind of check that a usable feature makes; None if it only changes an attack or a casting."""
    fields = feature.fields
    if "check" in fields:
        return str(fields["check"])
    if feature.kind == "attack" or "opposed_by" in fields or "weapon" in fields:
        return OPPOSED
    if "roll" in fields:
        return OPPOSED if "damage" in fields or fields.get("armed") else UNOPPOSED
    return None if feature.kind in ("technique", "action") or fields.get("armed") else NO_CHECK


def guard_words(game: Ruleset) -> list[str]:
    return list(game.once(features_by, "guard"))


def _weapon_for(creature: Creature, used: list[Feature], chosen: Entry | None) -> Entry | None:
    for feature in used:
        if "weapon" in feature.fields:
            return creature.game.find(feature.fields["weapon"], "weapon")
    if any(check_of(each) and not each.fields.get("armed") for each in used):
        return None
    weapon = chosen or creature.weapon
    if weapon is None and not creature.is_stand_in:
        weapon = next((each for each in creature.game.of_kind("weapon") if each.get("unarmed")), None)
    if weapon is None:
        raise InputError(
            "Nothing says what the attack is made with.\nName a weapon, or an attacker.", "weapon"
        )
    return weapon


class Act:
    """`several` is for an act against more than one target, whose one roll must serve for them all."""

    def __init__(
        self,
        run: Run,
        creature: Creature,
        used: Sequence[Feature] = (),
        weapon: Entry | None = None,
        foe: Creature | None = None,
        guard: str = PASSIVE,
        several: bool = False,
    ) -> None:
        self.game = game = run.game
        self.damages: dict[object, Damage] = {}
        self.used = self._complete(creature, list(used), weapon)
        self.weapon = _weapon_for(creature, self.used, weapon)
        self._holders = self.used + ([feature_of(self.weapon)] if self.weapon else [])
        self.lead = next((each for each in self.used if check_of(each)), self._holders[-1])
        self.is_spell = self.lead.kind == "spell"
        self.roll = self._roll()
        self.scene: dict[str, Collection[Any]] = {
            "using": [each.name for each in self.used],
            "weapon": [self.weapon.name] if self.weapon else [],
            "weapon_virtue": [self.weapon.get("virtue")] if self.weapon else [],
            "skill": [self.roll.get("skill")],
            "attack": self._sorts(),
            "tier": [self.get("tier", "basic")] * self.is_spell,
        }
        self.actor = Side(creature, self.used, self.weapon, self.scene)
        self.properties = self.actor.properties["weapon"] if self.weapon else []
        self.scene["property"] = [each.name for each in self.properties]
        self.target = Side(foe or Creature(game), scene=self.scene)
        self._settle_check(run, several)
        self.actor.face(self.target)
        self.target.face(self.actor)
        self.damage_types = self._damage_types(run)
        self.guard = self._guard(run, guard)
        self._check_allowed(run)
        self._cite_readings(run)
        self.multiple = self.actor.number("effects", 1, run)

    def _complete(self, creature: Creature, used: list[Feature], weapon: Entry | None) -> list[Feature]:
        """With what they include, and for a monster that names no attack, with its first."""
        leads = [each.name for each in used if check_of(each)]
        if len(leads) > 1:
            raise InputError(f"{listed(leads)} are separate acts.\nUse one of them at a time.", "using")
        if not leads and not weapon:
            used += [each for each in creature.features if each.kind == "attack"][:1]
        return with_included(used, self.game)

    def holder_of(self, field: str) -> Feature | None:
        for each in self._holders:  # Brython runs a loop several times as fast as a generator.
            if field in each.fields:
                return each
        return None

    def get(self, field: str, default: Any = None) -> Any:
        """From the first thing used that has it, or else from the weapon."""
        holder = self.holder_of(field)
        return holder.fields[field] if holder else default

    def _roll(self) -> Fields:
        virtue = self.get("virtue")
        if "roll" in self.lead.fields or self.holder_of("roll"):
            return dict(self.get("roll"))
        if self.lead.kind in ("spell", "mode"):
            skill = (needs.MAGIC if self.is_spell else needs.INSTRUMENT).of(self.game)
            return {"skill": skill.name, "virtue": [virtue] if virtue else skill["virtues"]}
        return {"skill": self.get("skill"), "virtue": [virtue]} if virtue and self.get("skill") else {}

    def _sorts(self) -> list[str]:
        if self.lead.kind in ("spell", "mode"):
            return ["spell" if self.is_spell else "song"]
        reach = self.get("range", 1)
        is_near = self.get("class", "melee") == "melee" and (reach == 1 or "range" not in self.lead.fields)
        # With no weapon, a modifier may be all that gives it a range.
        flies = not self.weapon and any(each["to"] == "range" for each in self.lead.modifiers)
        return ["melee" if is_near and not flies else "ranged"]

    def _settle_check(self, run: Run, several: bool) -> None:
        checks = [check for each in self.used if (check := check_of(each))]
        stated = [each.fields["check"] for each in self.used if "check" in each.fields]
        self.check = (stated or [OPPOSED if self.holder_of("opposed_by") else (checks or [OPPOSED])[0]])[0]
        has_blast = any("blast" in each for each in ([self.weapon] if self.weapon else []) + self.properties)
        is_spread = any(each.unit() in _SPREADS for each in self.used) or (several and self.is_spell)
        if self.check == OPPOSED and (is_spread or (several and has_blast)):
            self.check = GROUP
            ruling = needs.AREA_ROLLS if is_spread else self.lead.ruling("blast")
            run.step(f"Against several targets, {self.lead.name} is a group check.", ruling=ruling)
        self.is_attack = self.check in (OPPOSED, GROUP) and not self.get("peaceful")
        is_direct = self.check == OPPOSED and not self.holder_of("radius")
        self.scene["attack"] = [*self.scene["attack"], "direct" if is_direct else "indirect"]
        self.several = several

    def _damage_types(self, run: Run) -> list[str]:
        holders = [each.fields for each in self._holders] + [each.fields for each in self.properties]
        types = [each["damage_type"] for each in holders if "damage_type" in each]
        for change in self.actor.gather("damage type"):
            tell(run, change)
            types += change.amount
        self.scene["damage_type"] = types
        return types

    def _set_guard(self, word: str) -> str:
        self.scene["guard"] = [word] if word == PASSIVE else [word, "active"]
        return word

    def meets_spells(self, gear: str) -> list[str]:
        """What the target's `armor` or `shield` does against a spell: `defends`, `reduces`, or nothing."""
        ways = [each["against_spells"] for each in self.target.properties[gear] if "against_spells" in each]
        return ways + ["reduces"] * bool(self.target.creature.body.get("warded"))

    def _guard(self, run: Run, asked: str) -> str:
        """The defense that really meets it, which may be less than the one that was readied."""
        target, guard = self.target, self._set_guard(asked)
        self._check_guard(run, self._behind(asked))
        # A shield that is given for a stand-in is one in use, whatever it takes to use it.
        given = [each.name for each in target.properties[SHIELD]] * target.creature.is_stand_in
        for change in target.gather("guard"):
            if change.feature.name in given:
                words = f"The shield is given as in use, so what {change.feature.name} asks is taken as met."
                run.step(words, cause=change.feature.entry)
            elif guard not in (PASSIVE, change.amount[0]):
                tell(run, change)
                guard = change.amount[0]
        allowed = self.get("guards", None if self.get("opposed_by", DEFENSE) == DEFENSE else [])
        if allowed is None and self.is_spell:
            allowed = [
                UNSKILLED,
                needs.ACROBATICS.of(self.game)["guard"],
                *[SHIELD] * bool(self.meets_spells(SHIELD)),
            ]
        if allowed is not None and guard not in (PASSIVE, *allowed):
            which = " without a Warded or Reflective shield" * (self.is_spell and guard == SHIELD)
            if self.check in (OPPOSED, GROUP):
                run.step(f"{self.lead.name} cannot be met by a {guard} defense{which}, so that is not used.")
            guard = PASSIVE
        self.guard_feature = self._behind(guard)
        target.use([self.guard_feature])
        return self._set_guard(guard)

    def _behind(self, guard: str) -> Feature:
        """Of several things that give a guard, one that the target has, or else the one that everyone has."""
        givers: list[Feature] = self.game.once(features_by, "guard")[guard]
        own = self.target.creature.features if len(givers) > 1 else ()
        usual = [each for each in givers if each.kind in ("action", "rule")]
        return next((each for each in givers if any(map(each.is_same, own))), (usual or givers)[0])

    def _check_guard(self, run: Run, feature: Feature) -> None:
        creature = self.target.creature
        is_personal = feature.kind in ("technique", "trait", "ability")
        if creature.is_stand_in:
            return
        if is_personal and not any(feature.is_same(each) for each in creature.features):
            cause = f"{creature.name or 'The defender'} does not know {feature.name}."
            run.forbid(cause, "Choose another defense.", "guard")
        if not holds(feature.fields, self.target.facts(self.target.in_hand())):
            clauses = ", ".join(conditions_in_words(feature.fields))
            run.forbid(f"{feature.name} works only {clauses}.", "Choose another defense.", "guard")

    def _check_allowed(self, run: Run) -> None:
        creature = self.actor.creature
        for feature in self.used:
            fields, unit = feature.fields, feature.unit()
            if not holds(fields, self.actor.facts()):
                clauses = ", ".join(conditions_in_words(fields))
                run.forbid(f"{feature.name} works only {clauses}.", "Change that, or leave it out.", "using")
            if feature.count is not None and not unit:
                raise InputError(f"{feature.name} takes no number.\nName it alone.", "using")
            most = creature.most(feature)
            if unit and "most" in fields and (count := feature.count or COUNTS[unit]) > most:
                ranks = f"each rank in {fields['most']}" + f" past {fields.get('most_less')}" * (
                    "most_less" in fields
                )
                cause = f"{feature.name} allows one {unit} for {ranks}, and {count} is too many."
                run.forbid(cause, f"Give {most} at most.", "actions")
            if feature.kind == "mode" and fields["rank"] > creature.ranks.get(
                self.roll["skill"], fields["rank"]
            ):
                cause = f"{feature.name} takes {self.roll['skill']} {fields['rank']}."
                run.forbid(cause, "Choose another song.", "using")

    def _cite_readings(self, run: Run) -> None:
        skill = [self.game.once(Ruleset.find, name, "skill") for name in self.scene["skill"] if name]
        monsters = [each for each in self.actor.features + self.target.features if each.kind == "monster"]
        for feature in (
            *self._holders,
            self.guard_feature,
            *map(feature_of, self.properties + skill),
            *monsters,
        ):
            tell_readings(run, feature)

    def pools(self, typed: Given = None) -> list[Pooled]:
        """A pool for each Virtue that it may keep, the best first. The best one settles the Virtue."""
        targets = ("attack pool", "any pool") if self.is_attack else ("any pool",)
        # One roll serves several targets, so it cannot depend on any one of them.
        foe, self.actor.foe = self.actor.foe, None if self.several else self.actor.foe
        # A weapon's choice of Virtue does not carry over to a technique that says what to roll with it.
        is_dictated = bool(self.weapon and self.holder_of("roll"))
        choosing = [
            c
            for c in self.actor.gather("virtue")
            if self.roll and (c.operator == "set" or not is_dictated or c.feature in self.used)
        ]
        found = pools_for(self.actor, self.roll, targets, typed, self.get("pool"), choosing=choosing)
        self.actor.foe = foe
        self.scene |= found[0].facts
        return found

    def defense_pools(self, typed: Given = None) -> list[Pooled]:
        against = self.get("opposed_by", DEFENSE)
        if against != DEFENSE and self.guard == PASSIVE:
            return pools_for(self.target, against, ("any pool",), typed)
        roll = self.guard_feature.fields.get("roll") or needs.PASSIVE.of(self.game)["roll"]
        return pools_for(self.target, roll, ("defense pool", "any pool"), typed, facts=self.target.in_hand())

    def hit(self, run: Run) -> Hit | None:
        """What each success deals; None if it deals no damage, or none that the rules state."""
        changes = self.actor.gather("increment")
        holder = self.holder_of("damage")
        if holder is None and not any(each.feature in self.used for each in changes):
            return None
        on_total = [each for each in changes if _is_extra_damage(each.spec, self.game)]
        if on_total and run.reading(needs.EXTRA_DAMAGE) == "increment":
            on_total = []
        typed = [each for each in changes if "type" in each.spec and each not in on_total]
        base = amount(holder.fields["damage"]) if holder else 0
        # What is being used and states its own damage has the last word on the increment.
        has_own = holder in self.used and self.weapon is not None
        plain = [c for c in changes if c not in typed + on_total and not (has_own and c.operator == "set")]
        increment = applied(base, plain, run)
        least = min(
            self.game.constants.amount("least_damage"), applied(base, [c for c in plain if c.amount >= 0])
        )
        if increment < least and run.reading(needs.SAPPED) == "least damage":
            increment = least
        parts = [(max(0, increment) * self.multiple, self.damage_types)]
        for change in typed:
            tell(run, change)
            parts.append((change.amount * self.multiple, [change.spec["type"]]))
        self.scene["damage_type"] = [each for _, types in parts for each in types]
        return Hit(parts, on_total)

    def reach(self, run: Run | None = None) -> int | str:
        """In spaces, or in the entry's own word."""
        given = [each for each in self.used if any(spec["to"] == "range" for spec in each.modifiers)]
        base = self.get("range", 0 if given and not self.weapon else 1)
        return base if isinstance(base, str) else int(self.actor.number("range", base, run))

    def cost(self, run: Run) -> int:
        """In MP. Every increase is a share of the printed cost, and only the total is rounded up."""
        base = 0
        for feature in self.used:
            if price := feature.fields.get("mp"):
                by_action = feature.fields.get("mp_per") == "action"
                base += price * (feature.count or 1 if by_action else 1)
                run.step(
                    f"{feature.name} costs {price} MP{' for each action' * by_action}.", cause=feature.entry
                )
        if not base:
            return 0
        total = self.actor.number(
            "mp cost", Fraction(base, 100) * self.actor.number("cost increase", 100, run), run
        )
        if total != base:
            rounding = f", which rounds up to {ceil(total)}" if total != ceil(total) else ""
            run.step(f"Together that is {show(total)} MP{rounding}.")
        return ceil(total)

    def extent(self, run: Run) -> Fields:
        """How far it reaches, how often and how many, and at what cost."""
        blasts = [
            each["blast"]
            for each in ([self.weapon] if self.weapon else []) + self.properties
            if "blast" in each
        ]
        results: Fields = {"range": self.reach(run)} if self.is_attack or self.holder_of("range") else {}
        for key, base in (
            ("radius", self.get("radius", max(blasts, default=0))),
            ("targets", 1),
            ("attacks", 1),
        ):
            # Where something could forbid an attack, it is worth saying that it does not.
            is_at_stake = any(
                spec["to"] == key and ("of" in spec) == (side is self.target)
                for side in (self.actor, self.target)
                for each in side.features
                for spec in each.modifiers
            )
            is_changed = bool(self.actor.gather(key))
            is_changed = (is_at_stake or is_changed) and self.is_attack if key == "attacks" else is_changed
            if is_changed or (base and key == "radius"):
                results[key] = int(self.actor.number(key, base, run))
        return results | ({"mp": self.cost(run)} if self.holder_of("mp") else {})


def defenses_of(run: Run, creature: Creature, guard: str) -> list[Pooled]:
    """Its pools against an ordinary attack from nobody in particular."""
    return Act(run, Creature(run.game), [ANY_ATTACK], foe=creature, guard=guard).defense_pools()


def _is_extra_damage(spec: Fields, game: Ruleset) -> bool:
    return "add" in spec and spec.get("ruling") == needs.EXTRA_DAMAGE.of(game).name
