"""Which lines of prose are paragraphs, lists and tables.

Markdown's own rules lose words from text as people type it: a wrapped line becomes a list, a roll table
is renumbered, a long row is cut. So the layout is settled here, before any placeholder is filled, and
what could be read two ways is a `Slip`.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from compendium.model.links import LINK, without_marks
from compendium.model.names import quoted

MOST_LEVELS = 20
NUMBERED = "."

_MARKER = re.compile(
    r"(?P<indent> *)(?P<marker>(?P<bullet>[-+*])|(?P<number>[0-9]{1,9})[.)]) +(?P<words>\S.*)"
)
_AMOUNT = re.compile(r"[\d{¼½¾]")
_ENDS_A_SENTENCE = re.compile(r"""[.:!?][*_)"']{0,5}$|^\*\*[^*]+\*\*$""")
_CELL = re.compile(rf"((?:{LINK.pattern}|\\.?|[^|])*)\|?")
_RULE_CELL = re.compile(r":?-+:?")
_LONGEST_LABEL = 60  # A longer line may have been wrapped.


class Slip(NamedTuple):
    """A fault in the line that holds `words`, after `skip` earlier appearances of them."""

    words: str
    skip: int
    code: str
    message: str


class Paragraph(NamedTuple):
    lines: list[str]


class Table(NamedTuple):
    """`rule` holds each column's alignment, as in `:-:`. The first row is the headings."""

    rule: list[str]
    rows: list[list[str]]


class Listing:
    """`sign` is its bullet, or NUMBERED. A loose one has blank lines between its items."""

    def __init__(self, sign: str) -> None:
        self.sign = sign
        self.indent = 0
        self.is_loose = False
        self.numbers: list[int] = []
        self.items: list[list[Block]] = []


Block = Paragraph | Table | Listing


def _cells(line: str) -> list[str]:
    """Split at each bar but a link's or an escaped one."""
    return [cell[1].strip() for cell in _CELL.finditer(line.strip().removeprefix("|")) if cell[0]]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _sign(marker: re.Match[str]) -> str:
    return marker["bullet"] or NUMBERED


class Layout:
    """A text's `blocks`, and its `slips`."""

    def __init__(self, text: str) -> None:
        self.blocks: list[Block] = []
        self.slips: list[Slip] = []
        unwrapped = LINK.sub(lambda link: " ".join(link[0].split()), text)
        self._lines = [line.expandtabs(4).rstrip() for line in unwrapped.split("\n")]
        self._open: list[Listing] = []
        self._above: list[str] = []  # The paragraph that the next line would go on from.
        self._at = 0
        while self._at < len(self._lines):
            self._read(self._lines[self._at])
            self._at += 1

    def _line(self, ahead: int) -> str:
        return self._lines[self._at + ahead] if 0 <= self._at + ahead < len(self._lines) else ""

    def _slip(self, words: str, code: str, message: str) -> None:
        """Only the first is kept, since those after it may follow from it."""
        if not self.slips:
            skip = sum(line.count(words) for line in self._lines[: self._at])
            self.slips.append(Slip(words, skip, code, message))

    def _read(self, line: str) -> None:
        marker = _MARKER.match(line)
        if not line:
            self._above = []
        elif marker and self._starts_an_item(marker):
            self._item(marker)
        elif "|" in line and "|" in self._line(1) and self._is_rule(self._line(1)):
            self._table(line)
        elif self._above:
            self._above.append(line.strip())
        else:
            self._above = [line.strip()]
            self._add(Paragraph(self._above), _indent(line))

    def _depth(self, indent: int) -> int:
        """How many of the open lists hold a line that is indented so far."""
        return sum(listing.indent + 2 <= indent for listing in self._open)

    def _add(self, block: Block, indent: int) -> None:
        del self._open[self._depth(indent) :]
        (self._open[-1].items[-1] if self._open else self.blocks).append(block)

    def _list_of(self, marker: re.Match[str]) -> Listing | None:
        """The open list that this line would be one more item of."""
        beside = self._open[self._depth(len(marker["indent"])) :]
        return beside[0] if beside and beside[0].sign == _sign(marker) else None

    def _has_company(self, marker: re.Match[str]) -> bool:
        """Whether another item follows, beside this one or under it."""
        ahead = 1
        while not (other := _MARKER.match(self._line(ahead))):
            if not self._line(ahead - 1):
                return False
            ahead += 1
        further = len(other["indent"]) - len(marker["indent"])
        return further >= 2 or (further > -2 and _sign(other) == _sign(marker))

    def _starts_an_item(self, marker: re.Match[str]) -> bool:
        if self._list_of(marker):
            return True
        before_an_amount = _AMOUNT.match(marker["words"])
        said = (words for line in reversed(self._above) if (words := without_marks(line).rstrip()))
        if not self._above or _ENDS_A_SENTENCE.search(next(said, "")):
            return not (marker["bullet"] == "+" and before_an_amount)
        # In the middle of a sentence, it is a list only if it could hardly be a wrapped line.
        depth, has_company = self._depth(len(marker["indent"])), self._has_company(marker)
        if not depth and not has_company:
            return False
        is_usual = depth and marker["bullet"] in ("-", self._open[depth - 1].sign) and not before_an_amount
        if not depth or len(self._above[-1]) > _LONGEST_LABEL or not (has_company or is_usual):
            typed = quoted(marker["marker"])
            self._slip(
                marker["words"],
                "unclear-list",
                f"This line starts with {typed}, but the sentence above has not ended, so it may or may not be a list.\n"
                f"For a list, end the line above with a colon. Otherwise move the {typed} up to the end of that line.",
            )
        return True

    def _item(self, marker: re.Match[str]) -> None:
        indent = len(marker["indent"])
        if listing := self._list_of(marker):
            del self._open[self._depth(indent) + 1 :]
            listing.is_loose |= not self._line(-1)
        elif self._depth(indent) == MOST_LEVELS:
            message = f"This list is past the limit of {MOST_LEVELS} levels.\nIndent this item less."
            self._slip(marker["words"], "limit", message)
            return
        else:
            listing = Listing(_sign(marker))
            self._add(listing, indent)
            self._open.append(listing)
        self._above = [marker["words"]]
        listing.indent = indent
        listing.numbers.append(int(marker["number"] or 1))
        listing.items.append([Paragraph(self._above)])

    @staticmethod
    def _is_rule(line: str) -> bool:
        cells = _cells(line)
        return bool(cells) and all(map(_RULE_CELL.fullmatch, cells))

    def _table(self, headings: str) -> None:
        table = Table(_cells(self._line(1)), [_cells(headings) or [""]])
        self._add(table, _indent(headings))
        self._above, width = [], len(table.rows[0])
        self._at += 1
        while row := self._next_row(headings.strip()):
            cells = _cells(row)
            if any(cells[width:]):
                self._slip(
                    self._line(0).strip(),
                    "extra-cell",
                    f"This row has {len(cells)} cells under {width} headings, so its end would be lost.\n"
                    "Add a heading, or take a bar out. A bar that belongs in a cell is written \\|.",
                )
            table.rows.append(cells[:width])

    def _next_row(self, headings: str) -> str:
        """A row that lacks the closing bar of its headings goes on over any lines that open with none."""
        if "|" not in self._line(1):
            return ""
        self._at += 1
        row = [self._line(0).strip()]
        is_boxed = headings.startswith("|") and headings.endswith("|") and row[0].startswith("|")
        while is_boxed and not row[-1].endswith("|") and self._line(1).lstrip()[:1] not in ("", "|"):
            self._at += 1
            row.append(self._line(0).strip())
        return " ".join(row)
