import re

import pytest
from playwright.sync_api import expect

from fifth_game import write_fifth_game

FROM, TO = "tg/spells/dins-fire/", re.compile("/tg/rules/group-opposed-checks/$")


def link_and_preview(page):
    page.goto(FROM)
    return page.locator("article a[href$='/group-opposed-checks/']").first, page.locator("#preview")


def test_hovering_shows_a_preview_until_the_mouse_leaves_both(page):
    link, preview = link_and_preview(page)
    link.hover()
    expect(preview).to_contain_text("Group Opposed Checks")
    expect(preview).to_contain_text("/tg/ RPG")
    expect(preview).to_be_in_viewport(ratio=1)
    page.mouse.move(0, 0)
    expect(preview).to_have_count(0)


def test_a_link_inside_a_preview_leads_to_its_page(page):
    link, preview = link_and_preview(page)
    link.hover()
    preview.locator(".crumbs a").last.click()
    expect(page.locator("h1")).to_have_text("Rules")


def test_a_click_follows_the_link_at_once(page):
    link, _ = link_and_preview(page)
    link.click()
    expect(page).to_have_url(TO)


def test_focus_shows_a_preview_and_escape_closes_it(page):
    link, preview = link_and_preview(page)
    page.keyboard.press("Tab")
    link.focus()
    expect(preview).to_contain_text("Group Opposed Checks")
    page.keyboard.press("Escape")
    expect(preview).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page).to_have_url(TO)


def test_a_tap_on_a_mark_previews_its_ruling(phone):
    phone.goto("tg/spells/freeze/")
    phone.locator(".stat-block").get_by_role("link", name="Our open ruling: Freeze Hurts Once").tap()
    expect(phone.locator("#preview")).to_contain_text("Our ruling, still open")


def test_a_first_tap_previews_and_the_previews_button_follows_the_link(phone):
    link, preview = link_and_preview(phone)
    link.tap()
    expect(preview).to_contain_text("Group Opposed Checks")
    assert phone.url.endswith(FROM)
    preview.get_by_role("button", name="Close").tap()
    expect(preview).to_have_count(0)
    link.tap()
    preview.get_by_role("link", name="Open the page").tap()
    expect(phone).to_have_url(TO)


def test_a_second_tap_follows_the_link(phone):
    phone.goto(FROM)
    link = phone.locator(".stats a").first
    link.tap()
    expect(phone.locator("#preview")).to_be_visible()
    link.tap()
    expect(phone.locator("h1")).to_have_text("Power")


def test_a_tap_follows_the_link_when_no_preview_can_be_fetched(new_page):
    phone = new_page(has_touch=True, service_workers="block")
    phone.route(
        TO, lambda route: route.abort() if route.request.resource_type == "fetch" else route.continue_()
    )
    link, _ = link_and_preview(phone)
    link.tap()
    expect(phone).to_have_url(TO)


def test_a_link_to_a_part_previews_that_part_and_leads_to_it(phone, serve, command, tmp_path):
    rules = write_fifth_game(tmp_path)
    tricks = f"tricks:\n- name: Shed\n  text: {'It sheds. ' * 200}\n- name: Mud Élan\n  text: It darts.\n"
    (rules / "marsh/beasts/newt.yaml").write_text(f"name: Newt\nsize: small\n{tricks}", "utf-8")
    (rules / "marsh/rules/wading.yaml").write_text("name: Wading\ntext: Mind [[Mud Élan]].\n", "utf-8")
    assert command("build", "--rules", rules, "--out", tmp_path / "site").status == 0
    site = serve(tmp_path / "site")
    phone.goto(f"{site}marsh/rules/wading/")
    phone.get_by_role("link", name="Mud Élan").tap()
    expect(phone.locator("#preview > div > p")).to_have_text(["Marsh Beasts Newt", "Mud Élan", "It darts."])
    phone.get_by_role("link", name="Open the page").tap()
    expect(phone.locator(":target").get_by_text("It darts.")).to_be_in_viewport()
    phone.goto(f"{site}marsh/book/")
    phone.get_by_role("link", name="Mud Élan", exact=True).tap()
    expect(phone.locator(".book :target")).to_contain_text("It darts.")


def tapped_after_home(phone):
    phone.goto("")
    link, preview = link_and_preview(phone)
    link.tap()
    expect(preview).to_contain_text("/tg/ RPG")
    return preview


def test_back_closes_a_tapped_preview_and_a_second_back_leaves_the_page(phone, site_url):
    preview = tapped_after_home(phone)
    phone.locator(".stats a").first.tap()
    phone.reload()
    expect(preview).to_contain_text("Power")
    phone.go_back()
    expect(preview).to_have_count(0)
    expect(phone).to_have_url(site_url + FROM)
    phone.go_back()
    expect(phone).to_have_url(site_url)


@pytest.mark.parametrize("closer", ["#preview button", "h1"])
def test_a_closed_preview_costs_no_extra_back(phone, site_url, closer):
    preview = tapped_after_home(phone)
    phone.locator(closer).tap()
    expect(preview).to_have_count(0)
    phone.wait_for_function("!history.state")
    phone.go_back()
    expect(phone).to_have_url(site_url)


def test_a_page_opened_from_a_preview_is_one_back_from_where_it_was_opened(phone, site_url):
    tapped_after_home(phone).get_by_role("link", name="Open the page").tap()
    expect(phone).to_have_url(TO)
    for address in (FROM, ""):
        phone.go_back()
        expect(phone).to_have_url(site_url + address)


def test_a_slow_preview_says_that_it_is_loading_and_then_fills(new_page):
    phone, held = new_page(has_touch=True, service_workers="block"), []
    phone.route(TO, lambda route: held.append(route))
    link, preview = link_and_preview(phone)
    with phone.expect_request(TO):
        link.tap()
    expect(preview).to_contain_text("Loading…")
    expect(preview.get_by_role("link", name="Open the page")).to_be_visible()
    held[0].continue_()
    expect(preview).to_contain_text("/tg/ RPG")
    expect(preview).not_to_contain_text("Loading…")
