"""A character's sheet, as plain data that the command and the builder both show."""

from __future__ import annotations

from compendium.engine.tg.advancement import max_hearts, max_mp
from compendium.engine.tg.character import rolls
from compendium.engine.tg.character.attacks import Attacks
from compendium.engine.tg.character.legality import Accounts, breaches, questions, reminders
from compendium.engine.tg.character.pools import Pools
from compendium.engine.tg.distances import climb_distance, jump_distance
from compendium.engine.tg.hits import NONE
from compendium.engine.tg.mass import Body, race_of, sinks
from compendium.model.numbers import to_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from fractions import Fraction
    from typing import Any

    from compendium.engine.tg.character.planning import Planner
    from compendium.engine.tg.character.reading import Character, Owned
    from compendium.model.entries import Entry


def full_hearts(character: Character) -> Fraction:
    return character.amount("extra_hearts", 0) + max_hearts(character.rank("Physical"), character.game)


def full_mp(character: Character) -> int:
    return int(max_mp(character.rank("Mental"), character.game) + character.get("extra_mp", 0))


def _body(character: Character) -> dict[str, Any]:
    """Each is None until there is a race. Someone who sinks swims 0."""
    keys = ("mass", "mass_category", "movement", "climb", "swim", "jump")
    if character.people is None:
        return dict.fromkeys(keys)
    game = character.game
    body = Body(game, character.people, character.in_use(shield=False), character.get("mass_trade", 0))
    full_climb = body.race.get("full_climb") or any(
        each.get("sheet", {}).get("full_climb") for each in character.known()
    )
    slow = climb_distance(body.movement, game)
    climb = max(slow, body.movement) if full_climb else slow
    swim = 0 if sinks(body, game) else body.race.get("swim", slow)
    jump = jump_distance(character.rank("Physical"), game, running=False)
    return dict(zip(keys, (body.mass, body.category_name, body.movement, climb, swim, jump), strict=True))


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
    def __init__(self, character: Character, planner: Planner) -> None:
        self.character = character
        self.accounts = Accounts(character, planner)
        self.breaches = breaches(character, planner, self.accounts)
        self.problems = [character.problem(*breach) for breach in self.breaches]

    def totals(self) -> dict[str, Any]:
        character, accounts = self.character, self.accounts
        hearts, mp = full_hearts(character), full_mp(character)
        return {
            "name": character.name,
            "race": character.people.name if character.people else character.get("race"),
            "hearts": to_json(hearts),
            "hearts_left": to_json(max(NONE, hearts - character.amount("hearts_lost", 0))),
            "mp": mp,
            "mp_left": max(0, mp - character.get("mp_spent", 0)),
            **_body(character),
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
        character, pools = self.character, Pools(self.character)
        race = character.people and race_of(character.people, character.game)
        armor = character.in_use(shield=False)
        return {
            "armor": armor and {"name": armor.name, "id": armor.id, "reduction": armor["reduction"]},
            "traits": [trait["name"] for trait in race.get("traits", [])] if race else [],
            "attacks": Attacks(pools).rows(race),
            "defenses": list(rolls.defenses(pools)),
            "spells": list(rolls.spells(pools)),
            "songs": list(rolls.songs(pools)),
            "skills": list(rolls.skills(pools)),
            "checks": list(rolls.checks(pools)),
        }

    def to_json(self) -> dict[str, Any]:
        return {**self.totals(), **self.rolls(), "notes": self.character.get("notes", "")}
