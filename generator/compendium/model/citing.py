"""The amounts that prose can cite beside an entry's fields: its `numbers`, and whatever is named with `as`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

_AMOUNTS = (
    "add",
    "times",
    "set",
    "reduce",
    "damage",
    "increments",
    "healing",
    "refill",
    "push",
    "move",
    "carry",
)
_OR_ELSE = ("resisted_by", "condition", "duration")
# What else can be cited of it: with `as: push`, its `resisted_by` is `push_resisted_by`.
_DETAILS = ("duration", "resisted_by", "slowed_below", "up_to", "mass", "every", "lead")


def _named(value: Any, found: dict[str, Any]) -> None:
    if isinstance(value, dict):
        if isinstance(value.get("as"), str):
            found.setdefault(value["as"], next((value[k] for k in _AMOUNTS + _OR_ELSE if k in value), ""))
            details = {**value["if"], **value} if isinstance(value.get("if"), dict) else value
            for key in (key for key in _DETAILS if key in details):
                found.setdefault(f"{value['as']}_{key}", details[key])
        value = [each for key, each in value.items() if key != "examples"]
    for each in value:
        if isinstance(each, (dict, list)):
            _named(each, found)


def citable(fields: Mapping[str, Any]) -> Mapping[str, Any]:
    """A field wins over an amount of the same name."""
    found = dict(fields["numbers"]) if isinstance(fields.get("numbers"), dict) else {}
    _named([each for key, each in fields.items() if isinstance(each, list) and key != "examples"], found)
    return {**found, **fields} if found else fields
