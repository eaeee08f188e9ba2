"""Finished files that wait on disk, not in memory, until the whole site is ready."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from os import SEEK_END
from typing import IO


class Spool(Mapping[str, bytes]):
    """Each file's content by its path, kept end to end in one open `scratch` file."""

    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._places: dict[str, tuple[int, int]] = {}

    def add(self, path: str, content: bytes) -> None:
        self._places[path] = self._scratch.seek(0, SEEK_END), self._scratch.write(content)

    def __getitem__(self, path: str) -> bytes:
        start, size = self._places[path]
        self._scratch.seek(start)
        return self._scratch.read(size)

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)
