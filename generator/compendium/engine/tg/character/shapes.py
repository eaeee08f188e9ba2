"""Whether data from a save or a link has the shape of a character. Files have the loader for this."""

from __future__ import annotations

from typing import Any

from compendium.model.entries import Schema
from compendium.model.names import quoted
from compendium.model.numbers import parse_fraction
from compendium.model.problems import InputError


def _fits(value: Any, schema: Schema) -> bool:
    if not schema:
        return False
    if "enum" in schema:
        return value in schema["enum"]
    if schema.get("x-type") == "fraction":
        try:
            return type(value) in (int, str) and 0 <= parse_fraction(value) <= schema["maximum"]
        except InputError:
            return False
    if schema["type"] == "integer":
        return type(value) is int and bool(schema["minimum"] <= value <= schema["maximum"])
    if schema["type"] == "string":
        return isinstance(value, str) and len(value) <= schema["maxLength"]
    if schema["type"] == "array":
        return isinstance(value, list) and all(_fits(item, schema["items"]) for item in value)
    known, others = schema.get("properties", {}), schema["additionalProperties"]
    return isinstance(value, dict) and all(_fits(item, known.get(key, others)) for key, item in value.items())


def check_shape(fields: Any, schema: Schema) -> None:
    if not isinstance(fields, dict):
        raise InputError("This is not a character.", code="wrong-shape")
    for key, value in fields.items():
        if key not in schema["properties"]:
            raise InputError(f"A character has no field called {quoted(key)}.", code="unknown-field")
        if not _fits(value, schema["properties"][key]):
            title = schema["properties"][key]["title"]
            raise InputError(f"{title} cannot be {quoted(value)}.", key, code="wrong-shape")
