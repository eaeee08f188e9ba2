"""The editor in Chromium: how soon a pause in typing gets its verdict."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import median
from time import perf_counter

from playwright.sync_api import Page

from benchmarks.browsing import browsing
from benchmarks.harness import Bench, Row

TARGET = 1000
# Long enough for the reviewer's report on the last edit, which a newer one would have to wait for.
LOOKING = 4000
# What is changed, in which entry, in which of the form's boxes, and what is typed there in turn.
EDITS = [
    ("a technique's price", "techniques/riposte", "XP", ["4", "5", "6"]),
    ("a slip in that price", "techniques/riposte", "XP", ["four", "4x", "-"]),
    (
        "a spell's summary",
        "spells/dins-fire",
        "Summary",
        ["Fire.", "Fire, as a [[Hylian]] makes it.", "Flames."],
    ),
    ("a race's Mass", "races/zora", "Mass", ["5", "6", "7"]),
    ("the Sword's damage", "weapons/sword", "Damage", ["3/4", "1", "1/4"]),
]
# Types into a box, and resolves to the milliseconds until the verdict on this entry, and on every file.
TYPE = """(box, text) => new Promise((resolve) => {
  const [root, status] = ["editor", "editor-status"].map((id) => document.getElementById(id));
  const start = performance.now();
  let first;
  new MutationObserver((_, observer) => {
    if (status.textContent !== "Checking…") first ??= performance.now() - start;
    if (root.ariaBusy === "true") return;
    observer.disconnect();
    resolve([first, performance.now() - start]);
  }).observe(root, { attributeFilter: ["aria-busy"] });
  box.value = text;
  box.dispatchEvent(new Event("input"));
})"""


def _opening(page: Page, address: str) -> float:
    page.goto("about:blank")
    start = perf_counter()
    page.goto(address)
    page.wait_for_selector("#editor[aria-busy=false]", timeout=0)
    return 1000 * (perf_counter() - start)


def rows(bench: Bench) -> Iterator[Row]:
    with browsing(bench.site(bench.real)) as (browser, address):
        page, editor = browser.new_context().new_page(), f"{address}tg/edit/#entry="
        yield Row("opening, to the first verdict", _opening(page, editor + EDITS[0][1]))
        page.wait_for_timeout(LOOKING)
        yield Row("opening it again", _opening(page, editor + EDITS[0][1]))
        for name, key, label, values in EDITS:
            page.goto(editor + key)
            times = []
            for value in values:
                page.wait_for_timeout(LOOKING)
                times.append(page.get_by_label(label, exact=True).first.evaluate(TYPE, value))
            own, whole = map(median, zip(*times, strict=True))
            peer = "with every file that it reaches"
            yield Row(f"last key to verdict: {name}", own, "ms", peer, whole, f"{TARGET:,} ms", own <= TARGET)
            page.get_by_role("button", name="Discard this draft").click()
