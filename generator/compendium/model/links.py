"""What a `[[link]]` in prose leads to, and what it shows. `[[rests on A Ruling]]` is a mark, and shows no words."""

from __future__ import annotations

import re

from compendium.model.entries import Entry, Part
from compendium.model.names import quoted, slug
from compendium.model.rulesets import Ruleset

CHOSEN = "chosen"
LINK = re.compile(
    r"\[\[(?P<mark>\s{0,20}(?i:rests[\s_-]{1,20}on)[\s:]{1,20})?"
    r"(?P<target>[^\[\]|]{1,200})(?:\|(?P<label>[^\[\]]{1,400}))?\]\]"
)


def link_targets(name: str, game: Ruleset) -> list[Entry | Part]:
    """Any name of an entry beats a part's, unless its kind yields. `Korok:Flammable` is that entry's part."""
    game = game.unabridged  # What a house has removed keeps a page that says so.
    owner, _, rest = name.rpartition(":")
    owners = game.matches(owner) if owner else []
    named: list[Entry | Part] = game.preferred(game.matches(name), game.parts.get(slug(name), ()))
    return named or [part for part in game.parts.get(slug(rest), ()) if part.entry in owners]


def targets_of(link: re.Match[str], game: Ruleset) -> list[Entry | Part]:
    """A mark leads only to a ruling."""
    if link["mark"]:
        return [*game.unabridged.matches(link["target"], ["ruling"])]
    return link_targets(link["target"], game)


def without_marks(text: str) -> str:
    return LINK.sub(lambda link: "" if link["mark"] else link[0], text)


def mark_style(ruling: Entry, game: Ruleset) -> str:
    """Its status, or `chosen` where the table plays by another option than ours."""
    is_ours = "options" not in ruling or game.reading(ruling) == ruling["options"][0]["name"]
    return ruling["status"] if is_ours else CHOSEN


def mark_words(ruling: Entry, game: Ruleset) -> str:
    """What a mark says to a screen reader, on paper and in the export."""
    if mark_style(ruling, game) == CHOSEN:
        return f"House rule: {ruling.name}, read as {quoted(game.reading(ruling))}"
    return f"Our {ruling['status']} ruling: {ruling.name}"


def address_of(target: Entry | Part | Ruleset) -> str:
    """From the site's root."""
    return f"{target.entry.id}/#{target.anchor}" if isinstance(target, Part) else f"{target.id}/"


def full_name(target: Entry | Part, game: Ruleset) -> str:
    """The name that tells a target from its namesakes."""
    if isinstance(target, Part):
        return f"{game.name_of(target.entry)}:{target.name}"
    return f"{target.kind}:{target.name}"


def link_label(link: re.Match[str], game: Ruleset) -> str:
    """What a link shows: its label, or else the name as typed, without any `kind:` or `Entry:`."""
    if (label := (link["label"] or "").strip()) or link["mark"]:
        return label
    name = link["target"].strip()
    # A colon may be part of the name itself, as in Song: Time.
    is_whole = any(slug(target.name) == slug(name) for target in link_targets(name, game))
    while ":" in name and not is_whole and link_targets(rest := name.partition(":")[2].strip(), game):
        name = rest
    return name
