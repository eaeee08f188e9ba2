"""Opening the game and the character file that `sheet` and `plan` work on."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from compendium.cli.rules import open_folders, open_game
from compendium.engine.tg.character import GAME
from compendium.engine.tg.character.planning import Planner
from compendium.engine.tg.character.reading import HERO, Character, of_hero
from compendium.engine.tg.character.sheet import Sheet
from compendium.loading.characters import read_character
from compendium.loading.describing.schemas import read_schema
from compendium.loading.folders import Folders
from compendium.loading.reading.documents import read_document
from compendium.loading.reading.nodes import MOST_BYTES
from compendium.model.entries import Record
from compendium.model.problems import ProblemsFound, in_order


def read_file(path: Path, folders: Folders) -> Record:
    """A character's file, or a ready-made hero's."""
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    fields, source, problems = read_document(data, str(path), read_schema(folders, f"{GAME}/heroes.json"))
    if (HERO,) not in source.keys:
        fields, source = read_character(data, str(path), read_schema(folders, f"{GAME}/character.json"))
    elif problems:
        raise ProblemsFound(in_order(problems))
    return Record(fields.get("name", ""), fields, source)


def open_sheet(args: Namespace, path: Path, when: Sequence[str] = ()) -> tuple[Sheet, Planner]:
    """Where there is no such file, `path` may be the name of a ready-made hero."""
    folders = open_folders(args)
    game = open_game(folders, GAME)
    named = [] if path.is_file() else game.matches(str(path), ["hero"])
    record = named[0] if named else read_file(path, folders)
    character = of_hero(record, game) if HERO in record else Character(game, record.fields, record.source)
    planner = Planner(game)
    return Sheet(character, planner, when), planner
