"""What an editor does with `compare`. This module runs in the browser as well as in CPython."""

from compendium.changes.comparing import compare
from compendium.changes.markdown import as_markdown
from compendium.model.entries import Entry, Link, Source
from compendium.model.rulesets import Kind

kept = {}


def _furnished(game, schemas, links):
    """An exported game has no schemas and no links."""
    game = game.holding(Entry(each.id, each.kind, each.fields) for each in game.entries)
    game.kinds = {folder: Kind(folder, schema) for folder, schema in schemas.items()}
    by_id = {each.id: each for each in game.entries}
    for id, path, role, target in links:
        by_id[id].links.append(Link(tuple(path), role, by_id[target]))
    return game


def run(game, schemas=None, links=None, id="", fields=None, quick=False):
    """The first call gives the schemas and links, and each later one an entry's new fields."""
    if schemas:
        kept["old"] = _furnished(game, schemas, links)
        return None
    old = kept["old"]
    was = next((each for each in old.entries if each.id == id), None)
    entry = was.changed(fields) if was else Entry(id, old.kinds[id.split("/")[1]].name, fields, Source(id))
    new = old.holding([*(entry if each is was else each for each in old.entries), *[entry] * (not was)])
    findings = compare(old, new, only=[id], quick=quick)
    return {"findings": findings, "markdown": as_markdown("", findings)}
