"""A weapon attack as it stands before the dice are rolled, so that a run and its odds agree."""

from __future__ import annotations

from compendium.engine.tg.damage import Damage
from compendium.engine.tg.hits import NONE, weapon_hit
from compendium.engine.tg.targets import Target
from compendium.engine.tg.weapons import attack_modifier

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fractions import Fraction
    from typing import Any

    from compendium.model.entries import Entry
    from compendium.model.rulesets import Ruleset


def attack_ties(game: Ruleset) -> str:
    """Who wins tied dice when a weapon attacks."""
    return str(game.find("Attack", "action")["ties"])


class Attack:
    """Its arguments are the inputs of `tg/attack`, less the dice. A shield implies an active defense."""

    def __init__(
        self,
        game: Ruleset,
        weapon: Entry,
        active: bool = False,
        bonus: Fraction | None = None,
        damage_type: str | None = None,
        **target: Any,
    ) -> None:
        self.weapon = weapon
        self.target = Target(game, **target)
        self.ties = attack_ties(game)
        self.modifier = attack_modifier(weapon, game, active or self.target.shield is not None)
        hit = weapon_hit(weapon, game, bonus or NONE, [damage_type] if damage_type else [])
        self.damage = Damage(game, hit, self.target)
