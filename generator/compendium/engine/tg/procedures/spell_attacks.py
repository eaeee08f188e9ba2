"""Spells that one target opposes, and arrows that a spell has enchanted."""

from __future__ import annotations

from compendium.engine.inputs import EntryInput, KeptDice, NameChoice
from compendium.engine.odds import by_result, odds_of
from compendium.engine.registry import procedure
from compendium.engine.runs import Run
from compendium.engine.tg.effects import enchants_a_missile, spell_effect
from compendium.engine.tg.helpless import defending, defense_face
from compendium.engine.tg.hits import weapon_hit
from compendium.engine.tg.odds import contest_odds
from compendium.engine.tg.rolls import compare, kept_dice
from compendium.engine.tg.strikes import MOVEMENT, STRIKE_INPUTS, STRIKE_RESULTS, Strike
from compendium.engine.tg.targets import TARGET_INPUTS
from compendium.engine.units import SUCCESSES, heart_count, success_count
from compendium.model.numbers import parse_flag
from compendium.model.pools import Pool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from compendium.engine.odds import Odds
    from compendium.engine.registry import Results
    from compendium.engine.tg.dice import Contest, Side
    from compendium.model.entries import Entry
    from compendium.model.rulesets import Ruleset

_DEFENSE = KeptDice("defense", "Target's kept dice, or their pool")
_RESULTS = {"successes": "Successes", **STRIKE_RESULTS}


def _must_outscore(spell: Entry) -> bool:
    return parse_flag(spell.get("must_outscore", False))


def _settle(run: Run, spell: Entry, strike: Strike, contest: Contest) -> Results:
    # Where totals are compared, a spare die is the target's success and does not also cancel one.
    degrees = successes = contest.won if _must_outscore(spell) else contest.successes
    if _must_outscore(spell):
        verdict = "so it takes hold" if contest.margin > 0 else "so it fails"
        run.step(
            f"{spell.name} must outscore its target. The caster won {success_count(contest.won)} "
            f"to the target's {contest.defender_successes}, {verdict}.",
            ruling="Spare Defense Dice" if contest.spare else "",
        )
        degrees = degrees if contest.margin > 0 else 0
    effects = strike.results(run, degrees, contest.defender_successes, contest.unopposed > 0)
    return {"successes": successes, **effects}


def _roll(run: Run, spell: Entry, strike: Strike, attack: Side, defense: Side) -> Results:
    mine = kept_dice(run, "attack", attack, "Attack")
    theirs = defending(run, strike.target, kept_dice(run, "defense", defense, "Defense"))
    return _settle(run, spell, strike, compare(run, mine, theirs, cancels=not _must_outscore(spell)))


def _foresee(game: Ruleset, spell: Entry, strike: Strike, attack: Side, defense: Side) -> Odds | None:
    if not (isinstance(attack, Pool) and isinstance(defense, Pool)):
        return None
    contests = contest_odds(attack, defense, face=defense_face(strike.target))
    return by_result(contests, lambda contest: _settle(Run(game), spell, strike, contest))


def _is_opposed(spell: Entry) -> bool:
    return bool(spell.get("check", "opposed") == "opposed")


@procedure(
    "tg/spell-attack",
    "Spell against one target",
    [
        EntryInput("spell", "Spell", ["spell"], where=_is_opposed, own=True),
        KeptDice("attack", "Caster's kept dice, or their pool"),
        _DEFENSE,
        *STRIKE_INPUTS,
    ],
    _RESULTS,
)
def spell_attack(run: Run, spell: Entry, attack: Side, defense: Side, **target: Any) -> Results:
    """An opposed spell, and what it does to its target."""
    strike = Strike(run.game, spell_effect(spell), SUCCESSES, **target)
    strike.tell_if_shield_fails(run)
    return _roll(run, spell, strike, attack, defense)


@odds_of("tg/spell-attack")
def spell_attack_odds(game: Ruleset, spell: Entry, attack: Side, defense: Side, **target: Any) -> Odds | None:
    return _foresee(game, spell, Strike(game, spell_effect(spell), SUCCESSES, **target), attack, defense)


def _launchers(game: Ruleset) -> list[str]:
    return sorted({name for spell in game.of_kind("spell") for name in spell.get("weapons", [])})


def _shot(game: Ruleset, spell: Entry, weapon: str, target: dict[str, Any]) -> Strike:
    effect = spell_effect(spell)
    hit = weapon_hit(game.find(weapon, "weapon"), game)
    hit.add(effect.amount("damage"), "".join(effect.damage_types(game)))
    return Strike(game, effect, SUCCESSES, hit, **target)


@procedure(
    "tg/magic-arrow",
    "Magic arrow",
    [
        EntryInput("spell", "Spell", ["spell"], where=enchants_a_missile, own=True),
        NameChoice("weapon", "Weapon", _launchers, "weapon"),
        KeptDice("attack", "Archer's kept dice, or their pool"),
        _DEFENSE,
        *TARGET_INPUTS,
        MOVEMENT,
    ],
    {key: _RESULTS[key] for key in ("successes", "damage", "movement", "rounds", "condition")},
)
def magic_arrow(run: Run, spell: Entry, weapon: str, attack: Side, defense: Side, **target: Any) -> Results:
    """The shot of a Fire Arrow or an Ice Arrow, once the spell is cast."""
    strike = _shot(run.game, spell, weapon, target)
    run.step(
        f"{spell.name} adds {heart_count(spell.amount('damage'))} to the {weapon}'s increment.",
        ruling="Magic Arrows and Armor",
    )
    return _roll(run, spell, strike, attack, defense)


@odds_of("tg/magic-arrow")
def magic_arrow_odds(
    game: Ruleset, spell: Entry, weapon: str, attack: Side, defense: Side, **target: Any
) -> Odds | None:
    return _foresee(game, spell, _shot(game, spell, weapon, target), attack, defense)
