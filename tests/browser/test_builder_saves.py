"""A saved character is never lost or quietly altered."""

import base64
import json
import zlib
from pathlib import Path

from playwright.sync_api import expect

from browser.builder_pages import (
    PREFIX,
    characters,
    expect_message,
    go_to,
    plant,
    press,
    save_text,
    stored,
    visit,
)

FORMAT_1 = Path(__file__).parent.parent / "characters/format-1"
FORMAT_2 = FORMAT_1.with_name("format-2")
SAVE = (FORMAT_1 / "save.json").read_text().strip()
LINK = (FORMAT_1 / "link.txt").read_text().strip()
DARGO = json.loads(SAVE)["character"]
PLANNING = DARGO | {"goals": ["Stonefist Suplex"]}
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(`${n++}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""


def link_to(data):
    return "#share=1." + base64.urlsafe_b64encode(zlib.compress(data.encode())).decode().rstrip("=")


def test_a_save_of_format_1_opens_and_looking_at_it_writes_nothing(phone):
    plant(phone, old=SAVE)
    visit(phone)
    press(phone, "Dargo", role="link")
    go_to(phone, "Techniques")
    expect(phone.locator(".totals")).to_have_text("5 3/4 hearts6 MP0 XP leftLegal")
    expect(phone.locator("#plan")).to_contain_text("costs 9 XP")
    assert stored(phone) == {"old": SAVE}


def test_a_link_of_format_1_adds_a_character_once_and_replaces_none(phone):
    namesake = {"name": "Dargo", "race": "Zora"}
    plant(phone, a=save_text(namesake))
    visit(phone, f"builder/{LINK}")
    expect(phone.locator(".totals")).to_have_text("5 3/4 hearts6 MP0 XP leftLegal")
    phone.goto(f"builder/{LINK}).")
    expect_message(phone, "You have this character already")
    assert characters(phone) == [namesake, DARGO]


def test_a_start_and_goals_open_from_format_2_and_travel_in_a_link(phone, page):
    text = (FORMAT_2 / "save.json").read_text().strip()
    plant(phone, ruto=text)
    visit(phone, "builder/#character=ruto&step=techniques")
    expect(phone.locator(".totals")).to_contain_text("8 XP left")
    expect(phone.locator("#plan")).to_contain_text("costs 7 XP")
    press(phone, "Share")
    link = phone.get_by_role("textbox", name="Link").input_value()
    assert "#share=2." in link
    friend = page
    visit(friend, link)
    friend.goto(f"builder/{(FORMAT_2 / 'link.txt').read_text().strip()}")
    expect_message(friend, "You have this character already")
    assert characters(friend) == [json.loads(text)["character"]]


def test_a_goal_of_format_1_follows_a_rename(phone):
    def rename(route):
        bundle = route.fetch().json()
        (entry,) = [each for each in bundle["exported"]["entries"] if each["name"] == "Stonefist Suplex"]
        entry |= {"id": "tg/techniques/boulder-drop", "name": "Boulder Drop", "former_names": [entry["name"]]}
        route.fulfill(json=bundle)

    phone.context.route("**/runtime/tg.json", rename)
    plant(phone, old=SAVE)
    visit(phone, "builder/#character=old&step=techniques")
    expect(phone.locator("#plan")).to_contain_text("Learn Boulder Drop")


def test_a_character_that_the_rules_have_left_behind_opens_and_keeps_what_no_longer_holds(phone):
    left_behind = DARGO | {"techniques": ["Sword Beam", "Riposte"], "skills": {"melee": 3, "sailing": 2}}
    plant(phone, old=save_text(left_behind, goals=["tg/techniques/gone"]))
    visit(phone, "builder/#character=old")
    for words in (
        'no technique called "Sword Beam"',
        'no skill called "sailing"',
        "Riposte requires Melee 4",
    ):
        expect(phone.locator("#builder")).to_contain_text(words)
    go_to(phone, "Techniques")
    expect(phone.locator("#plan")).to_contain_text("no longer in the rules")
    go_to(phone, "Stats")
    press(phone, "Raise Sway")
    changed = {"skills": {"melee": 3, "sailing": 2, "sway": 1}, "goals": ["gone"]}
    assert characters(phone) == [left_behind | changed]
    press(phone, "Remove sailing")
    assert characters(phone)[0]["skills"] == {"melee": 3, "sway": 1}


def test_a_damaged_link_or_file_is_explained_and_changes_nothing(phone):
    plant(phone, old=SAVE)
    visit(phone)
    middle = len(LINK) // 2
    links = [
        (LINK[:-6], "cut short"),
        (LINK.replace("=1.", "=3."), "newer version"),
        (LINK[:middle] + LINK[middle:].swapcase(), "damaged"),
        (link_to('{"skills": 3}'), "Skills cannot be"),
        (link_to(json.dumps({"notes": "x" * 300_000})), "limit of 256 KB"),
        ("#share=", "damaged"),
    ]
    for link, words in links:
        phone.goto(f"builder/{link}")
        expect_message(phone, words)
    files = [
        (b"race: Goron\nskils: {melee: 1}\n", 'Line 2: There is no field called "skils"'),
        (b"name: Ren\xe9\n", "not saved as UTF-8"),
        (b"format: 3\n", "in format 3"),
        (b"race: [Goron\n", "could not be opened"),
        (b"x" * 300_000, "limit of 256 KB"),
    ]
    for data, words in files:
        phone.set_input_files(
            "#builder-file", {"name": "mine.yaml", "mimeType": "text/plain", "buffer": data}
        )
        expect_message(phone, words)
    assert stored(phone) == {"old": SAVE}


def test_a_damaged_or_newer_save_is_left_as_it_is_and_can_be_downloaded(phone):
    texts = {
        "cut": SAVE[:40],
        "newer": SAVE.replace('"format":1', '"format":3'),
        "odd": save_text({"skills": 3}),
    }
    plant(phone, **texts)
    for id, words in {"cut": "is damaged", "newer": "newer version", "odd": "Skills cannot be"}.items():
        phone.goto(f"builder/#character={id}")
        expect(phone.locator("#builder")).to_contain_text(words)
        with phone.expect_download() as started:
            press(phone, "Download the save")
        assert started.value.path().read_text() == texts[id]
    assert stored(phone) == texts
    phone.set_input_files("#builder-file", {"name": "mended.json", "mimeType": "", "buffer": SAVE.encode()})
    expect_message(phone, "Opened from a file")


def test_full_storage_is_announced_and_the_change_waits_until_there_is_room(phone):
    plant(phone, old=SAVE)
    phone.evaluate(FILL_STORAGE)
    visit(phone, "builder/#character=old")
    phone.get_by_label("Your notes").fill("A long note. " * 20)
    expect(phone.locator("#builder")).to_contain_text("storage is full")
    assert stored(phone) == {"old": SAVE}
    press(phone, "‹ All characters", role="link")
    expect(phone.locator(".items").first).to_contain_text("Goron Not saved")
    press(phone, "Dargo", role="link")
    phone.evaluate("localStorage.removeItem('0')")
    press(phone, "Try again")
    assert characters(phone) == [PLANNING | {"notes": "A long note. " * 20}]


def test_a_second_tab_is_noticed_and_neither_tabs_work_is_overwritten(phone):
    plant(phone, old=SAVE)
    visit(phone, "builder/#character=old")
    other = phone.context.new_page()
    visit(other, "builder/#character=old")
    press(other, "Spend 1 MP")
    expect_message(phone, "changed in another tab")
    expect(phone.locator(".totals")).to_contain_text("5 MP")
    other.close()

    # A tab hears nothing of its own writes, so this stands for one that slept through another's.
    theirs = DARGO | {"xp_earned": 7}
    phone.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"{PREFIX}old", save_text(theirs)])
    press(phone, "Spend 1 MP")
    expect(phone.locator("#builder")).to_contain_text("Nothing has been overwritten")
    assert characters(phone) == [theirs]
    press(phone, "Keep mine as a copy")
    assert sorted(characters(phone), key=len) == [theirs, PLANNING | {"mp_spent": 2}]


def test_copies_of_a_character_are_told_apart(phone):
    plant(phone, a=save_text(DARGO), b=save_text(DARGO | {"xp_earned": 3}), c=save_text(DARGO))
    visit(phone)
    expect(phone.locator(".items").first.locator(".item-title")).to_have_text(
        ["Dargo", "Dargo (2)", "Dargo (3)"]
    )
    expect(phone.locator(".item-detail")).to_contain_text(
        ["Goron", "Differs from the first in: XP earned", "The same"]
    )


def test_deleting_asks_first_and_takes_only_that_character(phone):
    plant(phone, a=SAVE, b=save_text({"name": "Ruto"}))
    visit(phone)
    for answer, left in (("Keep", ["a", "b"]), ("Delete for good", ["b"])):
        phone.get_by_role("button", name="Delete Dargo").click()
        press(phone, answer)
        assert sorted(stored(phone)) == left


def test_a_failed_download_of_the_engine_is_explained_and_can_be_tried_again(new_page):
    page = new_page(service_workers="block")
    plant(page, old=SAVE)
    page.context.route("**/builder.json", lambda route: route.abort(), times=1)
    visit(page, "builder/#character=old")
    expect(page.locator("#builder")).to_contain_text("could not be loaded")
    press(page, "Try again")
    expect(page.locator(".totals")).to_contain_text("Legal")
