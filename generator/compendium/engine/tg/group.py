"""The group opposed check: one attacker's roll against each of many defenders."""

from __future__ import annotations

from fractions import Fraction

from compendium.engine.odds import chained, mapped
from compendium.engine.tg.chances import threshold_odds
from compendium.engine.tg.dice import normalise, successes_at
from compendium.model.pools import Pool, parse_modifier

TYPE_CHECKING = False
if TYPE_CHECKING:
    from compendium.model.rulesets import Ruleset


class Challenge:
    """What the attacker's roll sets for every defender: a threshold, and past the highest a penalty."""

    def __init__(self, game: Ruleset, kept: int, successes: int) -> None:
        rule = game.find("Group Opposed Checks", "rule")
        self.kept = kept
        self.threshold: int = min(successes, rule["highest_threshold"])
        self.excess = successes - self.threshold
        self.penalty = parse_modifier(rule["excess_penalty"]) * self.excess

    def automatic(self, defender_kept: int) -> int:
        """A defender's dice beyond the attacker's number, which succeed whatever they show."""
        return max(0, defender_kept - self.kept)

    def successes(self, defense: list[int]) -> int:
        """For a defender's kept dice, from high to low and after any penalty. The lowest are automatic."""
        return successes_at(defense[: self.kept], self.threshold) + self.automatic(len(defense))

    def failure(self, defender_successes: int) -> int:
        return max(0, self.kept - defender_successes)


def _defender_odds(challenge: Challenge, defense: Pool, face: int | None) -> dict[int, Fraction]:
    pool = normalise(defense + challenge.penalty)
    if face is not None:
        return {challenge.successes([face] * pool.kept): Fraction(1)}
    automatic = challenge.automatic(pool.kept)
    odds = threshold_odds(Pool(pool.rolled, pool.kept - automatic), challenge.threshold)
    return mapped(odds, lambda successes: successes + automatic)


def group_odds(
    game: Ruleset, attack: Pool, defense: Pool, face: int | None = None
) -> dict[tuple[int, int, int], Fraction]:
    """The odds of each (threshold, defender's successes, degree of failure).

    `face` is what every defense die counts as, for a helpless defender.
    """

    def against(successes: int) -> dict[tuple[int, int, int], Fraction]:
        challenge = Challenge(game, normalise(attack).kept, successes)
        scores = _defender_odds(challenge, defense, face)
        return mapped(scores, lambda score: (challenge.threshold, score, challenge.failure(score)))

    return chained(threshold_odds(attack, game.constants["group_threshold"]), against)
