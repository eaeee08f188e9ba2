"""The editor's problems are those of `compendium check`. EDITOR_EDITS sets how many edits each test makes."""

import json
import os

import pytest
import yaml

from browser.seeded_edits import checked, seeded_drafts
from compendium.editing import desk
from compendium.editing.rechecking import Recheck
from compendium.editing.stored import Stored

# It is not awaited, so that the browser works while `check` does.
START = """async ([game, cases]) => {
  const runtime = (await import(new URL("../assets/runtime/client.js", location))).runtimeFor(game);
  const call = (name, given) => runtime.call(`compendium.editing.desk.${name}`, given);
  window.verdicts = (async () => {
    await runtime.load("editor");
    await call("begin", { data: await (await fetch(`../${game}/edit/rules.json`)).json() });
    const verdicts = [];
    for (const texts of cases) {
      let verdict = await call("check", { texts });
      while (verdict.left !== 0) verdict = await call("go_on");
      verdicts.push(verdict);
    }
    return verdicts;
  })();
}"""
PARTS = ("file", "line", "column", "severity", "code", "message")


@pytest.fixture
def cases(compendium, game, count):
    return list(seeded_drafts(compendium.rulesets[game], int(os.environ.get("EDITOR_EDITS", count)), count))


@pytest.fixture
def data(built, game):
    return json.loads((built / game / "edit/rules.json").read_text("utf-8"))


@pytest.fixture
def compare(rules, monkeypatch, cases, data):
    """Runs `check` on each case, and only then asks for the editor's verdicts."""
    # The page says that `check` looks further up for a slip of layout.
    monkeypatch.setattr("compendium.loading.slips.trials._LINES_BACK", 2)

    def run(verdicts):
        stored = Stored(data)
        places = [
            {k: each.source.file for k, each in Recheck(stored, texts).drafts.items()} for texts in cases
        ]
        wanted = [checked(rules, data["id"], *case) for case in zip(cases, places, strict=True)]
        for texts, files, problems, verdict in zip(cases, places, wanted, verdicts(), strict=True):
            found = [{key: each[key] for key in PARTS} for each in verdict["problems"]]
            assert {key: each["file"] for key, each in verdict["files"].items()} == files
            if verdict["waits"]:  # The page then says that the other files are checked once this is mended.
                assert found
                found, problems = (
                    [p for p in side if p["file"] in files.values()] for side in (found, problems)
                )
            assert found == problems, texts
        assert 0 < sum(map(bool, wanted)) < len(cases)

    return run


# A whole check of the main game takes thirty times as long as one of the smallest.
@pytest.mark.parametrize(("game", "count"), [("epic", 27), ("tg", 3)])
def test_in_chromium_seeded_slips_and_edits_get_the_problems_of_check(page, game, cases, compare):
    page.goto("calculators/")
    page.evaluate(START, [game, cases])
    compare(lambda: page.evaluate("verdicts"))


@pytest.mark.parametrize(("game", "count"), [("epic", 200)])
def test_so_do_many_more_in_cpython_with_the_browsers_parser(cases, data, compare, monkeypatch):
    def verdicts():
        for module in ("reading.nodes", "slips.syntax"):
            monkeypatch.setattr(f"compendium.loading.{module}.Parser", yaml.BaseLoader)
        desk.begin(None, data)
        for texts in cases:
            verdict = desk.check(None, texts)
            while verdict["left"] != 0:
                verdict = desk.go_on(None)
            yield verdict

    compare(verdicts)
