"""Driving the character builder as a player does."""

import json

from playwright.sync_api import expect

PREFIX = "compendium-character:"


def wait_for(page, selector):
    """Playwright's own waits look only twice a second, once they have lasted a little."""
    page.wait_for_function("(selector) => !!document.querySelector(selector)", arg=selector, polling=20)


def settle(page):
    wait_for(page, "#builder[aria-busy=false]")


def tap_elsewhere(page):
    """So that the test's next tap cannot pass for the second of a double tap."""
    page.evaluate("dispatchEvent(new MouseEvent('click', { detail: 1, clientX: -99 }))")


def press(page, name, times=1, role="button"):
    for _ in range(times):
        page.get_by_role(role, name=name, exact=True).click()
    tap_elsewhere(page)
    settle(page)


def go_to(page, step):
    page.get_by_role("navigation", name="Steps").get_by_role("link", name=step).click()
    expect(page.locator(f"[data-step={step.lower()}]")).to_be_visible()
    settle(page)


def visit(page, address="builder/"):
    page.goto(address)
    settle(page)


def save_text(fields, **more):
    return json.dumps({"format": 1, "character": fields, **more})


def plant(page, **texts):
    """Puts saves into the browser's storage, by id, from a page that runs no builder."""
    page.goto("assets/mark.svg")
    for id, text in texts.items():
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [PREFIX + id, text])


def stored(page):
    items = page.evaluate("() => ({ ...localStorage })")
    return {key.removeprefix(PREFIX): text for key, text in items.items() if key.startswith(PREFIX)}


def characters(page):
    return [json.loads(text)["character"] for _, text in sorted(stored(page).items())]


def saved(page):
    (character,) = characters(page)
    return character


def open_character(page, fields, step="sheet"):
    plant(page, hero=save_text(fields))
    visit(page, f"builder/#character=hero&step={step}")


def expect_message(page, words):
    expect(page.locator("#builder-messages")).to_contain_text(words)
    settle(page)


def build_dargo(page):
    press(page, "New character")
    page.get_by_label("Name").fill("Dargo")
    page.get_by_role("radio", name="Goron").check()
    go_to(page, "Stats")
    raises = {"Power": 3, "Courage": 1, "Physical": 3, "Spiritual": 1, "Melee": 3, "Shield": 2, "Sway": 1}
    for stat, times in raises.items():
        press(page, f"Raise {stat}", times)
    go_to(page, "Techniques")
    press(page, "Learn Brawler")
    go_to(page, "Gear")
    page.get_by_role("combobox", name="A starting pick").select_option(label="Chain Mail")
    press(page, "Add a starting pick")
    go_to(page, "Sheet")
