"""Generated files that wait on disk, not in memory, until MkDocs asks for them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import IO


class Spool(Mapping[str, bytes]):
    """Each file's content by its path, kept end to end in one open, empty `scratch` file."""

    def __init__(self, files: Iterable[tuple[str, bytes]], scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._places = {path: (scratch.tell(), scratch.write(content)) for path, content in files}

    def __getitem__(self, path: str) -> bytes:
        start, size = self._places[path]
        self._scratch.seek(start)
        return self._scratch.read(size)

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)
