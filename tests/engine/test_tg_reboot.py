from fractions import Fraction

import pytest

from compendium.engine.registry import find_procedure
from compendium.model.entries import Entry
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset
from resolving import resolver


@pytest.fixture
def reboot(compendium):
    return compendium.rulesets["tg-reboot"]


@pytest.fixture
def resolve(reboot):
    return resolver(reboot)


def test_a_free_technique_is_a_trait_but_a_free_spell_is_not(resolve):
    assert resolve("training", kind="technique", actions=2) == {"price": 0, "trait": True}
    assert resolve("training", kind="spell") == {"price": 0, "trait": False}


def test_an_mp_costs_more_to_learn_than_to_enchant(resolve):
    assert resolve("training", kind="spell", mp=1)["price"] == 30
    assert resolve("enchanting", mp=1, activation=1)["cost"] == 20


@pytest.mark.parametrize("activation", [2, 8])
def test_the_enchanting_gap_counts_either_way_and_takes_the_exponent_alone(resolve, activation):
    assert resolve("enchanting", mp=5, activation=activation, effects=3, materials=7) == {
        "cost": 540 + 7 + 100
    }


def test_a_fall_within_athletics_and_agility_is_harmless(resolve):
    damage = [resolve("falling", squares=squares, athletics=2, agility=3)["damage"] for squares in (0, 5, 6)]
    assert damage == [0, 0, Fraction(1, 4)]


def test_decanting_takes_the_last_part_even_if_it_is_the_active_one(resolve):
    assert resolve("dilution", contents="water,active", decant="yes") == {"parts": 1, "strength": 0}
    assert resolve("dilution", contents="active,water", decant="yes") == {"parts": 1, "strength": 1}


def test_a_brew_is_too_dilute_only_past_its_limit(resolve):
    assert resolve("dilution", contents="active,acid,water", limit=2)["too_dilute"]
    assert not resolve("dilution", contents="active,acid,water", limit=2, boil="acid")["too_dilute"]


@pytest.mark.parametrize(("pool", "riding", "rolled"), [(5, 0, 0), (2, 4, 2)])
def test_riding_caps_dice_and_never_adds_any(resolve, pool, riding, rolled):
    assert resolve("mounted", pool=pool, riding=riding) == {"rolled": rolled}


def test_water_changes_three_things(reboot):
    rule = reboot.find("Underwater Combat")
    assert "three things" in rule["summary"]
    assert len(rule["uses"]) == 3


def test_water_leaves_no_negative_dice_and_does_not_round_movement(resolve):
    assert resolve("water-penalties", roll="parry", pool=1, speed=5) == {
        "rolled": 0,
        "movement": Fraction(5, 2),
    }


def test_drowning_starts_the_round_after_guts_runs_out(resolve):
    assert resolve("drowning", guts=3, rounds=3)["rolls"] == 0
    assert resolve("drowning", guts=3, rounds=4, first_difficulty=2)["difficulty"] == 2


def test_drowning_invents_no_first_difficulty(resolve):
    assert resolve("drowning", guts=3, rounds=5) == {"rolls": 2, "harder": 1, "damage": 0}


def test_a_zora_chooses_a_buoyancy_which_is_level_by_default(resolve):
    assert resolve("buoyancy", armor="encumbering", race="zora")["buoyancy"] == -1
    assert resolve("buoyancy", armor="encumbering", race="zora", setting=1)["buoyancy"] == 0


@pytest.mark.parametrize(
    ("given", "successes"),
    [
        ({"squares": 2}, 0),
        ({"squares": 3}, 1),
        ({"squares": 30, "ally": 2}, 0),
        ({"squares": 30, "ally": 3}, 10),
        ({"squares": 30, "combat": "yes"}, 0),
    ],
)
def test_each_whole_range_takes_a_success_unless_an_ally_or_combat_spares_you(resolve, given, successes):
    assert resolve("lost", terrain=3, **given) == {"successes": successes}


@pytest.mark.parametrize(
    ("start", "events", "mode", "spotted"),
    [
        ("Casual", "fail,pass,fail", "Alert", False),
        ("Alert", "pass", "Alarmed", False),
        ("Alert", "pass,pass", "Alarmed", True),
        ("Alarmed", "evidence", "Alarmed", False),
        ("Alarmed", "beside alert", "Alarmed", False),
        ("Alert", "pass,pass,new day", "Alert", False),
    ],
)
def test_modes_only_rise_and_only_an_alarmed_guards_check_spots(resolve, start, events, mode, spotted):
    assert resolve("guard", start=start, events=events) == {"mode": mode, "spotted": spotted}


