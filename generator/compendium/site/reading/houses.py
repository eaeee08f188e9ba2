"""On a house's site: what marks each rule that it changes, the page that lists them, and those of what it removes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from compendium.changes.fields import Change, differences
from compendium.engine.tg.character import GAME
from compendium.engine.tg.mechanics.features import features_of
from compendium.engine.tg.mechanics.sentences import feature_in_words
from compendium.model.entries import Entry, Record, Schema
from compendium.model.rulesets import Compendium, Ruleset
from compendium.site.making.pages import File, Site
from compendium.site.making.views import view_of
from compendium.site.reading import tg

if TYPE_CHECKING:
    from compendium.model.entries import FieldPath

ADDRESS = "house/"
# These are no rules, or else are said in sentences.
_NOT_LISTED = ("examples", "keywords", "rests_on", "ruling", "as", "modifiers", "effects")


class Difference(NamedTuple):
    """An entry is `added`, `changed` or `removed`; or is a ruling that is `read` another way; or only `quotes` a change."""

    entry: Entry
    sort: str
    changes: list[Change]


def _as_it_was(site: Site) -> Site:
    games = [game.original for game in site.games]
    return Site(Compendium(games), site.folders)


def _listed(site: Site | None, record: Record, value: Any, path: FieldPath = ()) -> Any:
    """Fields as a reader is told them. Given a site, their prose has its placeholders filled."""
    if isinstance(value, dict):
        return {k: _listed(site, record, v, (*path, k)) for k, v in value.items() if k not in _NOT_LISTED}
    if isinstance(value, list):
        return [_listed(site, record, each, (*path, index)) for index, each in enumerate(value)]
    is_prose = record.source.marks.get(path, {}).get("x-type") == "prose"
    return site.plain(record, *path) if site and is_prose else value


def _mechanics(entry: Entry) -> list[str]:
    return [
        f"{feature.name}: {text}" if feature.path else text
        for feature in (features_of(entry) if entry.ruleset == GAME else ())
        for text, _ in feature_in_words(feature)
    ]


def _worked_out(site: Site, was: Entry, now: Entry) -> Iterator[Change]:
    before = {each.key: each.text for each in tg.derived_stats(site.once(_as_it_was), was)}
    for each in tg.derived_stats(site, now):
        if before.get(each.key) != each.text:
            yield Change(each.label, before.get(each.key), each.text)
    old, new = _mechanics(was), _mechanics(now)
    if old != new:
        gone, come = (" ".join(each for each in a if each not in b) for a, b in ((old, new), (new, old)))
        yield from [Change("In play", gone or None, come or None)] * bool(gone or come)


def _changed(site: Site, was: Entry, now: Entry, schema: Schema) -> Difference | None:
    typed = {
        each.label
        for each in differences(_listed(None, was, was.fields), _listed(None, now, now.fields), schema)
    }
    old, new = _listed(site.once(_as_it_was), was, was.fields), _listed(site, now, now.fields)
    shown = list(differences(old, new, schema))
    if own := [*(each for each in shown if each.label in typed), *_worked_out(site, was, now)]:
        return Difference(now, "changed", own)
    return Difference(now, "quotes", shown) if shown else None


def difference(site: Site, entry: Entry) -> Difference | None:
    """What the house makes of an entry, if anything."""
    game = site.game_of(entry)
    if not game.house:
        return None
    was = site.once(_as_it_was).compendium
    if entry.id not in site.compendium:
        return Difference(entry, "removed", [])
    if entry.id not in was:
        return Difference(entry, "added", [])
    found = _changed(site, was[entry.id], entry, game.kinds[entry.folder].schema)
    usual, ours = game.original.reading(was[entry.id]), game.reading(entry)
    if entry.kind == "ruling" and usual != ours:
        return Difference(entry, "read", [Change("Reading", usual, ours), *(found.changes if found else ())])
    return found


def listing(site: Site, game: Ruleset) -> dict[str, Any]:
    order = [entry for _, entries in game.reading_order() for entry in entries]
    found = [each for entry in (*order, *game.removed) if (each := site.once(difference, entry))]
    schema = game.schema["properties"]["constants"]
    return {
        "constants": list(differences(game.original.constants.fields, game.constants.fields, schema)),
        "of_sort": lambda sort: [each for each in found if each.sort == sort],
    }


def _removed(site: Site, game: Ruleset, entry: Entry) -> File:
    def original() -> dict[str, Any]:
        was = site.once(_as_it_was)
        return {"view": view_of(was, was.compendium[entry.id]) if entry.id in was.compendium else None}

    return site.page(
        f"{entry.id}/",
        "removed.html",
        title=entry.name,
        description="Removed by the house rules.",
        keywords=entry.get("aliases", []),
        game=game,
        entry=entry,
        costly=original,
    )


def files(site: Site) -> Iterator[File]:
    if game := site.compendium.housed:
        yield site.page(
            ADDRESS,
            "house.html",
            title="House rules",
            description=f"Every rule that this table changes in {game.name}.",
            keywords=["homebrew", "changes", "what is different"],
            game=game,
            costly=lambda: listing(site, game),
        )
        yield from (_removed(site, game, entry) for entry in game.removed)
