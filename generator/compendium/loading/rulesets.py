"""A rules folder to a compendium. A file that is broken or misplaced still lends its name to links."""

from __future__ import annotations

import pickle
from collections.abc import Iterator
from copy import copy
from os import DirEntry, fsencode, scandir
from os.path import lexists
from pathlib import Path
from typing import Any

from compendium.loading.describing.schemas import Schema, Schemas
from compendium.loading.filenames import is_scratch
from compendium.loading.folders import Folders, shown
from compendium.loading.inline import Cleaner, read_options
from compendium.loading.intake import Intake, ending_of, other_format
from compendium.loading.naming.linking import link
from compendium.loading.reading.documents import read_document
from compendium.loading.reading.nodes import MOST_BYTES
from compendium.loading.reading.validation import Validator
from compendium.model.entries import Source
from compendium.model.names import did_you_mean, listed, nearest, quoted, slug
from compendium.model.problems import Position, Problem, ProblemsFound
from compendium.model.rulesets import Compendium, Ruleset


def _unreadable(file: str, error: OSError) -> Problem:
    message = f"This cannot be opened: {error.strerror}.\nClose any program that holds it, and check its permissions."
    return Problem(Position(file), "unreadable", message)


class Loader(Intake):
    def __init__(self, folders: Folders) -> None:
        super().__init__()
        self.schemas = Schemas(folders)
        self._sound = folders.sound_files
        self._validators: dict[int, Validator] = {}
        self._seen: dict[Any, Any] = {}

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
        if self._sound is None:
            return self._validated(data, file, schema)
        key = file, schema.get("x-kind") or schema.get("title", "")
        if self._sound.get(key, [None])[0] != data:
            fields, source, problems = self._validated(data, file, schema)
            if problems:
                return fields, source, problems
            self._sound[key] = data, pickle.dumps(fields), source
        # Linking changes the fields and their places, so each load gets its own.
        _, pickled, kept = self._sound[key]
        source = copy(kept)
        source.values = dict(kept.values)
        return pickle.loads(pickled), source, []

    def _validated(
        self, data: bytes, file: str, schema: Schema
    ) -> tuple[dict[str, Any], Source, list[Problem]]:
        fields, source, problems = read_document(data, file, schema)
        source.shrink(self._seen)
        if not problems:
            if id(schema) not in self._validators:
                self._validators[id(schema)] = Validator(schema)
            problems = list(self._validators[id(schema)].problems(fields, source))
        return fields, source, problems

    def has_beside(self, path: str, name: str) -> bool:
        return lexists(Path(path).with_name(name))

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
        if outdated := other_format(fields, source, schema, bool(problems)):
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
