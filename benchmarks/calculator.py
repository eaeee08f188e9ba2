"""The main game's calculator in Chromium: how soon it is ready, and how fast it then answers."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import median
from zlib import compress

from playwright.sync_api import Browser

from benchmarks.browsing import browsing
from benchmarks.harness import Bench, Row

RUNS = 5
ATTACK = "calculators/tg/#format=1&run=attack&in.weapon=Sword&in.attack=4k3&in.defense=3k2&in.armor=Leather&rolled=end"
REFERENCE_PAGES = ["", "tg/spells/dins-fire/", "tg/weapons/sword/", "tg/rules/difficulty/"]
# Resolves to the page's clock at the moment when steps and odds are both on show.
SETTLED = """() => new Promise((resolve) => {
  const done = () => document.querySelector(".calculator[aria-busy=false] .chart") && resolve(performance.now());
  new MutationObserver(done).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
  done();
})"""
ANSWER = f"""async ([attack, defense]) => {{
  const form = document.querySelector(".calculator form");
  [form.elements.attack.value, form.elements.defense.value] = [attack, defense];
  const start = performance.now();
  form.requestSubmit();
  return await ({SETTLED})() - start;
}}"""


def _visit(browser: Browser, address: str) -> tuple[float, float, float]:
    """With an empty cache: the time to be ready, the slowest of some usual answers, and the largest answer."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address + ATTACK, wait_until="commit")
        ready = page.evaluate(SETTLED)
        usual = max(
            page.evaluate(ANSWER, pools) for pools in (["6k5", "5k4"], ["7k7", "4k3"], ["9k9", "9k8"])
        )
        return ready, usual, page.evaluate(ANSWER, ["40k40", "40k40"])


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
    with browsing(site) as (browser, address):
        requests = _runtime_requests(browser, address)
        ready, usual, largest = map(
            median, zip(*(_visit(browser, address) for _ in range(RUNS)), strict=True)
        )
    yield Row(
        "from opening the page to the first attack's steps and odds", ready, target="2 s", met=ready <= 2000
    )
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
