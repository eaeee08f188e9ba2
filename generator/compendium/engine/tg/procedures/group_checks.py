"""An area spell, an attacking song or a blast, against one of its targets."""

from __future__ import annotations

from compendium.engine.inputs import Dice, EntryInput, Flag, KeptDice, PoolInput
from compendium.engine.odds import by_result, odds_of
from compendium.engine.registry import procedure
from compendium.engine.runs import DROPPED, FAILURE, PLAIN, SUCCESS, Run, dice_row
from compendium.engine.tg.effects import Mode, blast_effect, song_effects, spell_effect
from compendium.engine.tg.group import Challenge, group_odds
from compendium.engine.tg.helpless import defending, defense_face
from compendium.engine.tg.rolls import (
    NO_MODIFIER,
    count_successes,
    dice_count,
    kept_dice,
    roll_pool,
    success_count,
)
from compendium.engine.tg.strikes import DEGREES, STRIKE_INPUTS, STRIKE_RESULTS, Strike
from compendium.model.numbers import counted, parse_flag
from compendium.model.pools import Pool, parse_modifier
from compendium.model.problems import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from compendium.engine.odds import Odds
    from compendium.engine.tg.effects import Effect
    from compendium.model.entries import Entry, Record
    from compendium.model.rulesets import Ruleset

_EDGE_CASES = "Group Check Edge Cases"


def _attacks(effect: Record) -> bool:
    return bool(effect.get("check") == "group")


def _can_hit_a_group(entry: Entry) -> bool:
    if entry.kind == "song":
        return bool(song_effects(entry, _attacks))
    if entry.kind == "weapon":
        return "blast" in entry or "Explosive" in entry.get("properties", [])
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


def _set_threshold(run: Run, kept: list[int]) -> Challenge:
    successes = count_successes(run, kept, run.game.constants["group_threshold"], "Attacker")
    challenge = Challenge(run.game, len(kept), successes)
    if challenge.excess:
        run.step(
            f"The defenders' threshold stops at {challenge.threshold}. The other "
            f"{success_count(challenge.excess)} cost{'s' if challenge.excess == 1 else ''} them "
            f"{challenge.penalty.signed()}.",
            ruling=_EDGE_CASES,
        )
    elif successes:
        run.step(f"So the defenders' threshold is {challenge.threshold}.")
    else:
        run.step("So the threshold is 0, and every die that a defender keeps succeeds.", ruling=_EDGE_CASES)
    return challenge


def _defense_dice(run: Run, challenge: Challenge, defense: list[int] | Pool, in_air: Pool) -> list[int]:
    kept = kept_dice(run, "defense", defense, "Defender", challenge.penalty + in_air)
    if isinstance(defense, Pool):
        return kept
    if in_air != NO_MODIFIER:
        run.step(
            f"A defender in the air rolls at {in_air.signed()}; the dice given are taken to include that."
        )
    lost = min(len(kept), max(0, -challenge.penalty.kept))
    if lost:
        marks = [PLAIN] * (len(kept) - lost) + [DROPPED] * lost
        run.step(f"The defender keeps {dice_count(lost)} fewer.", dice_row("Defender", kept, marks))
    return kept[: len(kept) - lost]


def _defend(run: Run, challenge: Challenge, kept: list[int]) -> int:
    successes = challenge.successes(kept)
    automatic = challenge.automatic(len(kept))
    marks = [SUCCESS if face >= challenge.threshold else FAILURE for face in kept[: challenge.kept]]
    rows = [dice_row("Defender", kept, marks + [SUCCESS] * automatic)] if kept else []
    extra = f", counting {dice_count(automatic)} beyond the attacker's {challenge.kept} as automatic"
    run.step(
        f"Against {challenge.threshold}, the defender scores {success_count(successes)}"
        f"{extra if automatic else ''}.",
        *rows,
        ruling=_EDGE_CASES if automatic else "",
    )
    return successes


def _tell_failure(run: Run, challenge: Challenge, successes: int) -> None:
    run.step(
        f"The attacker's {counted(challenge.kept, 'kept die', 'kept dice')}, less "
        f"{success_count(successes)}, leave{'s' if challenge.kept == 1 else ''} "
        f"{counted(challenge.failure(successes), *DEGREES)}.",
        ruling=_EDGE_CASES if successes > challenge.kept else "",
    )


@procedure(
    "tg/group-check",
    "Area spell, song or blast",
    [
        EntryInput(
            "effect", "Spell, song or weapon", ["spell", "song", "weapon"], where=_can_hit_a_group, own=True
        ),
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
def group_check(
    run: Run,
    effect: Entry,
    mode: str | None,
    pool: Pool,
    dice: list[int] | None,
    defense: list[int] | Pool,
    airborne: bool,
    under_rock: bool,
    **target: Any,
) -> dict[str, Any]:
    """A group opposed check, and what it does to one defender."""
    chosen = _chosen(run.game, effect, mode, airborne)
    strike = Strike(run.game, chosen, DEGREES, **target)
    kept = roll_pool(run, "dice", pool, dice, "Attacker", _modifier(chosen, "rubble_bonus", under_rock))
    challenge = _set_threshold(run, kept)
    faces = _defense_dice(run, challenge, defense, _modifier(chosen, "airborne_penalty", airborne))
    successes = _defend(run, challenge, defending(run, strike.target, faces))
    if "damage" in chosen or "resisted_by" not in chosen:
        _tell_failure(run, challenge, successes)
    failure = challenge.failure(successes)
    return {"threshold": challenge.threshold, "failure": failure, **strike.results(run, failure, successes)}


@odds_of("tg/group-check")
def group_check_odds(
    game: Ruleset,
    effect: Entry,
    mode: str | None,
    pool: Pool,
    dice: list[int] | None,
    defense: list[int] | Pool,
    airborne: bool,
    under_rock: bool,
    **target: Any,
) -> Odds | None:
    if not isinstance(defense, Pool):
        return None
    chosen = _chosen(game, effect, mode, airborne)
    strike = Strike(game, chosen, DEGREES, **target)
    attack = pool + _modifier(chosen, "rubble_bonus", under_rock)
    defense += _modifier(chosen, "airborne_penalty", airborne)

    def results(outcome: tuple[int, int, int]) -> dict[str, Any]:
        threshold, successes, failure = outcome
        return {"threshold": threshold, "failure": failure, **strike.results(Run(game), failure, successes)}

    return by_result(group_odds(game, attack, defense, defense_face(strike.target)), results)
