"""The character builder in use, at the width of a phone."""

import re
from pathlib import Path

import yaml
from playwright.sync_api import expect

from browser.accessibility import violations_in_light_and_dark
from browser.builder_pages import (
    build_dargo,
    go_to,
    open_character,
    plant,
    press,
    save_text,
    saved,
    settle,
    visit,
)
from browser.conftest import PHONE
from compendium.engine.tg.character import builder

SAMPLES = Path(__file__).parent.parent / "characters"
DARGO = yaml.safe_load((SAMPLES / "dargo.yaml").read_text())
EVERYTHING_FILE = SAMPLES / "format-2/everything.yaml"
EVERYTHING = yaml.safe_load(EVERYTHING_FILE.read_text(encoding="utf-8"))
STEPS = ("Race", "Stats", "Techniques", "Gear", "Sheet")


def download(page, folder):
    with page.expect_download() as started:
        press(page, "Save a file")
    started.value.save_as(folder / started.value.suggested_filename)
    return folder / started.value.suggested_filename


def expect_dargo(page):
    expect(page.get_by_role("heading", name="Dargo Goron")).to_be_visible()
    expect(page.get_by_role("button", name="Roll Brawl: 6k5 Power")).to_be_visible()
    expect(page.locator(".totals")).to_have_text("6 hearts6 MP0 XP leftLegal")


def test_dargo_is_built_reloaded_shared_and_exported_to_a_file_that_passes(
    phone, new_page, command, tmp_path
):
    asked = []
    phone.context.on("request", lambda request: asked.append(request.url))
    visit(phone)
    assert not [url for url in asked if "brython" in url]
    build_dargo(phone)
    expect_dargo(phone)

    phone.reload()
    settle(phone)
    expect_dargo(phone)

    press(phone, "Share")
    friend = new_page(**PHONE)
    visit(friend, phone.get_by_role("textbox", name="Link").input_value())
    expect_dargo(friend)
    assert saved(friend) == saved(phone)

    press(phone, "Close")
    path = download(phone, tmp_path)
    assert path.name == "dargo.yaml"
    assert path.read_text().startswith("format: 1\nruleset: tg\n")
    assert command("sheet", path, "--json").json == command("sheet", SAMPLES / "dargo.yaml", "--json").json
    assert command("sheet", path).status == 0
    assert [url for url in asked if url.endswith("builder.json")]
    assert not [url for url in asked if "builder-files" in url]


def test_a_file_is_opened_and_saved_again_unchanged(phone, tmp_path):
    visit(phone)
    with phone.expect_file_chooser() as chooser:
        press(phone, "Open a file")
    chooser.value.set_files(EVERYTHING_FILE)
    expect(phone.locator("#builder-messages")).to_contain_text("Opened from a file")
    settle(phone)
    assert download(phone, tmp_path).read_bytes() == EVERYTHING_FILE.read_bytes()


def test_the_browser_works_out_each_step_as_the_command_line_does(page, tg):
    visit(page)
    ask = "async (given) => (await import('../assets/builder/engine.js')).view(...given)"
    broken = DARGO | {"techniques": ["Riposte", "Brawlr"], "equipment": ["Chain Male", "Darknut Full Plate"]}
    for fields in ({}, EVERYTHING, broken):
        for step in map(str.lower, STEPS):
            assert page.evaluate(ask, [fields, step]) == builder.view(tg, fields, step)


def test_a_goal_gets_a_plan_that_can_be_taken_once_the_xp_is_there(phone):
    open_character(phone, DARGO, "techniques")
    phone.get_by_label("Find a technique").fill("suplex")
    expect(phone.locator(".missing")).to_have_text("Needs Goron Might; 6 more XP")
    press(phone, "Plan Stonefist Suplex")
    expect(phone.locator("#plan")).to_contain_text("The cheapest way costs 9 XP. You need 9 more.")
    heading, tabs = phone.get_by_role("heading", name="Your plan"), phone.locator(".dashboard")
    assert heading.bounding_box()["y"] >= tabs.bounding_box()["y"] + tabs.bounding_box()["height"]
    phone.get_by_label("XP earned").fill("9")
    phone.keyboard.press("Enter")
    press(phone, "Take every step")
    assert saved(phone)["techniques"] == ["Brawler", "Goron Might", "Stonefist Suplex"]
    expect(phone.locator(".totals")).to_contain_text("0 XP leftLegal")


