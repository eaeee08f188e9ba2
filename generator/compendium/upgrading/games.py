"""The main game's entries, as far as the conversion of one needs to know of the others."""

from __future__ import annotations

from collections.abc import Iterable

from compendium.model.names import slug
from compendium.upgrading.drafts import Draft, Fields


class Game:
    """`constants` gathers the values that move from entries into `ruleset.yaml`."""

    def __init__(self, entries: Iterable[tuple[str, Draft]], is_old: bool) -> None:
        self.is_old = is_old
        self.constants: Fields = {}
        self._by_folder: dict[str, list[Draft]] = {}
        self._by_name: dict[str, list[tuple[int, str, Draft]]] = {}
        for folder, draft in entries:
            self._by_folder.setdefault(folder, []).append(draft)
            for place, name in enumerate(draft.names()):
                self._by_name.setdefault(slug(name), []).append((place, folder, draft))

    def entries(self, folder: str) -> list[Draft]:
        return self._by_folder.get(folder, [])

    def find(self, name: str, *kinds: str) -> Draft | None:
        """By `Name` or `kind:Name`. A name beats another entry's alias."""
        prefix, colon, rest = name.partition(":")
        if colon and (found := self.find(rest, slug(prefix))):
            return found
        # A folder is named for its kind, in the plural.
        stems = tuple(kind.rstrip("sy") for kind in kinds) or ("",)
        named = [each for each in self._by_name.get(slug(name), []) if each[1].startswith(stems)]
        return min(named, key=lambda each: each[0])[2] if named else None
