"""A player's main jobs in Firefox and WebKit. Unless a test says otherwise, `tab` is stored and offline."""

import json

import pytest
from selenium.webdriver import Keys

from browser.hosting import PAGES, Host
from browser.other_browsers import PATIENCE, Tab, firefox, webkit
from browser.questioning import ASK_ALL, example_calls, examples_of, in_cpython
from places import ROOT

# Selenium's WebKit driver warns of a call that it makes itself.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        driver.set_script_timeout(2 * PATIENCE)
        yield driver


def store(tab):
    tab.open("")
    tab.press("Store for offline use")
    tab.see("Stored on this device", "footer")


@pytest.fixture
def tab(request, driver, built):
    """Each test stores its own copy: WebKit's test browser empties one that has had no open page for some seconds."""
    way = getattr(request, "param", "stored and offline")
    with Host(built.parent) as host:
        tab = Tab(driver, f"{host.url}{built.name}/")
        if way != "not stored":
            store(tab)
        host.is_down = way == "stored and offline"
        yield tab


either_way = pytest.mark.parametrize("tab", ["not stored", "stored and offline"], indirect=True)


@either_way
def test_search_forgives_a_slip_and_opens_the_entry(tab):
    tab.open("")
    tab.type("header input", "dins fier")
    tab.see("Din's Fire", "[data-result]")
    tab.type("header input", Keys.ENTER)
    tab.see("Din's Fire", "h1")


@either_way
def test_a_calculator_gives_exact_odds_on_a_first_visit_and_the_next(tab):
    tab.open("calculators/tg/#format=1&run=opposed&in.attack=6k5&in.defense=5k4&rolled=end")
    tab.see("27.2%", ".chart")
    tab.reload()
    tab.see("27.2%", ".chart")


@pytest.mark.parametrize("tab", ["stored and online"], indirect=True)
def test_the_editor_checks_a_change_as_it_is_typed_beside_a_stored_site(tab):
    tab.open("epic/edit/#entry=races/kokiri")
    tab.type("#field-text", " See [[Hylyan]].")
    tab.see('Did you mean "Hylian"?', ".editor-form")


def test_the_builder_keeps_a_new_character(tab):
    tab.open("builder/")
    tab.press("New character", "Goron", "Stats", "Raise Physical")
    tab.see("4 hearts", ".totals")
    tab.press("Raise Physical", "Share", "Close", "Undo")
    tab.see("Undone: Raise Physical")
    tab.reload()
    tab.see("4 hearts", ".totals")


def test_the_builder_opens_a_character_file(tab):
    tab.open("builder/")
    tab.see("New character")
    tab.type("#builder-file", ROOT / "tests/characters/dargo.yaml")
    tab.see("6 hearts", ".totals")


def test_a_fight_takes_typed_dice_and_survives_a_reload_and_an_undo(tab):
    tab.open("tg/heroes/tavin/")
    tab.press("Add to a fight", "Add", "Add Bokoblin", "Done", "Type initiative", "Keep this order")
    tab.press("Bokoblin 1", "Type dice", *["Add a 1"] * 6, *["Add a 6"] * 3, "Use these dice")
    tab.see("Bokoblin 1 loses 1 1/4 hearts", ".latest")
    tab.reload()
    tab.see("¾", ".foes")
    tab.press("Undo")
    tab.see("2 actions left", ".dock")


def test_a_fifth_of_the_examples_get_the_steps_and_odds_that_they_get_in_cpython(driver, site_url, tg):
    calls = example_calls(examples_of(tg)[::5])
    driver.get(f"{site_url}calculators/")
    answers = json.loads(driver.execute_script(f"return ({ASK_ALL})(arguments)", tg.id, json.dumps(calls)))
    assert answers == [in_cpython(tg, *call) for call in calls]


def test_an_update_waits_to_be_asked_for_and_then_works_offline(driver, host, builds):
    tab = Tab(driver, f"{host.url}club/rules/")
    host.publish(builds / "first")
    store(tab)
    host.publish(builds / "second")
    tab.open(PAGES[0])
    tab.see("A newer edition is ready")
    tab.see("first edition")
    host.is_down = True
    tab.press("Update")
    tab.see("second edition")
    tab.open(PAGES[1])
    tab.see("second edition")
