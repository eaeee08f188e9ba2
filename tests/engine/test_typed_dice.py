"""Pools and dice as players write them."""

import pytest

from compendium.model.pools import Pool, parse_pool
from compendium.model.problems import InputError
from resolving import results
from small_game import RIPOSTE


@pytest.mark.parametrize(
    "typed", ["5k5+1k0", "5K4 + 1k0 + 0k1", "7k6 − 1k1", "6d6k5", "6D6 k5", "6d6kh5", "5d6k4+1k1"]
)
def test_a_pool_may_be_a_sum_or_name_its_dice(typed):
    assert parse_pool(typed) == Pool(6, 5)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("6d10k5", "six-sided"),
        ("6d6kl5", "not a pool"),
        ("6k5+1", "not a pool"),
        ("6k5 1k0", "not a pool"),
        ("+1k0", "not a pool"),
        ("1k1-2k2", "more dice than the pool has"),
        ("30k5+30k5", "limit of 40"),
    ],
)
def test_what_is_not_plainly_a_pool_is_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_pool(typed)


def test_the_commands_read_pools_and_dice_as_players_write_them(command):
    assert command("odds", "5k4+1k0", "--vs", "6d6k5") == command("odds", "6k4", "--vs", "6k5")
    assert command("odds", "tg/opposed", "attack=2k2+1k0", "defense=2d6k1") == command(
        "odds", "tg/opposed", "attack=3k2", "defense=2k1"
    )
    rolled = command("resolve", "tg/check", "pool=3k3+1k0", "dice=6542", "difficulty=2(5)", "--json")
    assert rolled.json["results"]["successes"] == 2


def test_a_file_stores_them_in_their_clean_spelling(small):
    given = "{pool: 3d6k3+1k0, dice: 6542, difficulty: 2(5)}"
    example = f"examples:\n  - {{title: A, run: check, given: {given}, expect: {{passed: yes}}}}\n"
    small.write("techniques/riposte", RIPOSTE + example)
    (riposte,) = (entry for entry in small.export()["entries"] if entry["name"] == "Riposte")
    assert riposte["examples"][0]["given"] == {"pool": "4k3", "dice": [6, 5, 4, 2], "difficulty": "2(5)"}


@pytest.mark.parametrize("typed", ["6, 12", "10", "6572"])
def test_a_number_that_is_no_run_of_faces_is_refused(tg, typed):
    with pytest.raises(InputError, match="not a face of a d6"):
        results(tg, "opposed", attack=typed, defense="1")


@pytest.mark.parametrize(
    ("weapon", "dice", "damage"), [("2d6", "65", 11), ("2d6", "12", 3), ("1d12", "12", 12)]
)
def test_digits_are_several_dice_only_where_no_face_has_two(compendium, weapon, dice, damage):
    lozas = compendium.rulesets["lozas"]
    assert results(lozas, "attack", armor_class=10, weapon=weapon, roll="12", dice=dice)["damage"] == damage
