"""The calculators and Try it, as a player on a phone uses them."""

import json
import re

from playwright.sync_api import expect

from browser.accessibility import violations_in_light_and_dark
from browser.builder_pages import wait_for
from compendium.checks.examples import worked_examples
from compendium.engine.registry import procedures_of
from compendium.site.tools.calculators import form_values

# Links like this one are in players' chat logs. It must open, with these dice, for as long as the site lasts.
FORMAT_1 = (
    "calculators/tg/#format=1&run=attack&in.weapon=Sword&in.attack=4k3&in.defense=3k2&in.armor=Leather"
    "&json.conditions=%5B%22Frozen%22%5D&json.active=true&rolled=2-6-5-3-4-1-5-end"
)
COMPARISON = (
    "calculators/tg/#format=2&run=attack&in.weapon=Bow&in.attack=1k1&in.defense=1k1"
    "&versus=%7B%22weapon%22%3A%22Crossbow%22%7D&rolled=5-2-end"
)
AREA = (
    'calculators/tg/#format=1&run=area&json.using=["Din\'s Fire"]&in.dice=4k4'
    '&json.targets=[{"target":"Bokoblin"},{"defense":"2k2"}]&rolled=6-5-4-1-6-3-2-2-2-end'
)
KILN = {
    "name": "Kiln",
    "virtues": {"wisdom": 2},
    "attributes": {"physical": 3},
    "skills": {"ranged": 2},
    "techniques": ["Take Aim"],
    "equipment": ["Bow"],
    "notes": "A secret.",
}
SAVE = "character => localStorage.setItem('compendium-character:a', JSON.stringify({ format: 1, character }))"
READ_FORMS = """async ([game, examples]) => {
  const { proceduresOf } = await import(new URL("../assets/calculator/calculator.js", location));
  const { makeForm } = await import(new URL("../assets/calculator/form.js", location));
  const procedures = await proceduresOf(game);
  return JSON.stringify(JSON.parse(examples).map(([name, given]) => makeForm(procedures.get(name), given).read()));
}"""


def settled(page):
    wait_for(page, ".calculator[aria-busy=false]")
    return page.locator(".calculator")


def opened(page, address):
    page.goto(address)
    return settled(page)


def result(calculator, label):
    return calculator.locator(".stats > div", has_text=label).locator("dd").first


def faces(calculator):
    return calculator.locator(".steps .die").evaluate_all("dice => dice.map(die => Number(die.dataset.face))")


def field(calculator, name):
    return calculator.locator(f'[name="{name}"]')


def table(calculator):
    rows = calculator.locator(".verdict tr")
    return rows.evaluate_all("rows => rows.map(row => [...row.cells].map(cell => cell.textContent))")


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


def test_a_player_types_a_whole_roll_or_its_kept_dice_and_the_pool_checks_them(phone):
    phone.goto("calculators/")
    phone.get_by_role("link", name="Weapon attack").first.tap()
    calculator = settled(phone)
    expect(result(calculator, "Damage")).to_be_in_viewport(ratio=1)
    calculator.get_by_label("Type my dice").check()
    field(calculator, "attacker").select_option(label="Anyone")
    field(calculator, "defender").select_option(label="Anyone")
    settled(phone)
    field(calculator, "weapon").select_option(label="Axe")
    field(calculator, "armor").select_option(label="Chain Mail")
    field(calculator, "attack").fill("4k3")
    field(calculator, "defense").fill("2k2")
    field(calculator, "defense-dice").fill("33")
    expect(field(calculator, "defense-dice")).to_have_attribute("inputmode", "numeric")
    for typed in ("6541", "6, 5, 4"):
        field(calculator, "attack-dice").fill(typed)
        assert result(settled(phone), "Damage").inner_text() == "2"
    expect(calculator.locator(".origin")).to_have_text("Dice typed by you")
    field(calculator, "attack-dice").fill("65")
    expect(calculator.locator(".note")).to_contain_text("Give all 4, or the 3 kept.")
    expect(field(calculator, "attack-dice")).to_have_attribute("aria-invalid", "true")
    field(calculator, "attack-dice").fill("")
    expect(calculator.locator(".dice-label", has_text="rolled for you")).to_have_text(
        "Attack, rolled for you"
    )


def test_a_calculator_reads_dice_and_pools_as_players_write_them(phone):
    calculator = opened(phone, "calculators/tg/#format=1&run=opposed&in.attack=6542&in.defense=55&rolled=end")
    assert faces(calculator) == [6, 5, 4, 2, 5, 5]
    calculator.get_by_role("radio").first.check()
    expect(field(calculator, "attack")).to_have_value("4k4")
    field(calculator, "attack").fill("5d6k4+1k0")
    expect(calculator.locator(".dice").first.locator(".die")).to_have_count(6)


