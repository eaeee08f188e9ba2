"""Importing this package registers the game's procedures."""

from compendium.engine.tg.procedures import (  # noqa: F401
    attacks,
    bodies,
    checks,
    combat_pools,
    gear,
    grapples,
    group_checks,
    initiative,
    movement,
    odds,
    ranks,
    revival,
    shoves,
    songs,
    spell_attacks,
    spell_casting,
    spell_costs,
    techniques,
    travel,
)
