"""Importing this module registers the game's procedures, each of which stands beside its logic."""

from compendium.engine.tg.advancement import learning, raising  # noqa: F401
from compendium.engine.tg.combat import areas, attacks, downing, initiative, maneuvers, revival, uses  # noqa: F401
from compendium.engine.tg.creatures import bodies, movement, threats, travel  # noqa: F401
from compendium.engine.tg.dice import basics, forecasts  # noqa: F401
from compendium.engine.tg.gear import numbers  # noqa: F401
from compendium.engine.tg.magic import costs, songs, spells  # noqa: F401
