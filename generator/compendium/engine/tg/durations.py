"""How long a spell or song lasts, read from the words that its entry gives."""

from __future__ import annotations

from compendium.model.names import quoted
from compendium.model.numbers import is_digits, plain
from compendium.model.problems import InputError

_UNTIMED = ("instant", "sustained", "indefinite")
_UNITS = ("success", "successes", "degree", "degrees", "degree of failure", "degrees of failure")


class Duration:
    """`rounds` for every `per` successes or degrees of failure; flat when `per` is 0."""

    def __init__(self, rounds: int, per: int) -> None:
        self.rounds = rounds
        self.per = per

    def lasts(self, degrees: int) -> int:
        """In whole rounds: what is left over earns nothing."""
        return self.rounds * (degrees // self.per) if self.per else self.rounds


def parse_duration(value: object) -> Duration | None:
    """`2 rounds`, `1 round per success` or `1 round per 2 degrees`; None for one not counted in rounds."""
    text = plain(value)
    if text in _UNTIMED:
        return None
    length, scales, scale = text.partition(" per ")
    rounds, _, word = length.partition(" ")
    per, _, unit = scale.partition(" ")
    if not is_digits(per):
        per, unit = "1", scale
    if is_digits(rounds) and word in ("round", "rounds") and (not scales or (unit in _UNITS and int(per))):
        return Duration(int(rounds), int(per) if scales else 0)
    raise InputError(
        f"{quoted(value)} is not a duration.\n"
        "Write instant, sustained, 2 rounds, 1 round per success or 1 round per 2 degrees of failure."
    )
