"""The average number of attacks to down a creature, against sums that share no code with the engine."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compendium.engine.registry import find_procedure
from compendium.engine.tg.combat.downing import attacks_to_down, average_attacks
from compendium.engine.tg.creatures.roles import creature_of
from compendium.model.problems import InputError

QUARTER, HALF = Fraction(1, 4), Fraction(1, 2)


def by_survival(hearts, losses):
    """The mean number of hits is the sum of the chances of still standing after each, and each hit takes 1/p tries."""
    hits = {loss: chance for loss, chance in losses.items() if loss}
    to_hit, standing, total = sum(hits.values()), {hearts: 1}, 0
    while standing:
        total += sum(standing.values())
        before, standing = standing, Counter()
        for (left, chance), (loss, share) in product(before.items(), hits.items()):
            if left > loss:
                standing[left - loss] += chance * share / to_hit
    return total / to_hit


def kept_dice(rolled, kept):
    return Counter(tuple(sorted(roll, reverse=True)[:kept]) for roll in product(range(6), repeat=rolled))


def every_roll(attack, defense, increment, armor=0, edge=0):
    losses = Counter()
    for (mine, a), (theirs, d) in product(kept_dice(*attack).items(), kept_dice(*defense).items()):
        successes = sum(m > t for m, t in zip(mine, theirs, strict=False)) + len(mine) - len(theirs)
        hearts = successes * increment + edge * (len(mine) > len(theirs))
        losses[max(QUARTER, hearts - armor) if successes > 0 else 0] += a * d
    return {loss: Fraction(count, 6 ** (attack[0] + defense[0])) for loss, count in losses.items()}


def count(tg, **given):
    return find_procedure("tg", "attacks-to-down").run(tg, given).results


@given(
    st.fractions(QUARTER, 8, max_denominator=4),
    st.dictionaries(st.fractions(0, 3, max_denominator=4), st.integers(1, 50), min_size=2, max_size=5),
)
def test_the_chain_agrees_with_summing_the_chances_to_survive(hearts, weights):
    losses = {loss: Fraction(weight, sum(weights.values())) for loss, weight in weights.items()}
    assert average_attacks(hearts, losses) == by_survival(hearts, losses)


@pytest.mark.parametrize(
    ("attacker", "defender", "attack", "hearts", "rolls"),
    [
        ("Bokoblin", "Tavin", "Stick", 6, ((3, 3), (4, 4), HALF, QUARTER)),
        ("Tavin", "Bokoblin", "Sword", 2, ((6, 5), (3, 3), HALF, 0, QUARTER)),
        ("Zol", "Durrum", "Tackle", 6, ((3, 3), (3, 2), QUARTER, HALF)),
        ("Nerrin", "Rat", "Slingshot", HALF, ((3, 3), (4, 3), QUARTER)),
    ],
)
def test_a_hero_and_a_monster_need_what_every_roll_of_the_dice_says(
    tg, attacker, defender, attack, hearts, rolls
):
    best = attacks_to_down(
        *(creature_of(tg.find(name, "hero", "monster"), tg) for name in (attacker, defender))
    )
    assert (best.attack, best.average) == (attack, by_survival(hearts, every_roll(*rolls)))


def test_the_best_attack_is_the_quickest_against_this_foe_and_not_the_hardest(tg):
    attacks = [{"name": "Slam", "pool": "2k2", "damage": 3}, {"name": "Jab", "pool": "4k4", "damage": "1/4"}]
    best = {
        foe: count(tg, attacker={"attacks": attacks}, defender=foe)["attack"] for foe in ("Gel", "Chuchu")
    }
    assert best == {"Gel": "Jab", "Chuchu": "Slam"}


def test_a_foe_out_of_reach_takes_a_ranged_weapon_or_is_never_downed(tg):
    crow = {"hearts": 1, "defense": "2k2", "abilities": "Flying"}
    assert (
        count(
            tg,
            attacker={"race": "Hylian", "skills": {"ranged": 3}, "equipment": ["Great Axe", "Bow"]},
            defender=crow,
        )["attack"]
        == "Bow"
    )
    assert count(tg, attacker="Tavin", defender=crow) == {"attacks": "never"}


def test_spare_defense_dice_can_make_it_never(tg):
    assert count(tg, attacker="Keese", defender="Tavin") == {"attacks": "never"}


def test_too_many_hearts_are_refused_and_a_boss_is_not(tg):
    assert "attack" in count(tg, attacker="Tavin", defender={"hearts": 250, "defense": "8k5"})
    with pytest.raises(InputError, match="past the limit of 1000"):
        count(tg, attacker="Tavin", defender={"hearts": 9999, "defense": "8k5"})
