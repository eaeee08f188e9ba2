"""A creature in a situation. `Side.gather` is the one place where modifiers are found."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import Any

from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.creatures.creature import WITH_SHIELD, Creature
from compendium.engine.tg.gear.properties import armor_feature, armor_mass, properties_of
from compendium.engine.tg.mechanics.features import COUNTS, LASTING, Feature, Fields, feature_of
from compendium.engine.tg.mechanics.modifiers import (
    OPERATORS,
    Change,
    Facts,
    amount,
    change_of,
    holds,
    repeats,
)
from compendium.engine.tg.mechanics.wording import change_in_words
from compendium.model.entries import Entry
from compendium.model.names import quoted
from compendium.model.rulesets import Ruleset

# A monster's or a race's speeds, which the modifiers of the same names change.
SPEEDS = ("climb", "swim", "fly", "jump", "jump height")
# What a weapon changes about a blow, for its wielder and for the foe.
_OF_A_BLOW = {
    None: ("attack pool", "virtue", "increment", "damage dealt", "damage type", "armor ignored", "knockback",
           "range", "radius", "targets", "attacks"),
    "foe": ("defense pool", "defense dice", "guard", "damage taken", "armor"),
}  # fmt: skip


def category_names(game: Ruleset) -> list[str]:
    """From lightest to heaviest. Elsewhere a category is its place in this list."""
    return [category["name"] for category in game.constants["mass_categories"]]


def tell(run: Run | None, change: Change, after: str = "") -> None:
    if run:
        text = f"{change.feature.name}: {change_in_words(change.fixed())}{after}."
        run.step(text, ruling=change.spec.get("ruling"), cause=change.feature.entry)


def tell_readings(run: Run, feature: Feature) -> None:
    """Cites each ruling with options that one of its fields rests on, unless that field has a step of its own."""
    fields = [each for each in feature.fields.get("rests_on", ()) if each not in ("damage_dealt", "duration")]
    for name in dict.fromkeys(map(feature.ruling, fields)):
        for ruling in run.game.once(Ruleset.matches, name, ("ruling",)):
            if reading := run.game.reading(ruling):
                run.step(
                    f"{feature.name} follows the reading {quoted(reading)}.", ruling=name, cause=feature.entry
                )


def _turn(change: Change) -> int:
    return 0 if change.spec.get("first") else OPERATORS.index(change.operator)


def applied(base: Fraction | int, changes: list[Change], run: Run | None = None) -> Fraction | int:
    """A number after these changes: first what sets it, then what adds, then what multiplies."""
    for change in sorted(changes, key=_turn) if changes else ():
        tell(run, change)
        step = change.amount
        base = step if change.operator == "set" else base + step if change.operator == "add" else base * step
    return base


def _worn(game: Ruleset, armor: Entry) -> Feature:
    return armor_feature(armor, game)


def _idle(game: Ruleset, entry: Entry) -> Feature:
    """A weapon that is only held, or its property: a sword does not sharpen a spell, unless it names that act."""

    def is_named(spec: Fields) -> bool:
        return bool(spec.get("if", {}).keys() & {"attack", "tier", "using"})

    feature = feature_of(entry)
    own = feature.own_effects()
    return feature.but(
        modifiers=[m for m in feature.modifiers if is_named(m) or m["to"] not in _OF_A_BLOW[m.get("of")]],
        effects=[each for each in feature.effects if is_named(each) or each not in own],
    )


class _FoeFacts:
    """The words that are true of a foe. Few acts ask how the two compare, so that waits until one does."""

    def __init__(self, side: Side, foe: Side) -> None:
        self._side, self._foe, self._states = side, foe, foe._own["you"]

    def __contains__(self, word: object) -> bool:
        if word == "unarmed":  # A stand-in is taken to hold something.
            weapon = self._foe.weapon
            return bool(weapon.get("unarmed")) if weapon else not self._foe.creature.is_stand_in
        if word not in ("armored", "heavier", "much heavier"):
            return word in self._states
        # Apart from each other, so that no answer can turn on itself.
        side, foe = (Side(each.creature, each.used, each.weapon) for each in (self._side, self._foe))
        if word == "armored":
            return foe.armor() > 0
        mine, theirs = side.category(), foe.category()
        if mine is None or theirs is None:
            return False
        return theirs > mine + 1 if word == "much heavier" else (foe.mass() or 0) > (side.mass() or 0)


class Side:
    """`used` are the features that it is using now, and `weapon` takes the place of the one in its hand.

    `scene` holds the facts of an exchange, which both sides share.
    """

    def __init__(
        self,
        creature: Creature,
        used: Sequence[Feature] = (),
        weapon: Entry | None = None,
        scene: dict[str, Collection[Any]] | None = None,
    ) -> None:
        self.creature, self.game, self.used = creature, creature.game, used
        self.weapon = weapon or creature.weapon
        self.scene = {} if scene is None else scene
        self.foe: Side | None = None
        self.features: list[Feature] = []
        self._keys: set[str] = set()
        self._by_target: dict[str, list[tuple[Feature, Fields]]] = {}
        states = [*creature.states, *([WITH_SHIELD] if creature.shield else [])]
        self._own: dict[str, Any] = {"you": states}
        for each in creature.features:
            self._index(each, True)
        self.add([f for f in creature.features if not (f.only_when_used() or any(map(f.is_same, used)))])
        self.add([self.game.once(_worn, each) for each in (creature.armor, creature.shield) if each])
        self._is_armed = weapon is not None
        gear = {"weapon": self.weapon, "armor": creature.armor, "shield": creature.shield}
        self.properties = {key: properties_of(each, self.game) if each else [] for key, each in gear.items()}
        self._equip("weapon", [self.weapon] if self.weapon else [])
        for key, properties in self.properties.items():
            self._equip(key, properties)
        self.use(used)
        held = {"skill": "skill", "weapon_virtue": "virtue"} if self.weapon else {}
        listed = {fact: [self.weapon and self.weapon.get(field)] for fact, field in held.items()}
        for change in self.gather("property", {**self.in_hand(), **listed}):
            self._gain_properties(change.amount, gear)

    def _index(self, feature: Feature, always: bool) -> None:
        for spec in feature.modifiers:
            if spec.get("always", False) == always:
                self._by_target.setdefault(spec["to"], []).append((feature, spec))

    def add(self, features: Sequence[Feature]) -> None:
        for feature in features:
            if feature.kind == LASTING or feature.key not in self._keys:
                self._keys.add(feature.key)
                self.features.append(feature)
                self._index(feature, False)

    def use(self, used: Sequence[Feature]) -> None:
        self.add(used)
        circumstances = [each.fields["circumstance"] for each in used if "circumstance" in each.fields]
        self._own["you"] = [*self._own["you"], *circumstances]

    def _equip(self, gear: str, entries: list[Entry]) -> None:
        is_idle = gear == "weapon" and not self._is_armed
        self.add([self.game.once(_idle, each) if is_idle else feature_of(each) for each in entries])

    def _gain_properties(self, names: list[str], gear: dict[str, Entry | None]) -> None:
        for entry in (self.game.find(name, "property") for name in names):
            for key in {key if key in gear else "weapon" for key in entry["applies_to"]}:
                if gear[key] and entry not in self.properties[key]:
                    self.properties[key].append(entry)
                    self._equip(key, [entry])

    def face(self, foe: Side) -> None:
        self.foe, self._own["foe"] = foe, _FoeFacts(self, foe)

    def in_hand(self) -> Facts:
        """The facts of its own weapon, whatever it is being attacked with."""
        names = [each.name for each in self.properties["weapon"]]
        return {"weapon": [self.weapon.name] if self.weapon else [], "property": names}

    def facts(self, extra: Facts | None = None) -> dict[str, Any]:
        return {**self.in_hand(), **self.scene, **self._own, **(extra or {})}

    def _count(self, unit: str, feature: Feature) -> Fraction | int:
        """How many there are of what a modifier is `per`."""
        if unit in COUNTS:
            return COUNTS[unit] if feature.count is None else feature.count
        if unit in ("mass heavier", "category heavier", "category lighter"):
            measure = Side.mass if unit == "mass heavier" else Side.category
            mine, theirs = measure(self), measure(self.foe) if self.foe else None
            gap = 0 if mine is None or theirs is None else mine - theirs
            return max(0, -gap if unit == "category lighter" else gap)
        if unit in ("mass", "movement"):
            return (self.mass() if unit == "mass" else self.movement()) or 0
        if unit == "fly":
            return self.speed(unit)
        if unit == "shield":
            return self.creature.shield.amount("reduction") if self.creature.shield else 0
        return feature.purchases if unit == "purchase" else self.creature.rank(unit, feature.name)

    def times(self, spec: Fields, feature: Feature, counts: dict[str, int] | None = None) -> Fraction | int:
        """How often a modifier or an effect counts. `counts` holds what only the dice can say."""
        if "per" not in spec:
            return 1
        unit = spec["per"]
        count = counts[unit] if counts and unit in counts else self._count(unit, feature)
        is_capped = "most" in spec and not self.creature.is_monster
        return repeats(spec, count, self.creature.rank(spec["most"], feature.name) if is_capped else None)

    def ignored(self, facts: Facts) -> list[str]:
        if "ignored" not in self._by_target:
            return []
        specs = [(f, spec) for f, spec in self._by_target["ignored"] if self.counts(f, spec, facts)]
        return [name for feature, spec in specs for name in change_of(feature, spec).amount]

    def counts(self, feature: Feature, spec: Fields, facts: Facts) -> bool:
        """What is being used has met its own `if` already."""
        return holds(spec, facts) and (feature.only_when_used() or holds(feature.fields, facts))

    def _held(self, to: str, is_for_foe: bool, extra: Facts | None) -> list[Change]:
        specs = [each for each in self._by_target[to] if (each[1].get("of") == "foe") == is_for_foe]
        facts = self.facts(extra) if specs else {}
        ignored, held = self.ignored(facts) if specs else [], []
        for feature, spec in specs:
            if feature.name not in ignored and self.counts(feature, spec, facts):
                times = self.times(spec, feature)
                if times or "set" in spec:
                    held.append(change_of(feature, spec, times))
        return held

    def gather(self, to: str, own: Facts | None = None, shared: Facts | None = None) -> list[Change]:
        """Every modifier to `to` that holds now: its own, and those that its foe has for it.

        Only its own modifiers see the facts in `own`, and both see those in `shared`.
        """
        mine = self._held(to, False, {**(shared or {}), **(own or {})}) if to in self._by_target else []
        return mine + self.foe._held(to, True, shared) if self.foe and to in self.foe._by_target else mine

    def number(self, to: str, base: Fraction | int, run: Run | None = None) -> Fraction | int:
        return max(0, applied(base, self.gather(to), run))

    def _body(self, to: str, base: Fraction | int, run: Run | None = None) -> Fraction | int:
        return max(0, applied(base, self.gather(to, self.in_hand()), run))

    def meter(self, to: str, run: Run | None = None) -> Fraction | int | None:
        """Its most `hearts` or `mp`."""
        base = self.creature.body.get(to)
        return None if base is None else self._body(to, amount(base), run)

    def armor(self) -> Fraction | int:
        """The hearts that its armor stops of an ordinary hit."""
        return self._body("armor", self.creature.listed_armor())

    def actions(self, run: Run | None = None) -> int:
        return int(self._body("actions", self.game.constants["actions"], run))

    def mass(self, run: Run | None = None, with_armor: bool = True) -> int | None:
        creature = self.creature
        if "mass" not in creature.body:
            return None
        changes = self.gather("mass", self.in_hand())
        if not with_armor:
            changes = [each for each in changes if each.feature.kind != "armor"]
        worn = armor_mass(creature.armor, self.game) if with_armor else 0
        return max(0, int(applied(max(0, creature.body["mass"]) + worn, changes, run)))

    def category(self, run: Run | None = None) -> int | None:
        """Armor leaves it as it is."""
        categories, mass = self.game.constants["mass_categories"], self.mass(with_armor=False)
        if mass is None or "category" in self.creature.body:
            return self.creature.body.get("category")
        natural = max(0, sum(mass >= category["least"] for category in categories) - 1)
        # The lightest category is for the weightless, so no modifier moves anyone into it.
        return min(max(int(self._body("mass category", natural, run)), min(1, natural)), len(categories) - 1)

    def footing(self, run: Run | None = None) -> int | None:
        """The category that it counts as when it pushes or is pushed."""
        category = self.category(run)
        return None if category is None else int(self._body("footing", category, run))

    def movement(self, run: Run | None = None) -> int | None:
        """What effects have left on it works on the Movement that it would otherwise have."""
        body = self.creature.body
        if "movement" not in body:
            return None
        spaces: Fraction | int = max(0, body["movement"] - armor_mass(self.creature.armor, self.game))
        changes = self.gather("movement", self.in_hand())
        if body.get("movement_is_final"):
            spaces, changes = body["movement"], [each for each in changes if each.feature.kind == LASTING]
        stops = [each for each in changes if each.operator == "times" and not each.amount]
        for is_lasting in (False, True):
            stage = [each for each in changes if (each.feature.kind == LASTING) == is_lasting]
            exact = max(0, applied(spaces, stage, run))
            spaces = int(exact)
            if run and spaces != exact:
                run.step(f"That rounds down to Movement {spaces}.", ruling=needs.HALF_MOVEMENT)
        return 0 if stops else int(spaces)

    def _too_heavy_to_swim(self, run: Run) -> bool:
        limit, mass = self.game.constants["sinks_at"], self.mass() or 0
        if mass >= limit > (self.mass(with_armor=False) or 0):
            reading = run.reading(needs.SINKING)
            if reading == "natural mass" or (reading == "swimmers stay up" and "swim" in self.creature.body):
                return False
        if mass >= limit:
            run.step(f"At Mass {mass}, it sinks.")
        return bool(mass >= limit)

    def speed(self, to: str, run: Run | None = None) -> int:
        """The meters of one action's climbing, swimming or flying, or of one jump. Whoever sinks swims 0."""
        body, rule = self.creature.body, self.game.constants["climb"]
        # The rule on sinking is for characters: a monster that is given a swimming speed has it.
        can_sink = to == "swim" and not (self.creature.is_monster and to in body)
        if can_sink and self._too_heavy_to_swim(run or Run(self.game)):
            return 0
        base, movement = body.get(to, 0), self.movement() or 0
        if to in body and run:
            run.step(f"It has a {to} of {base} of its own.")
        elif to in ("climb", "swim") and to not in body:
            base = max(int(movement * amount(rule["movement_times"])), rule["least_distance"])
            if run:
                share = f"{rule['movement_times']} of Movement {movement}"
                run.step(f"{share}, rounded down but at least {rule['least_distance']}, is {base}.")
        return int(self._body(to, base, run))
