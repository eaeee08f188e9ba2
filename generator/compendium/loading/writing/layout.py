"""Fields as the lines of a rule file. The browser writes them too, so this needs neither `re` nor a YAML library."""

from __future__ import annotations

from typing import Any

_WIDTH = 110
_ESCAPES = {chr(code): f"\\u{code:04x}" for code in range(32)} | {"\\": "\\\\", '"': '\\"', "\n": "\\n"}


def _is_plain(text: str) -> bool:
    starts_well = text[:1] == "(" or (text[1:2] if text[:1] in "+-" else text[:1]).isalnum()
    return starts_well and text[-1] != " " and all(c.isalnum() or c in " _'/()+.%-" for c in text)


def _fits_a_block(text: str) -> bool:
    lines = text.split("\n")
    is_tidy = not text[0].isspace() and not text.endswith("\n\n") and all(x == x.rstrip() for x in lines)
    return is_tidy and all(c >= " " for c in "".join(lines))


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    text = ("yes" if value else "no") if isinstance(value, bool) else str(value)
    return text if _is_plain(text) else '"' + "".join(_ESCAPES.get(c, c) for c in text) + '"'


def _is_prose(value: Any) -> bool:
    """Whether it is, or holds, text of several lines that reads the same below a `|`."""
    if isinstance(value, dict | list):
        return any(map(_is_prose, value.values() if isinstance(value, dict) else value))
    return isinstance(value, str) and "\n" in value and _fits_a_block(value)


def item_lines(value: Any, indent: int) -> list[str]:
    line = f"{' ' * indent}- {_flow(value)}"
    if not isinstance(value, dict) or (len(line) <= _WIDTH and not _is_prose(value)):
        return [line]
    return dashed([each for key in value for each in field_lines(key, value[key], indent + 2)], indent)


def field_lines(key: str, value: Any, indent: int = 0) -> list[str]:
    """A field as a person would lay it out: on one line if that is short, and prose below a `|`."""
    head, inner = f"{' ' * indent}{_flow(key)}:", indent + 2
    if isinstance(value, str) and _is_prose(value):
        mark = " |" if value.endswith("\n") else " |-"
        return [head + mark, *(f"{' ' * inner}{line}".rstrip() for line in value.rstrip("\n").split("\n"))]
    is_long = len(head) + 1 + len(_flow(value)) > _WIDTH or _is_prose(value)
    if isinstance(value, list) and (is_long or any(isinstance(each, dict) for each in value)):
        return [head, *(line for each in value for line in item_lines(each, inner))]
    if isinstance(value, dict) and is_long:
        return [head, *(line for name in value for line in field_lines(name, value[name], inner))]
    return [f"{head} {_flow(value)}"]


def outdented(comments: list[str], indent: int) -> list[str]:
    """A comment that stood farther in would become part of any prose above it."""
    return [line[max(0, len(line) - len(line.lstrip()) - indent) :] for line in comments]


def dashed(lines: list[str], indent: int) -> list[str]:
    first = next(place for place, line in enumerate(lines) if not is_aside(line))
    above = outdented(lines[:first], indent)
    return [*above, f"{' ' * indent}-{lines[first][indent + 1 :]}", *lines[first + 1 :]]


def is_aside(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#") or line.rstrip() == "..."
