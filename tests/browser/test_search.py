"""The header's box and the search page, as a player uses them."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from browser.search_games import MARKUP, returning, site_url  # noqa: F401

ENTRY = "bog/spells/heal/"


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
    box(page).press_sequentially("wading")
    expect(hits(page).first).to_have_attribute("data-result", "bog/rules/wading")
    assert sum(address.endswith("search/index.json") for address in asked) == 1


def test_a_hit_shows_name_kind_game_and_key_numbers(page):
    first = typed(page, "heal").first
    for words in ("Heal", "spell", "Bog", "MP 4"):
        expect(first).to_contain_text(words)


def test_a_hit_says_when_what_it_shows_rests_on_a_ruling(page):
    expect(typed(page, "wading").first).to_contain_text("Rests on a ruling")
    expect(typed(page, "heal").first).not_to_contain_text("Rests on a ruling")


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
    expect(page).to_have_url(re.compile("/sub-path/dune/spells/heal/$"))


def test_enter_alone_opens_the_first_hit(page):
    typed(page, "wading")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Wading")


def test_enter_stays_in_the_game_being_read(page):
    typed(page, "how do I attack", "dune/spells/heal/")
    expect(page.get_by_text("another game:")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Striking")


def test_enter_leaves_the_game_being_read_only_after_saying_so(page):
    typed(page, "wading", "dune/")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/search/"))
    expect(page.locator(".search-note")).to_contain_text("another game: Bog")
    box(page).press("Enter")
    expect(page.locator("h1")).to_have_text("Wading")


@pytest.mark.parametrize("address", ["dune/", "search/?from=dune"])
def test_a_first_hit_from_another_game_is_said_to_be_so_unless_that_game_was_asked_for(page, address):
    warning = page.locator(".search-note")
    typed(page, "wading", address)
    expect(warning).to_have_text(
        "Search found no good answer in Dune. The first hit is from another game: Bog."
    )
    typed(page, "wading bog", address)
    expect(warning).to_be_hidden()
    typed(page, "wading", address)
    page.get_by_role("group", name="Game").get_by_role("button", name="Bog").click()
    expect(warning).to_be_hidden()


def test_a_phones_search_tab_remembers_the_game_through_a_reload(phone):
    phone.goto("dune/")
    phone.get_by_role("link", name="Search", exact=True).tap()
    expect(phone).to_have_url(re.compile("/search/"))
    box(phone).fill("heal")
    expect(phone.locator("#search-status")).to_contain_text("Dune first")
    phone.reload()
    expect(hits(phone).first).to_have_attribute("data-result", "dune/spells/heal")


def test_a_slash_typed_in_the_box_stays_there(page):
    typed(page, "1")
    page.keyboard.type("/4")
    expect(box(page)).to_have_value("1/4")


def test_escape_closes_the_list_and_keeps_the_words(page):
    found = typed(page, "wading")
    page.keyboard.press("Escape")
    expect(found.first).to_be_hidden()
    expect(page.get_by_role("combobox", expanded=False)).to_have_value("wading")
    page.keyboard.press("ArrowDown")
    expect(found.first).to_be_visible()
    page.mouse.click(5, 300)
    expect(found.first).to_be_hidden()


def test_on_a_phone_one_tap_narrows_and_the_search_page_keeps_the_choice(phone):
    found = typed(phone, "heal")
    assert phone.locator(".search-panel").bounding_box()["width"] == 360
    phone.get_by_role("button", name="Dune").tap()
    expect(found.first).to_have_attribute("data-result", "dune/spells/heal")
    phone.get_by_role("link", name="See all").tap()
    expect(phone).to_have_url(re.compile(r"/search/\?q=heal&game=dune&from=bog$"))
    found.first.tap()
    expect(phone).to_have_url(re.compile("/dune/spells/heal/$"))


def test_the_address_holds_the_query_and_the_filters(page):
    page.goto("search/?q=heal")
    page.get_by_role("group", name="Kind").get_by_role("button", name="spell").click()
    box(page).fill("mortal draw")
    expect(page).to_have_url(re.compile(r"\?q=mortal\+draw&kind=spell$"))
    page.reload()
    expect(page.get_by_role("button", name="spell", pressed=True)).to_be_visible()
    expect(hits(page).first).to_contain_text("Mortal Draw")
    expect(page.locator("a[data-result]:not([href*='/spells/'])")).to_have_count(0)
    page.get_by_role("button", pressed=True).click()
    expect(page).to_have_url(re.compile(r"\?q=mortal\+draw$"))


def test_the_search_page_works_by_keyboard_and_shows_more_on_request(page):
    page.goto("search/?q=spark")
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
    box(page).fill("wad")
    expect(page.get_by_text("Search could not be loaded")).to_be_visible()
    page.unroute("**/search/index.json")
    box(page).fill("wading")
    expect(hits(page).first).to_contain_text("Wading")


@pytest.mark.parametrize("colors", ["light", "dark"])
@pytest.mark.parametrize("address", [ENTRY, "search/"])
def test_hits_pass_axe_and_fit_a_phone(new_page, address, colors):
    page = new_page(color_scheme=colors, viewport={"width": 360, "height": 740})
    typed(page, "sandstorm", address)
    page.get_by_role("group", name="Kind").get_by_role("button").first.click()
    box(page).press("ArrowDown")
    violations = Axe().run(page).response["violations"]
    assert [
        (v["id"], v["nodes"][0]["html"]) for v in violations if v["impact"] in ("serious", "critical")
    ] == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_an_entry_is_found_by_each_of_its_names_and_markup_stays_text(page):
    for address, query in [("", "mud drake"), ("", "CRÈME"), ("", "warty"), ("search/", f"hopper {MARKUP}")]:
        first = typed(page, query, address).first
        expect(first.locator("strong")).to_have_text("Crème <b>Toad</b>")
        expect(first).to_contain_text(MARKUP)
        expect(page.locator(".live")).to_have_count(0)


@pytest.mark.parametrize(("query", "name"), [("love NAYRU‘S", "Nayru's Love"), ("creme", "Crème")])
def test_a_tables_filter_reads_words_as_search_does(page, query, name):
    page.goto("bog/spells/")
    page.get_by_label("Filter by any word").fill(query)
    expect(page.locator("table.index tbody tr:visible")).to_contain_text([name])
    expect(page.locator("table.index tbody tr:visible")).to_have_count(1)
