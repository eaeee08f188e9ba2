"""Importing this package registers the game's procedures."""

from compendium.engine.epic.procedures import attack, magic  # noqa: F401
