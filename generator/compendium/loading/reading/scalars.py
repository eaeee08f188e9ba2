"""One typed word or sentence to its one clean spelling, as its schema directs."""

from __future__ import annotations

import re
from typing import Any

from compendium.model.entries import Schema
from compendium.model.names import did_you_mean, listed, quoted, slug
from compendium.model.numbers import is_digits, parse_flag, parse_fraction, parse_whole, to_json
from compendium.model.pools import parse_difficulty, parse_modifier, parse_pool
from compendium.model.problems import InputError

# What a new entry holds until its writer fills it in.
STAND_IN_PROSE = "Write this in your own words."
STAND_IN_NAME = "Name it"

_STRAIGHT = str.maketrans("’‘ʼ“”", "'''\"\"")
_CURLY_QUOTED = re.compile("“([^“”]*)”|‘([^‘]*)’")
_PROSE_BULLET = re.compile(r"^( *)[•◦▪‣●] *", re.MULTILINE)
# Escapes in a double-quoted value can spell what the file itself may not hold.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_MOST_HEARTS = 9999


def types_of(schema: Schema) -> list[str]:
    kind = schema.get("type", [])
    return [kind] if isinstance(kind, str) else list(kind)


def straighten(text: str, style: str) -> str:
    """Curly quotes as straight ones; around a whole plain value, they only quote it."""
    if (style == '"' or not text.isascii()) and (bad := _UNPRINTABLE.search(text)):
        raise InputError(
            f"This text holds an invisible control character (code {ord(bad[0])}).\nTake it out."
        )
    if text.isascii():
        return text
    if not style and (match := _CURLY_QUOTED.fullmatch(text)):
        text = match[1] or match[2] or ""
    return text.translate(_STRAIGHT)


def _one_of(text: str, choices: list[Any]) -> Any:
    def key(word: object) -> str:
        return slug(str(word).replace("+", " plus"))

    if text in choices:
        return text
    for choice in choices:
        if key(choice) == key(text) or (is_digits(text) and choice == int(text)):
            return choice
    names = [str(choice) for choice in choices]
    mend = f"Use {listed(names, 'or')}."
    guess = did_you_mean(text, names, mend)
    raise InputError(
        f"{quoted(text)} is not one of the choices.\n{guess if guess == mend else f'{guess} {mend}'}"
    )


def _in_range(number: float, least: float | None, most: float | None, text: str) -> None:
    if least is not None and number < least:
        raise InputError(f"{quoted(text)} is too low.\nUse {least} or more.")
    if most is not None and number > most:
        raise InputError(f"{quoted(text)} is too high.\nUse {most} or less.")


def _fraction(text: str, schema: Schema) -> int | str:
    amount = parse_fraction(text)
    least = -_MOST_HEARTS if schema.get("x-signed") else 0
    _in_range(float(amount), schema.get("minimum", least), schema.get("maximum", _MOST_HEARTS), text)
    return to_json(amount)


def _number(text: str, schema: Schema, whole: bool) -> float:
    digits = text.lower().removesuffix(schema.get("x-unit", "").lower()).strip() or text
    amount = parse_whole(digits) if whole else parse_fraction(digits)
    _in_range(float(amount), schema.get("minimum"), schema.get("maximum"), text)
    return int(amount) if amount == int(amount) else float(amount)


def _text(text: str, schema: Schema) -> str:
    if schema.get("x-type") == "prose":
        text = "\n".join(line.rstrip() for line in text.split("\n")).strip()
        text = text if text.isascii() else _PROSE_BULLET.sub(r"\1- ", text)
    else:
        text = " ".join((text.lower() if schema.get("x-lower-case") else text).split())
    if len(text) > schema.get("maxLength", len(text)):
        raise InputError(
            f"This is past the limit of {schema['maxLength']} characters.\nShorten it.", code="limit"
        )
    if "pattern" in schema and not re.search(schema["pattern"], text):
        mend = schema.get("description", f"It must fit {schema['pattern']}")
        raise InputError(f"{quoted(text)} cannot be read.\n{mend}", code="schema")
    return text


def _refuse_stand_in(text: str, schema: Schema) -> None:
    if text == STAND_IN_NAME or STAND_IN_PROSE in text:
        words = STAND_IN_NAME if text == STAND_IN_NAME else STAND_IN_PROSE
        mend = f"Put your own words in its place. {schema.get('description', '')}".strip()
        raise InputError(f"{quoted(words)} only holds the place.\n{mend}", code="stand-in")


def read_scalar(text: str, schema: Schema) -> Any:
    _refuse_stand_in(text, schema)
    mark, types = schema.get("x-type"), types_of(schema)
    if mark == "flag" or types == ["boolean"]:
        return parse_flag(text)
    if mark == "fraction" or ("x-unit" in schema and not {"integer", "number"} & set(types)):
        return _fraction(text, schema)
    if mark in ("line", "prose", "ref"):
        return _text(text, schema)
    if mark == "pool":
        return str(parse_pool(text))
    if mark == "modifier":
        return parse_modifier(text).signed()
    if mark == "difficulty":
        return str(parse_difficulty(text))
    if "enum" in schema or "const" in schema:
        return _one_of(text, schema.get("enum") or [schema["const"]])
    if "string" not in types and ("integer" in types or "number" in types):
        return _number(text, schema, whole="number" not in types)
    if types != ["string"] and is_digits(text.removeprefix("-")):
        return int(text)
    return _text(text, schema)
