"""Fitting a form to what it holds: which fields apply, what each may offer, and what must go. All is plain JSON."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from compendium.engine.inputs import Input
from compendium.engine.registry import find_procedure
from compendium.engine.rows import Rows
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

Json = dict[str, Any]

_SPEAK_FOR_THEMSELVES = (
    "name",
    "race",
    "virtues",
    "attributes",
    "skills",
    "techniques",
    "equipment",
    "abilities",
)


def in_brief(value: Any, is_inner: bool = False) -> str:
    """A made-up entry's fields on one line: `Goron; power 3, courage 2; Sword, Leather`."""
    if isinstance(value, list):
        return ", ".join(
            f"({in_brief(each, True)})" if isinstance(each, dict) else str(each) for each in value
        )
    if not isinstance(value, dict):
        return "yes" if value is True else str(value)
    told = []
    for key, each in value.items():
        name = "" if key in _SPEAK_FOR_THEMSELVES else key.replace("_", " ")
        told.append(f"{name} {in_brief(each, True)}".strip())
    return (", " if is_inner else "; ").join(told)


def _read(declared: Input, value: Any, game: Ruleset) -> Any:
    """None for what is blank or mistyped. Working the answer out says what is wrong with it."""
    try:
        return None if value in (None, "") else declared.read(value, game)
    except InputError:
        return None


def _fit(
    game: Ruleset, inputs: Mapping[str, Input], given: Json, changed: list[str], row: str = ""
) -> dict[str, Json]:
    fitted: dict[str, Json] = {}
    read: Json = {}
    followed = [key for each in inputs.values() for key in each.follows]
    for key in sorted(inputs, key=lambda key: key not in followed):
        declared = inputs[key]
        value, field = given.get(key), {}
        leaders = [each for each in declared.follows if each in inputs]
        for leader in leaders:
            if leader not in read:
                read[leader] = _read(inputs[leader], given.get(leader), game)
        try:
            offered = declared.offer(game, read) if declared.offer else None
        except InputError:
            offered = None
        # What the player has only just typed is meant for the form as it now stands.
        news = [
            each for each in leaders if row + each in changed and (each == key or row + key not in changed)
        ]
        is_due = news or (declared.insists and value is None)
        if is_due and (kept := declared.refitted(value, offered, news, game)) != value:
            value = given[key] = kept
            field["value"] = kept
            changed.append(row + key)
            read.pop(key, None)
        if offered is None and game.house:  # The page's own list lacks what a table has added, such as a foe.
            offered = getattr(declared, "item", declared).describe(game).get("options") or None
        if declared.offer or offered:
            field["offered"] = offered
        if isinstance(declared, Rows):
            for place, each in enumerate(value if isinstance(value, list) else [], 1):
                if isinstance(each, dict):
                    fitted |= _fit(game, declared.columns, dict(each), changed, f"{key}.{place}.")
        elif isinstance(value, dict):
            field["about"] = in_brief({name: each for name, each in value.items() if name != "name"})
        if field:
            fitted[row + key] = field
    return fitted


def fit(game: Ruleset, procedure: str, given: Json, changed: Sequence[str] = ()) -> dict[str, Json]:
    """For each field that has any: the options `offered`, a new `value`, and what a made-up entry is `about`.

    None is offered where every option is, and an empty list where the field does not apply. A value changes only
    if it follows one of the fields that the player has `changed`, so a link or an example keeps all that it holds.
    """
    return _fit(game, find_procedure(game.id, procedure).inputs, dict(given), list(changed))
