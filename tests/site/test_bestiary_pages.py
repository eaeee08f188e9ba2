from built_pages import addresses, section, words
from compendium.loading.folders import Folders
from compendium.model.entries import Entry
from compendium.model.rulesets import Compendium
from compendium.site.making.pages import Site
from compendium.site.reading.bestiary import MOST_HEROES, duels_section
from places import FROZEN


def test_a_monsters_page_has_its_stat_block_and_credits_its_source(read):
    page = words(read("tg/monsters/zol"))
    for fact in (
        "Defense 2k2",
        "Mass 2 Light",
        "Jump 4",
        "Tackle Damage 1/4 heart a success Range 1 3k3",
        "Split (2 × Gel",
    ):
        assert fact in page
    assert "From the GM Resources of" in page


def test_a_monsters_page_counts_the_attacks_each_way(read):
    # Tavin's two unopposed dice always down a Keese, and his two spare ones always stop its bite.
    assert "Tavin Ours Sword and shield 1.00 Sword never" in words(
        section(read("tg/monsters/keese"), "duels")
    )


def test_a_monsters_page_stops_at_a_few_heroes_and_says_so(tg):
    tavin = tg.find("Tavin")
    twins = [Entry(f"tg/heroes/twin-{n}", "hero", tavin.fields | {"name": f"Twin {n}"}) for n in range(20)]
    site = Site(Compendium([tg.holding([*tg.entries, *twins])]), Folders(FROZEN))
    html = duels_section(site, tg.find("Zol"))
    assert html.count('scope="row"') == MOST_HEROES
    assert f"Only the first {MOST_HEROES} heroes are shown, of 26." in html


def test_a_heros_page_holds_the_sheet_and_leads_to_the_builder(read):
    page = read("tg/heroes/tavin")
    for fact in ("Courage 4", "Edged, Balanced 6k5 Courage", "Passive 4k4 Courage", "Melee 3 6k5"):
        assert fact in words(page)
    assert "../../../builder/#hero=tavin" in addresses(page)


def test_what_is_ours_is_marked_wherever_it_is_listed(read):
    for address in ("tg/heroes/tavin", "tg/heroes", "tg", "tg/monsters/zol", "tg/actions/active-defense"):
        assert "Tavin Ours" in words(read(address))
    assert "Tavin Hero Ours" in words(read("tg/book"))
    assert "Zol Ours" not in words(read("tg/monsters"))
