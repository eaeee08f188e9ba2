"""Opposed odds beside icepool's. Each figure comes from a fresh process, so that nothing is remembered."""

from __future__ import annotations

import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import product
from statistics import median

from benchmarks.harness import ROOT, Bench, Row

UP_TO_9K9 = [f"{rolled}k{kept}" for rolled in range(1, 10) for kept in range(1, rolled + 1)]
# With few dice kept, both sides' fixed costs outweigh the counting, so these show where the lead is least.
FEW_KEPT = [(pool, pool) for pool in ("20k1", "20k3", "20k5", "20k8", "30k5", "40k3")]
MANY_KEPT = [("20k10", "20k10"), ("20k20", "20k15"), ("30k25", "30k25")]


def _ours(pairs: list[tuple[str, str]]) -> float:
    from compendium.engine.tg import opposed_odds

    start = time.perf_counter()
    for attack, defense in pairs:
        opposed_odds(attack, defense)
    return time.perf_counter() - start


def _icepool(pairs: list[tuple[str, str]]) -> float:
    from icepool import d6

    start = time.perf_counter()
    for attack, defense in pairs:
        (rolled, kept), (their_rolled, their_kept) = (map(int, pool.split("k")) for pool in (attack, defense))
        contest = (
            d6.pool(rolled)
            .highest(kept)
            .sort_pair(">", d6.pool(their_rolled).highest(their_kept), extra="keep")
        )
        (contest.size() - max(0, their_kept - kept)).clip(0, None).probabilities()
    return time.perf_counter() - start


def _cold(side: str, attacks: list[str], defenses: list[str], runs: int) -> float:
    command = [sys.executable, "-m", "benchmarks.odds", side, ",".join(attacks), ",".join(defenses)]
    return 1000 * median(float(subprocess.check_output(command, cwd=ROOT)) for _ in range(runs))


def _beside(work: str, attacks: list[str], defenses: list[str]) -> Row:
    ours, theirs = _cold("ours", attacks, defenses, 5), _cold("icepool", attacks, defenses, 3)
    return Row(work, ours, "ms", "icepool", theirs)


def rows(bench: Bench) -> Iterator[Row]:
    yield _beside("all 2,025 pairs of pools up to 9k9", UP_TO_9K9, UP_TO_9K9)
    for attack, defense in FEW_KEPT + MANY_KEPT:
        yield _beside(f"{attack} against {defense}", [attack], [defense])
    yield Row("40k40 against 40k40", _cold("ours", ["40k40"], ["40k40"], 5))


if __name__ == "__main__":
    side, *both = sys.argv[1:]
    print({"ours": _ours, "icepool": _icepool}[side](list(product(*(pools.split(",") for pools in both)))))
