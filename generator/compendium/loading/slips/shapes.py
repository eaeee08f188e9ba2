"""Explains YAML that parses, but not as its writer meant."""

from __future__ import annotations

import re

from compendium.loading.reading.nodes import Node
from compendium.loading.slips import mends
from compendium.model.entries import FieldPath, Schema, Source
from compendium.model.names import quoted
from compendium.model.problems import Position

PlacedSlip = tuple[Position, str, str]


_LOST = "Everything from this # on would be lost, because YAML reads it as a comment."
_MEANS_NUMBER = re.compile(r"#(?:\d|'?s\b| *of\b)", re.IGNORECASE)
# It starts as no sentence does, and it is no field that has been switched off.
_RUNS_ON = re.compile(r"# *(?![\w-]+:)[a-z{\[(=]")
_MOST_BLANKS = 20


def _comment_below(node: Node, source: Source) -> int | None:
    """The number of a `#` line that goes on from this prose, rather than remarking on the file."""
    last, column = node.end
    number = last if node.style in ("|", ">") else last + 1
    if number == last and source.line(last)[: column - 1].strip():
        return None  # The block runs to the end of the file.
    while not source.line(number).strip() and number < last + _MOST_BLANKS:
        number += 1
    text = source.line(number).lstrip()
    if not text.startswith("#"):
        return None
    is_under = source.margin(number) > source.indent(node.line)
    above = source.line(number - 1).strip()
    is_unfinished = node.style in ("|", ">") and above[-1:] not in ".!?"
    runs_on = above and _RUNS_ON.match(text) and (is_unfinished or text.rstrip().endswith("."))
    return number if is_under or runs_on or _MEANS_NUMBER.match(text) else None


def cut_off_by_comment(node: Node, schema: Schema, source: Source) -> PlacedSlip | None:
    """After prose, any `#` loses words. After a short value, `# like this` is a real comment."""
    number, column = node.end
    rest = "" if node.style in ("|", ">") else source.line(number)[column - 1 :].lstrip()
    is_prose = schema.get("x-type") == "prose"
    if node.style and not rest[1:2].strip():  # After a closing quote, only `#2` reads as more words.
        rest = ""
    if is_prose and not rest and (below := _comment_below(node, source)):
        number, rest = below, source.line(below).lstrip()
    is_words = schema.get("x-type") in ("line", "ref") or schema.get("items", {}).get("x-type") == "line"
    if not rest.startswith("#") or not (is_prose or (is_words and rest[1:2].strip())):
        return None
    first, whole = source.line(node.line), f"{node.value} {rest}".strip()
    if node.style in ("|", ">"):
        margin = max(source.margin(node.line + 1), source.indent(node.line) + 2)
        mend = f'A real comment can start with "# Note:". If it is prose, indent it. {mends.write(" " * margin + rest)}'
    elif is_prose:
        mend = mends.as_block(first, whole)
    else:
        mend = mends.write(
            first[: node.column - 1] + mends.in_quotes(f"{node.value} {rest.partition(' # ')[0]}".strip())
        )
    at = Position(source.file, number, len(source.line(number)) - len(rest) + 1)
    return at, "cut-off-text", f"{_LOST}\n{mend}"


def _items_run_together(node: Node, schema: Schema, source: Source) -> PlacedSlip | None:
    """YAML joins the lines of plain text, so a list that lacks a hyphen would become one long item."""
    below = [source.line(number).strip() for number in range(node.line + 1, node.end[0] + 1)]
    lead, first = source.line(node.line)[: node.column - 1], source.line(node.line)[node.column - 1 :]
    one_to_a_line = "items" in schema and not lead.strip() and "," not in node.value
    if not below or not (one_to_a_line or any(line.startswith("- ") for line in below)):
        return None
    key = [lead] if lead.strip(" -") else []
    indent = " " * (source.indent(node.line) + 2 if key else source.margin(node.line))
    items = [f"{indent}- {line.removeprefix('- ')}" for line in [first, *below[:10]] if line]
    cause = "These lines would be read as one item. Each item needs a hyphen, and the hyphens must line up."
    return (
        Position(source.file, node.line, node.column),
        "bad-indent",
        f"{cause}\n{mends.write(*key, *items)}",
    )


