"""What ranks give (hearts and MP) and what they cost."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from compendium.model.rulesets import Ruleset


def max_hearts(physical: int, game: Ruleset) -> int:
    """Before Heart Containers and Pieces of Heart."""
    return int(game.constants["base_hearts"] + physical)


def max_mp(mental: int, game: Ruleset) -> int:
    """Before any reward that lengthens the magic meter."""
    return int(game.constants["mp_per_mental"] * mental)


def free_rank(kind: str, game: Ruleset) -> int:
    """The rank that everyone has. `kind` is virtue, attribute or skill."""
    return 0 if kind == "skill" else int(game.constants["creation"]["starting_rank"])


def rank_cost(kind: str, rank: int, game: Ruleset) -> int:
    """The XP for the one step up to `rank`."""
    return int(game.constants["rank_cost"][kind] * rank) if rank > free_rank(kind, game) else 0


def raising_cost(kind: str, start: int, end: int, game: Ruleset) -> int:
    """The XP for every step from `start` up to `end`; 0 if `end` is no higher."""
    return sum(rank_cost(kind, rank, game) for rank in range(start + 1, end + 1))
