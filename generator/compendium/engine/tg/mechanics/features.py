"""Whatever holds modifiers and effects: an entry, or a named part of one, such as a trait or a song's mode."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from compendium.model.entries import Entry, FieldPath
from compendium.model.rulesets import Ruleset

if TYPE_CHECKING:
    from compendium.engine.needs import Cited

Fields = dict[str, Any]

# The lists whose items are parts, and the kind of each part.
PARTS = {"traits": "trait", "modes": "mode", "attacks": "attack"}
# What an effect leaves on a creature for a time.
LASTING = "lasting"
# The moments at which an effect waits for something to happen to its holder, and not for its holder to act.
REACTIONS = ("defending", "being missed", "being hit", "being hurt")
ALONE = TURN_START, DEFEAT = ("turn start", "defeat")
# What an entry's user can spend more or less of, and how much is meant if nobody says.
COUNTS = {"action": 1, "meter of area": 1, "meter of burst": 1, "extra target": 1, "quarter heart pierced": 0}
# The blanks of an ability, as in Split (X Y), which each monster fills with a number and with another monster.
ITS_NUMBER, ITS_MONSTER = "X", "Y"
COUNTS[ITS_NUMBER] = 1
# In order of preference, where two share a name.
HOLDERS = ("technique", "action", "spell", "song", "condition", "item", "rule", "ability", "property")

_ALWAYS_USED = ("spell", "mode", "attack", "action")
_SIGNS_OF_USE = ("action", "roll", "check", "weapon", "healing", "mp")


class Feature:
    """`purchases` is how often its holder has it, and `count` how much of its `unit` is being spent."""

    def __init__(
        self, name: str, kind: str, fields: Fields, entry: Entry | None = None, path: FieldPath = ()
    ) -> None:
        self.name = name
        self.kind = kind
        self.key = f"{kind}:{name}"
        self.fields = fields
        self.entry = entry
        self.path = path
        self.modifiers: list[Fields] = fields.get("modifiers", [])
        self.effects: list[Fields] = fields.get("effects", [])
        self.purchases = 1
        self.count: int | None = None

    def but(self, purchases: int = 1, count: int | None = None, **fields: Any) -> Feature:
        copy = Feature(self.name, self.kind, self.fields | fields, self.entry, self.path)
        copy.purchases, copy.count = purchases, count
        return copy

    def is_same(self, other: Feature) -> bool:
        return self.key == other.key

    def only_when_used(self) -> bool:
        return (
            self.kind in (*_ALWAYS_USED, "rule")
            or self.fields.get("type") == "active"
            or "guard" in self.fields
        )

    def own_effects(self) -> list[Fields]:
        """Those that follow from its holder's own act."""
        return [each for each in self.effects if each.get("after") not in REACTIONS + ALONE]

    def is_usable(self) -> bool:
        if "guard" in self.fields:
            return self.kind != "rule" and bool(self.own_effects())
        if self.kind in _ALWAYS_USED or self.fields.get("type") == "active":
            return self.fields.get("standing") != "unwritten"
        is_drunk = self.kind == "item" and any("after" not in each for each in self.effects)
        return self.kind != "song" and (is_drunk or any(key in self.fields for key in _SIGNS_OF_USE))

    def unit(self) -> str | None:
        """What its user chooses an amount of, as Take Aim's user chooses how many actions."""
        lasting = [spec for each in self.effects for spec in each.get("modifiers", [])]
        units = [each.get("per") for each in (*self.modifiers, *self.effects, *lasting)]
        units.append(self.fields.get("mp_per"))
        return next((str(unit) for unit in units if unit in COUNTS), None)

    def ruling(self, field: str) -> Cited | None:
        rests_on: dict[str, Cited] = self.fields.get("rests_on", {})
        return rests_on.get(field)


def features_of(entry: Entry) -> list[Feature]:
    """The entry itself, and then its parts. A song's modes take its action."""
    shared = {"action": entry["action"]} if entry.kind == "song" and "action" in entry else {}
    return [Feature(entry.name, entry.kind, entry.fields, entry)] + [
        Feature(part["name"], kind, shared | part, entry, (key, place))
        for key, kind in PARTS.items()
        for place, part in enumerate(entry.get(key, []))
    ]


def feature_of(entry: Entry) -> Feature:
    return Feature(entry["name"], entry.kind, entry.fields, entry)


def _holders(game: Ruleset) -> list[Entry]:
    return [each for each in game.of_kind(*HOLDERS, "race", "lineage", "monster") if each.whole]


def all_features(game: Ruleset) -> list[Feature]:
    return [feature for entry in _holders(game) for feature in features_of(entry)]


def all_parts(game: Ruleset) -> list[Feature]:
    holders = [entry for entry in _holders(game) if [key for key in PARTS if key in entry.fields]]
    return [feature for entry in holders for feature in features_of(entry)[1:]]


def _gives(entry: Entry, field: str) -> bool:
    fields = entry.fields
    return field in fields or bool(
        [part for key in PARTS if key in fields for part in fields[key] if field in part]
    )


def features_by(game: Ruleset, field: str) -> dict[str, list[Feature]]:
    """The game's features that have this field, by its value. Ask through `game.once`."""
    found: dict[str, list[Feature]] = {}
    # Making every feature would be a tenth of the engine's start in a browser.
    for feature in [each for entry in _holders(game) if _gives(entry, field) for each in features_of(entry)]:
        if field in feature.fields:
            found.setdefault(feature.fields[field], []).append(feature)
    return found


def with_included(features: Iterable[Feature], game: Ruleset) -> list[Feature]:
    """Each once, followed by what they include: whoever is Downed is also Helpless."""
    found: list[Feature] = []
    waiting = list(features)
    for feature in waiting:
        if not any(feature.is_same(other) for other in found):
            found.append(feature)
            kinds = ("condition",) if feature.kind == "condition" else ("technique", "action")
            waiting += [feature_of(game.find(name, *kinds)) for name in feature.fields.get("includes", [])]
    return found
