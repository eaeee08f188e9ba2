"""Needs: the few entries that the engine names, and the rulings that its steps cite, must be there.

Such an entry can be renamed, with its old name under `former_names`. It must keep the fields that the engine
reads.
"""

from collections.abc import Iterator

from compendium.engine.needs import Need
from compendium.engine.registry import needs_of
from compendium.model.names import listed, quoted, slug
from compendium.model.problems import Problem
from compendium.model.rulesets import Ruleset


def _unmet(need: Need, game: Ruleset) -> Iterator[Problem]:
    if need.kind in game.constants.fields:
        if need.name not in game.constants[need.kind]:
            message = (
                f"The engine needs {quoted(need.name)} among the {need.kind}.\nPut it back in this list."
            )
            yield game.problem(("constants", need.kind), "engine-needs", message)
        return
    found = game.matches(need.name, [need.kind])
    if not found and not any(
        slug(need.name) in slug(e.source.text) for e in game.of_kind(need.kind) if not e.whole
    ):
        folder = next((kind.folder for kind in game.kinds.values() if kind.name == need.kind), need.kind)
        mend = f"Bring back {folder}/{slug(need.name)}.yaml. If it was renamed, list that name under its former_names."
        cause = f"The engine needs the {need.kind} {quoted(need.name)}, which is not in this game."
        yield game.problem((), "engine-needs", f"{cause}\n{mend}")
    for entry in found[:1]:
        if lacking := [field for field in need.fields if entry.whole and field not in entry]:
            message = f"The engine reads the {listed(lacking)} of {entry.name}.\nPut that back."
            yield entry.problem((), "engine-needs", message)


def unmet_needs(game: Ruleset) -> list[Problem]:
    needed = [need for need in needs_of(game.id) if game.whole and not need.is_optional]
    return [problem for need in needed for problem in _unmet(need, game)]


def check(game: Ruleset) -> Iterator[Problem]:
    yield from game.once(unmet_needs)
