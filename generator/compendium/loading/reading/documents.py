"""One file to its fields. Rule files and character files are both read here, in the browser too."""

from __future__ import annotations

from typing import Any

import yaml

from compendium.loading.reading.fields import FieldReader
from compendium.loading.reading.nodes import Node, decode, parse
from compendium.loading.slips.syntax import explain
from compendium.loading.slips.trials import line_at_fault
from compendium.model.entries import Schema, Source
from compendium.model.names import field_key
from compendium.model.problems import Position, Problem, ProblemsFound

# A file, or fields that stand inside another file.
Typed = bytes | dict[str, Any]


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


def _root(source: Source, schema: Schema, parser_of: Any) -> Node:
    try:
        documents = parse(source, parser_of)
    except yaml.MarkedYAMLError as error:
        raise ProblemsFound(explain(error, source, schema)) from None
    if not documents:
        message = "This file is empty.\nDelete it, or fill it in, starting with a line such as:\n  name: Jump Strike"
        raise ProblemsFound([Problem(Position(source.file), "empty-file", message)])
    if second := _second_entry(documents):
        message = "A second entry starts here, and a file holds only one.\nMove it to a file of its own."
        raise ProblemsFound(
            [Problem(Position(source.file, second.line, second.column), "two-entries", message)]
        )
    return documents[0]


def _as_one(problems: list[Problem], source: Source, schema: Schema) -> list[Problem]:
    """A field that is missing in one place and unknown in another may only be badly indented."""
    lines = {problem.code: problem.line for problem in problems}
    is_pair = len(problems) == 2 and set(lines) == {"missing-field", "unknown-field"}
    problem = line_at_fault(source, lines["unknown-field"], schema) if is_pair else None
    return [problem] if problem else problems


def read_document(
    data: Typed, file: str, schema: Schema, parser_of: Any = None
) -> tuple[dict[str, Any], Source, list[Problem]]:
    """The fields that could be read, where each stands, and what is wrong with the rest."""
    source = Source(file)
    try:
        source = decode(data, file) if isinstance(data, bytes) else source
        root = _root(source, schema, parser_of) if isinstance(data, bytes) else Node.of(data)
    except ProblemsFound as found:
        return {}, source, found.problems
    reader = FieldReader(source)
    fields = reader.read(root, schema)
    if reader.problems:
        source.forget_marks_outside(fields)
    return fields, source, _as_one(reader.problems, source, schema) if source.text else reader.problems
