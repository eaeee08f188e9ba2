"""What a calculator asks of the engine. Everything given and returned is plain JSON."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from compendium.engine.charts import chart, in_words, telling
from compendium.engine.odds import has_odds, odds_for
from compendium.engine.registry import find_procedure, procedures_of
from compendium.model.rulesets import Ruleset

# Knuth's 64-bit linear congruential generator, since importing `random` is slow in the browser.
_MULTIPLIER, _INCREMENT, _STATES = 6364136223846793005, 1442695040888963407, 2**64


class Cup:
    """Rolls dice: first the faces of an earlier roll, while they fit, and then new ones from a seed."""

    def __init__(self, earlier: Sequence[int], seed: int) -> None:
        self.rolled: list[int] = []
        self._earlier = earlier
        self._state = seed

    def __call__(self, sides: int) -> int:
        place = len(self.rolled)
        face = self._earlier[place] if place < len(self._earlier) else 0
        if not 1 <= face <= sides:
            self._state = (self._state * _MULTIPLIER + _INCREMENT) % _STATES
            face = self._state * sides // _STATES + 1
        self.rolled.append(face)
        return face


def forms(game: Ruleset) -> list[dict[str, Any]]:
    return [
        {**procedure.describe(game), "name": name, "odds": has_odds(procedure)}
        for name, procedure in sorted(procedures_of(game.id).items())
    ]


def calculate(
    game: Ruleset, procedure: str, given: Mapping[str, Any], seed: int, rolled: Sequence[int] = ()
) -> dict[str, Any]:
    """One run's results and steps. To roll the same dice again, pass back the `rolled` of its answer."""
    cup = Cup(rolled, seed)
    run = find_procedure(game.id, procedure).run(game, given, cup)
    shown = {key: in_words(result) for key, result in run.results.items()}
    return {**run.to_json(), "shown": shown, "rolled": cup.rolled}


def foresee(game: Ruleset, procedure: str, given: Mapping[str, Any]) -> list[dict[str, Any]]:
    """A chart of the odds of each result."""
    found = find_procedure(game.id, procedure)
    odds = odds_for(found, game, given)
    return [
        {"key": key, "label": found.results[key], **chart(odds[key])} for key in telling(odds, found.results)
    ]
