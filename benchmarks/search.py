"""Search in Chromium: first hits beside Material's built-in search, and the time from a key to its hits.

A line of a queries file is a query, a tab, and the ids that may come first, with spaces between them.
`python -m benchmarks.search FILE` scores another such file, and lists our misses.
"""

from __future__ import annotations

import gzip
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from playwright.sync_api import Page

from benchmarks.browsing import browsing
from benchmarks.harness import TOOLS, Bench, Row, process
from compendium.site.project import write_project
from compendium.site.search import INDEX

QUERIES = Path(__file__).with_name("queries.tsv")
PEER = "Material's search"
Queries = dict[str, list[str]]

_MENU = re.compile(r'<nav id="menu".*?</nav>', re.DOTALL)
_BOX, _PEER_BOX, _PEER_IDLE = ".top input", ".md-search__input", "Type to start searching"
# From the key going down until the frame that shows the new hits has been drawn.
_TIME_KEYS = """() => {
  window.times = [];
  let pressed;
  addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
  const drawn = () => requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - pressed)));
  new MutationObserver(drawn).observe(document.querySelector(".search-foot [role=status]"), { childList: true });
}"""


@contextmanager
def _opened(site: Path) -> Iterator[Page]:
    with browsing(site) as (browser, address):
        page = browser.new_page()
        page.goto(address)
        yield page


def read_queries(file: Path) -> Queries:
    lines = (line.partition("\t") for line in file.read_text("utf-8").splitlines())
    return {query: ids.split() for query, _, ids in lines if ids and not query.startswith("#")}


def _peer_site(rules: Path, folder: Path) -> Path:
    """The same pages, less what would only mislead it: our menu, and the pages that repeat whole entries."""
    write_project(folder, rules)
    docs = folder / "docs"
    for repeat in (*docs.glob("*/book"), *docs.glob("*/gm-screen"), docs / "rulings"):
        shutil.rmtree(repeat)
    for file in docs.rglob("*.md"):
        file.write_text(_MENU.sub("", file.read_text("utf-8")), "utf-8")
    (folder / "mkdocs.yml").write_text(
        "site_name: Peer\ntheme: {name: material, font: false}\nnav: [index.md]\n"
    )
    process(TOOLS / "mkdocs", "build", runs=1, cwd=folder)
    return folder / "site"


def _first_link(page: Page, selector: str) -> str:
    address = page.evaluate("selector => document.querySelector(selector)?.href ?? ''", selector)
    return str(urlsplit(address).path.strip("/"))


def _start_search(page: Page) -> float:
    """The milliseconds from the first use of the box until it shows hits."""
    start = page.evaluate("performance.now()")
    page.fill(_BOX, "a")
    return float(
        page.wait_for_function("document.querySelector('.hit') && performance.now()").json_value() - start
    )


def _our_first_hits(site: Path, queries: Queries) -> Iterator[str]:
    with _opened(site) as page:
        _start_search(page)
        for query in queries:
            page.fill(_BOX, query)
            yield _first_link(page, "[data-result]")


def _peer_first_hits(site: Path, queries: Queries) -> Iterator[str]:
    with _opened(site) as page:
        page.click(_PEER_BOX)
        for query in queries:
            for text, state in (("", "attached"), (query, "detached")):
                page.fill(_PEER_BOX, text)
                page.keyboard.press("End")
                page.locator(".md-search-result__meta", has_text=_PEER_IDLE).wait_for(state=state)
            yield _first_link(page, ".md-search-result__link")


def _misses(queries: Queries, first_hits: Iterator[str]) -> dict[str, str]:
    return {query: hit for query, hit in zip(queries, first_hits, strict=True) if hit not in queries[query]}


def _both_misses(bench: Bench, queries: Queries) -> tuple[dict[str, str], dict[str, str]]:
    site, peer = bench.site(bench.real), _peer_site(bench.real, bench.scratch / "peer-search")
    if unknown := [id for ids in queries.values() for id in ids if not (site / id).is_dir()]:
        sys.exit(f"The queries name {unknown[0]}, which is no page of the site.")
    return _misses(queries, _our_first_hits(site, queries)), _misses(queries, _peer_first_hits(peer, queries))


def _typing_times(site: Path, queries: Queries) -> tuple[float, float]:
    """The first use, and the 95th percentile over every key of every query."""
    with _opened(site) as page:
        first_use = _start_search(page)
        page.evaluate(_TIME_KEYS)
        keys = 0
        for query in queries:
            page.eval_on_selector(_BOX, "box => (box.value = '')")
            # Only these have keys of their own.
            for key in filter(str.isascii, query):
                page.keyboard.type(key)
                keys += 1
                page.wait_for_function(f"times.length >= {keys}")
        return first_use, quantiles(page.evaluate("times"), n=20)[-1]


def rows(bench: Bench) -> Iterator[Row]:
    queries = read_queries(QUERIES)
    ours, theirs = (100 - 100 * len(misses) / len(queries) for misses in _both_misses(bench, queries))
    yield Row(f"first hit right, of {len(queries)} queries", ours, "%", PEER, theirs, "95%", ours >= 95)
    indexes = (bench.site(bench.real) / INDEX, bench.scratch / "peer-search/site/search/search_index.json")
    size, peer_size = (len(gzip.compress(file.read_bytes())) / 1000 for file in indexes)
    yield Row("index, compressed", size, "KB", PEER, peer_size)
    for rules, scale, limit in ((bench.real, "", 50), (bench.large, ", ten times the entries", 200)):
        first_use, key = _typing_times(bench.site(rules), queries)
        yield Row(f"key to hits, 95th percentile{scale}", key, target=f"{limit} ms", met=key <= limit)
        yield Row(f"first use, index loaded from loopback{scale}", first_use)


def main(file: Path) -> None:
    queries = read_queries(file)
    with TemporaryDirectory() as scratch:
        ours, theirs = _both_misses(Bench(Path(scratch)), queries)
    for query, hit in ours.items():
        print(f"{query}: {hit or 'nothing'}, not {' or '.join(queries[query])}")
    for name, misses in (("Our search", ours), (PEER, theirs)):
        print(f"{name}: {len(queries) - len(misses)} of {len(queries)} first hits are right")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else QUERIES)
