"""The switches of a sheet: which of them matter to a character, and what those that are on make of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from compendium.engine.tg.character.reading import Character
from compendium.engine.tg.combat.acts import GROUP, OPPOSED, PASSIVE, UNSKILLED, check_of
from compendium.engine.tg.creatures.switches import lasting_effects, switched
from compendium.engine.tg.gear.properties import properties_of
from compendium.engine.tg.mechanics.features import Feature, Fields, feature_of, features_by
from compendium.model.names import slug
from compendium.model.numbers import is_digits

ACTIVE_FOE = "foe defends actively"


def _split(text: str, names: Iterable[str]) -> tuple[str, int]:
    """A switch's name and count. One of `names` may itself end in a number."""
    name, _, count = text.rpartition(" ")
    return (name, int(count)) if is_digits(count) and slug(text) not in map(slug, names) else (text, 0)


def still_offered(character: Character, when: Sequence[str]) -> list[str]:
    """Without the switches for what the character no longer has."""
    most = {each["name"]: each.get("most", 0) for each in Toggles(character).offered()} if when else {}
    return [text for text in when if _split(text, most)[1] <= most.get(_split(text, most)[0], -1)]


def _specs(feature: Feature) -> list[Fields]:
    return [
        feature.fields,
        *feature.modifiers,
        *(m for each in feature.effects for m in each.get("modifiers", [])),
    ]


def states_in(specs: Sequence[Fields], whose: str = "you") -> set[str]:
    """The circumstances and conditions that these turn on: their holder's own, or its `foe`'s."""
    gates = [spec[block] for spec in specs for block in ("if", "unless") if block in spec]
    words = {spec["when"] for spec in specs if "when" in spec and whose == "you"}
    return words | {word for gate in gates for word in gate.get(whose, [])}


def _is_stance(feature: Feature) -> bool:
    """It leaves modifiers on its user, or on any friend, who may be its user."""
    is_friendly = check_of(feature) not in (OPPOSED, GROUP, None)
    left = [each for each in lasting_effects(feature) if "after" not in each or each in feature.own_effects()]
    return feature.is_usable() and any(each.get("of") == "self" or is_friendly for each in left)


def _joins_attacks(feature: Feature) -> bool:
    return (
        feature.kind == "technique"
        and feature.is_usable()
        and check_of(feature) is None
        and not all(each.get("always") for each in feature.modifiers)
    )


class Toggles:
    """`when` names the switches that are on. One that counts something takes the number: `Take Aim 2`."""

    def __init__(self, character: Character, when: Sequence[str] = ()) -> None:
        self._character, self._plain = character, character.creature()
        self._game = character.game
        self.when = list(when)
        self.guard = UNSKILLED if ACTIVE_FOE in when else PASSIVE
        self.techniques: list[Feature] = []
        self._counts: dict[str, int] = {}
        states = []
        for text in (each for each in when if each != ACTIVE_FOE):
            name, count = _split(text, (each.name for each in self._plain.features))
            own = next((each for each in self._plain.features if slug(each.name) == slug(name)), None)
            if own and own.unit() and count:
                self._counts[own.name] = count
            if own and _joins_attacks(own):
                self.techniques.append(self.counted(own))
            if not own or _is_stance(own) or not (own.unit() or _joins_attacks(own)):
                states.append(text)
        self.creature = switched(self._plain, states)

    def counted(self, feature: Feature) -> Feature:
        return feature.but(feature.purchases, self._counts.get(feature.name))

    def _gear(self) -> Iterator[Feature]:
        unarmed = [each for each in self._game.of_kind("weapon") if each.get("unarmed")]
        for entry in [
            each.entry for each in self._character.owned("weapon", "armor") if each.entry
        ] + unarmed:
            yield from map(feature_of, [entry, *properties_of(entry, self._game)])

    def offered(self) -> list[dict[str, Any]]:
        """Each with its `name` and `group`, and the `most` that it can count if it counts anything."""
        features = [*self._plain.features, *self._gear()]
        specs = [spec for feature in features for spec in _specs(feature)]
        words = states_in(specs)
        # Anyone can take an action, so its stance is everyone's.
        by_word = self._game.once(features_by, "circumstance")
        words |= {
            word
            for word, holders in by_word.items()
            if any(f.kind == "action" and _is_stance(f) for f in holders)
        }
        found = [
            {"name": word, "group": "Circumstances"}
            for word in self._game.constants["circumstances"]
            if word in words
        ]
        if any(
            spec.get("to") in ("attack pool", "increment") and "guard" in spec.get("if", {}) for spec in specs
        ):
            found.append({"name": ACTIVE_FOE, "group": "Circumstances"})
        for feature in self._plain.features:
            if _joins_attacks(feature) or _is_stance(feature) or (feature.is_usable() and feature.unit()):
                grows = feature.unit() or any(spec.get("per") == "success" for spec in _specs(feature))
                found.append(
                    {
                        "name": feature.name,
                        "group": "Stances and techniques",
                        **({"most": self._plain.most(feature)} if grows else {}),
                    }
                )
        conditions = [
            each
            for each in self._game.of_kind("condition")
            if "modifiers" in each and "circumstance" not in each
        ]
        return found + [{"name": each.name, "group": "Conditions"} for each in conditions]
