"""Finds the one line that breaks a file, by trying small changes until the whole file reads.

YAML notices a bad indent or a lost colon only at some later line, and advice for that line would be wrong.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

import yaml

from compendium.loading.reading.fields import FieldReader
from compendium.loading.reading.nodes import Parser, parse
from compendium.loading.slips import mends
from compendium.model.entries import Schema, Source
from compendium.model.problems import Position, Problem, ProblemsFound

_MOST_CHARACTERS = 60_000  # The file's length times the lines tried, so a longer file gets fewer tries.
_DEEPEST_INDENT = 10
_LINES_BACK = 2 if Parser is yaml.BaseLoader else 20  # Each try reads the file, which is slow in the browser.
_NO_COLON = re.compile(r"( *(?:- )?\w+)(?: =)?( .*|)")


def _changes(source: Source, number: int) -> Iterator[tuple[str, str]]:
    """What might be wrong with a line, and the line without that fault; the likeliest first."""
    line, above = source.line(number), max(1, number - 1)
    text = line.strip()
    if field := _NO_COLON.fullmatch(line):
        yield "This field needs a colon after its name.", f"{field[1]}:{field[2]}"
    if text.endswith(":"):
        yield "Text of several lines needs a | after its field's name.", f"{line} |"
    if not text.startswith("- "):
        is_in_list = source.line(above).lstrip().startswith("- ")
        margin = source.margin(above) if is_in_list else max(0, source.margin(number) - 2)
        if is_in_list != (mends.parts(text)["key"] or "").islower() and source.margin(number) >= margin:
            yield "This item needs a hyphen.", f"{' ' * margin}- {text}"
    # An odd indent above an even one is more likely the slip than the pattern to follow.
    usual = [source.margin(above)] if source.margin(above) % 2 <= source.margin(number) % 2 else []
    for margin in dict.fromkeys([*usual, *range(0, _DEEPEST_INDENT + 1, 2)]):
        how = "too far" if margin < source.margin(number) else "too little"
        yield f"This line is indented {how}.", " " * margin + text


def _fields_read(text: str, schema: Schema) -> int:
    """How many fields a file gives, or 0 if it has any fault."""
    source = Source("", text)
    try:
        documents = parse(source)
    except (yaml.YAMLError, ProblemsFound):
        return 0
    reader = FieldReader(source)
    for root in documents:
        reader.read(root, schema)
    return 0 if reader.problems else len(source.keys)


def line_at_fault(source: Source, noticed: int, schema: Schema) -> Problem | None:
    """The nearest line, at or above the one where YAML stopped, whose change mends the whole file."""
    lines = source.text.split("\n")
    reach = min(_LINES_BACK, _MOST_CHARACTERS // len(source.text))
    for number in range(min(noticed, len(lines)), max(0, noticed - reach), -1):
        before, after = lines[: number - 1], lines[number:]
        best, most = None, 0
        for cause, line in _changes(source, number) if source.line(number).strip() else ():
            # The change that keeps the most fields, since nearly any line could be sunk into prose.
            if (count := _fields_read("\n".join([*before, line, *after]), schema)) > most:
                best, most = (cause, line), count
        if best:
            code, message = mends.tab_indent(source.line(number)) or ("bad-indent", best[0])
            at = Position(source.file, number, source.margin(number) + 1)
            return Problem(at, code, message.partition("\n")[0] + "\n" + mends.write(best[1]))
    return None
