"""Where a value in words stands among others, so that a table sorts `10 feet` before `1 mile`."""

from __future__ import annotations

import re
from fractions import Fraction

from compendium.model.numbers import parse_fraction

# Lengths in meters and times in seconds. A column holds one or the other, so they are never compared.
_UNITS = {
    "inch": 0.0254,
    "foot": 0.3048,
    "feet": 0.3048,
    "yard": 0.9144,
    "meter": 1,
    "metre": 1,
    "space": 1,
    "kilomet": 1000,
    "mile": 1609.344,
    "second": 1,
    "round": 6,
    "minute": 60,
    "hour": 3600,
    "day": 86400,
    "week": 604800,
}
_ENDLESS = 1e12
_WORDS = {
    "personal": -1,
    "self": -1,
    "touch": 0,
    "instant": 0,
    "sustained": _ENDLESS / 2,
    "indefinite": _ENDLESS,
    "permanent": _ENDLESS,
    "unlimited": _ENDLESS,
}
_MEASURE = re.compile(rf"(?P<amount>(\d+ )?\d+/[1-9]\d*|\d[\d,]*(\.\d+)?)[ -]*(?P<unit>{'|'.join(_UNITS)})")


def measure(words: str) -> float | None:
    """None for words that give no size, such as `earshot`."""
    words = words.casefold()
    if not (found := _MEASURE.match(words)):
        return _WORDS.get(words)
    amount = found["amount"].replace(",", "")
    return float(parse_fraction(amount) if "/" in amount else Fraction(amount)) * _UNITS[found["unit"]]
