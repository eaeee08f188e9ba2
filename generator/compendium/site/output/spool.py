"""Finished files that wait on disk, not in memory, until the whole site is ready."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from io import BufferedIOBase, BytesIO
from os import SEEK_END
from shutil import copyfileobj
from typing import IO


class Spool(Mapping[str, bytes]):
    """Each file's content by its path, kept end to end in one open `scratch` file."""

    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._places: dict[str, tuple[int, int]] = {}

    def add(self, path: str, content: bytes | BufferedIOBase) -> None:
        start = self._scratch.seek(0, SEEK_END)
        copyfileobj(BytesIO(content) if isinstance(content, bytes) else content, self._scratch)
        self._places[path] = start, self._scratch.tell() - start

    def __getitem__(self, path: str) -> bytes:
        start, size = self._places[path]
        self._scratch.seek(start)
        return self._scratch.read(size)

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)