def test_lore_asks_for_its_subject_and_gear_can_be_ones_own(phone):
    open_character(phone, {"race": "Zora"}, "techniques")
    phone.get_by_role("button", name="Learn Lore").click()
    phone.get_by_label("Subject").fill("Fish")
    phone.keyboard.press("Enter")
    go_to(phone, "Gear")
    phone.get_by_role("combobox", name="Something gained").select_option(label="Something else…")
    phone.get_by_role("button", name="Add something gained").click()
    phone.get_by_label("What is it?").fill("Net")
    press(phone, "Add")
    expect(phone.get_by_text("Not in the rules, so it changes no number")).to_be_visible()
    assert saved(phone) == {"race": "Zora", "techniques": ["Lore (Fish)"], "found": ["Net (custom)"]}


def test_a_weapon_typed_as_something_else_gets_its_numbers(phone):
    open_character(phone, {"race": "Zora", "found": ["Fairy Bow (custom)"]}, "gear")
    phone.get_by_role("combobox", name="Something gained").select_option(label="Something else…")
    phone.get_by_role("button", name="Add something gained").click()
    phone.get_by_label("What is it?").fill("sword")
    press(phone, "Add")
    press(phone, "Count it as Bow")
    go_to(phone, "Sheet")
    for weapon in ("Sword", "Bow (Fairy Bow)"):
        expect(phone.get_by_role("button", name=f"Roll {weapon}:").first).to_be_visible()


def test_a_race_alone_is_unfinished(phone):
    open_character(phone, {"race": "Zora"}, "race")
    press(phone, "Unfinished", role="link")
    expect(phone.locator(".points:visible").first).to_have_text("4 of 4 free points left")


def test_the_start_is_recorded_when_play_begins_and_can_be_corrected(phone):
    open_character(phone, {"race": "Zora", "virtues": {"power": 2, "wisdom": 3, "courage": 2}}, "stats")
    phone.get_by_label("XP earned").fill("10")
    press(phone, "Raise Power")
    expect(phone.locator(".totals")).to_contain_text("3 XP over")
    phone.locator("summary", has_text="Starting ranks").click()
    press(phone, "Lower starting Courage")
    press(phone, "Raise starting Power")
    expect(phone.locator(".totals")).to_contain_text("2 XP left")
    assert saved(phone)["started"]["virtues"] == {"power": 3, "wisdom": 3, "courage": 1}


def test_quick_taps_all_count_and_keep_the_keyboards_place(page):
    open_character(page, {"race": "Zora"}, "stats")
    page.get_by_role("button", name="Raise Magic").focus()
    for _ in range(5):
        page.keyboard.press("Enter")
    settle(page)
    assert saved(page)["skills"] == {"magic": 5}
    expect(page.get_by_role("button", name="Raise Magic")).to_be_focused()
    expect(page.locator(".totals")).to_contain_text("7 XP over1 problem")


def test_a_number_that_cannot_be_read_is_refused_and_changes_nothing(phone):
    open_character(phone, DARGO | {"xp_earned": 4}, "stats")
    phone.get_by_label("XP earned").fill("lots")
    phone.get_by_label("XP earned").blur()
    expect(phone.locator("#builder-messages")).to_contain_text('"lots" is not a whole number')
    expect(phone.get_by_label("XP earned")).to_have_value("4")
    assert saved(phone)["xp_earned"] == 4


def test_a_pool_rolls_when_tapped_and_hearts_and_mp_are_tracked(phone):
    open_character(phone, DARGO | {"spells": ["Heal"]})
    press(phone, "Roll Brawl: 6k5 Power")
    expect(phone.locator("dialog .die")).to_have_count(6)
    expect(phone.locator("dialog .die.dropped")).to_have_count(1)
    phone.get_by_label("Bonus or penalty").fill("+2k0")
    phone.get_by_label("Difficulty").fill("5(1)")
    press(phone, "Roll again")
    expect(phone.locator(".verdict")).to_have_text("Passed, with 5 successes")
    expect(phone.locator("dialog .die.dropped")).to_have_count(3)
    press(phone, "Close")

    press(phone, "Roll Heal: 1k1 Wisdom")
    for label in ("4 MP spent", "Not enough MP"):
        press(phone, "Spend 4 MP")
        expect(phone.get_by_role("button", name=label)).to_be_disabled()
        press(phone, "Roll again")
        expect(phone.get_by_role("button", name="Spend 4 MP")).to_be_enabled()
    press(phone, "Close")
    press(phone, "Lose a heart", times=2)
    press(phone, "Regain 1/4 heart")
    expect(phone.locator(".totals")).to_contain_text("4 1/4 hearts2 MP")
    assert (saved(phone)["hearts_lost"], saved(phone)["mp_spent"]) == ("7/4", 4)


