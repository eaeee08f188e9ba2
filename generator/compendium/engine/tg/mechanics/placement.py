"""Where the engine reads each field, modifier and effect, so that `check` can refuse one that stands elsewhere.

The schema gives each target a `role` (whose part it plays) and a `stage` (how much is known when it is read).
"""

from __future__ import annotations

from collections.abc import Iterator

from compendium.engine.tg.combat.acts import DEFENSE, GROUP, NO_CHECK, OPPOSED, UNOPPOSED, check_of
from compendium.engine.tg.combat.effects import BYSTANDER, HANDLERS
from compendium.engine.tg.mechanics.features import (
    ALONE,
    COUNTS,
    DEFEAT,
    ITS_MONSTER,
    ITS_NUMBER,
    REACTIONS,
    Feature,
    Fields,
)
from compendium.engine.tg.mechanics.modifiers import WORDS, operator_of
from compendium.model.entries import FieldPath, Schema
from compendium.model.names import listed

Fault = tuple[FieldPath, str]
Checks = tuple[str | None, ...]

_STAGES = {"body": 0, "gear": 1, "act": 2, "guard": 3, "roll": 4, "damage": 5, "outcome": 6}
_FROM_DICE = ("success", "lead", "die won", "spare die")
_FROM_FOE = ("mass heavier", "category heavier", "category lighter")
_OF_WEAPON = {"weapon", "property", "weapon_virtue"}
_OF_GEAR = ("weapon", "property", "armor", "monster", "race", "lineage", "condition")
# None is an attack or a casting that something else leads, so anything about one may count.
_CONTESTS: Checks = (OPPOSED, GROUP, None)
# Plain fields that count only as something is used, and what says the same of something that always counts.
_OF_USE = {
    "damage": "{to: increment, set: 1/2}",
    "range": "{to: range, add: 1}",
    "radius": "{to: radius, add: 1}",
    "damage_type": "{to: damage type, add: fire}",
} | dict.fromkeys(("damage_dealt", "healing", "duration", "includes", "weapon", "armed", "mp_per"), "")
_OF_CHECKS: dict[str, Checks] = {
    "difficulty": (UNOPPOSED,),
    "roll": (UNOPPOSED, *_CONTESTS),
    **dict.fromkeys(("opposed_by", "guards", "peaceful"), _CONTESTS),
    **dict.fromkeys(("scoring", "ties"), (OPPOSED, None)),
}
# A property's fields, and the gear on which each is read.
_OF_PROPERTIES = {
    **dict.fromkeys(("damage", "damage_type", "blast"), ("melee", "ranged")),
    **dict.fromkeys(("reduction", "against_spells"), ("armor", "shield")),
    "range_times": ("ranged",),
    "mass": ("armor",),
}
# A key of an effect, and the keys of which it needs one.
_GOES_WITH = {
    "damage_type": ("damage",),
    "weapon": ("increments",),
    "mass": ("push",),
    "up_to": ("move",),
    "number": ("spawns",),
    "duration": ("condition", "begins", "readies", "modifiers", "riders"),
    "per": ("damage", "increments", "healing", "refill", "push", "move", "carry", "spawns"),
}
_LASTING = "effects:\n  - of: self\n    duration: 1 round\n    modifiers: …"


