"""Explains a file that YAML cannot parse. YAML stops at one fault, often lines past its cause."""

from __future__ import annotations

import re
from collections.abc import Iterator

import yaml

from compendium.loading.reading.nodes import TOO_DEEP, Parser, past_limit
from compendium.loading.slips import mends
from compendium.loading.slips.trials import line_at_fault
from compendium.model.entries import Schema, Source
from compendium.model.problems import Position, Problem

_BLOCK_START = re.compile(r"[|>][+-]?\d?\s*(#.*)?")
_CODE_FENCE = "code-fence", "These backticks came along when the text was pasted.\nDelete this line."
_MERGE_CONFLICT = (
    "merge-conflict",
    "Two edits to these lines clashed, and both versions are still here.\n"
    "Keep one, and delete the lines that start with <<<<<<<, ======= and >>>>>>>.",
)
_MOST_PROBLEMS = 10
_MOST_LINES = 2000
_LONGEST_LINE = 1000


def _fails_alone(line: str, blamed: bool) -> bool:
    """A quote or bracket left open may close on a later line, so it counts only where YAML blames it."""
    text = line.strip()[:_LONGEST_LINE]
    try:
        for _ in yaml.parse(text + "\n", Parser):
            pass
    except yaml.MarkedYAMLError as error:
        return blamed or (error.problem_mark is not None and error.problem_mark.line == 0)
    return False


def _slips(lines: list[str], blamed: set[int]) -> Iterator[tuple[int, mends.Slip]]:
    block_indent = None
    for number, line in enumerate(lines[:_MOST_LINES], 1):
        text = line.lstrip(" ")
        indent = len(line) - len(text)
        if not text.strip() or (block_indent is not None and indent > block_indent):
            continue
        if slip := mends.tab_indent(line):
            yield number, slip
            continue
        found = mends.parts(line)
        block_indent = len(found["lead"]) if found["key"] else indent
        if _BLOCK_START.fullmatch(found["value"]):
            continue
        block_indent = None
        if text.startswith("#"):
            continue
        if line.startswith("```"):
            yield number, _CODE_FENCE
            continue
        if line.startswith("<<<<<<<"):
            yield number, _MERGE_CONFLICT
            return
        # "- skill:Shield" is a whole item, unless fields follow in line with it.
        below = mends.parts(lines[number] if number < len(lines) else "")
        is_field = not text.startswith("- ") or (below["key"] and below["lead"] == " " * len(found["lead"]))
        slip = mends.pasted_bullet(line) or (mends.missing_space(line) if is_field else None)
        if not slip and found["value"].startswith("|"):
            slip = mends.wiki_markup(line)
        if not slip and (found["key"] or text.startswith("- ")) and _fails_alone(line, number in blamed):
            slip = mends.unquoted_text(line)
        if slip:
            blamed = set()  # YAML's blame is spent on the first slip.
            yield number, slip


def _is_a_guess(code: str, line: str) -> bool:
    """A tab's width is unknown, and a list item that YAML cannot read may be prose that left its block."""
    return code == "tab-indent" or (code == "unquoted-text" and not mends.parts(line)["key"])


def _unexplained(lines: list[str], error: yaml.MarkedYAMLError) -> tuple[int, mends.Slip]:
    stray = "simple key" in (error.context or "")
    mark = error.context_mark if stray else error.problem_mark
    number = min(mark.line + 1 if mark else 1, len(lines))
    line = lines[number - 1]
    if stray and not mends.parts(line)["key"]:
        cause = "This line is neither a field nor indented under one."
        mend = "If it is a field, put a colon after its name. If it goes on from the line above, indent it."
        return number, ("bad-indent", f"{cause}\n{mend}")
    above = next((each for each in reversed(lines[: number - 1]) if mends.parts(each)["key"]), "")
    if "mapping values" in (error.problem or "") and mends.parts(above)["value"]:
        if mends.parts(line)["key"] and line.lstrip()[0].islower():
            mended = " " * len(mends.parts(above)["lead"]) + line.lstrip()
            cause = "This line is indented too far."
            return number, ("bad-indent", f"{cause}\n{mends.write(mended)}")
        cause = "This line has a colon, which breaks the plain text that it goes on from."
        return number, ("unquoted-text", f"{cause}\n{mends.as_block(above)}")
    return number, (
        "bad-indent",
        "This line does not fit with those above it.\n"
        "Line it up with the fields or items beside it. Text of several lines goes below a |, as in:\n"
        "  text: |\n    The first line,\n    and the second.",
    )


def explain(error: yaml.MarkedYAMLError, source: Source, schema: Schema) -> list[Problem]:
    lines = source.text.split("\n")
    blamed = {mark.line + 1 for mark in (error.context_mark, error.problem_mark) if mark}
    if "nesting depth" in (
        error.problem or ""
    ):  # YAML reads ahead, so it can meet its own limit before ours.
        return [Problem(Position(source.file, min(blamed)), "limit", past_limit(TOO_DEEP))]
    left_open = blamed if re.search("flow|quoted", error.context or "") else set()
    slips = [slip for _, slip in zip(range(_MOST_PROBLEMS), _slips(lines, left_open), strict=False)]
    guesses = [code for number, (code, _) in slips if _is_a_guess(code, lines[number - 1])]
    is_unsure = len(guesses) == len(slips) and guesses.count("tab-indent") < 2
    if is_unsure and (problem := line_at_fault(source, max(blamed, default=1), schema)):
        return [problem]
    problems = []
    for number, (code, message) in slips or [_unexplained(lines, error)]:
        line = lines[number - 1]
        column = len(line) - len(mends.parts(line)["value"] if code == "unquoted-text" else line.lstrip(" "))
        problems.append(Problem(Position(source.file, number, column + 1), code, message))
    return problems
