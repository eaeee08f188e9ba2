"""A whole rules folder, converted in memory."""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from compendium.engine.tg.character import GAME
from compendium.loading.filenames import is_scratch
from compendium.loading.folders import Folders, shown
from compendium.loading.reading.documents import read_document
from compendium.loading.reading.nodes import MOST_BYTES, parse
from compendium.loading.writing.rewriting import as_typed, rewritten
from compendium.model.entries import Source
from compendium.model.names import field_key
from compendium.model.problems import InputError, Position, Problem, ProblemsFound
from compendium.upgrading.drafts import Draft, Fields
from compendium.upgrading.entries import convert
from compendium.upgrading.games import Game
from compendium.upgrading.placeholders import with_placeholders_moved

FORMAT = 2
# What format 1 had in its code.
_NEW_CONSTANTS = {
    "armor_hinders": ["Stealth", "Acrobatics"],
    "scent_difficulty": "2(4)",
    "circumstances": [
        *("charging", "running through", "flanking", "hidden"),
        *("airborne", "under rock", "in combat", "tracking"),
    ],
    "ties": "defender",
}


def _with_modes(song: str) -> str:
    """What a song listed as `effects` are now its `modes`."""
    lines = song.split("\n")
    for key, _ in parse(Source("", song))[0].pairs():
        if field_key(key.value) == "effects":
            line = lines[key.line - 1]
            lines[key.line - 1] = f"{line[: key.column - 1]}modes{line[key.end[1] - 1 :]}"
    return "\n".join(lines)


class _File:
    def __init__(self, path: Path) -> None:
        self.path, self.folder = path, path.parent.name
        with path.open("rb") as stream:
            self.data = stream.read(MOST_BYTES + 1)
        _, source, problems = read_document(self.data, shown(path), {"type": "object"})
        if problems:
            raise ProblemsFound(problems)
        self.old = source.text
        self.text = _with_modes(self.old) if self.folder == "songs" else self.old
        with self.blamed():
            self.draft = Draft(as_typed(parse(Source("", self.text))[0]))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """No schema of format 1 is kept, so a field of the wrong shape shows only as it is converted."""
        try:
            yield
        except (InputError, LookupError, TypeError, AttributeError, ValueError) as error:
            wrong = (
                "A field is missing or has the wrong layout.\nMend it as the earlier release would have it."
            )
            message = (
                f"This file cannot be converted. {error.message if isinstance(error, InputError) else wrong}"
            )
            raise ProblemsFound([Problem(Position(shown(self.path)), "cannot-upgrade", message)]) from None

    def converted(self) -> str:
        return rewritten(self.text, self.draft.done())

    def as_bytes(self, text: str) -> bytes:
        """With the line ends that it had."""
        return text.replace("\n", "\r\n" if b"\r\n" in self.data else "\n").encode()


def _merged(old: Fields, new: Fields) -> Fields:
    return old | {
        key: old.get(key, {}) | each if isinstance(each, dict) else each for key, each in new.items()
    }


def _main_game(ruleset: _File, is_old: bool) -> dict[_File, str]:
    files = [_File(path) for path in _yaml_files(ruleset.path.parent, "*/*.yaml")]
    with ruleset.blamed():
        constants = ruleset.draft.fields.get("constants") or {}
        game = Game(
            ((file.folder, file.draft) for file in files), is_old and "circumstances" not in constants
        )
    for file in files:
        with file.blamed():
            convert(file.folder, file.draft, game)
    with ruleset.blamed():
        ruleset.draft.fields["constants"] = _merged(
            constants, (_NEW_CONSTANTS if game.is_old else {}) | game.constants
        )
    texts = {}
    for file in (ruleset, *files):
        with file.blamed():
            texts[file] = with_placeholders_moved(file.converted(), file.draft, game)
    return texts


def _yaml_files(folder: Path, pattern: str) -> list[Path]:
    paths = sorted(folder.glob(pattern))
    return [p for p in paths if p.is_file() and not p.is_symlink() and not any(map(is_scratch, p.parts[-2:]))]


def is_outdated(rules: Path) -> bool:
    """Whether the main game is in format 1. The other games read the same in either."""
    files = map(_File, _yaml_files(rules, f"{GAME}/ruleset.yaml"))
    fields = [file.draft.fields for file in files]
    return any(
        each.get("format", "") in ("", "1") and "circumstances" not in each.get("constants", {})
        for each in fields
    )


def upgraded_copy(folders: Folders, changed: dict[Path, bytes], scratch: Path) -> Folders:
    """A copy of the rules under `scratch`, with these files changed."""
    copy = Folders(
        Path(shutil.copytree(folders.rules, scratch / "rules", symlinks=True)), house=folders.house
    )
    copy.schemas = folders.schemas
    for path, data in changed.items():
        (copy.rules / path.relative_to(folders.rules)).write_bytes(data)
    return copy


def upgraded(rules: Path) -> dict[Path, bytes]:
    """The new contents of each file that has to change. Raises ProblemsFound if one cannot be converted."""
    changed: dict[Path, bytes] = {}
    for ruleset in map(_File, _yaml_files(rules, "*/ruleset.yaml")):
        is_old = ruleset.draft.fields.get("format", "") in ("", "1")
        if is_old:
            ruleset.draft.fields = {"format": ""} | ruleset.draft.fields | {"format": str(FORMAT)}
        # The other games' fields are as they were.
        texts = _main_game(ruleset, is_old) if ruleset.folder == GAME else {ruleset: ruleset.converted()}
        changed |= {file.path: file.as_bytes(text) for file, text in texts.items() if text != file.old}
    return changed
