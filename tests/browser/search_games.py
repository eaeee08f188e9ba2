"""Two small games that hold just what the tests of search need, so that no change to other rules moves a hit."""

import json
from contextlib import nullcontext

import pytest
import yaml

from browser.conftest import PHONE
from compendium import load
from compendium.loading.folders import Folders
from compendium.model.names import slug
from compendium.site.build import build_site

MARKUP = "<img class=live src=x onerror=alert(1)>"
TYPES = "../common/types.json#/$defs/"
SPELLS = {
    "title": "Spells and hexes",
    "description": "Every sort of magic.",
    "x-kind": "spell",
    "x-columns": ["mp"],
    "$ref": TYPES + "entry",
    "properties": {"mp": {"title": "MP", "type": "integer"}, "editorial": {"type": "boolean"}},
    "unevaluatedProperties": False,
}
# Each entry is its text, or its fields.
GAMES = {
    "bog": {
        "rules": {
            "Attacks": {"text": "Roll against the foe.", "keywords": ["how do I attack"]},
            "Initiative": {"text": "The quickest acts.", "aliases": ["Turn Order"]},
            "Battle Maneuvers": "You can grab, trip and dodge by dodging or tripping.",
            "Normalizing": "Trade dice.",
            "Dice Pools": {"text": "Keep the best.", "aliases": ["XkY"]},
            "Damage Types": "Some wounds are burns.",
            "Wading": {"text": "Mud is slow.", "summary": "It halves speed. [[rests on Wading Speed]]"},
            "Oars": "You can row.",
            "Cramp": "You cannot row.",
            "Reflecting": "A mirror reflects light, and a contradiction or a reflection may follow.",
            "Charm Making": {"text": "It takes a week.", "keywords": ["craft a spell"]},
            "Stairs Down": {"text": "A cellar.", "keywords": ["lower the ladder stop"]},
            "Stairs Up": {"text": "An attic.", "keywords": ["stop the lower ladder"]},
            "Ferries": "A toll is due at the [[Landing]].",
            "Gates": "A toll is due at the wall.",
            "Fog": "It blinds.",
            "Smog": "It chokes.",
            "Landing": "Reeds grow by the river.",
            "Currents": "The tide drags boats.",
            "Dozing": "No spell lulls a sentry who is tough.",
            "Brawls": {"text": "Fists, elbows and stools all bruise.", "keywords": ["tavern punchup"]},
        },
        "spells": {
            "Heal": {"text": "It mends.", "mp": 4},
            "Healing Rain": {"text": "It heals and heals.", "keywords": ["heal everyone"]},
            "Nayru's Love": "It wards.",
            "Mortal Draw": "It cuts.",
            "Slingshot": "It stings.",
            "Fairy Form": "It shrinks.",
            "Fairy": "It glows.",
            "Poppy": "It lulls a sentry.",
            "Frost Note": {"text": "An icicle falls.", "editorial": True},
            "Frost Shard": "An icicle falls.",
            "Crème <b>Toad</b>": {
                "text": "It croaks.",
                "summary": f"Wet {MARKUP}",
                "aliases": [f"Hopper {MARKUP}"],
                "former_names": ["Mud Drake"],
                "keywords": ["warty"],
            },
            **{f"Spark {number}": "It crackles." for number in range(35)},
        },
        "rulings": {
            "Wading Speed": {
                "about": ["Wading"],
                "status": "settled",
                "problem": "How slow is mud?",
                "reading": "Mud halves speed.",
                "why": "It is simple.",
            },
            "Drifting": {
                "about": ["Currents"],
                "status": "settled",
                "summary": "The tide drags boats.",
                "problem": "It is unclear.",
                "reading": "The tide drags boats.",
                "why": "It is simple.",
            },
        },
    },
    "dune": {
        "rules": {
            "Striking": {"text": "Throw a die.", "summary": "An attack takes one roll."},
            "Turn Order": "The heroes act before the rest.",
            "Sandstorms": "They blind.",
            "Inns": "A tavern has beds, soup and gossip.",
            "Scuffles": "In a tavern, fists, elbows and stools all bruise.",
        },
        "spells": {"Heal": "It soothes."},
    },
}


def _files():
    for game, folders in GAMES.items():
        yield f"rules/{game}/ruleset.yaml", yaml.safe_dump({"title": game.title()})
        yield f"schemas/{game}/spells.json", json.dumps(SPELLS)
        for folder, entries in folders.items():
            for name, given in entries.items():
                fields = {"text": given} if isinstance(given, str) else given
                yield f"rules/{game}/{folder}/{slug(name)}.yaml", yaml.safe_dump({"name": name, **fields})


@pytest.fixture(scope="module")
def site_url(serve, tmp_path_factory):
    """Takes the place of the usual site in a module that imports it. Bog is the main game."""
    folder = tmp_path_factory.mktemp("search")
    for path, text in _files():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, "utf-8")
    build_site(load(folder / "rules"), Folders(folder / "rules"), folder / "site")
    return serve(folder / "site")


@pytest.fixture
def returning(new_page):
    """Import it with `site_url`: the usual one keeps a browser on the usual site for the whole run."""
    return lambda is_phone: nullcontext(new_page(**(PHONE if is_phone else {})))
