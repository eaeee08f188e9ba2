"""The rules of release 1.0.0 with an editor's additions, and what that release made of them.

`upgrading/release-1.tar.xz` holds its `rules/`, and `said.json`. After a change to `upgrading/additions.txt` or to a
character, record that again with a checkout of the release, whose code this module also runs on:

    PYTHONPATH=CHECKOUT/generator python tests/release_1.py
"""

import json
import re
import tarfile
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from compendium.checks import check_rules
from compendium.cli import main
from compendium.loading.folders import Folders
from compendium.model.prose import filled
from places import ROOT

HERE = ROOT / "tests/upgrading"
ARCHIVE = HERE / "release-1.tar.xz"
CHARACTERS = [
    *sorted(HERE.glob("characters/*.yaml")),
    ROOT / "tests/characters/dargo.yaml",
    ROOT / "tests/characters/format-1/everything.yaml",
]
NUMBERS = ("hearts", "mp", "mass", "mass_category", "movement", "climb", "swim", "jump", "xp_spent", "traits")
TABLES = ("attacks", "defenses", "spells", "songs", "skills", "checks")


def _evenly(prose):
    return " ".join(prose.replace("|", " | ").split())


def prose_and_answers(compendium):
    """By entry: its prose as a reader sees it, and what its examples expect."""
    found = {}
    for game in compendium.rulesets.values():
        for record in (game, *game.entries):
            paths = [path for path, _, _ in record.marked("prose") if path[0] != "examples"]
            found[record.id] = {
                "prose": sorted(_evenly(filled(record, path, game)) for path in paths),
                "answers": [example["expect"] for example in record.get("examples", [])],
            }
    return found


def numbers_of(sheet):
    """Each line by its name alone, since a line may have moved to another table."""
    lines = {
        row["name"] + " defense" * (table == "defenses"): {
            "pools": sorted(f"{each['virtue']} {each['pool']}" for each in row["pools"]),
            **{key: row[key] for key in ("damage", "mp", "chance") if row.get(key) is not None},
        }
        for table in TABLES
        for row in sheet[table]
    }
    return {key: sheet[key] for key in NUMBERS} | lines


def sheet_of(character, rules):
    with redirect_stdout(StringIO()) as output:
        main(["sheet", str(character), "--json", "--rules", str(rules)])
    return numbers_of(json.loads(output.getvalue()))


def unpack(folder):
    with tarfile.open(ARCHIVE) as archive:
        archive.extractall(folder, filter="data")


def add_editors_entries(rules):
    _, *parts = re.split(
        r"^=== (\S+) ?(.*)\n", (HERE / "additions.txt").read_text("utf-8"), flags=re.MULTILINE
    )
    for name, saved, text in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        encoding, newline = "utf-16" if saved == "UTF-16" else "utf-8", "\r\n" if saved == "CRLF" else "\n"
        (rules / name).write_text(text, encoding, newline=newline)


def _plain(member):
    return member.replace(mtime=0, uname="", gname="", deep=False)


def _record(folder):
    unpack(folder / "edited")
    add_editors_entries(rules := folder / "edited/rules")
    report = check_rules(Folders(rules))
    assert not report.problems, "\n".join(map(str, report.problems))
    said = {
        "entries": prose_and_answers(report.compendium),
        "sheets": {path.stem: sheet_of(path, rules) for path in CHARACTERS},
    }
    unpack(folder)
    (folder / "said.json").write_text(json.dumps(said, indent=1))
    with tarfile.open(ARCHIVE, "w:xz", preset=9) as archive:
        for name in ("rules", "said.json"):
            archive.add(folder / name, name, filter=_plain)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        _record(Path(scratch))
