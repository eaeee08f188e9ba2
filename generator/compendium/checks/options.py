"""Options: each reading that a table can choose must take effect, and have an example that shows it.

An option after the first either is one that the engine knows, or lists its `changes` or `constants`. A
changed entry is held to the same mechanics as any other, and no two rulings may change the same value. The
first option is this compendium's reading, so such a ruling has no `reading` besides.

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

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from compendium.checks import gear, mechanics, placeholders
from compendium.checks.needs import unmet_needs
from compendium.engine.registry import needs_of
from compendium.loading.examples import Worked, work_examples
from compendium.loading.houses.games import remarked
from compendium.model.entries import Entry, FieldPath
from compendium.model.houses import key_of
from compendium.model.names import did_you_mean, quoted, slug
from compendium.model.options import CITING_LISTS, OWN_KEYS
from compendium.model.problems import InputError, Problem
from compendium.model.prose import PLACEHOLDER
from compendium.model.rulesets import Ruleset


def _listing(ruling: Entry, known: list[str]) -> Iterator[tuple[FieldPath, str]]:
    """What is wrong with the list of options itself. `known` are those that the engine can follow."""
    if "reading" in ruling:
        yield ("reading",), "With options, the first of them is our reading.\nMove these words into its text."
    if ruling.get("editorial"):
        yield ("editorial",), "A note on the text has nothing to choose.\nTake out editorial, or the options."
    names = [slug(option["name"]) for option in ruling["options"]]
    for place, option in enumerate(ruling["options"]):
        name, path = quoted(option["name"]), ("options", place)
        changes = option.get("changes", [])
        has_changes = bool(changes or option.get("constants"))
        if names[place] in names[:place]:
            yield path, f"Two options are called {name}.\nRename one."
        elif len({(each["entry"], each.get("part")) for each in changes}) < len(changes):
            yield path, f"The option {name} changes one entry twice.\nPut all its new fields together."
        elif known and option["name"] not in known:
            yield path, f"The engine knows no option {name} here.\n{did_you_mean(option['name'], known)}"
        elif has_changes and not place:
            cause = "The first option is what the entries already say, so it can change nothing."
            yield path, f"{cause}\nPut these values in the entries themselves."
        elif place and not known and not has_changes:
            cause = f"The engine knows no option {name}, so choosing it would change nothing."
            yield path, f"{cause}\nList what it does under changes or constants."


def _citers(game: Ruleset) -> dict[str, list[Entry]]:
    """By an entry's id, the entries whose prose shows one of its fields. A ruling shows them unchanged."""
    found: dict[str, list[Entry]] = {}
    for entry in (each for each in game.entries if each.kind != "ruling"):
        for match in PLACEHOLDER.finditer(entry.source.text):
            name, dot, _ = match["name"].partition(".")
            for cited in game.matches(name.lstrip("-")) if dot else ():
                found.setdefault(cited.id, []).append(entry)
    return found


def _faults(entry: Entry, game: Ruleset) -> Iterator[Problem]:
    yield from mechanics.faults(entry, game)
    yield from gear.faults(entry, game)
    for each in (entry, *(game.find(e.name, e.kind) for e in game.base.once(_citers).get(entry.id, []))):
        yield from placeholders.faults(each, game) if each.whole else ()


def _broken_by(ruling: Entry, place: int, game: Ruleset) -> Iterator[Problem]:
    """What is wrong with the changed entries, and was not before. It is placed at the change."""
    option = ruling["options"][place]
    played = game.under({ruling.name: option["name"]})
    changes = {
        e: index for index, each in enumerate(option["changes"]) for e in game.base.matches(each["entry"])
    }
    for entry, index in changes.items() if game.whole else ():
        changed = played.find(entry.name, entry.kind)
        changed.source = remarked(changed.source, entry, changed, game.kinds[entry.folder].schema)
        found = list(_faults(changed, played)) if entry.whole else []
        before = {problem.message for problem in _faults(entry, game.base)} if found else set()
        for problem in (each for each in found if each.message not in before):
            message = f"Under the option {quoted(option['name'])}: {problem.message}"
            yield ruling.problem(("options", place, "changes", index), problem.code, message)


