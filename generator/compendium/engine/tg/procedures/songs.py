"""Playing a song that attacks nobody, and the beast that the Mambo makes."""

from __future__ import annotations

from compendium.engine.inputs import Dice, EntryInput, Number
from compendium.engine.odds import mapped, odds_of
from compendium.engine.registry import procedure
from compendium.engine.tg.chances import threshold_odds
from compendium.engine.tg.dice import passes
from compendium.engine.tg.effects import Mode
from compendium.engine.tg.rolls import count_successes, roll_pool, settle_pool
from compendium.engine.units import heart_count
from compendium.model.numbers import counted, show
from compendium.model.pools import Pool, parse_difficulty, parse_pool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from compendium.engine.odds import Odds
    from compendium.engine.registry import Results
    from compendium.engine.runs import Run
    from compendium.model.entries import Entry
    from compendium.model.pools import Difficulty
    from compendium.model.rulesets import Ruleset

_MODE = Mode(lambda effect: effect.get("standing") != "unwritten")
_TRAILS = {
    "right": "That is enough to find the right trail.",
    "none": "That is too few, so the beast finds no trail.",
    "wrong": "With no success at all, the beast follows the wrong trail.",
}


def _daily_uses(rank: int, game: Ruleset) -> int | None:
    limits = [limit for limit in game.constants["song_limits"] if rank >= limit["rank"]]
    return max(limits, key=lambda limit: limit["rank"])["per_day"] if limits else None


@procedure(
    "tg/song",
    "Play a song",
    [EntryInput("song", "Song", ["song"], own=True), _MODE, Number("instrument", "Instrument rank")],
    {
        "playable": "Can be played",
        "uses": "Uses a day",
        "healing": "Hearts restored to each",
        "burning": "Burning damage each turn, in hearts",
    },
)
def play_song(run: Run, song: Entry, mode: str | None, instrument: int) -> Results:
    """Whether you can play a song's effect, how often, and what it heals or spares."""
    effect = _MODE.pick(song, mode)
    rank = effect.count("rank")
    playable = instrument >= rank
    verdict = "is enough" if playable else "falls short"
    run.step(f'"{effect.name}" is of rank {rank}, and Instrument {instrument} {verdict}.')
    if not playable:
        return {"playable": False, "uses": 0}
    uses = _daily_uses(rank, run.game)
    run.step(
        "That rank has no daily limit."
        if uses is None
        else f"That rank allows {counted(uses, 'use')} a day.",
        ruling="How Often Song of Healing Works" if song.name == "Song of Healing" else "",
    )
    results: Results = {"playable": True, "uses": "unlimited" if uses is None else uses}
    if "healing" in effect:
        results["healing"] = effect.amount("healing")
        run.step(f"Everyone that it reaches regains {heart_count(results['healing'])}.")
    if "burning_times" in effect:
        usual = run.game.find("Burning", "condition").amount("damage")
        results["burning"] = usual * effect.amount("burning_times")
        run.step(
            f"Burning's {heart_count(usual)} × {show(effect.amount('burning_times'))} is "
            f"{heart_count(results['burning'])} a turn.",
            ruling="Exact Fractions",
        )
    return results


def _beast(game: Ruleset) -> dict[str, Any]:
    song = game.find("Mambo of The Beast", "song")
    numbers: dict[str, Any] = Mode(lambda effect: "beast" in effect).pick(song, None)["beast"]
    return numbers


def _trail(successes: int, difficulty: Difficulty) -> str:
    return "right" if passes(successes, difficulty) else "none" if successes else "wrong"


@procedure(
    "tg/beast",
    "Mambo beast",
    [
        *[Number(virtue, virtue.capitalize(), least=1) for virtue in ("power", "wisdom", "courage")],
        Dice("dice", "Dice to track a scent"),
    ],
    {"movement": "Movement", "attack": "Attack pool", "scent": "Tracking pool", "trail": "Trail found"},
)
def beast(run: Run, power: int, wisdom: int, courage: int, dice: list[int] | None) -> Results:
    """The numbers of a character turned by Mambo of The Beast, and one try at tracking."""
    numbers = _beast(run.game)
    movement = numbers["movement"] + courage
    run.step(f"Movement is {numbers['movement']} + Courage {courage}: {movement}.")
    run.step(f"Its attack is {numbers['attack']}, with Power in kept dice.", ruling="The Beast's Bite")
    attack = settle_pool(run, parse_pool(numbers["attack"]), Pool(0, power))
    run.step(f"It tracks with {numbers['scent']}, and Wisdom in kept dice.")
    scent = settle_pool(run, parse_pool(numbers["scent"]), Pool(0, wisdom))
    difficulty = parse_difficulty(numbers["scent_difficulty"])
    kept = roll_pool(run, "dice", scent, dice, "Tracking")
    trail = _trail(count_successes(run, kept, difficulty.threshold), difficulty)
    run.step(_TRAILS[trail])
    return {"movement": movement, "attack": attack, "scent": scent, "trail": trail}


@odds_of("tg/beast")
def beast_odds(game: Ruleset, wisdom: int, **others: Any) -> Odds:
    numbers = _beast(game)
    difficulty = parse_difficulty(numbers["scent_difficulty"])
    scores = threshold_odds(parse_pool(numbers["scent"]) + Pool(0, wisdom), difficulty.threshold)
    return {"trail": mapped(scores, lambda successes: _trail(successes, difficulty))}
