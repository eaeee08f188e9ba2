"""A table's rules in the browser, as a GM on a phone chooses, shares and saves them."""

import json

import pytest
from playwright.sync_api import expect

from browser.accessibility import violations
from browser.builder_pages import go_to, press, saved, tap_elsewhere, visit
from compendium import load
from compendium.loading.folders import Folders
from compendium.site.build import build_site

KEY = "compendium-table:tg"
ORDER = "Multiply Before Reducing"
FIRE = (
    "calculators/tg/#format=1&run=damage&in.hit=1&in.damage_type=fire&in.target=Deku+Scrub"
    "&in.armor=Chain+Mail&table=mine&rolled=end"
)
# Records and links like these are in GMs' browsers and chats. They must open for as long as the site lasts.
FORMAT_1 = (
    '{"format":1,"saved":"2027-01-02T20:00:00.000Z","table":{"extends":"tg","title":"Friday table",'
    '"readings":{"Multiply Before Reducing":"reduce first"},"constants":{"base_hearts":3}}}'
)
LINK_1 = (
    "tg/table/#share=1.eJwdizEOhDAMBL8SuU5HR0lBdw0fOBmycJaicHKMBEL5-5nrdrQzN-E0lFSpJ9sokollOI"
    "wqia9gPDtGUnCSsrl20-vIJt98hQHrrggT0rH46ZU-E2EVrUYt0rKXalzs381c8f6A9cGutR9m5itu"
)
CHANGE = """async (work) => {
  const { tableOf } = await import(new URL("../../assets/table/rules.js", location));
  for (const [method, ...given] of work) tableOf("tg")[method](...given);
}"""


def keep(page, text=FORMAT_1):
    page.goto("assets/mark.svg")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])


def tables(page):
    items = sorted(page.evaluate("() => ({ ...localStorage })").items())
    return [text for key, text in items if key.startswith(KEY)]


def expect_damage(page, hearts):
    shown = page.locator(".calculator .stats > div", has_text="Damage").locator("dd")
    expect(shown).to_have_text(hearts)


def tap(page, name):
    tap_elsewhere(page)
    page.get_by_role("button", name=name, exact=True).click()


def expect_told(page, words):
    expect(page.locator("#table-messages")).to_contain_text(words)


def test_a_reading_picked_on_its_page_is_followed_and_a_shared_answer_keeps_its_own(phone, page):
    phone.goto(FIRE)
    expect_damage(phone, "1 1/2")
    before = phone.url
    phone.goto("tg/rulings/multiply-before-reducing/")
    phone.locator("[data-option='reduce first']").get_by_role("button").tap()
    phone.go_back()
    expect_damage(phone, "1")
    expect(phone.locator(".table-notice")).to_contain_text(f"{ORDER}: reduce first")

    friend = page
    friend.goto(phone.url)
    expect_damage(friend, "1")
    expect(friend.locator(".calculator")).to_contain_text("rules that are not yours")
    friend.reload()
    expect_damage(friend, "1")
    tap(friend, "Use the usual rules")
    expect_damage(friend, "1 1/2")
    assert tables(friend) == []

    phone.goto(before)
    expect_damage(phone, "1 1/2")
    tap(phone, "Use my table's rules")
    expect_damage(phone, "1")


def test_trying_an_example_keeps_its_reading(phone):
    phone.goto("tg/rulings/multiply-before-reducing/")
    phone.locator("summary", has_text="The armor comes first").tap()
    phone.locator(".example", has_text="The armor comes first").get_by_role("button", name="Try it").tap()
    expect_damage(phone, "1")
    expect(phone.locator(".calculator .step-ruling")).to_contain_text("Read as “reduce first”")


def test_a_page_says_so_only_if_its_numbers_were_made_under_another_reading(phone):
    keep(phone)
    phone.goto("tg/rules/damage-types/")
    expect(phone.locator(".table-warning")).to_contain_text("was made under “multiply first”")
    phone.goto("tg/rules/hearts-and-magic-points/")
    expect(phone.locator(".table-warning")).to_contain_text("Your table changes")
    phone.goto("tg/rules/jumping/", wait_until="networkidle")
    expect(phone.locator(".table-warning")).to_have_count(0)


def test_a_character_follows_the_table_and_records_it(phone):
    keep(phone)
    visit(phone)
    press(phone, "New character")
    phone.get_by_role("radio", name="Goron").check()
    go_to(phone, "Sheet")
    expect(phone.locator(".total-hearts b")).to_have_text("4")
    expect(phone.locator(".table-notice")).to_contain_text("Friday table")
    other_tab = phone.context.new_page()
    other_tab.goto("tg/table/")
    tap(other_tab, "Start afresh")
    expect(phone.locator(".total-hearts b")).to_have_text("3")
    expect(phone.locator("#builder")).to_contain_text('made under the house rules of "Friday table"')
    assert saved(phone) == {"house": "Friday table", "race": "Goron"}


