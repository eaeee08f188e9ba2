from playwright.sync_api import expect

from browser.builder_pages import settle, visit


def test_a_newcomer_starts_from_a_hero_with_one_tap_and_gets_no_second_copy(page):
    page.goto("tg/heroes/kessa/")
    page.get_by_role("link", name="Start with Kessa").click()
    expect(page.locator(".character-head")).to_contain_text("Kessa")
    expect(page.locator(".totals")).to_contain_text("Legal")
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Kessa")

    visit(page)
    heroes = page.locator("section", has_text="Start from a ready-made hero")
    for name in ("Tavin", "Kessa"):
        heroes.get_by_role("link", name=name).click()
        expect(page.locator(".character-head")).to_contain_text(name)
        page.go_back()
        settle(page)
    expect(page.locator("section", has_text="Your characters").get_by_role("link")).to_have_count(2)
