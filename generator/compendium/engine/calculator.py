"""What a calculator asks of the engine. Everything given and returned is plain JSON."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from compendium.engine.charts import chart, in_words, is_nothing, side_by_side, telling
from compendium.engine.odds import Odds, has_odds, odds_for
from compendium.engine.registry import Procedure, find_procedure, procedures_of
from compendium.engine.rows import Refusal
from compendium.engine.runs import Roller, Run
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

Json = dict[str, Any]
# The faces that the page has rolled, by the input that they stand for and then by their sides, as in `d6`.
Held = dict[str, dict[str, list[int]]]

# Knuth's 64-bit linear congruential generator, since importing `random` is slow in the browser.
_MULTIPLIER, _INCREMENT, _STATES = 6364136223846793005, 1442695040888963407, 2**64
_LEADING = 3
_SECOND = "versus."
_TYPED, _NEW, _HELD, _LINKED = "typed by you", "rolled for you", "kept from the last roll", "from the link"


class Cup:
    """Rolls dice: first the faces of an earlier roll, while they fit, and then new ones from a seed."""

    def __init__(self, earlier: Sequence[int], seed: int) -> None:
        self.rolled: list[int] = []
        self.is_new = False
        self._earlier = earlier
        self._state = seed

    def __call__(self, sides: int) -> int:
        place = len(self.rolled)
        face = self._earlier[place] if place < len(self._earlier) else 0
        self.is_new = not 1 <= face <= sides
        if self.is_new:
            self._state = (self._state * _MULTIPLIER + _INCREMENT) % _STATES
            face = self._state * sides // _STATES + 1
        self.rolled.append(face)
        return face


class _Tray:
    """The dice on the table. Each input keeps its own, so that changing one side's pool rerolls nobody else.

    `rolled` lists them in the order of their first use, which is all that a link needs to hold.
    """

    def __init__(self, seed: int, linked: Sequence[int], held: Held | None) -> None:
        self.cup = Cup(linked, seed)
        self.held = {
            key: {die: list(each) for die, each in dice.items()} for key, dice in (held or {}).items()
        }
        self.rolled: list[int] = []
        self.sources: list[str] = []
        self._used: dict[str, int] = {}

    def face(self, owner: str, sides: int, place: int) -> int:
        faces, name = self.held.setdefault(owner, {}).setdefault(f"d{sides}", []), f"{owner} {sides}"
        if place == self._used.get(name, 0):
            self._used[name] = place + 1
            if place < len(faces):
                self.sources.append(_HELD)
            else:
                faces.append(self.cup(sides))
                self.sources.append(_NEW if self.cup.is_new else _LINKED)
            self.rolled.append(faces[place])
        return faces[place]

    def to_json(self, run: _TrayRun) -> Json:
        typed = [_TYPED] * any(key not in run.thrown for key in run.takes)
        sources = [each for each in (_TYPED, _NEW, _HELD, _LINKED) if each in typed + self.sources]
        origin = (
            f"Some dice {', some '.join(sources)}" if sources[1:] else "".join(f"Dice {s}" for s in sources)
        )
        return {"rolled": self.rolled, "held": self.held, "origin": origin}


class _TrayRun(Run):
    def __init__(self, game: Ruleset, tray: _Tray) -> None:
        super().__init__(game, tray.cup)
        self._tray = tray
        self.thrown: dict[str, list[int]] = {}

    def _roll(self, owner: str, roller: Roller, sides: int) -> int:
        faces = self.thrown.setdefault(owner, [])
        faces.append(self._tray.face(owner, sides, len(faces)))
        return faces[-1]


def forms(game: Ruleset) -> list[Json]:
    return [
        {**procedure.describe(game), "name": name, "odds": has_odds(procedure)}
        for name, procedure in sorted(procedures_of(game.id).items())
    ]


def _for_players(procedure: Procedure, work: Callable[[], Any], case: str = "") -> Any:
    """A refusal names the field by its label, where the command line names it by its key."""
    try:
        return work()
    except InputError as error:
        label, message = procedure.label_of(error.key or ""), error.message
        if isinstance(error, Refusal):
            message = f"{label}: {error.plain}" if label else error.plain
        if case:
            message = f"In the second case, {message}" if label else f"{message}\nThat is in the second case."
        raise InputError(message, error.key and case + error.key, error.code) from None


def _worth_showing(procedure: Procedure, results: Mapping[str, Any], unused: Sequence[str]) -> list[str]:
    """In the procedure's order, one to a label. Of those that are `quiet`, only the first is told at nothing."""
    labels: dict[str, str] = {}
    for key, label in procedure.results.items():
        is_idle = key not in results or key in unused
        if not is_idle and not (labels and key in procedure.quiet and is_nothing(results[key])):
            labels.setdefault(label, key)
    return list(labels.values())


