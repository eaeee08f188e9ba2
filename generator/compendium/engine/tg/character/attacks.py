"""Every attack that a character has: weapons as techniques improve them, then traits and techniques."""

from __future__ import annotations

from compendium.engine.tg.character.pools import row
from compendium.engine.tg.hits import NONE
from compendium.engine.tg.properties import properties_of
from compendium.engine.tg.rolls import NO_MODIFIER
from compendium.engine.tg.weapons import attack_modifier, defense_modifier
from compendium.model.entries import Record
from compendium.model.numbers import show, to_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from fractions import Fraction

    from compendium.engine.tg.character.pools import Pools, Row
    from compendium.engine.tg.character.reading import Character
    from compendium.model.entries import Entry
    from compendium.model.rulesets import Ruleset


def _improves(technique: Entry, weapon: Entry, game: Ruleset) -> bool:
    traits = {"weapon": [weapon], "property": properties_of(weapon, game)}
    traits |= {kind: [game.find(weapon[kind], kind)] for kind in ("skill", "virtue")}
    return any(
        all(game.find(name, kind) in traits[kind] for kind, name in wanted.items())
        for wanted in technique["sheet"]["improves"]
    )


class Wielded:
    """A weapon in this character's hands."""

    def __init__(self, weapon: Entry, character: Character) -> None:
        game = character.game
        self.damage = weapon.amount("damage")
        self.virtues = [weapon["virtue"]]
        self.properties = [each.name.partition(" (")[0] for each in properties_of(weapon, game)]
        extra = NONE
        for technique in character.known():
            sheet = technique.get("sheet", {})
            if "improves" in sheet and _improves(technique, weapon, game):
                self.damage = max(self.damage, technique.amount("damage", 0))
                extra += technique.amount("extra_damage", 0)
                if sheet.get("any_virtue"):
                    self.virtues = [virtue.name for virtue in game.of_kind("virtue")]
                if "adds_property" in sheet:
                    self.properties.append(sheet["adds_property"])
        self.damage += extra


def _weapon_notes(weapon: Entry, game: Ruleset) -> Iterator[str]:
    for modifier, where in (
        (attack_modifier(weapon, game, active=True), "against active defense"),
        (defense_modifier(weapon, game, active=True), "to your active defense"),
        (defense_modifier(weapon, game, active=False), "to your passive defense"),
    ):
        if modifier != NO_MODIFIER:
            yield f"{modifier.signed()} {where}"
    if "movement_times" in weapon:
        yield f"Movement × {show(weapon.amount('movement_times'))}"


class Attacks:
    def __init__(self, pools: Pools) -> None:
        self._pools = pools
        self._character = pools.character
        self._game = pools.character.game
        everywhere = [t for t in self._character.known() if t.get("sheet", {}).get("improves_every_attack")]
        self._extra = sum((each.amount("extra_damage", 0) for each in everywhere), NONE)

    def _facts(self, damage: Fraction | None, source: Record) -> Row:
        """A damage of None is the GM's to set."""
        return {
            "damage": None if damage is None else to_json(damage + self._extra),
            "range": source.get("range"),
        }

    def _weapon(self, name: str, weapon: Entry) -> Row:
        wielded = Wielded(weapon, self._character)
        notes = [", ".join(wielded.properties)] * bool(wielded.properties) + list(
            _weapon_notes(weapon, self._game)
        )
        pools = self._pools.of(weapon.fields, virtues=wielded.virtues)
        return row(name, weapon, pools, notes, **self._facts(wielded.damage, weapon))

    def _technique(self, technique: Entry) -> Row:
        sheet = technique["sheet"]
        roll, damage = sheet.get("attack"), None
        virtues: list[str] = []
        notes: list[str] = []
        if "like_weapon" in sheet:
            weapon = self._game.find(sheet["like_weapon"], "weapon")
            wielded = Wielded(weapon, self._character)
            roll, virtues, damage = roll or weapon.fields, [] if roll else wielded.virtues, wielded.damage
        if sheet.get("shield_damage"):
            shield = self._character.in_use(shield=True)
            damage, notes = (shield.amount("reduction"), []) if shield else (NONE, ["Needs a shield"])
        if "damage" in technique:
            damage = technique.amount("damage")
        return row(
            technique.name,
            technique,
            self._pools.of(roll, virtues=virtues),
            notes,
            **self._facts(damage, technique),
        )

    def rows(self, race: Entry | None) -> list[Row]:
        weapons = {owned.name: owned.entry for owned in self._character.owned("weapon") if owned.entry}
        weapons |= {each.name: each for each in self._game.of_kind("weapon") if each.get("unarmed")}
        rows = [self._weapon(name, weapon) for name, weapon in weapons.items()]
        for fields in race.get("traits", []) if race else ():
            if "attack" in fields:
                trait = Record(fields["name"], fields)
                facts = self._facts(trait.amount("damage") if "damage" in trait else None, trait)
                rows.append(row(trait.name, race, self._pools.of(trait["attack"]), **facts))
        own = [t for t in self._character.known() if {"attack", "like_weapon"} & set(t.get("sheet", {}))]
        return rows + [self._technique(technique) for technique in own]
