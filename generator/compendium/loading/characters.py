"""A character file to its fields, for the commands and for the builder in the browser."""

from __future__ import annotations

from typing import Any

from compendium.loading.reading.documents import Typed, read_document
from compendium.model.entries import Schema, Source
from compendium.model.problems import InputError, Problem, ProblemsFound, in_order
from compendium.model.rulesets import Ruleset


def read_character(data: Typed, file: str, schema: Schema) -> tuple[dict[str, Any], Source]:
    """Raises ProblemsFound unless every field could be read."""
    fields, source, problems = read_document(data, file, schema)
    known = schema["properties"]["format"]["default"]
    if fields.get("format", known) > known:
        # A later format's other fields would only add puzzling messages.
        message = (
            f"This file is in format {fields['format']}, and this version reads formats up to {known}.\n"
            "Open it with a newer version of the compendium."
        )
        problems = [Problem(source.at(("format",)), "newer-format", message)]
    if problems:
        raise ProblemsFound(in_order(problems))
    return fields, source


def open_upload(game: Ruleset, data: str, file: str, schema: Schema) -> dict[str, Any]:
    """For the browser, which passes the file's bytes as one character each."""
    try:
        return read_character(bytes(map(ord, data)), file, schema)[0]
    except ProblemsFound as found:
        lines = [f"Line {problem.line}: {problem.message}" for problem in found.problems]
        raise InputError("\n".join([f"{file} could not be opened.", *lines]), code="unreadable") from None
