"""Roll and keep: building a pool, passing a difficulty, and comparing two sides' kept dice."""

from __future__ import annotations

from compendium.model.pools import Difficulty, Pool, within_limit

SIDES = 6
DEFENDER, ATTACKER = "defender", "attacker"
NO_MODIFIER = Pool(0, 0)


def alternating(steps: int) -> Pool:
    """What skill ranks add: a rolled die for each odd step and a kept die for each even one."""
    return Pool((steps + 1) // 2, steps // 2)


def pool_of(attribute: int, virtue: int, skill: int = 0) -> Pool:
    """The pool before modifiers and normalizing."""
    return Pool(attribute, virtue) + alternating(skill)


def normalise(pool: Pool) -> Pool:
    """Move points from kept to rolled until no more are kept than rolled. Neither goes below 0."""
    moved = max(0, (pool.kept - pool.rolled + 1) // 2)
    return Pool(max(0, pool.rolled + moved), max(0, pool.kept - moved))


def as_rolled(pool: Pool) -> Pool:
    """Normalized, and refused if its modifiers have taken it past the limit on dice."""
    return within_limit(normalise(pool))


def needed(difficulty: Difficulty) -> int:
    """The successes that pass. Where every success counts, one is enough."""
    return 1 if difficulty.successes is None else difficulty.successes


def passes(successes: int, difficulty: Difficulty) -> bool:
    return successes >= needed(difficulty)


class Contest:
    """Two sides' kept dice, compared highest against highest."""

    def __init__(self, attack: list[int], defense: list[int], ties: str = DEFENDER) -> None:
        self.attack = sorted(attack, reverse=True)
        self.defense = sorted(defense, reverse=True)
        self.ties = ties
        pairs = list(zip(self.attack, self.defense, strict=False))
        self.attacker_wins = [
            mine > theirs or (mine == theirs and ties == ATTACKER) for mine, theirs in pairs
        ]
        self.tied = sum(mine == theirs for mine, theirs in pairs)
        self.unopposed = len(attack) - len(pairs)
        self.spare = len(defense) - len(pairs)
        self.won = sum(self.attacker_wins) + self.unopposed
        self.successes = max(0, self.won - self.spare)
        self.defender_successes = len(pairs) - sum(self.attacker_wins) + self.spare
        self.defender_outright = sum(theirs > mine for mine, theirs in pairs) + self.spare
        # A spare die counts once here: as the defender's success, not also as a cancellation.
        self.margin = self.won - self.defender_successes
