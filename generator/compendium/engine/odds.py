"""Exact odds: distributions of fractions, and which procedures have them."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from compendium.engine.inputs import Input
from compendium.engine.registry import Procedure, Results, procedure
from compendium.engine.runs import Run
from compendium.model.rulesets import Ruleset

Outcome = TypeVar("Outcome")
# For each result of a procedure, the chance of each value that it can take.
# A result of one creature among several has its name before the key: `Keese 2: damage`.
Odds = dict[str, dict[Any, Fraction]]
Forecast = Callable[..., Odds | None]

_FORECASTS: dict[str, Forecast] = {}


def odds_of(procedure_id: str) -> Callable[[Forecast], Forecast]:
    """Registers `forecast(game, **inputs)`: a procedure's odds before any die is rolled.

    It takes the procedure's typed inputs, and returns None when they leave no roll to foresee.
    """

    def register(forecast: Forecast) -> Forecast:
        _FORECASTS[procedure_id] = forecast
        return forecast

    return register


class Trial(NamedTuple):
    """A procedure as it stands before the dice: how to roll them, their odds, and what follows either way.

    `chances` gives None when the inputs leave no roll to foresee.
    """

    roll: Callable[[Run], Any]
    chances: Callable[[], Mapping[Any, Fraction] | None]
    settle: Callable[[Run, Any], Results]


class Foreseen(dict):  # type: ignore[type-arg]
    """Odds, some of which are `unused`: nothing depends on those results, so they get no chart."""

    unused: Sequence[str] = ()


def odds_of_trial(prepared: Trial, game: Ruleset, keys: Container[str]) -> Odds:
    run = Run(game)
    odds = by_result(prepared.chances() or {}, lambda outcome: prepared.settle(run, outcome))
    foreseen = Foreseen({key: each for key, each in odds.items() if key in keys})
    foreseen.unused = run.unused
    return foreseen


def trial(
    id: str, title: str, inputs: Sequence[Input], results: dict[str, str], quiet: Sequence[str] = ()
) -> Callable[[Callable[..., Trial]], Callable[..., Trial]]:
    """Registers `prepare(run, **inputs)` as a procedure whose odds come from the same code as its runs."""

    def register(prepare: Callable[..., Trial]) -> Callable[..., Trial]:
        def rule(run: Run, **given: Any) -> Results:
            prepared = prepare(run, **given)
            return {
                key: each for key, each in prepared.settle(run, prepared.roll(run)).items() if key in results
            }

        def forecast(game: Ruleset, **given: Any) -> Odds | None:
            return odds_of_trial(prepare(Run(game), **given), game, results)

        rule.__doc__ = prepare.__doc__
        procedure(id, title, inputs, results, quiet)(rule)
        odds_of(id)(forecast)
        return prepare

    return register


def has_odds(procedure: Procedure) -> bool:
    return procedure.id in _FORECASTS


def odds_for(procedure: Procedure, game: Ruleset, given: Mapping[str, Any]) -> Odds:
    """The odds of these inputs, by result; empty if there are none."""
    if not has_odds(procedure):
        return {}
    return procedure.call(_FORECASTS[procedure.id], game, procedure.read(game, given)) or {}


def tallied(chances: Iterable[tuple[Outcome, Fraction]]) -> dict[Outcome, Fraction]:
    """One distribution from outcomes that may repeat. What cannot happen is left out."""
    total: dict[Outcome, Fraction] = {}
    for outcome, chance in chances:
        if chance:
            total[outcome] = total[outcome] + chance if outcome in total else chance
    return total


def die(sides: int) -> dict[int, Fraction]:
    return dict.fromkeys(range(1, sides + 1), Fraction(1, sides))


def mapped(chances: Mapping[Any, Fraction], rule: Callable[[Any], Outcome]) -> dict[Outcome, Fraction]:
    """The odds of `rule(outcome)`."""
    return tallied((rule(outcome), chance) for outcome, chance in chances.items())


def chained(
    chances: Mapping[Any, Fraction], then: Callable[[Any], Mapping[Outcome, Fraction]]
) -> dict[Outcome, Fraction]:
    """The odds of a second roll, `then(outcome)`, that depends on the first."""
    return tallied(
        (second, chance * later) for first, chance in chances.items() for second, later in then(first).items()
    )


def by_result(chances: Mapping[Any, Fraction], results: Callable[[Any], Mapping[str, Any]]) -> Odds:
    """The odds of each result, where `results(outcome)` is what the procedure would return."""
    pairs: dict[str, list[tuple[Any, Fraction]]] = {}
    for outcome, chance in chances.items():
        for key, value in results(outcome).items():
            pairs.setdefault(key, []).append((tuple(value) if isinstance(value, list) else value, chance))
    return {key: tallied(each) for key, each in pairs.items()}


def chance_that(chances: Mapping[Any, Fraction], holds: Callable[[Any], bool]) -> Fraction:
    return sum((chance for outcome, chance in chances.items() if holds(outcome)), Fraction(0))


def mean(chances: Mapping[Any, Fraction]) -> Fraction:
    return sum((chance * outcome for outcome, chance in chances.items()), Fraction(0))


def rounded(amount: Fraction) -> str:
    """To two decimal places, for averages, whose exact fractions are too long to read."""
    hundredths = (200 * abs(amount.numerator) + amount.denominator) // (2 * amount.denominator)
    return f"{'-' if amount < 0 else ''}{hundredths // 100}.{hundredths % 100:02}"
