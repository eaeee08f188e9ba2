"""Opening the game and the character file that `sheet` and `plan` work on."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from compendium.cli.rules import open_folders, open_game
from compendium.engine.tg.character import GAME
from compendium.engine.tg.character.planning import Planner
from compendium.engine.tg.character.reading import Character
from compendium.engine.tg.character.sheet import Sheet
from compendium.loading.characters import read_character
from compendium.loading.nodes import MOST_BYTES
from compendium.loading.schemas import read_schema


def open_sheet(args: Namespace, path: Path, when: Sequence[str] = ()) -> tuple[Sheet, Planner]:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    folders = open_folders(args)
    fields, source = read_character(data, str(path), read_schema(folders, f"{GAME}/character.json"))
    game = open_game(folders, GAME)
    planner = Planner(game)
    return Sheet(Character(game, fields, source), planner, when), planner
