"""Bytes to a tree of YAML nodes that keeps every place, and takes every scalar as text."""

from __future__ import annotations

from typing import Any, NoReturn

import yaml
from yaml.reader import Reader, ReaderError

from compendium.loading.slips.mends import as_block
from compendium.model.entries import Source
from compendium.model.problems import Position, Problem, ProblemsFound

MOST_BYTES = 256 * 1024
MOST_DEPTH = 20
MOST_VALUES = 5000
TOO_DEEP = f"nesting {MOST_DEPTH} deep"

# The browser has only the pure-Python parser.
Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u00a0\u2007\u2009\u202f\u2028\u2029\u0085", " ")
    | dict.fromkeys("\u200b\u2060\ufeff\u00ad", "")
)


class Node:
    """`value` is text, a list of nodes, or (for a mapping) a list of keys and values in turn."""

    __slots__ = ("column", "end", "is_mapping", "is_text", "line", "style", "value")

    def __init__(self, event: Any, value: Any, is_mapping: bool = False) -> None:
        self.value = value
        self.is_mapping = is_mapping
        self.is_text = isinstance(value, str)
        self.style: str = (event.style or "") if self.is_text else ""
        start, end = event.start_mark, event.end_mark
        self.line: int = start.line + 1
        self.column: int = start.column + 1
        self.end: tuple[int, int] = (end.line + 1, end.column + 1)

    @classmethod
    def of(cls, value: Any, depth: int = 0) -> Node:
        """Plain data, as if each of its texts had been typed in quotes. It stands on no line of its own."""
        if depth > MOST_DEPTH:
            _refuse(Position(""), "limit", past_limit(TOO_DEEP))
        node = cls.__new__(cls)
        node.is_mapping, node.is_text = isinstance(value, dict), not isinstance(value, (dict, list, tuple))
        node.style, node.line, node.column, node.end = '"' * isinstance(value, str), 1, 1, (1, 1)
        if node.is_mapping:
            value = [each for pair in value.items() if pair[1] not in (None, "") for each in pair]
        node.value = str(value) if node.is_text else [cls.of(each, depth + 1) for each in value]
        return node

    def place_of(self, words: str) -> tuple[int, int]:
        """Where some of this text's words stand; exact for plain text on one line."""
        exact = not self.style and self.end[0] == self.line
        return self.line, self.column + (max(0, self.value.find(words)) if exact else 0)

    def split(self) -> list[Node]:
        """`Edged, Light` as the two items that it lists. A quoted text is one item."""
        if self.style in ("'", '"'):
            return [self]
        items = []
        for words in self.value.replace("\n", ",").split(","):
            item = Node.__new__(Node)
            item.value, item.style, item.end = words.strip(), self.style, self.end
            item.is_text, item.is_mapping = True, False
            item.line, item.column = self.place_of(item.value)
            items.append(item)
        return items

    def pairs(self) -> list[tuple[Node, Node]]:
        return list(zip(self.value[::2], self.value[1::2], strict=True))


def past_limit(limit: str) -> str:
    return f"This file is past the limit of {limit}.\nMake it shorter or simpler."


def _refuse(at: Position, code: str, message: str) -> NoReturn:
    raise ProblemsFound([Problem(at, code, message)])


def decode(data: bytes, file: str) -> Source:
    if len(data) > MOST_BYTES:
        _refuse(Position(file), "limit", past_limit(f"{MOST_BYTES // 1024} KB"))
    try:
        text = Reader(data).prefix(len(data)).removesuffix("\0")
    except ReaderError as error:
        before = data[: error.position].split(b"\n")
        at = Position(file, len(before), len(before[-1]) + 1)
        if error.encoding == "unicode":
            cause = f"This file holds an invisible control character (code {error.character})."
        else:
            cause = "This file is not saved as UTF-8. It may be Windows-1252, which Notepad calls ANSI."
        _refuse(at, "encoding", f'{cause}\nUse "Save as" and choose the encoding UTF-8.')
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        from unicodedata import normalize

        text = normalize("NFC", text.translate(_LOOKALIKES))
    return Source(file, text)


def _refuse_yaml_feature(event: Any, source: Source) -> NoReturn:
    line, column = event.start_mark.line + 1, event.start_mark.column + 1
    typed = source.line(line)
    sign = typed[column - 1 : column]
    if sign == "!":
        cause = "Text that starts with ! is read as a YAML tag, and its first word would be lost."
    else:
        cause = (
            f"Text that starts with {sign} is read as a YAML alias, and the limit on aliases is none at all."
        )
    _refuse(Position(source.file, line, column), "yaml-alias", f"{cause}\n{as_block(typed)}")


def parse(source: Source, parser_of: Any = None) -> list[Node]:
    """The file's documents. Stops at the first limit passed; raises yaml.YAMLError for bad syntax."""
    parser = (parser_of or Parser)(source.text)
    documents: list[Node] = []
    open_lists = [documents]
    count = 0
    while (event := parser.get_event()) is not None:
        if isinstance(event, yaml.NodeEvent):
            if event.anchor or getattr(event, "tag", None):
                _refuse_yaml_feature(event, source)
            if isinstance(event, yaml.ScalarEvent):
                node = Node(event, event.value)
                open_lists[-1].append(node)
            else:
                node = Node(event, [], isinstance(event, yaml.MappingStartEvent))
                open_lists[-1].append(node)
                open_lists.append(node.value)
            count += 1 + (0 if node.style or not node.is_text else node.value.count(","))
            if len(open_lists) > MOST_DEPTH + 1 or count > MOST_VALUES:
                passed = f"{MOST_VALUES} values" if count > MOST_VALUES else TOO_DEEP
                _refuse(Position(source.file, node.line, node.column), "limit", past_limit(passed))
        elif isinstance(event, yaml.CollectionEndEvent):
            open_lists.pop()
    return [node for node in documents if node.value != ""]
