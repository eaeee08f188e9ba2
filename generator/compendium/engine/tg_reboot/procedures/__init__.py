"""Importing this package registers the game's procedures."""

from compendium.engine.tg_reboot.procedures import (  # noqa: F401
    brewing,
    damage,
    enchanting,
    environmentals,
    falling,
    guards,
    learning,
    lost,
    riding,
    sailing,
    searching,
    underwater,
)
