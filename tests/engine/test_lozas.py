from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, product

import pytest

from compendium.engine.lozas.dice import total_odds
from compendium.engine.odds import die, odds_for
from compendium.engine.registry import find_procedure
from compendium.model.entries import Entry
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset
from every_roll import odds_by_rolling
from resolving import resolver


@pytest.fixture
def lozas(compendium):
    return compendium.rulesets["lozas"]


@pytest.fixture
def resolve(lozas):
    return resolver(lozas)


@pytest.fixture
def odds(lozas):
    return lambda name, **given: odds_for(find_procedure(lozas.id, name), lozas, given)


def test_rolls_go_to_the_abilities_in_order_unless_some_are_named_best(resolve):
    def scores(**given):
        results = resolve("abilities", dice="1,2,9,9,4,4", **given)
        return results["body"], results["agility"], results["wisdom"]

    assert scores() == (3, 18, 8)
    assert scores(best="wisdom") == (3, 8, 18)
    assert scores(best="body,wisdom,agility") == (18, 3, 8)


def test_no_placing_of_the_free_points_gives_two_maximum_scores(resolve):
    placings = combinations_with_replacement(["body", "agility", "wisdom"], 2)
    assert {resolve("abilities", dice=[10] * 6, points=list(each))["at_maximum"] for each in placings} == {
        0,
        1,
    }


@pytest.mark.parametrize(("modifier", "roll", "passed"), [(0, 11, False), (1, 11, True), (-1, 10, False)])
def test_a_bonus_helps_a_roll_under_check(resolve, modifier, roll, passed):
    assert resolve("check", score=10, modifier=modifier, roll=roll) == {"passed": passed}


def test_a_d12_and_a_coin_are_a_d24(odds):
    assert odds("coin-roll") == {"total": die(24)}


@pytest.mark.parametrize(
    ("level", "events", "rolls", "worked", "slots", "drained"),
    [
        pytest.param(1, "spell,spell,spell", "1,1", 3, 1, False, id="a passed check keeps the last slot"),
        pytest.param(1, "spell,craft,spell", "1", 2, 0, True, id="crafting spends the last slot"),
        pytest.param(1, "craft,craft", "24,24", 0, 0, True, id="a fizzle spends a slot"),
        pytest.param(1, "item,item", "24,24", 2, 0, False, id="items take slots first"),
        pytest.param(1, "item,item,item,item", "24,24,24", 3, 0, True, id="then they drain"),
        pytest.param(2, "spell,potion", "none", 1, 4, False, id="a potion cannot overfill"),
        pytest.param(1, "spell,spell,potion", "24", 2, 1, False, id="a potion revives a drained sage"),
        pytest.param(1, "spell,spell,rest,spell", "24", 2, 0, False, id="rest gives no slots"),
        pytest.param(0, "item,item,rest,item", "24,1", 2, 0, False, id="rest ends a drain"),
    ],
)
def test_a_days_magic(resolve, level, events, rolls, worked, slots, drained):
    results = resolve("casting-day", level=level, wisdom=12, events=events, rolls=rolls)
    assert results == {"worked": worked, "slots": slots, "drained": drained}


@pytest.mark.parametrize(("roll", "gained"), [(12, 2), (13, 0)])
def test_a_plank_grows_only_if_the_crafting_works(resolve, roll, gained):
    assert (
        resolve("crafting", wisdom=12, slots=2, spell="Conjure Plank", length=14, roll=roll)["gained"]
        == gained
    )


@pytest.mark.parametrize(
    ("roll", "modifier", "armor_class", "hit", "critical"),
    [
        (12, 0, 13, False, False),
        (19, 5, 13, True, False),
        (1, 12, 13, True, False),
        (20, 0, 20, True, True),
        (20, 0, 21, True, False),
        (20, 1, 21, True, True),
        (20, -1, 20, True, False),
    ],
)
def test_a_natural_20_is_critical_only_if_it_would_have_hit(
    resolve, roll, modifier, armor_class, hit, critical
):
    results = resolve("attack", roll=roll, modifier=modifier, armor_class=armor_class)
    assert results == {"hit": hit, "critical": critical}


@pytest.mark.parametrize(("roll", "damage"), [(2, 0), (19, 12), (20, 24)])
def test_a_critical_doubles_the_dice(resolve, roll, damage):
    assert resolve("attack", armor_class=10, weapon="2 D6", roll=roll)["damage"] == damage


def test_each_point_of_body_and_agility_counts_toward_maneuvers(resolve):
    assert resolve("maneuver-score", body=22, agility=2) == {"score": 11 - 9}


