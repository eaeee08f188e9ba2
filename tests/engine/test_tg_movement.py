"""Mass, and getting about."""

import pytest

from compendium.model.problems import InputError
from resolving import resolve, results, rulings


def test_each_mass_falls_in_its_category(tg):
    names = [results(tg, "creature", creature={"mass": mass})["category"] for mass in range(11)]
    assert names == ["Negligible"] + ["Light"] * 2 + ["Medium"] * 3 + ["Heavy"] * 3 + ["Massive"] * 2


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        pytest.param({"race": "Rito"}, (3, 7, "Light", False), id="hollow bones"),
        pytest.param({"race": "Rito", "trade": -1}, (2, 8, "Light", False), id="hollow bones stop at Light"),
        pytest.param({"race": "Rito", "conditions": "Miniaturized"}, (0, 3, "Negligible", False), id="tiny"),
        pytest.param({"race": "Korok", "trade": 1}, (3, 7, "Medium", False), id="a trade moves the category"),
        pytest.param({"race": "Goron", "trade": -1}, (5, 5, "Medium", True), id="a Goron always sinks"),
        pytest.param(
            {"race": "Goron", "trade": 1, "armor": "Iron Knuckle Full Suit"},
            (10, 0, "Heavy", True),
            id="armor",
        ),
    ],
)
def test_mass_movement_category_and_sinking(tg, inputs, expected):
    found = results(tg, "mass", **inputs)
    assert (found["mass"], found["movement"], found["category"], found["sinks"]) == expected


@pytest.mark.parametrize(
    ("inputs", "meters"),
    [
        ({}, 2),
        ({"run_up": 2}, 2),
        ({"run_up": 9}, 4),
        ({"check": [6, 5, 4]}, 3),
        ({"run_up": 3, "check": [4] * 4}, 6),
    ],
)
def test_a_run_up_doubles_a_jump_but_not_what_the_check_adds(tg, inputs, meters):
    assert results(tg, "jump", physical=2, **inputs) == {"meters": meters}


@pytest.mark.parametrize(
    ("inputs", "meters"),
    [
        ({"movement": 0}, 1),
        ({"movement": 1}, 1),
        ({"movement": 7}, 3),
        ({"race": "Hylian", "armor": "Darknut Full Plate"}, 2),
        ({"race": "Kokiri", "monkey_climb": True}, 7),
    ],
)
def test_climbing_is_half_movement_rounded_down_and_at_least_a_meter(tg, inputs, meters):
    assert results(tg, "climb", **inputs) == {"meters": meters}


def test_a_zora_swims_at_its_own_speed(tg):
    assert results(tg, "swim", race="Zora", check=[6, 6]) == {"meters": 9, "sinks": False}


@pytest.mark.parametrize(
    ("inputs", "cited"),
    [
        ({"race": "Goron"}, []),
        ({"race": "Hylian", "armor": "Darknut Full Plate"}, ["Armor and Mass Category"]),
    ],
)
def test_no_check_saves_one_who_sinks(tg, inputs, cited):
    run = resolve(tg, "swim", **inputs, check=[6, 6])
    assert (run.results, rulings(run)) == ({"meters": 0, "sinks": True}, cited)


def test_a_party_keeps_the_pace_of_its_heaviest_category(tg):
    assert results(tg, "travel", party="Rito, Negligible")["miles_per_day"] == 35
    assert results(tg, "travel", party="Korok, Heavy, Moblin", miles=30)["days"] == "6/5"


@pytest.mark.parametrize(
    ("name", "inputs", "cause"),
    [
        ("travel", {"party": "Hylian, Massive"}, "no pace for Massive"),
        ("travel", {"party": ","}, "Nobody"),
        ("climb", {}, "depends on Movement"),
        ("mass", {"race": "Goron", "trade": 2}, "no more than 1"),
    ],
)
def test_what_the_rules_do_not_cover_is_refused_with_the_cause(tg, name, inputs, cause):
    with pytest.raises(InputError, match=cause):
        resolve(tg, name, **inputs)


def test_a_race_added_later_is_not_counted_among_the_originals(rules, command):
    (rules / "tg/races/minish.yaml").write_text("name: Minish\nmass: 0\nmovement: 10\n")
    found = command("resolve", "tg/peoples", "--rules", rules, "--json").json["results"]
    assert found == {"peoples": 14, "lightest": 1, "heaviest": 7}


def test_a_miniblin_climbs_at_its_full_movement(tg):
    assert results(tg, "climb", race="Miniblin") == {"meters": 7}
