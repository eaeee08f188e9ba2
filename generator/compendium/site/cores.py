"""A second process, for the parts of a build that need no page."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, ProcessPoolExecutor
from gzip import GzipFile
from io import BytesIO
from multiprocessing import parent_process
from signal import SIG_IGN, SIGINT, signal
from threading import Thread
from typing import Any

from zlib_ng import gzip_ng


def _end_with_the_build() -> None:
    if build := parent_process():
        build.join()
        os._exit(1)


def _start() -> None:
    """Ctrl-C is left to the build, which says what happened. A build that is killed cannot end this process."""
    signal(SIGINT, SIG_IGN)
    Thread(target=_end_with_the_build, daemon=True).start()


def another_core() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, initializer=_start)


def fill_meanwhile(core: Executor, store: dict[str, Any], work: Callable[[], dict[str, Any]]) -> None:
    """Adds what `work` gives to an empty `store` when it is ready. Whoever comes sooner does the work itself."""
    if not store:
        core.submit(work).add_done_callback(lambda done: store.update(done.result()))


def _compressed(make: Callable[[Any], Iterable[str]], given: Any) -> bytes:
    with gzip_ng.open(packed := BytesIO(), "wt", 3, "utf-8", newline="") as stream:  # type: ignore[no-untyped-call]
        stream.writelines(make(given))
    return packed.getvalue()


def make_meanwhile(
    core: Executor, make: Callable[[Any], Iterable[str]], given: Any
) -> Callable[[], GzipFile]:
    """Gives a function that waits for the text of `make(given)`, and opens it. Neither process holds it whole."""
    made = core.submit(_compressed, make, given)
    return lambda: GzipFile(fileobj=BytesIO(made.result()))
