"""The editor in Chromium: how soon a pause in typing gets its verdict."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import median

from benchmarks.browsing import unwatched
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
TYPIST = """
const [edits, looking] = given;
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
return [openings, times];
"""


def rows(bench: Bench) -> Iterator[Row]:
    (first, *later), times = unwatched(bench.site(bench.real), TYPIST, [EDITS, LOOKING])
    yield Row("opening, to the first verdict", first)
    yield Row("opening on a later visit", median(later))
    for (name, *_), each in zip(EDITS, times, strict=True):
        own, whole = map(median, zip(*each, strict=True))
        peer = "every file that it reaches"
        yield Row(f"last key to verdict: {name}", own, "ms", peer, whole, f"{TARGET:,} ms", own <= TARGET)