def test_a_link_replaces_nothing_unasked_and_loses_nothing_when_asked(phone):
    phone.goto("tg/table/")
    phone.get_by_role("combobox", name="Exact Fractions").select_option("round up")
    mine = tables(phone)
    phone.goto(LINK_1)
    expect(phone.locator("#table-offer")).to_contain_text(f"{ORDER}: reduce first")
    assert violations(phone) == []
    assert tables(phone) == mine
    tap(phone, "Use these rules")
    expect_told(phone, "You now play by Friday table")
    now, aside = (json.loads(text)["table"] for text in tables(phone))
    assert (now, aside) == (json.loads(FORMAT_1)["table"], json.loads(mine[0])["table"])
    tap(phone, "Share a link")
    address = phone.get_by_label("Link to these rules").input_value()
    phone.goto(address[:-9])
    expect_told(phone, "This link is damaged")
    phone.goto(address)
    expect_told(phone, "already")


def test_the_table_is_saved_as_a_house_that_the_commands_read(phone, command, tmp_path):
    def save():
        with phone.expect_download() as started:
            tap(phone, "Save as a house")
        started.value.save_as(file := tmp_path / started.value.suggested_filename)
        return file.name, command("export", "--house", file).json["house"]

    keep(phone)
    phone.goto("tg/table/")
    rules = json.loads(FORMAT_1)["table"]
    assert save() == ("house.yaml", rules)
    entries = {
        "items/éclair": {
            "name": "Éclair",
            "text": 'A cake: #1, "sweet".\n\nIt heals {healing} heart.',
            "healing": 1,
        },
        "weapons/sword": {"damage": "3/4", "without": ["aliases"]},
    }
    phone.evaluate(
        CHANGE, [*(["set", "entries", *each] for each in entries.items()), ["remove", "Rubble Spray"]]
    )
    assert save() == ("house.zip", rules | {"entries": entries, "remove": ["Rubble Spray"]})


@pytest.mark.parametrize("text", [FORMAT_1[:-9], FORMAT_1.replace('"format":1', '"format":2')])
def test_rules_that_cannot_be_read_are_told_of_and_never_written_over(phone, text):
    keep(phone, text)
    phone.goto(FIRE)
    expect(phone.locator(".table-notice")).to_contain_text("not in force")
    phone.get_by_role("link", name="See why").tap()
    phone.get_by_role("combobox", name=ORDER).select_option("reduce first")
    assert tables(phone) == [text]
    tap(phone, "Set it aside")
    phone.get_by_role("combobox", name=ORDER).select_option("reduce first")
    assert tables(phone)[1:] == [text]


def test_a_reading_that_the_game_has_lost_stops_the_answer_until_it_is_taken_out(phone):
    keep(phone, FORMAT_1.replace("reduce first", "<img src=x onerror=fail()>"))
    phone.goto(FIRE)
    expect(phone.locator(".calculator .status")).to_contain_text("has no option called")
    phone.get_by_role("link", name="Change them").tap()
    phone.get_by_role("button", name=f"Take out: {ORDER}").tap()
    phone.go_back()
    expect_damage(phone, "1 1/2")


def test_a_houses_site_calculates_by_its_reading_until_a_table_picks_another(small, serve, page, tmp_path):
    options = "options:\n  - {name: multiply first, text: One.}\n  - {name: reduce first, text: Two.}\n"
    given = "{hit: 1, damage_type: fire, target: Scrub, armor: Mail}"
    example = f"{{title: A, run: damage, readings: {{{ORDER}: reduce first}}, given: {given}, expect: {{damage: 1}}}}"
    small.edit("rulings/multiply-before-reducing", "reading: Filled.\n", f"{options}examples: [{example}]\n")
    weakness = (
        "{name: Dry, text: It burns., modifiers: {to: damage taken, times: 2, if: {damage_type: fire}}}"
    )
    small.write("races/scrub", f"name: Scrub\nmass: 2\nmovement: 6\ntext: Wood.\ntraits: [{weakness}]\n")
    small.write("armor/mail", "name: Mail\nclass: medium\nreduction: 1/2\ntext: Rings.\n")
    (house := tmp_path / "house.yaml").write_text(
        f"title: Friday\nextends: tg\nreadings: {{{ORDER}: reduce first}}\n"
    )
    build_site(
        load(small.rules, house), Folders(small.rules, house=house), tmp_path / "site", is_preview=True
    )
    root = serve(tmp_path / "site")
    page.goto(root + FIRE.replace("Deku+", "").replace("Chain+", ""))
    expect_damage(page, "1")
    other_tab = page.context.new_page()
    other_tab.goto(f"{root}tg/table/")
    other_tab.get_by_role("combobox", name=ORDER).select_option("multiply first")
    expect_damage(page, "1 1/2")
