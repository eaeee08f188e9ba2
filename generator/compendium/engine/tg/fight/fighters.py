"""From a fighter's stored fields to the creature that it is now, and to all that it can use."""

from __future__ import annotations

from typing import Any

from compendium.engine.tg import needs
from compendium.engine.tg.character.reading import Character
from compendium.engine.tg.combat.acts import check_of
from compendium.engine.tg.creatures.creature import Creature, of_monster
from compendium.engine.tg.creatures.sides import Side
from compendium.engine.tg.creatures.switches import switched
from compendium.engine.tg.mechanics.features import LASTING, Feature, Fields, all_features, feature_of
from compendium.model.entries import Entry
from compendium.model.numbers import to_json
from compendium.model.rulesets import Ruleset

# A mark is anything that a fighter is under for a time. These are its kinds, besides LASTING.
STATE, GUARD, UPKEEP = "state", "guard", "upkeep"
_OPEN_TO_ALL = ("action", "rule", "item", "spell", "property")


def _does_something(feature: Feature) -> bool:
    """The Attack action only stands for a weapon, and a check with no effects is for the GM to read."""
    return feature.is_usable() and (feature.kind not in ("action", "rule") or bool(feature.effects))


def _labelled(features: list[Feature], taken: dict[str, Feature]) -> dict[str, Feature]:
    found: dict[str, Feature] = {}
    for each in features:
        label = f"{each.entry.name}: {each.name}" if each.entry and each.kind == "mode" else each.name
        other = found.get(label) or taken.get(label)
        if not (other and other.is_same(each)):
            found[f"{label} ({each.kind})" if other else label] = each
    return found


def _common(game: Ruleset) -> list[Feature]:
    return [each for each in game.once(all_features) if each.kind in _OPEN_TO_ALL and _does_something(each)]


def _by_id(game: Ruleset) -> dict[str, Entry]:
    return {entry.id: entry for entry in game.entries}


class Basis:
    """What a fighter is before anything happens to it. `own` and `uses` hold features by their labels."""

    def __init__(self, game: Ruleset, who: Fields) -> None:
        self.lacks: list[str] = []
        weapons: list[Entry] = []
        if "monster" in who:
            self.creature = of_monster(game.find(who["monster"], "monster"), game)
        else:
            character = Character(game, who["character"])
            self.creature = character.creature()
            self.lacks = [message.partition("\n")[0] for _, _, message in character.unknown]
            weapons = [each.entry for each in character.owned("weapon") if each.entry]
            weapons += [each for each in game.of_kind("weapon") if each.get("unarmed")]
            self.creature.weapon = self.creature.weapon or (weapons[-1] if weapons else None)
        usable = [each for each in self.creature.features if each.is_usable()]
        self.own = _labelled([*map(feature_of, weapons), *usable], {})
        self.uses = self.own | _labelled(game.once(_common), self.own)
        self.joiners = {k: f for k, f in self.uses.items() if f.kind != "weapon" and check_of(f) is None}


def kept_for(game: Ruleset) -> dict[object, Any]:
    """For what `game.once` cannot keep, since it is asked for with a dict."""
    return {}


def basis_of(game: Ruleset, fighter: Fields) -> Basis:
    kept, key = game.once(kept_for), repr(fighter["who"])
    if key not in kept:
        kept[key] = Basis(game, fighter["who"])
    basis: Basis = kept[key]
    return basis


def _marked(game: Ruleset, creature: Creature, mark: Fields) -> Creature:
    if mark["kind"] == STATE:
        return switched(creature, [mark["name"]]) if is_known(game, mark["name"]) else creature
    fields = {"modifiers": mark["modifiers"], "effects": mark["effects"]}
    return creature.having([Feature(mark["name"], LASTING, fields, game.once(_by_id).get(mark["entry"]))])


def is_known(game: Ruleset, state: str) -> bool:
    return state in game.constants["circumstances"] or bool(game.matches(state, ["condition"]))


def creature_now(game: Ruleset, fighter: Fields, marks: list[Fields] | None = None) -> Creature:
    """Fighters who are alike get the very same creature, so what is worked out for one serves for all."""
    basis, kept = basis_of(game, fighter), game.once(kept_for)
    marks = [m for m in (fighter["marks"] if marks is None else marks) if m["kind"] in (STATE, LASTING)]
    held = fighter.get("weapon", "")
    key = (basis, held, repr([[m["name"], m.get("modifiers"), m.get("effects")] for m in marks]))
    if key not in kept:
        creature = basis.creature.having(states=[needs.IN_COMBAT.name])
        if held in basis.own:
            creature.weapon = basis.own[held].entry
        for mark in marks:
            creature = _marked(game, creature, mark)
        kept[key] = creature
    now: Creature = kept[key]
    return now


def gauges(game: Ruleset, creature: Creature) -> Fields:
    """The most that it can have of each. Ask through `game.once`."""
    side = Side(creature)
    return {
        "most_hearts": to_json(side.meter("hearts") or 0),
        "most_mp": int(side.meter("mp") or 0),
        "actions": side.actions(),
    }
