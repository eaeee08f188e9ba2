"""What every benchmark shares: the two sets of rules, timers, and the row that it reports."""

from __future__ import annotations

import compileall
import os
import shutil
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
RELEASED = "cb831dc"  # Version 1.0.0.
TOOLS = Path(sys.executable).parent
# Linux counts a parent's memory in its child's peak, so the child is started by a small process.
_LAUNCHER = """
import os, sys, time
silence = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=silence), 0)
print(os.waitstatus_to_exitcode(status), 1000 * (time.perf_counter() - start), usage.ru_maxrss / 1024)
"""
_HOUSE = {
    "house.yaml": "title: Friday\nextends: tg\nreadings: {Multiply Before Reducing: reduce first}\n"
    "constants: {base_hearts: 3}\nremove: [Rubble Spray]\n",
    "weapons/sword.yaml": "damage: 3/4\n",
    "techniques/pot-toss.yaml": "name: Pot Toss\ngroup: Ranged\ntype: passive\nxp: 2\ntext: Throw a pot.\n",
}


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


def process(*command: str | Path, runs: int = 5, cwd: Path = ROOT, statuses: tuple[int, ...] = (0,)) -> Cost:
    """The median time and the peak memory of a whole process, which must succeed."""
    costs = []
    for _ in range(runs):
        launched = subprocess.run(
            [sys.executable, "-Sc", _LAUNCHER, *command], cwd=cwd, capture_output=True, check=True
        )
        status, ms, megabytes = map(float, launched.stdout.split())
        if status not in statuses:
            raise subprocess.CalledProcessError(int(status), command[:6])
        costs.append(Cost(ms, megabytes))
    return Cost(median(cost.ms for cost in costs), max(cost.megabytes for cost in costs))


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

    @cached_property
    def house(self) -> Path:
        """A reading, a constant, a removal, a patch and a new entry."""
        for name, text in _HOUSE.items():
            (self.scratch / "house" / name).parent.mkdir(parents=True, exist_ok=True)
            (self.scratch / "house" / name).write_text(text, "utf-8")
        return self.scratch / "house"

    @cached_property
    def released(self) -> Path:
        """A checkout of version 1.0.0. To run its code, put its `generator/` on PYTHONPATH."""
        archive, checkout = self.scratch / "released.zip", self.scratch / "released"
        subprocess.run(["git", "archive", "--output", archive, RELEASED], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, checkout)
        compileall.compile_dir(checkout / "generator", quiet=1)
        return checkout

    @cached_property
    def released_site(self) -> Path:
        """The site of version 1.0.0, built by its own code from its own rules."""
        environment = os.environ | {"PYTHONPATH": str(self.released / "generator")}
        build = [sys.executable, "-m", "compendium", "build"]
        subprocess.run(build, cwd=self.released, env=environment, capture_output=True, check=True)
        return self.released / "site"

    def site(self, rules: Path) -> Path:
        """The built site of these rules, made once."""
        if rules not in self._sites:
            self._sites[rules] = self.scratch / f"site-{len(self._sites)}"
            compendium("build", "--rules", rules, "--out", self._sites[rules], runs=1)
        return self._sites[rules]
