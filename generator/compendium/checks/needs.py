"""Needs: the few entries that the engine names must be there, and a ruling's options must all do something.

Such an entry can be renamed, with its old name under `former_names`. An option after the first either
is one that the engine knows, or lists the `changes` that it makes. Each option has an example, which
names it under `readings`.

Passes:

    # rulings
    options:
      - {name: as printed, text: A sword deals what its entry says.}
      - {name: sharper, text: A sword deals more., changes: {entry: Sword, damage: 3/4}}
    examples:
      - title: A keener edge
        run: attack
        readings: {Keen Swords: sharper}
        given: {weapon: Sword, attack: [6], defense: [1]}
        expect: {damage: 3/4}

Fails:

    # rulings
    options:
      - {name: as printed, text: A sword deals what its entry says.}
      - {name: sharper, text: A sword deals more.}
"""

from collections.abc import Iterator

from compendium.engine.needs import Need
from compendium.engine.registry import needs_of
from compendium.model.entries import Entry
from compendium.model.names import did_you_mean, listed, quoted, slug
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


def _options(ruling: Entry, known: list[str], shown: set[tuple[str, str]]) -> Iterator[Problem]:
    names = [slug(option["name"]) for option in ruling["options"]]
    for place, option in enumerate(ruling["options"]):
        name, path = option["name"], ("options", place)
        has_changes = bool(option.get("changes") or option.get("constants"))
        if slug(name) in names[:place]:
            yield ruling.problem(
                path, "unknown-option", f"Two options are called {quoted(name)}.\nRename one."
            )
        elif known and name not in known:
            mend = did_you_mean(name, known)
            yield ruling.problem(
                path, "unknown-option", f"The engine knows no option {quoted(name)} here.\n{mend}"
            )
        elif has_changes and not place:
            cause = "The first option is what the entries already say, so it can change nothing."
            yield ruling.problem(
                path, "unknown-option", f"{cause}\nPut these values in the entries themselves."
            )
        elif place and not known and not has_changes:
            cause = f"The engine knows no option {quoted(name)}, so choosing it would change nothing."
            yield ruling.problem(
                path, "unknown-option", f"{cause}\nList what it does under changes or constants."
            )
        elif (ruling.name, slug(name)) not in shown and (place or not ruling.get("examples")):
            mend = f"Add an example to this ruling, with readings: {{{ruling.name}: {name}}}."
            yield ruling.problem(
                path, "unknown-option", f"No example shows the option {quoted(name)}.\n{mend}"
            )


def check(game: Ruleset) -> Iterator[Problem]:
    yield from unmet_needs(game)
    known = {
        entry.id: list(need.readings)
        for need in needs_of(game.id)
        for entry in game.matches(need.name, ["ruling"])
    }
    shown = {
        (ruling.name, slug(option))
        for entry in game.entries
        for example in entry.fields.get("examples", [])
        for name, option in example.get("readings", {}).items()
        for ruling in game.matches(name, ["ruling"])
    }
    for ruling in game.of_kind("ruling"):
        if ruling.whole and "options" in ruling:
            yield from _options(ruling, known.get(ruling.id, []), shown)
