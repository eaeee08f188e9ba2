"""The fight page in Chromium: how soon each tap of a fight of twelve is answered."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from benchmarks import calculator
from benchmarks.browsing import browsing, serving
from benchmarks.harness import Bench, Row
from compendium import load
from compendium.engine.tg.fight.commands import EMPTY, play

RUNS, TURNS, EARLIER_TURNS = 3, 24, 48
TARGET = 100
FIGHTERS = [{"hero": name} for name in ("Tavin", "Durrum", "Kessa", "Veyl")] + [
    {"monster": name, "count": 2} for name in ("Bokoblin", "Zol", "Keese", "Octorok")
]
POOLS = [[f"{n}k{n - 1}", f"{m}k{m - 1}"] for n in (4, 5, 6, 7) for m in (3, 4, 5)]
# Presses a control, and resolves to the milliseconds until the page has drawn all of its answer.
TAP = """([selector, nth]) => new Promise((resolve) => {
  const root = document.getElementById("fight");
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (root.ariaBusy === "true") return;
    observer.disconnect();
    root.offsetHeight;
    resolve(performance.now() - start);
  }).observe(root, { attributeFilter: ["aria-busy"] });
  const controls = document.querySelectorAll(selector);
  controls[nth % controls.length].click();
})"""
ROLL, END = '.dock [data-do="act"]', ".dock > .row > :last-child"


def _under_way(bench: Bench) -> str:
    """A stored fight with four rounds in its log. Everyone has hearts enough to last."""
    game, state, log = load(bench.real).rulesets["tg"], EMPTY, []

    def do(what: str, **fields: object) -> None:
        nonlocal state
        answer = play(game, state, {"do": what, **fields}, len(log) + 1)
        state = answer["state"]
        log.append(answer["entry"])

    for each in FIGHTERS:
        do("add", **each)
    for id in state["order"]:
        do("set", who=id, field="hearts", value=200)
    do("start", as_listed=True)
    for turn in range(EARLIER_TURNS):
        do("act", who=state["order"][0], act="Sword", targets=[state["order"][4 + turn % 8]])
        do("end turn")
    return json.dumps({"format": 1, "fight": {"state": state, "log": log}})


def _processor_time(browser: Browser, work: Callable[[], object]) -> float:
    """What the pages and their workers spend on it, in milliseconds. A busy machine changes this little."""
    session = browser.new_browser_cdp_session()

    def spent() -> float:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return 1000 * sum(each["cpuTime"] for each in processes if each["type"] == "renderer")

    before = spent()
    work()
    return spent() - before


def _play(page: Page, times: dict[str, list[float]]) -> None:
    def tap(name: str, selector: str, nth: int = 0) -> None:
        times.setdefault(name, []).append(page.evaluate(TAP, [selector, nth]))

    for turn in range(TURNS):
        foes = "heroes" if turn % 12 >= 4 else "foes"
        tap("a target, to its odds", f".{foes} .fighter-pick", 3 * turn + turn // 12)
        tap("Roll", ROLL)
        if turn % 12 == 0:
            tap("another act", '.dock [data-with*="Spin Attack"]')
            for nth in range(4):
                tap("each target of an area attack", ".foes .fighter-pick", nth)
            tap("Roll, against four targets", ROLL)
            tap("Undo", ".undo")
        tap("End turn", END)


def _fight(browser: Browser, address: str, stored: str, times: dict[str, list[float]]) -> float:
    """Adds each tap's time to `times`, and gives the processor time of an average one."""
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page, before = context.new_page(), sum(map(len, times.values()))
        page.goto(f"{address}assets/mark.svg")
        page.evaluate("(text) => localStorage.setItem('compendium-fight:bench', text)", stored)
        page.goto(f"{address}fight/")
        page.wait_for_selector("#fight[aria-busy=false]", timeout=0)
        page.wait_for_timeout(calculator.LOOKING)
        return _processor_time(browser, lambda: _play(page, times)) / (sum(map(len, times.values())) - before)


def _calculation(browser: Browser, address: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address + calculator.ATTACK, wait_until="commit")
        page.evaluate(calculator.SETTLED)
        page.wait_for_timeout(calculator.LOOKING)
        return _processor_time(
            browser, lambda: [page.evaluate(calculator.ANSWER, each) for each in POOLS]
        ) / len(POOLS)


def rows(bench: Bench) -> Iterator[Row]:
    times: dict[str, list[float]] = {}
    stored = _under_way(bench)
    with browsing(bench.site(bench.real)) as (browser, address), serving(bench.released_site) as released:
        runs = [
            (_fight(browser, address, stored, times), _calculation(browser, released)) for _ in range(RUNS)
        ]
    for name, each in times.items():
        yield Row(f"a tap on {name}", median(each), target=f"{TARGET} ms", met=median(each) <= TARGET)
    slow = quantiles([time for each in times.values() for time in each], n=20)[-1]
    yield Row("any tap, at the 95th percentile", slow, target=f"{TARGET} ms", met=slow <= TARGET)
    ours, theirs = map(median, zip(*runs, strict=True))
    yield Row("processor time of an average tap", ours, "ms", "an answer of 1.0.0's calculator", theirs)
