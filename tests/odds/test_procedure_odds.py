"""A procedure's odds are what running it on every possible roll gives."""

from collections import Counter
from fractions import Fraction

import pytest

from compendium.engine.calculator import Cup, calculate, foresee
from compendium.engine.odds import odds_for
from compendium.engine.registry import find_procedure
from compendium.model.problems import InputError
from every_roll import odds_by_rolling

AHEAD, BEHIND = {"attack": "2k2", "defense": "2k1"}, {"attack": "2k1", "defense": "1k3"}
CASES = [
    ("check", {"pool": "2k4", "difficulty": "2(5)"}),
    ("check", {"pool": "1k3", "difficulty": "N(4)", "modifier": "+2k0"}),
    ("opposed", {**BEHIND, "ties": "attacker"}),
    ("attack", {**AHEAD, "weapon": "Sword", "armor": "Chain Mail"}),
    ("attack", {**BEHIND, "weapon": "Sword", "armor": "Leather"}),
    ("attack", {**AHEAD, "weapon": "Great Mace", "armor": "Leather", "target": "Miniblin"}),
    ("attack", {"attack": "1k2", "defense": "1k1", "weapon": "Pike", "shield": "Iron Shield"}),
    ("attack", {**AHEAD, "weapon": "Axe", "conditions": "Helpless"}),
    ("dodge", BEHIND),
    ("shove", {"attack": "1k1", "defense": "2k2", "charge": "yes", "target": "Deku Scrub"}),
    ("grapple", {"attack": "1k1", "defense": "2k1"}),
    ("break-grapple", AHEAD),
    ("escape-grapple", AHEAD),
]


@pytest.mark.parametrize(("name", "given"), CASES)
def test_odds_equal_running_the_procedure_on_every_roll(tg, name, given):
    procedure = find_procedure("tg", name)
    assert odds_for(procedure, tg, given) == odds_by_rolling(procedure, tg, given)


def test_kept_dice_that_are_already_known_leave_no_odds(tg):
    assert foresee(tg, "attack", {"weapon": "Sword", "attack": "6, 5", "defense": "2k2"}) == []


def test_a_chart_has_each_chance_and_the_chance_of_that_or_more(tg):
    charts = {each["key"]: each for each in foresee(tg, "check", {"pool": "2k2", "difficulty": "2(4)"})}
    bars = [
        (bar["label"], bar["chance"], bar["or_more"], bar["length"]) for bar in charts["successes"]["bars"]
    ]
    assert bars == [("0", "1/4", "100%", 50), ("1", "1/2", "75.0%", 100), ("2", "1/4", "25.0%", 50)]
    assert (charts["successes"]["average"], charts["passed"]["average"]) == ("1.00", None)


def test_the_chance_of_an_opposed_check_is_that_of_any_success(tg):
    run = find_procedure("tg", "odds").run(tg, {"pool": "1k1", "defense": "1k1"})
    assert run.results["chance"] == Fraction(15, 36)


@pytest.mark.parametrize("given", [{}, {"difficulty": "2(4)", "defense": "2k2"}])
def test_a_chance_needs_a_difficulty_or_a_defender_and_not_both(tg, given):
    with pytest.raises(InputError, match="one of the two"):
        find_procedure("tg", "odds").run(tg, {"pool": "3k2", **given})


def test_passing_back_the_dice_repeats_the_answer_whatever_the_seed(tg):
    given = {"attack": "6k5", "defense": "5k4"}
    first = calculate(tg, "opposed", given, seed=1)
    assert calculate(tg, "opposed", given, seed=2, rolled=first["rolled"]) == first | {
        "origin": "Dice from the link"
    }
    assert calculate(tg, "opposed", given, seed=2)["rolled"] != first["rolled"]


def test_an_earlier_face_that_the_die_lacks_is_rolled_anew():
    cup = Cup([20, 3], seed=7)
    assert cup(6) <= 6
    assert cup(6) == 3


def test_new_dice_are_fair_from_the_first_roll_of_neighboring_seeds():
    firsts = Counter((cup(6), cup(6)) for cup in (Cup([], seed) for seed in range(18000)))
    assert len(firsts) == 36
    assert all(420 < count < 580 for count in firsts.values())
