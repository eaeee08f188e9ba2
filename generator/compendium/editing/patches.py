"""Drafts as house rules: for the table in this browser, or for the house whose site this is."""

from __future__ import annotations

from typing import Any

from compendium.editing.reach import CONSTANTS, OWN_FILE, key_of_record
from compendium.editing.rechecking import Recheck
from compendium.loading.houses.writing import house_files
from compendium.loading.reading.nodes import parse
from compendium.loading.writing.rewriting import as_typed, rewritten
from compendium.model.entries import Source
from compendium.model.houses import HOUSE_FILE, WITHOUT, House, patch_between


def _patch(recheck: Recheck, key: str) -> dict[str, Any]:
    """A house cannot rename an entry, so a new name becomes an alias."""
    old, new = recheck.stored.records[key], recheck.records[key]
    edited = [each for each in recheck.edited[key] if each not in ("name", "former_names")]
    before, after = ({k: record.fields[k] for k in edited if k in record.fields} for record in (old, new))
    aliases = {"aliases": [*new.fields.get("aliases", []), new.name]} if new.name != old.name else {}
    return patch_between(before, after | aliases)


def as_house(recheck: Recheck) -> dict[str, Any]:
    """The `entries` and `constants` of a house that does what the drafts do."""
    house: dict[str, Any] = {"entries": {}, CONSTANTS: {}}
    for key, draft in recheck.drafts.items():
        if key == OWN_FILE:
            house[CONSTANTS] = _patch(recheck, key).get(CONSTANTS, {})
        elif key not in recheck.edited:
            house["entries"][key_of_record(draft)] = draft.fields
        elif patch := _patch(recheck, key):
            house["entries"][key] = patch
    return house


def house_texts(recheck: Recheck) -> dict[str, str]:
    """The files of the site's house that the drafts change. One that the house has already keeps its comments."""
    stored, changes = recheck.stored, as_house(recheck)
    game = stored.game.holding([])
    game.house = (stored.house or House({})).then(House(changes))
    olds = stored.data["patches"]
    for key, patch in game.house.entries.items():
        # What only the house had added is simply no longer there.
        if gone := [each for each in patch.pop(WITHOUT, []) if each not in olds.get(key, {}).get("adds", ())]:
            patch[WITHOUT] = gone
    made, texts = house_files(game), {}
    for key in [*changes["entries"], *[OWN_FILE] * bool(changes[CONSTANTS])]:
        path = HOUSE_FILE if key == OWN_FILE else f"{key}.yaml"
        roots = parse(Source("", made[path]))
        texts[path] = (
            rewritten(olds[key]["text"], as_typed(roots[0])) if key in olds and roots else made[path]
        )
    whole = [
        draft
        for key, draft in recheck.drafts.items()
        if "name" in game.house.entries.get(key_of_record(draft), {})
    ]
    return texts | {f"{key_of_record(draft)}.yaml": draft.source.text for draft in whole}
