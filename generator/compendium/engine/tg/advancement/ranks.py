"""What ranks cost."""

from __future__ import annotations

from compendium.model.rulesets import Ruleset


def free_rank(kind: str, game: Ruleset) -> int:
    """The rank that everyone has. `kind` is virtue, attribute or skill."""
    return 0 if kind == "skill" else int(game.constants["creation"]["starting_rank"])


def rank_cost(kind: str, rank: int, game: Ruleset) -> int:
    """The XP for the one step up to `rank`."""
    return int(game.constants["rank_cost"][kind] * rank) if rank > free_rank(kind, game) else 0


def raising_cost(kind: str, start: int, end: int, game: Ruleset) -> int:
    """The XP for every step from `start` up to `end`; 0 if `end` is no higher."""
    return sum(rank_cost(kind, rank, game) for rank in range(start + 1, end + 1))