def slip_in_text(node: Node, schema: Schema, source: Source) -> PlacedSlip | None:
    if not node.style and schema.get("x-type") != "prose":
        if not node.value[:1].isalnum() and (
            slip := mends.pasted_bullet(" " * (node.column - 1) + node.value)
        ):
            line = source.line(node.line)
            return Position(source.file, node.line, node.column), *(mends.pasted_bullet(line) or slip)
        if node.end[0] > node.line and (joined := _items_run_together(node, schema, source)):
            return joined
    # Nearly every file opens with a comment, which can cut off nothing.
    return cut_off_by_comment(node, schema, source) if source.text.find("#", 1) > 0 else None


def swallowed_field(node: Node, known: dict[str, Schema], source: Source) -> PlacedSlip | None:
    """A field that is indented like the `|` block above it, and so would be read as more of its prose."""
    for number in range(node.line + 2, node.end[0] + 1) if ":" in node.value else ():
        line = source.line(number)
        name, colon, _ = line.lstrip().partition(":")
        is_inside = number < node.end[0] or line[: node.end[1] - 1].strip()
        # A sentence may wrap just before such a word, but a new one would start with a capital.
        if colon and name in known and is_inside and source.line(number - 1).rstrip()[-1:] in ".!?":
            cause = f"{name} is indented like the text above it, so it would be read as part of that text."
            mend = mends.write(" " * source.indent(node.line) + line.lstrip())
            return Position(source.file, number, source.margin(number) + 1), "bad-indent", f"{cause}\n{mend}"
    return None


def slip_in_key(key: Node, value: Node, source: Source) -> mends.Slip | None:
    line, typed = source.line(key.line), " " * (key.column - 1) + key.value
    if slip := mends.pasted_bullet(f"{typed}: {value.value if value.is_text else ''}"):
        return slip
    return mends.missing_space(typed, line) if ":" in key.value else None


def stray_comma(key: Node, value: Node, source: Source) -> mends.Slip | None:
    """In `{dice: 6,5,3}` each comma starts a field, so YAML would keep only the 6."""
    if value.value != "" or source.line(key.end[0])[key.end[1] - 1 :].lstrip().startswith(":"):
        return None
    cause = f"Inside {{ }} a comma starts another field, so {quoted(key.value)} would be lost."
    mend = (
        'Give it a colon and a value. Or put a list in brackets, [6, 5, 3], and text in quotes, "Run, Link".'
    )
    return "cut-off-text", f"{cause}\n{mend}"


def wrong_shape(node: Node, wanted: str, schema: Schema, path: FieldPath, source: Source) -> mends.Slip:
    line = source.line(node.line)
    name = next((step for step in reversed(path) if isinstance(step, str)), "This file")
    if node.is_text:
        layout = "a list, each item after a hyphen" if wanted == "list" else "fields, each as name: value"
        return (
            mends.missing_space(line)
            or mends.pasted_bullet(line)
            or ("wrong-shape", f"{name} should hold {layout}.\n{schema.get('description', '')}".strip())
        )
    typed = line[node.column - 1 :]
    if schema.get("x-type") == "prose":
        key_line = source.keys.get(path, (node.line,))[0]
        code, message = mends.unquoted_text(line if key_line == node.line else f"{name}: {typed}")
        return code, message
    if typed.startswith("[["):
        mended = line.replace("[[", "").replace("]]", "")
        return "wrong-shape", f"{name} takes a plain name; [[ ]] is only for prose.\n{mends.write(mended)}"
    if node.is_mapping and wanted == "text" and ": " in typed:
        mended = (
            typed.replace(": ", " ") if schema.get("x-type") == "requirements" else mends.in_quotes(typed)
        )
        cause = "This has a colon in it, which YAML reads as the start of another field."
        return "unquoted-text", f"{cause}\n{mends.write(line[: node.column - 1] + mended)}"
    layouts = {
        "text": "one value",
        "list": "a list, each item after a hyphen",
        "mapping": "fields, not a list",
    }
    return "wrong-shape", f"{name} should hold {layouts[wanted]}.\n{schema.get('description', '')}".strip()
