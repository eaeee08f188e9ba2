"""Targets that cannot defend themselves: their dice count as one low face, and areas may spare them."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fractions import Fraction

    from compendium.engine.runs import Run
    from compendium.engine.tg.targets import Target


def defense_face(target: Target) -> int | None:
    return min((each["defense_face"] for each in target.conditions if "defense_face" in each), default=None)


def defending(run: Run, target: Target, kept: list[int]) -> list[int]:
    """The target's kept dice as they count."""
    face = defense_face(target)
    if face is None:
        return kept
    run.step(f"The target is helpless, so each of its dice counts as a {face}.")
    return [face] * len(kept)


def spared_by_areas(run: Run, target: Target) -> bool:
    """Whether a condition keeps the target from an area effect's damage. Says so if one does."""
    sparing = [each.name for each in target.conditions if each.get("ignores_areas")]
    if sparing:
        run.step(f"A {sparing[0]} target takes no damage from an area effect.")
    return bool(sparing)


def tell_if_killed(run: Run, target: Target, damage: Fraction) -> None:
    """For the damage of a direct attack."""
    dying = [each.name for each in target.conditions if each.get("dies_if_hurt")]
    if dying and damage:
        run.step(f"A {dying[0]} target dies of any damage from a direct attack.")
