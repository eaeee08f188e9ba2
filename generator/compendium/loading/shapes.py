"""Explains YAML that parses, but not as its writer meant."""

from __future__ import annotations

from compendium.loading import mends
from compendium.model.problems import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from compendium.loading.nodes import Node
    from compendium.model.entries import FieldPath, Schema, Source

    PlacedSlip = tuple[Position, str, str]


def cut_off_by_comment(node: Node, schema: Schema, source: Source) -> PlacedSlip | None:
    """After prose, any `#` loses words. After a short value, `# like this` is a real comment."""
    number, column = node.end
    line = source.line(number)
    rest = line[column - 1 :].lstrip()
    is_prose = schema.get("x-type") == "prose"
    if is_prose and not rest and source.line(number + 1).startswith(" " * source.indent(node.line) + " "):
        number, line = number + 1, source.line(number + 1)
        rest = line.lstrip()
    if not rest.startswith("#") or node.style:
        return None
    is_words = schema.get("x-type") in ("line", "ref") or schema.get("items", {}).get("x-type") == "line"
    if not (is_prose or (is_words and rest[1:2].strip())):
        return None
    first = source.line(node.line)
    whole = f"{node.value} {rest}".strip()
    mend = mends.as_block(first, whole) if is_prose else mends.write(f'{first[: node.column - 1]}"{whole}"')
    cause = "Everything from this # on would be lost, because YAML reads it as a comment."
    return Position(source.file, number, len(line) - len(rest) + 1), "cut-off-text", f"{cause}\n{mend}"


def slip_in_text(node: Node, schema: Schema, source: Source) -> PlacedSlip | None:
    if node.value[:1].isalnum() and "#" not in source.line(node.end[0]) + source.line(node.end[0] + 1):
        return None
    if schema.get("x-type") != "prose" and (
        slip := mends.pasted_bullet(" " * (node.column - 1) + node.value)
    ):
        line = source.line(node.line)
        return Position(source.file, node.line, node.column), *(mends.pasted_bullet(line) or slip)
    return cut_off_by_comment(node, schema, source)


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
        mended = typed.replace(": ", " ") if schema.get("x-type") == "requirements" else f'"{typed}"'
        cause = "This has a colon in it, which YAML reads as the start of another field."
        return "unquoted-text", f"{cause}\n{mends.write(line[: node.column - 1] + mended)}"
    layouts = {
        "text": "one value",
        "list": "a list, each item after a hyphen",
        "mapping": "fields, not a list",
    }
    return "wrong-shape", f"{name} should hold {layouts[wanted]}.\n{schema.get('description', '')}".strip()
