"""Typed prose as Markdown that any reader takes the same way: every sign that is not markup is escaped."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from compendium.model.blocks import NUMBERED, Block, Layout, Listing, Paragraph, Table
from compendium.model.links import LINK

_IN_AN_ADDRESS = r"[^\s<>\[\]()|\\]"
_PIECE = re.compile(
    rf"(?P<kept>{LINK.pattern}|<(?i:https)://(?:{_IN_AN_ADDRESS}|[()])+>|\\[!-/:-@\[-`{{-~\n])"
    rf"|(?<!!)\[(?P<words>[^\[\]]+)\](?P<address>\((?i:https)://(?:{_IN_AN_ADDRESS}|\({_IN_AN_ADDRESS}*\))+\))"
    r"|(?P<stars>[*_]+)|[\n\\`<\[\]|~]|&(?=#?\w+;)|!(?=\[\[)"
)
_STARTS_A_BLOCK = re.compile(r"^(?:(?=[-+=#>:])|[0-9]+(?=[.)](?: |\\?$)))", re.MULTILINE)
_BEFORE_A_WORD = "([\"'/-–—"
_WORD = re.compile(r"[\w(\[{]|[-+−.]\d")


def _emphasis(text: str, runs: list[re.Match[str]]) -> set[int]:
    """The places of the stars that pair up around whole words. Others multiply, or mark a footnote."""
    waiting: list[int] = []
    paired: set[int] = set()
    for run in runs:
        before, places = text[run.start() - 1 : run.start()].strip(), range(*run.span())
        # Nobody multiplies with two stars, so **Fire**ball is bold.
        ends_a_word = not _WORD.match(text, run.end()) or (run[0] == "**" and before.isalpha())
        if waiting and before not in ("", "(", "[") and ends_a_word:
            for place in places:
                if waiting and text[waiting[-1]] == text[place]:
                    paired |= {waiting.pop(), place}
        elif before in _BEFORE_A_WORD and text[run.end() : run.end() + 1].strip():
            waiting += places
    return paired


def _escaped(text: str) -> str:
    """Keeps emphasis, links and breaks at a backslash, and unwraps the lines."""
    pieces = _PIECE.finditer(text) if "*" in text or "_" in text else ()
    paired = _emphasis(text, [piece for piece in pieces if piece["stars"]])

    def escape(piece: re.Match[str]) -> str:
        if piece["address"]:
            return f"[{_escaped(piece['words'])}]{piece['address']}"
        if piece["stars"]:
            return "".join(text[at] if at in paired else f"\\{text[at]}" for at in range(*piece.span()))
        return piece["kept"] or (" " if piece[0] == "\n" else f"\\{piece[0]}")

    return _PIECE.sub(escape, text)


def _markers(listing: Listing) -> Iterator[str]:
    """Markdown counts on from a list's first number, so a jump starts another list, by a change of stop."""
    numbers, stop = listing.numbers, "."
    if set(numbers) == {1}:  # The usual way to ask Markdown to count.
        numbers = list(range(1, len(numbers) + 1))
    for before, number in zip([numbers[0] - 1, *numbers], numbers, strict=False):
        if number != before + 1:
            stop = ")" if stop == "." else "."
        yield f"{number}{stop} " if listing.sign == NUMBERED else f"{listing.sign} "


def _table(table: Table, fill: Callable[[str], str]) -> str:
    headings, *rows = ([_escaped(fill(cell)) for cell in row] for row in table.rows)
    rule = (table.rule + ["-"] * len(headings))[: len(headings)]
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, rule, *rows))


def _block(block: Block, fill: Callable[[str], str]) -> str:
    if isinstance(block, Paragraph):
        lines = (line.strip() for line in _escaped(fill("\n".join(block.lines))).split("\n"))
        return _STARTS_A_BLOCK.sub(lambda before: before[0] + "\\", "\n".join(lines))
    if isinstance(block, Table):
        return _table(block, fill)
    items = []
    for marker, blocks in zip(_markers(block), block.items, strict=True):
        # Only a bullet or a 1 can start a list straight under a line of text.
        is_tight = isinstance(under := blocks[-1], Listing) and len(blocks) == 2 and under.numbers[0] == 1
        text = ("\n" if is_tight else "\n\n").join(_block(each, fill) for each in blocks)
        items.append(marker + re.sub("\n(?=.)", "\n" + " " * len(marker), text))
    return ("\n\n" if block.is_loose else "\n").join(items)


def to_markdown(text: str, fill: Callable[[str], str]) -> str:
    """`fill` changes the words of each paragraph and cell, and can make no list or table. `[[Links]]` stay."""
    return "\n\n".join(_block(block, fill) for block in Layout(text).blocks)
