"""Markdown in which contributors' text stays text."""

from __future__ import annotations

import re
from difflib import SequenceMatcher

_ACTIVE = re.compile(r"[\\`*_\[\]<>&~|#$@]|:(?=//|\w+:)|(?<=www)\.|^[-+=]|(?<=^\d)[.)]", re.IGNORECASE)
_MOST_PAIRS = 250_000  # Matching sentences takes quadratic time or worse, so longer texts are shown whole.
_SENTENCE_END = re.compile(r"(?<=[.!?:])\s+|\n\s*\n|\n(?=\s*[-|])")


def inert(text: str) -> str:
    """One line that shows as typed: no HTML, link, mention, emphasis or emoji."""
    return _ACTIVE.sub(lambda match: f"\\{match[0]}", " ".join(text.split()))


def fenced(lines: list[str], language: str = "text") -> list[str]:
    """In a fence that none of the lines can close."""
    fence = "`" * (1 + max(map(len, ["``", *re.findall("`+", " ".join(lines))])))
    return [fence + language, *lines, fence]


def _sentences(text: str | None) -> list[str]:
    return [" ".join(sentence.split()) for sentence in _SENTENCE_END.split(text or "") if sentence.strip()]


def prose_difference(old: str | None, new: str | None) -> list[str]:
    """The sentences that went and came."""
    before, after = _sentences(old), _sentences(new)
    if before == after:  # Only the line breaks moved.
        before, after = (old or "").split("\n"), (new or "").split("\n")
    if len(before) * len(after) > _MOST_PAIRS:
        return fenced([*(f"- {line}" for line in before), *(f"+ {line}" for line in after)], "diff")
    lines = []
    for tag, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if tag != "equal":
            lines += [f"- {line}" for line in before[start:end]] + [
                f"+ {line}" for line in after[new_start:new_end]
            ]
    return fenced(lines, "diff")
