"""One file to one of a game's entries, wherever the file is: on a disk, or in the browser's editor."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any
from unicodedata import normalize

from compendium.model.entries import Entry, Schema, Source
from compendium.model.names import slug
from compendium.model.problems import Position, Problem
from compendium.model.rulesets import Kind, Ruleset

_ENDINGS = (".yaml.txt", ".yml.txt", ".yaml.yaml", ".yaml", ".yml", ".txt")


def ending_of(name: str) -> str:
    return next((name[-len(ending) :] for ending in _ENDINGS if name.lower().endswith(ending)), "")


def _misnamed(source: Source, name: str, file_name: str, right: str) -> Problem:
    if ending_of(file_name) != ".yaml":
        cause = f"An entry's file must end in .yaml, and this one is named {file_name}."
        return Problem(source.at(), "file-name", f"{cause}\nRename it to {right}.")
    mend = f"Rename it to {right}, or put the name back. If the entry is renamed, list its old name under former_names."
    return Problem(source.at(("name",)), "file-name", f"The file of {name} is named {file_name}.\n{mend}")


def other_format(
    fields: dict[str, Any], source: Source, schema: Schema, has_problems: bool
) -> Problem | None:
    """One problem in place of the many that another format would give. A game that states none is in the first."""
    known = schema["properties"]["format"]
    stated, at = fields.get("format"), source.at(("format",))
    if stated and stated > known["default"]:
        cause = f"These rules are in format {stated}, and this version reads format {known['default']}."
        return Problem(at, "newer-format", f"{cause}\nOpen them with a newer version of the compendium.")
    if (stated or 1) < known.get("x-oldest", 1) and (
        stated or (has_problems and "title" in fields and ("format",) not in source.keys)
    ):
        cause = f"These rules are in format {stated or 1}, which this version no longer reads."
        return Problem(
            at, "old-format", f"{cause}\nRun compendium upgrade. It keeps your comments and your prose."
        )
    return None


def _may_hold(kind: Kind, keys: Collection[str]) -> bool:
    is_open = kind.schema.get("additionalProperties", False) is not False
    return is_open or all(key in kind.schema["properties"] for key in keys)


class Intake:
    """`path` is where a file is, and `file` is what problems call it."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def read(self, path: str, file: str, schema: Schema) -> tuple[dict[str, Any], Source, list[Problem]]:
        raise NotImplementedError

    def has_beside(self, path: str, name: str) -> bool:
        """Whether the folder of this file holds one of that name."""
        raise NotImplementedError

    def report(self, file: str, code: str, message: str) -> None:
        self.problems.append(Problem(Position(file), code, message))

    def place(self, game: Ruleset, folder: str) -> str:
        """One of a game's folders, as a mend names it."""
        return f"{game.id}/{folder}/"

    def fitting(self, game: Ruleset, path: str, file: str, keys: Collection[str] = ()) -> list[Kind]:
        """The kinds that a file could be. Only those that have all these `keys` are worth reading it as."""
        kinds = [each for each in game.kinds.values() if _may_hold(each, keys)]
        return [kind for kind in kinds if not self.read(path, file, kind.schema)[2]]

    def entry(self, game: Ruleset, kind: Kind, path: str, file: str, misplaced: bool = False) -> None:
        fields, source, problems = self.read(path, file, kind.schema)
        name = normalize("NFC", file.rpartition("/")[2])  # macOS may store é as e and an accent.
        unknown = sum(problem.code == "unknown-field" for problem in problems)
        keys = [str(each[0]) for each in source.keys if len(each) == 1] if unknown else []
        if unknown and not misplaced and len(fits := self.fitting(game, path, file, keys)) == 1:
            cause = f"This file has the fields of {fits[0].title.lower()}, but it is in {kind.folder}/."
            self.report(
                file, "wrong-folder", f"{cause}\nMove it to {self.place(game, fits[0].folder)}{name}."
            )
            self.entry(game, fits[0], path, file, misplaced=True)
            return
        stem = name.removesuffix(ending_of(name))
        if "name" in fields and not slug(fields["name"]):
            problems.append(
                Problem(source.at(("name",)), "bad-value", "A name needs a letter.\nGive it one.")
            )
            del fields["name"]
        fields = {"name": stem} | fields
        right = f"{slug(fields['name'])}.yaml"
        entry = Entry(f"{game.id}/{kind.folder}/{slug(fields['name'])}", kind.name, fields, source)
        entry.misnamed_as = [stem] if slug(stem) != entry.slug else []
        if not misplaced:
            self.problems += problems
            # A copy that kept its original's name is a duplicate, and renaming it would overwrite the original.
            if name != right and not (entry.misnamed_as and self.has_beside(path, right)):
                self.problems.append(_misnamed(source, fields["name"], name, right))
        entry.whole = not problems
        if not misplaced or not game.matches(entry.name, [kind.name]):
            game.add(entry)
