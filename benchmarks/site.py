"""`build` and `serve`, beside stock MkDocs and Material on the same pages with every one in the navigation."""

from __future__ import annotations

import re
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import Any
from urllib.request import ProxyHandler, build_opener

import yaml

from benchmarks.harness import TOOLS, Bench, Row, compendium, process
from compendium.site.project import write_project

PAGE = "tg/spells/dins-fire"
WORDS = "A dome of flame"
STOCK = "stock MkDocs and Material"
_LOADED = re.compile(r'<(?:script[^>]* src|link rel="stylesheet" href)="(\.[^"]*)"')
_IMPORTED = re.compile(r'^import [^"]*"(\.[^"]*)"', re.MULTILINE)


def _stock_project(rules: Path, folder: Path) -> Path:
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
    (folder / "mkdocs.yml").write_text(
        yaml.safe_dump({"site_name": "Stock", "theme": "material", "nav": nav})
    )
    return folder


def _save_to_refresh(command: list[str | Path], port: int, cwd: Path, file: Path, runs: int) -> float:
    """From writing the file until the server gives the page with the new words, in milliseconds."""

    def wait_for(words: str) -> None:
        while server.poll() is None:
            with (
                suppress(OSError),
                build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/{PAGE}/") as page,
            ):
                if words in page.read().decode():
                    return
            time.sleep(0.02)
        raise subprocess.CalledProcessError(server.returncode, command)

    text, times = file.read_text("utf-8"), []
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            wait_for(WORDS)
            for run in range(runs):
                time.sleep(1)
                start, words = time.perf_counter(), f"{WORDS}{', again' * (run + 1)}"
                file.write_text(text.replace(WORDS, words), "utf-8")
                wait_for(words)
                times.append(1000 * (time.perf_counter() - start))
        finally:
            server.terminate()
    return median(times)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _our_refresh(rules: Path, copy: Path) -> float:
    shutil.copytree(rules, copy / "rules")
    if (rules.parent / "schemas").is_dir():
        shutil.copytree(rules.parent / "schemas", copy / "schemas")
    port = _free_port()
    return _save_to_refresh(
        [TOOLS / "compendium", "serve", "--port", str(port)], port, copy, copy / f"rules/{PAGE}.yaml", 3
    )


def _kilobytes(site: Path) -> tuple[float, float]:
    """A page's HTML alone, and with the styles and scripts that it loads at once."""
    files = [site / PAGE / "index.html"]
    for file in files:
        pattern = _LOADED if file.suffix == ".html" else _IMPORTED
        found = [(file.parent / address).resolve() for address in pattern.findall(file.read_text("utf-8"))]
        files += [each for each in dict.fromkeys(found) if each not in files]
    return files[0].stat().st_size / 1000, sum(file.stat().st_size for file in files) / 1000


def rows(bench: Bench) -> Iterator[Row]:
    out = bench.scratch / "timed-site"
    stock = _stock_project(bench.real, bench.scratch / "stock")
    ours = compendium("build", "--rules", bench.real, "--out", out, runs=3)
    peer = process(TOOLS / "mkdocs", "build", runs=1, cwd=stock)
    yield Row(
        "build, check included", ours.ms, "ms", STOCK, peer.ms, "2 times as fast", 2 * ours.ms <= peer.ms
    )

    names = ("entry page, HTML", "entry page, with its styles and scripts")
    for name, size, peer_size in zip(names, _kilobytes(out), _kilobytes(stock / "site"), strict=True):
        yield Row(name, size, "KB", STOCK, peer_size, "half the bytes", 2 * size <= peer_size)

    refresh, port = _our_refresh(bench.real, bench.scratch / "served"), _free_port()
    command: list[str | Path] = [TOOLS / "mkdocs", "serve", "--livereload", "--dev-addr", f"127.0.0.1:{port}"]
    peer_refresh = _save_to_refresh(command, port, stock, stock / "docs" / PAGE / "index.md", 1)
    yield Row(
        "serve, save to page",
        refresh,
        "ms",
        STOCK,
        peer_refresh,
        "5 times as fast",
        5 * refresh <= peer_refresh,
    )

    large = compendium("build", "--rules", bench.large, "--out", out, runs=1)
    large_refresh = _our_refresh(bench.large, bench.scratch / "served-large")
    for name, time_taken, before in (
        ("build", large.ms, ours.ms),
        ("serve, save to page", large_refresh, refresh),
    ):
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
