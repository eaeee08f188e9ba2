"""A character as the text of its file. The browser writes one without loading a YAML library."""

from __future__ import annotations

from typing import Any

from compendium.engine.tg.character.reading import STARTED
from compendium.model.entries import Schema

# Other YAML readers take these for something that is not text.
_RESERVED = ("y", "n", "yes", "no", "on", "off", "true", "false", "null")


def _visible(text: str) -> str:
    """Without control characters, which a file may not hold. Joiners stay, for emoji and some scripts."""
    spaced = "".join(" " if c.isspace() and c != "\n" else c for c in text)
    return "".join(c for c in spaced if c.isprintable() or c in "\n\u200c\u200d")


def _scalar(value: object) -> str:
    if not isinstance(value, str):
        return str(value)
    text = " ".join(_visible(value).split())
    is_plain = text[:1].isalpha() and all(c.isalnum() or c in " '()-/_" for c in text)
    return text if is_plain and text.lower() not in _RESERVED else "'" + text.replace("'", "''") + "'"


def _field(key: str, value: Any) -> str:
    if key == STARTED:
        return "\n  ".join([f"{key}:", *[_field(*ranks) for ranks in value.items()]])
    if isinstance(value, dict):
        return f"{key}: {{{', '.join(f'{_scalar(name)}: {number}' for name, number in value.items())}}}"
    if isinstance(value, list):
        return "\n".join([f"{key}:", *[f"  - {_scalar(item)}" for item in value]])
    if key == "notes":
        return "\n".join(
            [f"{key}: |", *[f"  {line}".rstrip() for line in _visible(value).strip().split("\n")]]
        )
    return f"{key}: {_scalar(value)}"


def write_character(fields: dict[str, Any], schema: Schema) -> str:
    """In the schema's order, and the earliest format that holds it. A field with a default is always stated."""
    order = schema["properties"]
    stated = {key: field.get("default") for key, field in order.items()} | fields
    keys = [key for key in order if stated[key] not in (None, "", [], {})]
    stated["format"] = max(order[key].get("x-since", 1) for key in keys)
    return "".join(f"{_field(key, stated[key])}\n" for key in keys)
