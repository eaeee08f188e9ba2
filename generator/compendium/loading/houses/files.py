"""A house's files to its data, and to the place where each of its changes is written."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from os import DirEntry
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from compendium.loading.folders import Folders
from compendium.loading.houses.places import Place, opened
from compendium.loading.inline import partial
from compendium.loading.intake import ending_of
from compendium.loading.reading.documents import read_document
from compendium.loading.reading.nodes import MOST_BYTES
from compendium.loading.rulesets import Loader
from compendium.model.entries import Entry, FieldPath, Record, Schema, Source
from compendium.model.houses import FORMAT, HOUSE_FILE, WITHOUT, House, key_of
from compendium.model.names import did_you_mean, field_key, quoted, slug
from compendium.model.problems import Position, Problem, ProblemsFound
from compendium.model.rulesets import Kind, Ruleset

SCHEMA = "common/house.json"
_WITHOUT = {
    "description": "The fields to take away.",
    "type": "array",
    "items": {"type": "string", "x-type": "line"},
}


class Change(NamedTuple):
    """The smallest thing that a house can do. `path` leads to it in the house's data."""

    path: FieldPath
    at: Position


class HouseFiles(NamedTuple):
    """`own` is the `house.yaml`, and `files` has each of the other files under its entry's key."""

    own: Record
    files: dict[str, Record]

    def changes(self) -> list[Change]:
        """New entries come first, since the other changes may name them."""
        new = [
            Change(("entries", key), each.source.at())
            for key, each in self.files.items()
            if "name" in each.fields
        ]
        patches = [
            Change(("entries", key, field), each.source.at_key((field,)))
            for key, each in self.files.items()
            for field in each.fields
            if "name" not in each.fields
        ]
        source, fields = self.own.source, self.own.fields
        paths: list[FieldPath] = [
            (part, key) for part in ("constants", "readings") for key in fields.get(part, {})
        ]
        paths += [("remove", index) for index in range(len(fields.get("remove", [])))]
        return [*new, *patches, *(Change(path, source.at_key(path)) for path in paths)]

    def house(self, changes: list[Change]) -> House:
        """The house that makes only these changes."""
        whole = Record(
            "", self.own.fields | {"entries": {key: each.fields for key, each in self.files.items()}}
        )
        data: dict[Any, Any] = {"title": self.own.name, "extends": self.own.fields["extends"]}
        for path, _ in changes:
            holder = data
            for step in path[:-1]:
                holder = holder.setdefault(step, {})
            holder[path[-1]] = whole.value_at(path)
        return House(data | {"remove": list(data.get("remove", {}).values())})

    def wrote(self, problem: Problem) -> bool:
        """Whether it is in the house's own lines. Those of the game's file are numbered on from a patch's last."""
        sources = (each.source for each in (self.own, *self.files.values()))
        return any(s.file == problem.file and problem.line <= s.text.count("\n") + 1 for s in sources)


def patch_schema(kind: Kind) -> Schema:
    schema = {key: value for key, value in partial(kind.schema).items() if key not in ("if", "then", "allOf")}
    return schema | {"properties": schema["properties"] | {WITHOUT: _WITHOUT}}


def _has(fields: Any, path: FieldPath) -> bool:
    return not path or (isinstance(fields, dict) and path[0] in fields and _has(fields[path[0]], path[1:]))


def _blanks(fields: dict[str, Any], source: Source) -> Iterator[FieldPath]:
    """In the game a blank field is an absent one. Here it could mean either no change or no value."""
    groups = (path for path in source.keys if all(isinstance(step, str) for step in path))
    return (path for path in groups if _has(fields, path[:-1]) and not _has(fields, path))


def patched_by(stem: str, kind: Kind, game: Ruleset) -> Entry | None:
    """The entry that a file of this name changes: by its name or a former one, but not by an alias."""
    names = (
        (entry, [entry.name, *entry.get("former_names", [])]) for entry in game.matches(stem, [kind.name])
    )
    return next((entry for entry, own in names if slug(stem) in map(slug, own)), None)


