"""Schemas with every `$ref` filled in, so that the loader and the site can read their marks directly."""

from __future__ import annotations

import json
import posixpath
from collections.abc import Iterable
from typing import Any

from compendium.loading.describing.keywords import faults, kind_faults
from compendium.loading.filenames import is_scratch
from compendium.loading.folders import Folders, shown
from compendium.model.problems import Position, Problem, ProblemsFound
from compendium.model.rulesets import Kind

Schema = dict[str, Any]

_COMMON = "common/types.json#/$defs/"
_SHARED_KINDS = {"rules": f"{_COMMON}rule", "rulings": f"{_COMMON}ruling"}
_NOT_KINDS = ("ruleset", "types", "character")
_DEEPEST = 60


def _merge(base: Schema, over: Schema) -> Schema:
    merged = base | over
    if "properties" in base and "properties" in over:
        added = {
            key: _merge(base["properties"].get(key, {}), value) for key, value in over["properties"].items()
        }
        merged["properties"] = base["properties"] | added
    if "required" in base and "required" in over:
        merged["required"] = list(dict.fromkeys(base["required"] + over["required"]))
    return merged


class Schemas:
    def __init__(self, folders: Folders) -> None:
        self._folders = folders.schemas
        self._files: dict[str, Any] = {}
        self._filled: dict[tuple[str, str], Schema] = {}

    def _place(self, name: str) -> Position:
        found = (folder / name for folder in self._folders if (folder / name).is_file())
        return Position(shown(next(found, self._folders[0] / name)))

    def _refuse(self, name: str, messages: Iterable[str]) -> None:
        if problems := [Problem(self._place(name), "bad-schema", message) for message in messages]:
            raise ProblemsFound(problems)

    def _exists(self, name: str) -> bool:
        return not name.startswith(("..", "/")) and any((folder / name).is_file() for folder in self._folders)

    def _file(self, name: str) -> Any:
        if name not in self._files:
            path = next(folder / name for folder in self._folders if (folder / name).is_file())
            try:
                schema = json.loads(path.read_bytes())
                self._refuse(name, faults(schema, path.name))
                self._files[name] = schema
            except (ValueError, RecursionError, OSError) as error:
                at = Position(shown(path), getattr(error, "lineno", 1), getattr(error, "colno", 1))
                message = f"This schema cannot be read as JSON.\n{getattr(error, 'msg', error)}."
                raise ProblemsFound([Problem(at, "bad-schema", message)]) from None
        return self._files[name]

    def _follow(self, ref: str, base: str, depth: int) -> Schema:
        file, _, pointer = ref.partition("#")
        name = posixpath.normpath(posixpath.join(posixpath.dirname(base), file)) if file else base
        if (name, pointer) not in self._filled:
            target = self._file(name) if self._exists(name) else None
            for step in filter(None, pointer.split("/")):
                target = target.get(step) if isinstance(target, dict) else None
            if not isinstance(target, dict) or depth > _DEEPEST:
                message = (
                    f"This schema refers to {ref}, which is missing or leads back here.\nCheck the $ref."
                )
                raise ProblemsFound([Problem(self._place(base), "bad-schema", message)])
            self._filled[name, pointer] = self._fill(target, name, depth + 1)
        return self._filled[name, pointer]

    def _fill(self, value: Any, base: str, depth: int) -> Any:
        if isinstance(value, list):
            return [self._fill(item, base, depth) for item in value]
        if not isinstance(value, dict):
            return value
        own = {
            k: self._fill(v, base, depth) for k, v in value.items() if k not in ("$ref", "$defs", "$schema")
        }
        if "unevaluatedProperties" in own:  # The same thing, once every property stands in one schema.
            own["additionalProperties"] = own.pop("unevaluatedProperties")
        for part in [part for part in own.get("allOf", []) if "properties" in part]:
            own["allOf"].remove(part)
            # Its own fields come first, and then those that it shares with other kinds.
            first = dict.fromkeys(own.get("properties", {}))
            own = _merge(part, own)
            own["properties"] = first | own["properties"]
        if own.get("allOf") == []:
            del own["allOf"]
        return _merge(self._follow(value["$ref"], base, depth), own) if "$ref" in value else own

    def read(self, name: str) -> Schema:
        return self._follow(name, "", 0)

    def of_ruleset(self, id: str) -> Schema:
        own = f"{id}/ruleset.json"
        return self.read(own if self._exists(own) else f"{_COMMON}ruleset")

    def beside_kinds(self, id: str) -> list[str]:
        """The names of a game's schemas for what is no entry, such as a character."""
        return [name for name in [f"{id}/character.json"] if self._exists(name)]

    def kinds(self, id: str) -> dict[str, Kind]:
        """A game's kinds by folder: one for each of its schemas, and the kinds that all games share."""
        files = (path for folder in self._folders for path in (folder / id).glob("*.json"))
        own = {path.stem for path in files if not is_scratch(path.name)}
        names = _SHARED_KINDS | {folder: f"{id}/{folder}.json" for folder in own if folder not in _NOT_KINDS}
        entry = {key: value for key, value in self.read(f"{_COMMON}entry").items() if key != "description"}
        kinds = [Kind(folder, _merge(entry, self.read(names[folder]))) for folder in sorted(names)]
        for kind in (kind for kind in kinds if kind.folder in own):
            self._refuse(names[kind.folder], kind_faults(kind, kinds))
        return {kind.folder: kind for kind in kinds}


def read_schema(folders: Folders, name: str) -> Schema:
    return Schemas(folders).read(name)
