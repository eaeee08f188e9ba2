"""One file to its fields. Rule files and character files are both read here, in the browser too."""

from __future__ import annotations

import yaml

from compendium.loading.fields import FieldReader
from compendium.loading.mends import parts, with_line
from compendium.loading.nodes import decode, parse
from compendium.loading.syntax import explain
from compendium.model.entries import Source
from compendium.model.names import field_key
from compendium.model.problems import Position, Problem, ProblemsFound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from compendium.loading.nodes import Node
    from compendium.model.entries import Schema

_DEEPEST_INDENT = 12
_MOST_BYTES_TO_TRY = 16 * 1024


def _second_entry(documents: list[Node]) -> Node | None:
    root = documents[0]
    if len(documents) > 1:
        return documents[1]
    if root.is_mapping:
        keys = [key for key, _ in root.pairs() if key.is_text]
        names = [key for key in keys if key.value.lower() == "name"]
        # A second name with nothing else repeated is only a duplicate key.
        repeats = len(keys) - len({field_key(key.value) for key in keys}) if len(names) > 1 else 0
        return names[1] if repeats > 1 else None
    return root.value[1] if not root.is_text and len(root.value) > 1 and root.value[1].is_mapping else None


def _root(source: Source) -> Node:
    try:
        documents = parse(source)
    except yaml.MarkedYAMLError as error:
        raise ProblemsFound(explain(error, source)) from None
    if not documents:
        message = "This file is empty.\nDelete it, or fill it in, starting with a line such as:\n  name: Jump Strike"
        raise ProblemsFound([Problem(Position(source.file), "empty-file", message)])
    if second := _second_entry(documents):
        message = "A second entry starts here, and a file holds only one.\nMove it to a file of its own."
        raise ProblemsFound(
            [Problem(Position(source.file, second.line, second.column), "two-entries", message)]
        )
    return documents[0]


def _read(source: Source, schema: Schema) -> tuple[dict[str, Any], list[Problem]]:
    try:
        root = _root(source)
    except ProblemsFound as found:
        return {}, found.problems
    reader = FieldReader(source)
    fields = reader.read(root, schema)
    if reader.problems:
        source.forget_marks_outside(fields)
    return fields, reader.problems


def _working_line(source: Source, number: int, schema: Schema) -> str | None:
    """A badly indented line as it would have to stand for the whole file to read, found by trying."""
    lines = source.text.split("\n")
    text, above = lines[number - 1].strip(), max(1, number - 1)
    tries = [" " * indent + text for indent in (source.margin(above), *range(0, _DEEPEST_INDENT, 2))]
    if source.line(above).lstrip().startswith("- ") and not parts(text)["key"] and not text.startswith("-"):
        tries.insert(0, f"{' ' * source.margin(above)}- {text}")
    for line in tries:
        lines[number - 1] = line
        if not _read(Source(source.file, "\n".join(lines)), schema)[1]:
            return line
    return None


def read_document(data: bytes, file: str, schema: Schema) -> tuple[dict[str, Any], Source, list[Problem]]:
    """The fields that could be read, where each stands, and what is wrong with the rest."""
    try:
        source = decode(data, file)
    except ProblemsFound as found:
        return {}, Source(file), found.problems
    fields, problems = _read(source, schema)
    is_one_indent = not fields and [problem.code for problem in problems] in (["tab-indent"], ["bad-indent"])
    if (
        is_one_indent
        and len(data) < _MOST_BYTES_TO_TRY
        and (line := _working_line(source, problems[0].line, schema))
    ):
        problems[0].message = with_line(problems[0].message, line)
    return fields, source, problems
