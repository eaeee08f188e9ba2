"""The tables of odds on entries' pages."""

from fractions import Fraction

import pytest

import probes
from compendium.engine.odds import mean, odds_for, rounded
from compendium.engine.registry import find_procedure
from compendium.engine.tg.tables import DEFENSE, POOLS, Tables
from compendium.loading.folders import find_folders
from compendium.site.calculators import odds_section
from compendium.site.pages import Site
from every_roll import odds_by_rolling


@pytest.fixture(scope="module")
def tables(tg):
    return Tables(tg)


def cell(table, row, column):
    return dict(table.rows)[row][table.columns.index(column)]


def test_every_spell_and_weapon_has_a_table_whose_link_gives_an_answer(compendium, tg, tables):
    site = Site(compendium, find_folders(None))
    for entry in [*tg.of_kind("spell", "weapon"), tg.find("Difficulty", "rule")]:
        assert "<table>" in odds_section(site, entry), entry.id
        table = tables.of(entry)
        assert find_procedure("tg", table.procedure).run(tg, table.given, lambda sides: 4).results, entry.id
    assert not odds_section(site, tg.find("Goron", "race"))


def test_each_weapons_averages_are_those_of_its_attack(tg, tables):
    attack = find_procedure("tg", "attack")
    for weapon in tg.of_kind("weapon"):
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


def test_the_odds_come_before_the_examples_which_may_be_long(read):
    page = read("tg/rules/difficulty")
    assert page.index('id="odds"') < page.index('id="examples"')


@pytest.mark.parametrize(
    "more", [{"when": "hidden"}, {"modifiers": {"to": "increment", "add": 1, "per": "Magic"}}]
)
def test_a_spell_that_a_bare_pool_cannot_cast_has_no_table(more):
    game = probes.game_with("attack spell", more)
    assert Tables(game).of(game.find("Probe")) is None and Tables(game).of(game.find("Hex"))
