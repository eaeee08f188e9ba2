"""Cut-out cards: choosing them, and what Chromium prints on them."""

import json
import re

import pytest
from playwright.sync_api import expect

from browser.builder_pages import open_character
from browser.printing import has_ink, lost, printed, size_of, squeezed, text_in
from browser.test_tables import ROWS
from compendium import load
from compendium.loading.folders import Folders
from compendium.site.build import build_site
from fifth_game import BEASTS, write_fifth_game

WIDTH, HEIGHT, TOP = 63, 88, 7
# Scissors stray by this much.
SAFE = 2
NAMES = ".cut-out h2"
HEAD_NOTE, FOOT_NOTE = "Continued from an earlier card", "Continued on another card"
# What each card's entry says on its own page, under its title and summary.
ON_THEIR_PAGES = """() => Promise.all([...document.querySelectorAll(".cut-out h2 a")].map(async (link) => {
  const html = await (await fetch(link.href)).text();
  const entry = new DOMParser().parseFromString(html, "text/html").querySelector("article.entry");
  for (const each of entry.querySelectorAll(".crumbs, h1, .lead, .no-print, .visually-hidden")) each.remove();
  return [link.textContent, entry.textContent];
}))"""
# Twelve copies of a card, among which the text of one just fills it.
ONE_LINE_LONGER_EACH = """(card) => card.replaceWith(...Array.from({ length: 12 }, (_, more) => {
  const copy = card.cloneNode(true), flavor = copy.querySelector(".flavor");
  flavor.parentNode.innerHTML = `<p>${"coil<br>".repeat(16 + more)}</p>${flavor.outerHTML}`;
  return copy;
}))"""


def follow(link):
    link.click()
    link.page.wait_for_url("**/cards/**")


def cut_out(sheets):
    """Each card's text, and whether its foot shows. After such a foot, the next card must say that it continues."""
    runs_on = False
    for sheet in sheets:
        side, inside = (size_of(sheet)[0] - 3 * WIDTH) / 2, ""
        for place in range(9):
            left, top = side + place % 3 * WIDTH + SAFE, TOP + place // 3 * HEIGHT + SAFE
            right, bottom = left + WIDTH - 2 * SAFE, top + HEIGHT - 2 * SAFE
            text = text_in(sheet, left, top, right, bottom)
            inside += text
            if text.strip():
                assert has_ink(sheet, left, bottom + 1, right, bottom + 3), "no line to cut along"
                under_head = (left, top + 7.5, right, top + 8.5)
                assert (text_in(sheet, *under_head).strip() == HEAD_NOTE) == runs_on
                assert has_ink(sheet, *under_head) or not runs_on
                runs_on = has_ink(sheet, right - 30, bottom - 4, right, bottom)
                yield text, runs_on
        assert sorted(squeezed(inside)) == sorted(squeezed(text_in(sheet)))


def expect_whole_cards(page, paper):
    """Gives the number of cards that each entry takes."""
    cards, counts = cut_out(printed(page, paper)), []
    for name, text in page.evaluate(ON_THEIR_PAGES):
        own = [next(cards)]
        while own[-1][1]:
            own.append(next(cards))
        assert all(squeezed(card).count(squeezed(name)) for card, _ in own)
        assert lost(text, "".join(re.sub(f"{HEAD_NOTE}|{FOOT_NOTE}", "", card) for card, _ in own)) == "", (
            name
        )
        counts.append(len(own))
    assert list(cards) == []
    return counts


def test_every_card_holds_all_that_its_entrys_page_says(page, tg):
    page.goto("cards/tg/")
    counts = expect_whole_cards(page, "Letter")
    assert len(counts) == len(tg.of_kind("spell", "song", "technique", "monster"))


