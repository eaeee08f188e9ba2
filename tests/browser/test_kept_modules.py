"""The browser keeps the modules that it has compiled, and never runs another build's."""

import json

import pytest

ASK = """async () => {
  const compiled = [];
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => compiled.push(...(data.compiled ?? [])));
    }
  };
  const { runtimeFor } = await import(new URL("../assets/runtime/client.js", location));
  await runtimeFor("tg").load("more");
  const answer = await runtimeFor("tg").call("trial.run");
  // By the time of a second answer, what was compiled for the first has been heard of.
  await runtimeFor("tg").call("trial.run");
  return [answer, compiled];
}"""
KEEP = """async (compiled) => (await import(new URL("../assets/runtime/kept.js", location))).keep(compiled)"""
ALL_THAT_IS_KEPT = """async () => {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const [{ name }] = await indexedDB.databases();
  const database = await result(indexedDB.open(name));
  return JSON.stringify(await result(database.transaction("kept").objectStore("kept").getAll()));
}"""


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def visit(page):
    """Opens a build whose further bundle says its edition. Gives the answer, and what had to be compiled."""

    def visit(edition):
        trial = [".py", f"import {edition}\ndef run(game): return '{edition} edition'", [], 0]
        body = json.dumps(
            {"modules": {"trial": trial, edition: [".py", "", [], 0], "unused": [".py", "", [], 0]}}
        )
        page.context.route("**/runtime/more.json", lambda route: route.fulfill(body=body))
        page.goto("calculators/")
        return page.evaluate(ASK)

    return visit


def test_only_what_is_imported_is_compiled_and_only_once(page, visit):
    answer, compiled = visit("first")
    names = {each["name"] for each in compiled}
    assert {"bridge", "trial", "first"} <= names and "unused" not in names
    assert "first edition" in page.evaluate(ALL_THAT_IS_KEPT)
    assert visit("first") == [answer, []]


def test_a_new_build_deletes_what_was_kept_and_ignores_what_an_old_tab_then_keeps(page, visit):
    _, compiled = visit("first")
    assert '"name":"first"' in page.evaluate(ALL_THAT_IS_KEPT)
    assert visit("second")[0] == "second edition"
    kept = page.evaluate(ALL_THAT_IS_KEPT)
    assert "second edition" in kept and '"name":"first"' not in kept
    page.evaluate(KEEP, compiled)
    assert "first edition" in page.evaluate(ALL_THAT_IS_KEPT)
    assert visit("second")[0] == "second edition"


def test_the_engine_works_where_nothing_can_be_kept(page, visit):
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    assert visit("first")[0] == "first edition"
