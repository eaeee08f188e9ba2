"""A small game with a kind of entry that no shipped game has, made of YAML and a schema alone."""

import json
from pathlib import Path

TYPES = "../common/types.json#/$defs/"
BEASTS = {
    "title": "Beasts",
    "description": "What lives in the marsh.",
    "x-kind": "beast",
    "x-columns": ["size", "bite"],
    "$ref": TYPES + "entry",
    "properties": {
        "size": {"title": "Size", "enum": ["small", "large"]},
        "bite": {"title": "Bite", "$ref": TYPES + "hearts"},
        "call": {"title": "Call", "$ref": TYPES + "line"},
        "tricks": {
            "title": "Tricks",
            "type": "array",
            "items": {"properties": {"name": {"$ref": TYPES + "line"}, "text": {"$ref": TYPES + "prose"}}},
        },
        "hunts": {"title": "Hunts", "$ref": TYPES + "ref", "x-kinds": ["beast"]},
        "requires": {"title": "Grows from", "$ref": TYPES + "requirements", "x-kinds": ["beast"]},
    },
    "required": ["size"],
    "unevaluatedProperties": False,
}
FILES = {
    "ruleset": "title: Marsh Tales\nshort_title: Marsh\ncredit: |\n  By the marsh folk.\ngm_screen: [Wading]\n",
    "rules/wading": "name: Wading\nsummary: |\n  Mud is slow.\ntext: |\n  Mud hides the [[Newt]].\n",
    "beasts/newt": "name: Newt\nsize: small\nbite: 1/4\ncall: peep\n",
    "beasts/bog-drake": (
        "name: Bog Drake\nformer_names: [Mud Drake]\nsize: large\nbite: 1 1/2\nhunts: Newt\nrequires: Newt\n"
        "uses: [Wading]\ntext: |\n  It bites for {bite} hearts.\n"
    ),
}


def write_fifth_game(folder: Path) -> Path:
    """Writes `rules/marsh` and `schemas/marsh` under `folder`, and gives the rules folder."""
    files = {f"rules/marsh/{name}.yaml": text for name, text in FILES.items()}
    for name, text in (files | {"schemas/marsh/beasts.json": json.dumps(BEASTS)}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder / "rules"
