"""The entries that come from a game's original text, for checking what its authors counted."""

from __future__ import annotations

from compendium.model.entries import Entry
from compendium.model.rulesets import Ruleset


def originals(game: Ruleset, *kinds: str) -> list[Entry]:
    """Only these have a `section`, so an entry added later leaves the authors' counts true."""
    return [entry for entry in game.of_kind(*kinds) if "section" in entry]
