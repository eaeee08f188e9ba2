"""A placeholder follows its field to the new place. Where a field is gone, its value takes the placeholder's."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from typing import Any

from compendium.loading.reading.nodes import Node, parse
from compendium.model.citing import citable
from compendium.model.entries import FieldPath, Source
from compendium.model.names import field_key
from compendium.model.prose import PLACEHOLDER
from compendium.upgrading.drafts import Draft, as_shown, several
from compendium.upgrading.entries import entry_inputs, inline
from compendium.upgrading.games import Game

# In a file, one may be wrapped over two lines.
_PLACEHOLDER = re.compile(PLACEHOLDER.pattern.replace(r"[\w .", r"[\w\s.") + r"(?P<rounds>\s+rounds?\b)?")
_NUMBER = re.compile(r"-?\d[\d /]*")


def _place(items: list[Any], key: str) -> int | None:
    """An item of a list goes by its place, from 1, or by its name."""
    names = [field_key(each.get("name", "")) if isinstance(each, dict) else "" for each in items]
    return next((n for n, name in enumerate(names) if key in (str(n + 1), name)), None)


def _value(value: Any, keys: list[str]) -> Any:
    for key in keys:
        if isinstance(value, dict) and key in value:
            value = value[key]
        elif (place := _place(items := several(value), key)) is not None:
            value = items[place]
        else:
            return None
    return value


def _followed(draft: Draft, keys: list[str], prefix: str, rounds: str) -> str | None:
    """What replaces a placeholder that leads by `prefix` to these keys of a draft; None if it can stay."""
    group = draft.renames.get(keys[0], keys[0])
    if group in draft.parts and keys[2:]:
        parts = draft.parts[group]
        if (place := _place([each.old for each in parts], keys[1])) is not None:
            inner = f"{prefix}{group}.{keys[1]}."
            renamed = f"{{{inner}{'.'.join(keys[2:])}}}{rounds}" if group != keys[0] else None
            return _followed(parts[place], keys[2:], inner, rounds) or renamed
    if new := draft.renames.get(".".join(keys)):
        sign, name = "-" * new.startswith("-"), new.removeprefix("-")
        if name.endswith(".duration") and not rounds:  # It was a bare number, and now has its unit.
            return f"{{{as_shown(_value(draft.old, keys))}}}"
        unit = "" if name.endswith(".duration") else rounds
        return f"{{{sign}{'' if name.startswith('game.') else prefix}{name}}}{unit}"
    old, now = _value(draft.old, keys), _value(citable(draft.done()), keys)
    if not old or (now and as_shown(now) == as_shown(old)):
        return None
    words = as_shown(old)
    return (f"{{{words}}}" if _NUMBER.fullmatch(words) else words) + rounds


def _owner(first: str, example: Any, own: Draft, game: Game) -> Draft | None:
    """The entry that a dotted placeholder starts from. In an example, that may be one of its inputs."""
    key = field_key(first)
    if declared := entry_inputs(example).get(key):
        given = (example.get("given") or {}).get(key)
        if isinstance(given, dict):
            return inline(given, declared, game)
        return game.find(given, *declared.kinds) if isinstance(given, str) else own
    return own if key == "entry" else game.find(first)


def _replaced(match: re.Match[str], path: FieldPath, own: Draft, game: Game) -> str:
    first, *rest = match["name"].strip().split(".")
    keys, rounds = [field_key(each) for each in (first, *rest)], match["rounds"] or ""
    place = path[1] if path[1:] and isinstance(path[1], int) else 0
    # In an example, a bare placeholder is a result or an input, and never a field.
    example = several(own.old["examples"])[place] if path[0] == "examples" else {}
    for draft in [] if example else [*own.parts.get(str(path[0]), [])[place : place + 1], own]:
        if draft.old.get(keys[0]) or keys[0] in draft.renames:
            return _followed(draft, keys, "", rounds) or match[0]
    owner = _owner(first, example, own, game) if rest else None
    return (owner and _followed(owner, keys[1:], f"{first}.", rounds)) or match[0]


def _texts(node: Node, path: FieldPath = ()) -> Iterator[tuple[Node, FieldPath]]:
    if node.is_mapping:
        for key, value in node.pairs():
            yield from _texts(value, (*path, field_key(key.value)))
    elif not node.is_text:
        for place, item in enumerate(each for each in node.value if each.value != ""):
            yield from _texts(item, (*path, place))
    elif "{" in node.value:
        yield node, path


def with_placeholders_moved(text: str, own: Draft, game: Game) -> str:
    """`text` is the converted file of `own`. Comments are left alone."""
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    for node, path in reversed(list(_texts(parse(Source("", text))[0]))):
        start, stop = starts[node.line - 1] + node.column - 1, starts[node.end[0] - 1] + node.end[1] - 1
        moved = _PLACEHOLDER.sub(partial(_replaced, path=path, own=own, game=game), text[start:stop])
        text = text[:start] + moved + text[stop:]
    return text
