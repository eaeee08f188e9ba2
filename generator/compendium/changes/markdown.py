"""Findings as Markdown, in which contributors' text stays text."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from compendium.changes.findings import SECTIONS, Finding
from compendium.changes.play.bouts import METHOD
from compendium.model.names import listed

_ACTIVE = re.compile(
    r"[\\`*\[\]<>&~|#$@]|(?<![a-z])_|_(?![a-z])|:(?=//|\w+:)|(?<=www)\.|^[-+=](?!\d)|(?<=^\d)[.)](?!\d)",
    re.IGNORECASE,
)
# How many of each a short report shows.
_OF_A_SERIES, _IN_A_LINE, _CARDS = 5, 8, 10


def inert(text: str) -> str:
    """One line that shows as typed: no HTML, link, mention, emphasis or emoji."""
    return _ACTIVE.sub(lambda match: f"\\{match[0]}", " ".join(text.split()))


def fenced(lines: list[str], language: str = "text") -> list[str]:
    """In a fence that none of the lines can close."""
    fence = "`" * (1 + max(map(len, ["``", *re.findall("`+", " ".join(lines))])))
    return [fence + language, *lines, fence]


def _first(items: list[str], most: int | None) -> list[str]:
    return items if most is None or len(items) <= most + 1 else [*items[:most], f"{len(items) - most} more"]


def _change(change: dict[str, Any]) -> str:
    label, old, new = change["label"], change["old"], change["new"] or "none"
    values = f"{new} (new)" if old is None else f"{old} → {new}"
    return values if not label or (label.isupper() and f" {label}" in values) else f"{label}: {values}"


def _item(found: Finding, most: int | None) -> Iterator[str]:
    """`most` limits only what was worked out. Every edit is shown."""
    most = most if found["section"] == "play" else None
    subject = listed(_first(found["names"], most)) if "names" in found else found["subject"]
    subject += f", {found['setting'][:1].lower()}{found['setting'][1:]}" if found.get("setting") else ""
    values = "; ".join(_first([_change(each) for each in found["changes"] if "old" in each], most))
    prose = [each for each in found["changes"] if "gone" in each]
    said = ". ".join(filter(None, [found["says"].removesuffix("."), values]))
    if said or not prose:
        yield f"- {inert(': '.join(filter(None, [subject, said])).removesuffix('.'))}."
    for change in prose:
        yield "- " + inert(f"{subject}: {change['label']}:")
        lines = [*(f"- {line}" for line in change["gone"]), *(f"+ {line}" for line in change["come"])]
        yield from (f"  {line}" for line in fenced(lines, "diff"))


def _card(found: Finding) -> Iterator[str]:
    yield from (f"### {inert(found['subject'])}", "")
    paragraphs = [line for each in found["text"] for line in each.split("\n") if line.strip()]
    yield from [*"\n>\n".join(f"> {inert(line)}" for line in paragraphs).split("\n"), ""] * bool(paragraphs)
    yield from [*(f"- {inert(line)}" for line in found["mechanics"]), ""] * bool(found["mechanics"])
    for place, row in enumerate(found["table"]):
        yield f"| {' | '.join(map(inert, row))} |"
        yield from ["|---" * len(row) + "|"] * (not place)
    yield from [""] * bool(found["table"])


def _section(findings: list[Finding], is_whole: bool) -> Iterator[str]:
    cards = [each for each in findings if "table" in each][: None if is_whole else _CARDS]
    yield from (line for each in cards for line in _card(each))
    counts: dict[str, int] = {}
    for found in findings[len(cards) :]:
        counts[found["series"]] = counts.get(found["series"], 0) + 1
        if is_whole or not found["series"] or counts[found["series"]] <= _OF_A_SERIES:
            yield from _item(found, None if is_whole else _IN_A_LINE)
    left = [f"{n - _OF_A_SERIES} on {series}" for series, n in counts.items() if series and n > _OF_A_SERIES]
    yield from [f"- Further lines, which `--all` shows: {listed(left)}."] * bool(left and not is_whole)
    yield from [""] * bool(counts)


def as_markdown(title: str, findings: Sequence[Finding], is_whole: bool = False) -> list[str]:
    """The lines of one game's report; none if nothing changed."""
    lines = [f"# {inert(title)}", ""] if findings and title else []
    for key, heading in SECTIONS.items():
        if own := [each for each in findings if each["section"] == key]:
            lines += [f"## {heading}", "", *_section(own, is_whole)]
    is_tried = any(word in line for line in lines for word in ("Average ", "Chance t"))
    return lines + [METHOD, ""] * is_tried
