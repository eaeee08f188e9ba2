"""Search in Chromium: first hits beside Material's built-in search, and the time from a key to its hits.

A line of a queries file has three columns, with tabs between them: the query, the id of the game being read (or
nothing), and the ids that may come first, with spaces between them. `python -m benchmarks.search FILE…` scores
such files on the real rules, and lists the misses.
"""

from __future__ import annotations

import gzip
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import mean, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Page

from benchmarks.browsing import browsing
from benchmarks.harness import TOOLS, Bench, Row, process
from compendium.site.project import write_project
from compendium.site.tools.search import INDEX

QUERIES = Path(__file__).with_name("queries")
MEASURED = {"names": 95, "questions": 90}  # Each file, and its target.
PEER = "Material's search"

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


class Query(NamedTuple):
    words: str
    game: str
    right: list[str]


@contextmanager
def opened(site: Path) -> Iterator[Page]:
    with browsing(site) as (browser, address):
        page = browser.new_page()
        page.goto(address)
        yield page


def read_queries(file: Path, site: Path) -> list[Query]:
    queries = []
    for number, line in enumerate(file.read_text("utf-8-sig").splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        cells = [cell.strip() for cell in line.split("\t")]
        if len(cells) != 3 or not cells[2]:
            sys.exit(f"{file}:{number}: a line needs a query, a tab, a game or nothing, a tab and ids.")
        query = Query(cells[0], cells[1], [id.strip("/") for id in cells[2].split()])
        if unknown := [id for id in (query.game, *query.right) if not (site / id).is_dir()]:
            sys.exit(f"{file}:{number}: {unknown[0]} is no page of the site.")
        queries.append(query)
    return queries


def _peer_site(rules: Path, folder: Path) -> Path:
    """The same pages, less what would only mislead it: our menu, and the pages that repeat whole entries."""
    write_project(folder, rules)
    docs = folder / "docs"
    for repeat in (*docs.glob("*/book"), *docs.glob("*/gm-screen"), docs / "cards", docs / "rulings"):
        shutil.rmtree(repeat)
    for file in docs.rglob("*.md"):
        file.write_text(_MENU.sub("", file.read_text("utf-8")), "utf-8")
    (folder / "mkdocs.yml").write_text(
        "site_name: Peer\ntheme: {name: material, font: false}\nnav: [index.md]\n"
    )
    process(TOOLS / "mkdocs", "build", runs=1, cwd=folder)
    return folder / "site"


def _links(page: Page, selector: str) -> list[str]:
    addresses = page.eval_on_selector_all(selector, "links => links.map((link) => link.href)")
    return [urlsplit(address).path.strip("/") for address in addresses]


def _start_search(page: Page) -> float:
    """The milliseconds from the first use of the box until it shows hits."""
    start = page.evaluate("performance.now()")
    page.fill(_BOX, "a")
    return float(
        page.wait_for_function("document.querySelector('.hit') && performance.now()").json_value() - start
    )


def _our_hits(site: Path, queries: list[Query]) -> Iterator[tuple[Query, list[str]]]:
    """Each query is typed on the front page of its game, or else on the home page."""
    with opened(site) as page:
        home = page.url
        for game in dict.fromkeys(query.game for query in queries):
            page.goto(f"{home}{game}/" if game else home)
            _start_search(page)
            for query in queries:
                if query.game == game:
                    page.fill(_BOX, query.words)
                    yield query, _links(page, "[data-result]")


def _peer_hits(site: Path, queries: list[Query]) -> Iterator[tuple[Query, list[str]]]:
    with opened(site) as page:
        page.click(_PEER_BOX)
        for query in queries:
            for text, state in (("", "attached"), (query.words, "detached")):
                page.fill(_PEER_BOX, text)
                page.keyboard.press("End")
                page.locator(".md-search-result__meta", has_text=_PEER_IDLE).wait_for(state=state)
            yield query, _links(page, ".md-search-result__link")


def _percent_right(answers: Iterable[tuple[Query, list[str]]], among: int = 1) -> float:
    return 100 * mean(bool(set(hits[:among]) & set(query.right)) for query, hits in answers)


def _typing_times(site: Path, queries: list[Query]) -> tuple[float, float]:
    """The first use, and the 95th percentile over every key of every query."""
    with opened(site) as page:
        first_use = _start_search(page)
        page.evaluate(_TIME_KEYS)
        keys = 0
        for query in queries:
            page.eval_on_selector(_BOX, "box => (box.value = '')")
            # Only these have keys of their own.
            for key in filter(str.isascii, query.words):
                page.keyboard.type(key)
                keys += 1
                page.wait_for_function(f"times.length >= {keys}")
        return first_use, quantiles(page.evaluate("times"), n=20)[-1]


def rows(bench: Bench) -> Iterator[Row]:
    site, peer = bench.site(bench.real), _peer_site(bench.real, bench.scratch / "peer-search")
    typed = []
    for name, target in MEASURED.items():
        queries = read_queries(QUERIES / f"{name}.tsv", site)
        ours, theirs = list(_our_hits(site, queries)), _percent_right(_peer_hits(peer, queries))
        first, work = _percent_right(ours), f"{len(queries)} {name}"
        yield Row(f"first hit right, of {work}", first, "%", PEER, theirs, f"{target}%", first >= target)
        yield Row(f"right in the first three, of {work}", _percent_right(ours, 3), "%")
        typed += queries[:20]
    indexes = (site / INDEX, peer / "search/search_index.json")
    size, peer_size = (len(gzip.compress(file.read_bytes())) / 1000 for file in indexes)
    yield Row("index, compressed", size, "KB", PEER, peer_size)
    for rules, scale, limit in ((bench.real, "", 50), (bench.large, ", ten times the entries", 200)):
        first_use, key = _typing_times(bench.site(rules), typed)
        yield Row(f"key to hits, 95th percentile{scale}", key, target=f"{limit} ms", met=key <= limit)
        yield Row(f"first use, index loaded from loopback{scale}", first_use)


def main(files: Iterable[Path]) -> None:
    with TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        for file in files:
            site = bench.site(bench.real)
            answers = list(_our_hits(site, read_queries(file, site)))
            for (words, game, right), hits in answers:
                if not set(hits[:1]) & set(right):
                    print(f"{words} [{game}]: {hits[0] if hits else 'nothing'}, not {' or '.join(right)}")
            first, three = _percent_right(answers), _percent_right(answers, 3)
            print(
                f"{file}: of {len(answers)} queries, {first:.1f}% are right first and {three:.1f}% in three\n"
            )


if __name__ == "__main__":
    main(map(Path, sys.argv[1:] or [str(QUERIES / "tuning.tsv")]))
