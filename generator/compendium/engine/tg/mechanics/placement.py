"""Where the engine reads each field, modifier and effect, so that `check` can refuse one that stands elsewhere.

The schema gives each target a `role` (whose part it plays) and a `stage` (how much is known when it is read).
"""

from __future__ import annotations

from collections.abc import Iterator

from compendium.engine.tg.combat.acts import GROUP, NO_CHECK, OPPOSED, UNOPPOSED, check_of
from compendium.engine.tg.combat.effects import HANDLERS
from compendium.engine.tg.mechanics.features import (
    ALONE,
    COUNTS,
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

_STAGES = {"body": 0, "gear": 1, "act": 2, "guard": 3, "roll": 4, "damage": 5, "outcome": 6}
_FROM_DICE = ("success", "lead", "die won", "spare die")
_FROM_BODY = ("mass", "movement", "mass heavier", "category heavier", "category lighter")
_OF_GEAR = ("weapon", "property", "armor", "monster", "race", "lineage", "condition")
# Plain fields that count only as something is used, and what says the same of something that always counts.
_OF_USE = {
    "damage": "{to: increment, set: 1/2}",
    "range": "{to: range, add: 1}",
    "radius": "{to: radius, add: 1}",
    "damage_type": "{to: damage type, add: fire}",
    "duration": "",
    "includes": "",
    "difficulty": "",
    "mp_per": "",
}
_OF_CONTESTS = ("opposed_by", "guards", "peaceful")
_OF_OPPOSED = ("scoring", "ties")
# A key of an effect, and the keys of which it needs one.
_GOES_WITH = {
    "damage_type": ("damage",),
    "weapon": ("increments",),
    "mass": ("push",),
    "up_to": ("move",),
    "number": ("spawns",),
    "duration": ("condition", "begins", "readies", "modifiers", "riders"),
    "per": ("damage", "increments", "healing", "refill", "push", "move", "carry", "spawns"),
    "every": ("per",),
    "most": ("per",),
}
_LASTING = "effects:\n  - of: self\n    duration: 1 round\n    modifiers: …"


class Placement:
    def __init__(self, feature: Feature, modifier: Schema) -> None:
        self.feature, self.fields = feature, feature.fields
        self._targets: dict[str, Schema] = modifier["x-cases"]["cases"]
        self._facts: dict[str, Schema] = modifier["properties"]["if"]["properties"]
        self.is_used = feature.is_usable()
        # None is an attack or a casting that something else leads, so anything about one may count.
        self.check = check_of(feature) if self.is_used else None
        self.can_hurt = self.check is None or any(key in self.fields for key in ("damage", "armed", "weapon"))
        self.can_hurt = self.can_hurt or any(each["to"] == "increment" for each in feature.modifiers)

    def _fields(self) -> Iterator[Fault]:
        fields, name = self.fields, self.feature.name
        if "roll" in fields and not {"skill", "attribute"} & set(fields["roll"]):
            yield (
                ("roll",),
                "A roll needs a skill or an Attribute.\nWrite it like {attribute: Physical, virtue: Power}.",
            )
        if isinstance(against := fields.get("opposed_by"), dict) and not {"skill", "attribute"} & set(
            against
        ):
            yield (
                ("opposed_by",),
                "A roll needs a skill or an Attribute.\nWrite it like {skill: Magic, virtue: Courage}.",
            )
        if self.feature.kind in _OF_GEAR:
            return
        for key in (key for key in _OF_USE if key in fields and not self.is_used):
            like = (
                f"For what always counts, write a modifier, such as {_OF_USE[key]}. " if _OF_USE[key] else ""
            )
            mend = (
                f"{like}If it is used, give it an action. If only the text shows this, move it under numbers."
            )
            yield (key,), f"{name} is never used, so nothing would read its {key}.\n{mend}"
        kinds: dict[str, tuple[str | None, ...]] = {
            "difficulty": (UNOPPOSED,),
            "roll": (OPPOSED, GROUP, UNOPPOSED, None),
        }
        kinds |= dict.fromkeys(_OF_CONTESTS, (OPPOSED, GROUP, None)) | dict.fromkeys(
            _OF_OPPOSED, (OPPOSED, None)
        )
        for key, checks in kinds.items():
            is_read = ("guard" in fields and key == "roll") or (self.is_used and self.check in checks)
            if key in fields and not is_read and (self.is_used or key not in _OF_USE):
                wanted = listed((each for each in checks if each), "or")
                yield (key,), f"Only a check that is {wanted} reads {key}.\nTake it out, or change the check."
        is_rolled = self.check in (OPPOSED, GROUP, UNOPPOSED) and self.feature.kind not in (
            "spell",
            "mode",
            "attack",
        )
        if is_rolled and not any(key in fields for key in ("roll", "weapon", "armed", "includes")):
            yield ("check",), f"{name} has a check but nothing to roll.\nGive it a roll, or write armed: yes."
        for key in ("damage_type", "damage_dealt"):
            if key in fields and self.is_used and not self.can_hurt:
                yield (
                    (key,),
                    f"{name} deals no damage, so nothing would read its {key}.\nGive it damage, or take this out.",
                )
        if "most" in fields and not self.feature.unit():
            yield (
                ("most",),
                f"{name} counts nothing for most to limit.\nGive a modifier a per, such as per: action.",
            )

    def _conditions(self, spec: Fields, path: FieldPath, stage: str) -> Iterator[Fault]:
        for block in ("if", "unless"):
            for key in spec.get(block, {}):
                is_early = _STAGES[self._facts[key]["x-stage"]] > _STAGES[stage]
                if is_early or (key == "overkill") != (key == "overkill" and spec.get("after") == "defeat"):
                    known = [
                        k for k, each in self._facts.items() if _STAGES[each["x-stage"]] <= _STAGES[stage]
                    ]
                    mend = f"Use a circumstance with when, or {listed((k for k in known if k != key), 'or')}."
                    yield (*path, block, key), f"The {key} is not known when this is worked out.\n{mend}"

    def _per(self, spec: Fields, path: FieldPath, allowed: tuple[str, ...]) -> Iterator[Fault]:
        unit = spec.get("per")
        if unit in _FROM_DICE and unit not in allowed:
            mend = "Move it into an effect of something that is rolled, or take per out."
            yield (*path, "per"), f"Nothing here has counted a {unit} yet.\n{mend}"
        elif unit in COUNTS and not (self.is_used or (unit, self.feature.kind) == (ITS_NUMBER, "ability")):
            yield (*path, "per"), f"Only something that is used can count each {unit}.\nGive it an action."
        for key in ("every", "most"):
            if key in spec and unit is None:
                yield (*path, key), f"{key} only limits what per counts.\nAdd per, or take {key} out."

    def _role(self, spec: Fields, role: str) -> str | None:
        """Why something that counts only as it is used would never meet this target."""
        is_attack = self.check in (OPPOSED, GROUP, None) and not self.fields.get("peaceful")
        if "guard" in self.fields:
            return (
                None if spec.get("of") or role in ("defense", "both", "weight") else "it is a way to defend"
            )
        if spec.get("of") == "foe":
            return None if role in ("defense", "both") else "its target is not acting"
        if role in ("defense", "body"):
            return "it counts only in the moment that it is used"
        if role == "attack" and not is_attack:
            return "it makes no attack"
        if spec["to"] == "any pool" and self.check == NO_CHECK:
            return "it has no roll"
        return "it deals no damage" if role == "damage" and not self.can_hurt else None

    def _modifier(self, spec: Fields, path: FieldPath, is_lasting: bool) -> Iterator[Fault]:
        to, operator, target = spec["to"], operator_of(spec), self._targets[spec["to"]]
        role, stage = target["x-role"], target["x-stage"]
        yield from self._conditions(spec, path, stage)
        yield from self._per(spec, path, ("success",) if is_lasting and self.check != NO_CHECK else ())
        is_circular = spec.get("per") in (
            _FROM_BODY if role == "weight" else ("movement",) * (to == "movement")
        )
        # Multiplying again and again soon gives huge numbers, so a rank must limit it.
        is_limited = spec.get("per") in COUNTS and "most" in self.fields and not is_lasting
        if is_circular or ("per" in spec and (to in WORDS or (operator == "times" and not is_limited))):
            yield (*path, "per"), f"This cannot be counted per {spec['per']}.\nTake per out, or use add."
        if (operator, spec[operator]) in (("add", 0), ("add", "+0k0"), ("times", 1), ("reduce", 0)):
            yield (
                (*path, operator),
                "This amount would change nothing.\nGive another, or take the modifier out.",
            )
        if "type" in spec and (to, operator) != ("increment", "add"):
            yield (
                (*path, "type"),
                "Only hearts added to an increment have a type.\nUse if: {damage_type: …} here.",
            )
        if spec.get("of") and (role in ("body", "weight") or to in ("ignored", "property")):
            yield (
                (*path, "of"),
                f"A foe's {to} cannot be changed just for a moment.\nUse an effect with modifiers.",
            )
        elif spec.get("always"):
            if is_lasting or not self.feature.only_when_used() or self.feature.kind in ("action", "rule"):
                yield (*path, "always"), "Only what a creature has, and must use, needs always.\nTake it out."
        elif not is_lasting and self.feature.only_when_used() and (why := self._role(spec, role)):
            mend = f"To make it last, put it in an effect:\n  {_LASTING}\nOr add always: yes, to count it unused."
            yield (*path, "to"), f"{self.feature.name} would never change {to}, because {why}.\n{mend}"

    def _effect(self, spec: Fields, path: FieldPath, is_rider: bool) -> Iterator[Fault]:
        waits = spec.get("after") in REACTIONS + ALONE
        check = None if is_rider or waits else self.check
        yield from self._conditions(spec, path, "outcome")
        counted = (
            ()
            if check == NO_CHECK or spec.get("after") in ALONE
            else _FROM_DICE[: 1 if check == UNOPPOSED else 4]
        )
        yield from self._per(spec, path, counted)
        if spec.get("kills") is False:
            yield (*path, "kills"), "An effect kills only where it says so.\nLeave `kills` out."
        elif not any(key in spec for key in HANDLERS):
            yield path, f"This effect does nothing.\nGive it {listed(HANDLERS, 'or')}."
        if spec.get("spawns") == ITS_MONSTER and (is_rider or self.feature.kind != "ability"):
            cause = f"Only an ability's own effects can leave {ITS_MONSTER} for a monster to fill in."
            yield (*path, "spawns"), f"{cause}\nName the monster that appears."
        for key, partners in _GOES_WITH.items():
            if key in spec and not any(each in spec for each in partners) and key not in ("every", "most"):
                yield (*path, key), f"Nothing here would read {key}.\nIt goes with {listed(partners, 'or')}."
        if check in (NO_CHECK, UNOPPOSED) and ("resisted_by" in spec or spec.get("after") == "loss"):
            yield (
                path,
                f"Nobody rolls against {self.feature.name}.\nMake its check opposed, or take that part out.",
            )
        listens = (
            self.fields.get("type") == "active" or "guard" in self.fields or not self.feature.only_when_used()
        )
        if waits and not is_rider and not listens:
            mend = "Put it under the riders of an effect, to have it for a time."
            yield (
                (*path, "after"),
                f"{self.feature.name} is over once it is used, so it cannot wait for that.\n{mend}",
            )
        for place, each in enumerate(spec.get("modifiers", [])):
            yield from self._modifier(each, (*path, "modifiers", place), True)
        for place, each in enumerate(spec.get("riders", [])):
            yield from self._effect(each, (*path, "riders", place), True)

    def faults(self) -> Iterator[Fault]:
        """Each with its place, from the feature's own fields, and its cause and mend."""
        feature = self.feature
        yield from self._fields()
        if feature.kind == "rule" and not self.is_used and "guard" not in self.fields:
            for key in (key for key in ("modifiers", "effects") if key in self.fields):
                yield (
                    (key,),
                    f"No creature has a rule, so nothing would read its {key}.\nPut them on what causes them.",
                )
            return
        yield from self._conditions(self.fields, (), "guard")
        for place, spec in enumerate(feature.modifiers):
            yield from self._modifier(spec, ("modifiers", place), False)
        for place, spec in enumerate(feature.effects):
            yield from self._effect(spec, ("effects", place), False)
