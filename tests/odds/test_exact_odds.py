"""The counted odds against two others: listing every roll, and the icepool library."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest

from compendium.engine.tg import opposed_odds
from compendium.engine.tg.dice.chances import pass_chance, success_odds, threshold_odds
from compendium.model.pools import Pool, parse_difficulty, parse_pool
from compendium.model.problems import InputError


def pools(most, least_kept=0):
    return [Pool(rolled, kept) for rolled in range(most + 1) for kept in range(least_kept, rolled + 1)]


@cache
def every_hand(pool):
    rolls = product(range(1, 7), repeat=pool.rolled)
    return Counter(tuple(sorted(roll, reverse=True)[: pool.kept]) for roll in rolls)


def as_chances(counts):
    return {outcome: Fraction(count, sum(counts.values())) for outcome, count in counts.items() if count}


@pytest.mark.parametrize("ties", ["defender", "attacker"])
def test_opposed_odds_equal_a_listing_of_every_roll(ties):
    for attack, defense in product(pools(4), repeat=2):
        counts = Counter()
        for (mine, ways), (theirs, more) in product(every_hand(attack).items(), every_hand(defense).items()):
            won = sum(a > d or (a == d and ties == "attacker") for a, d in zip(mine, theirs, strict=False))
            counts[max(0, won + len(mine) - len(theirs))] += ways * more
        assert success_odds(attack, defense, ties) == as_chances(counts), (attack, defense)


def test_unopposed_odds_equal_a_listing_of_every_roll():
    for pool, threshold in product(pools(5), range(8)):
        counts = Counter()
        for hand, ways in every_hand(pool).items():
            counts[sum(face >= threshold for face in hand)] += ways
        assert threshold_odds(pool, threshold) == as_chances(counts), (pool, threshold)


@cache
def pairs_won(attack_dice, defense_dice, pairs):
    mine, theirs = (icepool.d6.pool(rolled).highest(pairs) for rolled in (attack_dice, defense_dice))
    return mine.sort_pair(">", theirs).size()


def by_icepool(attack, defense):
    """Each kept die that has no partner counts for its side, whatever it shows."""
    won = pairs_won(attack.rolled, defense.rolled, min(attack.kept, defense.kept))
    return as_chances((won + attack.kept - defense.kept).clip(0, None))


def test_opposed_odds_equal_icepools_for_every_pair_of_pools_up_to_9k9():
    pairs = list(product(pools(9, least_kept=1), repeat=2))
    assert len(pairs) == 2025
    for attack, defense in pairs:
        assert opposed_odds(str(attack), str(defense)) == by_icepool(attack, defense), (attack, defense)


def test_large_pools_equal_icepools():
    assert opposed_odds("22k9", "40k12") == by_icepool(Pool(22, 9), Pool(40, 12))


def test_the_largest_pools_are_exact():
    strict, lenient = (success_odds(Pool(40, 40), Pool(40, 40), ties) for ties in ("defender", "attacker"))
    assert sum(strict.values()) == 1
    assert strict == {40 - won: chance for won, chance in lenient.items()}


def test_pools_are_normalized_first():
    assert opposed_odds("2k5", "1K3") == opposed_odds("4k3", "2k2")


@pytest.mark.parametrize(
    ("pool", "difficulty", "chance"),
    [("3k3", "2(5)", "7/27"), ("9k1", "2(2)", "0"), ("2k2", "N(4)", "3/4"), ("0k0", "0(6)", "1")],
)
def test_the_chance_to_pass_counts_only_kept_dice(pool, difficulty, chance):
    assert pass_chance(parse_pool(pool), parse_difficulty(difficulty)) == Fraction(chance)


@pytest.mark.parametrize(("pool", "cause"), [("six", "not a pool"), ("41k3", "limit of 40")])
def test_what_is_not_a_pool_is_refused_by_name(pool, cause):
    with pytest.raises(InputError, match=cause):
        opposed_odds(pool, "3k2")
