"""A field's label and value in words, going by its schema alone. Pages and reports of changes both use these."""

from __future__ import annotations

from typing import Any

from compendium.model.entries import FieldPath, Record, Schema
from compendium.model.names import field_key
from compendium.model.numbers import counted, parse_fraction, show
from compendium.model.prose import PLACEHOLDER, show_value

# These have places of their own on a page, or none.
_NOT_STATS = (
    "name",
    "aliases",
    "former_names",
    "keywords",
    "summary",
    "section",
    "standing",
    "uses",
    "text",
    "examples",
)


def narrowed(schema: Schema, value: Any) -> Schema:
    """Of the forms that a field may take, the one that this value has."""
    for option in schema.get("anyOf") or schema.get("oneOf") or ():
        is_list, is_group = option.get("type") == "array", "properties" in option
        if (is_list, is_group) == (isinstance(value, list), isinstance(value, dict)) and (
            value in option["enum"]
            if "enum" in option
            else option.get("type") != "integer" or isinstance(value, int)
        ):
            return narrowed(option, value) | {k: v for k, v in schema.items() if k not in ("anyOf", "oneOf")}
    return schema


def schema_within(schema: Schema, key: str) -> Schema:
    """That of one field of a group; empty if the schema does not describe it."""
    inner = schema.get("properties", {}).get(key) or schema.get("additionalProperties")
    return inner if isinstance(inner, dict) else {}


def shown_fields(schema: Schema, fields: dict[str, Any]) -> list[str]:
    """The fields that are there and not `x-hidden`, in the schema's order."""
    described = schema.get("properties") or {key: {} for key in fields}
    return [key for key, each in described.items() if key in fields and not each.get("x-hidden")]


def holds_parts(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) and "text" in item for item in value)


def _said_in_prose(entry: Record, path: FieldPath) -> set[str]:
    """The fields that the prose under `path` already gives, through placeholders."""
    texts = (text for at, text, _ in entry.marked("prose") if at[: len(path)] == path and at[-1] == "text")
    names = (match["name"].removeprefix("entry.") for text in texts for match in PLACEHOLDER.finditer(text))
    return {field_key(name.partition(".")[0]) for name in names}


def stat_fields(entry: Record, path: FieldPath, schema: Schema) -> list[str]:
    """The columns, what rests on a ruling, and any other field that the text does not give already."""
    fields = entry.value_at(path)
    said = _said_in_prose(entry, path) - set(fields.get("rests_on", {}))
    left_out = {*_NOT_STATS, *said} - set(schema.get("x-columns", ()))
    return [
        key for key in shown_fields(schema, fields) if key not in left_out and not holds_parts(fields[key])
    ]


def label_of(key: str, schema: Schema) -> str:
    return str(schema.get("title") or key.replace("_", " ").capitalize())


def is_amount(value: Any, schema: Schema) -> bool:
    """A field of fractions may take a word too, such as `all`."""
    return type(value) is int or (schema.get("x-type") == "fraction" and str(value)[-1:].isdigit())


def in_words(value: Any, schema: Schema, label: str = "") -> str:
    """A value, with its unit unless the `label` before it has that already."""
    schema = narrowed(schema, value)
    if isinstance(value, list):
        items = [in_words(item, schema.get("items", {}), label) for item in value]
        return ", ".join(f"“{item}”" if "," in item else item for item in items)
    if isinstance(value, dict):
        inner = {key: schema_within(schema, key) for key in shown_fields(schema, value)}
        return " · ".join(
            f"{label_of(key, each)} {in_words(value[key], each)}" for key, each in inner.items()
        )
    if not is_amount(value, schema):
        return show_value(value)
    amount, unit = parse_fraction(value), schema.get("x-unit", "")
    # Abbreviations such as MP have no plural.
    words = show(amount) if unit in label else counted(amount, unit, unit if unit.isupper() else "")
    return "+" * (amount > 0 and schema.get("x-signed", False)) + words
