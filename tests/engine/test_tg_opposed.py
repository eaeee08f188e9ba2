"""Pools and the two basic checks, against versions that follow the rulebook one die at a time."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compendium.engine.tg.dice.pools import Contest, normalise
from compendium.model.pools import Pool
from compendium.model.problems import InputError
from resolving import resolve, results, rulings

faces = st.lists(st.integers(1, 6), max_size=12)


def by_hand(attack, defense, ties):
    """(The attacker's successes after cancelling, the defender's successes.)"""
    attack, defense = list(attack), list(defense)
    attacker, defender = [], []
    while attack and defense:
        mine, theirs = max(attack), max(defense)
        attack.remove(mine)
        defense.remove(theirs)
        winner = ties if mine == theirs else "attacker" if mine > theirs else "defender"
        (attacker if winner == "attacker" else defender).append(mine)
    attacker += attack
    for spare in defense:
        defender.append(spare)
        attacker = attacker[1:]
    return len(attacker), len(defender)


@given(faces, faces, st.sampled_from(["attacker", "defender"]))
def test_an_opposed_check_matches_pairing_the_dice_by_hand(tg, attack, defense, ties):
    found = results(tg, "opposed", attack=attack, defense=defense, ties=ties)
    assert (found["successes"], found["defender_successes"]) == by_hand(attack, defense, ties)


@pytest.mark.parametrize("ties", ["attacker", "defender"])
def test_every_small_contest_matches_pairing_by_hand(ties):
    hands = [list(hand) for size in range(4) for hand in product((1, 3, 4, 6), repeat=size)]
    for attack, defense in product(hands, hands):
        contest = Contest(attack, defense, ties)
        assert (contest.successes, contest.defender_successes) == by_hand(attack, defense, ties)


@given(faces, faces)
def test_the_dice_drawn_as_successes_are_the_ones_counted(tg, attack, defense):
    run = resolve(tg, "opposed", attack=attack, defense=defense)
    marked = {row["label"]: row["marks"].count("success") for row in run.steps[0].get("dice", [])}
    spare = max(0, len(defense) - len(attack))
    assert max(0, marked.get("Attack", 0) - spare) == run.results["successes"]
    assert marked.get("Defense", 0) == run.results["defender_successes"]


@given(st.integers(-10, 20), st.integers(-10, 20))
def test_normalizing_matches_moving_one_point_at_a_time(rolled, kept):
    pool = Pool(rolled, kept)
    while kept > rolled:
        rolled, kept = rolled + 1, kept - 1
    assert normalise(pool) == Pool(max(0, rolled), max(0, kept))


@given(faces.filter(bool), st.data())
def test_an_unopposed_check_counts_only_the_highest_dice(tg, dice, data):
    kept, needed = (data.draw(st.integers(0, len(dice))) for _ in range(2))
    threshold = data.draw(st.integers(1, 6))
    successes = min(kept, len([face for face in dice if face >= threshold]))
    found = results(tg, "check", pool=f"{len(dice)}k{kept}", dice=dice, difficulty=f"{needed}({threshold})")
    assert found == {"successes": successes, "passed": successes >= needed}


def test_a_pool_in_place_of_dice_is_normalized_rolled_and_kept(tg):
    run = resolve(tg, "opposed", [2, 6, 5], attack="2k3", defense=[5, 5])
    assert run.steps[1]["dice"][0]["faces"] == [6, 5, 2]
    assert run.steps[1]["dice"][0]["marks"] == ["plain", "plain", "dropped"]
    assert run.results == {"successes": 1, "defender_successes": 1}


def test_odd_skill_ranks_add_rolled_dice_and_even_ones_kept_dice(tg):
    pools = [results(tg, "pool", attribute=2, virtue=1, skill=rank)["pool"] for rank in range(7)]
    assert pools == ["2k1", "3k1", "3k2", "4k2", "4k3", "5k3", "5k4"]


@pytest.mark.parametrize(
    ("pool", "modifier", "final", "cited"),
    [
        ("2k3", "+1k0", "3k3", ["Modifiers Before Normalizing"]),
        ("4k3", "+1k0", "5k3", []),
        ("1k1", "-2k2", "0k0", ["Empty Pools"]),
        ("3k1", "-0k2", "3k0", ["Empty Pools"]),
        ("2k2", "-3k0", "1k0", ["Empty Pools"]),
    ],
)
def test_modifiers_come_before_normalizing_and_stop_at_nothing(tg, pool, modifier, final, cited):
    run = resolve(tg, "pool", pool=pool, modifier=modifier)
    assert (str(run.results["pool"]), rulings(run)) == (final, cited)


def test_a_ruling_is_cited_only_when_the_dice_call_for_it(tg):
    assert rulings(resolve(tg, "opposed", attack=[6, 2], defense=[5, 3])) == []
    assert rulings(resolve(tg, "opposed", attack=[5], defense=[5, 3])) == ["Tied Dice", "Spare Defense Dice"]


@pytest.mark.parametrize(
    ("name", "inputs", "cause"),
    [
        ("pool", {"skill": 2}, "Attribute and a Virtue"),
        ("pool", {"pool": "3k2", "skill": 1}, "not both"),
        ("pool", {"pool": "40k40", "modifier": "+1k0"}, "limit of 40"),
        ("check", {"pool": "2k3", "dice": [6], "difficulty": "1(4)"}, "Give all 3, or the 2 kept"),
    ],
)
def test_a_pool_that_cannot_be_rolled_is_refused_with_the_cause(tg, name, inputs, cause):
    with pytest.raises(InputError, match=cause):
        resolve(tg, name, **inputs)