def test_a_saved_character_attacks_with_what_it_has_and_the_form_follows_it(phone):
    phone.goto("calculators/")
    phone.evaluate(SAVE, KILN)
    calculator = opened(phone, "calculators/tg/#attack")
    field(calculator, "attacker").select_option(label="Kiln")
    assert field(settled(phone), "weapon").locator("option").all_inner_texts() == ["Bow", "Brawl"]
    field(calculator, "using").select_option(label="Take Aim")
    calculator.get_by_label("Take Aim: actions").fill("2")
    # Physical 3, Wisdom 2 and Ranged 2 make 4k3, and two actions of aim add 1k1.
    expect(result(calculator, "Attack pool")).to_have_text("5k4")
    expect(calculator.locator(".steps").get_by_role("link", name="Take Aim").first).to_be_visible()
    assert "Kiln" in phone.url and "secret" not in phone.url

    phone.evaluate(SAVE, KILN | {"attributes": {"physical": 4}})
    phone.get_by_label("What to work out").select_option("check")
    phone.get_by_label("What to work out").select_option("attack")
    expect(result(calculator, "Attack pool")).to_have_text("6k4")
    field(calculator, "attacker").select_option(label="Keese")
    expect(result(calculator, "Attack pool")).to_have_text("2k2")
    expect(field(calculator, "weapon")).to_be_hidden()


def test_a_form_keeps_its_inputs_and_its_fold_names_what_is_in_force(phone):
    calculator = opened(phone, "calculators/tg/#damage")
    field(calculator, "hit").fill("2")
    calculator.get_by_text("More options").tap()
    field(calculator, "conditions").select_option(label="Frozen")
    expect(calculator.locator("summary")).to_contain_text("In force: Frozen")
    phone.goto("tg/")
    calculator = opened(phone, "calculators/tg/#damage")
    expect(field(calculator, "hit")).to_have_value("2")
    expect(calculator.get_by_role("button", name="Remove Frozen")).to_be_visible()
    calculator.get_by_role("button", name="Start over").tap()
    expect(field(calculator, "hit")).not_to_have_value("2")

    later = '{"format":2,"given":{"hit":"9"}}'
    phone.evaluate("text => localStorage.setItem('calculator-inputs:tg/damage', text)", later)
    phone.goto("tg/")
    expect(field(opened(phone, "calculators/tg/#damage"), "hit")).not_to_have_value("9")
    field(calculator, "hit").fill("3")
    assert phone.evaluate("localStorage.getItem('calculator-inputs:tg/damage')") == later


def test_each_target_of_an_area_has_its_own_dice(phone):
    calculator = opened(phone, AREA)
    assert table(calculator)[1:] == [["Bokoblin", "2", "2"], ["Target 2", "4", "4"]]
    calculator.get_by_role("button", name="Reroll: Defense dice").first.tap()
    expect(calculator.locator(".origin")).to_contain_text("some kept from the last roll")
    assert re.search(r"rolled=6-5-4-1-\d-\d-\d-2-2-end", phone.url)
    calculator.get_by_role("button", name="Remove Target 1").tap()
    phone.wait_for_url("**rolled=6-5-4-1-2-2-end")
    calculator.get_by_role("button", name="Add a target").press("Enter")
    assert [row[0] for row in table(settled(phone))[1:]] == ["Target 1", "Target 2"]
    assert not scrolls_sideways(phone)


def test_two_weapons_are_compared_in_one_link(phone, page):
    calculator = opened(phone, COMPARISON.replace("format=2", "format=1").replace("versus", "unread"))
    calculator.get_by_role("button", name="Compare").tap()
    field(calculator, "versus.weapon").select_option(label="Crossbow")
    phone.wait_for_url(f"**/{COMPARISON}")
    assert table(settled(phone)) == table(opened(page, COMPARISON))
    assert table(calculator)[:2] == [["", "Bow", "Crossbow"], ["Damage, in hearts (average)", "0.21", "0.42"]]
    assert not scrolls_sideways(phone)


def test_the_link_under_a_table_of_odds_opens_with_no_warning(phone):
    phone.goto("tg/songs/suns-song/")
    phone.get_by_role("link", name="Work out another case").tap()
    assert len(table(settled(phone))) == 3
    expect(phone.locator("#desk .note")).to_have_count(0)


def test_the_gm_screen_leads_to_its_panels_and_to_the_calculators(phone):
    phone.goto("tg/gm-screen/")
    links = phone.get_by_label("On this screen")
    links.get_by_role("link", name="Combat").tap()
    expect(phone.get_by_role("heading", name="Combat")).to_be_in_viewport()
    expect(links.get_by_role("link", name="Run a fight")).to_have_attribute("href", re.compile("fight/$"))
    links.get_by_role("link", name="Calculators").press("Enter")
    expect(phone.get_by_role("link", name="Weapon attack")).to_be_visible()


