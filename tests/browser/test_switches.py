"""The sheet's switches, at the width of a phone."""

from playwright.sync_api import expect

from browser.builder_pages import open_character, press, settle

ARCHER = {
    "race": "Hylian",
    "virtues": {"wisdom": 3},
    "attributes": {"physical": 4},
    "skills": {"ranged": 3},
    "techniques": ["Take Aim"],
    "equipment": ["Bow"],
}


def test_a_pool_is_rolled_with_the_switches_that_are_on_and_a_reload_keeps_them(phone):
    open_character(phone, ARCHER)
    expect(phone.get_by_role("button", name="Roll Bow: 6k4 Wisdom")).to_be_visible()
    expect(phone.get_by_role("button", name="Flanking")).to_have_count(0)
    press(phone, "Take Aim")
    press(phone, "Take Aim 1")
    press(phone, "Charging")
    phone.reload()
    settle(phone)
    expect(phone.get_by_role("button", name="Roll Passive: 3k2 Wisdom")).to_be_visible()
    press(phone, "Roll Bow: 7k5 Wisdom")
    expect(phone.get_by_role("dialog")).to_contain_text("roll 7 dice and keep the highest 5")
