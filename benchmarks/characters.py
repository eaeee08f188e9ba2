"""Plans in-process, and the builder in Chromium at the width of a phone."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

import compendium
from benchmarks.browsing import browsing
from benchmarks.harness import ROOT, Bench, Row, timed
from compendium.engine.tg.character.newcomers import Newcomers
from compendium.engine.tg.character.planning import Planner
from compendium.engine.tg.character.plans import plan
from compendium.model.entries import Entry
from compendium.model.rulesets import Ruleset

RUNS = 5
SAMPLES = ROOT / "tests/characters/format-1"
# Resolves to the page's clock once the builder has drawn its answer.
SETTLED = """() => new Promise((resolve) => {
  const done = () => document.querySelector("#builder[aria-busy=false] .totals") && resolve(performance.now());
  new MutationObserver(done).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
  done();
})"""
TAP = f"""async (label) => {{
  const start = performance.now();
  document.querySelector(`[aria-label="${{label}}"]`).click();
  return await ({SETTLED})() - start;
}}"""
TAPS = {
    "Stats": ["Raise Heavy", "Raise Wisdom"],
    "Techniques": ["Plan Helm Splitter Combo", "Plan Channel Spell"],
    "Sheet": ["Lose a heart", "Roll Brawl: 6k5 Power"],
}


def _plan_afresh(game: Ruleset, people: Entry, goals: list[Entry]) -> None:
    plan(Planner(game).newcomer(people), goals)


def _every_page(game: Ruleset) -> None:
    newcomers = Newcomers(game)
    for technique in game.of_kind("technique"):
        newcomers.plans(technique)


def _plans(rules: Path, size: str) -> Iterator[Row]:
    """Each plan starts from a new planner, so that nothing is remembered."""
    game = compendium.load(rules).rulesets["tg"]
    learnable = {
        people: [each for each in game.of_kind("technique") if each not in learner.closed]
        for people, learner in Newcomers(game).learners.items()
    }
    people = max(learnable, key=lambda each: len(learnable[each]))
    one = max(timed(partial(_plan_afresh, game, people, [goal]), runs=3) for goal in learnable[people])
    every = max(timed(partial(_plan_afresh, game, people, goals)) for people, goals in learnable.items())
    yield Row(f"the slowest plan for one technique, {size}", one, target="100 ms", met=one <= 100)
    yield Row(
        f"the slowest plan for all that a people can learn, {size}", every, target="100 ms", met=every <= 100
    )
    yield Row(f"the cheapest costs for every technique's page, {size}", timed(partial(_every_page, game)))


def _visit(browser: Browser, address: str) -> tuple[float, float]:
    """With an empty cache: the slowest tap, and the first file."""
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        page.goto(f"{address}builder/{(SAMPLES / 'link.txt').read_text().strip()}", wait_until="commit")
        page.evaluate(SETTLED)
        taps = []
        for step, labels in TAPS.items():
            page.get_by_role("navigation", name="Steps").get_by_role("link", name=step).click()
            page.wait_for_selector(f"[aria-busy=false] [data-step={step.lower()}]")
            taps += [page.evaluate(TAP, label) for label in labels]
        start = page.evaluate("performance.now()")
        page.set_input_files("#builder-file", SAMPLES / "everything.yaml")
        return max(taps), page.evaluate(SETTLED) - start


def rows(bench: Bench) -> Iterator[Row]:
    yield from _plans(bench.real, "today's rules")
    yield from _plans(bench.large, "ten times the rules")
    with browsing(bench.site(bench.real)) as (browser, address):
        tap, file = map(median, zip(*(_visit(browser, address) for _ in range(RUNS)), strict=True))
    yield Row("the builder's answer to a tap, the slowest of six", tap)
    yield Row("the builder's first file, which loads the YAML reader", file)
