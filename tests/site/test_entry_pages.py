import re

from built_pages import addresses, section, words

STANDINGS = {
    "design note": "Design note",
    "unwritten": "Unwritten",
    "undefined": "Never defined",
    "not seen": "Not seen",
}


def folded(html):
    return re.findall(r'<details class="fold[^"]*">\s*<summary><b[^>]*>(.*?)</b>', html)


def test_dins_fire_brings_the_rules_that_resolve_it(read):
    used = section(read("tg/spells/dins-fire"), "rules-used")
    assert {"Group Opposed Checks", "Spells Against Armor and Shields"} <= set(folded(used))
    assert words(read("tg/rules/group-opposed-checks").split("</article>")[0])[-60:] in words(used)


def test_a_weapon_brings_its_properties_and_its_derivation(read):
    page = read("tg/weapons/boomerang")
    assert {"Thrown", "Special (ranged)", "Returning", "Stunning"} <= set(folded(section(page, "rules-used")))
    assert "Range Base 20 Thrown ×1/2 Total 10 Its range differs on purpose." in words(page)


def test_armor_shows_the_mass_that_the_engine_derives(read):
    assert "Mass +1 Stealth and Acrobatics -1k1" in words(read("tg/armor/chain-mail"))


def test_an_example_draws_each_die_with_its_mark(read):
    dice = re.findall(
        r'class="die (\w+)" data-sides="6" data-face="(\d)"', section(read("tg/spells/dins-fire"), "examples")
    )
    assert [int(face) for _, face in dice[:6]] == [6, 5, 4, 3, 2, 1]
    assert [mark for mark, _ in dice[5:11]] == [
        "dropped",
        "success",
        "success",
        "success",
        "failure",
        "failure",
    ]


def test_illustrations_and_unfinished_rules_are_marked(compendium, read):
    for entry in compendium.entries:
        ours = sum(example.get("illustration", False) for example in entry.get("examples", []))
        assert read(entry.id).count(">Illustrative numbers<") == ours
        if "standing" in entry:
            assert f"<b>{STANDINGS[entry['standing']]}.</b>" in read(entry.id).split("</article>")[0]


def test_a_step_links_to_the_ruling_that_it_rests_on(read):
    assert "../../../tg/rulings/tied-dice/" in addresses(section(read("tg/rules/opposed-checks"), "examples"))


def test_a_ruling_is_folded_and_marked_on_every_page_that_it_touches(tg, read):
    for ruling in (each for each in tg.of_kind("ruling") if not each.get("editorial")):
        for name in ruling["about"]:
            assert f"{ruling.name} Our ruling: {ruling['status']}" in words(
                section(read(tg.find(name).id), "rulings")
            )


def test_a_race_lists_techniques_that_only_its_chain_makes_its_own(read):
    own = words(section(read("tg/races/goron"), "techniques"))
    assert "Goron Might" in own and "Stonefist Suplex" in own
    assert "Brawler" not in own


def test_a_lineage_lists_its_discounts(read):
    assert "Flash Bomb Vanish 2 XP instead of 4" in words(section(read("tg/lineages/sheikah"), "discounts"))


def test_a_technique_draws_its_chain_both_ways(read):
    chain = section(read("tg/techniques/goron-might"), "chain")
    assert re.findall("<b>(.*?)</b>", chain)[:3] == ["Brawler", "Goron Might", "Stonefist Suplex"]
    assert 'aria-current="page"><b>Goron Might' in chain


def test_a_page_lists_what_refers_to_it(read):
    assert "../../../tg/spells/dins-fire/" in addresses(
        section(read("tg/rules/group-opposed-checks"), "mentions")
    )


def test_the_gm_screen_labels_what_an_action_costs(read):
    assert "Charge Action: Double Rush" in words(read("tg/gm-screen"))