def test_no_rule_breaks_a_tie(resolve):
    assert resolve("maneuver", attacker=2, attacker_roll=8, target_roll=10) == {"winner": "tie"}
    assert resolve("initiative", party_roll=3, monsters_roll=3) == {"first": "tie"}


@pytest.mark.parametrize(
    ("room", "moved", "damage"), [(0, 0, 5), (7, 7, Fraction(3, 2)), (10, 10, 0), (50, 10, 0)]
)
def test_push_deals_half_the_feet_not_moved(resolve, room, moved, damage):
    assert resolve("push", room=room) == {"moved": moved, "damage": damage}


def test_a_third_action_does_not_fit_in_a_turn(resolve):
    assert not resolve("turn", deeds="move,attack,cast a spell")["fits"]
    assert resolve("turn", deeds="talk,move,drop an item,attack")["fits"]


@pytest.mark.parametrize(
    ("name", "given"),
    [
        *[("check", {"score": score, "modifier": modifier}) for score in (2, 22) for modifier in (-3, 0, 3)],
        *[("attack", {"armor_class": armor, "weapon": "1d6"}) for armor in (1, 13, 20, 24)],
        ("attack", {"armor_class": 21, "weapon": "2d4", "modifier": 3}),
        ("attack", {"armor_class": 15, "modifier": -2}),
        *[("maneuver", {"attacker": attacker, "target": 1}) for attacker in (-18, 1, 4, 21)],
        ("initiative", {"party": 1}),
        ("crafting", {"wisdom": 15, "slots": 1, "modifier": -2}),
        ("coin-roll", {}),
    ],
)
def test_odds_equal_those_of_every_roll(lozas, odds, name, given):
    rolled = odds_by_rolling(find_procedure(lozas.id, name), lozas, given)
    exact = odds(name, **given)
    assert exact
    assert exact == {key: rolled[key] for key in exact}


def test_an_even_maneuver_ties_once_in_twenty(odds):
    assert odds("maneuver")["winner"] == {
        "attacker": Fraction(19, 40),
        "target": Fraction(19, 40),
        "tie": Fraction(1, 20),
    }


@pytest.mark.parametrize(("count", "sides"), [(0, 6), (1, 24), (2, 10), (5, 3)])
def test_odds_of_a_total_equal_those_of_every_roll(count, sides):
    totals = Counter(map(sum, product(range(1, sides + 1), repeat=count)))
    assert total_odds(count, sides) == {total: Fraction(ways, sides**count) for total, ways in totals.items()}


@pytest.mark.parametrize(
    ("name", "given", "message"),
    [
        ("sage", {"level": 0}, "out of range"),
        ("sage", {"level": 11}, "Give 1 to 10"),
        ("abilities", {"points": "body,body,body"}, "2 free points, not 3"),
        ("abilities", {"best": "body,body"}, "only one roll"),
        ("casting-day", {"level": 0, "wisdom": 9, "events": "spell"}, "Only a sage"),
        (
            "casting-day",
            {"level": 0, "wisdom": 9, "events": "item,item", "rolls": 1},
            "more than 1 Wisdom check",
        ),
        ("casting-day", {"level": 0, "wisdom": 9, "events": "item", "rolls": "1,2"}, "takes 1 die, not 2"),
        ("crafting", {"wisdom": 9, "slots": 1, "length": 14}, "needs a spell"),
        ("attack", {"armor_class": 9, "weapon": "sword"}, "not a number of dice"),
        ("attack", {"armor_class": 9, "weapon": "9999d6"}, "past the limit"),
        ("attack", {"armor_class": 9, "weapon": "1d6", "roll": 12, "dice": 7}, "not a face of a d6"),
        ("attack", {"armor_class": 9, "weapon": "1d6", "roll": 20, "dice": 3}, "takes 2 dice, not 1"),
        ("attack", {"armor_class": 9, "dice": 3}, "need a weapon"),
    ],
)
def test_impossible_input_is_refused_with_its_cause(resolve, name, given, message):
    with pytest.raises(InputError, match=message):
        resolve(name, **given)


def test_a_new_spell_leaves_the_count_of_the_original_list_alone(lozas):
    game = Ruleset(lozas.id, lozas.fields)
    for spell in [*lozas.of_kind("spell"), Entry("lozas/spells/blink", "spell", {"name": "Blink"})]:
        game.add(spell)
    assert resolver(game)("spell-list", level=1)["listed"] == 23
