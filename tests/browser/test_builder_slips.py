"""A double tap, a wrong tap, Back or a reload costs the player nothing."""

from playwright.sync_api import expect

from browser.builder_pages import expect_message, go_to, open_character, press, saved, settle, stored, visit

ZORA = {"race": "Zora", "skills": {"magic": 3}, "xp_earned": 30}


def double_tap(page, button):
    """The second tap comes once the page has redrawn, and a fifth of a second after the first by its clock."""
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    browser, now = page.context.new_cdp_session(page), page.evaluate("Date.now() / 1000")
    for delay in (0, 0.2):
        for event in ("mousePressed", "mouseReleased"):
            tap = {"type": event, "button": "left", "clickCount": 1, "timestamp": now + delay, **place}
            browser.send("Input.dispatchMouseEvent", tap)
        settle(page)


def test_a_double_tap_learns_or_removes_one_thing_but_counts_twice_on_a_stepper(phone):
    open_character(phone, ZORA | {"found": ["Bow", "Bow", "Bow"]}, "gear")
    double_tap(phone, phone.get_by_role("button", name="Remove Bow").first)
    go_to(phone, "Techniques")
    double_tap(phone, phone.get_by_role("button", name="Learn Burst Spell"))
    go_to(phone, "Stats")
    double_tap(phone, phone.get_by_role("button", name="Raise Sway", exact=True))
    expected = {"found": ["Bow", "Bow"], "techniques": ["Burst Spell"], "skills": {"magic": 3, "sway": 2}}
    assert {key: saved(phone)[key] for key in expected} == expected


def test_every_change_can_be_undone_and_redone(phone):
    open_character(phone, ZORA, "race")
    states = [saved(phone)]

    def changed():
        settle(phone)
        assert saved(phone) != states[-1]
        states.append(saved(phone))

    phone.get_by_label("Name").press_sequentially("Ruto")
    changed()
    phone.get_by_role("radio", name="Rito").check()
    changed()
    go_to(phone, "Techniques")
    for name in ("Learn Burst Spell", "Plan Riposte", "Take every step"):
        press(phone, name)
        changed()
    phone.get_by_label("XP earned").press_sequentially("12")
    changed()
    for state in states[-2::-1]:
        press(phone, "Undo")
        assert saved(phone) == state
    expect(phone.get_by_role("button", name="Undo")).to_be_disabled()
    expect(phone.get_by_label("XP earned")).to_have_value("30")
    expect_message(phone, "Undone: Name")
    press(phone, "Redo")
    assert saved(phone) == states[1]


def test_a_number_is_saved_as_it_is_typed_and_a_slip_in_it_changes_nothing(phone):
    open_character(phone, {"race": "Zora"}, "gear")
    phone.get_by_label("Extra hearts").fill("1 1/4")
    settle(phone)
    assert saved(phone)["extra_hearts"] == "5/4"
    go_to(phone, "Stats")
    phone.get_by_label("XP earned").fill("12")
    phone.reload()
    settle(phone)
    expect(phone.get_by_label("XP earned")).to_have_value("12")
    phone.get_by_label("XP earned").press_sequentially("3x")
    phone.keyboard.press("Enter")
    expect_message(phone, "is not a whole number")
    assert saved(phone)["xp_earned"] == 12


def test_a_new_character_is_not_kept_until_it_is_changed(phone):
    visit(phone)
    press(phone, "New character")
    phone.reload()
    settle(phone)
    expect(phone.get_by_label("Name")).to_be_visible()
    phone.go_back()
    expect(phone.locator("#builder")).to_contain_text("None yet")
    assert stored(phone) == {}


def test_back_closes_a_dialog_and_a_closed_one_leaves_no_step_in_the_history(phone):
    open_character(phone, ZORA, "race")
    go_to(phone, "Sheet")
    for opener, leave in (("Print", phone.go_back), ("Share", lambda: phone.keyboard.press("Escape"))):
        phone.get_by_role("button", name=opener, exact=True).click()
        expect(phone.locator("dialog")).to_be_visible()
        leave()
        expect(phone.locator("dialog")).to_have_count(0)
        settle(phone)
        expect(phone.locator("[data-step=sheet]")).to_be_visible()
    phone.go_back()
    expect(phone.locator("[data-step=race]")).to_be_visible()


def test_the_notice_of_an_update_covers_no_message(phone):
    visit(phone, "builder/#share=99.x")
    notice = """<div class="update"><span>A newer edition is ready.</span>
        <button class="button primary">Update</button><button class="button">Later</button></div>"""
    phone.evaluate("(notice) => document.body.insertAdjacentHTML('beforeend', notice)", notice)
    message = phone.locator("#builder-messages .note").bounding_box()
    assert message["y"] + message["height"] <= phone.locator(".update").bounding_box()["y"]