def test_calculators_are_listed_under_the_chapters_that_use_them(phone):
    phone.goto("calculators/")
    expect(phone.locator("h3:text-is('Combat') + ul").first).to_contain_text("Weapon attack")
    phone.goto("calculators/tg/")
    expect(phone.locator("optgroup[label=Combat]")).to_contain_text("Weapon attack")


def test_the_header_leads_to_the_calculators_of_the_game_being_read(phone):
    phone.goto("lozas/spells/")
    phone.get_by_role("link", name="Calculators").tap()
    expect(phone.get_by_role("link", name="Ability check")).to_be_in_viewport()


def test_a_bad_input_is_named_by_its_label_and_then_recovers(phone):
    calculator = opened(phone, "calculators/tg/#check")
    calculator.locator("[name=pool]").fill("<b>6d6</b>")
    expect(calculator.locator(".note p").first).to_have_text('Pool: "<b>6d6</b>" is not a pool.')
    expect(calculator.locator("[name=pool]")).to_have_attribute("aria-invalid", "true")
    expect(calculator.get_by_role("button", name="Copy link")).to_be_disabled()
    calculator.locator("[name=pool]").fill("6k6")
    expect(calculator.locator(".dice").first.locator(".die")).to_have_count(6)


def test_the_dice_stay_until_they_are_rolled_again_and_a_copied_link_holds_them(phone, page):
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    calculator = opened(
        phone, "calculators/tg/#format=1&run=opposed&in.attack=20k20&in.defense=1k1&rolled=end"
    )
    first = faces(calculator)
    calculator.locator("[name=ties]").select_option(label="attacker")
    phone.wait_for_url("**in.ties=attacker**")
    assert faces(calculator) == first
    expect(calculator.locator(".origin")).to_have_text("Dice kept from the last roll")
    address = phone.url
    calculator.get_by_role("button", name="Roll again").tap()
    phone.wait_for_url(lambda url: url != address)
    assert faces(calculator) != first
    calculator.get_by_role("button", name="Copy link").tap()
    expect(calculator.get_by_text("Copied.")).to_be_visible()
    friend = opened(page, phone.evaluate("navigator.clipboard.readText()"))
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
        expect(phone.locator("#desk .note")).to_contain_text(cause)


def test_a_reference_page_loads_the_runtime_only_for_try_it(phone):
    asked = []
    phone.context.on("request", lambda request: asked.append(request.url))
    phone.goto("tg/spells/dins-fire/", wait_until="networkidle")
    assert not [address for address in asked if "/runtime/" in address or "/calculator" in address]
    phone.get_by_role("button", name="Try it").first.tap()
    calculator = settled(phone)
    expect(result(calculator, "Damage")).to_have_text("3")
    calculator.locator("[name=defense-dice]").fill("5, 3, 3")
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
            assert example.procedure.run(example.run.game, given).to_json() == example.run.to_json(), (
                example.title
            )


def test_every_calculator_opens_on_an_answer_and_fits_a_phone(phone, compendium):
    for game in compendium.rulesets.values():
        opened(phone, f"calculators/{game.id}/")
        for name, procedure in procedures_of(game.id).items():
            phone.get_by_label("What to work out").select_option(name)
            expect(phone.locator("#desk > p")).to_contain_text(procedure.summary)
            expect(settled(phone).locator(".verdict :is(dd, tbody td)").first).to_be_in_viewport(ratio=1)
            assert not scrolls_sideways(phone), procedure.id


def test_a_failed_download_says_so_and_the_next_try_works(phone):
    phone.context.route("**/runtime/tg.json", lambda route: route.abort())
    calculator = opened(phone, "calculators/tg/#check")
    expect(calculator.locator(".note")).to_contain_text("Check your connection")
    phone.context.unroute("**/runtime/tg.json")
    calculator.get_by_role("button", name="Try again").tap()
    expect(result(calculator, "Successes")).to_be_visible()


def test_axe_finds_nothing(phone):
    page = phone

    def assert_accessible():
        assert violations_in_light_and_dark(page) == []
        assert not scrolls_sideways(page)

    page.goto("calculators/")
    assert_accessible()
    opened(page, FORMAT_1).get_by_text("More options").click()
    assert_accessible()
    for address in (COMPARISON, AREA):
        page.goto("calculators/")
        opened(page, address)
        assert_accessible()
    page.goto("tg/rules/difficulty/")
    page.get_by_role("button", name="Try it").first.click()
    settled(page)
    assert_accessible()
