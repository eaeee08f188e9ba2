"""The fight page, on a phone."""

import json

from playwright.sync_api import expect

from browser.accessibility import serious_violations
from browser.builder_pages import plant, save_text, stored
from browser.conftest import PHONE
from browser.fight_pages import aim, fighter, hearts, look_at, press, settle, throw, visit
from places import ROOT

SAVED = (ROOT / "tests/fights/format-1.json").read_text("utf-8")
MARKUP = "<img src=x onerror=alert(1)>"


def plant_fight(page, text, id="old"):
    page.goto("assets/mark.svg")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"compendium-fight:{id}", text])


def fights(page):
    return [text for key, text in page.evaluate("({ ...localStorage })").items() if "-fight:" in key]


def test_a_fight_of_three_rounds_with_typed_dice_through_a_reload_an_undo_and_a_lost_network(
    new_page, host, built
):
    host.publish(built)
    page = new_page(**PHONE, base_url=f"{host.url}club/rules/")
    dock = page.locator(".dock")
    page.goto("")
    page.locator("footer").get_by_role("button", name="Store for offline use").click()
    expect(page.locator("footer")).to_contain_text("Stored on this device")
    page.get_by_role("link", name="Run a fight").click()
    settle(page)
    press(
        page,
        "Add heroes",
        "Add Durrum",
        "Add Tavin",
        "Foes",
        "Add Zol",
        "Add Bokoblin",
        "Done",
        "Type initiative",
    )
    # Tavin and Durrum tie, and Tavin has the higher Courage.
    for name, successes in {"Durrum": "2", "Tavin": "2", "Zol 1": "0", "Bokoblin 1": "1"}.items():
        page.get_by_label(f"{name}'s successes").fill(successes)
    press(page, "Start")
    assert list(hearts(page)) == ["Tavin", "Durrum", "Bokoblin 1", "Zol 1"]

    # Three unopposed dice at 1/2, and 1/4 for the edge, leave the Zol 3/4 below none: not enough to stop its split.
    aim(page, "Zol 1")
    throw(page, "654321 66")
    assert list(hearts(page).items())[3:] == [("Zol 1", "0"), ("Gel 1", "¼"), ("Gel 2", "¼")]
    press(page, "Active Defense")
    aim(page, "Bokoblin 1")
    press(page, "Do it", "End turn")
    aim(page, "Gel 1")
    throw(page, "111111 66")

    page.reload()
    settle(page)
    aim(page, "Gel 2")
    expect(dock).to_contain_text("Durrum cannot make this attack (unrecovered).")
    press(page, "Recover", "Do it", "End turn")
    # Three dice won, less two spare, make 1/2. Chain and shield would stop it all, but for the least damage.
    aim(page, "Tavin")
    expect(dock).to_contain_text("3k3 against 6k5")
    throw(page, "666 111111")
    # One pair won, one tied and one die unopposed make 1 heart, and mail stops 1/2.
    aim(page, "Durrum")
    throw(page, "654 551")
    assert (hearts(page)["Tavin"], hearts(page)["Durrum"]) == ("5¾", "5½")

    host.is_down = True
    page.reload()
    settle(page)
    press(page, "Undo")
    assert hearts(page)["Durrum"] == "6"
    expect(dock).to_contain_text("1 action left")
    aim(page, "Durrum")
    throw(page, "666 111")
    press(page, "End turn", "End turn")
    expect(page.locator(".fight-bar")).to_contain_text("Round 2")
    expect(fighter(page, "Tavin")).not_to_contain_text("shield")

    # Three successes set the threshold at 3. Of three kept dice the Bokoblin answers one, and the Gel none.
    press(page, "Spin Attack")
    aim(page, "Bokoblin 1", "Gel 2")
    throw(page, "654111 321 11")
    press(page, "End turn", "End turn", "End turn")
    expect(page.locator(".fight-bar")).to_contain_text("Round 3")
    assert hearts(page) == {
        "Tavin": "5¾",
        "Durrum": "5",
        "Bokoblin 1": "1",
        "Zol 1": "0",
        "Gel 1": "0",
        "Gel 2": "0",
    }


def test_from_the_entries_pages_to_a_plain_attack_in_two_taps(phone):
    for entry in ("heroes/kessa", "monsters/octorok"):
        phone.goto(f"tg/{entry}/")
        phone.get_by_role("link", name="Add to a fight").tap()
        settle(phone)
    phone.reload()
    settle(phone)
    press(phone, "Type initiative", "Keep this order")
    assert hearts(phone) == {"Kessa": "5", "Octorok 1": "2"}
    fighter(phone, "Octorok 1").locator(".fighter-pick").tap()
    # Kessa keeps four dice against two, so two always hit.
    expect(phone.locator(".figures")).to_contain_text("100% to hit")
    phone.get_by_role("button", name="Roll", exact=True).tap()
    expect(phone.locator(".latest")).to_contain_text("Octorok 1 loses")
    press(phone, "Log")
    phone.get_by_role("dialog").get_by_role("button", name="Kessa: Bow").tap()
    expect(phone.locator("dialog .steps")).to_contain_text("Compare highest with highest")
    phone.go_back()
    expect(phone.locator("dialog")).to_have_count(0)


