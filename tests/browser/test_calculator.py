"""The calculators and Try it, as a player on a phone uses them."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from compendium.checks.examples import worked_examples
from compendium.engine.registry import procedures_of
from compendium.site.calculators import form_values

# Links like this one are in players' chat logs. It must open, with these dice, for as long as the site lasts.
FORMAT_1 = (
    "calculators/tg/#format=1&run=attack&in.weapon=Sword&in.attack=4k3&in.defense=3k2&in.armor=Leather"
    "&json.conditions=%5B%22Frozen%22%5D&json.active=true&rolled=2-6-5-3-4-1-5-end"
)
READ_FORMS = """async ([game, examples]) => {
  const { proceduresOf } = await import(new URL("../assets/calculator/calculator.js", location));
  const { makeForm } = await import(new URL("../assets/calculator/form.js", location));
  const procedures = await proceduresOf(game);
  return JSON.stringify(JSON.parse(examples).map(([name, given]) => makeForm(procedures.get(name), given).read()));
}"""


def settled(page):
    page.wait_for_selector(".calculator[aria-busy=false]")
    return page.locator(".calculator")


def opened(page, address):
    page.goto(address)
    return settled(page)


def result(calculator, label):
    return calculator.locator(".stats > div", has_text=label).locator("dd")


def faces(calculator):
    return calculator.locator(".die").evaluate_all("dice => dice.map(die => Number(die.dataset.face))")


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


def test_a_player_picks_gear_types_dice_and_reads_the_damage(phone):
    phone.goto("calculators/")
    phone.get_by_role("link", name="Weapon attack").first.tap()
    calculator = settled(phone)
    expect(calculator.locator(".chart").first).to_be_visible()
    calculator.get_by_label("Type my dice").check()
    calculator.locator("[name=weapon]").select_option(label="Axe")
    calculator.locator("[name=armor]").select_option(label="Chain Mail")
    calculator.locator("[name=shield]").select_option(label="None")
    calculator.locator("[name=attack]").fill("6, 5, 4")
    calculator.locator("[name=defense]").fill("3 3")
    expect(result(calculator, "Damage")).to_have_text("2")
    assert faces(calculator) == [6, 5, 4, 3, 3]
    expect(calculator.locator(".chart")).to_have_count(0)


def test_a_calculator_reads_dice_and_pools_as_players_write_them(phone):
    calculator = opened(phone, "calculators/tg/#format=1&run=opposed&in.attack=6542&in.defense=55&rolled=end")
    assert faces(calculator) == [6, 5, 4, 2, 5, 5]
    calculator.get_by_role("radio").first.check()
    expect(calculator.locator("[name=attack]")).to_have_value("4k4")
    calculator.locator("[name=attack]").fill("5d6k4+1k0")
    expect(calculator.locator(".dice").first.locator(".die")).to_have_count(6)


def test_calculators_are_listed_under_the_chapters_that_use_them(phone):
    phone.goto("calculators/")
    expect(phone.locator("h3:text-is('Combat') + ul").first).to_contain_text("Weapon attack")
    phone.goto("calculators/tg/")
    expect(phone.locator("optgroup[label=Combat]")).to_contain_text("Weapon attack")


def test_the_header_leads_to_the_calculators_of_the_game_being_read(phone):
    phone.goto("lozas/spells/")
    phone.get_by_role("link", name="Calculators").tap()
    expect(phone.get_by_role("link", name="Ability check")).to_be_in_viewport()


def test_a_bad_input_gets_the_command_lines_message_and_then_recovers(phone, command):
    calculator = opened(phone, "calculators/tg/#check")
    calculator.locator("[name=pool]").fill("<b>6d6</b>")
    message = command("resolve", "tg/check", "pool=<b>6d6</b>", "difficulty=2(4)").err
    expect(calculator.locator(".note p")).to_have_count(2)
    assert message == "error: {}\n  {}\n".format(*calculator.locator(".note p").all_inner_texts())
    expect(calculator.locator("[name=pool]")).to_have_attribute("aria-invalid", "true")
    expect(calculator.get_by_role("button", name="Copy link")).to_be_disabled()
    calculator.locator("[name=pool]").fill("6k6")
    expect(calculator.locator(".dice").first.locator(".die")).to_have_count(6)


def test_the_dice_stay_until_they_are_rolled_again_and_a_copied_link_holds_them(phone, new_page):
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    calculator = opened(
        phone, "calculators/tg/#format=1&run=opposed&in.attack=20k20&in.defense=1k1&rolled=end"
    )
    first = faces(calculator)
    calculator.locator("[name=ties]").select_option(label="attacker")
    phone.wait_for_url("**in.ties=attacker**")
    assert faces(calculator) == first
    address = phone.url
    calculator.get_by_role("button", name="Roll again").tap()
    phone.wait_for_url(lambda url: url != address)
    assert faces(calculator) != first
    calculator.get_by_role("button", name="Copy link").tap()
    expect(calculator.get_by_text("Copied.")).to_be_visible()
    friend = opened(new_page(), phone.evaluate("navigator.clipboard.readText()"))
    assert friend.locator(".answer").inner_text() == settled(phone).locator(".answer").inner_text()


def test_a_link_of_format_1_still_opens(phone):
    calculator = opened(phone, FORMAT_1)
    assert faces(calculator)[:7] == [6, 5, 3, 2, 5, 4, 1]
    expect(result(calculator, "Successes")).to_have_text("3")
    expect(result(calculator, "Damage")).to_have_text("1")
    expect(calculator.locator("[name=active]")).to_be_checked()
    expect(calculator.locator(".note")).to_have_count(0)
    calculator.get_by_role("button", name="Remove Frozen").tap()
    expect(result(calculator, "Damage")).to_have_text("1 1/2")


def test_a_link_that_cannot_be_honored_says_why(phone):
    for address, cause in [
        (FORMAT_1[:-6], "damaged"),
        (FORMAT_1.replace("format=1", "format=3"), "format that this site does not know"),
        (FORMAT_1.replace("%5D", ""), "damaged"),
        (FORMAT_1.replace("run=attack", "run=juggle"), "not among this game's calculators"),
        (FORMAT_1.replace("2-6-5-", ""), "not the dice that were shared"),
        (FORMAT_1.replace("Leather", "Lether"), 'Did you mean "Leather"'),
        (FORMAT_1.replace("in.armor", "in.armour"), 'no input called "armour"'),
    ]:
        phone.goto(address)
        expect(phone.locator("#desk .note")).to_contain_text(cause, timeout=30000)


def test_a_reference_page_loads_the_runtime_only_for_try_it(phone):
    asked = []
    phone.context.on("request", lambda request: asked.append(request.url))
    phone.goto("tg/spells/dins-fire/", wait_until="networkidle")
    assert not [address for address in asked if "/runtime/" in address or "/calculator" in address]
    phone.get_by_role("button", name="Try it").first.tap()
    calculator = settled(phone)
    expect(result(calculator, "Damage")).to_have_text("3")
    calculator.locator("[name=defense]").fill("5, 3, 3")
    expect(result(calculator, "Damage")).to_have_text("2")
    assert any("/runtime/" in address for address in asked)
    assert not scrolls_sideways(phone)


def test_every_examples_form_gives_back_the_examples_own_inputs(page, compendium):
    page.goto("calculators/")
    for game in compendium.rulesets.values():
        examples = [example for entry in game.entries for example in worked_examples(entry, game)]
        filled = json.dumps([[example.procedure.name, form_values(example)] for example in examples])
        for example, given in zip(
            examples, json.loads(page.evaluate(READ_FORMS, [game.id, filled])), strict=True
        ):
            assert example.procedure.run(game, given).to_json() == example.run.to_json(), example.title


def test_every_calculator_opens_on_an_answer_and_fits_a_phone(phone, compendium):
    for game in compendium.rulesets.values():
        opened(phone, f"calculators/{game.id}/")
        for name, procedure in procedures_of(game.id).items():
            phone.get_by_label("What to work out").select_option(name)
            expect(phone.locator("#desk > p")).to_contain_text(procedure.summary)
            assert settled(phone).locator(".stats dd").count(), procedure.id
            assert not scrolls_sideways(phone), procedure.id


def test_a_failed_download_says_so_and_the_next_try_works(phone):
    phone.context.route("**/runtime/tg.json", lambda route: route.abort())
    calculator = opened(phone, "calculators/tg/#check")
    expect(calculator.locator(".note")).to_contain_text("Check your connection")
    phone.context.unroute("**/runtime/tg.json")
    calculator.get_by_role("button", name="Work it out").tap()
    expect(result(calculator, "Successes")).to_be_visible(timeout=30000)


@pytest.mark.parametrize("colors", ["light", "dark"])
def test_axe_finds_nothing(new_page, colors):
    page = new_page(color_scheme=colors, viewport={"width": 360, "height": 740})

    def assert_accessible():
        report = Axe().run(page)
        assert not report.violations_count, report.generate_report()
        assert not scrolls_sideways(page)

    page.goto("calculators/")
    assert_accessible()
    opened(page, FORMAT_1).get_by_text("More options").click()
    assert_accessible()
    page.goto("tg/rules/difficulty/")
    page.get_by_role("button", name="Try it").first.click()
    settled(page)
    assert_accessible()
