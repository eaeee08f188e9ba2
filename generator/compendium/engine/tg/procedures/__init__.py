"""Importing this package registers the game's procedures."""