class _HouseLoader(Loader):
    """New entries are read as a game's are, into a game of their own."""

    def __init__(self, folders: Folders, original: Ruleset, label: str) -> None:
        super().__init__(folders)
        self.original, self.label = original, label
        self.patches: dict[str, Record] = {}
        self._schemas = {folder: patch_schema(kind) for folder, kind in original.kinds.items()}

    def place(self, game: Ruleset, folder: str) -> str:
        return f"{self.label}/{folder}/".removeprefix("./")

    def _taken_away(self, patch: Record, entry: Entry, kind: Kind) -> Iterator[Problem]:
        names = patch.fields.get(WITHOUT, [])
        for index, typed in enumerate(names):
            path = tuple(map(field_key, typed.split(".")))
            names[index] = ".".join(path)
            if not _has(entry.fields, path):
                cause = f"{entry.name} has no {quoted(typed)} to take away."
                yield patch.problem(
                    (WITHOUT, index), "unknown-field", f"{cause}\n{did_you_mean(typed, entry.fields)}"
                )
            elif names[index] in kind.schema["required"] and names[index] not in patch.fields:
                cause = f"{entry.name} cannot do without its {typed}."
                mend = f"Give it another value, or list {entry.name} under remove in {HOUSE_FILE}."
                yield patch.problem((WITHOUT, index), "missing-field", f"{cause}\n{mend}")

    def _patch(self, entry: Entry, kind: Kind, path: str, file: str) -> None:
        fields, source, problems = self.read(path, file, self._schemas[kind.folder])
        patch = Record(entry.name, fields, source)
        for blank in () if problems else _blanks(fields, source):
            name = ".".join(map(str, blank))
            mend = f"Give it one, or delete the line. To take it away from {entry.name}, write:\n  {WITHOUT}: {name}"
            problems.append(Problem(source.at_key(blank), "missing-field", f"{name} has no value.\n{mend}"))
        if faults := list(self._taken_away(patch, entry, kind)):
            del fields[WITHOUT]
        name = fields.pop("name", entry.name)
        if patched_by(name, kind, self.original) is not entry:
            cause = f"The file of {name} is named as {entry.name} is, so it would change {entry.name}."
            mend = f"For a new entry, rename it to {slug(name)}.yaml. To give {entry.name} a second name, use aliases."
            faults.append(patch.problem(("name",), "file-name", f"{cause}\n{mend}"))
        if ending_of(file) != ".yaml":
            cause = f"An entry's file must end in .yaml, and this one is named {file.rpartition('/')[2]}."
            faults.append(patch.problem((), "file-name", f"{cause}\nRename it to {entry.slug}.yaml."))
        if (first := self.patches.setdefault(key_of(entry), patch)) is not patch:
            cause = f"{first.source.file} already changes {entry.name}."
            faults.append(patch.problem((), "duplicate-name", f"{cause}\nPut the changes in one file."))
        patch.whole = not problems
        self.problems += problems + faults

    def _gone(self, stem: str, kind: Kind, file: str) -> None:
        game = self.original
        if found := game.matches(stem, [kind.name]) or game.matches(stem):
            mend = f"To change {found[0].name}, move it to {self.place(game, found[0].folder)}{found[0].slug}.yaml."
        else:
            mend = f"{game.mend(stem, [kind.name])} If the game has dropped it, delete this file."
        cause = f"{game.short_name} has no {kind.name} called {quoted(stem)} for this file to change."
        self.report(
            file, "unknown-entry", f"{cause}\n{mend}\nA new entry needs a name and all its other fields."
        )

    def entry(self, game: Ruleset, kind: Kind, path: str, file: str, misplaced: bool = False) -> None:
        name = normalize("NFC", file.rpartition("/")[2])
        stem = name.removesuffix(ending_of(name))
        if entry := patched_by(stem, kind, self.original):
            return None if misplaced else self._patch(entry, kind, path, file)
        fields, source, problems = self.read(path, file, kind.schema)
        lacking = [problem for problem in problems if problem.code == "missing-field"]
        if source.keys and ("name",) not in source.keys and not misplaced and (lacking or not fields):
            return self._gone(stem, kind, file)
        before = len(self.problems)
        super().entry(game, kind, path, file, misplaced)
        is_partial = any((key,) not in source.keys for key in kind.schema.get("required", ()))
        for problem in [each for each in self.problems[before:] if each.code == "missing-field"][:is_partial]:
            problem.message += (
                f"\nThe game has no {kind.name} of this name, so the file must hold a whole entry."
            )
        return None

    def stray(self, game: Ruleset, item: DirEntry[str], file: str) -> None:
        stem = item.name.removesuffix(ending_of(item.name))
        if (
            found := [each for each in self.original.matches(stem) if each.slug == slug(stem)]
            * item.is_file()
        ):
            where = self.place(game, found[0].folder)
            self.report(file, "wrong-folder", f"An entry cannot stand here.\nMove it to {where}.")
        else:
            super().stray(game, item, file)

    def entries(self, place: Place) -> dict[str, Record]:
        new = self.original.holding([])
        for item, file in self.listing(place.folder, place.label) if not place.is_alone else ():
            if item.is_dir():
                self.folder(new, item, file)
            # A repository's README and licence are no business of the rules.
            elif item.name != place.file.name and slug(item.name).endswith(
                ("yaml", "yml", "yaml-txt", "yml-txt")
            ):
                self.stray(new, item, file)
        if place.is_alone and place.file.name == HOUSE_FILE:
            folders = [folder for folder in new.kinds if any(place.folder.glob(f"{folder}/*.yaml"))]
            for folder in folders:
                for item, file in self.listing(place.folder / folder, self.place(new, folder)[:-1]):
                    self.entry(new, new.kinds[folder], item.path, file)
        files = dict(self.patches)
        for entry in new.entries:
            # A misnamed file, such as a copy, must not take the place of the entry whose name it has.
            if patched_by(entry.name, new.kinds[entry.folder], self.original) or key_of(entry) in files:
                cause = f"{quoted(entry.name)} is already the name of an entry in {entry.folder}/."
                self.problems.append(
                    entry.problem(("name",), "duplicate-name", f"{cause}\nGive this entry a name of its own.")
                )
            else:
                files[key_of(entry)] = entry
        return files


