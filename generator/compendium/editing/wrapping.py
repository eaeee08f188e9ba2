"""Prose has short lines in a file, and whole paragraphs in a form. Only the lines that an edit falls in are rewrapped."""

from __future__ import annotations

import re

_WIDTH = 106
# A link or a placeholder is kept on one line, since a placeholder cannot be broken.
_WORD = re.compile(r"(?:\[\[[^\[\]]*\]\]|\{[^{}]*\}|\S)+")
_LINK = re.compile(r"\[\[[^\[\]]*(?:\]\]|$)|^[^\[\]]*\]\]")
_ITEM = re.compile(r" *(?:[-+*]|[0-9]+[.)]) +")


def _is_row(line: str) -> bool:
    return "|" in _LINK.sub("", line)


def _paragraphs(text: str) -> list[list[str]]:
    """The lines, grouped where one only goes on from the last. Where that is in doubt, they stay apart."""
    groups: list[list[str]] = []
    for line in text.rstrip("\n").split("\n"):
        above = groups[-1][-1] if groups else ""
        is_apart = not (above.strip() and line.strip()) or above.endswith("\\") or _ITEM.match(line)
        if is_apart or _is_row(above) or _is_row(line):
            groups.append([])
        groups[-1].append(line)
    return groups


def _joined(lines: list[str]) -> str:
    return " ".join([lines[0], *(line.strip() for line in lines[1:])])


def unwrapped(text: str) -> str:
    return "\n".join(map(_joined, _paragraphs(text)))


def _may_start_a_line(word: str) -> bool:
    """A sign or a number could be taken for a list's, and `name:` for a field."""
    return (word[0].isalpha() or word[0] in "[{(") and not word.endswith(":")


def _wrapped(text: str, old: list[list[str]]) -> list[str]:
    """One paragraph. It breaks where it did before, wherever an old line's words still stand together."""
    item, words = _ITEM.match(text), [word[0] for word in _WORD.finditer(text)]
    if _is_row(text) or not words:
        return [text.rstrip()]
    margin = text[: len(text) - len(text.lstrip())]
    indent = " " * len(item[0]) if item else margin
    pieces, rest = list[str](), " ".join(words)
    for line in (line.strip() for lines in old if len(lines) > 1 for line in lines):
        before, found, after = f" {rest} ".partition(f" {line} ")
        is_clean = all(each.count("{") == each.count("}") for each in (before, after))
        if (
            found
            and is_clean
            and _may_start_a_line(line.split()[0])
            and _may_start_a_line(f"{after}x".split()[0])
        ):
            pieces, rest = [*pieces, before.strip(), f"\n{line}"], after.strip()
    lines: list[str] = []
    for piece in filter(None, [*pieces, rest]):
        first, *others = [piece[1:]] if piece[0] == "\n" else [word[0] for word in _WORD.finditer(piece)]
        lines.append((indent if lines else margin) + first)
        for word in others:
            if len(lines[-1]) + 1 + len(word) > _WIDTH and _may_start_a_line(word):
                lines.append(indent + word)
            else:
                lines[-1] += f" {word}"
    return lines


def rewrapped(text: str, old: str) -> str:
    """`text`, as a form gives it, for a file that held `old`."""
    before, paragraphs = _paragraphs(old), text.strip().split("\n")
    same = {_joined(lines): lines for lines in before}
    edited = [lines for whole, lines in same.items() if whole not in paragraphs]
    lines = [line for each in paragraphs for line in same.get(each) or _wrapped(each, edited)]
    is_block = len(lines) > 1 or (old.endswith("\n") if old else lines[0].endswith((".", "!", "?", "]]")))
    return "\n".join(lines) + "\n" * is_block
