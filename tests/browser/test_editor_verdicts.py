"""The editor's problems in Chromium are those of `compendium check`. EDITOR_EDITS sets how many edits each game gets."""

import json
import os

import pytest

from browser.seeded_edits import checked, seeded_drafts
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


# A whole check of the main game takes thirty times as long as one of the smallest.
@pytest.mark.parametrize(("game", "count"), [("epic", 200), ("tg", 6)])
def test_seeded_slips_and_edits_get_the_problems_that_check_gives(
    page, compendium, site_folder, rules, monkeypatch, game, count
):
    # The page says that `check` looks further up for a slip of layout.
    monkeypatch.setattr("compendium.loading.slips.trials._LINES_BACK", 2)
    cases = list(seeded_drafts(compendium.rulesets[game], int(os.environ.get("EDITOR_EDITS", count))))
    page.goto("calculators/")
    page.evaluate(START, [game, cases])
    stored = Stored(json.loads((site_folder / game / "edit/rules.json").read_text("utf-8")))
    places = [
        {key: each.source.file for key, each in Recheck(stored, texts).drafts.items()} for texts in cases
    ]
    wanted = [checked(rules, game, texts, files) for texts, files in zip(cases, places, strict=True)]
    for texts, files, problems, verdict in zip(cases, places, wanted, page.evaluate("verdicts"), strict=True):
        found = [
            {key: each[key] for key in ("file", "line", "column", "severity", "code", "message")}
            for each in verdict["problems"]
        ]
        assert {key: each["file"] for key, each in verdict["files"].items()} == files
        if verdict["waits"]:  # The page then says that the other files are checked once this is mended.
            assert found
            found, problems = ([p for p in side if p["file"] in files.values()] for side in (found, problems))
        assert found == problems, texts
    assert count / 5 <= sum(map(bool, wanted)) < len(cases)
