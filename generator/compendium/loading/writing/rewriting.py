"""Changing a rule file's fields by rewriting only the lines that must change. No comment is ever lost."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile
from operator import eq
from typing import Any

from compendium.loading.reading.nodes import Node, parse
from compendium.loading.writing.layout import dashed, field_lines, is_aside, item_lines, outdented
from compendium.model.entries import Source
from compendium.model.names import field_key


def as_typed(node: Node) -> Any:
    """Plain data, with every value as the text that was typed, and every key as the schemas spell it."""
    if node.is_mapping:
        return {field_key(str(key.value)): as_typed(value) for key, value in node.pairs()}
    return node.value if node.is_text else [as_typed(item) for item in node.value]


def _scalars(node: Node) -> Iterator[Node]:
    if node.is_text:
        yield node
    for each in () if node.is_text else node.value:
        yield from _scalars(each)


class _Rewriter:
    def __init__(self, text: str, root: Node) -> None:
        self.lines = text.split("\n")
        # The text with every value blanked out, so that any # left in it starts a comment.
        self.bare = list(self.lines)
        self.in_text: set[int] = set()
        for node in _scalars(root):
            for row in range(node.line - 1, min(node.end[0], len(self.lines))):
                line, is_block = self.bare[row], node.style in ("|", ">")
                start = node.column - 1 if row == node.line - 1 else 0
                stop = node.end[1] - 1 if row == node.end[0] - 1 else len(line)
                if not (is_block and row == node.line - 1):
                    self.bare[row] = line[:start] + " " * (stop - start) + line[stop:]
                if line[start:stop].strip():
                    self.in_text.add(row)

    def comments(self, start: int, stop: int, indent: int) -> list[str]:
        found = ((self.lines[row], self.bare[row].find("#")) for row in range(start, stop))
        return [" " * indent + line[column:] for line, column in found if column >= 0]

    def _end(self, start: int, stop: int) -> int:
        """Where a value's lines stop, before the blank lines and comments that lead to the next."""
        while stop - 1 > start and stop - 1 not in self.in_text and is_aside(self.lines[stop - 1]):
            stop -= 1
        return stop

    def _asides(self, start: int, stop: int, above: list[str], indent: int) -> list[str]:
        """The lines between two values, which move only if what is `above` them has changed."""
        lines = self.lines[start:stop]
        return lines if above[-1:] == [self.lines[start - 1]] else outdented(lines, indent)

    def is_block(self, node: Node) -> bool:
        return not node.is_text and self.lines[node.line - 1][node.column - 1] not in "{["

    def _changed_item(self, item: Node, new: Any, start: int, stop: int, indent: int) -> list[str]:
        if as_typed(item) == new:
            return self.lines[start:stop]
        if not (item.is_mapping and self.is_block(item) and isinstance(new, dict) and new):
            return self.comments(start, stop, indent) + item_lines(new, indent)
        self.lines[start] = self.lines[start].replace("-", " ", 1)
        return dashed(self.lines[start : item.line - 1] + self.fields(item, new, stop), indent)

    def _items(self, node: Node, new: list[Any], stop: int) -> list[str]:
        indent, lines = self.lines[node.line - 1].index("-"), list[str]()
        starts = [row for row in range(node.line - 1, stop) if self.bare[row][: indent + 2].strip() == "-"]
        starts = [row for row in starts if self.bare[row][indent] == "-"]
        old = [as_typed(item) for item in node.value]
        # Items that were only put in or taken out leave those after them as they are.
        same = len(list(takewhile(bool, map(eq, reversed(old), reversed(new)))))
        head, kept = new[: len(new) - same], len(old) - same
        added = [line for each in head[kept:] for line in item_lines(each, indent)]
        for place, (item, start, end) in enumerate(zip(node.value, starts, [*starts[1:], stop], strict=True)):
            last = self._end(start, end)
            if place >= kept:
                lines += added * (place == kept) + self.lines[start:last]
            elif place < len(head):
                lines += self._changed_item(item, head[place], start, last, indent)
            else:
                lines += self.comments(start, last, indent)
            lines += self._asides(last, end, lines, indent)
        return lines + added * (not same)

    def _field(self, key: Node, node: Node, new: Any, stop: int) -> list[str]:
        start, indent = key.line - 1, key.column - 1
        if as_typed(node) == new:
            return self.lines[start:stop]
        if (
            self.is_block(node)
            and new
            and not isinstance(new, str)
            and isinstance(new, dict) == node.is_mapping
        ):
            inner = self.fields(node, new, stop) if node.is_mapping else self._items(node, new, stop)
            return self.lines[start : node.line - 1] + inner
        lines, comments = field_lines(str(key.value), new, indent), self.comments(start, stop, indent)
        if len(lines) == len(comments) == stop - start == 1:
            return [f"{lines[0]}  {comments[0].strip()}"]
        return comments + lines

    def fields(self, node: Node, new: dict[str, Any], stop: int) -> list[str]:
        """The lines of a mapping that runs up to `stop`. A new field follows the one before it in `new`."""
        pairs, indent = node.pairs(), node.column - 1
        names = [field_key(str(key.value)) for key, _ in pairs]
        added: dict[str | None, list[str]] = {}
        before = None
        for name, value in new.items():
            if name in names:
                before = name
            else:
                added.setdefault(before, []).extend(field_lines(name, value, indent))
        lines = added.get(None, [])
        ends = [*(key.line - 1 for key, _ in pairs[1:]), stop]
        for name, (key, value), end in zip(names, pairs, ends, strict=True):
            last = self._end(key.line - 1, end)
            lines += (
                self._field(key, value, new[name], last)
                if name in new
                else self.comments(key.line - 1, last, indent)
            )
            lines += added.get(name, [])
            lines += self._asides(last, end, lines, indent)
        return lines


def rewritten(text: str, new: dict[str, Any], root: Node | None = None) -> str:
    """`text` with the fields `new`, which are as `as_typed` gives them. It must be YAML that parses, to `root`."""
    root = root or parse(Source("", text))[0]
    if as_typed(root) == new:
        return text
    rewriter = _Rewriter(text, root)
    if not rewriter.is_block(root):
        fields = [line for key in new for line in field_lines(key, new[key])]
        return "\n".join([*rewriter.comments(0, len(rewriter.lines), 0), *fields, ""])
    lines = rewriter.lines[: root.line - 1] + rewriter.fields(root, new, len(rewriter.lines))
    return "\n".join(lines).removesuffix("\n") + "\n"


def _as_text(value: Any) -> Any:
    if isinstance(value, dict | list):
        return (
            {k: _as_text(v) for k, v in value.items()} if isinstance(value, dict) else [*map(_as_text, value)]
        )
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def retyped(text: str, changes: dict[str, Any]) -> str:
    """`text` with some of its fields given clean values, or taken out where the value is None."""
    fields = as_typed(parse(Source("", text))[0]) | changes
    return rewritten(text, {key: _as_text(value) for key, value in fields.items() if value is not None})
