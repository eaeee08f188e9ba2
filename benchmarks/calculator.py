"""The engine in Chromium: how soon its pages are ready, and how fast the calculator then answers."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from zlib import compress

from playwright.sync_api import Browser

from benchmarks import characters
from benchmarks.browsing import browsing, unwatched
from benchmarks.harness import Bench, Row

RUNS = 3
LOOKING = 1000  # How long a player looks at the answer, in milliseconds.
ATTACK = "calculators/tg/#format=1&run=attack&in.weapon=Sword&in.attack=4k3&in.defense=3k2&in.armor=Leather&rolled=end"
FIGHT = "fight/#add=hero:tavin&add=monster:zol"
REFERENCE_PAGES = ["", "tg/spells/dins-fire/", "tg/weapons/sword/", "tg/rules/difficulty/"]
ANSWERED = ".calculator[aria-busy=false] .chart"
POOLS = [["6k5", "5k4"], ["7k7", "4k3"], ["9k9", "9k8"], ["40k40", "40k40"]]
# Opens a page in a new browser, then opens it again, then asks for each pair of pools.
VISITS = """
const [address, ready, pools, looking] = given, times = [];
async function time(work) {
  await sleep(looking);
  const start = performance.now();
  work();
  do await sleep(4);
  while (!frame.contentDocument.querySelector(ready));
  times.push(performance.now() - start);
}
await time(() => (frame.src = address));
await sleep(looking);
frame.src = "about:blank";
await time(() => (frame.src = address));
for (const [attack, defense] of pools) {
  const form = frame.contentDocument.querySelector(".calculator form");
  [form.elements.attack.value, form.elements.defense.value] = [attack, defense];
  await time(() => form.requestSubmit());
}
return times;
"""


def _visits(site: Path, released: Path) -> Iterator[Row]:
    """The pages take turns, so that a busy moment slows them alike."""
    link = (characters.SAMPLES / "link.txt").read_text().strip()
    pages = {
        "1.0.0's calculator": (released, ATTACK, ANSWERED, []),
        "the calculator, to an attack's steps and odds": (site, ATTACK, ANSWERED, POOLS),
        "the builder, to a shared character's sheet": (
            site,
            f"builder/{link}",
            "#builder[aria-busy=false] .totals",
            [],
        ),
        "a fight, with a hero and a foe": (site, FIGHT, "#fight[aria-busy=false] .fighters", []),
    }
    runs = [
        [unwatched(folder, VISITS, [*page, LOOKING]) for folder, *page in pages.values()] for _ in range(RUNS)
    ]
    medians = [list(map(median, zip(*times, strict=True))) for times in zip(*runs, strict=True)]
    (peer, theirs), *ours = zip(pages, medians, strict=True)
    for place, (visit, share) in enumerate([("first", 1), ("later", 0.4)]):
        for name, times in ours:
            work, met = f"opening {name}, on a {visit} visit", times[place] <= share * theirs[place]
            yield Row(work, times[place], "ms", peer, theirs[place], f"{share}×", met)
    *usual, largest = medians[1][2:]
    yield Row("a new attack's steps and odds, the slowest of three up to 9k9", max(usual))
    yield Row("the same for 40k40 against 40k40", largest)


def _runtime_requests(browser: Browser, address: str) -> int:
    asked: list[str] = []
    with browser.new_context() as context:
        context.on("request", lambda request: asked.append(request.url))
        page = context.new_page()
        for path in REFERENCE_PAGES:
            page.goto(address + path, wait_until="networkidle")
    return sum("/assets/runtime/" in url or "/assets/calculator/" in url for url in asked)


def rows(bench: Bench) -> Iterator[Row]:
    site = bench.site(bench.real)
    yield from _visits(site, bench.released_site)
    with browsing(site) as (browser, address):
        requests = _runtime_requests(browser, address)
    yield Row(
        "runtime files that reference pages ask for", requests, "files", target="none", met=not requests
    )
    files = (site / "assets" / "runtime" / name for name in ("brython.js", "tg.json"))
    yield Row(
        "the runtime's download, compressed", sum(len(compress(f.read_bytes())) for f in files) / 1024, "KB"
    )
