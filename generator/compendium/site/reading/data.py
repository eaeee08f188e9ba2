"""Each game as JSON for other programs, and the schema of those files."""

from __future__ import annotations

from collections.abc import Iterator

from compendium.exporting import SCHEMA, rendered
from compendium.model.rulesets import Compendium
from compendium.site.browser.runtime import json_file
from compendium.site.making.pages import File, Site

FOLDER = "data/"


def is_data(path: str) -> bool:
    return path.startswith(FOLDER) and path.endswith(".json")


def files(site: Site) -> Iterator[File]:
    schema = next(folder / SCHEMA for folder in site.folders.schemas if (folder / SCHEMA).is_file())
    yield f"{FOLDER}rendered.schema.json", schema.read_bytes()
    for game in site.games:
        yield json_file(f"{FOLDER}{game.id}.json", rendered(Compendium([game])))
