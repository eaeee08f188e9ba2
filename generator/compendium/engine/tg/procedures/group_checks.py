"""An area spell, an attacking song or a blast, against one of its targets."""

from __future__ import annotations

from compendium.engine.inputs import Dice, EntryInput, Flag, KeptDice, PoolInput
from compendium.engine.odds import by_result, odds_of
from compendium.engine.registry import procedure
from compendium.engine.runs import Run
from compendium.engine.tg.effects import Mode, blast_effect, song_effects, spell_effect
from compendium.engine.tg.group import group_odds
from compendium.engine.tg.group_rolls import defend, defense_dice, set_threshold, tell_failure
from compendium.engine.tg.helpless import defending, defense_face
from compendium.engine.tg.properties import properties_of
from compendium.engine.tg.rolls import NO_MODIFIER, roll_pool
from compendium.engine.tg.strikes import STRIKE_INPUTS, STRIKE_RESULTS, Strike
from compendium.engine.units import DEGREES
from compendium.model.numbers import parse_flag
from compendium.model.pools import Pool, parse_modifier
from compendium.model.problems import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from compendium.engine.odds import Odds
    from compendium.engine.registry import Results
    from compendium.engine.tg.dice import Side
    from compendium.engine.tg.effects import Effect
    from compendium.model.entries import Entry, Record
    from compendium.model.rulesets import Ruleset


def _attacks(effect: Record) -> bool:
    return bool(effect.get("check") == "group")


class _GroupEffect(EntryInput):
    def fits(self, entry: Entry, game: Ruleset) -> bool:
        if entry.kind == "song":
            return bool(song_effects(entry, _attacks))
        if entry.kind == "weapon":
            return any("blast" in each for each in (entry, *properties_of(entry, game)))
        # A magic technique can spread a basic spell over an area.
        spreads = entry.get("tier") == "basic" and entry.get("check") == "opposed"
        return bool(spreads or entry.get("check", "group") == "group")


_MODE = Mode(_attacks)


def _chosen(game: Ruleset, entry: Entry, mode: str | None, airborne: bool) -> Effect:
    if mode and entry.kind != "song":
        raise InputError(f"{entry.name} has only one effect.\nLeave mode out; it is for songs.", "mode")
    if entry.kind == "weapon":
        return blast_effect(entry, game)
    effect = _MODE.pick(entry, mode) if entry.kind == "song" else spell_effect(entry)
    if airborne and parse_flag(effect.get("misses_airborne", False)):
        raise InputError(
            f"{entry.name} does not affect a creature in the air.\nNo roll is needed.", "airborne"
        )
    return effect


def _modifier(effect: Effect, field: str, applies: bool) -> Pool:
    return parse_modifier(effect[field]) if applies and field in effect else NO_MODIFIER


class _Area:
    """The effect as it stands before the dice are rolled, so that a run and its odds agree."""

    def __init__(
        self, game: Ruleset, effect: Entry, mode: str | None, airborne: bool, under_rock: bool, **target: Any
    ) -> None:
        self.effect = _chosen(game, effect, mode, airborne)
        self.strike = Strike(game, self.effect, DEGREES, **target)
        self.rubble = _modifier(self.effect, "rubble_bonus", under_rock)
        self.in_air = _modifier(self.effect, "airborne_penalty", airborne)

    def results(self, run: Run, threshold: int, successes: int, failure: int) -> Results:
        return {"threshold": threshold, "failure": failure, **self.strike.results(run, failure, successes)}


@procedure(
    "tg/group-check",
    "Area spell, song or blast",
    [
        _GroupEffect("effect", "Spell, song or weapon", ["spell", "song", "weapon"], own=True),
        _MODE,
        PoolInput("pool", "Attacker's pool"),
        Dice("dice", "Attacker's dice"),
        KeptDice("defense", "One defender's kept dice, or their pool"),
        *STRIKE_INPUTS,
        Flag("airborne", "Target is in the air"),
        Flag("under_rock", "Debris can fall from overhead"),
    ],
    {"threshold": "Defenders' threshold", "failure": "Degree of failure", **STRIKE_RESULTS},
)
def group_check(run: Run, pool: Pool, dice: list[int] | None, defense: Side, **rest: Any) -> Results:
    """A group opposed check, and what it does to one defender."""
    area = _Area(run.game, **rest)
    challenge = set_threshold(run, roll_pool(run, "dice", pool, dice, "Attacker", area.rubble))
    area.strike.tell_if_shield_fails(run)
    kept = defense_dice(run, challenge, defense, area.in_air)
    successes = defend(run, challenge, defending(run, area.strike.target, kept))
    if "damage" in area.effect or "resisted_by" not in area.effect:
        tell_failure(run, challenge, successes)
    return area.results(run, challenge.threshold, successes, challenge.failure(successes))


@odds_of("tg/group-check")
def group_check_odds(game: Ruleset, pool: Pool, dice: object, defense: Side, **rest: Any) -> Odds | None:
    if not isinstance(defense, Pool):
        return None
    area = _Area(game, **rest)
    outcomes = group_odds(game, pool + area.rubble, defense + area.in_air, defense_face(area.strike.target))
    return by_result(outcomes, lambda outcome: area.results(Run(game), *outcome))
