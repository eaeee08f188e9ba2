from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from browser.test_tables import ROWS
from compendium.engine.tg.character.shopping import for_ranks

RANKS = st.dictionaries(
    st.sampled_from(["melee", "shield", "magic", "physical"]), st.integers(0, 5), max_size=3
)
SET_FORM = """(values) => {
    const form = document.querySelector(".table-controls");
    form.reset();
    for (const [name, value] of Object.entries(values)) form.querySelector(`[name="${name}"]`).value = value;
    form.dispatchEvent(new Event("input"));
}"""


def test_each_list_is_the_engines_answer(page, tg):
    page.goto("tg/techniques/?rank=1")
    expect(page.get_by_text("You can buy now")).to_be_visible()

    @settings(max_examples=25, suppress_health_check=list(HealthCheck), deadline=None)
    @given(
        st.sampled_from(["Goron", "Hylian", "Moblin"]),
        RANKS,
        st.none() | st.integers(0, 5),
        st.integers(1, 8),
    )
    def holds(race, ranks, others, xp):
        values = {f"rank.{name}": rank for name, rank in ranks.items()}
        page.evaluate(SET_FORM, values | {"race": race, "xp": xp, "rank": "" if others is None else others})
        offers = for_ranks(tg, race, ranks, others, [])["offers"]
        kept = [each for each in tg.of_kind("technique") if (offers.get(each.id, {}).get("xp") or 99) <= xp]
        kept.sort(key=lambda each: offers[each.id].get("state") == "next")
        expect(page.locator(ROWS)).to_have_text([each.name for each in kept])
        steps = [offers[each.id]["step"] for each in kept if "step" in offers[each.id]]
        expect(page.locator("tr:not([hidden]) .step")).to_have_text(steps)

    holds()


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
