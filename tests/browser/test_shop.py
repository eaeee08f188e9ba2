from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from browser.test_tables import ROWS
from compendium.engine.tg.character.shopping import for_ranks

RANKS = st.dictionaries(
    st.sampled_from(["melee", "shield", "magic", "physical"]), st.integers(1, 5), max_size=3
)
SET_FORM = """(values) => {
    const form = document.querySelector(".table-controls");
    form.reset();
    for (const [name, value] of Object.entries(values)) form.querySelector(`[name="${name}"]`).value = value ?? "";
    form.dispatchEvent(new Event("input"));
}"""


def test_each_list_is_the_engines_answer(page, tg):
    page.goto("tg/techniques/?rank=1")
    expect(page.get_by_text("You can buy now")).to_be_visible()

    @settings(max_examples=25, suppress_health_check=list(HealthCheck), deadline=None)
    @given(
        st.sampled_from(["Goron", "Hylian", "Moblin", "Blin"]),
        RANKS,
        st.none() | st.integers(0, 5),
        st.none() | st.integers(0, 8),
        st.sampled_from([2, 4, 7]),
    )
    def holds(race, ranks, others, spend, xp):
        values = {f"rank.{name}": rank for name, rank in ranks.items()}
        page.evaluate(SET_FORM, values | {"race": race, "xp": xp, "rank": others, "spend": spend})
        offers = for_ranks(tg, race, ranks, others, [], spend)["offers"]
        kept = [each for each in tg.of_kind("technique") if (offers.get(each.id, {}).get("xp") or 99) <= xp]
        kept.sort(key=lambda each: offers[each.id].get("state") == "next")
        expect(page.locator(ROWS)).to_have_text([each.name for each in kept])
        steps = [offers[each.id]["step"] for each in kept if "step" in offers[each.id]]
        expect(page.locator("tr:not([hidden]) .step")).to_have_text(steps)

    holds()


def test_the_controls_and_the_summary_show_what_is_applied(page):
    others, summary = page.locator("[name=rank] :checked"), page.locator(".shop summary small")
    volley = page.locator("[data-id$='/volley']")
    page.goto("tg/techniques/?xp=4&race=Hylian")
    expect(summary).to_have_text("Hylian, with any ranks.")
    expect(others).to_have_text("Any")
    expect(volley).to_be_visible()
    page.locator("[name='rank.melee']").select_option("3")
    page.get_by_label("Brawler").check()
    page.get_by_label("XP to spend").fill("4")
    expect(summary).to_have_text(
        "Hylian, with Melee 3 and other ranks at their lowest. Knows Brawler. Has 4 XP to spend."
    )
    expect(others).to_have_text("Lowest")
    expect(volley).to_be_hidden()
    page.get_by_role("button", name="Show all").click()
    expect(others).to_have_text("Any")
    page.get_by_label("Other ranks").select_option("1")
    expect(summary).to_have_text("Any race, with all ranks at 1.")
    page.goto("tg/techniques/?race=Gorron")
    expect(page.get_by_role("status").filter(has_text='Did you mean "Goron"?')).to_be_visible()


def test_a_saved_character_gets_their_own_prices_through_a_reload(phone):
    fields = {"name": "<b>Linn</b>", "race": "Hylian", "skills": {"melee": 3, "shield": 2}, "xp_earned": 2}
    phone.goto("tg/techniques/")
    save = "(record) => localStorage.setItem('compendium-character:abc', JSON.stringify(record))"
    phone.evaluate(save, {"format": 1, "character": fields})
    phone.reload()
    phone.get_by_text("What can I buy?").tap()
    phone.get_by_label("Saved character").select_option("<b>Linn</b>")
    phone.reload()
    row = phone.locator("[data-id$='/guard-and-attack']")
    expect(row.locator(".step")).to_contain_text("First raise Shield to 3")
    expect(row.locator("[data-label=XP]")).to_have_text("3printed 6")
    expect(phone.locator(".shop summary")).to_contain_text("<b>Linn</b>")
    phone.goto("tg/techniques/?character=gone")
    expect(phone.get_by_text("That character is not saved in this browser.")).to_be_visible()
    phone.get_by_role("button", name="Show all").tap()
    expect(row.locator("[data-label=XP]")).to_have_text("6")
