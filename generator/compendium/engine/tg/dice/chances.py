"""Exact odds of roll-and-keep dice, found by counting rolls without listing them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import comb
from operator import lshift, mul

from compendium.engine.odds import chance_that, mapped, tallied
from compendium.engine.tg.dice.pools import ATTACKER, DEFENDER, SIDES, Contest, normalise, passes
from compendium.model.pools import Difficulty, Pool

# Many pairs of pools come to the same count, and a site asks for the same few again and again.
_COUNTED: dict[tuple[int, int, int], list[int]] = {}


def _moves(rolled: int, most: int) -> list[list[list[int]]]:
    """For each face from the highest to 2, `moves[after][before]`: the ways for the dice that show it
    to raise the count of dice placed.

    Counting stops at `most`, so a move that gets there also counts every way for the rest to fall.
    """
    left = range(rolled, rolled - most, -1)
    choices = [[comb(dice, after - rolled + dice) for dice in left[: after + 1]] for after in range(most)]
    short = [[comb(dice, more) for more in range(most - rolled + dice)] for dice in left]
    by_face = []
    for face in range(SIDES, 1, -1):
        lower = [(face - 1) ** dice for dice in left]
        full = [face**dice - sum(map(mul, short[i], lower[i:])) for i, dice in enumerate(left)]
        by_face.append([*choices, [*full, 1]])
    return by_face


def _pairs_won(mine: int, theirs: int, pairs: int) -> list[int]:
    """How many rolls of `mine` and `theirs` dice win 0, 1, 2… of the highest `pairs` outright.

    Dice are placed a face at a time, from the highest down. `grid[i][j]` counts the rolls that have
    placed i of mine and j of theirs. It packs a count for each number of pairs won into one integer,
    `width` bits to each, so that winning a pair is a shift.
    """
    if not pairs:
        return [SIDES ** (mine + theirs)]
    width = (SIDES ** (mine + theirs)).bit_length()
    counts = range(pairs + 1)
    # A die of mine wins if it fills a pair that neither side has reached. So the pairs that a move
    # wins are the fall in the number of such pairs: shift by that number before it, and back after.
    shifts = [[width * (pairs - j)] * j + [width * (pairs - i) for i in counts[j:]] for j in counts]
    grid: Iterable[Sequence[int]] = [[1]]
    for my_moves, their_moves in zip(_moves(mine, pairs), _moves(theirs, pairs), strict=True):
        columns = zip(*[[sum(map(mul, row, move)) for move in their_moves] for row in grid], strict=True)
        moved = []
        for column, shift in zip(columns, shifts, strict=True):
            ways = list(map(lshift, column, shift))
            moved.append([sum(map(mul, ways, my_moves[i])) >> shift[i] for i in counts])
        grid = zip(*moved, strict=True)
    # The dice still unplaced show 1, which wins nothing.
    packed = sum(map(sum, grid))
    return [(packed >> (width * won)) % (1 << width) for won in counts]


def pairs_won_odds(attack: Pool, defense: Pool, attacker_wins_ties: bool = False) -> dict[int, Fraction]:
    """The odds of how many compared pairs of kept dice go to the attacker."""
    attack, defense = normalise(attack), normalise(defense)
    # To win ties is to win each pair that the other side does not win outright.
    first, second = (defense, attack) if attacker_wins_ties else (attack, defense)
    dice = first.rolled, second.rolled, min(attack.kept, defense.kept)
    if dice not in _COUNTED:
        _COUNTED[dice] = _pairs_won(*dice)
    rolls = _COUNTED[dice][::-1] if attacker_wins_ties else _COUNTED[dice]
    total = SIDES ** (attack.rolled + defense.rolled)
    return {won: Fraction(count, total) for won, count in enumerate(rolls) if count}


def _pairs_split_odds(attack: Pool, defense: Pool) -> dict[tuple[int, int], Fraction]:
    """The odds of how many pairs each side wins outright. It is `_pairs_won`, packing two counts, and slower."""
    pairs, total = min(attack.kept, defense.kept), SIDES ** (attack.rolled + defense.rolled)
    if not pairs:
        return {(0, 0): Fraction(1)}
    width, size = total.bit_length(), pairs + 1
    grid = {(0, 0): 1}
    for my_moves, their_moves in zip(
        _moves(attack.rolled, pairs), _moves(defense.rolled, pairs), strict=True
    ):
        before, grid = grid, {(i, j): 0 for i in range(size) for j in range(size)}
        for (mine, theirs), ways in before.items():
            for i in range(mine, size):
                for j in range(theirs, size):
                    place = max(0, i - max(mine, j)) + size * max(0, j - max(theirs, i))
                    grid[i, j] += ways * my_moves[i][mine] * their_moves[j][theirs] << width * place
    packed = sum(grid.values())
    counts = [(packed >> (width * place)) % (1 << width) for place in range(size * size)]
    return {(place % size, place // size): Fraction(n, total) for place, n in enumerate(counts) if n}


def _splits_against(face: int, rolled: int, pairs: int) -> dict[tuple[int, int], Fraction]:
    """The odds of how many of the highest `pairs` dice are above one face, and how many below it."""
    return tallied(
        (
            (min(above, pairs), max(0, pairs - rolled + below)),
            Fraction(
                comb(rolled, above)
                * comb(rolled - above, below)
                * (SIDES - face) ** above
                * (face - 1) ** below,
                SIDES**rolled,
            ),
        )
        for above in range(rolled + 1)
        for below in range(rolled - above + 1)
    )


def threshold_odds(pool: Pool, threshold: int) -> dict[int, Fraction]:
    """The odds of how many kept dice show `threshold` or more."""
    pool = normalise(pool)
    misses = min(max(threshold - 1, 0), SIDES)
    rolls = [0] * (pool.kept + 1)
    for hits in range(pool.rolled + 1):
        ways = comb(pool.rolled, hits) * (SIDES - misses) ** hits * misses ** (pool.rolled - hits)
        rolls[min(hits, pool.kept)] += ways
    return {hits: Fraction(count, SIDES**pool.rolled) for hits, count in enumerate(rolls) if count}


def pass_chance(pool: Pool, difficulty: Difficulty) -> Fraction:
    odds = threshold_odds(pool, difficulty.threshold)
    return chance_that(odds, lambda successes: passes(successes, difficulty))


def contest_odds(
    attack: Pool, defense: Pool, ties: str = DEFENDER, face: int | None = None, with_ties: bool = False
) -> dict[Contest, Fraction]:
    """The odds of an opposed check. Each contest stands for every roll that wins as many pairs.

    `face` is what every defense die counts as. Only `with_ties` is a tied pair told from one won outright.
    """
    attack, defense = normalise(attack), normalise(defense)
    pairs = min(attack.kept, defense.kept)
    if face is not None:
        splits = _splits_against(face, attack.rolled, pairs)
    elif with_ties:
        splits = _pairs_split_odds(attack, defense)
    else:
        splits = mapped(pairs_won_odds(attack, defense, ties == ATTACKER), lambda won: (won, pairs - won))
    # Against middling dice the highest face wins its pair, and a 1 loses it.
    middle = SIDES // 2
    return {
        Contest(
            [SIDES] * won + [middle] * (pairs - won - lost) + [1] * (attack.kept - pairs + lost),
            [middle] * defense.kept,
            ties,
        ): chance
        for (won, lost), chance in splits.items()
    }


def success_odds(attack: Pool, defense: Pool, ties: str = DEFENDER) -> dict[int, Fraction]:
    """The odds of the attacker's successes, after the defender's spare dice cancel some."""
    return mapped(contest_odds(attack, defense, ties), lambda contest: contest.successes)
