"""The meters of one jump, or of one action's climbing or swimming, before any check to go farther."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from compendium.model.rulesets import Ruleset


def jump_distance(physical: int, game: Ruleset, running: bool = False) -> int:
    return physical * int(game.find("Jumping", "rule")["run_up_multiplier"] if running else 1)


def climb_distance(movement: int, game: Ruleset) -> int:
    """Also how far one swims, unless one sinks or has a swimming speed."""
    rule = game.find("Climbing and Swimming", "rule")
    return max(int(movement * rule.amount("movement_times")), int(rule["least_distance"]))
