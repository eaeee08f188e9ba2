"""The fight page in Chromium: how soon each tap of a fight of twelve is answered."""

from __future__ import annotations

import json
from collections.abc import Iterator
from statistics import median, quantiles

from benchmarks.browsing import unwatched
from benchmarks.harness import Bench, Row
from compendium import load
from compendium.engine.tg.fight.commands import EMPTY, play

RUNS, TURNS, EARLIER_TURNS = 3, 24, 48
TARGET, LOOKING = 100, 1000
FIGHTERS = [{"hero": name} for name in ("Tavin", "Durrum", "Kessa", "Veyl")] + [
    {"monster": name, "count": 2} for name in ("Bokoblin", "Zol", "Keese", "Octorok")
]
# Each tap is timed until the page has drawn all of its answer.
TAPPING = """
const [stored, taps, looking] = given, times = [];
localStorage.setItem("compendium-fight:bench", stored);
frame.src = "fight/";
while (frame.contentDocument.getElementById("fight")?.ariaBusy !== "false") await sleep(10);
const root = frame.contentDocument.getElementById("fight");
await sleep(looking);
for (const [, selector, nth] of taps) {
  const [controls, start] = [frame.contentDocument.querySelectorAll(selector), performance.now()];
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => root.ariaBusy === "true" || resolve(observer.disconnect()));
    observer.observe(root, { attributeFilter: ["aria-busy"] });
    controls[nth % controls.length].click();
  });
  root.offsetHeight;
  times.push(performance.now() - start);
  await sleep(100);
}
return times;
"""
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


def _taps() -> Iterator[tuple[str, str, int]]:
    for turn in range(TURNS):
        foes = "heroes" if turn % 12 >= 4 else "foes"
        yield "a target, to its odds", f".{foes} .fighter-pick", 3 * turn + turn // 12
        yield "Roll", ROLL, 0
        if turn % 12 == 0:
            yield "another act", '.dock [data-with*="Spin Attack"]', 0
            yield from (("each target of an area attack", ".foes .fighter-pick", nth) for nth in range(4))
            yield "Roll, against four targets", ROLL, 0
            yield "Undo", ".undo", 0
        yield "End turn", END, 0


def rows(bench: Bench) -> Iterator[Row]:
    times: dict[str, list[float]] = {}
    stored, taps = _under_way(bench), list(_taps())
    for _ in range(RUNS):
        run = unwatched(bench.site(bench.real), TAPPING, [stored, taps, LOOKING], width=360)
        for (name, *_), time in zip(taps, run, strict=True):
            times.setdefault(name, []).append(time)
    for name, each in times.items():
        yield Row(f"a tap on {name}", median(each), target=f"{TARGET} ms", met=median(each) <= TARGET)
    slow = quantiles([time for each in times.values() for time in each], n=20)[-1]
    yield Row("any tap, at the 95th percentile", slow, target=f"{TARGET} ms", met=slow <= TARGET)
