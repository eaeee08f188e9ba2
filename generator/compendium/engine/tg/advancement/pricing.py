"""What a technique costs each people, and how often it can be bought."""

from __future__ import annotations

from compendium.engine.tg.creatures.peoples import ancestry
from compendium.model.entries import Entry
from compendium.model.rulesets import Ruleset


def is_undecided(technique: Entry) -> bool:
    return technique["xp"] in ("undecided", ["undecided"])


def _printed(technique: Entry) -> list[int]:
    return technique["xp"] if isinstance(technique["xp"], list) else [technique["xp"]]


def most_purchases(technique: Entry) -> int | None:
    """None if there is no limit."""
    return None if technique.get("repeatable") else len(_printed(technique))


def printed_price(technique: Entry, purchase: int = 1) -> int | None:
    """Before any discount; None if undecided. Purchases past the printed ones cost what the last does."""
    return None if is_undecided(technique) else _printed(technique)[:purchase][-1]


def pays_half(technique: Entry, people: Entry, game: Ruleset) -> bool:
    if "half_price_for" not in technique:
        return False
    favored = game.matches(technique["half_price_for"], ["lineage", "race"])
    return any(each in favored for each in ancestry(people, game))


def discount(technique: Entry, people: Entry, game: Ruleset) -> int:
    """The XP that a race or a lineage saves on a technique of its specialty."""
    offers = [each["discount"] for each in ancestry(people, game) if "discount" in each]
    return sum(offer["xp"] for offer in offers if offer["group"] in technique["group"])


def price(technique: Entry, people: Entry | None, game: Ruleset, purchase: int = 1) -> int | None:
    """What this people pays for one purchase; None if undecided. XP is whole, so a half rounds up."""
    xp = printed_price(technique, purchase)
    if xp is None or people is None:
        return xp
    if pays_half(technique, people, game):
        xp = (xp + 1) // 2
    return max(0, xp - discount(technique, people, game))
