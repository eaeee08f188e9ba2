"""Driving the fight page as a GM does."""

from browser.builder_pages import wait_for


def settle(page):
    wait_for(page, "#fight[aria-busy=false]")


def visit(page, address="fight/"):
    page.goto(address)
    settle(page)


def use(page, control):
    """By the keyboard, since a test's next tap would come soon enough to pass for a double one."""
    control.press("Enter")
    settle(page)


def press(page, *names):
    for name in names:
        within = page.locator("dialog") if page.locator("dialog").count() else page.locator("#fight")
        use(page, within.get_by_role("button", name=name, exact=True).first)


def fighter(page, name):
    return page.locator(".fighters > li").filter(has_text=name)


def aim(page, *names):
    for name in names:
        use(page, fighter(page, name).locator(".fighter-pick"))


def look_at(page, name):
    use(page, fighter(page, name).locator(".fighter-meters"))


def throw(page, faces):
    press(page, "Type dice", *(f"Add a {face}" for face in faces if face != " "), "Use these dice")


def hearts(page):
    names, left = (page.locator(each).all_inner_texts() for each in (".fighter-name", ".fighter-hearts b"))
    return {name.split("\u00a0")[-1]: each for name, each in zip(names, left, strict=True)}