def _heading(place: Place, schema: Schema, games: Collection[str]) -> str:
    """The game that a house extends, which settles how its constants are read."""
    with place.file.open("rb") as stream:
        fields, source, problems = read_document(stream.read(MOST_BYTES + 1), _label(place), schema)
    if fields.get("format", FORMAT) > FORMAT:
        cause = f"This house is in format {fields['format']}, and this version reads format {FORMAT}."
        message = f"{cause}\nOpen it with a newer version of the compendium."
        raise ProblemsFound([Problem(source.at(("format",)), "newer-format", message)])
    if "extends" not in fields:
        for problem in (each for each in problems if each.code == "empty-file"):
            problem.message = (
                "This file is empty.\nStart it with these lines:\n  title: My table\n  extends: tg"
            )
        raise ProblemsFound(problems)
    if slug(fields["extends"]) not in games:
        message = (
            f"There is no game called {quoted(fields['extends'])}.\n{did_you_mean(fields['extends'], games)}"
        )
        raise ProblemsFound([Problem(source.at(("extends",)), "no-rules", message)])
    return slug(fields["extends"])


def _label(place: Place) -> str:
    return f"{place.label}/{place.file.name}".removeprefix("./")


def extended_game(folders: Folders, house: Path) -> str:
    """The id of the game that a house changes."""
    with opened(house) as place:
        return _heading(place, Loader(folders).schemas.read(SCHEMA), folders.games())


def _own_file(loader: _HouseLoader, place: Place) -> Record:
    game, schema = loader.original, loader.schemas.read(SCHEMA)
    constants = game.schema["properties"]["constants"]
    # Where a game does not describe its constants, a house can at least change only those that it has.
    constants = {"properties": {key: {} for key in game.constants.fields}, **constants}
    constants = partial(constants) | {"additionalProperties": False}
    schema = schema | {"properties": schema["properties"] | {"constants": constants}}
    fields, source, problems = loader.read(str(place.file), _label(place), schema)
    for blank in () if problems else (path for path in _blanks(fields, source) if len(path) > 1):
        message = "This has no value.\nGive it one, or delete the line."
        problems.append(Problem(source.at_key(blank), "missing-field", message))
    if place.file.name != HOUSE_FILE and not place.is_alone:
        loader.report(source.file, "file-name", f"This file has the wrong name.\nRename it to {HOUSE_FILE}.")
    loader.problems += problems
    own = Record(fields.get("title", "This house"), fields | {"extends": game.id}, source)
    own.whole = not problems
    return own


def read_house(folders: Folders, house: Path, original: Ruleset) -> tuple[HouseFiles, list[Problem]]:
    with opened(house) as place:
        loader = _HouseLoader(folders, original, place.label)
        return HouseFiles(_own_file(loader, place), loader.entries(place)), loader.problems
