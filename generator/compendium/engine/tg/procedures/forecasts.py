"""The odds of the basic checks, of weapon attacks, and of the actions that one opposed check settles."""

from __future__ import annotations

from compendium.engine.odds import by_result, mapped, odds_of
from compendium.engine.runs import Run
from compendium.engine.tg.attack import Attack
from compendium.engine.tg.chances import threshold_odds
from compendium.engine.tg.dice import DEFENDER, normalise
from compendium.engine.tg.helpless import defense_face
from compendium.engine.tg.odds import contest_odds, damage_odds, needed
from compendium.engine.tg.procedures import attacks, checks, grapples, shoves
from compendium.model.pools import Pool, parse_modifier, within_limit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from compendium.engine.odds import Forecast, Odds
    from compendium.engine.registry import Rule
    from compendium.model.pools import Difficulty
    from compendium.model.rulesets import Ruleset

    Side = list[int] | Pool


@odds_of("tg/check")
def _check(game: Ruleset, pool: Pool, dice: object, difficulty: Difficulty, modifier: Pool) -> Odds:
    successes = threshold_odds(within_limit(normalise(pool + modifier)), difficulty.threshold)
    return {"passed": mapped(successes, lambda count: count >= needed(difficulty)), "successes": successes}


@odds_of("tg/attack")
def _attack(game: Ruleset, attack: Side, defense: Side, **rest: Any) -> Odds | None:
    if not (isinstance(attack, Pool) and isinstance(defense, Pool)):
        return None
    blow = Attack(game, **rest)
    pool = within_limit(normalise(attack + blow.modifier))
    contests = contest_odds(pool, defense, blow.ties, defense_face(blow.target))
    successes = mapped(contests, lambda contest: contest.successes)
    return {"damage": damage_odds(contests, blow.damage), "successes": successes}


def _replayed(
    game: Ruleset, rule: Rule, attack: Side, defense: Side, tied_to: str, **rest: Any
) -> Odds | None:
    """The odds of a rule that reads only who won each pair, from running it on one roll of each sort."""
    if not (isinstance(attack, Pool) and isinstance(defense, Pool)):
        return None
    contests = contest_odds(attack, defense, tied_to)
    return by_result(contests, lambda each: rule(Run(game), attack=each.attack, defense=each.defense, **rest))


@odds_of("tg/opposed")
def _opposed(game: Ruleset, attack: Side, defense: Side, ties: str) -> Odds | None:
    return _replayed(game, checks.opposed_check, attack, defense, ties, ties=ties)


@odds_of("tg/shove")
def _shove(game: Ruleset, attack: Side, defense: Side, **rest: Any) -> Odds | None:
    action = game.find("Shove", "action")
    if rest["charge"] and isinstance(attack, Pool):
        attack = within_limit(normalise(attack + parse_modifier(action["charge_bonus"])))
    return _replayed(game, shoves.shove, attack, defense, action["ties"], **rest)


def _with_ties_of(action: str, rule: Rule) -> Forecast:
    def forecast(game: Ruleset, attack: Side, defense: Side, **rest: Any) -> Odds | None:
        return _replayed(
            game, rule, attack, defense, game.find(action, "action").get("ties", DEFENDER), **rest
        )

    return forecast


odds_of("tg/dodge")(_with_ties_of("Attack", attacks.dodge))
odds_of("tg/grapple")(_with_ties_of("Grapple", grapples.grapple))
odds_of("tg/break-grapple")(_with_ties_of("Break a Grapple", grapples.break_grapple))
odds_of("tg/escape-grapple")(_with_ties_of("Escape a Grapple", grapples.escape_grapple))
