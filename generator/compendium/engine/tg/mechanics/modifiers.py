"""One modifier: whether it holds in a situation, and what it then comes to."""

from __future__ import annotations

from collections.abc import Container, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from compendium.engine.tg.mechanics.features import Feature, Fields
from compendium.model.numbers import parse_fraction, to_json
from compendium.model.pools import Pool, parse_modifier

# For each key of `if`, the values that are true now.
Facts = Mapping[str, Container[Any]]

OPERATORS = ("set", "add", "times", "reduce")
POOLS = ("attack pool", "defense pool", "any pool")
# These hold names, where the rest hold numbers.
WORDS = ("guard", "virtue", "property", "damage type", "ignored", "armor training")

_PARSED: dict[str | int, Fraction] = {}


def amount(value: str | int) -> Fraction:
    """A clean number from the rules. The same few are asked for again and again."""
    if value not in _PARSED:
        _PARSED[value] = parse_fraction(value)
    return _PARSED[value]


class UpTo:
    """A fact that is a number: `lead: 2` holds for any lead of 2 or more."""

    def __init__(self, number: Fraction | int) -> None:
        self._number = number

    def __contains__(self, least: Any) -> bool:
        return amount(least) <= self._number


def operator_of(modifier: Fields) -> str:
    return next(key for key in OPERATORS if key in modifier)


def _matches(wanted: Fields, facts: Facts) -> bool:
    for key, values in wanted.items():
        true = facts.get(key, ())
        if not (any(each in true for each in values) if isinstance(values, list) else values in true):
            return False
    return True


def holds(spec: Fields, facts: Facts) -> bool:
    """For a modifier, an effect, or the entry that has them."""
    if "when" in spec and spec["when"] not in facts["you"]:
        return False
    if "unless" in spec and _matches(spec["unless"], facts):
        return False
    return "if" not in spec or _matches(spec["if"], facts)


def repeats(spec: Fields, count: Fraction | int, most: int | None) -> Fraction | int:
    """How often something counts, given how many of its `per` there are."""
    count = count if most is None else min(count, most)
    every = spec.get("every", 1)
    return (count + 1) // 2 if every == "odd" else count if every == 1 else count // every


class Change(NamedTuple):
    """A modifier that holds. Its amount is a pool, a number or a list of names, already multiplied."""

    feature: Feature
    spec: Fields
    operator: str
    amount: Any

    def fixed(self) -> Fields:
        """As a modifier with this very amount."""
        value = self.amount
        if isinstance(value, Pool):
            value = str(value) if self.operator == "set" else value.signed()
        elif not isinstance(value, list):
            value = to_json(value)
        return {k: v for k, v in self.spec.items() if k not in ("per", "every", "most")} | {
            self.operator: value
        }


def change_of(feature: Feature, spec: Fields, times: Fraction | int = 1) -> Change:
    operator = operator_of(spec)
    value = spec[operator]
    if spec["to"] in WORDS:
        return Change(feature, spec, operator, value if isinstance(value, list) else [value])
    if spec["to"] in POOLS:
        return Change(feature, spec, operator, parse_modifier(value) * int(times))
    if operator == "times":
        return Change(feature, spec, operator, amount(value) ** int(times))
    return Change(feature, spec, operator, amount(value) if times == 1 else amount(value) * times)
