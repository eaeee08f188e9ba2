"""What effects do. One table of handlers serves every kind of check."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.combat.damage import NONE, whole_quarters
from compendium.engine.tg.creatures.sides import Side, applied, category_names
from compendium.engine.tg.creatures.switches import left_by
from compendium.engine.tg.mechanics.features import Feature, Fields
from compendium.engine.tg.mechanics.modifiers import amount, change_of, operator_of
from compendium.engine.tg.mechanics.sentences import effect_in_words
from compendium.engine.tg.mechanics.wording import capital, modifier_in_words
from compendium.engine.units import heart_count, meter_count, space_count
from compendium.model.numbers import counted, to_json
from compendium.model.pools import Pool

if TYPE_CHECKING:
    from compendium.engine.needs import Citation
    from compendium.engine.tg.combat.impacts import Impact

ACTOR, TARGET, BYSTANDER = "actor", "target", "bystander"
NO_CONDITION = "none"
# What a lasting modifier is called among the results, by its target and whether it adds or takes away.
_NAMED = {
    ("attack pool", True): "bonus",
    ("attack pool", False): "penalty",
    ("increment", False): "increment_loss",
    ("actions", True): "extra_actions",
    ("actions", False): "lost_actions",
    ("damage taken", False): "reduction",
    ("jump", True): "meters",
    ("jump height", True): "height",
    ("fly", True): "fly_speed",
}


class Firing(NamedTuple):
    """One effect, once the dice are known. If it has not `landed`, its results are given at nothing."""

    feature: Feature
    spec: Fields
    holder: Side
    who: str
    landed: bool
    degree: int
    times: Fraction | int
    multiple: Fraction | int
    duration: str
    rounds: int | None

    def size(self, key: str) -> Fraction:
        return amount(self.spec[key]) * self.times * self.multiple if self.landed else NONE

    def pick(self, for_target: str, for_actor: str) -> str:
        return for_actor if self.who == ACTOR else for_target

    def tell(self, run: Run, words: str, ruling: Citation = None) -> None:
        """`words` follow whoever it happens to."""
        subject = {ACTOR: "its user", TARGET: "the target", BYSTANDER: "a creature in the way"}[self.who]
        if self.who == ACTOR and self.spec.get("of") != "self":
            subject = "the attacker"
        ruling = self.spec.get("ruling", ruling)
        run.step(f"{self.feature.name}: {subject} {words}.", ruling=ruling, cause=self.feature.entry)

    def lasts(self) -> str:
        if self.rounds is not None:
            return f" for {counted(self.rounds, 'round')}"
        return " while it is sustained" if self.duration == "sustained" else ""


def push(run: Run, spaces: int, source: int | None, target: Side) -> int | None:
    """How far a push of `spaces` from the category `source` moves the target; None if a Mass is unknown."""
    pushed = target.footing(run)
    if source is None or pushed is None:
        run.step("Give both sides' races or Mass categories to see how far that is.")
        return None
    names, moved = category_names(run.game), max(0, spaces + source - pushed)
    mine, theirs = (names[min(each, len(names) - 1)] for each in (source, pushed))
    outcome = f"moves the target {space_count(moved)}" if moved else "does not move the target"
    gap = f"{counted(abs(source - pushed), 'category', 'categories')} apart" if source != pushed else "alike"
    run.step(f"{mine} against {theirs} is {gap}, so a push of {spaces} {outcome}.", ruling=needs.KNOCKBACK)
    return moved


def _damage(impact: Impact, it: Firing) -> None:
    key = {ACTOR: "counter_damage", TARGET: "damage", BYSTANDER: "displaced"}[it.who]
    lost = NONE
    if "increments" in it.spec:
        if count := int(it.size("increments")):
            it.tell(impact.run, f"takes {counted(count, 'increment')}")
            lost = impact.strike(it, count)
    elif hearts := it.size("damage"):
        it.tell(
            impact.run,
            f"takes {heart_count(hearts)} of {it.spec.get('damage_type', '')} damage".replace("  ", " "),
        )
        lost = impact.separate_hit(it, hearts)
    impact.hurt(it.who, key, lost)


def _healing(impact: Impact, it: Firing) -> None:
    run, patient, hearts = impact.run, impact.side(it.who), NONE
    if it.landed:
        full = patient.meter("hearts") if it.spec["healing"] == "all" else it.size("healing")
        it.tell(run, "regains every heart" if full is None else f"regains {heart_count(full)}")
        changes = it.holder.gather("healing given") + patient.gather("healing received")
        hearts = whole_quarters(run, Fraction(max(0, applied(full or 0, changes, run))))
        impact.change(it.who, hearts=to_json(hearts))
    impact.add(it.pick("healing", "regained"), hearts)


def _refill(impact: Impact, it: Firing) -> None:
    impact.add("refill", points := int(it.size("refill")))
    if points:
        it.tell(impact.run, f"regains {points} MP")
        impact.change(it.who, mp=points)


def _push(impact: Impact, it: Firing) -> None:
    run, rating = impact.run, int(it.size("push"))
    if it.landed and it.who == TARGET:
        rating = impact.knockback(rating)
    spaces: int | None = 0
    if rating:
        it.tell(run, f"suffers a push of {space_count(rating)}")
        source = (
            category_names(run.game).index(it.spec["mass"]) if "mass" in it.spec else it.holder.footing(run)
        )
        spaces = push(run, rating, source, impact.side(it.who))
    impact.add(it.pick("spaces", "moved"), spaces)


def _move(impact: Impact, it: Firing) -> None:
    run, mover, meters = impact.run, impact.side(it.who), int(it.size("move"))
    if meters:
        it.tell(run, f"moves {meter_count(meters)}")
    movement = it.holder.movement() if "up_to" in it.spec else None
    if movement is not None and meters > (limit := movement * amount(it.spec["up_to"])):
        meters = int(limit)
        ruling = needs.HALF_MOVEMENT if meters != limit else None
        run.step(f"Movement {movement} allows no more than {meter_count(meters)}.", ruling=ruling)
    impact.add("evaded" if it.who == TARGET and it.holder is mover else it.pick("meters", "moved"), meters)


def _carry(impact: Impact, it: Firing) -> None:
    impact.add("passengers", others := int(it.size("carry")))
    if others:
        it.tell(impact.run, f"brings up to {counted(others, 'other creature')}")


def _condition(impact: Impact, it: Firing) -> None:
    name = it.spec["condition"]
    impact.add(it.pick("inflicted", "suffered"), [name] * it.landed)
    if it.who == TARGET and impact.results.get("condition", NO_CONDITION) == NO_CONDITION:
        impact.results["condition"] = name if it.landed else NO_CONDITION
    if it.landed:
        it.tell(impact.run, f"is {name}{it.lasts()}", it.feature.ruling("duration"))
        impact.begin(it, condition=name)


def _named_results(impact: Impact, it: Firing, left: Feature) -> None:
    signs: dict[str, bool] = {}  # The first for a target says whether together they are a bonus or a penalty.
    for printed, fixed in zip(it.spec.get("modifiers", []), left.modifiers, strict=True):
        operator, size = operator_of(printed), change_of(left, fixed, int(it.landed)).amount
        adds = operator != "reduce" and not str(printed[operator]).startswith("-")
        key = _NAMED.get(
            (printed["to"], signs.setdefault(printed["to"], adds) if isinstance(size, Pool) else adds)
        )
        is_plain = operator != "times" and "per" not in fixed and "when" not in fixed
        if key and is_plain and (operator != "set" or key == "fly_speed"):
            in_meters = key in ("meters", "height")
            impact.add(key, size if isinstance(size, Pool) else int(size) if in_meters else abs(size))


def _lasting(impact: Impact, it: Firing) -> None:
    left = left_by(it.feature, it.spec, it.holder, it.degree, it.multiple)
    _named_results(impact, it, left)
    words = [*map(modifier_in_words, left.modifiers), *(effect_in_words(each) for each in left.effects)]
    impact.add(it.pick("granted", "gained"), [capital(each) for each in words] * it.landed)
    impact.leave(it.who, left, it.landed)
    if it.landed:
        it.tell(impact.run, f"has this{it.lasts()}: {'; '.join(words)}")
        impact.begin(it, modifiers=left.modifiers, effects=left.effects)


def _named(key: str, result: str, verb: str) -> Callable[[Impact, Firing], None]:
    """A handler for an effect that only names something."""

    def handle(impact: Impact, it: Firing) -> None:
        names = [it.spec[key]] * (int(it.spec.get("number", 1) * it.times) if it.landed else 0)
        impact.add(result, names)
        if names:
            it.tell(impact.run, f"{verb} {f'{len(names)} × ' * (len(names) > 1)}{names[0]}{it.lasts()}")
        for name in names:
            impact.begin(it, **{key: name})

    return handle


def _kills(impact: Impact, it: Firing) -> None:
    impact.results["dies"] = impact.results.get("dies", False) or it.landed
    if it.landed:
        it.tell(impact.run, "dies")
        impact.change(it.who, dies=True)


HANDLERS: dict[str, Callable[[Impact, Firing], None]] = {
    "damage": _damage,
    "increments": _damage,
    "healing": _healing,
    "refill": _refill,
    "push": _push,
    "move": _move,
    "carry": _carry,
    "condition": _condition,
    "modifiers": _lasting,
    "riders": _lasting,
    "begins": _named("begins", "begun", "is now"),
    "ends": _named("ends", "ended", "is free of"),
    "readies": _named("readies", "readied", "readies a defense against"),
    "allows": _named("allows", "follow_up", "may follow with"),
    "spawns": _named("spawns", "spawned", "brings out"),
    "kills": _kills,
}
