"""What stands in the way of removing an entry: those that need it, as against those that only mention it."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from compendium.engine.registry import needs_of
from compendium.model.entries import Entry, Link, Record
from compendium.model.names import listed
from compendium.model.rulesets import Ruleset

_MOST_NAMED = 30


def _is_need(record: Record, link: Link, gone: Collection[Entry]) -> bool:
    """A requirement is one, and so is a name that the engine follows, unless it is one choice of several."""
    if link.role != "ref":
        return link.role == "requirements"
    schema = record.source.marks[link.path]
    if schema["x-type"] == "ref" and "x-kinds" not in schema:
        return False
    is_choice = isinstance(link.path[-1], int) and not {"if", "unless"}.isdisjoint(link.path)
    return not is_choice or len(record.value_at(link.path[:-1])) == sum(
        other.target in gone for other in record.links if other.path[:-1] == link.path[:-1]
    )


def refusals(game: Ruleset) -> Iterator[tuple[Entry, str]]:
    """Each removed entry that has to stay, with the cause and the mend."""
    needers: dict[Entry, dict[str, None]] = {entry: {} for entry in game.removed}
    for record in (game.unabridged, *game.entries):
        for link in record.links:
            if link.target in needers and _is_need(record, link, needers):
                needers[link.target][record.name if isinstance(record, Entry) else "the game's constants"] = (
                    None
                )
    in_engine = {
        each for need in needs_of(game.id) for each in game.unabridged.matches(need.name, [need.kind])
    }
    for entry, names in needers.items():
        if entry in in_engine:
            mend = "Take it off this list. A house can still change its fields."
            yield entry, f"{entry.name} cannot be removed, because the engine needs it.\n{mend}"
        elif names:
            who = [*names][:_MOST_NAMED] + [f"{len(names) - _MOST_NAMED} more"] * (len(names) > _MOST_NAMED)
            cause = f"{entry.name} cannot be removed, because it is needed by {listed(who)}."
            them = "them" if len(names) > 1 else "that"
            yield entry, f"{cause}\nRemove {them} too, or change {them} to do without {entry.name}."