def _leaves(fields: Mapping[str, Any], within: str = "") -> Iterator[str]:
    for key, value in fields.items():
        yield from _leaves(value, f"{within}{key}.") if isinstance(value, dict) else [within + key]


def _values_set(ruling: Entry, game: Ruleset) -> Iterator[tuple[tuple[str, str], FieldPath]]:
    """Each value that its options replace or take away, as a holder and a field, with the place that does it."""
    for place, option in enumerate(ruling["options"]):
        for key in _leaves(option.get("constants", {})):
            yield ("the constants", key), ("options", place, "constants")
        for index, change in enumerate(option.get("changes", [])):
            holder = change.get("part") or change["entry"]
            for key in [key for key in change if key not in OWN_KEYS + CITING_LISTS] + change.get(
                "without", []
            ):
                yield (holder, key), ("options", place, "changes", index)


def _clashes(rulings: list[Entry], game: Ruleset) -> Iterator[Problem]:
    owners: dict[tuple[str, str], Entry] = {}
    for ruling in rulings:
        for (holder, key), path in _values_set(ruling, game):
            if (first := owners.setdefault((holder, key), ruling)) is not ruling:
                cause = (
                    f"{first.name} also changes the {key} of {holder}, so one choice would undo the other."
                )
                yield ruling.problem(path, "clashing-options", f"{cause}\nMake them options of one ruling.")


def _owes_to(ruling: Entry, worked: Worked) -> bool:
    """Whether an example comes out differently under the ruling's first option."""
    game = worked.run.game.under({ruling.name: ruling["options"][0]["name"]})
    try:
        return worked.procedure.run(game, worked.given).results != worked.run.results
    except InputError:
        return True


def _shown(rulings: list[Entry], game: Ruleset) -> set[tuple[str, str]]:
    """The options that some example owes its results to. An example that cannot run has its own problem."""
    shown = set()
    for entry in game.entries:
        attempts = work_examples(game).get(entry.id, [])
        for example, (worked, is_doubtful) in zip(entry.fields.get("examples", []), attempts, strict=False):
            for name, option in example.get("readings", {}).items():
                for ruling in (each for each in game.matches(name, ["ruling"]) if each in rulings):
                    if is_doubtful or isinstance(worked, Problem) or _owes_to(ruling, worked):
                        shown.add((ruling.id, slug(option)))
    return shown


def check(game: Ruleset) -> Iterator[Problem]:
    known = {
        e.id: list(need.readings) for need in needs_of(game.id) for e in game.matches(need.name, ["ruling"])
    }
    rulings = [each for each in game.of_kind("ruling") if each.whole and "options" in each]
    yield from _clashes(rulings, game)
    if house := game.house:  # It need not keep the game's own options worth choosing.
        rulings = [each for each in rulings if "options" in house.entries.get(key_of(each), {})]
    shown = _shown(rulings, game) if game.whole and not unmet_needs(game) else None
    for ruling in rulings:
        problems = [
            ruling.problem(at, "bad-option", text) for at, text in _listing(ruling, known.get(ruling.id, []))
        ]
        yield from problems
        for place, option in list(enumerate(ruling["options"]))[1:] if not problems else ():
            broken = list(_broken_by(ruling, place, game)) if "changes" in option else []
            yield from broken
            if not broken and shown is not None and (ruling.id, slug(option["name"])) not in shown:
                cause = f"No example comes out differently under the option {quoted(option['name'])}."
                mend = (
                    f"Add one that does to this ruling, with readings: {{{ruling.name}: {option['name']}}}."
                )
                yield ruling.problem(("options", place), "unshown-option", f"{cause}\n{mend}")
