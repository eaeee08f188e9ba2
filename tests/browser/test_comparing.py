"""The reviewer's report in the browser, where an editor shows it as its user types."""

import json
from pathlib import Path

from browser.test_runtime import run_in_both
from compendium.loading.folders import find_folders
from compendium.site.browser import runtime
from compendium.site.making.pages import Site

TRIAL = Path(__file__).with_name("comparing_trial.py").read_text("utf-8")
FEINT = {
    "name": "Feint",
    "group": ["Melee"],
    "type": "passive",
    "xp": [3],
    "modifiers": [{"to": "attack pool", "add": "+1k1", "as": "bonus"}],
    "text": "Gain {bonus} with a [[Sword]].",
}
EDITS = [
    {"id": "tg/races/zora", "fields": {"mass": 6}},
    {"id": "tg/weapons/sword", "fields": {"damage": "3/4"}},
    {"id": "tg/techniques/brawler", "fields": {"requires": ["Melee 4"]}},
    {"id": "tg/techniques/mortal-draw", "fields": {"modifiers": [{"to": "attack pool", "add": "+2k2"}]}},
    {
        "id": "tg/techniques/parry",
        "fields": {"name": "Deflect", "former_names": ["Parry"], "needs": "A blade."},
    },
    {"id": "tg/techniques/feint", "fields": FEINT},
]


def furniture(game):
    folders = {each["id"].split("/")[1] for each in EDITS}
    return {
        "schemas": {f: k.schema if f in folders else {"x-kind": k.name} for f, k in game.kinds.items()},
        "links": [
            [e.id, k.path, k.role, k.target.id]
            for e in game.entries
            for k in e.links
            if k.role in ("ref", "requirements")
        ],
    }


def modules_of(compendium, game):
    names = ["compendium.changes.comparing", "compendium.changes.markdown"]
    return json.loads(runtime.bundle(Site(compendium, find_folders(None)), game, "more", names)[1]())[
        "modules"
    ]


def test_the_browser_gives_the_findings_that_cpython_does(page, compendium, tg):
    modules = modules_of(compendium, tg)
    assert not {"typing", "dataclasses", "enum", "functools", "pathlib", "yaml", "json"} & set(modules)
    # The browser's game has no examples.
    bare = tg.holding(
        each.with_only({k: v for k, v in each.fields.items() if k not in ("examples", "text")})
        for each in tg.entries
    )
    edits = [each | {"quick": "mortal-draw" not in each["id"]} for each in EDITS]  # One rank is enough.
    answers = run_in_both(page, bare, TRIAL, [furniture(tg), *edits], modules)
    assert "Sinks: no → yes" in "".join(answers[1]["markdown"])
    assert all(each["findings"] for each in answers[1:])
