"""An entry's stat block, and the parts that have blocks of their own, such as a race's traits."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from compendium.engine.tg.character import GAME
from compendium.model.entries import Entry
from compendium.model.values import holds_parts, label_of, narrowed, shown_fields, stat_fields
from compendium.site.making.pages import Site
from compendium.site.making.prose import mark_for
from compendium.site.making.values import Stat, stat
from compendium.site.reading import tg

if TYPE_CHECKING:
    from compendium.model.entries import FieldPath, Schema


class PartView(NamedTuple):
    name: str
    anchor: str
    standing: str
    stats: list[Stat]
    text: Markup


def schema_of(site: Site, entry: Entry) -> Schema:
    return site.game_of(entry).kinds[entry.folder].schema


def _stats(site: Site, entry: Entry, path: FieldPath, schema: Schema) -> Iterator[Stat]:
    fields, game = entry.value_at(path), site.game_of(entry)
    for key in stat_fields(entry, path, schema):
        found = stat(site, entry, (*path, key), schema.get("properties", {}).get(key, {}))
        if (game.id, entry.kind) == (GAME, "monster"):
            found = tg.as_we_read(found, fields, game)
        # A note on the text is neither open nor settled.
        if found.html and not (key == "status" and fields.get("editorial")):
            yield found.marked(mark_for(fields.get("rests_on", {}).get(key), game))


def stat_block(site: Site, entry: Entry) -> list[Stat]:
    """Short values first, so that they share rows."""
    stats = [*_stats(site, entry, (), schema_of(site, entry)), *site.once(tg.derived_stats, entry)]
    return sorted(stats, key=lambda each: each.is_long)


def column_stats(site: Site, entry: Entry) -> list[Stat]:
    """What a table shows of an entry: its schema's `x-columns`, then what the engine derives."""
    block = {each.key: each for each in site.once(stat_block, entry)}
    listed = [block[key] for key in schema_of(site, entry).get("x-columns", ()) if key in block]
    return listed + site.once(tg.derived_stats, entry)


def parts_in(site: Site, entry: Entry, key: str) -> list[PartView]:
    """The items of one of its lists."""
    field = narrowed(schema_of(site, entry)["properties"][key], entry[key])
    anchors = {part.path: part.anchor for part in entry.parts()}
    return [
        PartView(
            item.get("name", ""),
            anchors.get((key, index), ""),
            item.get("standing", ""),
            list(_stats(site, entry, (key, index), field.get("items", {}))),
            site.prose(entry, key, index, "text") if "text" in item else Markup(),
        )
        for index, item in enumerate(entry[key])
    ]


def parts(site: Site, entry: Entry) -> dict[str, list[PartView]]:
    """Each list whose items have a `text`, by its title."""
    schema = schema_of(site, entry)
    return {
        label_of(key, schema["properties"][key]): parts_in(site, entry, key)
        for key in shown_fields(schema, entry.fields)
        if holds_parts(entry[key])
    }
