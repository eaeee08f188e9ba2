"""Playing a song that attacks nobody, and the beast that a song can make."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from compendium.engine.inputs import Choice, Dice, EntryInput, Number
from compendium.engine.odds import Trial, trial
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.combat.acts import NO_CHECK, check_of
from compendium.engine.tg.combat.exchanges import Exchange, befall
from compendium.engine.tg.combat.pooling import pools_for
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.creatures.sides import Side
from compendium.engine.tg.creatures.switches import lasting_effects, left_by
from compendium.engine.tg.dice.checks import Outcome, Unopposed
from compendium.engine.tg.dice.pools import NO_MODIFIER
from compendium.engine.tg.dice.rolls import settle_pool
from compendium.engine.tg.mechanics.features import TURN_START, Feature, feature_of, features_of
from compendium.model.entries import Entry
from compendium.model.names import did_you_mean, listed, quoted, slug
from compendium.model.numbers import counted
from compendium.model.pools import parse_difficulty
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

_TRAILS = {
    "right": "That is enough to find the right trail.",
    "none": "That is too few, so the beast finds no trail.",
    "wrong": "With no success at all, the beast follows the wrong trail.",
}


class Mode(Choice):
    """One of a song's modes that pass `where`, by its name or by any word of it."""

    def __init__(self, song: str, where: Callable[[Feature], bool]) -> None:
        def offer(game: Ruleset, form: Mapping[str, Any]) -> list[str]:
            names = [mode.name for mode in self.among(form[song])] if form[song] else []
            return names if len(names) > 1 else []

        options: dict[str, Any] = {"optional": True, "folded": False, "follows": (song,), "offer": offer}
        super().__init__("mode", "Which of its effects", self._names, insists=True, **options)
        self._where = where

    def among(self, song: Entry) -> list[Feature]:
        return [mode for mode in features_of(song)[1:] if self._where(mode)]

    def _names(self, game: Ruleset) -> list[str]:
        return [
            mode.name for modes in map(self.among, game.of_kind("song")) if len(modes) > 1 for mode in modes
        ]

    def read(self, value: Any, game: Ruleset) -> str:
        # What fits depends on the song, which only `pick` knows.
        return str(value)

    def pick(self, song: Entry, name: str | None) -> Feature:
        modes, wanted = self.among(song), slug(name or "")
        names = [mode.name for mode in modes]
        found = [mode for mode in modes if slug(mode.name) == wanted] or [
            mode for mode in modes if not name or f"-{wanted}-" in f"-{slug(mode.name)}-"
        ]
        if len(found) == 1:
            return found[0]
        if name and not found:
            mend = did_you_mean(name, names)
            raise InputError(f"{song.name} has no effect called {quoted(name)} to use here.\n{mend}", "mode")
        raise InputError(
            f"{song.name} has several effects.\nChoose {listed(map(quoted, names), 'or')}.", "mode"
        )


_MODE = Mode("song", Feature.is_usable)


def _left_by(mode: Feature) -> list[Feature]:
    return [left_by(mode, effect, None, 1) for effect in lasting_effects(mode)]


def _eased(run: Run, mode: Feature) -> Results:
    """What a condition that the mode eases still deals each turn."""
    left = _left_by(mode)
    names = [name for each in left for spec in each.modifiers for name in spec.get("if", {}).get("using", [])]
    conditions = [feature_of(entry) for name in names for entry in run.game.matches(name, ["condition"])]
    if not conditions:
        return {}
    return {
        "burning": befall(run, Creature(run.game).having(conditions + left), TURN_START).results.get(
            "damage", 0
        )
    }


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
    played = _MODE.pick(song, mode)
    rank = played.fields["rank"]
    verdict = "is enough" if instrument >= rank else "falls short"
    run.step(f'"{played.name}" is of rank {rank}, and Instrument {instrument} {verdict}.')
    if instrument < rank:
        return {"playable": False, "uses": 0}
    limits = [limit for limit in run.game.constants["song_limits"] if rank >= limit["rank"]]
    uses = max(limits, key=lambda limit: limit["rank"])["per_day"] if limits else None
    allowed = "has no daily limit" if uses is None else f"allows {counted(uses, 'use')} a day"
    run.step(f"That rank {allowed}.", ruling=played.ruling("rank"))
    results: Results = {"playable": True, "uses": "unlimited" if uses is None else uses}
    if check_of(played) == NO_CHECK:
        done = Exchange(run, Creature(run.game), used=[played]).play(run).results
        results |= {"healing": done["healing"]} if "healing" in done else {}
    return results | _eased(run, played)


def _beast_form(game: Ruleset) -> list[Feature]:
    """What is left by the first song that gives a pool for tracking, the original's before others."""
    songs = sorted(game.of_kind("song"), key=lambda song: "section" not in song)
    for left in (_left_by(mode) for song in songs for mode in _MODE.among(song)):
        if any(spec.get("when") == needs.TRACKING.name for each in left for spec in each.modifiers):
            return left
    raise InputError("No song of this game turns anyone into a beast that can track.")


@trial(
    "tg/beast",
    "Mambo beast",
    [
        *[Number(virtue, virtue.capitalize(), least=1, most=30) for virtue in ("power", "wisdom", "courage")],
        Dice("dice", "Dice to track a scent"),
    ],
    {"movement": "Movement", "attack": "Attack pool", "scent": "Tracking pool", "trail": "Trail found"},
)
def beast(run: Run, power: int, wisdom: int, courage: int, dice: list[int] | None) -> Trial:
    """The numbers of a character turned by Mambo of The Beast, and one try at tracking."""
    game = run.game
    ranks = {
        need.of(game).name: rank
        for need, rank in zip(
            (needs.POWER, needs.WISDOM, needs.COURAGE), (power, wisdom, courage), strict=True
        )
    }
    creature = Creature(game, "The beast", {"movement": 0}).but(ranks=ranks).having(_beast_form(game))
    results: Results = {"movement": Side(creature).movement(run)}
    bite = (
        pools_for(Side(creature), {}, ["attack pool"], fixed="0k0")[0]
        ._replace(origin="")
        .as_roll(run, "", "", None)
    )
    results["attack"] = settle_pool(run, bite.pool or NO_MODIFIER, bite.modifier)
    tracker = Side(creature.having(states=[needs.TRACKING.name]))
    scent = (
        pools_for(tracker, {}, ["any pool"], fixed="0k0")[0]
        ._replace(origin="")
        .as_roll(run, "dice", "Tracking", dice)
    )
    check = Unopposed(game, scent, parse_difficulty(game.constants["scent_difficulty"]))

    def settle(run: Run, outcome: Outcome) -> Results:
        trail = "right" if outcome.passed else "none" if outcome.successes else "wrong"
        run.step(_TRAILS[trail])
        return results | {"scent": scent.final(game), "trail": trail}

    return Trial(check.roll, check.chances, settle)