@pytest.fixture(scope="module")
def marsh_url(serve, tmp_path_factory):
    folder = tmp_path_factory.mktemp("cards")
    rules = write_fifth_game(folder)
    (folder / "schemas/marsh/beasts.json").write_text(json.dumps(BEASTS | {"x-cards": True}))
    story = " ".join(f"coil{number}" for number in range(1500))
    table = "".join(f"  | row{number} | {'w' * 60} | c | d |\n" for number in range(20))
    text = f"name: Eel\nsize: large\nflavor: Slippery.\ntext: |\n  {story}\n\n  | a | b | c | d |\n  |-|-|-|-|\n{table}"
    (rules / "marsh/beasts/eel.yaml").write_text(text)
    build_site(load(rules), Folders(rules), folder / "site")
    return serve(folder / "site")


def test_an_entry_longer_than_a_sheet_runs_on_from_card_to_card(page, marsh_url):
    page.goto(f"{marsh_url}cards/marsh/#show=beasts/newt,beasts/eel,beasts/bog-drake")
    newt, eel, drake = expect_whole_cards(page, "A4")
    assert (newt, eel > 9, drake) == (1, True, 1)


def test_no_card_holds_a_line_of_flavor_alone(page, marsh_url):
    page.goto(f"{marsh_url}cards/marsh/#show=beasts/eel")
    page.locator(".cut-out").evaluate(ONE_LINE_LONGER_EACH)
    cards = [text for text, _ in cut_out(printed(page))]
    assert 12 < len(cards) < 24 and all("coil" in text for text in cards)


def test_the_address_holds_the_choice_and_follows_a_rename(page, marsh_url):
    page.goto(f"{marsh_url}cards/marsh/#format=1&for=<i>Al&show=beasts/newt,beasts/mud-drake,beasts/yeti")
    expect(page.locator(NAMES)).to_have_text(["Newt", "Bog Drake"])
    expect(page.locator("h1")).to_have_text("Cards for <i>Al")
    expect(page.get_by_text("These rules have no card for beasts/yeti.")).to_be_visible()
    page.get_by_text("Choose cards").click()
    page.get_by_label("Newt").uncheck()
    page.get_by_label("Eel").check()
    page.reload()
    expect(page.locator(NAMES)).to_have_text(["Bog Drake", "Eel"])
    page.goto(f"{marsh_url}marsh/beasts/")
    follow(page.get_by_role("link", name="Print these 3 as cards"))
    expect(page.locator(NAMES)).to_have_text(["Bog Drake", "Eel", "Newt"])


@pytest.mark.parametrize(
    "table", ["spells/?virtue=Power&sort=-mp", "techniques/?race=Goron&rank=2&xp=4&sort=-name"]
)
def test_a_table_gives_the_cards_of_the_rows_shown_in_their_order(page, table):
    page.goto(f"tg/{table}")
    expect(page.locator("table.index tr[hidden]").first).to_be_attached()
    expect(page.locator("table.index")).not_to_have_attribute("aria-busy", "true")
    rows = page.locator(ROWS).all_text_contents()
    assert len(rows) > 1
    follow(page.get_by_role("link", name=f"Print these {len(rows)} as cards"))
    expect(page.locator(NAMES)).to_have_text(rows)


def test_a_character_and_a_hero_get_a_card_for_each_spell_song_and_technique(page):
    fields = {"name": "Linn & Co", "race": "Hylian", "equipment": ["Sword", "Heal"], "spells": ["Freeze"]}
    open_character(page, fields | {"songs": ["Sun's Song"], "techniques": ["Battle-Hardened"] * 2}, "race")
    follow(page.locator("#builder").get_by_role("link", name="Cards"))
    expect(page.locator(NAMES)).to_have_text(["Heal", "Freeze", "Sun's Song", "Battle-Hardened"])
    expect(page.locator("h1")).to_have_text("Cards for Linn & Co")
    page.goto("tg/heroes/kessa/")
    follow(page.locator("main").get_by_role("link", name="Cards"))
    expect(page.locator(NAMES)).to_have_text(["Take Aim"])
