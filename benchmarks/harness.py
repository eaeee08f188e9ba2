"""What every benchmark shares: the two sets of rules, timers, and the row that it reports."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.synthetic import write_large_rules

ROOT = Path(__file__).resolve().parent.parent
TOOLS = Path(sys.executable).parent


class Row(NamedTuple):
    """One measure. `met` is None where there is no target."""

    work: str
    value: float
    unit: str = "ms"
    peer: str = ""
    peer_value: float | None = None
    target: str = ""
    met: bool | None = None


class Cost(NamedTuple):
    ms: float
    megabytes: float


def timed(work: Callable[[], object], runs: int = 5) -> float:
    """The median time of a call, in milliseconds."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - start))
    return median(times)


def process(*command: str | Path, runs: int = 5, cwd: Path = ROOT) -> Cost:
    """The median time and the peak memory of a whole process, which must succeed."""
    peaks = []

    def once() -> None:
        child = subprocess.Popen(command, cwd=cwd, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            raise subprocess.CalledProcessError(child.returncode, command[:6])
        peaks.append(usage.ru_maxrss / 1024)

    return Cost(timed(once, runs), max(peaks))


def compendium(*arguments: str | Path, runs: int = 5) -> Cost:
    return process(TOOLS / "compendium", *arguments, runs=runs)


class Bench:
    """`real` and `large` are rules folders; `scratch` is emptied when the run ends."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.real = ROOT / "rules"
        self._sites: dict[Path, Path] = {}

    @cached_property
    def large(self) -> Path:
        return write_large_rules(self.real, self.scratch / "large" / "rules")

    def site(self, rules: Path) -> Path:
        """The built site of these rules, made once."""
        if rules not in self._sites:
            self._sites[rules] = self.scratch / f"site-{len(self._sites)}"
            compendium("build", "--rules", rules, "--out", self._sites[rules], runs=1)
        return self._sites[rules]
