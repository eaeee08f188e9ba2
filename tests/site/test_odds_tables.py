"""The tables of odds on entries' pages."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import probes
from compendium.engine.odds import mean, odds_for, rounded
from compendium.engine.registry import find_procedure
from compendium.engine.tg.tables import DEFENSE, POOLS, Tables
from compendium.loading.folders import find_folders
from compendium.site.making.pages import Site
from compendium.site.tools.calculators import odds_section
from every_roll import odds_by_rolling


@pytest.fixture(scope="module")
def tables(tg):
    return Tables(tg)


def cell(tables, row, column):
    table = tables[0]
    return dict(table.rows)[row][table.columns.index(column)]


def test_every_spell_and_weapon_has_a_table_whose_link_gives_an_answer(compendium, tg, tables):
    site = Site(compendium, find_folders(None))
    for entry in [*tg.of_kind("spell", "weapon"), tg.find("Difficulty", "rule")]:
        assert "<table>" in odds_section(site, entry), entry.id
        (table,) = tables.of(entry)
        assert find_procedure("tg", table.procedure).run(tg, table.given, lambda sides: 4).results, entry.id
    assert not odds_section(site, tg.find("Goron", "race"))


def test_each_weapons_averages_are_those_of_its_attack(tg, tables):
    attack = find_procedure("tg", "attack")
    for weapon in (each for each in tg.of_kind("weapon") if each.amount("damage")):
        for column, armor in [("No armor", None), ("Light", "Leather"), ("Heavy", "Darknut Full Plate")]:
            for pool in (POOLS[0], POOLS[3]):
                given = {"weapon": weapon, "attack": str(pool), "defense": str(DEFENSE), "armor": armor}
                average = rounded(mean(odds_for(attack, tg, given)["damage"]))
                assert cell(tables.of(weapon), str(pool), column)[0] == average, (weapon, column)


def test_the_heat_map_holds_the_chance_to_pass(tg, tables):
    table = tables.of(tg.find("Difficulty", "rule"))
    assert cell(table, "2(5)", "3 dice") == ("25.9%", Fraction(7, 27))
    assert cell(table, "3(2)", "2 dice") == ("0%", 0)


def test_a_pool_that_keeps_too_few_dice_cannot_cast(tg, tables):
    table = tables.of(tg.find("Shield", "spell"))
    assert cell(table, "3k2", "Chance to cast") == ("0%", 0)
    assert cell(table, "5k4", "Chance to cast")[1] == Fraction(625, 648)


def test_an_opposed_spell_takes_effect_as_often_as_rolling_it_shows(tg, tables):
    given = {"spell": "Blast", "attack": "2k2", "defense": str(DEFENSE)}
    missed = odds_by_rolling(find_procedure("tg", "spell-attack"), tg, given)["damage"][0]
    assert cell(tables.of(tg.find("Blast", "spell")), "2k2", "Chance to take effect")[1] == 1 - missed


def test_a_weapon_that_only_stuns_gives_the_chance_of_that(tg, tables):
    given = {"weapon": "Deku Nut", "attack": "2k2", "defense": str(DEFENSE)}
    stuns = odds_by_rolling(find_procedure("tg", "attack"), tg, given)["inflicted"][("Stunned",)]
    nut = tables.of(tg.find("Deku Nut", "weapon"))
    assert nut[0].columns == ["Chance of Stunned"]
    assert cell(nut, "2k2", "Chance of Stunned")[1] == stuns


def test_a_song_that_is_resisted_outright_is_set_against_a_target_that_could_resist(tg, tables):
    # Every roll of 2k2 against every roll of 4k3, with those that keep the same dice played once.
    ours, theirs = (
        Counter(tuple(sorted(faces)[-kept:]) for faces in product(range(1, 7), repeat=rolled))
        for rolled, kept in ((2, 2), (4, 3))
    )
    halts = Fraction(0)
    for dice, defense in product(ours, theirs):
        given = {"effect": "Sun's Song", "pool": "2k2", "dice": list(dice), "defense": list(defense)}
        if find_procedure("tg", "group-check").run(tg, given).results["condition"] == "Paralyzed":
            halts += Fraction(ours[dice] * theirs[defense], 6**6)
    song = tables.of(tg.find("Sun's Song", "song"))
    assert song[0].columns == ["Chance of Paralyzed"]
    assert cell(song, "2k2", "Chance of Paralyzed")[1] == halts < 1


def test_each_spells_average_is_that_of_its_procedure(tg, tables):
    for spell in (each for each in tg.of_kind("spell") if "damage" in each and "difficulty" not in each):
        (table,) = tables.of(spell)
        odds = odds_for(find_procedure("tg", table.procedure), tg, table.given)
        average = rounded(mean(odds.get("damage") or odds["Target 1: damage"]))
        assert cell([table], "5k4", "Average hearts")[0] == average, spell


def test_no_column_is_all_nothing(tg, tables):
    for table in (table for entry in tg.entries for table in tables.of(entry)):
        for place, column in enumerate(table.columns):
            assert {cells[place][0] for _, cells in table.rows} - {"0.00", "0%"}, (table.given, column)


def test_the_odds_come_before_the_examples_which_may_be_long(read):
    page = read("tg/rules/difficulty")
    assert page.index('id="odds"') < page.index('id="examples"')


@pytest.mark.parametrize(
    "more", [{"when": "hidden"}, {"modifiers": {"to": "increment", "add": 1, "per": "Magic"}}]
)
def test_a_spell_that_a_bare_pool_cannot_cast_has_no_table(more):
    game = probes.game_with("attack spell", more)
    assert Tables(game).of(game.find("Probe")) == [] and Tables(game).of(game.find("Hex"))
