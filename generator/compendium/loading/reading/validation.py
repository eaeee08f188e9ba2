"""The part of a schema that reading does not already enforce, such as `maxItems`, run by jsonschema."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from compendium.loading.reading.fields import is_plain_condition, missing
from compendium.model.entries import Source
from compendium.model.problems import Problem

Schema = dict[str, Any]

_ENFORCED = {
    "type",
    "enum",
    "const",
    "minimum",
    "maximum",
    "maxLength",
    "pattern",
    "minItems",
    "minProperties",
    "required",
    "additionalProperties",
}
_NOTES = {"title", "description", "default", "examples", "$comment", "$id"}


def remainder(schema: Any) -> Any:
    if not isinstance(schema, dict):
        return schema
    rest = {}
    if "if" in schema and is_plain_condition(schema["if"]) and set(schema.get("then", ())) <= {"required"}:
        schema = schema if "else" in schema else {k: v for k, v in schema.items() if k not in ("if", "then")}
    for key, value in schema.items():
        if key == "properties":
            value = {name: part for name, each in value.items() if (part := remainder(each))}
        elif key == "items" or (key == "additionalProperties" and isinstance(value, dict)):
            value = remainder(value) if key == "items" or remainder(value) else {}
            if key == "additionalProperties" and isinstance(value, dict) and "properties" in schema and value:
                return schema  # Which properties are additional depends on all of them being listed.
        elif key == "anyOf":
            value = value if any(map(remainder, value)) else []
        elif key in _ENFORCED or key in _NOTES or key.startswith("x-") or (key, value) == ("minLength", 1):
            continue
        if value not in ({}, []):
            rest[key] = value
    return rest


def _field_at(schema: Schema, path: tuple[str | int, ...]) -> Schema:
    for step in path:
        schema = (
            schema.get("items", {}) if isinstance(step, int) else schema.get("properties", {}).get(step, {})
        )
    return schema


class Validator:
    """Validating each value a second time would take longer than all the rest of `check`."""

    def __init__(self, schema: Schema) -> None:
        self._schema, self._remainder = schema, remainder(schema)

    def problems(self, fields: dict[str, Any], source: Source) -> Iterator[Problem]:
        if not self._remainder:
            return
        from jsonschema import Draft202012Validator

        for error in Draft202012Validator(self._remainder).iter_errors(fields):
            path = tuple(error.absolute_path)
            name = next((step for step in reversed(path) if isinstance(step, str)), "This entry")
            if error.validator == "required":
                assert isinstance(error.validator_value, list) and isinstance(error.instance, dict)
                absent = next(key for key in error.validator_value if repr(key) in error.message)
                yield Problem(
                    source.at(path),
                    "missing-field",
                    missing(absent, _field_at(self._schema, (*path, absent))),
                )
            else:
                said = error.message if len(error.message) < 200 else f"it fails {error.validator}"
                mend = "Compare it with the field reference, or with an entry beside this one."
                yield Problem(source.at(path), "schema", f"{name} does not fit its schema: {said}.\n{mend}")
