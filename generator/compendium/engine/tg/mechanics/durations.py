"""How long something lasts, from the words that its entry gives. The schema has checked their form."""

from __future__ import annotations

INSTANT, SUSTAINED, MOMENT = "instant", "sustained", "a moment"


def rounds_of(duration: str, degree: int) -> int | None:
    """The whole rounds of `2 rounds` or `1 round per 2 successes`; None for what is not counted in rounds."""
    rounds, _, scale = duration.partition(" per ")
    if not rounds[0].isdigit():
        return None
    every = int(scale.split()[0]) if scale[:1].isdigit() else 1
    return int(rounds.split()[0]) * (degree // every if scale else 1)
