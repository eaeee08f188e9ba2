"""Roll-and-keep notation: pools (`6k5`), modifiers (`-1k1`) and difficulties (`2(4)`)."""

from __future__ import annotations

from compendium.model.names import quoted
from compendium.model.numbers import is_digits, plain
from compendium.model.problems import InputError

MOST_DICE = 40


class Pool:
    """Dice rolled and dice kept. A modifier is a pool whose numbers may be negative."""

    __slots__ = ("kept", "rolled")

    def __init__(self, rolled: int, kept: int) -> None:
        self.rolled = rolled
        self.kept = kept

    def __add__(self, other: Pool) -> Pool:
        return Pool(self.rolled + other.rolled, self.kept + other.kept)

    def __mul__(self, times: int) -> Pool:
        return Pool(self.rolled * times, self.kept * times)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pool) and (self.rolled, self.kept) == (other.rolled, other.kept)

    def __hash__(self) -> int:
        return hash((self.rolled, self.kept))

    def __repr__(self) -> str:
        return f"{self.rolled}k{self.kept}"

    def signed(self) -> str:
        """As a modifier: `+1k0`, `-0k1`, or `+1k0 -0k1` when the two numbers pull apart."""
        if self.rolled * self.kept < 0:
            return f"{Pool(self.rolled, 0).signed()} {Pool(0, self.kept).signed()}"
        return f"{'-' if min(self.rolled, self.kept) < 0 else '+'}{abs(self.rolled)}k{abs(self.kept)}"


class Difficulty:
    """How many kept dice must reach the threshold. `successes` is None for `N(4)`: every one counts."""

    __slots__ = ("successes", "threshold")

    def __init__(self, successes: int | None, threshold: int) -> None:
        self.successes = successes
        self.threshold = threshold

    def __repr__(self) -> str:
        return f"{'N' if self.successes is None else self.successes}({self.threshold})"


def within_limit(pool: Pool) -> Pool:
    if max(abs(pool.rolled), abs(pool.kept)) > MOST_DICE:
        raise InputError(f"{quoted(pool)} is past the limit of {MOST_DICE} dice in a pool.", code="limit")
    return pool


def _pool(text: str) -> Pool | None:
    """`6k5`, or as dice bots take it: `6d6k5` and `6d6kh5`."""
    rolled, _, kept = (part.strip() for part in text.partition("k"))
    if rolled.endswith("d6"):
        rolled, kept = rolled.removesuffix("d6").strip(), kept.removeprefix("h")
    return within_limit(Pool(int(rolled), int(kept))) if is_digits(rolled) and is_digits(kept) else None


def _sum(text: str) -> Pool | None:
    """A sign covers both numbers: `-2k1` takes 2 and 1."""
    total = Pool(0, 0)
    for term in text.replace(",", " ").replace("-", "+-").lstrip("+ ").split("+"):
        pool = _pool(term.strip().removeprefix("-"))
        if pool is None:
            return None
        total += pool * (-1 if term.strip().startswith("-") else 1)
    return within_limit(total)


def parse_pool(value: object) -> Pool:
    """A pool, with any bonuses and penalties after it summed: `5k4+1k0` is 6k4."""
    text = plain(value)
    pool = _sum(text) if text[:1].isdigit() else None
    if pool is None:
        raise InputError(
            f"{quoted(value)} is not a pool.\nWrite the six-sided dice rolled, k, and the dice kept: 6k5."
        )
    if min(pool.rolled, pool.kept) < 0:
        raise InputError(
            f"{quoted(value)} takes away more dice than the pool has.\n"
            "Give the penalty by itself, or write the pool that is left to roll."
        )
    return pool


def parse_modifier(value: object) -> Pool:
    """One or more bonuses and penalties, summed."""
    modifier = _sum(plain(value))
    if modifier is None:
        raise InputError(f"{quoted(value)} is not a modifier.\nWrite it like +1k0, -2k2 or +1k0 -0k1.")
    return modifier


def parse_difficulty(value: object) -> Difficulty:
    successes, _, rest = (part.strip() for part in plain(value).partition("("))
    threshold = rest.removesuffix(")").strip()
    if not (rest.endswith(")") and is_digits(threshold) and (successes == "n" or is_digits(successes))):
        raise InputError(
            f"{quoted(value)} is not a difficulty.\n"
            "Write the successes needed, then the lowest face that counts in brackets: 2(4)."
        )
    if not 1 <= int(threshold) <= 6:
        raise InputError(f"{quoted(value)} asks for a face that no die has.\nPut 1 to 6 in the brackets.")
    if successes != "n" and int(successes) > MOST_DICE:
        raise InputError(f"{quoted(value)} is past the limit of {MOST_DICE} dice in a pool.", code="limit")
    return Difficulty(None if successes == "n" else int(successes), int(threshold))
