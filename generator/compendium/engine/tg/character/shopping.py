"""What someone can buy now and what is one step away, at their own price. The list of techniques asks this."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from compendium.engine.tg.advancement.pricing import most_purchases
from compendium.engine.tg.advancement.ranks import free_rank, rank_cost
from compendium.engine.tg.advancement.requirements import STATS
from compendium.engine.tg.character.legality import Accounts
from compendium.engine.tg.character.planning import Learner, planner_of
from compendium.engine.tg.character.reading import Character, stats_of
from compendium.engine.tg.character.shapes import check_shape
from compendium.engine.tg.creatures.peoples import lineages_of
from compendium.model.entries import Entry, Schema
from compendium.model.names import listed
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

Json = dict[str, Any]
NOW, NEXT = "now", "next"


class Shopper:
    """`purse` is the XP in hand, if that is known. Without `accounts`, nothing is known of free points."""

    def __init__(
        self, character: Character, purse: int | None = None, accounts: Accounts | None = None
    ) -> None:
        self._character, self._purse, self._accounts = character, purse, accounts
        self._learner = Learner(planner_of(character.game), character)

    def _price(self, technique: Entry) -> int | None:
        return self._character.price(technique, self._character.held.get(technique, 0) + 1)

    def _steps(self, technique: Entry) -> Iterator[tuple[int, str]]:
        """Each single purchase after which all its requirements are met, with its price."""
        game, held, unmet = self._character.game, self._character.held, self._learner.requirements.unmet
        for entry, _ in unmet(technique, held)[0]:
            more = held.get(entry, 0) + 1
            if unmet(technique, held | {entry: more}):
                continue
            if entry.kind in STATS and more <= game.constants["max_rank"]:
                xp = (
                    self._accounts.next_rank(entry)[0]
                    if self._accounts
                    else rank_cost(entry.kind, more, game)
                )
                yield xp, f"First raise {entry.name} to {more}"
            elif entry.kind == "technique" and entry not in self._learner.closed and not unmet(entry, held):
                yield self._price(entry) or 0, f"First learn {entry.name}"

    def _short_of(self, xp: int) -> int:
        return max(0, xp - self._purse) if xp and self._purse is not None else 0

    def _in_all(self, xp: int) -> str:
        short = self._short_of(xp)
        return f"That makes {xp} XP in all" + (f", so you need {short} more." if short else ".")

    def _standing(self, technique: Entry) -> Json:
        xp = self._price(technique)
        if self._learner.requirements.unmet(technique, self._character.held):
            price, step = min(self._steps(technique), default=(0, ""))
            cost = f"for {price} XP" if price else "at no cost"
            rest = "Then agree a price with your GM." if xp is None else self._in_all(price + xp)
            return {"state": NEXT, "step": f"{step}, {cost}. {rest}"} if step else {}
        if xp is None:
            return {"state": NEXT, "step": "First agree a price with your GM."}
        if short := self._short_of(xp):
            return {"state": NEXT, "step": f"First earn {short} more XP."}
        return {"state": NOW}

    def offers(self, by_rank: bool = True) -> Json:
        """By id. Unless `by_rank`, these are all that the people can ever learn, and have no `state`."""
        found = {}
        for technique in self._character.game.of_kind("technique"):
            bought = self._character.held.get(technique, 0)
            if technique not in self._learner.barred and bought < (most_purchases(technique) or bought + 1):
                standing = self._standing(technique) if by_rank else {}
                if standing or not by_rank:
                    found[technique.id] = {"xp": self._price(technique), **standing}
        return found


def _notes(character: Character) -> list[str]:
    people = character.people
    if not (people and (lineages := lineages_of(people, character.game))):
        return []
    names = listed((each.name for each in lineages), "or")
    return [f"This is what any {people.name} can buy. Choose {names} for that lineage's prices."]


def for_character(game: Ruleset, fields: Json, schema: Schema) -> Json:
    check_shape(fields, schema)
    character = Character(game, fields)
    accounts = Accounts(character, planner_of(game))
    notes = [f"This character has {accounts.left} XP to spend.", *_notes(character)]
    return {"offers": Shopper(character, accounts.left, accounts).offers(), "notes": notes}


def for_ranks(
    game: Ruleset,
    race: str,
    ranks: dict[str, int],
    others: int | None,
    known: Sequence[str],
    purse: int | None = None,
) -> Json:
    """`ranks` is by each stat's slug. The rest stand at `others`, or else where a new character has them."""
    fields: Json = {"techniques": list(known), **({"race": race} if race else {})}
    for stat in stats_of(game):
        rank = max(free_rank(stat.kind, game), ranks.get(stat.slug, others or 0))
        fields.setdefault(f"{stat.kind}s", {})[stat.name] = rank
    character = Character(game, fields)
    if race and not character.people:
        raise InputError(character.unknown[0][2])
    by_rank = bool(ranks or known) or others is not None or purse is not None
    return {"offers": Shopper(character, purse).offers(by_rank), "notes": _notes(character)}
