"""What a character could buy next, what it would cost, and what stands in the way."""

from __future__ import annotations

from compendium.engine.tg.advancement import free_rank
from compendium.engine.tg.character.legality import starting_picks
from compendium.engine.tg.character.points import starting_points
from compendium.engine.tg.pricing import is_undecided, most_purchases
from compendium.engine.tg.requirements import STATS, in_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from compendium.engine.tg.character.planning import Learner, Planner
    from compendium.engine.tg.character.sheet import Sheet


def rank_offers(sheet: Sheet, planner: Planner) -> dict[str, Any]:
    """`xp` is what the next rank would add to the XP spent: 0 for a free point, None at the highest rank."""
    character, start, game = sheet.character, sheet.accounts.start, planner.game
    blank = {stat: free_rank(stat.kind, game) for stat in character.ranks}
    offers = {}
    for kind in STATS:
        points, stats = starting_points(kind, character.people, game), []
        ranks = {stat: rank for stat, rank in character.ranks.items() if stat.kind == kind}
        for stat, rank in ranks.items():
            xp = None
            if rank < game.constants["max_rank"]:
                xp = planner.placer.place(points, blank, {**ranks, stat: rank + 1})[0] - start.xp[kind]
            stats.append(
                {"id": stat.id, "name": stat.name, "rank": rank, "lowest": rank <= blank[stat], "xp": xp}
            )
        offers[kind] = {"points": points.count, "left": start.left[kind].count, "stats": stats}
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
                "subject": bool(technique.get("sheet", {}).get("subject")),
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
