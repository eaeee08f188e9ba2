"""The commonest slips of YAML, each with its cause and the line as it should be."""

from __future__ import annotations

import re

# A line's indent and any list dash, then its field name if it has one, then its value.
LINE = re.compile(r"(?P<lead> *(?:- +)?)(?:(?P<key>[A-Za-z][\w -]{0,40}?) *:(?:\s+|$))?(?P<value>.*)")
WIKI_SKILL = re.compile(r"(?<![\w|\]])\|([A-Za-z][A-Za-z ]{0,30}[A-Za-z])\|")
_BULLET = re.compile(r"(?P<indent> *)(?:[•◦▪‣·●○–—] *|\* +|-(?=[A-Za-z]{2}))(?P<rest>\S.*)")
_JOINED = re.compile(r"(?P<lead> *(?:- +)?)(?P<key>[A-Za-z]\w*):(?P<value>(?!//)\S.*)")
# A list or a group of fields, rather than prose that starts with a link or a placeholder.
_IN_BRACKETS = re.compile(r"\[(?!\[)[^\]]*(\]\s*(#.*)?)?$|\{ *\w+: ")
_LONGEST = 1000  # A whole paragraph, so that pasting a mend loses none of it.

Slip = tuple[str, str]  # a problem's code and its message


def write(*lines: str) -> str:
    shown = (line if len(line) <= _LONGEST else f"{line[:_LONGEST]}…" for line in lines)
    return "Write it like this:\n" + "\n".join(f"  {line.rstrip()}" for line in shown)


def parts(line: str) -> re.Match[str]:
    match = LINE.match(line)
    assert match  # Every part of the pattern is optional.
    return match


def in_quotes(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def as_block(line: str, value: str | None = None) -> str:
    """The mend that suits any text: a `|` block, inside which no character is special."""
    found = parts(line)
    text = found["value"] if value is None else value
    if not found["key"]:
        return write(found["lead"] + in_quotes(text))
    return write(f"{found['lead']}{found['key']}: |", f"{' ' * len(found['lead'])}  {text}")


def pasted_bullet(line: str) -> Slip | None:
    match = _BULLET.fullmatch(line)
    if not match:
        return None
    dash = "" if parts(match["rest"])["key"] else "- "
    cause = "This line starts with a pasted bullet. A list item starts with a hyphen and a space."
    return "pasted-bullet", f"{cause}\n{write(match['indent'] + dash + match['rest'])}"


def missing_space(typed: str, line: str = "") -> Slip | None:
    """`typed` is a whole line, or else stands at its own column in `line`."""
    match = _JOINED.fullmatch(typed)
    if not match:
        return None
    line, colon = line or typed, match.start("value")
    mended = f"{line[:colon]} {line[colon:]}"
    return "missing-space", f"The colon after {match['key']} needs a space after it.\n{write(mended)}"


def wiki_markup(line: str, replacement: str = r"\1") -> Slip | None:
    match = WIKI_SKILL.search(line)
    if not match:
        return None
    cause = f"The bars in {match[0]} are the old wiki's way to mark a skill, and mean nothing here."
    return "wiki-markup", f"{cause}\n{write(WIKI_SKILL.sub(replacement, line))}"


def tab_indent(line: str) -> Slip | None:
    text = line.lstrip(" \t")
    indent = line[: len(line) - len(text)]
    if "\t" not in indent or not text:
        return None
    mended = indent.replace("\t", "  ") + text
    return "tab-indent", f"This line is indented with a tab. Only spaces can indent.\n{write(mended)}"


def unquoted_text(line: str) -> Slip:
    """For a line whose text YAML took for something else."""
    value = parts(line)["value"]
    if value.strip() in ("?", "-"):
        cause = f"YAML reads a lone {value.strip()} as a sign of its own, not as a value."
        return (
            "bad-value",
            f"{cause}\nGive a value, or leave the field blank. A cost that is not settled is: undecided",
        )
    if _IN_BRACKETS.match(value):
        closer = "]" if value[0] == "[" else "}"
        cause = f"YAML cannot read what is inside this {value[0]} {closer}."
        mend = (
            f"Put one comma between items and {closer} after the last, and quotes around text with a colon."
        )
        return "brackets", f"{cause}\n{mend}"
    if value.startswith(("|", ">")):
        cause = f"After {value[0]}, the text starts on the next line."
        return "unquoted-text", f"{cause}\n{as_block(line, value[1:].strip())}"
    if value.startswith(("[", "{", '"', "'", "*", "&", "!", "%", "@", "`", "- ", "? ")):
        sign = "[[" if value.startswith("[[") else value[0]
        cause = f"This text starts with {sign}, which YAML reads as a sign of its own."
    else:
        cause = "This text has a colon in it, which YAML reads as the start of another field."
    return "unquoted-text", f"{cause}\n{as_block(line)}"
