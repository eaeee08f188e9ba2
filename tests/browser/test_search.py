"""The header's box and the search page, as a player uses them."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from compendium import load
from compendium.loading.folders import Folders
from compendium.site.build import build_site
from fifth_game import write_fifth_game

ENTRY = "tg/spells/heal/"
MARKUP = "<img class=live src=x onerror=alert(1)>"


def box(page):
    return page.locator("header input[type=search]")


def hits(page):
    return page.locator("a[data-result]")


def typed(page, query, address=ENTRY):
    page.goto(address)
    box(page).fill(query)
    expect(hits(page).first).to_be_visible()
    return hits(page)


def test_the_index_loads_once_and_only_on_first_use(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(ENTRY, wait_until="networkidle")
    assert not [address for address in asked if address.endswith(("index.json", "ranking.js"))]
    box(page).press_sequentially("bow")
    expect(hits(page).first).to_have_attribute("data-result", "tg/weapons/bow")
    assert sum(address.endswith("search/index.json") for address in asked) == 1


def test_a_hit_shows_name_kind_game_and_key_numbers(page, tg):
    spell = tg.find("Din's Fire")
    first = typed(page, "dins fire").first
    for words in (spell.name, "spell", tg.short_name, f"MP {spell['mp']}"):
        expect(first).to_contain_text(words)


def test_slash_arrows_and_enter_reach_a_hit_and_the_combobox_says_which(page):
    page.goto(ENTRY)
    page.keyboard.press("/")
    page.keyboard.type("heal")
    expect(page.get_by_role("combobox", expanded=True)).to_have_value("heal")
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    chosen = page.get_by_role("option", selected=True)
    expect(box(page)).to_have_attribute("aria-activedescendant", chosen.get_attribute("id"))
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/sub-path/lozas/spells/heal/$"))


def test_enter_alone_opens_the_first_hit(page):
    typed(page, "parry")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Parry")


def test_a_slash_typed_in_the_box_stays_there(page):
    typed(page, "1")
    page.keyboard.type("/4")
    expect(box(page)).to_have_value("1/4")


def test_escape_closes_the_list_and_keeps_the_words(page):
    found = typed(page, "parry")
    page.keyboard.press("Escape")
    expect(found.first).to_be_hidden()
    expect(page.get_by_role("combobox", expanded=False)).to_have_value("parry")
    page.keyboard.press("ArrowDown")
    expect(found.first).to_be_visible()
    page.mouse.click(5, 300)
    expect(found.first).to_be_hidden()


def test_on_a_phone_one_tap_narrows_and_the_search_page_keeps_the_choice(phone):
    found = typed(phone, "heal")
    assert phone.locator(".search-panel").bounding_box()["width"] == 360
    phone.get_by_role("button", name="LOZAS").tap()
    expect(found.first).to_have_attribute("data-result", "lozas/spells/heal")
    phone.get_by_role("link", name="See all").tap()
    expect(phone).to_have_url(re.compile(r"/search/\?q=heal&game=lozas$"))
    found.first.tap()
    expect(phone).to_have_url(re.compile("/lozas/spells/heal/$"))


def test_the_address_holds_the_query_and_the_filters(page):
    page.goto("search/?q=shield")
    page.get_by_role("group", name="Kind").get_by_role("button", name="technique").click()
    box(page).fill("shield slam")
    expect(page).to_have_url(re.compile(r"\?q=shield\+slam&kind=technique$"))
    page.reload()
    expect(page.get_by_role("button", name="technique", pressed=True)).to_be_visible()
    expect(hits(page).first).to_contain_text("Shield Slam")
    expect(page.locator("a[data-result]:not([href*='/techniques/'])")).to_have_count(0)
    page.get_by_role("button", pressed=True).click()
    expect(page).to_have_url(re.compile(r"\?q=shield\+slam$"))


def test_the_search_page_works_by_keyboard_and_shows_more_on_request(page):
    page.goto("search/?q=damage")
    expect(hits(page)).to_have_count(30)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(hits(page).nth(1)).to_be_focused()
    page.keyboard.press("Escape")
    expect(box(page)).to_be_focused()
    page.get_by_role("button", name="Show more").click()
    expect(hits(page).nth(30)).to_be_focused()


@pytest.mark.parametrize("query", ["qqqqzzzz", "?!*(\\", "剣🗡️", "z" * 3000], ids=range(4))
def test_nonsense_finds_nothing_and_says_so(phone, query):
    phone.goto("search/?game=none")
    box(phone).fill(query)
    expect(phone.locator("#search-status")).to_contain_text("No hits")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_a_failed_load_is_told_and_tried_again(page):
    page.route("**/search/index.json", lambda route: route.abort())
    page.goto(ENTRY)
    box(page).fill("bo")
    expect(page.get_by_text("Search could not be loaded")).to_be_visible()
    page.unroute("**/search/index.json")
    box(page).fill("bow")
    expect(hits(page).first).to_contain_text("Bow")


@pytest.mark.parametrize("colors", ["light", "dark"])
@pytest.mark.parametrize("address", [ENTRY, "search/"])
def test_hits_pass_axe_and_fit_a_phone(new_page, address, colors):
    page = new_page(color_scheme=colors, viewport={"width": 360, "height": 740})
    typed(page, "shield", address)
    page.get_by_role("group", name="Game").get_by_role("button").first.click()
    box(page).press("ArrowDown")
    violations = Axe().run(page).response["violations"]
    assert [
        (v["id"], v["nodes"][0]["html"]) for v in violations if v["impact"] in ("serious", "critical")
    ] == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_new_game_is_found_by_each_of_its_names_and_markup_stays_text(new_page, serve, tmp_path):
    rules = write_fifth_game(tmp_path)
    (rules / "marsh/beasts/crème-b-toad-b.yaml").write_text(
        f"name: Crème <b>Toad</b>\nsize: small\naliases: Hopper {MARKUP}\nkeywords: warty\nsummary: |\n  Wet {MARKUP}\n",
        "utf-8",
    )
    build_site(load(rules), Folders(rules), tmp_path / "site")
    page = new_page(base_url=serve(tmp_path / "site"))
    expect(typed(page, "mud drake", "").first).to_contain_text("Bog Drake")
    for address, query in [("", "creme"), ("", "CRÈME"), ("", "warty"), ("search/", f"hopper {MARKUP}")]:
        first = typed(page, query, address).first
        expect(first.locator("strong")).to_have_text("Crème <b>Toad</b>")
        expect(first).to_contain_text(MARKUP)
        expect(page.locator(".live")).to_have_count(0)


@pytest.mark.parametrize(("query", "name"), [("DÍN‘S fi", "Din's Fire"), ("cane somaria", "Cane of Somaria")])
def test_a_tables_filter_reads_words_as_search_does(page, query, name):
    page.goto("tg/spells/")
    page.get_by_label("Filter by any word").fill(query)
    expect(page.locator("table.index tbody tr:visible")).to_contain_text([name])
    expect(page.locator("table.index tbody tr:visible")).to_have_count(1)
