"""A sentence or a field that rests on a ruling is marked where it stands."""

import re
from html import unescape

import pytest

from compendium.exporting import rendered
from compendium.loading.folders import Folders
from compendium.model.entries import Entry
from compendium.model.houses import House
from compendium.model.rulesets import Compendium
from compendium.site.making.pages import Site
from compendium.site.making.prose import mark_for, render_prose
from compendium.site.making.views import view_of
from compendium.site.tools.search import search_index
from places import FROZEN

RULING = (
    "name: Late Blows\nabout: Riposte\nstatus: open\nproblem: A gap.\nreading: Filled.\nwhy: It must be.\n"
)
MARK = '<a class="ruling-mark open" href="~/tg/rulings/late-blows/" aria-label="Our open ruling: Late Blows"></a>'


def marks(html):
    return re.findall(r'<a class="ruling-mark [^>]*aria-label="([^"]*)"', html)


@pytest.fixture
def riposte(small):
    """Gives Riposte this text, and returns the site and the entry."""
    small.write("rulings/late-blows", RULING)

    def write(text):
        small.edit(
            "techniques/riposte",
            "Turn a foe's blow back on it after a [[Parry]].",
            text.replace("\n", "\n  "),
        )
        compendium, problems = small.check()
        assert problems == []
        return Site(compendium, Folders(small.rules)), compendium["tg/techniques/riposte"]

    return write


def test_a_mark_says_when_the_table_plays_by_another_option(tg):
    typed = "Double it first. [[rests on Multiply Before Reducing]]"
    html = render_prose(
        typed, tg.with_house(House({"readings": {"Multiply Before Reducing": "reduce first"}}))
    )
    assert marks(html) == ["House rule: Multiply Before Reducing, read as &quot;reduce first&quot;"]
    assert ("ruling-mark chosen" in html, "ruling-mark open" in render_prose(typed, tg)) == (True, True)


@pytest.mark.parametrize(
    "typed", [" [[rests on Late Blows]]", "[[Rests_on: late blows]]", "\n[[ rests\non Late\nBlows ]]"]
)
def test_a_mark_stands_straight_after_its_sentence_however_it_is_typed(riposte, typed):
    site, entry = riposte(f"Strike once.{typed} Then rest.")
    assert site.prose(entry, "text") == f"<p>Strike once.{MARK} Then rest.</p>"
    assert site.plain(entry, "text") == "Strike once. Then rest."


@pytest.mark.parametrize("gap", " \n")
def test_a_list_may_follow_a_marked_sentence(riposte, gap):
    site, entry = riposte(f"Choose:{gap}[[rests on Late Blows]]\n- Strike\n- Rest")
    assert site.prose(entry, "text").count("<li>") == 2


def test_a_mark_follows_a_renamed_ruling_and_tells_that_it_is_settled(small, riposte):
    small.path("rulings/late-blows").unlink()
    renamed = RULING.replace("Late Blows", "Slow Blows\nformer_names: Late Blows")
    small.write("rulings/slow-blows", renamed.replace("open", "settled"))
    site, entry = riposte("Strike once. [[rests on Late Blows]]")
    assert marks(site.prose(entry, "text")) == ["Our settled ruling: Slow Blows"]


@pytest.mark.parametrize(
    ("name", "mend"), [("Late Bows", 'Did you mean "Late Blows"?'), ("Parry", "Only a ruling")]
)
def test_a_mark_must_name_a_ruling(small, riposte, name, mend):
    small.edit("techniques/riposte", "[[Parry]]", f"[[rests on {name}]]")
    assert mend in small.problem().message


def test_the_export_names_the_ruling_and_search_does_not(riposte):
    site, entry = riposte("Strike once. [[rests on Late Blows]]")
    exported = next(each for each in rendered(site.compendium)["entries"] if each["id"] == entry.id)
    assert exported["text"] == "Strike once. ([Our open ruling: Late Blows](tg/rulings/late-blows/))"
    assert not any({"rests", "ruling-mark"} & set(forms.split()) for forms in search_index(site)["forms"])


def test_a_field_that_the_text_gives_is_still_listed_with_its_mark(small, riposte):
    small.edit(
        "techniques/riposte", "passive", "active\naction: single\nradius: 2\nrests_on: {radius: Late Blows}"
    )
    site, entry = riposte("It reaches {radius} meters.")
    assert f"<dd>2{MARK}</dd>" in view_of(site, entry).body


def test_a_field_is_marked_on_its_page_in_its_table_and_in_the_book(read):
    assert "Our open ruling: Freeze Hurts Once" in marks(read("tg/spells/freeze").split("</article>")[0])
    assert "Our open ruling: Freeze Hurts Once" in marks(read("tg/book"))
    assert "Our settled ruling: Short Throws" in marks(read("tg/weapons"))


def test_a_monsters_damage_armor_and_speeds_are_marked_and_follow_the_reading(tg, read):
    rows, speeds = "A Monster's Damage and Armor", "A Monster's Speeds"
    keese = tg.find("Keese")
    own = {"name": "Sting", "pool": "2k2", "damage": "1", "damage_dealt": "once"}
    foe = Entry(
        "tg/monsters/foe", "monster", keese.fields | {"armor": "1", "attacks": [*keese["attacks"], own]}
    )
    for option, unit in (("as for heroes", "a success"), ("damage once", "a hit")):
        ours = tg.find(rows)
        ruling = Entry(ours.id, "ruling", ours.fields | {"options": [{"name": option}]})
        game = tg.holding([*(each for each in tg.entries if each is not ours), ruling, foe])
        site = Site(Compendium([game]), Folders(FROZEN))
        view = view_of(site, foe)
        marked = {stat.key: unescape(stat.mark) for stat in view.stats if stat.mark}
        assert marked.keys() == {"armor", "movement", "fly"}
        assert rows in marked["armor"] and speeds in marked["movement"] and speeds in marked["fly"]
        assert f"1/4 heart {unit}{mark_for(rows, game)}" in view.body and "1 heart</span>" in view.body
    assert '1/2 heart a success<a class="ruling-mark open"' in read("tg/monsters")


def test_what_is_computed_marks_a_modifier_that_an_effect_holds(read):
    assert "Our open ruling: Magic Arrows and Armor" in marks(
        read("tg/spells/fire-arrow").split("What is computed")[1].split("</section>")[0]
    )


def test_flavor_stands_apart_below_the_rule_and_is_not_searched(small, riposte):
    small.edit("techniques/riposte", "xp: 3", "xp: 3\nflavor: Steel answers zithers.")
    site, entry = riposte("Strike once.")
    rule, flavor = view_of(site, entry).body.split('<div class="flavor"')
    assert "Strike once." in rule and "zithers" not in rule and "Steel answers zithers." in flavor
    assert "zithers" not in " ".join(search_index(site)["forms"])