def test_every_screen_fits_a_phone_keeps_text_as_text_and_passes_axe(phone):
    page = phone

    def inspect():
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert page.locator("main img, dialog img").count() == 0
        assert violations_in_light_and_dark(page) == []

    markup = "<img src=x>" + "W" * 60
    odd = {"name": markup, "notes": markup, "found": [markup], "techniques": [markup, "Rubble Spray"]}
    open_character(page, EVERYTHING | odd)
    for step in STEPS:
        go_to(page, step)
        page.evaluate("document.querySelector('[data-key=start]')?.setAttribute('open', '')")
        inspect()
    for opener in (re.compile("^Roll Heal"), "Share"):
        press(page, opener)
        inspect()
        press(page, "Close")
    press(page, "‹ All characters", role="link")
    expect(page.get_by_role("heading", name="Your characters")).to_be_visible()
    inspect()


def test_filled_and_blank_sheets_print_on_one_page_either_way_up(page):
    page.add_init_script("window.print = () => {}")
    open_character(page, EVERYTHING)
    for opener, words in (("Print", "Flash Bomb Vanish"), ("Print a blank sheet", "Acrobatics")):
        for way in ("Portrait", "Landscape"):
            page.get_by_role("button", name=opener, exact=True).click()
            press(page, way)
            expect(page.locator(f".paper.{way.lower()}")).to_contain_text(words)
            for size in ("A4", "Letter"):
                pdf = page.pdf(format=size, prefer_css_page_size=True)
                (box,) = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
                assert (float(box[0]) > float(box[1])) == (way == "Landscape")
        visit(page)


BROKEN_WORDS = """(paper) => {
  const texts = document.createTreeWalker(paper, NodeFilter.SHOW_TEXT), broken = [];
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const box = texts.currentNode.parentElement.closest(".paper-box, .paper").getBoundingClientRect();
      if (range.getClientRects().length > 1 || range.getBoundingClientRect().right > box.right + 1) broken.push(word[0]);
    }
  }
  return broken;
}"""


def test_paper_says_what_each_spell_does_and_breaks_no_word_in_a_wide_font(page):
    page.add_init_script("window.print = () => {}")
    open_character(page, EVERYTHING)
    page.add_style_tag(content=".paper { --sans: monospace; letter-spacing: 0.06em; }")
    for way in ("Portrait", "Landscape"):
        page.get_by_role("button", name="Print", exact=True).click()
        press(page, way)
        assert page.locator(".paper").evaluate(BROKEN_WORDS) == []
    expect(page.locator(".paper-magic")).to_contain_text(re.compile("Heal.*Range 5.*Restores 1 heart"))


def test_only_a_sheet_too_long_for_a_page_is_set_to_run_on(page, tg):
    page.add_init_script("window.print = () => {}")
    plant(
        page,
        short=save_text(EVERYTHING),
        long=save_text(DARGO | {"found": [w.name for w in tg.of_kind("weapon")]}),
    )
    for id, runs_on in (("short", 0), ("long", 1)):
        visit(page, f"builder/?{id}#character={id}")
        page.get_by_role("button", name="Print", exact=True).click()
        press(page, "Portrait")
        assert (page.locator(".paper").count(), page.locator(".paper.long").count()) == (1, runs_on)


def test_a_techniques_page_gives_its_cheapest_cost_for_each_people(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("tg/techniques/helm-splitter-combo/")
    rows = page.locator("#cheapest tbody tr")
    expect(rows).to_have_text([re.compile("^14BokoblinStart with"), re.compile("^16.*Hylian")])
    assert sum(map(int, re.findall(r"(\d+) XP", rows.first.inner_text()))) == 14
    page.goto("tg/techniques/rubble-spray/")
    expect(page.locator("#cheapest")).to_contain_text("undecided")
