"""The text that a new entry starts from, made from its kind's schema."""

from __future__ import annotations

import json
import re
from typing import Any

from compendium.loading.reading.scalars import STAND_IN_NAME, STAND_IN_PROSE
from compendium.model.names import listed
from compendium.model.rulesets import Kind

Schema = dict[str, Any]

_PLAIN = re.compile(r"(?!(?:true|false|null|yes|no|on|off)$)[^\W\d_][\w '/()-]*", re.IGNORECASE)
_RARELY_NEEDED = ("former_names", "section", "standing", "examples", "uses")
_SAMPLES = {"fraction": "1/2", "pool": "3k2", "modifier": "+1k0", "difficulty": "2(4)"}


def _simplest(schema: Schema) -> Schema:
    options = schema.get("anyOf") or schema.get("oneOf") or [{}]
    return {**options[0], **schema}


def _sample(schema: Schema) -> str:
    """A value of the right form. Where only the writer can know one, a stand-in that `check` refuses."""
    if schema.get("examples"):
        return str(schema["examples"][0])
    if schema.get("x-type") == "flag":
        return "no"
    if "enum" in schema:
        return str(schema["enum"][0])
    if schema.get("type") == "integer":
        return str(max(schema.get("minimum", 0), min(2, schema.get("maximum", 2))))
    return _SAMPLES.get(schema.get("x-type", ""), STAND_IN_NAME)


def _field(name: str, schema: Schema, filled: bool) -> list[str]:
    schema = _simplest(schema)
    note = schema.get("description", "")
    if "enum" in schema and "x-type" not in schema:
        note += f" Use {listed(schema['enum'], 'or')}."
    items = schema.get("items", {})
    if schema.get("x-type") == "prose":
        lines = [f"{name}: |", f"  {STAND_IN_PROSE}"]
    elif "properties" in items or "properties" in schema:
        group = items if "properties" in items else schema
        names = group.get("required") or list(group["properties"])[:1]
        inner = [line for each in names for line in _field(each, group["properties"][each], True)[1:]]
        dash = "  - " if "properties" in items else "  "
        lines = [f"{name}:", dash + inner[0], *(" " * len(dash) + line for line in inner[1:])]
    else:
        value = _sample(schema)
        lines = [f"{name}: {value}" if filled or value != STAND_IN_NAME else f"{name}:"]
    return [f"# {note}".rstrip(), *(line if filled else f"# {line}" for line in lines)]


def starter(kind: Kind, name: str, ruleset: str = "") -> str:
    """Required fields come filled in; the others are commented out, since no schema allows a blank."""
    schema = kind.schema
    needed, sometimes = schema.get("required", []), schema.get("then", {}).get("required", [])
    condition = schema.get("if", {}).get("properties", {})
    if all(_sample(schema["properties"][key]) == wanted.get("const") for key, wanted in condition.items()):
        needed = needed + sometimes
    lines = (
        [f"# yaml-language-server: $schema=../../../schemas/{ruleset}/{kind.folder}.json"] if ruleset else []
    )
    lines += [f"name: {name if _PLAIN.fullmatch(name) else json.dumps(name, ensure_ascii=False)}"]
    fields = {
        key: value for key, value in schema["properties"].items() if key not in ("name", *_RARELY_NEEDED)
    }
    for key in sorted((key for key in fields if key in needed), key=lambda key: key == "text"):
        lines += _field(key, fields[key], filled=True)
    lines += ["", "# The rest is optional. To use a field, delete the # and the space before it."]
    common = ("summary", "aliases", "requires", "attacks", *sometimes, *schema.get("x-columns", []))
    for key in [key for key in fields if key not in needed and key in common]:
        lines += _field(key, fields[key], filled=False)
    return "\n".join(lines) + "\n"
