"""The editor on the site, through whole jobs as someone who has never programmed would do them."""

import json
from difflib import ndiff
from urllib.parse import parse_qs, urlsplit
from zipfile import ZipFile

from playwright.sync_api import expect

from browser.accessibility import serious_violations
from places import FROZEN

KEY = "compendium-draft:tg"
HOSTILE = '<img src=x onerror="window.ran=1"> [go](javascript:window.ran=1)'


def press(page, name):
    """By the keyboard, since a click so soon after another would be taken for a double tap."""
    button = page.locator("button:not([inert] *)").and_(page.get_by_role("button", name=name, exact=True))
    button.last.press("Enter")


def field(page, label):
    return page.locator("input, select, textarea").and_(page.get_by_label(label, exact=True)).last


def pick(page, button, typed):
    press(page, button)
    page.locator("dialog input").fill(typed)
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)


def says(page, words, place="#editor-status"):
    expect(page.locator(place)).to_contain_text(words)


def verdict(page):
    page.wait_for_selector("#editor[aria-busy=false]")
    return page.inner_text("#editor-status")


def github_address(page):
    return urlsplit(page.get_by_role("link", name="Open it on GitHub").get_attribute("href"))


def download(page, rules):
    """Saves the zip's files over `rules`."""
    with page.expect_download() as started:
        press(page, "Download")
    ZipFile(started.value.path()).extractall(rules.parent)
    press(page, "Close")


def changed_lines(rules, key):
    old, new = ((folder / f"tg/{key}.yaml").read_text("utf-8").splitlines() for folder in (FROZEN, rules))
    return [line for line in ndiff(old, new) if line[0] in "+-"]


def test_a_new_price_and_a_new_technique_are_checked_as_typed_and_their_files_pass_check(
    phone, rules, command
):
    page, asked = phone, []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("tg/techniques/riposte/")
    assert not [address for address in asked if "/edit" in address]
    page.get_by_role("link", name="Edit this entry").click()
    expect(field(page, "XP")).to_have_value("3")
    field(page, "XP").fill("lots")
    says(page, "1 problem")
    expect(field(page, "XP")).to_have_attribute("aria-invalid", "true")
    field(page, "XP").fill("4")
    press(page, "Propose")
    page.locator("dialog textarea").fill("It is too cheap & strong.")
    address = github_address(page)
    assert address.path.endswith("/edit/main/rules/tg/techniques/riposte.yaml")
    description = parse_qs(address.query)["description"][0]
    assert description.startswith("It is too cheap & strong.\n\n## What changes in play")
    assert "Riposte: 3 XP → 4 XP." in description

    page.goto("tg/techniques/")
    page.get_by_role("link", name="New entry").click()
    field(page, "Name").fill("Pot Toss")
    pick(page, "Add to Group", "melee")
    field(page, "Type").select_option("passive")
    field(page, "XP").fill("2")
    pick(page, "Add to Requires", "parry")
    pick(page, "Add to Modifiers", "increment")
    field(page, "Add").fill("1/4")
    field(page, "Text").fill(f"{HOSTILE} You hit **harder** with a ")
    pick(page, "Put a link in Text", "sword")
    pick(page, "Add to Examples", "attack")
    field(page, "Title").fill("One good blow")
    press(page, "Describe Attacker")
    pick(page, "Add a field to Attacker", "techniques")
    press(page, "Add to Techniques")
    field(page, "Techniques 1").fill("Pot Toss")
    pick(page, "Pick Weapon", "sword")
    field(page, "Attacker's pool or dice").fill("1k1: 6")
    field(page, "Defender's pool or dice").fill("1")
    pick(page, "Add a field to Expect", "damage")
    field(page, "Damage, in hearts").fill("1/2")
    says(page, "1 problem")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert serious_violations(page) == []
    press(page, "Result")
    press(page, "Expect 3/4")  # A Sword's 1/2, and the technique's 1/4.
    assert verdict(page) == "No problems"
    says(page, "Pot Toss", "#editor-examples")
    says(page, HOSTILE, "#editor-preview")
    expect(page.locator("#editor-preview strong")).to_have_text("harder")
    expect(page.locator("#editor-preview a")).to_have_text(["Sword"])
    assert page.evaluate("window.ran") is None

    press(page, "Propose")
    download(page, rules)
    assert changed_lines(rules, "techniques/riposte") == ["- xp: 3", "+ xp: 4"]
    assert "  - {to: increment, add: 1/4}\n" in (rules / "tg/techniques/pot-toss.yaml").read_text("utf-8")
    assert command("check", "--rules", rules).status == 0

    page.get_by_role("link", name="Riposte", exact=True).press("Enter")
    says(page, "Riposte", "h1")
    press(page, "Discard this draft")
    press(page, "Propose")
    address = github_address(page)
    assert address.path.endswith("/new/main/rules/tg/techniques")
    assert parse_qs(address.query)["value"] == [(rules / "tg/techniques/pot-toss.yaml").read_text("utf-8")]


