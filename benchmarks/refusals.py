"""How quickly `check` refuses input past the limits, and how it fares on the worst input within them."""

from __future__ import annotations

import shutil
from collections.abc import Iterator

from benchmarks.harness import TOOLS, Bench, Row, process

_START = "name: Huge\ngroup: Melee\ntype: passive\nxp: 2\n"
_FILES = {
    "a 100 MB file": lambda: _START + "text: " + "a" * 100_000_000,
    "100,000 nested brackets": lambda: "name: " + "[" * 100_000,
    "an alias bomb": lambda: (
        "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(60))
    ),
    "a pool of a billion dice": lambda: (
        _START + "text: x\nexamples: [{title: x, run: pool, given: {pool: 1000000000k1}, expect: {pool: 1}}]"
    ),
    "25,000 unknown fields": lambda: "".join(f"k{i}: 1\n" for i in range(25_000)),
    "20,000 unknown links": lambda: _START + "text: |\n" + "".join(f"  [[l{i}]]\n" for i in range(20_000)),
    "4,000 unknown requirements": lambda: (
        _START + "text: x\nrequires: " + " or ".join(f"r{i}x" for i in range(4000))
    ),
    "250,000 open brackets in prose": lambda: _START + "text: |\n  " + "[" * 250_000,
    "250,000 digits in prose": lambda: _START + "text: |\n  " + "1" * 250_000 + " {",
    "250,000 spaces before a slip": lambda: _START + "text: a" + " " * 250_000 + ": b",
}


def rows(bench: Bench) -> Iterator[Row]:
    rules = shutil.copytree(bench.real, bench.scratch / "refusals" / "rules")
    for name, text in _FILES.items():
        with (rules / "tg/techniques/huge.yaml").open("w", encoding="utf-8") as file:
            file.write(text())
        cost = process(TOOLS / "compendium", "check", "--rules", rules, runs=3, statuses=(0, 1))
        met = cost.ms < 1000 and cost.megabytes < 200
        yield Row(f"{name} ({cost.megabytes:.0f} MB)", cost.ms, target="1 s, 200 MB", met=met)
