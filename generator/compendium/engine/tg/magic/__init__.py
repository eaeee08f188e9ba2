"""Spells and songs."""
