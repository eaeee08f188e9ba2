import pytest
from playwright.sync_api import expect

ROWS = ".index tbody tr:not([hidden]) th > a"


def shown(page):
    return page.locator(ROWS).all_text_contents()


def test_filters_narrow_the_table_and_stand_in_the_address(page, tg):
    page.goto("tg/techniques/")
    page.get_by_label("Skill required").select_option("Shield")
    page.locator("[name=xp]").select_option("3")
    wanted = [
        each.name
        for each in tg.of_kind("technique")
        if any(link.role == "requirements" and link.target.id == "tg/skills/shield" for link in each.links)
        and each["xp"] in (2, 3, [2], [3])
    ]
    assert wanted and shown(page) == wanted
    assert "skill=Shield" in page.url and "xp=3" in page.url
    page.reload()
    expect(page.locator(ROWS)).to_have_text(wanted)


@pytest.mark.parametrize(
    ("address", "kept", "dropped"),
    [
        ("techniques/?race=Goron", {"Stonefist Suplex", "Parry"}, {"Bladed Fins"}),
        ("techniques/?race=sheikah&group=miscellaneous", {"Flash Bomb Vanish"}, {"Parry"}),
        ("techniques/?skill=Melee&rank=2", {"Parry", "Back Slice"}, {"Riposte", "Burst Spell"}),
        ("techniques/?xp=4&rank=2&race=Goron", {"Parry"}, {"Helm Splitter Combo", "Goron Might", "Low Blow"}),
        ("techniques/?xp=4&race=Hylian", {"Guard and Attack"}, {"Goron Might"}),
        ("techniques/?race=human", {"Parry"}, {"Bladed Fins", "Goron Might"}),
        ("techniques/?xp=99", {"Battle-Hardened"}, {"Rubble Spray"}),
        ("techniques/?virtue=Power", {"Earthshaker"}, {"Parry"}),
        ("spells/?virtue=Power&mp=6", {"Din's Fire"}, {"Ice Rod"}),
        ("spells/?mp=4", {"Ice Rod"}, {"Din's Fire"}),
        ("spells/?q=dins", {"Din's Fire"}, {"Ice Rod"}),
        ("weapons/?properties=Returning", {"Boomerang"}, {"Sword"}),
        ("armor/?mass=1", {"Chain Mail"}, set()),
        ("races/?mass=6", {"Goron"}, {"Zora"}),
        ("races/?mass=nonsense&sort=__proto__&elements=1", {"Goron", "Zora"}, set()),
    ],
)
def test_an_address_gives_its_rows(page, address, kept, dropped):
    page.goto(f"tg/{address}")
    expect(page.locator(".index")).to_be_visible()
    names = set(shown(page))
    assert kept <= names and not dropped & names


def test_a_heading_sorts_by_amount_one_way_and_then_the_other(page, tg):
    page.goto("tg/weapons/")
    for descending, order in ((False, "damage"), (True, "-damage")):
        page.get_by_role("button", name="Damage").click()
        amounts = [tg.find(name, "weapon").amount("damage") for name in shown(page)]
        assert amounts == sorted(amounts, reverse=descending)
        assert page.url.endswith(f"?sort={order}")


@pytest.mark.parametrize(
    ("address", "in_order"),
    [
        ("lozas/spells/?sort=range", ["Heal", "Push", "Airblade", "Summon Animal"]),
        ("tg/spells/?sort=-range", ["Farore's Wind", "Ice Rod", "Magic Cape"]),
        ("tg/armor/?sort=class", ["Leather", "Chain Mail", "Iron Shield"]),
    ],
)
def test_a_sort_reads_units_and_words_for_sizes(page, address, in_order):
    page.goto(address)
    assert [name for name in shown(page) if name in in_order] == in_order


def test_a_phone_unfolds_the_filters_and_can_clear_them_but_for_the_sort(phone, tg):
    phone.goto("tg/techniques/?q=nothing+like+this&sort=-xp")
    expect(phone.get_by_text("Nothing matches.")).to_be_visible()
    expect(phone.get_by_label("Skill required")).to_be_hidden()
    phone.get_by_role("button", name="Filters").tap()
    phone.get_by_label("Skill required").select_option("Melee")
    phone.get_by_role("button", name="Show all").tap()
    expect(phone.locator(ROWS)).to_have_count(len(tg.of_kind("technique")))
    assert phone.url.endswith("/techniques/?sort=-xp")


def test_a_table_is_whole_without_javascript(new_page, tg):
    page = new_page(java_script_enabled=False)
    page.goto("tg/spells/")
    assert len(shown(page)) == len(tg.of_kind("spell"))
    expect(page.locator(".table-controls")).to_be_hidden()
