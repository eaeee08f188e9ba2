"""What any page keeps in the browser: lasting storage, and the one backup file."""

import json
import re

import pytest
from playwright.sync_api import expect

from browser.builder_pages import characters, expect_message, plant, press, save_text, visit
from places import ROOT

BACKUP = ROOT / "tests/characters/format-2/backup.json"
EVERYTHING = "() => ({ ...localStorage })"
NO_ROOM = "() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }; }"


def back_up(page):
    with page.expect_download() as started:
        press(page, "Save a backup")
    return started.value.path().read_bytes()


def restore(page, data, words, box="Backup file"):
    page.get_by_label(box).set_input_files({"name": "backup.json", "mimeType": "", "buffer": data})
    expect_message(page, words)


@pytest.mark.parametrize("answer", ["true", "false"])
def test_the_first_save_asks_for_lasting_storage_and_a_refusal_is_told(phone, answer):
    phone.add_init_script(f"window.asked = 0; navigator.storage.persist = async () => ++asked && {answer}")
    visit(phone)
    press(phone, "New character")
    assert phone.evaluate("asked") == 0
    phone.get_by_label("Name").press_sequentially("Ruto")
    assert phone.evaluate("asked") == 1
    expect(phone.get_by_text(re.compile("not promised? to keep"))).to_have_count(
        2 if answer == "false" else 0
    )


def test_a_backup_carries_every_kind_of_record_exactly_even_a_damaged_one(phone, new_page):
    plant(phone, ruto=save_text({"name": "Émi"}), cut='{"form')
    kept = {"compendium-fight:now": '{"format":7,"fight":{}}', "theme": "dark"}
    phone.evaluate("(kept) => Object.assign(localStorage, kept, { neighbour: 'of another site' })", kept)
    visit(phone)
    other = new_page()
    visit(other)
    restore(other, back_up(phone), "Restored 3 of 3", box="Character file")
    assert other.evaluate(EVERYTHING) | {"neighbour": "of another site"} == phone.evaluate(EVERYTHING)
    assert other.evaluate("localStorage.neighbour") is None
    expect(other.get_by_role("link", name="Émi")).to_be_visible()


def test_restoring_replaces_nothing_and_a_second_time_adds_nothing(phone):
    mine = {"name": "Ruto", "xp_earned": 50}
    plant(phone, ruto=save_text(mine))
    visit(phone)
    restore(phone, BACKUP.read_bytes(), "both versions are kept: 1")
    restore(phone, BACKUP.read_bytes(), "Here already: 2")
    assert mine in characters(phone)
    expect(phone.locator(".items").first.locator(".item-title")).to_have_text(["Dargo", "Ruto", "Ruto (2)"])


def test_a_bad_backup_or_full_storage_is_explained_and_changes_nothing(phone):
    visit(phone)
    whole = BACKUP.read_bytes()
    for data, words in [
        (whole[:-40], "cut short"),
        (b"race: Goron\n", "is not a backup"),
        (whole.replace(b'"format": 1', b'"format": 2'), "newer version"),
        (whole.replace(b"compendium-character:ruto", b"neighbour"), "damaged"),
    ]:
        restore(phone, data, words)
    phone.evaluate(NO_ROOM)
    restore(phone, whole, "Left out: 2")
    assert phone.evaluate(EVERYTHING) == {}


def test_a_backup_holds_a_change_that_could_not_be_stored(phone):
    visit(phone)
    phone.evaluate(NO_ROOM)
    press(phone, "New character")
    phone.get_by_label("Name").fill("Ruto")
    (text,) = json.loads(back_up(phone))["records"].values()
    assert json.loads(text)["character"] == {"name": "Ruto"}
