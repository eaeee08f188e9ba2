"""The engine in Chromium gives exactly what it gives in CPython."""

import json
import re
from random import Random

import pytest

from browser.questioning import ASK_ALL, example_calls, examples_of, in_cpython, run_and_foresee
from compendium.engine.registry import procedures_of
from compendium.loading.describing.schemas import read_schema
from compendium.loading.folders import find_folders
from compendium.site.browser import runtime
from compendium.site.browser.bundles import python_module
from compendium.site.making.pages import Site
from compendium.site.tools.calculators import described_forms
from random_inputs import random_inputs

RANDOM_CASES = 4


def assert_same_answers(page, game, calls):
    page.goto("calculators/")
    answers = json.loads(page.evaluate(ASK_ALL, [game.id, json.dumps(calls)]))
    for call, answer in zip(calls, answers, strict=True):
        assert answer == in_cpython(game, *call), call
    return answers


@pytest.fixture
def games(compendium):
    return [game for game in compendium.rulesets.values() if procedures_of(game.id)]


def test_every_example_gets_its_own_results_and_steps(page, games):
    for game in games:
        examples = examples_of(game)
        calls = example_calls(examples)
        # Odds take far longer than steps, so only every fifth example is asked for them.
        runs = assert_same_answers(page, game, calls[::2] + calls[1::10])[: len(examples)]
        assert examples
        for example, run in zip(examples, runs, strict=True):
            assert {"results": run["results"], "steps": run["steps"]} == example.run.to_json()


def test_random_inputs_to_every_procedure_get_cpythons_answers_and_messages(page, games, built):
    for game in games:
        forms = json.loads((built / "calculators" / game.id / "forms.json").read_text(encoding="utf-8"))
        assert {form["name"] for form in forms} == set(procedures_of(game.id))
        calls = []
        for form in forms:
            random = Random(form["id"])
            calls += run_and_foresee(form["name"], form["start"])
            for _ in range(RANDOM_CASES):
                given = random_inputs(random, form, form["start"])
                calls += run_and_foresee(form["name"], given, random.getrandbits(53))
        answers = assert_same_answers(page, game, calls)
        runs = zip(calls[::2], answers[::2], strict=True)
        answered = {arguments["procedure"] for (_, arguments), run in runs if isinstance(run, dict)}
        assert answered == set(procedures_of(game.id))
        assert any(isinstance(run, list) for run in answers[::2]), "no input was refused"


def test_forms_are_fitted_and_cases_compared_as_in_cpython(page, tg):
    calls = []
    for form in described_forms(tg):
        random = Random(form["id"])
        given, versus = (random_inputs(random, form, form["start"]) for _ in range(2))
        asked = {"procedure": form["name"], "given": form["start"]}
        calls.append(("forms.fit", {**asked, "given": given, "changed": list(given)[:1]}))
        calls.append(("calculator.compare", {**asked, "versus": dict(list(versus.items())[:1]), "seed": 1}))
    assert any("rows" in answer for answer in assert_same_answers(page, tg, calls)[1::2])


def test_odds_stay_exact_far_past_what_a_javascript_number_holds(page, tg):
    pools = [("10k10", "11k9"), ("21k1", "1k1"), ("40k40", "40k39")]
    calls = [call for a, b in pools for call in run_and_foresee("opposed", {"attack": a, "defense": b})]
    calls += run_and_foresee("odds", {"pool": "40k30", "difficulty": "19(4)"})
    assert all(answer[0]["bars"] for answer in assert_same_answers(page, tg, calls)[1:6:2])


def test_an_empty_range_is_false_as_in_cpython(page, tg):
    calls = run_and_foresee("advancement", {"stat": "skill", "rank": "2", "start": "2"})
    assert "nothing to pay" in assert_same_answers(page, tg, calls)[0]["steps"][0]["text"]


def test_the_forms_are_the_same_and_an_unknown_procedure_gets_the_same_advice(page, tg):
    answers = assert_same_answers(page, tg, [("calculator.forms", {}), *run_and_foresee("oposed", {})])
    assert 'Did you mean "opposed"?' in answers[1][0]


