from fractions import Fraction

import pytest

from compendium.engine.odds import odds_for
from compendium.engine.registry import find_procedure
from compendium.model.problems import InputError
from every_roll import odds_by_rolling

ATTACK = find_procedure("epic", "attack")
HIT = find_procedure("epic", "hit")


@pytest.fixture
def epic(compendium):
    return compendium.rulesets["epic"]


def test_every_roll_falls_in_its_band(epic):
    bands = [HIT.run(epic, {"rad": rad}).results["band"] for rad in range(1, 21)]
    hits = ["weak hit"] * 5 + ["mid hit"] * 5 + ["strong hit"] * 4 + ["critical hit"]
    assert bands == ["critical miss"] + ["miss"] * 4 + hits


@pytest.mark.parametrize(("rad", "fav"), [(1, 0), (5, 0), (6, 55), (20, 69)])
def test_a_miss_deals_nothing_and_a_critical_adds_nothing(epic, rad, fav):
    run = ATTACK.run(epic, {"rad": rad, "ban": 50, "add": 0, "rdd": 1})
    assert run.results == {"fav": fav}


def test_dice_left_out_are_rolled_as_a_d20_and_a_d10(epic):
    run = ATTACK.run(epic, {"ban": 3, "add": 2}, lambda sides: sides)
    assert run.results == {"fav": (20 + 3) - (2 + 10)}
    assert [row["faces"] for step in run.steps for row in step.get("dice", [])] == [[20], [10]]


@pytest.mark.parametrize("given", [{"rad": 21}, {"rad": 0}, {"rad": 9, "rdd": 11}])
def test_a_face_that_the_die_lacks_is_refused(epic, given):
    with pytest.raises(InputError, match="is not a face"):
        ATTACK.run(epic, {"ban": 3, **given})


@pytest.mark.parametrize(("ban", "add"), [(0, 0), (3, 5), (40, 2), (0, 18), (0, 30)])
def test_attack_odds_equal_those_of_every_roll(epic, ban, add):
    given = {"ban": ban, "add": add}
    assert odds_for(ATTACK, epic, given) == odds_by_rolling(ATTACK, epic, given)


def test_only_the_best_roll_against_the_worst_gets_through_thick_armor(epic):
    assert odds_for(ATTACK, epic, {"ban": 0, "add": 18}) == {
        "fav": {0: Fraction(199, 200), 1: Fraction(1, 200)}
    }


def test_three_rolls_in_four_hit(epic):
    odds = odds_for(HIT, epic, {})
    assert odds == odds_by_rolling(HIT, epic, {})
    assert odds["hits"][True] == Fraction(3, 4)


def test_each_of_the_five_abbreviations_finds_its_own_entry(epic):
    terms = epic.of_kind("term")
    assert sorted(term["abbreviation"] for term in terms) == ["ADD", "BAN", "FAV", "RAD", "RDD"]
    assert [epic.find(term["abbreviation"]) for term in terms] == terms
