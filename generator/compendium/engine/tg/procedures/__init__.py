"""Importing this package registers the game's procedures."""

from compendium.engine.tg.procedures import (  # noqa: F401
    group_checks,
    odds,
    songs,
    spell_attacks,
    spell_casting,
    spell_costs,
    techniques,
)
