"""An entry whose examples tell one story, and so are shown as part of its text."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from markupsafe import Markup

from compendium.checks.examples import WorkedExample, worked_examples
from compendium.engine.runs import PLAIN
from compendium.loading.examples import has_own_examples
from compendium.model.numbers import parse_fraction
from compendium.site.making.pages import Site
from compendium.site.making.values import hearts

if TYPE_CHECKING:
    from compendium.site.making.views import View

# As many as fit on one line of a phone.
_MOST_HEARTS = 8


class Scene(NamedTuple):
    """`rolls` are the steps in which dice are dropped or judged, and `hearts` are everyone's afterward."""

    example: WorkedExample
    rolls: list[dict[str, Any]]
    hearts: list[tuple[str, Markup]]


def _scene(example: WorkedExample) -> Scene:
    run = example.run
    rolls = [step for step in run.steps if any(set(row["marks"]) - {PLAIN} for row in step.get("dice", ()))]
    left = [
        (each["name"], hearts(parse_fraction(each["hearts"]), most=_MOST_HEARTS))
        for each in run.parts
        if run.sequel
    ]
    return Scene(example, rolls, left)


def story_of(site: Site, view: View) -> Markup:
    """What follows the entry's text: its scenes, if it is a walkthrough, and its afterword."""
    entry, game = view.entry, view.game
    if not (entry.get("walkthrough") or "afterword" in entry):
        return Markup()
    examples = worked_examples(entry, game) if entry.get("walkthrough") else []
    written = entry if has_own_examples(entry, game) else game.original.find(entry.name, entry.kind)
    return site.render(
        "parts/walkthrough.html",
        view=view,
        entry=entry,
        scenes=list(map(_scene, examples)),
        cast=[each for example in examples if example.run.sequel for each in example.run.inputs["enter"]],
        is_cut_short=len(entry.get("examples", [])) < len(written.get("examples", [])),
    )
