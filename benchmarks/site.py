"""`build` beside Zensical on the same finished pages, and `serve` beside version 1.0.0."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any
from urllib.request import ProxyHandler, build_opener

import yaml

from benchmarks.harness import ROOT, TOOLS, Bench, Row, compendium, process
from compendium.site.project import write_project

PAGE = "tg/spells/dins-fire"
PEER = "Zensical"
_BUILDS = 3
_SAVES = 5
_LOADED = re.compile(r'<(?:script[^>]* src|link rel="stylesheet" href)="(\.[^"]*)"')
_IMPORTED = re.compile(r'^import [^"]*"(\.[^"]*)"', re.MULTILINE)


def _peer_project(rules: Path, folder: Path) -> Path:
    """The peer is handed finished pages: it neither checks the rules nor generates anything."""
    write_project(folder, rules)
    sections: dict[str, dict[str, list[str]]] = {}
    for file in sorted((folder / "docs").rglob("*.md")):
        path = file.relative_to(folder / "docs")
        game, kind = (*path.parent.parts, "pages", "pages")[:2]
        sections.setdefault(game, {}).setdefault(kind, []).append(path.as_posix())
    nav: list[Any] = [
        {game: [{kind: pages} for kind, pages in kinds.items()]} for game, kinds in sections.items()
    ]
    theme = {"name": "material", "features": ["navigation.prune"]}
    (folder / "mkdocs.yml").write_text(yaml.safe_dump({"site_name": "Peer", "theme": theme, "nav": nav}))
    return folder


def _build_times(rules: Path, out: Path, project: Path) -> tuple[float, float]:
    """Ours and the peer's, by turns. Neither keeps anything from the run before."""
    ours, peer = [], []
    for _ in range(_BUILDS):
        for folder in (out, project / "site", project / ".cache"):
            shutil.rmtree(folder, ignore_errors=True)
        ours.append(compendium("build", "--rules", rules, "--out", out, runs=1).ms)
        peer.append(process(TOOLS / "zensical", "build", runs=1, cwd=project).ms)
    return median(ours), median(peer)


def _save_to_page(checkout: Path, rules: Path, copy: Path) -> float:
    """From writing an entry's file until that checkout's `serve` gives the page with the new words, in milliseconds."""
    shutil.copytree(rules, copy / "rules")
    if (rules.parent / "schemas").is_dir():
        shutil.copytree(rules.parent / "schemas", copy / "schemas")
    file = copy / f"rules/{PAGE}.yaml"
    text, times = file.read_text("utf-8"), []
    with subprocess.Popen(
        [sys.executable, "-m", "compendium", "serve", "--port", "0"],
        cwd=copy,
        env=os.environ | {"PYTHONPATH": str(checkout / "generator")},
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            root = next(found[1] for line in server.stdout if (found := re.search(r"Serving on (\S+)", line)))
            for save in range(_SAVES):
                time.sleep(1 + save / 71)  # Uneven, so that saves do not fall in step with the watcher.
                start, words = time.perf_counter(), f"Saved{' again' * save}."
                file.write_text(text.replace("\ntext: |\n", f"\ntext: |\n  {words}\n"), "utf-8")
                while words.encode() not in build_opener(ProxyHandler({})).open(f"{root}{PAGE}/").read():
                    if time.perf_counter() - start > 120:
                        raise TimeoutError(f"The page never showed the save of {file}.")
                    time.sleep(0.01)
                times.append(1000 * (time.perf_counter() - start))
        finally:
            server.terminate()
    return median(times)


def _kilobytes(site: Path) -> tuple[float, float]:
    """A page's HTML alone, and with the styles and scripts that it loads at once."""
    files = [site / PAGE / "index.html"]
    for file in files:
        pattern = _LOADED if file.suffix == ".html" else _IMPORTED
        found = [(file.parent / address).resolve() for address in pattern.findall(file.read_text("utf-8"))]
        files += [each for each in dict.fromkeys(found) if each not in files]
    return files[0].stat().st_size / 1000, sum(file.stat().st_size for file in files) / 1000


def rows(bench: Bench) -> Iterator[Row]:
    out, project = bench.scratch / "timed-site", _peer_project(bench.real, bench.scratch / "peer")
    build, peer = _build_times(bench.real, out, project)
    yield Row("build, check included", build, "ms", PEER, peer, "3 times as fast", 3 * build <= peer)
    housed = compendium(
        "build", "--rules", bench.real, "--house", bench.house, "--out", bench.scratch / "timed-house", runs=1
    )
    yield Row("build, with a house", housed.ms, "ms", "no house", build)

    names = ("entry page, HTML", "entry page, with its styles and scripts")
    for name, size, peer_size in zip(names, _kilobytes(out), _kilobytes(project / "site"), strict=True):
        yield Row(name, size, "KB", PEER, peer_size)

    save = _save_to_page(ROOT, bench.real, bench.scratch / "served")
    released = _save_to_page(bench.released, bench.released / "rules", bench.scratch / "served-released")
    yield Row(
        "serve, save to page",
        save,
        "ms",
        "version 1.0.0",
        released,
        "0.4 of its time",
        save <= 0.4 * released,
    )

    large = compendium("build", "--rules", bench.large, "--out", bench.scratch / "timed-large", runs=1)
    large_save = _save_to_page(ROOT, bench.large, bench.scratch / "served-large")
    for name, time_taken, before in (("build", large.ms, build), ("serve, save to page", large_save, save)):
        yield Row(
            f"{name}, ten times the entries",
            time_taken,
            "ms",
            "itself",
            before,
            "11 times",
            time_taken <= 11 * before,
        )
    yield Row(
        "build, ten times the entries, memory",
        large.megabytes,
        "MB",
        target="300 MB",
        met=large.megabytes < 300,
    )
