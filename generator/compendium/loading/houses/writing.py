"""A house's files as text: those that `new` starts, and those that the browser saves."""

from __future__ import annotations

from typing import Any

from compendium.loading.writing.layout import field_lines
from compendium.model.entries import Entry
from compendium.model.houses import FORMAT, HOUSE_FILE, WITHOUT, House
from compendium.model.rulesets import Ruleset

_NOT_OFFERED = ("name", "aliases", "former_names", "keywords", "section", "uses", "rests_on", "examples")
_TO_USE = "# To use a line, delete the # and the space before it. A list that you use replaces the game's whole list."


def _lines(fields: dict[str, Any], indent: int = 0) -> list[str]:
    return [line for key, value in fields.items() for line in field_lines(key, value, indent)]


def _commented(lines: list[str]) -> list[str]:
    return [f"# {line}".rstrip() for line in lines]


def _text(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def house_starter(game: Ruleset, title: str) -> str:
    """It changes nothing yet, and shows every reading and constant that can be changed."""
    lines = [*_lines({"format": FORMAT, "title": title, "extends": game.id}), "", _TO_USE, "", "readings:"]
    for ruling in (each for each in game.of_kind("ruling") if "options" in each):
        first, second, *others = (option["name"] for option in ruling["options"])
        line = field_lines(ruling.name, second, 2)[0]
        lines.append(f"# {line}  # Or: {', '.join([first, *others])}")
    lines += ["", "constants:", *_commented(_lines(game.constants.fields, 2))]
    return _text(
        [*lines, "", "# The entries that your table does without, with commas between them.", "remove:"]
    )


def patch_starter(entry: Entry) -> str:
    offered = {key: value for key, value in entry.fields.items() if key not in _NOT_OFFERED}
    about = [
        "# These are the game's values. Use only those that you change, and the rest will follow the game.",
        _TO_USE,
    ]
    away = ["", "# To take fields away, list their names after this word.", f"# {WITHOUT}:"]
    return _text([*_lines({"name": entry.name}), "", *about, *_commented(_lines(offered)), *away])


def house_files(game: Ruleset) -> dict[str, str]:
    """The house that is in force, as the text of each file by its path."""
    own = (game.house or House({})).to_json()
    entries, readings = own.pop("entries", {}), own.pop("readings", {})
    own.pop("extends", None)
    lines = _lines({"format": FORMAT, "title": own.pop("title", game.name), "extends": game.id})
    lines += ["readings:", *_lines(readings, 2)] if readings else []
    files = {HOUSE_FILE: _text(lines + _lines(own))}
    return files | {f"{key}.yaml": _text(_lines(fields)) for key, fields in entries.items()}
