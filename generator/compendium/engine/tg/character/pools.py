"""A character's pools, and the rows of the sheet that show them."""

from __future__ import annotations

from compendium.engine.tg.dice import normalise, pool_of
from compendium.engine.tg.mass import armor_penalty
from compendium.engine.tg.rolls import NO_MODIFIER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from compendium.engine.tg.character.reading import Character
    from compendium.model.entries import Entry
    from compendium.model.pools import Pool

    Row = dict[str, Any]


def row(name: str, entry: Entry | None, pools: list[Row], notes: Sequence[str] = (), **facts: Any) -> Row:
    """One line of the sheet. `entry` is the page that explains it."""
    return {"name": name, "id": entry and entry.id, "pools": pools, "notes": list(notes), **facts}


class Pools:
    def __init__(self, character: Character) -> None:
        self.character = character
        self._game = character.game
        self._armor_penalty = armor_penalty(character.in_use(shield=False), self._game)
        self._hindered = [self._game.find(name, "skill") for name in ("Stealth", "Acrobatics")]

    def parts(self, roll: Mapping[str, Any], bonus: Pool = NO_MODIFIER) -> tuple[Pool, Pool]:
        """The pool and its modifier, for a `virtue` with a `skill` or an `attribute`."""
        rank = self.character.rank
        if "skill" not in roll:
            return pool_of(rank(roll.get("attribute", "Physical")), rank(roll["virtue"])), bonus
        skill = self._game.find(roll["skill"], "skill")
        pool = pool_of(
            rank(roll.get("attribute", skill["attribute"])), rank(roll["virtue"]), rank(skill.name)
        )
        return pool, bonus + self._armor_penalty if skill in self._hindered else bonus

    def final(self, roll: Mapping[str, Any]) -> Pool:
        pool, modifier = self.parts(roll)
        return normalise(pool + modifier)

    def of(
        self, roll: Mapping[str, Any], bonus: Pool = NO_MODIFIER, virtues: Sequence[str] = ()
    ) -> list[Row]:
        """A pool for each of `virtues`, the best first; without any, for the roll's own Virtue.

        `base` and `modifier` stay apart, since a further modifier must be added before normalizing.
        """
        pools = []
        for virtue in sorted(virtues or [roll["virtue"]], key=lambda name: -self.character.rank(name)):
            base, modifier = self.parts({**roll, "virtue": virtue}, bonus)
            pool = normalise(base + modifier)
            pools.append(
                {"virtue": virtue, "pool": str(pool), "base": str(base), "modifier": modifier.signed()}
            )
        return pools
