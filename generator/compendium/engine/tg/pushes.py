"""One creature moving another: who the two are, and how far Mass lets the push go."""

from __future__ import annotations

from compendium.engine.inputs import EntryInput
from compendium.engine.tg.mass import (
    PEOPLES,
    Body,
    armor_mass,
    category_names,
    forced_movement,
    forced_movement_shift,
)
from compendium.engine.tg.targets import armor_input
from compendium.engine.units import space_count
from compendium.model.numbers import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from compendium.engine.runs import Run
    from compendium.model.entries import Entry


def creature_input(key: str, label: str, **options: Any) -> EntryInput:
    return EntryInput(key, label, PEOPLES, words=category_names, **options)


def push_inputs(**options: Any) -> list[EntryInput]:
    """Named as the last arguments of `push`."""
    return [
        creature_input("source", "Pusher's race or Mass category", **options),
        creature_input("target", "Target's race or Mass category", **options),
        armor_input("armor", "Target's armor"),
        armor_input("source_armor", "Pusher's armor"),
    ]


def tell_category(run: Run, role: str, creature: Entry | str) -> int:
    """The Mass category of a race or lineage, or the one named."""
    names = category_names(run.game)
    if isinstance(creature, str):
        run.step(f"{role} is {creature}.")
        return names.index(creature)
    body = Body(run.game, creature)
    why = f"{creature.name}, Mass {body.natural_mass}"
    if body.category != body.unshifted_category:
        why += f", which would be {names[body.unshifted_category]} but for its race"
    run.step(f"{role} is {body.category_name} ({why}).")
    return body.category


def _braced(run: Run, role: str, creature: Entry | str, armor: Entry | None) -> int:
    category = tell_category(run, role, creature)
    shift = forced_movement_shift(armor, run.game)
    if armor and (shift or armor_mass(armor, run.game)):
        change = (
            f"counts as {counted(shift, 'category', 'categories')} heavier"
            if shift
            else "is pushed no differently"
        )
        run.step(f"In {armor.name} it {change}.", ruling="Armor and Mass Category")
    return category + shift


def push(
    run: Run,
    spaces: int,
    source: Entry | str,
    target: Entry | str,
    armor: Entry | None,
    source_armor: Entry | None,
) -> int:
    """How far a push of `spaces` moves the target."""
    pusher = _braced(run, "The pusher", source, source_armor)
    pushed = _braced(run, "The target", target, armor)
    moved = forced_movement(spaces, pusher, pushed)
    gap = counted(abs(pusher - pushed), "category", "categories")
    if pusher == pushed:
        run.step(f"They weigh alike, so the target moves {space_count(moved)}.")
    elif moved:
        way = "lighter" if pusher > pushed else "heavier"
        run.step(f"The target is {gap} {way}, so a push of {spaces} moves it {space_count(moved)}.")
    else:
        ruling = "How Far Knockback Pushes" if pushed - pusher > spaces else ""
        run.step(f"The target is {gap} heavier, so a push of {spaces} does not move it.", ruling=ruling)
    return moved
