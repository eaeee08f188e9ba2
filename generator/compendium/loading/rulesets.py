"""A rules folder to a compendium. A file that is broken or misplaced still lends its name to links."""

from __future__ import annotations

from collections.abc import Iterator
from os import DirEntry, fsencode, scandir
from os.path import lexists
from pathlib import Path
from typing import Any
from unicodedata import normalize

from compendium.loading.documents import read_document
from compendium.loading.filenames import is_scratch
from compendium.loading.folders import Folders, shown
from compendium.loading.inline import Cleaner, read_options
from compendium.loading.linking import link
from compendium.loading.nodes import MOST_BYTES
from compendium.loading.schemas import Schema, Schemas
from compendium.loading.validation import Validator
from compendium.model.entries import Entry, Source
from compendium.model.names import did_you_mean, listed, nearest, quoted, slug
from compendium.model.problems import Position, Problem, ProblemsFound
from compendium.model.rulesets import Compendium, Kind, Ruleset

_ENDINGS = (".yaml.txt", ".yml.txt", ".yaml.yaml", ".yaml", ".yml", ".txt")


def ending_of(name: str) -> str:
    return next((name[-len(ending) :] for ending in _ENDINGS if name.lower().endswith(ending)), "")


def _unreadable(file: str, error: OSError) -> Problem:
    message = f"This cannot be opened: {error.strerror}.\nClose any program that holds it, and check its permissions."
    return Problem(Position(file), "unreadable", message)


class Loader:
    def __init__(self, folders: Folders) -> None:
        self.schemas = Schemas(folders)
        self.problems: list[Problem] = []
        self._validators: dict[int, Validator] = {}

    def report(self, file: str, code: str, message: str) -> None:
        self.problems.append(Problem(Position(file), code, message))

    def place(self, game: Ruleset, folder: str) -> str:
        """One of a game's folders, as a mend names it."""
        return f"{game.id}/{folder}/"

    def listing(self, folder: str | Path, label: str) -> Iterator[tuple[DirEntry[str], str]]:
        """A folder's contents by name, each with its path as problems give it."""
        try:
            items = sorted((i for i in scandir(folder) if not is_scratch(i.name)), key=lambda item: item.name)
        except OSError as error:
            self.problems.append(_unreadable(label, error))
            return
        for item in items:
            # Git stores names as UTF-8, whatever this machine's locale says.
            file = f"{label}/{fsencode(item.name).decode(errors='replace')}".removeprefix("./")
            if item.is_symlink() or not (item.is_file() or item.is_dir()):
                self.report(
                    file, "symbolic-link", "This is a symbolic link or a device.\nPut a real file here."
                )
            else:
                yield item, file

    def read(self, path: str, file: str, schema: Schema) -> tuple[dict[str, Any], Source, list[Problem]]:
        try:
            with open(path, "rb") as stream:  # noqa: PTH123 - a Path for each file costs more than reading it
                data = stream.read(MOST_BYTES + 1)
        except OSError as error:
            return {}, Source(file), [_unreadable(file, error)]
        fields, source, problems = read_document(data, file, schema)
        if not problems:
            if id(schema) not in self._validators:
                self._validators[id(schema)] = Validator(schema)
            problems = list(self._validators[id(schema)].problems(fields, source))
        return fields, source, problems

    def fitting(self, game: Ruleset, path: str, file: str) -> list[Kind]:
        return [kind for kind in game.kinds.values() if not self.read(path, file, kind.schema)[2]]

    def entry(self, game: Ruleset, kind: Kind, path: str, file: str, misplaced: bool = False) -> None:
        fields, source, problems = self.read(path, file, kind.schema)
        name = normalize("NFC", file.rpartition("/")[2])  # macOS may store é as e and an accent.
        unknown = sum(problem.code == "unknown-field" for problem in problems)
        if unknown and not misplaced and len(fits := self.fitting(game, path, file)) == 1:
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
            if name != right and not (entry.misnamed_as and lexists(Path(path).with_name(right))):
                self.problems.append(_misnamed(source, fields["name"], name, right))
        entry.whole = not problems
        if not misplaced or not game.matches(entry.name, [kind.name]):
            game.add(entry)

    def stray(self, game: Ruleset, item: DirEntry[str], file: str) -> None:
        fits = self.fitting(game, item.path, file) if item.is_file() and ending_of(item.name) else []
        if fits:
            where = listed((self.place(game, kind.folder) for kind in fits), "or")
            self.report(file, "wrong-folder", f"An entry cannot stand here.\nMove it to {where}.")
            self.entry(game, fits[0], item.path, file, misplaced=True)
        else:
            mend = f"Delete it, or make it an entry: {self.place(game, '<folder>')}<name>.yaml."
            self.report(file, "stray-file", f"This is not an entry of any folder.\n{mend}")

    def folder(self, game: Ruleset, folder: DirEntry[str], label: str) -> None:
        known = folder.name in game.kinds
        meant = folder.name if known else nearest(folder.name, game.kinds)
        items = list(self.listing(folder.path, label))
        if not known:
            mend = f"A new kind of entry needs a schema, schemas/{game.id}/{folder.name}.json."
            cause = f"{game.short_name} has no folder called {quoted(folder.name)}."
            file = items[0][1] if items else label
            self.report(file, "unknown-folder", f"{cause}\n{did_you_mean(folder.name, game.kinds)} {mend}")
        for item, file in items:
            if meant and item.is_file() and (ending_of(item.name) or "." not in item.name):
                self.entry(game, game.kinds[meant], item.path, file, misplaced=not known)
            elif known:
                self.stray(game, item, file)

    def ruleset(self, folder: DirEntry[str], label: str) -> Ruleset | None:
        items = list(self.listing(folder.path, label))
        own = next(
            (pair for pair in items if slug(pair[0].name).startswith("ruleset-y") and pair[0].is_file()), None
        )
        if own is None or slug(folder.name) != folder.name:
            mend = "A game's folder is named in lower case with hyphens, and holds a ruleset.yaml with its title."
            self.report(label, "unknown-folder", f"{quoted(folder.name)} is not a game.\n{mend}")
            return None
        schema = self.schemas.of_ruleset(folder.name)
        fields, source, problems = self.read(own[0].path, own[1], schema)
        if outdated := _other_format(fields, source, schema, bool(problems)):
            self.problems.append(outdated)
            return None
        self.problems += problems
        if own[0].name != "ruleset.yaml":
            self.report(own[1], "file-name", "This file has the wrong name.\nRename it to ruleset.yaml.")
        game = Ruleset(folder.name, fields, source)
        game.whole = game.constants.whole = not problems
        game.schema, game.kinds = schema, self.schemas.kinds(game.id)
        game.yields = {k.name: k.schema["x-yields"] for k in game.kinds.values() if "x-yields" in k.schema}
        # Misplaced files come last, so that they never take the name of a well-placed one.
        for item, file in sorted(items, key=lambda pair: pair[0].name not in game.kinds):
            if item.is_dir():
                self.folder(game, item, file)
            elif item is not own[0]:
                self.stray(game, item, file)
        if not game.entries:
            self.report(own[1], "no-rules", f"{game.name} has no entries.\nAdd one, or delete the game.")
        self.problems += link(game)
        game.clean = Cleaner(game, self.schemas)
        self.problems += read_options(game)
        return game


