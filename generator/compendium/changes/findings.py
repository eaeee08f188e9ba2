"""One thing that a comparison found, as data that JSON can hold."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from compendium.changes.fields import Change, sentences_changed
from compendium.model.entries import Entry
from compendium.model.rulesets import Ruleset

Finding = dict[str, Any]

# In the order in which they are shown: the consequences, then what could hide a mistake, then the edits.
SECTIONS = {
    "play": "What changes in play",
    "answers": "Expected answers that were edited or removed",
    "addresses": "Addresses that would vanish",
    "unreadable": "Files that cannot be read whole",
    "readings": "Readings",
    "added": "Added",
    "removed": "Removed",
    "renamed": "Renamed",
    "changed": "Changed",
    "schemas": "Schemas",
}


def title_of(entry: Entry, game: Ruleset) -> str:
    """Its name, with its kind if the name alone would mean another entry too."""
    is_clear = entry.folder not in game.kinds or game.name_of(entry) == entry.name
    return entry.name if is_clear else f"{entry.name} ({entry.kind})"


def _plain(change: Change) -> dict[str, Any]:
    if change.is_prose:
        gone, come = sentences_changed(change.old, change.new)
        return {"label": change.label, "gone": gone, "come": come}
    return {"label": change.label, "old": change.old, "new": change.new}


def finding(
    section: str, subject: str, changes: Iterable[Change] = (), says: str = "", series: str = "", **more: Any
) -> Finding:
    """All its texts are plain, and may be a contributor's.

    A change has `old` and `new`, either of which may be None, or for prose the sentences `gone` and `come`.
    Findings of one `series` are so alike that a short report may show only the first few.
    """
    listed = [_plain(each) for each in changes]
    return {"section": section, "subject": subject, "says": says, "changes": listed, "series": series, **more}
