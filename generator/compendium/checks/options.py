"""Options: each reading that a table can choose must take effect, and have an example that shows it.

An option after the first either is one that the engine knows, or lists its `changes` or `constants`. A
changed entry is held to the same mechanics as any other, and no two rulings may change the same value. The
first option is this compendium's reading, so such a ruling has no `reading` besides. Words that an option
`rewords` must stand in their entry, and no two rulings may reword the same ones.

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
from compendium.loading.examples import Worked, attempts_of
from compendium.loading.inline import remarked
from compendium.model.entries import Entry, FieldPath
from compendium.model.houses import key_of
from compendium.model.names import did_you_mean, quoted, slug
from compendium.model.options import CITING_LISTS, OWN_KEYS, REWORDS, does_something, reworded
from compendium.model.problems import InputError, Problem
from compendium.model.prose import PLACEHOLDER
from compendium.model.rulesets import Ruleset


def _with_options(game: Ruleset) -> list[Entry]:
    return [each for each in game.of_kind("ruling") if each.whole and "options" in each.fields]


def _is_held(ruling: Entry, game: Ruleset) -> bool:
    """A house need not keep the game's own options worth choosing."""
    return not game.house or "options" in game.house.entries.get(key_of(ruling), {})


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
        elif place and not known and not (any(map(does_something, changes)) or option.get("constants")):
            cause = f"The engine knows no option {name}, so choosing it would change nothing."
            yield path, f"{cause}\nList what it does under changes or constants."


def _changes_by_entry(game: Ruleset) -> dict[str, list[tuple[Entry, int, int]]]:
    """By an entry's id, each ruling that changes it, with the places of the option and of its change."""
    found: dict[str, list[tuple[Entry, int, int]]] = {}
    for ruling in (each for each in _with_options(game) if _is_held(each, game)):
        for place, option in list(enumerate(ruling["options"]))[1:]:
            for index, change in enumerate(option.get("changes", [])):
                for entry in game.base.matches(change["entry"]):
                    found.setdefault(entry.id, []).append((ruling, place, index))
    return found


def _faults(entry: Entry, game: Ruleset) -> Iterator[Problem]:
    for check in (mechanics, gear, placeholders):
        yield from check.faults(entry, game)


def _broken(entry: Entry, ruling: Entry, place: int, index: int, game: Ruleset) -> Iterator[Problem]:
    """What is wrong with an entry under an option, and was not before. It is placed at the change."""
    option = ruling["options"][place]
    played = game.under({ruling.name: option["name"]})
    changed = played.find(entry.name, entry.kind)
    if changed is not entry:
        changed.source = remarked(changed.source, entry, changed, game.kinds[entry.folder].schema)
    found = list(_faults(changed, played)) if entry.whole else []
    before = {problem.message for problem in _faults(entry, game.base)} if found else set()
    for problem in (each for each in found if each.message not in before):
        message = f"Under the option {quoted(option['name'])}: {problem.message}"
        yield ruling.problem(("options", place, "changes", index), problem.code, message)


def _lost_words(entry: Entry, ruling: Entry, place: int, index: int, game: Ruleset) -> Iterator[Problem]:
    """Words that an option rewords, and that its entry lacks, or would lack after another ruling's option."""
    option = ruling["options"][place]
    change = option["changes"][index]
    fields = entry.value_at(next((p.path for p in entry.parts() if p.name == change.get("part")), ()))
    others = [
        (other.name, words)
        for other, at, nth in game.once(_changes_by_entry).get(entry.id, [])
        for words in other["options"][at]["changes"][nth].get(REWORDS, [])
        if other.id != ruling.id
    ]
    for nth, words in enumerate(change.get(REWORDS, []) if entry.whole else []):
        path = ("options", place, "changes", index, REWORDS, nth, "was")
        cause = f"The option {quoted(option['name'])} rewords {quoted(words['was'])}"
        if reworded(fields, words) == fields:
            mend = f"Copy the words from its file as they now stand, or take this out of {REWORDS}."
            yield ruling.problem(path, "bad-option", f"{cause}, which {entry.name} does not say.\n{mend}")
            continue
        for name, after in ((name, reworded(fields, theirs)) for name, theirs in others):
            if reworded(after, words) == after:
                mend = "Give each ruling words of its own, with none in common."
                yield ruling.problem(path, "clashing-options", f"{cause}, and so does {name}.\n{mend}")


def _of_citer(entry: Entry, game: Ruleset) -> Iterator[Problem]:
    """Its prose may show a field that an option takes from another entry. A ruling shows them unchanged."""
    names = (match["name"].lstrip("-").partition(".") for match in PLACEHOLDER.finditer(entry.source.text))
    for name in dict.fromkeys(name for name, dot, _ in names if dot):
        for cited in game.matches(name):
            for change in game.once(_changes_by_entry).get(cited.id, []):
                yield from _broken(game.base.find(entry.name, entry.kind), *change, game)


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


def check(game: Ruleset) -> Iterator[Problem]:
    owners: dict[tuple[str, str], Entry] = {}
    for ruling in _with_options(game):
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


def _shows(entry: Entry, ruling: Entry, option: str, game: Ruleset) -> bool:
    """Whether one of its examples owes its results to an option. One that cannot run has its own problem."""
    for index, example in enumerate(entry.fields.get("examples", [])):
        for name, chosen in example.get("readings", {}).items():
            if slug(chosen) == slug(option) and ruling.id in [e.id for e in game.matches(name, ["ruling"])]:
                for worked, is_doubtful in attempts_of(entry, game)[index : index + 1]:
                    if is_doubtful or isinstance(worked, Problem) or _owes_to(ruling, worked):
                        return True
    return False


def _with_readings(game: Ruleset) -> list[Entry]:
    return [e for e in game.entries if any("readings" in each for each in e.fields.get("examples", []))]


def _is_shown(ruling: Entry, option: str, game: Ruleset) -> bool:
    return _shows(ruling, ruling, option, game) or any(
        _shows(entry, ruling, option, game) for entry in game.once(_with_readings)
    )


def _known_options(game: Ruleset) -> dict[str, list[str]]:
    needs = (need for need in needs_of(game.id) if need.kind == "ruling")
    return {each.id: list(need.readings) for need in needs for each in game.matches(need.name, ["ruling"])}


def _of_ruling(ruling: Entry, game: Ruleset) -> Iterator[Problem]:
    slips = list(_listing(ruling, game.once(_known_options).get(ruling.id, [])))
    yield from (ruling.problem(at, "bad-option", text) for at, text in slips)
    for place, option in list(enumerate(ruling["options"]))[1:] if game.whole and not slips else ():
        changed = [
            (entry, index)
            for index, each in enumerate(option.get("changes", []))
            for entry in game.base.matches(each["entry"])
        ]
        broken = [each for e, index in changed for each in _lost_words(e, ruling, place, index, game)]
        broken += [each for e, at in dict(changed).items() for each in _broken(e, ruling, place, at, game)]
        yield from broken
        if not (broken or game.once(unmet_needs) or _is_shown(ruling, option["name"], game)):
            cause = f"No example comes out differently under the option {quoted(option['name'])}."
            mend = f"Add one that does to this ruling, with readings: {{{ruling.name}: {option['name']}}}."
            yield ruling.problem(("options", place), "unshown-option", f"{cause}\n{mend}")


def faults(entry: Entry, game: Ruleset) -> Iterator[Problem]:
    if entry.whole and entry.kind != "ruling":
        yield from _of_citer(entry, game) if game.whole else ()
    elif entry.whole and "options" in entry and _is_held(entry, game):
        yield from _of_ruling(entry, game)
