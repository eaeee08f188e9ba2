"""Results and their odds, made ready to show on the command line or in a calculator."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from compendium.engine.odds import Odds, chance_that, mean, rounded
from compendium.model.numbers import percent, show, to_json


def in_words(result: Any) -> str:
    """A result as a player reads it."""
    if isinstance(result, list | tuple):
        return ", ".join(map(in_words, result)) or "none"
    if isinstance(result, bool):
        return "yes" if result else "no"
    return show(result) if isinstance(result, int | Fraction) else str(result)


def is_nothing(result: Any) -> bool:
    return in_words(result) in ("0", "no", "none", "+0k0")


def _is_numbers(chances: Mapping[Any, Fraction]) -> bool:
    return all(isinstance(each, int | Fraction) and not isinstance(each, bool) for each in chances)


def telling(odds: Odds, labels: Mapping[str, str]) -> dict[str, str]:
    """The results worth a chart, with their labels: those that the dice can change, or else the first."""
    keys: dict[str, str] = {}
    for whose in dict.fromkeys(key[: key.rfind(" ") + 1] for key in odds):
        for key, label in labels.items():
            if whose + key in odds and key not in getattr(odds, "unused", ()):
                keys.setdefault(whose + label, whose + key)
    uncertain = [label for label, key in keys.items() if len(odds[key]) > 1] or list(keys)[:1]
    return {keys[label]: label for label in uncertain}


def side_by_side(cases: Sequence[Odds], labels: Mapping[str, str]) -> list[list[str]]:
    """A label and then a figure for each case: the averages of numbers, and the chances of anything else."""
    told = {key: label for odds in cases for key, label in telling(odds, labels).items()}
    rows: list[list[str]] = []
    for key, label in told.items() if all(cases) else ():
        each = [odds.get(key, {}) for odds in cases]
        if all(len(chances) < 2 for chances in each):
            continue
        if all(map(_is_numbers, each)):
            rows.append([f"{label} (average)", *(rounded(mean(chances)) for chances in each)])
            if len(rows) == 1:
                rows.append(["Chance of any", *(percent(chance_that(chances, bool)) for chances in each)])
        else:
            for outcome in dict.fromkeys(o for chances in each for o in chances if not is_nothing(o)):
                rows.append([f"{label}: {in_words(outcome)}", *(percent(c.get(outcome, 0)) for c in each)])
    return rows


def chart(chances: Mapping[Any, Fraction]) -> dict[str, Any]:
    """A distribution ready to draw. Numbers also get their average, and the chance of each or more."""
    numbers = _is_numbers(chances)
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
