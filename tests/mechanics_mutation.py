"""Changes, deletes and loosens each modifier and effect, one at a time, and sees whether an example fails.

`python tests/mechanics_mutation.py` tries every one in `rules/`; the test suite tries a seeded sample.
"""

import re
import sys
from collections import Counter
from copy import deepcopy
from fractions import Fraction
from typing import NamedTuple

from compendium.checks import load_checked
from compendium.checks.examples import worked_examples
from compendium.engine.runs import result_to_json
from compendium.engine.tg.combat.effects import HANDLERS
from compendium.engine.tg.mechanics.features import features_of
from compendium.engine.tg.mechanics.modifiers import OPERATORS
from compendium.loading.folders import Folders
from compendium.model.entries import Entry
from compendium.model.numbers import to_json
from compendium.model.problems import InputError
from places import SHIPPED

AMOUNT, NUMBER, DELETED = "an amount changed", "another number changed", "deleted"
MUST_BE_CAUGHT = (AMOUNT, NUMBER, DELETED)
_LISTS = ("modifiers", "effects", "riders")
_CONDITIONS = ("if", "unless", "when")
_NUMBERS = ("every", "duration", "resisted_by", "slowed_below", "up_to", "number")
# What takes the place of an amount that is a name: the first of these that differs from it.
_NAMES = {
    "guard": ("passive", "unskilled"),
    "virtue": (["Courage"], ["Power"]),
    "property": (["Balanced"], ["Reach"]),
    "damage type": (["light"], ["shadow"]),
    "ignored": (["Flee"], ["Move"]),
    "armor training": (["medium"], ["heavy"]),
    "condition": ("Dazed", "Prone"),
    "begins": ("flanking", "airborne"),
    "ends": ("Dazed", "Prone"),
    "readies": ("one foe", "every foe"),
    "allows": ("Flee", "Move"),
}


class Mutant(NamedTuple):
    """`fields` take the place of the entry's own."""

    sort: str
    entry: str
    path: tuple
    fields: dict

    def __str__(self):
        steps = (str(step + 1) if isinstance(step, int) else step for step in self.path)
        return f"{self.entry}: {'.'.join(steps)}: {self.sort}"


def _stepped(value):
    """One step farther from zero: 1/4 becomes 1/2, -1k0 becomes -2k0, and 1 round becomes 2."""
    text = {"all": "0", "odd": "1"}.get(value, str(value))
    digits = re.search(r"[1-9]\d*", text) or re.search(r"\d", text)
    if not digits:
        return value
    text = f"{text[: digits.start()]}{int(digits[0]) + 1}{text[digits.end() :]}"
    return to_json(Fraction(text)) if re.fullmatch(r"-?[\d/]+", text) else text


def _specs(value, path=()):
    """Every modifier and effect, at any depth, with its path."""
    steps = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, each in steps:
        if path and path[-1] in _LISTS:
            yield (*path, step), each
        if step != "examples":
            yield from _specs(each, (*path, step))


def _variants(spec):
    """The sort of each change to one modifier or effect, the key that it touches, and what is left."""
    for key, value in spec.items():
        if key in (*OPERATORS, *HANDLERS) and key not in (*_LISTS, "kills", "spawns"):
            names = _NAMES.get(spec.get("to", key))
            other = next(each for each in names if each != value) if names else _stepped(value)
            yield AMOUNT, key, spec | {key: other}
        elif key in _NUMBERS and _stepped(value) != value:
            yield NUMBER, key, spec | {key: _stepped(value)}
        elif key in (*_CONDITIONS, "per"):
            dropped = ("per", "every", "most") if key == "per" else (key,)
            yield f"its `{key}` dropped", key, {k: v for k, v in spec.items() if k not in dropped}
        for fact in ("lead", "overkill") if key in ("if", "unless") else ():
            if fact in value:
                yield NUMBER, key, spec | {key: value | {fact: _stepped(value[fact])}}


def _with(fields, path, new):
    """A copy with `new` at this path, or with nothing there if it is None."""
    parent = copy = deepcopy({key: each for key, each in fields.items() if key != "examples"})
    for step in path[:-1]:
        parent = parent[step]
    if new is None:
        del parent[path[-1]]
    else:
        parent[path[-1]] = new
    return copy


def mutants(game):
    for entry in game.entries:
        for path, spec in _specs(entry.fields):
            yield Mutant(DELETED, entry.id, path, _with(entry.fields, path, None))
            for sort, key, variant in _variants(spec):
                yield Mutant(sort, entry.id, (*path, key), _with(entry.fields, path, variant))
        # On something that is used, these only refuse the use, and no example can claim a refusal.
        for feature in (each for each in features_of(entry) if not each.only_when_used()):
            for key in (key for key in _CONDITIONS if key in feature.fields):
                path = (*feature.path, key)
                yield Mutant(f"its `{key}` dropped", entry.id, path, _with(entry.fields, path, None))


def _examples(game):
    return [
        (entry.id, example, worked)
        for entry in game.entries
        for example, worked in zip(entry.get("examples", []), worked_examples(entry, game), strict=True)
    ]


def _holds(example, worked, game):
    try:
        results = worked.procedure.run(game.under(example.get("readings", {})), worked.given).results
    except InputError:
        return False
    return all(
        key in results and result_to_json(results[key]) == example["expect"][key] for key in worked.claimed
    )


def is_caught(mutant, game):
    """Only examples are run, so a placeholder or a `check` that would also object does not count."""
    changed = game.holding(
        Entry(entry.id, entry.kind, mutant.fields) if entry.id == mutant.entry else entry
        for entry in game.entries
    )
    own_first = sorted(game.once(_examples), key=lambda each: each[0] != mutant.entry)
    return not all(_holds(example, worked, changed) for _, example, worked in own_first)


if __name__ == "__main__":
    main_game = load_checked(Folders(SHIPPED)).rulesets["tg"]
    everything = list(mutants(main_game))
    missed = [mutant for mutant in everything if not is_caught(mutant, main_game)]
    print("| modifier or effect | tried | caught by an example | missed |\n|---|---|---|---|")
    for sort, tried in Counter(mutant.sort for mutant in everything).most_common():
        misses = sum(mutant.sort == sort for mutant in missed)
        print(f"| {sort} | {tried:,} | {tried - misses:,} | {misses} |")
    print("", *missed, sep="\n")
    sys.exit(any(mutant.sort in MUST_BE_CAUGHT for mutant in missed))
