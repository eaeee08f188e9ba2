"""The tables among the game's constants."""

from __future__ import annotations

from typing import Any

from compendium.model.rulesets import Ruleset


def rows_of(game: Ruleset, topic: str, table: str) -> dict[str, dict[str, Any]]:
    return {row["name"]: row for row in game.constants[topic][table]}
