"""Storing the site, using it with no network, and replacing it with a newer build."""

import shutil
from threading import Event

import pytest
from playwright.sync_api import expect

from browser.builder_pages import press, visit
from browser.hosting import PAGES
from compendium.site.offline import PACK

CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
}"""
LOOK_AT_ICON = """async (address) => {
  const icon = await createImageBitmap(await (await fetch(address)).blob());
  const canvas = new OffscreenCanvas(icon.width, icon.height).getContext("2d");
  canvas.drawImage(icon, 0, 0);
  const color = (share) => [...canvas.getImageData(share * icon.width, share * icon.height, 1, 1).data];
  return [`${icon.width}x${icon.height}`, color(0), color(0.46)];
}"""


@pytest.fixture
def page(new_page, host, builds):
    host.publish(builds / "first")
    page = new_page(base_url=f"{host.url}club/rules/")
    page.goto("")
    return page


def tap_store(page):
    page.locator("footer").get_by_role("button", name="Store for offline use").click()


def store(page):
    tap_store(page)
    expect(page.locator("footer")).to_contain_text("Stored on this device")


def expect_edition(page, edition):
    for address in PAGES:
        page.goto(address)
        expect(page.locator("main")).to_contain_text(f"{edition} edition")
    assert f"{edition} frog" in page.evaluate(
        "async () => (await fetch('../../../assets/search/index.json')).text()"
    )


def stored_builds(page):
    return len(page.evaluate("caches.keys()"))


def test_after_one_tap_the_whole_site_works_with_no_network(page, host, built):
    host.publish(built)
    page.goto("")
    store(page)
    host.is_down = True
    page.locator("header input").fill("dins fire")
    page.locator("[data-result]").first.click()
    page.locator("article a[href$='/group-opposed-checks/']").first.hover()
    expect(page.locator("#preview")).to_contain_text("Group Opposed Checks")
    page.goto("cards/tg/#show=monsters/keese")
    expect(page.locator(".cut-out h2")).to_have_text(["Keese"])
    page.goto("calculators/tg/#attack")
    expect(page.locator(".calculator .chart").first).to_be_visible()
    visit(page)
    press(page, "New character")
    expect(page.get_by_role("radio", name="Goron")).to_be_visible()


def test_other_spellings_of_an_address_work_and_an_unknown_one_leads_to_search(page, host):
    store(page)
    host.is_down = True
    for address in ("marsh/beasts/newt", "marsh/beasts/newt/index.html", "marsh/beasts/newt/?from=chat#top"):
        page.goto(address)
        expect(page.locator("h1")).to_have_text("Newt")
    page.goto("marsh/beasts/bog-drak/")
    expect(page.locator("[data-result]").first).to_contain_text("Bog Drake")


def test_progress_shows_while_the_site_is_stored(page, host):
    seen = Event()
    host.halfway = lambda: seen.wait(120)
    tap_store(page)
    page.wait_for_function("Math.abs(document.querySelector('footer progress').value - 0.5) < 0.01")
    expect(page.locator("footer").get_by_role("progressbar")).to_be_visible()
    seen.set()
    expect(page.locator("footer")).to_contain_text("Stored on this device")


def test_a_download_that_is_cut_short_stores_nothing_and_can_be_tried_again(page, host):
    host.halfway = lambda: "cut"
    tap_store(page)
    expect(page.locator("footer")).to_contain_text("could not be stored")
    assert stored_builds(page) == 0
    host.halfway = lambda: None
    store(page)


def test_a_new_build_waits_to_be_asked_for_then_replaces_the_old_in_every_tab(page, host, builds):
    store(page)
    other = page.context.new_page()
    other.goto(PAGES[0])
    host.publish(builds / "second")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("A newer edition is ready")
    expect_edition(page, "first")
    host.is_down = True
    with page.expect_navigation():
        page.get_by_role("button", name="Update").click()
    expect(other.locator("main")).to_contain_text("second edition")
    expect_edition(page, "second")
    assert stored_builds(page) == 1


@pytest.mark.parametrize("fault", ["cut short", "another build's pack"])
def test_a_failed_update_leaves_the_old_build_whole_and_the_next_succeeds(page, host, builds, fault):
    store(page)
    page.evaluate(CHECK_FOR_UPDATE)
    if fault == "cut short":
        host.halfway = lambda: "cut"
        host.publish(builds / "second")
    else:
        shutil.copy(builds / "third" / PACK, host.root / "club/rules")
        shutil.copy(builds / "second/service-worker.js", host.root / "club/rules")
    page.evaluate(CHECK_FOR_UPDATE)
    host.is_down = True
    expect_edition(page, "first")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert stored_builds(page) == 1
    host.publish(builds / "third")
    host.is_down, host.halfway = False, lambda: None
    page.evaluate(CHECK_FOR_UPDATE)
    with page.expect_navigation():
        page.get_by_role("button", name="Update").click()
    expect_edition(page, "third")


def test_a_site_that_changes_in_mid_download_is_stored_as_one_build(page, host, builds):
    def change():
        host.publish(builds / "second")
        host.halfway = lambda: None

    host.halfway = change
    store(page)
    expect(page.get_by_role("alert")).to_be_visible()
    expect_edition(page, "first")


def test_a_page_that_only_a_newer_build_has_takes_nothing_from_the_stored_one(page, host, builds):
    store(page)
    host.publish(builds / "second")
    page.goto("marsh/beasts/second-frog/")
    page.locator("header input").fill("second frog")
    expect(page.locator("[data-result]").first).to_contain_text("second frog")


@pytest.mark.parametrize("path", ["club/rules-2", "club/rules/draft"])
def test_two_sites_on_one_host_leave_each_other_alone(page, host, builds, path):
    store(page)
    host.publish(builds / "second", path)
    other = page.context.new_page()
    other.goto(f"{host.url}{path}/")
    store(other)
    host.publish(builds / "third", path)
    other.reload()
    with other.expect_navigation():
        other.get_by_role("button", name="Update").click()
    host.is_down = True
    expect_edition(page, "first")
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_role("button", name="Remove")).to_have_count(0)
    other.goto(f"{host.url}{path}/{PAGES[0]}")
    expect(other.locator("main")).to_contain_text("third edition")
    assert stored_builds(other) == 1


def test_remove_asks_first_and_a_no_keeps_the_site(page, host):
    store(page)
    host.is_down = True
    asked = []
    page.once("dialog", lambda question: (asked.append(question.message), question.dismiss()))
    page.locator("footer").get_by_role("button", name="Remove").click()
    assert "will then need a network" in asked[0]
    expect_edition(page, "first")
    assert stored_builds(page) == 1


@pytest.mark.parametrize("clear", ["caches.delete(name)", "(await caches.open(name)).delete('offline.pack')"])
def test_a_copy_that_was_cleared_or_emptied_can_be_stored_again(page, host, clear):
    store(page)
    page.goto("")
    page.evaluate(f"async () => {{ const [name] = await caches.keys(); await {clear}; }}")
    page.reload()
    store(page)
    host.is_down = True
    expect_edition(page, "first")


def test_a_preview_clears_a_build_stored_from_its_address_and_stores_nothing(page, host, builds):
    store(page)
    host.publish(builds / "preview")
    page.goto(PAGES[0])
    expect(page.locator("main")).to_contain_text("third edition")
    assert stored_builds(page) == 0
    page.goto("")
    tap_store(page)
    expect(page.locator("footer")).to_contain_text("This is a preview")
    assert stored_builds(page) == 0


def test_chromium_calls_the_site_installable(page, host):
    page.goto(PAGES[0])
    tools = page.context.new_cdp_session(page)
    assert tools.send("Page.getAppManifest")["manifest"]["startUrl"] == f"{host.url}club/rules/"
    errors = {
        error["errorId"] for error in tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    }
    # Every test's window is a private one.
    assert errors <= {"in-incognito"}


def test_phones_get_png_icons_of_the_sizes_that_they_ask_for(page):
    icons = page.request.get("manifest.webmanifest").json()["icons"]
    sizes = {icon["src"]: icon["sizes"] for icon in icons if icon["type"] == "image/png"}
    assert set(sizes.values()) == {"192x192", "512x512"}
    sizes[page.locator("link[rel=apple-touch-icon]").get_attribute("href")] = "180x180"
    for address, size in sizes.items():
        # The corner is the opaque green, since iOS paints a clear one black, and the leaf is beside the middle.
        assert page.evaluate(LOOK_AT_ICON, address) == [size, [20, 53, 42, 255], [143, 214, 160, 255]]
