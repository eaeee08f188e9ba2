"""A second process, for the parts of a build that need no page."""

from __future__ import annotations

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import parent_process
from signal import SIG_IGN, SIGINT, signal
from threading import Thread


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
