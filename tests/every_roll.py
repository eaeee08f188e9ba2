"""Odds the slow way, to hold the exact ones to: a procedure run on every roll that it can make."""

from collections import defaultdict
from fractions import Fraction
from math import prod


def odds_by_rolling(procedure, game, given):
    """The chance of each value of each result. The work grows sixfold with each d6, so keep to a few."""
    odds = defaultdict(lambda: defaultdict(Fraction))
    # [face, sides] for each die of the next roll. It grows as the procedure asks, since which dice are
    # rolled may depend on how the earlier ones fell.
    faces = []
    while True:
        ahead = iter(list(faces))

        def roller(sides, ahead=ahead):
            if (die := next(ahead, None)) is None:
                faces.append(die := [1, sides])
            return die[0]

        results = procedure.run(game, given, roller).results
        chance = Fraction(1, prod(sides for _, sides in faces))
        for key, value in results.items():
            odds[key][tuple(value) if isinstance(value, list) else value] += chance
        # Count on like an odometer: drop the dice at their top face, and turn the last one left.
        while faces and faces[-1][0] == faces[-1][1]:
            faces.pop()
        if not faces:
            return {key: dict(chances) for key, chances in odds.items()}
        faces[-1][0] += 1
