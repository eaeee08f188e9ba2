"""What a schema may say. Validating against the full metaschema would take longer than all of `check`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from compendium.loading.folders import icon_file
from compendium.model.names import did_you_mean, listed, quoted, slug
from compendium.model.rulesets import Kind

_FORMS: dict[Any, tuple[str, str]] = {
    str: ("text in quotes", "$ref title description pattern x-kind x-icon x-qualifier"),
    int | float: ("a number", "minimum maximum exclusiveMinimum exclusiveMaximum multipleOf"),
    int: ("a whole number", "minLength maxLength minItems maxItems minProperties maxProperties x-yields"),
    list: ("a list in [ ]", "enum examples required anyOf oneOf allOf x-columns x-kinds x-ranked-kinds"),
    dict: ("an object in { }", "properties $defs patternProperties dependentRequired items if then else not"),
    bool: ("true or false", "x-cards"),
    dict | bool: ("true, false or an object in { }", "additionalProperties unevaluatedProperties"),
}
_FORM_OF = {key: (form, words) for form, (words, keys) in _FORMS.items() for key in keys.split()}
_CHOICES = {
    "type": ("string", "integer", "number", "boolean", "array", "object", "null"),
    "x-type": (
        "line",
        "prose",
        "flag",
        "fraction",
        "pool",
        "modifier",
        "difficulty",
        "ref",
        "word",
        "requirements",
    ),
    "x-unit": ("heart", "MP", "XP"),
}
_LISTS_OF_NAMES = ("required", "x-columns", "x-kinds", "x-ranked-kinds")
_EXPORTED = ("id", "ruleset", "kind")


def _parts(schema: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in schema.items():
        if key in ("properties", "$defs", "patternProperties"):
            yield from value.items()
        elif key in ("anyOf", "oneOf", "allOf"):
            yield from ((key, each) for each in value)
        elif key in ("items", "if", "then", "else", "not", "additionalProperties") and isinstance(
            value, dict
        ):
            yield key, value


def _fault(key: str, value: Any) -> str | None:
    form, words = _FORM_OF.get(key, (object, ""))
    if not isinstance(value, form):
        return f"Write it as {words}."
    if key in _LISTS_OF_NAMES and not all(isinstance(each, str) for each in value):
        return "List names, each in quotes."
    if value == [] and key in ("enum", "anyOf", "oneOf"):
        return "List at least one choice."
    if key in _CHOICES and any(
        v not in _CHOICES[key] for v in (value if key == "type" and isinstance(value, list) else [value])
    ):
        return f"Use {listed(_CHOICES[key], 'or')}."
    if key == "x-icon" and (value != slug(value) or not icon_file(value).is_file()):
        return 'Name one of the Material Design Icons, such as "sword" or "music-note".'
    if key == "pattern":
        try:
            re.compile(value)
        except re.error as error:
            return f"Write a regular expression: {error}."
    return None


def faults(schema: Any, name: str) -> Iterator[str]:
    """Messages for keywords whose values the loader and the site could not use."""
    if not isinstance(schema, dict):
        yield f'{quoted(name)} is not a schema.\nWrite it as an object, such as {{"type": "string"}}.'
        return
    own = [
        f"The {key} of {quoted(name)} cannot be used.\n{mend}"
        for key, value in schema.items()
        if (mend := _fault(key, value))
    ]
    yield from own
    for key, part in () if own else _parts(schema):
        yield from faults(part, key)


def kind_faults(kind: Kind, kinds: list[Kind]) -> Iterator[str]:
    """Messages for marks that name what is not there."""
    fields = kind.schema["properties"]
    for other in kinds:
        if other is not kind and other.name == kind.name:
            yield f"{quoted(kind.name)} is already the kind of {other.folder}/.\nGive this one an x-kind of its own."
    for name in (name for name in _EXPORTED if name in fields):
        yield f"Every entry has {quoted(name)} already, from its file's path.\nGive this field another name."
    for key in ("x-columns", "required"):
        for name in (name for name in kind.schema.get(key, []) if name not in fields):
            yield f"{key} lists {quoted(name)}, which is not a field.\n{did_you_mean(name, fields)}"
