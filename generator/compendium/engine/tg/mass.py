"""Mass, its categories and Movement, as race, armor and conditions leave them."""

from __future__ import annotations

from compendium.engine.tg.properties import properties_of, total_of
from compendium.model.names import listed
from compendium.model.numbers import parse_whole
from compendium.model.pools import parse_modifier
from compendium.model.problems import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from compendium.model.entries import Entry
    from compendium.model.pools import Pool
    from compendium.model.rulesets import Ruleset

PEOPLES = ("race", "lineage")


def race_of(people: Entry, game: Ruleset) -> Entry:
    """A race itself, or the race that a lineage belongs to."""
    return game.find(people["race"], "race") if people.kind == "lineage" else people


def category_names(game: Ruleset) -> list[str]:
    """From lightest to heaviest. Elsewhere a category is its place in this list."""
    return [category["name"] for category in game.constants["mass_categories"]]


def category_of(mass: int, game: Ruleset) -> int:
    return max(0, sum(mass >= category["least"] for category in game.constants["mass_categories"]) - 1)


def is_shield(gear: Entry) -> bool:
    return bool(gear.get("class") == "shield")


def _class_of(armor: Entry | None, game: Ruleset) -> dict[str, Any]:
    classes: dict[str, dict[str, Any]] = game.constants["armor_classes"]
    if armor is None or is_shield(armor):
        return {}
    if str(armor["class"]).lower() not in classes:
        raise InputError(f"{armor.name} is of no class of armor.\nUse {listed(classes, 'or')}.")
    return classes[str(armor["class"]).lower()]


def armor_mass(armor: Entry | None, game: Ruleset) -> int:
    """The Mass that an armor adds, which is also the Movement that it takes."""
    from_qualities = total_of("mass", properties_of(armor, game)) if armor else 0
    return int(_class_of(armor, game).get("mass", 0) + from_qualities)


def armor_penalty(armor: Entry | None, game: Ruleset) -> Pool:
    """Its modifier to Stealth and Acrobatics."""
    return parse_modifier(_class_of(armor, game).get("penalty", "+0k0"))


def forced_movement_shift(armor: Entry | None, game: Ruleset) -> int:
    """The categories by which an armor's wearer counts as heavier when pushing or pushed."""
    return int(_class_of(armor, game).get("forced_movement_shift", 0))


def forced_movement(spaces: int, source: int, target: int) -> int:
    """How far a push of `spaces` goes between two categories. No push stays no push."""
    return max(0, spaces + source - target) if spaces else 0


class Body:
    """One creature's Mass, category and Movement. `trade` is the Movement turned into natural Mass."""

    def __init__(
        self,
        game: Ruleset,
        people: Entry,
        armor: Entry | None = None,
        trade: int = 0,
        conditions: Sequence[Entry] = (),
    ) -> None:
        self.race = race_of(people, game)
        self.natural_mass = max(0, parse_whole(self.race["mass"]) + trade)
        self.armor_mass = armor_mass(armor, game)
        self.mass = self.natural_mass + self.armor_mass
        self.movement = max(0, parse_whole(self.race.get("movement", 0)) - trade - self.armor_mass)
        for condition in conditions:
            if "mass" in condition:
                self.natural_mass = self.mass = parse_whole(condition["mass"])
            self.movement = int(self.movement * condition.amount("movement_times", 1))
        self.unshifted_category = category_of(self.natural_mass, game)
        shifted = self.unshifted_category + parse_whole(self.race.get("mass_category_shift", 0))
        # The lightest category is for the weightless, so no racial trait moves anyone into it.
        self.category = min(max(shifted, min(1, self.unshifted_category)), len(category_names(game)) - 1)
        self.category_name = category_names(game)[self.category]
        self.forced_category = self.category + forced_movement_shift(armor, game)


def sinks(body: Body, game: Ruleset) -> bool:
    return bool(body.race.get("sinks") or body.mass >= game.find("Mass", "rule")["sinks_at"])
