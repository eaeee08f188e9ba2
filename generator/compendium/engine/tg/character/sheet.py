"""A character's sheet, as plain data that the command and the builder both show."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from compendium.engine.tg.character.legality import Accounts, breaches, questions, reminders
from compendium.engine.tg.character.lines import Lines
from compendium.engine.tg.character.planning import Planner
from compendium.engine.tg.character.reading import Character, Owned
from compendium.engine.tg.character.toggles import Toggles
from compendium.engine.tg.creatures.sides import Side, category_names
from compendium.engine.tg.mechanics.wording import capital, modifier_in_words
from compendium.model.entries import Entry
from compendium.model.numbers import to_json


def full_meter(character: Character, meter: str) -> Fraction | int:
    return Side(character.creature()).meter(meter) or 0


def _body(side: Side) -> dict[str, Any]:
    """Each is None until there is a race. Someone who sinks swims 0."""
    category = side.category()
    if category is None:
        return dict.fromkeys(("mass", "mass_category", "movement", "climb", "swim", "jump", "fly"))
    numbers = {
        "mass": side.mass(),
        "mass_category": category_names(side.game)[category],
        "movement": side.movement(),
    }
    return numbers | {speed: side.speed(speed) for speed in ("climb", "swim", "jump", "fly")}


def _protections(side: Side) -> list[str]:
    """What changes the damage that it takes, as far as its own circumstances go."""
    facts, lines = side.facts(), []
    for feature in side.features:
        for spec in (
            each for each in feature.modifiers if each["to"] in ("damage taken", "armor") and "of" not in each
        ):
            if spec.get("when", "") in ("", *facts["you"]):
                lines.append(f"{feature.name}: {modifier_in_words(spec)}")
    return [capital(each) for each in lines]


def _listing(owned: list[Owned], stowed: Sequence[Entry | None] = ()) -> list[dict[str, Any]]:
    return [
        {
            "name": x.name + (" (stowed)" if x.entry and x.entry in stowed else ""),
            "id": x.entry and x.entry.id,
        }
        for x in owned
    ]


def _ranks(character: Character, kind: str) -> list[dict[str, Any]]:
    return [
        {"name": s.name, "id": s.id, "rank": rank} for s, rank in character.ranks.items() if s.kind == kind
    ]


class Sheet:
    def __init__(self, character: Character, planner: Planner, when: Sequence[str] = ()) -> None:
        """`when` names the switches that are on."""
        self.character = character
        self.toggles = Toggles(character, when)
        self.side = Side(self.toggles.creature)
        self.accounts = Accounts(character, planner)
        self.breaches = breaches(character, planner, self.accounts)
        self.problems = [character.problem(*breach) for breach in self.breaches]

    def totals(self) -> dict[str, Any]:
        character, accounts = self.character, self.accounts
        hearts, mp = self.side.meter("hearts") or 0, int(self.side.meter("mp") or 0)
        return {
            "name": character.name,
            "race": character.people.name if character.people else character.get("race"),
            "house": character.game.house and character.game.house.title,
            "house_note": character.house_note(),
            "hearts": to_json(hearts),
            "hearts_left": to_json(max(Fraction(0), hearts - character.amount("hearts_lost", 0))),
            "mp": mp,
            "mp_left": max(0, mp - character.get("mp_spent", 0)),
            **_body(self.side),
            "xp_spent": accounts.spent,
            "xp_spent_is_minimum": accounts.is_minimum,
            "xp_total": accounts.total,
            "xp_left": accounts.left,
            "unpriced": [technique.name for technique in accounts.unpriced],
            "virtues": _ranks(character, "virtue"),
            "attributes": _ranks(character, "attribute"),
            "techniques": _listing(character.techniques),
            "goals": _listing(character.goals),
            "belongings": _listing(character.belongings, character.stowed),
            "problems": [problem.to_json() for problem in self.problems],
            "ask_gm": list(questions(character, accounts)),
            "reminders": list(reminders(character, accounts)),
        }

    def rolls(self) -> dict[str, Any]:
        lines, armor = Lines(self.character, self.toggles), self.character.in_use(shield=False)
        attacks, checks = lines.attacks_and_checks()
        return {
            "armor": armor and {"name": armor.name, "id": armor.id, "reduction": armor["reduction"]},
            "traits": [each.name for each in self.toggles.creature.features if each.kind == "trait"],
            "actions": self.side.actions(),
            "protections": _protections(self.side),
            "when": self.toggles.when,
            "switches": self.toggles.offered(),
            "attacks": attacks,
            "defenses": list(lines.defenses()),
            "spells": list(lines.spells()),
            "songs": list(lines.songs()),
            "skills": list(lines.skills()),
            "checks": [lines.initiative(), *checks, *lines.attributes()],
        }

    def to_json(self) -> dict[str, Any]:
        return {**self.totals(), **self.rolls(), "notes": self.character.get("notes", "")}
