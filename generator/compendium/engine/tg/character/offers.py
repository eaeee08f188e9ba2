"""What a character could buy next, what it would cost, and what stands in the way."""

from __future__ import annotations

from typing import Any

from compendium.engine.tg.advancement.pricing import is_undecided, most_purchases
from compendium.engine.tg.advancement.requirements import in_words
from compendium.engine.tg.character.legality import starting_picks
from compendium.engine.tg.character.planning import Learner
from compendium.engine.tg.character.sheet import Sheet


def rank_offers(sheet: Sheet) -> dict[str, Any]:
    """`xp` is what the next rank would add to the XP spent: 0 for a free point, None at the highest rank."""
    character, start = sheet.character, sheet.accounts.start
    offers: dict[str, Any] = {
        kind: {"points": points.count, "left": start.left[kind].count, "stats": []}
        for kind, points in start.points.items()
    }
    for stat, rank in character.ranks.items():
        xp = sheet.accounts.next_rank(stat)[0] if rank < character.game.constants["max_rank"] else None
        ranks = {"rank": rank, "least": character.blank[stat], "started": start.began[stat]}
        offers[stat.kind]["stats"].append({"id": stat.id, "name": stat.name, "xp": xp, **ranks})
    return offers


def technique_offers(sheet: Sheet, learner: Learner) -> list[dict[str, Any]]:
    """Each technique that has a purchase left. Its `state` is ready, lacking or barred."""
    character, offers = sheet.character, []
    for technique in character.game.of_kind("technique"):
        bought = character.held.get(technique, 0)
        if bought >= (most_purchases(technique) or bought + 1):
            continue
        xp = character.price(technique, bought + 1)
        missing = [in_words(each) for each in learner.requirements.unmet(technique, character.held)]
        if (short := (xp or 0) - sheet.accounts.left) > 0 and xp:
            missing.append(f"{short} more XP")
        offers.append(
            {
                "id": technique.id,
                "xp": xp,
                "purchase": bought + 1,
                "undecided": is_undecided(technique),
                "subject": bool(technique.get("subject")),
                "state": "barred" if technique in learner.barred else "lacking" if missing else "ready",
                "missing": missing,
            }
        )
    return offers


def gear_offers(sheet: Sheet) -> dict[str, Any]:
    character = sheet.character
    worn = [character.in_use(shield) for shield in (False, True)]
    return {
        "picked": len(starting_picks(character)),
        "picks": character.game.constants["creation"]["equipment"],
        "worn": {each.entry.id: each.entry in worn for each in character.owned("armor") if each.entry},
    }
