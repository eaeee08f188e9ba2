"""One side's dice, from a pool to the faces kept, told as steps."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from compendium.engine.inputs import Dice, read_faces
from compendium.engine.runs import Run, dice_row, kept_marks, success_marks
from compendium.engine.tg import needs
from compendium.engine.tg.dice.pools import NO_MODIFIER, alternating, as_rolled, normalise, pool_of
from compendium.engine.units import dice_count, success_count
from compendium.model.pools import Pool, parse_pool
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset


class Thrown:
    """A pool together with the dice that were rolled for it."""

    def __init__(self, pool: Pool, faces: list[int]) -> None:
        self.pool = pool
        self.faces = faces

    def __repr__(self) -> str:
        return f"{self.pool}: {', '.join(map(str, self.faces))}"


# What was typed for one side: dice, a pool, both, or nothing.
Given = list[int] | Pool | Thrown | None


class SideInput(Dice):
    """A pool to roll, the dice kept, or a pool with all its dice or those kept, as in `4k3: 6, 5, 2, 1`.

    A form has a box for each, and its `name` has `{}` where their labels say `pool` and `dice`.
    """

    type = "kept"
    sample = "4k3"

    def __init__(self, key: str, name: str, optional: bool = False, **options: Any) -> None:
        super().__init__(key, name.format("pool or dice"), optional=optional, **options)
        self._name = name

    def read(self, value: Any, game: Ruleset) -> Any:
        pool, colon, faces = value.partition(":") if isinstance(value, str) else ("", "", "")
        if faces.strip():
            return Thrown(parse_pool(pool), read_faces(faces, self.sides))
        return parse_pool(pool) if colon or "k" in pool.lower() else super().read(value, game)

    def refitted(self, value: Any, offered: Sequence[str] | None, news: Sequence[str], game: Ruleset) -> Any:
        """The first input that it follows is its creature. A pool that was typed for another must not stand in."""
        return None if self.follows[0] in news else super().refitted(value, offered, news, game)

    def describe(self, game: Ruleset) -> dict[str, Any]:
        return {**super().describe(game), "labels": [self._name.format(box) for box in ("pool", "dice")]}


def build_pool(run: Run, attribute: int, virtue: int, skill: int = 0) -> Pool:
    """The pool that ranks give, before modifiers and normalizing."""
    pool = pool_of(attribute, virtue, skill)
    run.step(f"Roll the Attribute and keep the Virtue: {pool_of(attribute, virtue)}.")
    if skill:
        run.step(f"Skill rank {skill} adds {alternating(skill).signed()}, for {pool}.")
    return pool


def settle_pool(run: Run, pool: Pool, modifier: Pool = NO_MODIFIER) -> Pool:
    """The pool as it is rolled: modified, then normalized. Says so only where something changes."""
    summed = pool + modifier
    final = as_rolled(summed)
    if modifier != NO_MODIFIER:
        order_matters = normalise(normalise(pool) + modifier) != final
        short = dice_count(-min(summed.rolled, summed.kept))
        outcome = f"is {summed}" if min(summed.rolled, summed.kept) >= 0 else f"falls {short} below none"
        run.step(
            f"{pool} with {modifier.signed()} {outcome}.",
            ruling=needs.MODIFIERS_FIRST if order_matters else None,
        )
    if summed.kept > max(0, summed.rolled):
        subject = pool if modifier == NO_MODIFIER else "That"
        run.step(
            f"{subject} keeps more dice than it rolls, so points move from kept to rolled: {final}.",
            ruling=needs.EMPTY_POOLS if summed.rolled < 0 and final.kept else None,
        )
    if not final.kept and run.reading(needs.EMPTY_POOLS) == "one die":
        return Pool(max(1, final.rolled), 1)
    return final


def count_successes(run: Run, kept: list[int], threshold: int, label: str = "Kept") -> int:
    """An unopposed count: the kept dice that reach the threshold."""
    reached = [face >= threshold for face in kept]
    rows = [dice_row(label, kept, success_marks(reached))] if kept else []
    run.step(f"Each kept die of {threshold} or more succeeds: {success_count(sum(reached))}.", *rows)
    return sum(reached)


class Roll(NamedTuple):
    """`key` names the input that gives its dice. With no pool, `faces` are the dice kept."""

    key: str
    label: str
    pool: Pool | None = None
    faces: list[int] | None = None
    modifier: Pool = NO_MODIFIER
    # What every die counts as, for someone who is helpless.
    counts_as: int | None = None

    def given(self, typed: Given) -> Roll:
        if isinstance(typed, Thrown):
            return self._replace(pool=typed.pool, faces=typed.faces)
        return self._replace(pool=typed) if isinstance(typed, Pool) else self._replace(faces=typed)

    def final(self, game: Ruleset, penalty: Pool = NO_MODIFIER) -> Pool | None:
        return None if self.pool is None else settle_pool(Run(game), self.pool, self.modifier + penalty)

    def _from_pool(self, run: Run, pool: Pool) -> list[int]:
        some = f", or the {pool.kept} kept" if pool.kept < pool.rolled else ""
        run.expect(self.key, f"{pool} takes {dice_count(pool.rolled)}{some}.", str(pool))
        if self.faces is not None and len(self.faces) not in (pool.rolled, pool.kept):
            mend = f"Give all {pool.rolled}, or the {pool.kept} kept." if pool.kept < pool.rolled else ""
            cause = f"{self.label} is {pool}, which takes {dice_count(pool.rolled)}, not {len(self.faces)}."
            raise InputError(f"{cause}\n{mend or 'Give every die that was rolled.'}", self.key)
        faces = sorted(
            run.dice(self.key, None, pool.rolled) if self.faces is None else self.faces, reverse=True
        )
        if pool.kept:
            everything = "them all" if pool.kept > 1 else "it"
            kept = f"the highest {pool.kept}" if pool.kept < pool.rolled else everything
            row = dice_row(self.label, faces, kept_marks(len(faces), pool.kept))
            row["rolled"] = self.faces is None
            run.step(f"{self.label}: roll {dice_count(pool.rolled)} and keep {kept}.", row)
        return faces[: pool.kept]

    def _as_typed(self, run: Run, penalty: Pool) -> list[int]:
        if self.faces is None:
            mend = "Give a pool, such as 4k3, or say who rolls."
            raise InputError(f"Nothing says what to roll.\n{mend}", self.key)
        run.expect(self.key, "With no pool, all of these count as kept. Give the pool to type a whole roll.")
        faces = sorted(self.faces, reverse=True)
        if self.modifier != NO_MODIFIER:
            run.step(f"The dice given for {self.label} are taken to include {self.modifier.signed()}.")
        lost = min(len(faces), max(0, -penalty.kept))
        if lost:
            row = dice_row(self.label, faces, kept_marks(len(faces), len(faces) - lost))
            run.step(f"{self.label}: keep {dice_count(lost)} fewer.", row)
        return faces[: len(faces) - lost]

    def kept(self, run: Run, penalty: Pool = NO_MODIFIER) -> list[int]:
        """From high to low. A `penalty` comes after the other side has rolled, so it takes typed dice too."""
        if self.pool is None:
            faces = self._as_typed(run, penalty)
        else:
            faces = self._from_pool(run, settle_pool(run, self.pool, self.modifier + penalty))
        return faces if self.counts_as is None else [self.counts_as] * len(faces)