CALL_A_FURTHER_MODULE = """async (calls) => {
  const { runtimeFor } = await import(new URL("../assets/runtime/client.js", location));
  await runtimeFor("tg").load("more");
  return JSON.stringify(await Promise.all(JSON.parse(calls).map((args) => runtimeFor("tg").call("trial.run", args))));
}"""


def run_in_both(page, tg, source, calls=({},), modules=None):
    """The answers of a module's `run`, which must be the same as CPython's."""
    body = json.dumps({"modules": {**(modules or {}), "trial": python_module(source)}})
    page.context.route("**/runtime/more.json", lambda route: route.fulfill(body=body))
    page.goto("calculators/")
    answers = json.loads(page.evaluate(CALL_A_FURTHER_MODULE, json.dumps(calls)))
    exec(source, trial := {"__name__": __name__})
    for arguments, answer in zip(calls, answers, strict=True):
        assert answer == json.loads(json.dumps(trial["run"](tg, **arguments))), arguments
    return answers


ORDINARY = """
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

Hit = tuple[int, int]

class Blow(NamedTuple):
    hit: Hit
    count: int = 1
    name: str = "jab"

    @property
    def total(self) -> int:
        return sum(self.hit) * self.count

    def doubled(self) -> "Blow":
        return self._replace(count=2 * self.count)

class Tally:
    reads = 0

    @cached_property
    def once(self) -> int:
        self.reads += 1
        return self.reads

def run(game: Any) -> Sequence[Any]:
    blow, tally = Blow((1, 2)), Tally()
    hit, count, name = twice = blow.doubled()
    match twice:
        case Blow(_, 2, name=matched):
            pass
    return [
        [blow, twice.total, hit, count, name, matched, repr(blow), f"{blow}", blow._asdict(), Blow._fields],
        [blow == Blow(name="jab", hit=(1, 2)), blow == ((1, 2), 1, "jab"), blow != twice, blow < twice],
        [len({blow, Blow((1, 2)), twice}), {blow: 1}.get(Blow._make(blow)), blow[1:], [*blow], max(blow, twice)],
        [tally.once, tally.once, Tally().once],
    ]
"""


def test_named_tuples_and_cached_properties_behave_as_in_cpython(page, tg):
    assert run_in_both(page, tg, ORDINARY)[0][-1] == [1, 1, 1]


READER = """
from compendium.loading.reading.documents import read_document

def run(game, data, schema):
    fields, _, problems = read_document(bytes(data), "file.yaml", schema)
    return [fields, [repr(problem) for problem in problems]]
"""


def test_a_further_bundle_brings_the_yaml_reader_and_its_messages(page, compendium, tg):
    folders = find_folders(None)
    _, make = runtime.bundle(Site(compendium, folders), tg, "more", ["compendium.loading.reading.documents"])
    modules = json.loads(make())["modules"]
    assert "compendium.model.entries" not in modules
    schema = read_schema(folders, "tg/armor.json")
    sound = "name: Kiln’s Cafe\u0301\r\nclass: light\r\nreduction: 0.25\r\n"
    files = [list(sound.encode(encoding)) for encoding in ("utf-8", "utf-8-sig", "utf-16")]
    files.append(list("class: light\nname: Café\n".encode("cp1252")))
    faulty = [
        "name: x\n\tclass: y\n",
        "nmae: a\nclass: no\n",
        "name: a\nname: *b\n",
        "name: a: b\n",
        "a: \0",
        "",
    ]
    files += [list(text.encode()) for text in faulty]
    answers = run_in_both(page, tg, READER, [{"data": data, "schema": schema} for data in files], modules)
    assert answers[:3] == [[{"name": "Kiln's Café", "class": "light", "reduction": "1/4"}, []]] * 3


@pytest.mark.parametrize("link", ["calculators/tg/#attack", "builder/#character=hero"])
def test_a_link_starts_the_engine_without_waiting_for_the_pages_own_scripts(page, link):
    page.route(re.compile("assets/(calculator|builder)/.*js"), lambda route: route.abort())
    with page.expect_worker(), page.expect_request("**/runtime/tg.json"):
        page.goto(link)
