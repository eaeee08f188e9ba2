"""The editor in Chromium: how soon a pause in typing gets its verdict.

A page of our own does the typing, since Playwright attaches a debugger that halves the speed of the worker.
"""

from __future__ import annotations

import json
import os
import re
import subprocess
from collections.abc import Iterator
from statistics import median
from typing import Any

from benchmarks.browsing import serving
from benchmarks.harness import Bench, Row

TARGET = 1000
# Long enough for the reviewer's report on the last edit, which a newer one would have to wait for.
LOOKING = 4000
# What is changed, in which entry, in which field, and what is typed there in turn.
EDITS = [
    ("a technique's price", "techniques/riposte", "xp", ["4", "5", "6"]),
    ("a slip in that price", "techniques/riposte", "xp", ["four", "4x", "-"]),
    (
        "a spell's summary",
        "spells/dins-fire",
        "summary",
        ["Fire.", "Fire, as a [[Hylian]] makes it.", "Flames."],
    ),
    ("a race's Mass", "races/zora", "mass", ["5", "6", "7"]),
    ("the Sword's damage", "weapons/sword", "damage", ["3/4", "1", "1/4"]),
]
TYPIST = """<!doctype html><iframe width="1200" height="800"></iframe><script type="module">
const [edits, looking] = GIVEN, frame = document.querySelector("iframe");
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const find = (id) => frame.contentDocument.getElementById(id);
const isDone = () => find("editor")?.ariaBusy === "false";
async function until(start, holds) {
  while (!holds()) await sleep(5);
  return performance.now() - start;
}
async function open(key) {
  localStorage.clear();
  frame.src = "about:blank";
  await sleep(100);
  frame.src = `tg/edit/#entry=${key}`;
  return until(performance.now(), isDone);
}
const [openings, times] = [[], []];
for (const [, key, field, values] of edits) {
  openings.push(await open(key));
  times.push([]);
  for (const value of values) {
    await sleep(looking);
    const [box, start] = [find(`field-${field}`), performance.now()];
    box.value = value;
    box.dispatchEvent(new Event("input"));
    const own = await until(start, () => find("editor-status").textContent !== "Checking\\u2026");
    times.at(-1).push([own, await until(start, isDone)]);
  }
}
console.log(`TIMES${JSON.stringify([openings, times])}END`);
</script>"""
_FLAGS = (
    "--headless",
    "--no-sandbox",
    "--enable-logging=stderr",
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


def _typed(bench: Bench) -> Any:
    typist = bench.site(bench.real) / "typist.html"
    typist.write_text(TYPIST.replace("GIVEN", json.dumps([EDITS, LOOKING])), "utf-8")
    program = [os.environ.get("CHROMIUM", "chromium"), *_FLAGS, f"--user-data-dir={bench.scratch / 'typist'}"]
    with (
        serving(typist.parent) as address,
        subprocess.Popen([*program, address + typist.name], stderr=subprocess.PIPE, text=True) as browser,
    ):
        try:
            for line in browser.stderr or ():
                if found := re.search("TIMES(.*)END", line):
                    return json.loads(found[1])
                if "Uncaught" in line:
                    raise RuntimeError(line)
        finally:
            browser.terminate()
            typist.unlink()


def rows(bench: Bench) -> Iterator[Row]:
    (first, *later), times = _typed(bench)
    yield Row("opening, to the first verdict", first)
    yield Row("opening on a later visit", median(later))
    for (name, *_), each in zip(EDITS, times, strict=True):
        own, whole = map(median, zip(*each, strict=True))
        peer = "every file that it reaches"
        yield Row(f"last key to verdict: {name}", own, "ms", peer, whole, f"{TARGET:,} ms", own <= TARGET)
