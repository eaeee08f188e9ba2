"""Putting a creature in a circumstance, in a condition, or under the lasting effects of an entry."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction

from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.creatures.sides import Side
from compendium.engine.tg.mechanics.features import (
    COUNTS,
    LASTING,
    Feature,
    Fields,
    feature_of,
    features_by,
)
from compendium.engine.tg.mechanics.modifiers import change_of, repeats
from compendium.model.names import did_you_mean, quoted, slug
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

# What a lasting modifier may be `per` and still be fixed once, as it takes hold. The rest follow its bearer.
_FIXED_UNITS = ("success", "purchase", *COUNTS)


def left_by(
    feature: Feature, effect: Fields, maker: Side | None, degree: int, multiple: Fraction | int = 1
) -> Feature:
    """What an effect with `modifiers` or `riders` leaves on a creature. With no `maker`, no rank limits it."""
    modifiers = []
    for spec in effect.get("modifiers", []):
        grows = multiple if "add" in spec or "reduce" in spec else 1
        if spec.get("per", "success") in _FIXED_UNITS:
            count = feature.purchases if spec.get("per") == "purchase" else degree
            unmade = repeats(spec, count, None) if "per" in spec else 1
            times = maker.times(spec, feature, {"success": degree}) if maker else unmade
            modifiers.append(change_of(feature, spec, times * grows).fixed())
        else:
            scaled = change_of(feature, spec, grows)
            modifiers.append(spec | {scaled.operator: scaled.fixed()[scaled.operator]})
    return Feature(
        feature.name, LASTING, {"modifiers": modifiers, "effects": effect.get("riders", [])}, feature.entry
    )


def lasting_effects(feature: Feature) -> list[Fields]:
    return [each for each in feature.effects if "modifiers" in each or "riders" in each]


def _under(creature: Creature, feature: Feature) -> Creature:
    if feature.kind == "condition":
        return creature.having([feature])
    # Its count stands for the successes that made it.
    left = [left_by(feature, each, None, feature.count or 1) for each in lasting_effects(feature)]
    return creature.having(left, [feature.fields["circumstance"]] if "circumstance" in feature.fields else [])


def _meaning(name: str, creature: Creature) -> tuple[list[str], list[Feature]]:
    game = creature.game
    for word in game.constants["circumstances"]:
        if slug(word) == slug(name):
            return [word], game.once(features_by, "circumstance").get(word, [])
    if found := game.matches(name, ["condition"]):
        return [], [feature_of(found[0])]
    own = [each for each in creature.features if slug(each.name) == slug(name)]
    own = [*map(feature_of, game.matches(name, ["property"])), *own]
    try:
        feature = own[0] if own else Creature(game).usable(name)
    except InputError:
        mend = did_you_mean(name, switch_names(game))
        raise InputError(f"{quoted(name)} is not a circumstance, a condition or a stance.\n{mend}") from None
    if not lasting_effects(feature):
        raise InputError(f"{feature.name} leaves nothing behind to be under.\nLeave it out, or use it.")
    return [], [feature]


def switched(creature: Creature, names: Iterable[str]) -> Creature:
    """A name is a circumstance, a condition, or an entry with lasting effects: `Goron Curl`, `Cripple 2`."""
    for name in names:
        words, features = _meaning(name, creature)
        if not any(word in creature.states for word in words):
            for feature in features:
                creature = _under(creature, feature)
            creature = creature.having(states=words)
    return creature


def switch_names(game: Ruleset) -> list[str]:
    conditions = [each.name for each in game.of_kind("condition") if "circumstance" not in each]
    return [*game.constants["circumstances"], *conditions]