class Placement:
    def __init__(self, feature: Feature, modifier: Schema) -> None:
        self.feature, self.fields, self.name = feature, feature.fields, feature.name
        self._targets: dict[str, Schema] = modifier["x-cases"]["cases"]
        self._facts: dict[str, Schema] = modifier["properties"]["if"]["properties"]
        self.is_used = feature.is_usable()
        self.check = check_of(feature) if self.is_used else None
        self.is_armed = self.check is None or self._has("armed", "weapon", "includes")
        self.has_stats = self.is_armed or self._has("roll") or feature.kind in ("spell", "mode")
        self.can_hurt = (
            self.is_armed or self._has("damage") or any(m["to"] == "increment" for m in feature.modifiers)
        )

    def _has(self, *keys: str) -> bool:
        return any(key in self.fields for key in keys)

    def _gear_fields(self) -> Iterator[Fault]:
        for key, gear in _OF_PROPERTIES.items() if self.feature.kind == "property" else ():
            if key in self.fields and not set(gear) & set(self.fields["applies_to"]):
                cause = f"Only a property that applies to {listed(gear, 'or')} has its {key} read."
                yield (key,), f"{cause}\nWrite a modifier for it, or move it under numbers."

    def _use_fields(self) -> Iterator[Fault]:
        for key in (key for key in _OF_USE if key in self.fields and not self.is_used):
            like = f"For what always counts, write a modifier, such as {_OF_USE[key]}. " * bool(_OF_USE[key])
            mend = "If it is used, give it an action. If only the text shows this, move it under numbers."
            yield (key,), f"{self.name} is never used, so nothing would read its {key}.\n{like}{mend}"
        if self.check != NO_CHECK and not (self.has_stats or self._has("pool")):
            yield (
                ("check",),
                f"{self.name} has a check but nothing to roll.\nGive it a roll, or write armed: yes.",
            )
        for key in (
            key for key in ("damage_type", "damage_dealt") if key in self.fields and not self.can_hurt
        ):
            cause = f"{self.name} deals no damage, so nothing would read its {key}."
            yield (key,), f"{cause}\nGive it damage, or take this out."
        if self._has("healing") and self.is_used and self.check is None and not self._has("armed", "if"):
            cause = f"With no check or roll, {self.name} is an attack with your weapon, and would heal whoever it hurts."
            yield ("healing",), f"{cause}\nWrite check: none. If you do mean an attack, write armed: yes."
        if self._has("mp_per") and not self._has("mp"):
            yield ("mp_per",), f"{self.name} costs no MP.\nGive it mp, or take this out."
        if self._has("most_less") and not self._has("most"):
            yield ("most_less",), f"No rank limits {self.name}.\nName one with most, or take this out."
        if self._has("most") and not self.feature.unit():
            cause = f"{self.name} counts nothing for most to limit."
            yield ("most",), f"{cause}\nGive a modifier a per, such as per: action."

    def _known(self, stage: str, is_own_act: bool) -> set[str]:
        """The keys of `if` that can be true at this stage. `is_own_act` is for what counts only in this act."""
        known = {key for key, each in self._facts.items() if _STAGES[each["x-stage"]] <= _STAGES[stage]}
        if is_own_act and self.check:
            for keys, is_there in (
                (_OF_WEAPON, self.is_armed),
                ({"skill"}, self.has_stats),
                ({"attribute", "virtue"}, self.has_stats and self.check != NO_CHECK),
                ({"tier"}, self.feature.kind == "spell"),
                ({"unopposed"}, self.check == OPPOSED),
                ({"lead"}, self.check in _CONTESTS),
            ):
                known -= set() if is_there else keys
        return known - {"overkill", "knockback"}

    def _conditions(self, spec: Fields, path: FieldPath, known: set[str]) -> Iterator[Fault]:
        for block in ("if", "unless"):
            for key in (key for key in spec.get(block, {}) if key not in known):
                others = listed((each for each in self._facts if each in known), "or")
                cause = f"The {key} is not known when this is worked out."
                yield (*path, block, key), f"{cause}\nUse a circumstance with when, or {others}."

    def _per(self, spec: Fields, path: FieldPath, dice: tuple[str, ...], is_chosen: bool) -> Iterator[Fault]:
        """`dice` are what the dice have counted by then, and `is_chosen` says that its user picks a number."""
        unit = spec.get("per")
        if unit in _FROM_DICE and unit not in dice:
            mend = "Move it into an effect of something that is rolled, or take per out."
            yield (*path, "per"), f"Nothing here has counted a {unit} yet.\n{mend}"
        elif unit in COUNTS and not (is_chosen or (unit, self.feature.kind) == (ITS_NUMBER, "ability")):
            mend = "Take per out." if self.is_used else "Give it an action."
            yield (*path, "per"), f"Only what counts as something is used can count each {unit}.\n{mend}"
        for key in (key for key in ("every", "most") if key in spec and unit is None):
            yield (*path, key), f"{key} only limits what per counts.\nAdd per, or take {key} out."

    def _never_met(self, spec: Fields, role: str) -> str | None:
        """Why something that counts only as it is used would never meet this target."""
        to, is_foes = spec["to"], spec.get("of") == "foe"
        is_attack = self.check in _CONTESTS and not self.fields.get("peaceful")
        if self._has("guard"):
            is_met = role != "defense" if is_foes else role in ("defense", "both", "weight")
            return (
                None if is_met and to not in ("guard", "property", "damage type") else "it is a way to defend"
            )
        meets_defense = self.check in _CONTESTS and (
            self._has("guards") or self.fields.get("opposed_by", DEFENSE) == DEFENSE
        )
        reach = self.fields.get("range")
        reasons = {
            "its target is not acting": is_foes and role not in ("defense", "both"),
            "it meets no defense": is_foes and to in ("defense pool", "guard") and not meets_defense,
            "nobody rolls against it": is_foes
            and to in ("any pool", "defense dice")
            and self.check not in _CONTESTS,
            "it counts only in the moment that it is used": not is_foes and role in ("defense", "body"),
            "it makes no attack": role == "attack" and not is_attack,
            "it has no roll": to in ("any pool", "virtue") and self.check == NO_CHECK,
            "its pool is fixed": to == "virtue" and self._has("pool"),
            "it deals no damage": role == "damage" and not self.can_hurt,
            "it uses no weapon": to == "property" and not self.is_armed,
            "it has no range in spaces": to == "range"
            and (isinstance(reach, str) or (reach is None and not is_attack)),
        }
        return next((why for why, holds in reasons.items() if holds), None)

    def _amount(self, spec: Fields, path: FieldPath, role: str, is_lasting: bool) -> Iterator[Fault]:
        to, operator, unit = spec["to"], operator_of(spec), spec.get("per")
        circular = {"weight": ("mass", "movement", *_FROM_FOE), "body": (to, *_FROM_FOE)}.get(role, ())
        # Multiplying again and again soon gives huge numbers, so a rank must limit it.
        is_limited = unit in COUNTS and self._has("most") and not is_lasting
        if unit and (unit in circular or to in WORDS or (operator == "times" and not is_limited)):
            yield (
                (*path, "per"),
                f"This cannot be counted per {unit}.\nTake per out{', or use add' * (operator == 'times')}.",
            )
        if (operator, spec[operator]) in (("add", 0), ("add", "+0k0"), ("times", 1), ("reduce", 0)):
            yield (
                (*path, operator),
                "This amount would change nothing.\nGive another, or take the modifier out.",
            )
        if spec.get("first") and (to, operator, is_lasting) != ("movement", "times", True):
            yield (
                (*path, "first"),
                "Only a times of movement that an effect leaves can come first.\nTake it out.",
            )
        if "type" in spec and (to, operator) != ("increment", "add"):
            yield (
                (*path, "type"),
                "Only hearts added to an increment have a type.\nUse if: {damage_type: …} here.",
            )

    def _modifier(self, spec: Fields, path: FieldPath, is_lasting: bool) -> Iterator[Fault]:
        to, feature = spec["to"], self.feature
        role, stage = self._targets[to]["x-role"], self._targets[to]["x-stage"]
        is_spent = self.is_used and spec.get("per") in COUNTS and feature.kind != "ability"
        is_momentary = (feature.only_when_used() or is_spent) and not (is_lasting or spec.get("always"))
        # Of the body's own numbers, an act reads only Movement.
        known = self._known(stage, is_momentary) - (
            {"using"} if role == "body" and to != "movement" else set()
        )
        yield from self._conditions(spec, path, known | ({to} & {"knockback"}))
        if not (is_lasting or feature.only_when_used()):
            yield from self._conditions(self.fields, (), known)
        is_chosen = self.is_used and (
            is_lasting or not (spec.get("always") or role in ("defense", "body")) or "of" in spec
        )
        yield from self._per(spec, path, ("success",) * (is_lasting and self.check != NO_CHECK), is_chosen)
        yield from self._amount(spec, path, role, is_lasting)
        if spec.get("of") and (role in ("body", "weight") or to in ("ignored", "property")):
            yield (
                (*path, "of"),
                f"A foe's {to} cannot be changed just for a moment.\nUse an effect with modifiers.",
            )
        elif spec.get("always") and (
            is_lasting or not feature.only_when_used() or feature.kind in ("action", "rule")
        ):
            yield (*path, "always"), "Only what a creature has, and must use, needs always.\nTake it out."
        elif is_momentary and (why := self._never_met(spec, role)):
            always = "\nOr add always: yes, to count it unused." * (
                feature.kind not in ("action", "rule") and not is_spent
            )
            mend = f"To make it last, put it in an effect:\n  {_LASTING}{always}"
            yield (*path, "to"), f"{self.name} would never change {to}, because {why}.\n{mend}"

    def _deeds(self, spec: Fields, path: FieldPath, is_rider: bool) -> Iterator[Fault]:
        deeds = [key for key in HANDLERS if key in spec]
        if not deeds:
            yield path, f"This effect does nothing.\nGive it {listed(HANDLERS, 'or')}."
        for key in deeds:
            if not spec[key]:
                yield (*path, key), "This would change nothing.\nGive another value, or take it out."
            elif spec.get("of") == BYSTANDER and key not in ("damage", "increments"):
                yield (*path, key), "A bystander can only take damage.\nSay the rest under gm_judges."
        if spec.get("spawns") == ITS_MONSTER and (is_rider or self.feature.kind != "ability"):
            cause = f"Only an ability's own effects can leave {ITS_MONSTER} for a monster to fill in."
            yield (*path, "spawns"), f"{cause}\nName the monster that appears."
        for key, partners in _GOES_WITH.items():
            if key in spec and not any(each in spec and spec[each] != "all" for each in partners):
                yield (
                    (*path, key),
                    f"Nothing here would read {key}.\nIt goes with an amount of {listed(partners, 'or')}.",
                )

    def _moment(self, spec: Fields, path: FieldPath, check: str | None, is_rider: bool) -> Iterator[Fault]:
        after, feature = spec.get("after"), self.feature
        is_resisted = "resisted_by" in spec or (after in ALONE and "slowed_below" in spec)
        if (is_resisted and check not in _CONTESTS) or (after == "loss" and check not in (OPPOSED, None)):
            yield (
                path,
                f"Nobody rolls against {self.name} like that.\nMake its check opposed, or take that part out.",
            )
        if after in REACTIONS + ALONE and not is_rider:
            is_heard = self.fields.get("type") == "active" or (self._has("guard") and after in REACTIONS)
            if feature.only_when_used() and not is_heard:
                cause = f"{self.name} is over once it is used, so it cannot wait for that."
                yield (
                    (*path, "after"),
                    f"{cause}\nPut it under the riders of an effect, to have it for a time.",
                )

    def _effect(self, spec: Fields, path: FieldPath, is_rider: bool) -> Iterator[Fault]:
        after = spec.get("after")
        is_own = self.is_used and not is_rider and after not in REACTIONS + ALONE
        check = NO_CHECK if after in ALONE else self.check if is_own else None
        alone = {"you"} | ({"overkill"} if after == DEFEAT else set())
        known = alone if after in ALONE else self._known("outcome", is_own)
        yield from self._conditions(spec, path, known)
        dice = _FROM_DICE[
            : {NO_CHECK: 0, UNOPPOSED: 1, GROUP: 2}.get(check or "", 4 if after in REACTIONS else 2)
        ]
        # A lost contest has no lead, and a missed attack no success.
        dice = tuple(
            each for each in dice if (after, each) not in (("loss", "lead"), ("being missed", "success"))
        )
        yield from self._per(spec, path, dice, is_own)
        if spec.get("per") in _FROM_FOE and after in ALONE:
            yield (*path, "per"), "There is no foe to compare with at that moment.\nTake per out."
        if spec.get("of") == "foe" and after in ALONE:
            mend = "Write of: bystander for damage to whoever is near, or say it under gm_judges."
            yield (
                (*path, "of"),
                f"Nobody is attacking or being attacked at that moment, so there is no foe.\n{mend}",
            )
        yield from self._deeds(spec, path, is_rider)
        yield from self._moment(spec, path, check, is_rider)
        for place, each in enumerate(spec.get("modifiers", [])):
            yield from self._modifier(each, (*path, "modifiers", place), True)
        for place, each in enumerate(spec.get("riders", [])):
            yield from self._effect(each, (*path, "riders", place), True)

    def _faults(self) -> Iterator[Fault]:
        feature = self.feature
        for key in ("roll", "opposed_by"):
            if isinstance(roll := self.fields.get(key), dict) and not {"skill", "attribute"} & set(roll):
                mend = (
                    "Write it like {attribute: Physical, virtue: Power} or {skill: Magic, virtue: Courage}."
                )
                yield (key,), f"A roll needs a skill or an Attribute.\n{mend}"
        for key, checks in _OF_CHECKS.items():
            is_read = (key == "roll" and self._has("guard")) or (self.is_used and self.check in checks)
            if key in self.fields and not is_read:
                wanted = listed(filter(None, checks), "or")
                yield (key,), f"Only a check that is {wanted} reads {key}.\nTake it out, or change the check."
        if not (self.is_used or self._has("guard", "modifiers", "effects")):
            for key in filter(self._has, ("if", "unless", "when")):
                yield (
                    (key,),
                    f"{self.name} has nothing for {key} to limit.\nSay it under gm_judges, or take it out.",
                )
        yield from self._gear_fields() if feature.kind in _OF_GEAR else self._use_fields()
        if feature.kind == "rule" and not self.is_used and not self._has("guard"):
            for key in filter(self._has, ("modifiers", "effects")):
                cause = f"No creature has a rule, so nothing would read its {key}."
                yield (key,), f"{cause}\nPut them on what causes them."
            return
        yield from self._conditions(self.fields, (), self._known("guard", feature.only_when_used()))
        for place, spec in enumerate(feature.modifiers):
            yield from self._modifier(spec, ("modifiers", place), False)
        for place, spec in enumerate(feature.effects):
            yield from self._effect(spec, ("effects", place), False)

    def faults(self) -> Iterator[Fault]:
        """Each with its place, from the feature's own fields, and its cause and mend. A place has one at most."""
        found: dict[FieldPath, str] = {}
        for path, message in self._faults():
            found.setdefault(path, message)
        return iter(found.items())
