import re

import pytest
from playwright.sync_api import expect

from browser.accessibility import serious_violations
from built_pages import html_of
from compendium.site.making.prose import render_prose

EACH_KIND_OF_PAGE = [
    "",
    "tg/",
    "tg/spells/",
    "tg/spells/dins-fire/",
    "tg/songs/suns-song/",
    "tg/techniques/goron-might/",
    "tg/lineages/sheikah/",
    "tg/weapons/boomerang/",
    "tg/conditions/prone/",
    "tg/monsters/zol/",
    "tg/heroes/veyl/",
    "tg/rulings/tied-dice/",
    "tg/trees/techniques/",
    "tg/gm-screen/",
    "tg-reboot/",
    "epic/book/",
    "cards/lozas/",
    "lozas/spells/heal/",
    "contribute/",
    "contribute/tg/",
    "notices/",
    "404.html",
]
UNFOLD = "document.querySelectorAll('details').forEach((fold) => (fold.open = true))"
# Each page's body takes the place of this one's, which is far quicker than visiting them all.
TOO_WIDE = f"""(pages) => {{
  const wide = [];
  for (const [address, html] of Object.entries(pages)) {{
    document.body.replaceWith(new DOMParser().parseFromString(html, "text/html").body);
    {UNFOLD};
    if (document.documentElement.scrollWidth > innerWidth) wide.push(address);
  }}
  return wide;
}}"""


def test_no_page_scrolls_sideways_on_a_phone(new_page, built, compendium):
    page = new_page(viewport={"width": 360, "height": 740})
    page.goto("")
    pages = html_of(built)
    assert len(pages) > len(compendium.entries)
    assert page.evaluate(TOO_WIDE, pages) == []


def test_no_table_scrolls_sideways_in_the_narrowest_window_that_shows_it(new_page, built, compendium):
    page = new_page(viewport={"width": 1120, "height": 740})
    page.goto("")
    indexes = sorted({f"{entry.ruleset}/{entry.folder}/" for entry in compendium.entries})
    pages = html_of(built)
    assert page.evaluate(TOO_WIDE, {each: pages[each] for each in indexes + EACH_KIND_OF_PAGE}) == []


# The two share the pages out, but for the home page and an entry, which hold nearly every color.
@pytest.mark.parametrize(("colors", "width", "first"), [("light", 1280, 0), ("dark", 360, 1)])
def test_axe_finds_no_serious_violation(new_page, colors, width, first):
    page = new_page(color_scheme=colors, viewport={"width": width, "height": 800})
    found = []
    for address in sorted({"", "tg/spells/dins-fire/", *EACH_KIND_OF_PAGE[first::2]}):
        assert page.goto(address).ok
        page.evaluate(UNFOLD)
        found += [(address, each) for each in serious_violations(page)]
    assert found == []


def test_the_choice_of_dark_lasts_from_page_to_page(page):
    page.goto("")
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.get_by_role("button", name="Switch between light and dark").click()
    page.goto("tg/")
    expect(page.locator("body")).not_to_have_css("background-color", light)


def test_a_phones_menu_and_search_box_work_without_javascript(new_page):
    phone = new_page(java_script_enabled=False, viewport={"width": 360, "height": 740})
    phone.goto("tg/spells/dins-fire/")
    phone.get_by_role("button", name="Menu").click()
    phone.locator("#menu").get_by_role("link", name="Weapons").click()
    expect(phone.locator("h1")).to_have_text("Weapons")
    phone.locator("header [name=q]").fill("bow")
    phone.keyboard.press("Enter")
    expect(phone).to_have_url(re.compile(r"/sub-path/search/\?q=bow$"))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_gm_screen_prints_on_one_sheet(page, compendium, paper):
    for game in (game for game in compendium.rulesets.values() if "gm_screen" in game):
        page.goto(f"{game.id}/gm-screen/")
        expect(page.locator(".screen-entry")).to_have_count(len(game["gm_screen"]))
        pdf = page.pdf(format=paper, landscape=True)
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 1, game.id


@pytest.mark.parametrize("address", ["", "tg/gm-screen/", "lozas/book/"])
def test_no_button_is_printed(page, address):
    page.goto(address)
    expect(page.locator(".foot").get_by_role("button")).to_be_visible()
    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(0)


def test_a_ruling_mark_stays_whole_and_beside_its_words_at_any_width(phone, tg):
    phone.goto("tg/spells/freeze/")
    typed = "It lasts until your next turn begins. [[rests on Freeze Hurts Once]] A target is then free."
    broken = phone.evaluate(
        """(html) => {
            document.querySelector("article").innerHTML = html;
            const [mark, words] = [document.querySelector("article a"), new Range()];
            words.selectNode(mark.previousSibling);
            return Array.from({ length: 250 }, (_, more) => 110 + more).filter((width) => {
                mark.parentElement.style.width = `${width}px`;
                const boxes = mark.getClientRects();
                return boxes.length > 1 || boxes[0].left < [...words.getClientRects()].at(-1).right;
            });
        }""",
        render_prose(typed, tg),
    )
    assert broken == []
