"""A character, a monster, or a stand-in of which only a little is known. A creature never changes."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from compendium.engine.tg.creatures.peoples import ancestry
from compendium.engine.tg.mechanics.abilities import ability_of
from compendium.engine.tg.mechanics.features import (
    HOLDERS,
    Feature,
    Fields,
    all_features,
    all_parts,
    features_of,
    with_included,
)
from compendium.engine.tg.mechanics.modifiers import amount
from compendium.model.entries import Entry
from compendium.model.names import did_you_mean, listed, quoted, slug
from compendium.model.numbers import is_digits
from compendium.model.pools import parse_pool
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

WITH_SHIELD = "carrying a shield"
# The parts of the rules that only their owner can use. Gear, spells and actions are open to anyone.
_PERSONAL = ("technique", "trait", "ability", "attack")


class Creature:
    """`body` holds its plain numbers, such as `hearts` and `mass`, and `ranks` its stats by name.

    `features` are all that it has, apart from the gear in its hands and on its back. `states` name the
    circumstances and conditions that it is in.
    """

    def __init__(self, game: Ruleset, name: str = "", body: Fields | None = None) -> None:
        self.game = game
        self.name = name
        self.body = body or {}
        self.ranks: dict[str, int] = {}
        self.features: list[Feature] = []
        self.states: list[str] = []
        self.weapon: Entry | None = None
        self.weapons: list[Entry] = []  # All that it carries, the one in hand too.
        self.armor: Entry | None = None
        self.shield: Entry | None = None
        self.is_stand_in = True
        self.is_monster = False

    def but(self, **changes: Any) -> Creature:
        copy = Creature(self.game)
        for key, value in (vars(self) | changes).items():
            setattr(copy, key, value)
        return copy

    def having(self, features: Iterable[Feature] = (), states: Iterable[str] = ()) -> Creature:
        """Conditions bring what they include, and any feature may put it in a circumstance."""
        new = [
            f
            for f in with_included(features, self.game)
            if f.kind != "condition" or f.name not in self.states
        ]
        named = [each.name for each in new if each.kind == "condition"]
        named += [each.fields["circumstance"] for each in new if "circumstance" in each.fields]
        return self.but(features=self.features + new, states=[*self.states, *named, *states])

    def rank(self, name: str, asker: str = "This") -> int:
        if name not in self.ranks and self.is_stand_in:
            raise InputError(
                f"{asker} depends on a rank in {name}.\nSay who uses it, or what that rank is.", slug(name)
            )
        return self.ranks.get(name, 0)

    def most(self, feature: Feature) -> int:
        """How much it can spend on a feature. A rank that is not known is taken to be the highest."""
        rank: int = self.ranks.get(feature.fields.get("most", ""), self.game.constants["max_rank"])
        return max(0, rank - int(feature.fields.get("most_less", 0)))

    def listed_armor(self) -> Fraction:
        """The hearts that its suit stops, or a monster's own armor, before any modifier."""
        return amount(self.armor["reduction"] if self.armor else self.body.get("armor", 0))

    def usable(self, text: str) -> Feature:
        """What a name such as `Mortal Draw`, `Take Aim 2` or `Lore (History)` means to this creature."""
        name, _, subject = text.partition("(")
        for each in self.features if subject else ():
            if "subjects" in each.fields and slug(each.name) == slug(name):
                return each.but(each.fields["subjects"].count(slug(subject)))
        name, _, count = text.strip().rpartition(" ")
        if is_digits(count) and not _named(self.game, text):
            return self.usable(name).but(count=int(count))
        found = [each for each in _named(self.game, text) if each.is_usable()]
        own = [each for each in self.features if each.is_usable()]
        known = [f for f in own if slug(f.name) == slug(text) or any(f.is_same(other) for other in found)]
        choices = known or [each for each in found if self.is_stand_in or each.kind not in _PERSONAL]
        if choices and choices[0].kind == "mode" and len(choices) > 1:
            are_namesakes = choices[0].entry is not choices[1].entry
            modes = listed((quoted(_full_name(x) if are_namesakes else x.name) for x in choices), "or")
            raise InputError(f"{quoted(text)} has several effects.\nName one of them: {modes}.")
        if choices:
            return choices[0]
        if found:
            raise InputError(f"{self.name or 'This creature'} does not know {found[0].name}.\nLeave it out.")
        if passive := _named(self.game, text):
            raise InputError(
                f"{passive[0].name} is not something to use: it counts by itself.\nLeave it out."
            )
        names = [each.name for each in own + self.game.once(all_features) if each.is_usable()]
        mend = did_you_mean(text, names, "Name a technique, an action, a spell, a song or an item.")
        raise InputError(f"There is nothing called {quoted(text)} to use.\n{mend}")


def _full_name(part: Feature) -> str:
    """`Song of Embers: Bonfire`, which tells a part from its namesakes."""
    return f"{part.entry.name if part.entry else ''}: {part.name}"


def _parts_by_slug(game: Ruleset) -> dict[str, list[Feature]]:
    parts: dict[str, list[Feature]] = {}
    for feature in all_parts(game):
        for name in (feature.name, _full_name(feature)):
            parts.setdefault(slug(name), []).append(feature)
    return parts


def _named(game: Ruleset, name: str) -> list[Feature]:
    """The entries of that name, with a song standing for its modes; or else the parts of that name."""
    entries = sorted(game.matches(name, HOLDERS), key=lambda entry: HOLDERS.index(entry.kind))
    found = [f for entry in entries for f in features_of(entry) if f.kind != "song"]
    # Asking for the parts would have the editor run this again for every new attack or trait.
    if first := [each for each in found if each.entry and each.entry.kind not in game.yields]:
        return first
    return game.preferred(found, game.once(_parts_by_slug).get(slug(name), []))


def of_people(people: Entry, game: Ruleset, trade: int = 0) -> Creature:
    """Someone of this race or lineage. `trade` is the Movement turned into natural Mass."""
    line = ancestry(people, game)
    body = {key: line[-1][key] for key in ("mass", "movement", "swim") if key in line[-1]}
    for key, change in (("mass", trade), ("movement", -trade)):
        if key in body:
            body[key] += change
    creature = Creature(game, people.name, body)
    creature.features = [feature for entry in reversed(line) for feature in features_of(entry)]
    return creature


def of_monster(monster: Entry, game: Ruleset) -> Creature:
    """Its defense pool stands for its stats: the dice rolled for any Attribute, and those kept for any Virtue."""
    creature = Creature(game, monster.name, dict(monster.fields))
    abilities = [ability_of(each, game) for each in monster.get("abilities", [])]
    if "defense" in monster:
        pool = parse_pool(monster["defense"])
        for kind, rank in (("attribute", pool.rolled), ("virtue", pool.kept)):
            creature.ranks |= {stat.name: rank for stat in game.of_kind(kind)}
    for ability in abilities:
        if "shield" in ability.fields:
            creature.shield = game.find(ability.fields["shield"], "armor").changed({"name": ability.name})
        if "circumstance" in ability.fields and not ability.is_usable():
            creature.states.append(ability.fields["circumstance"])
    return creature.but(features=features_of(monster) + abilities, is_stand_in=False, is_monster=True)


def meters_of(physical: int, mental: int, game: Ruleset) -> Fields:
    """The hearts, MP and jump that these ranks give, before any rewards."""
    constants = game.constants
    return {
        "hearts": constants["base_hearts"] + physical,
        "mp": constants["mp_per_mental"] * mental,
        "jump": physical,
    }
