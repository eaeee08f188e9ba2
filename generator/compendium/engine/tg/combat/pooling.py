"""The pool that a creature rolls, from its ranks and every modifier that holds."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from compendium.engine.needs import Need
from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.creatures.sides import Side, tell
from compendium.engine.tg.dice.pools import NO_MODIFIER, normalise, pool_of
from compendium.engine.tg.dice.rolls import Given, Roll
from compendium.engine.tg.mechanics.features import LASTING, Fields
from compendium.engine.tg.mechanics.modifiers import Change, Facts
from compendium.model.pools import Pool, parse_pool


class Pooled(NamedTuple):
    """`base` is None if neither ranks nor a typed pool give one. `origin` says where it comes from."""

    virtue: str
    base: Pool | None
    origin: str
    changes: list[Change]
    facts: dict[str, Collection[Any]]
    ruling: Need | None = None

    def _pools(self, operator: str) -> list[Pool]:
        return [c.amount for c in self.changes if c.operator == operator and isinstance(c.amount, Pool)]

    def start(self) -> Pool | None:
        return [self.base, *self._pools("set")][-1]

    def modifier(self) -> Pool:
        return sum(self._pools("add"), NO_MODIFIER)

    def strength(self) -> tuple[int, int]:
        pool = normalise((self.start() or NO_MODIFIER) + self.modifier())
        return pool.kept, pool.rolled

    def as_roll(self, run: Run, key: str, label: str, typed: Given) -> Roll:
        if self.origin:
            run.step(f"{label}: {self.origin}.", ruling=self.ruling)
        for change in self.changes:
            tell(run, change)
        roll = Roll(key, label, modifier=self.modifier()).given(typed)
        return roll._replace(pool=None if self.base is None else self.start())


def _is_of_the_moment(change: Change) -> bool:
    """A typed pool already counts its roller's ranks, gear and passive techniques, and nothing else."""
    feature = change.feature
    is_used = feature.only_when_used() and not change.spec.get("always")
    is_passing = is_used or feature.kind in ("condition", LASTING)
    return is_passing or "when" in change.spec or "when" in feature.fields or change.spec.get("of") == "foe"


def _virtues(roll: Fields, changes: Sequence[Change]) -> list[str]:
    virtues = list(roll.get("virtue", [""]))
    for change in sorted(changes, key=lambda each: each.operator == "set"):
        virtues = change.amount if change.operator == "set" else list(dict.fromkeys(virtues + change.amount))
    return virtues


def _from_ranks(
    side: Side, roll: Fields, attribute: str, virtue: str, fixed: str | None
) -> tuple[Pool | None, str]:
    creature, skill = side.creature, roll.get("skill")
    if fixed or "defense" in creature.body:
        pool = parse_pool(fixed or creature.body["defense"])
        return pool, f"{creature.name or 'it'} rolls {'' if fixed else 'its defense pool, '}{pool}"
    names = [attribute, virtue, *([skill] if skill else [])]
    if not roll or any(name not in creature.ranks for name in names):
        return None, ""
    ranks = [creature.ranks[name] for name in names]
    listing = ", ".join(f"{name} {rank}" for name, rank in zip(names, ranks, strict=True))
    return pool_of(*ranks), f"{listing} make {pool_of(*ranks)}"


def pools_for(
    side: Side,
    roll: Fields,
    targets: Sequence[str],
    typed: Given = None,
    fixed: str | None = None,
    facts: Facts | None = None,
    choosing: Sequence[Change] = (),
) -> list[Pooled]:
    """One for each Virtue that may be kept, the best first. `choosing` are modifiers to the Virtue."""
    skill, by_hand = roll.get("skill"), Roll("", "").given(typed).pool
    attribute = roll.get("attribute") or (side.game.find(skill, "skill")["attribute"] if skill else "")
    is_borrowed = side.creature.is_monster and not (fixed or by_hand or "defense pool" in targets)
    found = []
    for virtue in _virtues(roll, choosing):
        rolled: dict[str, Collection[Any]] = {"skill": [skill], "attribute": [attribute], "virtue": [virtue]}
        changes = [each for to in targets for each in side.gather(to, {**(facts or {}), **rolled})]
        base, origin = _from_ranks(side, roll, attribute, virtue, fixed)
        if by_hand or base is None:
            base, changes = by_hand, [each for each in changes if _is_of_the_moment(each)]
            origin = (
                f"{by_hand} is taken to count ranks, gear and passive techniques already" if by_hand else ""
            )
        else:
            changes = [*choosing, *changes]
        found.append(
            Pooled(virtue, base, origin, changes, rolled, needs.MONSTER_ROLLS if is_borrowed else None)
        )
    return sorted(found, key=lambda each: each.strength(), reverse=True)