def test_a_saved_hero_changes_only_when_the_gm_says_so_and_a_link_brings_another(phone):
    ana = save_text(
        {"name": MARKUP, "attributes": {"physical": 3}, "hearts_lost": 1}, goals=["tg/techniques/parry"]
    )
    plant(phone, ana=ana)
    visit(phone)
    press(phone, "Add heroes", f"Add {MARKUP}")
    link = (ROOT / "tests/characters/format-1/link.txt").read_text().strip()
    for text, seen in ((link[:-9], "This link is damaged"), (link, "joins the fight")):
        phone.get_by_label("A player's link").fill(f"https://example.org/builder/{text}")
        press(phone, "Add from the link")
        expect(phone.get_by_role("dialog")).to_contain_text(seen)
    press(phone, "Done")
    look_at(phone, MARKUP)
    press(phone, "−¼")
    assert (hearts(phone)[MARKUP], len(hearts(phone)), stored(phone)) == ("3¾", 2, {"ana": ana})
    press(phone, "Save hearts and MP to the character")
    saved = json.loads(stored(phone)["ana"])["character"]
    assert (saved["hearts_lost"], saved["goals"]) == ("5/4", ["parry"])
    assert phone.locator("main img").count() == 0


def test_a_stored_fight_opens_says_what_the_rules_lack_and_every_screen_is_accessible(phone):
    plant_fight(phone, SAVED.replace('"monster": "Rope"', '"monster": "Lynel"'))
    visit(phone)
    expect(phone.locator("#fight-roster")).to_contain_text('no monster called "Lynel"')
    assert hearts(phone)["Bokoblin 1"] == "1¼"
    screens = [
        lambda: aim(phone, "Tavin"),
        lambda: press(phone, "Type dice"),
        lambda: (
            press(phone, "Close"),
            expect(phone.locator("dialog")).to_have_count(0),
            look_at(phone, "Mira"),
        ),
    ]
    for screen in screens:
        screen()
        assert serious_violations(phone) == []
        assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_a_damaged_or_newer_fight_is_left_as_it_is(phone):
    texts = {
        "cut": SAVED[:900],
        "newer": SAVED.replace('"format": 1', '"format": 2'),
        "odd": '{"format":1,"fight":{"log":3}}',
    }
    for id, text in texts.items():
        plant_fight(phone, text, id)
    visit(phone)
    expect(phone.locator(".dock")).to_contain_text("A saved fight cannot be opened")
    press(phone, "Add foes", "Add Rat", "Done", "Fights and backup")
    expect(phone.get_by_role("button", name="Download")).to_have_count(3)
    assert set(texts.values()) < set(fights(phone))


def test_a_foe_from_the_form_joins_the_tables_rules_and_can_be_changed_and_removed(phone):
    def own():
        stored = phone.evaluate("localStorage.getItem('compendium-table:tg')")
        return json.loads(stored)["table"]["entries"] if stored else {}

    visit(phone)
    press(phone, "Add foes", "Make a foe")
    for label, text in {"Name": "Bog Brute", "Hearts": "lots", "Armor": "0,25"}.items():
        phone.get_by_label(label, exact=True).fill(text)
    for group, choice in (("Attack accuracy", "high"), ("Threat", "moderate"), ("Abilities", "Split")):
        phone.get_by_role("group", name=group).get_by_role("button", name=choice).press("Enter")
        settle(phone)
    phone.get_by_label("Split: of what").select_option("Zol")
    press(phone, "Save and add")
    expect(phone.get_by_role("dialog").get_by_role("alert")).to_contain_text("lots")
    phone.get_by_label("Hearts", exact=True).fill("3½")
    press(phone, "Save and add")
    attack = {"name": "Strike", "pool": "6k5", "damage": "1/2", "range": 1}
    body = {"threat": "moderate", "hearts": "7/2", "mass": 4, "movement": 6, "armor": "1/4", "defense": "5k4"}
    split = {"name": "Split", "number": 2, "monster": "Zol"}
    assert own() == {
        "monsters/bog-brute": {"name": "Bog Brute", **body, "attacks": [attack], "abilities": [split]}
    }

    press(phone, "Edit Bog Brute")
    phone.get_by_label("Name", exact=True).fill("Mire Brute")
    press(phone, "Save", "Done")
    look_at(phone, "Bog Brute 1")
    press(phone, "−1", "−1", "−1", "−½")
    assert (list(own()), hearts(phone)) == (
        ["monsters/mire-brute"],
        {"Bog Brute 1": "0", "Zol 1": "1", "Zol 2": "1"},
    )

    phone.reload()
    settle(phone)
    phone.once("dialog", lambda question: question.accept())
    press(phone, "Add", "Foes", "Edit Mire Brute", "Remove", "Done")
    assert own() == {}
    expect(phone.locator("#fight-roster")).to_contain_text('no monster called "Bog Brute"')