def test_a_stored_draft_breaks_other_files_examples_which_are_mended_and_is_kept_for_the_table(
    page, rules, command
):
    text = (FROZEN / "tg/armor/hylian-warded-mail.yaml").read_text("utf-8")
    # Records like this are in editors' browsers. Since it was begun, the site has changed the entry's section.
    base = text.replace("\nsection: ", "\nsection: Old ")
    draft = {"base": base, "text": base.replace("\nreduction: 1", "\nreduction: 3/4  # Sturdier.")}
    record = {"format": 1, "draft": {"game": "tg", "why": "", "files": {"armor/hylian-warded-mail": draft}}}
    page.goto("assets/mark.svg")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, json.dumps(record)])
    page.goto("tg/edit/#entry=armor/hylian-warded-mail")
    says(page, "has changed since you began", "#editor-notes")
    assert "problem" in verdict(page)
    says(page, "Open ", "#editor-problems")
    press(page, "Keep for my table")
    says(page, "Kept for your table", "dialog")
    table = json.loads(page.evaluate("localStorage.getItem('compendium-table:tg')"))["table"]
    assert table == {"extends": "tg", "entries": {"armor/hylian-warded-mail": {"reduction": "3/4"}}}
    press(page, "Close")
    page.get_by_role("button", name="Expect").first.click()
    says(page, "No problems")
    press(page, "Propose")
    download(page, rules)
    assert changed_lines(rules, "armor/hylian-warded-mail") == [
        "- reduction: 1",
        "+ reduction: 3/4  # Sturdier.",
    ]
    assert command("check", "--rules", rules).status == 0


def test_broken_yaml_is_explained_and_kept_and_a_link_stays_text(page):
    page.goto(f"epic/edit/#entry={HOSTILE}")
    says(page, HOSTILE, "#editor-notes")
    pick(page, "Edit an entry", "kokiri")
    press(page, "YAML")
    typed = f"{field(page, 'YAML').input_value()}summary: [{HOSTILE}\n"
    field(page, "YAML").fill(typed)
    page.reload()
    says(page, "until its YAML is mended", ".editor-pane")
    assert field(page, "YAML").input_value() == typed
    assert verdict(page) == "1 problem"
    press(page, "Keep for my table")
    says(page, "Your table's rules are as they were.", "dialog")
    assert page.evaluate("window.ran") is None


def test_a_second_tab_follows_the_draft_and_undo_brings_back_a_discarded_one(page):
    other = page.context.new_page()
    for tab in (other, page):
        tab.goto("epic/edit/#entry=races/kokiri")
    field(page, "Summary").fill("Small folk.")
    expect(field(other, "Summary")).to_have_value("Small folk.")
    page.get_by_role("link", name="Skip to the content").press("Enter")
    press(page, "Discard this draft")
    expect(field(other, "Summary")).not_to_have_value("Small folk.")
    press(page, "Undo")
    expect(field(page, "Summary")).to_have_value("Small folk.")