@pytest.mark.parametrize(
    ("reduction", "damage"), [(0, 5), (2, 5), (4, 3), (99, 2), ("2 1/2", Fraction(9, 2))]
)
def test_piercing_lands_in_full_and_uses_up_reduction(resolve, reduction, damage):
    assert resolve("piercing", piercing=2, standard=3, reduction=reduction) == {"damage": damage}


def test_a_weak_weapon_gains_all_the_piercing(resolve):
    assert resolve("modulation", standard=1) == {"new_standard": 0, "new_piercing": 2}


def test_sundering_stops_at_no_reduction(resolve):
    assert resolve("sundering", reduction="1/2", sunders=3) == {
        "lost": Fraction(1, 2),
        "left": 0,
        "damage": 0,
    }


def test_an_environmental_counts_once_however_often_it_is_included(resolve):
    assert resolve("environment", hazards="Storm,Rain,Gale,Storm") == resolve("environment", hazards="Storm")


def test_different_environmentals_add_up(resolve):
    results = resolve("environment", hazards="Darkness,Gust,Fog,Heavy Debris,Hazardous Air,Extreme Cold")
    assert (results["ranged"], results["perception"], results["damage"]) == (-6, -7, Fraction(1, 2))
    assert not results["can_dodge"]


def test_a_gales_constant_knockback_rules_out_sprinting(resolve):
    assert not resolve("environment", hazards="Gale")["can_sprint"]


def test_environmentals_that_include_each_other_do_not_loop(reboot):
    game = Ruleset(reboot.id, reboot.fields)
    game.add(reboot.find("Environmental Penalties Add Up"))
    for name, other in ("ab", "ba"):
        fields = {"name": name, "severity": "mild", "includes": [other], "perception": -1}
        game.add(Entry(f"{game.id}/environmentals/{name}", "environmental", fields))
    assert find_procedure(game.id, "environment").run(game, {"hazards": "a"}).results["perception"] == -2


@pytest.mark.parametrize(
    ("given", "speed"),
    [
        ({"boom": "closed", "heading": "across", "oars": "yes"}, 0),
        ({"boom": "full", "heading": "against"}, 0),
        ({"boom": "half", "heading": "tacking"}, Fraction(3, 2)),
        ({"boom": "full", "heading": "across"}, 12),
        ({"boom": "full", "heading": "across", "oars": "yes"}, 15),
        ({"boom": "full", "heading": "across", "oars": "yes", "oars_raise_cap": "yes"}, 24),
    ],
)
def test_an_average_wind_is_multiplied_and_then_capped(resolve, given, speed):
    assert resolve("ship-speed", ship=15, **given)["speed"] == speed


def test_a_search_in_combat_rolls_half_the_dice_rounded_as_the_table_likes(resolve):
    assert resolve("search", wits=1, combat="yes")["rows"] == []
    assert resolve("search", wits=1, combat="yes", round_up="yes")["rows"] == [6]


@pytest.mark.parametrize(
    ("name", "given", "message"),
    [
        ("enchanting", {"mp": 999, "activation": 0, "effects": 99}, "past the limit"),
        ("enchanting", {"mp": 5, "activation": 0, "effects": 10**9}, "out of range"),
        ("dilution", {"contents": "active,water,water,water"}, "holds 3 parts, not 4"),
        ("dilution", {"contents": "water"}, "no active ingredient"),
        ("dilution", {"contents": "active,water", "decant": "yes", "boil": "water"}, "no water to boil"),
        ("drowning", {"guts": 3, "rounds": 4, "failures": 2}, "cannot have failed 2"),
        ("buoyancy", {"armor": "encumbering", "race": "Zora", "setting": 2}, "Give -1 to 1"),
        ("buoyancy", {"armor": "encumbering", "race": "Goron", "setting": 0}, "Leave this out"),
        ("lost", {"squares": 5, "terrain": 0}, "out of range"),
        ("search", {"wits": 3, "dice": "1,2"}, "takes 3 dice, not 2"),
    ],
)
def test_impossible_input_is_refused_with_its_cause(resolve, name, given, message):
    with pytest.raises(InputError, match=message):
        resolve(name, **given)
