"""Finds saves by looking at every file again, which works on any disk and outlasts a folder's absence."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import filterfalse
from pathlib import Path

from compendium.loading.filenames import is_scratch

_SETTLING_SECONDS = 0.01
# After each look the watcher rests this many times as long, so that it takes a small share of one core.
_REST = 15
_is_scratch = lru_cache(maxsize=None)(is_scratch)  # It is asked about the same names many times a second.


def _files(place: Path) -> Iterator[str]:
    yield from [str(place)] if place.is_file() else ()
    for folder, inner, names in os.walk(place):
        inner[:] = filterfalse(_is_scratch, inner)
        yield from (folder + os.sep + name for name in filterfalse(_is_scratch, names))


class Watcher:
    """Watches these files and folders from the moment that it is made."""

    def __init__(self, places: Sequence[Path]) -> None:
        self._places = places
        self._seen = self._look()

    def _look(self) -> set[tuple[str, int, int, int]]:
        found = set()
        for file in (file for place in self._places for file in _files(place)):
            with suppress(OSError):
                status = os.stat(file)  # noqa: PTH116 - a Path for each file costs more than the look
                found.add((file, status.st_mtime_ns, status.st_ctime_ns, status.st_size))
        return found

    def wait(self) -> set[Path]:
        """The files that were added, changed or removed, once they have stopped changing."""
        while True:
            start = time.thread_time()
            now = self._look()
            if now == self._seen:
                time.sleep(max(_SETTLING_SECONDS, _REST * (time.thread_time() - start)))
                continue
            time.sleep(_SETTLING_SECONDS)
            if now == self._look():
                changed, self._seen = now ^ self._seen, now
                return {Path(file) for file, *_ in changed}
