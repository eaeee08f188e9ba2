"""Questions to put to the engine about one entry. The same question is put to both versions of the rules."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from compendium.engine.charts import in_words
from compendium.engine.inputs import EntryInput
from compendium.engine.odds import chance_that, has_odds, mean, odds_for, rounded
from compendium.engine.registry import SCENE, Procedure, find_procedure, procedures_of
from compendium.loading.examples import inputs_of
from compendium.model.entries import Entry
from compendium.model.numbers import percent
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

_NOTHING = ("none", "no")
_LONGEST_FRACTION = 1000


class Fact(NamedTuple):
    """`odds` is the average or the chance that is shown, if it is one."""

    label: str
    shown: str
    odds: Fraction | None = None


Facts = dict[str, Fact]


class Probe(NamedTuple):
    """`ask(game, entry, *arguments)` gives the facts, and `setting` says in words what was asked.

    It `is_plain` if it waits for no circumstance, so that it is a fair measure of a whole kind.
    """

    setting: str
    ask: Callable[..., Facts]
    arguments: tuple[Any, ...] = ()
    is_plain: bool = True


def _faulty(game: Ruleset) -> list[Entry]:
    return [entry for entry in game.entries if not entry.whole]


def answer(game: Ruleset, entry: Entry, probe: Probe) -> Facts | str:
    """The facts, or why the rules refuse. There are none if a faulty entry was read. Ask through `game.once`."""
    faulty = game.once(_faulty)
    reads = sum(each.doubtful_reads for each in faulty)
    found: Facts | str
    try:
        found = probe.ask(game, entry, *probe.arguments)
    except InputError as error:
        found = error.message.partition("\n")[0]
    except (ArithmeticError, LookupError, TypeError, ValueError, StopIteration):  # `check` reports the cause.
        found = {}
    return found if reads == sum(each.doubtful_reads for each in faulty) else {}


def _label(procedure: Procedure, key: str) -> str:
    return procedure.results.get(key, key).removesuffix(", in hearts")


def _of_results(procedure: Procedure, results: Mapping[str, Any]) -> Facts:
    return {
        key: Fact(_label(procedure, key), in_words(value))
        for key, value in results.items()
        if getattr(value, "denominator", 1) < _LONGEST_FRACTION
    }


def _of_chances(key: str, label: str, chances: dict[Any, Fraction]) -> Fact:
    if key in ("successes", "passed"):
        chance = chance_that(chances, bool)
        return Fact(
            "Chance to hit" if key == "successes" else "Chance that it works", percent(chance), chance
        )
    if len(chances) == 1:
        return Fact(label, in_words(next(iter(chances))))
    if all(isinstance(each, (int, Fraction)) and not isinstance(each, bool) for each in chances):
        return Fact(f"Average {label[0].lower()}{label[1:]}", rounded(mean(chances)), mean(chances))
    each = sorted(
        f"{in_words(value)} ({percent(p)})" for value, p in chances.items() if in_words(value) not in _NOTHING
    )
    return Fact(label, " or ".join(each) or "none")


def facts_of(game: Ruleset, name: str, given: Mapping[str, Any]) -> Facts:
    """A procedure's averages and chances; or its results, if it rolls nothing."""
    procedure = find_procedure(game.id, name)
    odds = odds_for(procedure, game, given)
    if not odds:
        return _of_results(procedure, procedure.run(game, given).results)
    keys = [key for key in procedure.results if key in odds and (key != "successes" or "passed" not in odds)]
    return {key: _of_chances(key, _label(procedure, key), odds[key]) for key in keys}


def _as_input(game: Ruleset, entry: Entry, name: str, key: str) -> Facts:
    return facts_of(game, name, {key: entry})


def declared(entry: Entry, game: Ruleset) -> Iterator[Probe]:
    """Each procedure that is about an entry of this kind, and needs to be told nothing else."""
    for procedure in procedures_of(game.id).values():
        needed = [each for each in procedure.inputs.values() if each.required or getattr(each, "own", False)]
        slot = getattr(needed[0], "item", needed[0]) if len(needed) == 1 else None
        if (
            isinstance(slot, EntryInput)
            and entry.kind in slot.kinds
            and slot.fits(entry, game)
            and not has_odds(procedure)
        ):
            yield Probe(procedure.title, _as_input, (procedure.name, slot.key))


def _as_example(game: Ruleset, entry: Entry, owner: Entry, index: int) -> Facts:
    example = owner["examples"][index]
    procedure = find_procedure(game.id, example["run"])
    run = procedure.run(game.under(example.get("readings", {})), inputs_of(example, entry, procedure, game))
    return _of_results(procedure, {key: run.results.get(key, []) for key in example["expect"]})


def examples(entry: Entry) -> Iterator[Probe]:
    """What its examples ask, whatever the other version makes of them. A scene cannot be asked alone."""
    for index, example in enumerate(entry.get("examples", [])):
        if example["run"] != SCENE:
            yield Probe(f"example “{example['title']}”", _as_example, (entry, index))
