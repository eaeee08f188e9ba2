"""`{Placeholders}`, and `fill`, which every page and export takes its prose from."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from compendium.model.citing import citable
from compendium.model.entries import FieldPath, Record
from compendium.model.markdown import to_markdown
from compendium.model.names import did_you_mean, field_key, listed, quoted
from compendium.model.numbers import parse_fraction, show
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

# Other braces, such as an attribute list or template syntax, are not placeholders and show as typed.
PLACEHOLDER = re.compile(r"(?<!\{)\{ ?(?P<name>[\w+-][\w .:'’/()+-]{0,120})\}")
# A unit straight after a placeholder follows its number: `{damage} hearts` can read `1 heart`.
_UNITS = "heart|round|action|meter|space|square|rank|point|mile|hour|minute"
_UNIT = rf"(?:(?P<gap>\s)(?:(?P<unit>{_UNITS})s?|(?P<word>times|of|the))\b)?"
_AS_SPOKEN = {"1 times": "once", "2 times": "twice", "1/2 of": "half of", "1/2 the": "half the"}
_PLACEHOLDER_AND_UNIT = re.compile(PLACEHOLDER.pattern + _UNIT)
_FRACTION = re.compile(r"-?\d+/[1-9]\d*")


def scopes_at(record: Record, path: FieldPath) -> list[Mapping[str, Any]]:
    """Where a placeholder in the prose at `path` looks: beside that prose first, then outwards."""
    parents = (record.value_at(path[:depth]) for depth in reversed(range(len(path))))
    return [citable(parent) for parent in parents if isinstance(parent, dict)]


def _within(value: Any, key: str, name: str) -> Any:
    fields = value.fields if isinstance(value, Record) else value
    if isinstance(fields, list):
        # An item of a list goes by its place, from 1, or by its name.
        by_place = {str(place): item for place, item in enumerate(fields, 1)}
        fields = by_place | {field_key(i["name"]): i for i in fields if isinstance(i, dict) and "name" in i}
    if isinstance(fields, dict) and field_key(key) not in fields:
        fields = citable(fields)
    if isinstance(fields, dict) and field_key(key) in fields:
        return fields[field_key(key)]
    known = [str(each) for each in fields] if isinstance(fields, dict) else []
    mend = did_you_mean(key, known, "Name a field that is there, or take the braces away.")
    raise InputError(f"{{{name}}} asks for {quoted(key.strip())}, and there is no such field.\n{mend}")


def look_up(name: str, scopes: Sequence[Mapping[str, Any]], record: Record, game: Ruleset) -> Any:
    """The value of `{field}`, `{entry.field}`, `{game.constant}`, `{Other Entry.field}` or `{3}`."""
    if not name[:1].isalpha():
        try:
            return parse_fraction(name)
        except InputError:
            pass
    first, *rest = name.split(".")
    if name.startswith("-"):  # As in "lose {-penalty} actions".
        return -parse_fraction(look_up(name[1:], scopes, record, game) or 0)
    if getattr(record, "kind", "") == "ruling":  # It speaks of the rules before any option is chosen.
        game = game.base
    visible: dict[str, Any] = {key: value for scope in reversed(scopes) for key, value in scope.items()}
    if rest:
        visible |= {"entry": record, "game": game.constants}
    is_entry = rest and field_key(first) not in visible
    value = game.unabridged.find(first) if is_entry else _within(visible, first, name)
    for key in rest:
        if not getattr(value, "whole", True):
            return ""
        value = _within(value, key, name)
    if isinstance(value, dict) and "name" not in value:
        raise InputError(f"{{{name}}} is a group of fields.\nName one of them: {', '.join(value)}.")
    if isinstance(value, str) and PLACEHOLDER.search(value):
        raise InputError(
            f"{{{name}}} holds placeholders of its own, which would not be filled.\nLink to it instead."
        )
    return value


def show_value(value: Any) -> str:
    """A field or a result as it reads in a sentence."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | tuple):
        return listed(map(show_value, value))
    if isinstance(value, Record):
        return value.name
    if isinstance(value, dict):
        return str(value.get("name", ""))
    if isinstance(value, Fraction) or (isinstance(value, str) and _FRACTION.fullmatch(value)):
        return show(parse_fraction(value))
    return str(value)


def fill(text: str, scopes: Sequence[Mapping[str, Any]], record: Record, game: Ruleset) -> str:
    """Prose as Markdown with `[[links]]`, its placeholders replaced. Raises InputError if one names nothing."""

    def replace(match: re.Match[str]) -> str:
        shown = " ".join(show_value(look_up(match["name"], scopes, record, game)).split())
        if match["word"]:
            return _AS_SPOKEN.get(f"{shown} {match['word']}", f"{shown}{match['gap']}{match['word']}")
        if not match["unit"]:
            return shown
        singular = shown == "1" or _FRACTION.fullmatch(shown)
        # "a 5 meter radius" keeps its singular, so only a plural is ever changed.
        plural = match[0].endswith("s") and not singular
        return f"{shown}{match['gap']}{match['unit']}{'s' if plural else ''}"

    return to_markdown(text, lambda words: _PLACEHOLDER_AND_UNIT.sub(replace, words))


def _filled(game: Ruleset, record: Record, path: FieldPath) -> str:
    return fill(record.value_at(path), scopes_at(record, path), record, game)


def filled(record: Record, path: FieldPath, game: Ruleset) -> str:
    """The prose field at `path`, as `fill` gives it. Pages and the export share the one filling."""
    return game.once(_filled, record, path)
