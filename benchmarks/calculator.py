"""The engine in Chromium: how soon its pages are ready, and how fast the calculator then answers."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import median
from zlib import compress

from playwright.sync_api import Browser

from benchmarks import characters
from benchmarks.browsing import browsing, serving
from benchmarks.harness import Bench, Row

RUNS = 5
LOOKING = 500  # How long a player looks at the answer, in milliseconds.
ATTACK = "calculators/tg/#format=1&run=attack&in.weapon=Sword&in.attack=4k3&in.defense=3k2&in.armor=Leather&rolled=end"
REFERENCE_PAGES = ["", "tg/spells/dins-fire/", "tg/weapons/sword/", "tg/rules/difficulty/"]
# Resolves to the page's clock at the moment when steps and odds are both on show.
SETTLED = """() => new Promise((resolve) => {
  const done = () => document.querySelector(".calculator[aria-busy=false] .chart") && resolve(performance.now());
  new MutationObserver(done).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
  done();
})"""
FIGHT_READY = SETTLED.replace(".calculator[aria-busy=false] .chart", "#fight[aria-busy=false] .fighters")
ANSWER = f"""async ([attack, defense]) => {{
  const form = document.querySelector(".calculator form");
  [form.elements.attack.value, form.elements.defense.value] = [attack, defense];
  const start = performance.now();
  form.requestSubmit();
  return await ({SETTLED})() - start;
}}"""


def _visits(browser: Browser, address: str, settled: str) -> list[float]:
    """The time to be ready with nothing kept or cached, and then in a new tab."""
    times = []
    with browser.new_context() as context:
        for _ in range(2):
            with context.new_page() as page:
                page.goto(address, wait_until="commit")
                times.append(page.evaluate(settled))
                page.wait_for_timeout(LOOKING)
    return times


def _starts(browser: Browser, ours: str, released: str) -> Iterator[Row]:
    """The pages take turns, so that a busy moment slows them alike."""
    link = (characters.SAMPLES / "link.txt").read_text().strip()
    pages = {
        "1.0.0's calculator": (released + ATTACK, SETTLED),
        "the calculator, to an attack's steps and odds": (ours + ATTACK, SETTLED),
        "the builder, to a shared character's sheet": (f"{ours}builder/{link}", characters.SETTLED),
        "a fight, with a hero and a foe": (f"{ours}fight/#add=hero:tavin&add=monster:zol", FIGHT_READY),
    }
    runs = [{name: _visits(browser, *page) for name, page in pages.items()} for _ in range(RUNS)]
    peer, *names = pages
    for place, (visit, share) in enumerate([("first", 1), ("later", 0.4)]):
        times = {name: median(run[name][place] for run in runs) for name in pages}
        for name in names:
            met = times[name] <= share * times[peer]
            yield Row(
                f"opening {name}, on a {visit} visit", times[name], "ms", peer, times[peer], f"{share}×", met
            )


def _answers(browser: Browser, address: str) -> tuple[float, float]:
    """The slowest of some usual answers, and the largest answer."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address + ATTACK, wait_until="commit")
        page.evaluate(SETTLED)
        usual = max(
            page.evaluate(ANSWER, pools) for pools in (["6k5", "5k4"], ["7k7", "4k3"], ["9k9", "9k8"])
        )
        return usual, page.evaluate(ANSWER, ["40k40", "40k40"])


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
    with browsing(site) as (browser, address), serving(bench.released_site) as released:
        yield from _starts(browser, address, released)
        requests = _runtime_requests(browser, address)
        usual, largest = map(median, zip(*(_answers(browser, address) for _ in range(RUNS)), strict=True))
    yield Row(
        "a new attack's steps and odds, the slowest of three up to 9k9",
        usual,
        target="100 ms",
        met=usual <= 100,
    )
    yield Row("the same for 40k40 against 40k40", largest)
    yield Row(
        "runtime files that reference pages ask for", requests, "files", target="none", met=not requests
    )
    files = (site / "assets" / "runtime" / name for name in ("brython.js", "tg.json"))
    yield Row(
        "the runtime's download, compressed", sum(len(compress(f.read_bytes())) for f in files) / 1024, "KB"
    )
