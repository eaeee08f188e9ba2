"""Importing this package registers the game's procedures."""

from compendium.engine.lozas.procedures import (  # noqa: F401
    abilities,
    attacks,
    checks,
    contests,
    magic,
    movement,
)