def _answer(procedure: Procedure, run: _TrayRun) -> Json:
    keys = _worth_showing(procedure, run.results, run.unused)
    own = [_worth_showing(procedure, part["results"], run.unused) for part in run.parts]
    columns = [key for key in procedure.results if any(key in each for each in own)][:_LEADING]
    # Where each creature has a line of its own, the lists that join those lines would say it twice.
    keys = [key for key in keys if not (run.parts and isinstance(run.results[key], list))]
    lead = 0 if run.parts else _LEADING
    return {
        **run.to_json(),
        "shown": {key: in_words(result) for key, result in run.results.items()},
        "lead": keys[:lead],
        "rest": keys[lead:],
        "columns": columns,
        "parts": [
            [part["name"], *(in_words(part["results"].get(k, "")) for k in columns)] for part in run.parts
        ],
        "takes": run.takes,
        "thrown": run.thrown,
    }


def calculate(
    game: Ruleset,
    procedure: str,
    given: Mapping[str, Any],
    seed: int,
    rolled: Sequence[int] = (),
    held: Held | None = None,
) -> Json:
    """One run's results and steps. For the same dice again, pass back the `rolled` or the `held` of its answer."""
    found, tray = find_procedure(game.id, procedure), _Tray(seed, rolled, held)
    run = _TrayRun(game, tray)
    _for_players(found, lambda: found.play(run, given))
    return _answer(found, run) | tray.to_json(run)


def _charts(procedure: Procedure, odds: Odds) -> list[Json]:
    return [
        {"key": key, "label": label, **chart(odds[key])}
        for key, label in telling(odds, procedure.results).items()
    ]


def foresee(game: Ruleset, procedure: str, given: Mapping[str, Any]) -> list[Json]:
    """A chart of the odds of each result."""
    found = find_procedure(game.id, procedure)
    return _charts(found, _for_players(found, lambda: odds_for(found, game, given)))


def _told(procedure: Procedure, answer: Json) -> dict[str, str]:
    """Each result by its label."""
    told = {
        f"{name}: {procedure.results[key]}": text
        for name, *texts in answer["parts"]
        for key, text in zip(answer["columns"], texts, strict=True)
    }
    return told | {procedure.results[key]: answer["shown"][key] for key in answer["lead"] + answer["rest"]}


def _case_name(procedure: Procedure, given: Mapping[str, Any], keys: Sequence[str]) -> str:
    def name(key: str, value: Any) -> str:
        label, kind = procedure.inputs[key].label, procedure.inputs[key].type
        if isinstance(value, dict):
            return str(value.get("name", label))
        if isinstance(value, list):
            return (
                f"{label}: {len(value)}" if kind == "rows" else " + ".join(name(key, each) for each in value)
            )
        if value is True:
            return label
        return f"{label} {value}" if kind in ("number", "amount") else str(value)

    return ", ".join(name(key, given[key]) for key in keys if given.get(key)) or "Without"


def compare(
    game: Ruleset,
    procedure: str,
    given: Mapping[str, Any],
    versus: Mapping[str, Any],
    seed: int,
    rolled: Sequence[int] = (),
    held: Held | None = None,
) -> Json:
    """Two cases on the same dice, with a table of both. `versus` holds the inputs in which the second differs."""
    found, tray = find_procedure(game.id, procedure), _Tray(seed, rolled, held)
    differing = [key for key in versus if (versus[key] or None) != (given.get(key) or None)]
    runs: list[_TrayRun] = []
    odds: list[Odds] = []
    cases: list[Json] = []

    def work_out(inputs: Mapping[str, Any], ordinal: str) -> None:
        runs.append(run := _TrayRun(game, tray))
        found.play(run, inputs)
        odds.append(odds_for(found, game, inputs))
        name = _case_name(found, inputs, differing) if differing else ordinal
        cases.append({"name": name, **_answer(found, run), "charts": _charts(found, odds[-1])})

    _for_players(found, lambda: work_out(given, "First"))
    _for_players(found, lambda: work_out({**given, **versus}, "Second"), _SECOND)
    told = [_told(found, case) for case in cases]
    charted = [each["label"] for case in cases for each in case["charts"]]
    results = [
        [label + " (this roll)" * (label in charted), *(each.get(label, "–") for each in told)]
        for label in told[0] | told[1]
    ]
    chances = side_by_side(odds, found.results)
    rows = chances[:2] + results[:1] + chances[2:] + results[1:]
    return {"cases": cases, "rows": rows} | tray.to_json(runs[0])