def _other_format(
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


def _misnamed(source: Source, name: str, file_name: str, right: str) -> Problem:
    if ending_of(file_name) != ".yaml":
        cause = f"An entry's file must end in .yaml, and this one is named {file_name}."
        return Problem(source.at(), "file-name", f"{cause}\nRename it to {right}.")
    mend = f"Rename it to {right}, or put the name back. If the entry is renamed, list its old name under former_names."
    return Problem(source.at(("name",)), "file-name", f"The file of {name} is named {file_name}.\n{mend}")


def load_rules(folders: Folders, only: str | None = None) -> tuple[Compendium, list[Problem]]:
    """Every game, or `only` one, and all that is wrong with the files and their references."""
    loader, games, label = Loader(folders), [], shown(folders.rules)
    for item, file in loader.listing(folders.rules, label):
        if only not in (None, item.name):
            continue
        if not item.is_dir():
            loader.report(
                file, "stray-file", "This file is in no game.\nMove it to <game>/<folder>/, or delete it."
            )
            continue
        try:
            games.append(loader.ruleset(item, file))
        except ProblemsFound as found:
            loader.problems += found.problems
    if not games and not loader.problems:
        wanted = f"no game called {quoted(only)}" if only else "no rules"
        others = [item.name for item, _ in loader.listing(folders.rules, label) if item.is_dir()]
        mend = (
            did_you_mean(only, others)
            if only and others
            else "Give a folder that holds a folder for each game."
        )
        loader.report(label, "no-rules", f"This folder has {wanted}.\n{mend}")
    return Compendium([game for game in games if game]), loader.problems
