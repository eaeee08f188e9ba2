"""Results and their odds, made ready to show on the command line or in a calculator."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from compendium.engine.odds import Odds, mean, rounded
from compendium.model.numbers import percent, show, to_json


def in_words(result: Any) -> str:
    """A result as a player reads it."""
    if isinstance(result, list | tuple):
        return ", ".join(map(in_words, result)) or "none"
    if isinstance(result, bool):
        return "yes" if result else "no"
    return show(result) if isinstance(result, int | Fraction) else str(result)


def telling(odds: Odds, labels: Mapping[str, str]) -> list[str]:
    """The results worth a chart, in the procedure's order: those that the dice can change, or else the first."""
    keys = [key for key in labels if key in odds]
    return [key for key in keys if len(odds[key]) > 1] or keys[:1]


def chart(chances: Mapping[Any, Fraction]) -> dict[str, Any]:
    """A distribution ready to draw. Numbers also get their average, and the chance of each or more."""
    numbers = all(isinstance(each, int | Fraction) and not isinstance(each, bool) for each in chances)
    likeliest, rest = max(chances.values()), Fraction(1)
    bars = []
    for outcome in sorted(chances) if numbers else sorted(chances, key=in_words):
        chance = chances[outcome]
        bars.append(
            {
                "label": in_words(outcome),
                "chance": to_json(chance),
                "percent": percent(chance),
                "or_more": percent(rest) if numbers else None,
                "length": 100 * chance // likeliest,
            }
        )
        rest -= chance
    return {"bars": bars, "average": rounded(mean(chances)) if numbers else None}
