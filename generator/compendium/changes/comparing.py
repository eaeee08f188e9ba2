"""Two versions of a game in, findings out. It reads no file and changes neither game."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from compendium.changes.cards import card
from compendium.changes.edits import Edits
from compendium.changes.fields import FOR_READERS, differences
from compendium.changes.findings import SECTIONS, Finding
from compendium.changes.pairing import Pairing
from compendium.changes.play.characters import as_hero
from compendium.changes.play.consequences import Consequences
from compendium.changes.play.shifts import Bench
from compendium.engine.tg.character import GAME
from compendium.model.entries import Entry
from compendium.model.rulesets import Ruleset


def _touched(pairing: Pairing) -> Iterator[Entry]:
    """The old entries of which more than the wording has changed."""
    for old, new in pairing.kept:
        was, now = ({k: v for k, v in each.fields.items() if k not in FOR_READERS} for each in (old, new))
        changes = differences(was, now, pairing.new.kinds[new.folder].schema, same=pairing.same)
        if not all(each.is_prose for each in changes):
            yield old


def compare(
    old: Ruleset,
    new: Ruleset,
    only: Collection[str] | None = None,
    characters: Sequence[Mapping[str, Any]] = (),
    quick: bool = False,
) -> list[Finding]:
    """What changed, in the order of `SECTIONS`. Both games need their kinds' schemas, and their entries' links.

    `only` holds the ids of the entries that may have changed, with both ids of one that was renamed.
    `characters` are the fields of character files, each with a `name`. What is worked out of `old` is kept with
    it, so comparing with the same game again is quicker. A `quick` comparison leaves out ranks, examples,
    the other entries that a change reaches, and how heroes fare against a foe.
    """
    pairing = Pairing(old, new, only)
    edits, bench = Edits(pairing), Bench(pairing)
    is_game_wide = any(edits.readings()) or not pairing.same(old.constants.fields, new.constants.fields)
    # If entries are only added, their peers answer as they did before.
    known = new if is_game_wide or pairing.kept or pairing.removed or not old.entries else old
    found = [*edits.findings(), *(card(entry, bench, known) for entry in pairing.added)]
    if found and old.entries and new.entries and old.whole and new.whole:
        heroes = [as_hero(each["name"], dict(each), old) for each in characters if new.id == GAME]
        found += Consequences(bench, list(_touched(pairing)), is_game_wide, quick).findings(heroes)
    return [each for section in SECTIONS for each in found if each["section"] == section]
