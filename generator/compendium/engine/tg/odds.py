"""The odds of the game's checks, and of the damage that follows them."""

from __future__ import annotations

from compendium.engine.odds import by_result, chance_that, mapped
from compendium.engine.runs import Run
from compendium.engine.tg.chances import pairs_won_odds, threshold_odds
from compendium.engine.tg.dice import ATTACKER, DEFENDER, SIDES, Contest, normalise, passes
from compendium.model.pools import Pool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fractions import Fraction
    from typing import Any

    from compendium.engine.odds import Odds
    from compendium.engine.registry import Rule
    from compendium.engine.tg.damage import Damage
    from compendium.engine.tg.dice import Side
    from compendium.model.pools import Difficulty
    from compendium.model.rulesets import Ruleset


def pass_chance(pool: Pool, difficulty: Difficulty) -> Fraction:
    odds = threshold_odds(pool, difficulty.threshold)
    return chance_that(odds, lambda successes: passes(successes, difficulty))


def contest_odds(
    attack: Pool, defense: Pool, ties: str = DEFENDER, face: int | None = None
) -> dict[Contest, Fraction]:
    """The odds of an opposed check. Each contest stands for every roll that wins as many pairs.

    `face` is what every defense die counts as, for a helpless defender.
    """
    attack, defense = normalise(attack), normalise(defense)
    if face is None:
        pairs_won = pairs_won_odds(attack, defense, ties == ATTACKER)
    else:
        paired = Pool(attack.rolled, min(attack.kept, defense.kept))
        pairs_won = threshold_odds(paired, face if ties == ATTACKER else face + 1)
    # Against middling dice the highest face wins its pair and a 1 loses it, whoever takes ties.
    middling = [SIDES // 2] * defense.kept
    return {
        Contest([SIDES] * won + [1] * (attack.kept - won), middling, ties): chance
        for won, chance in pairs_won.items()
    }


def success_odds(attack: Pool, defense: Pool, ties: str = DEFENDER) -> dict[int, Fraction]:
    """The odds of the attacker's successes, after the defender's spare dice cancel some."""
    return mapped(contest_odds(attack, defense, ties), lambda contest: contest.successes)


def damage_odds(contests: dict[Contest, Fraction], damage: Damage) -> dict[Fraction, Fraction]:
    """The odds of the hearts that an opposed attack or spell takes, through armor."""
    return mapped(contests, lambda contest: damage.hearts(contest.successes, contest.unopposed > 0))


def replayed(
    game: Ruleset, rule: Rule, attack: Side, defense: Side, ties: str, /, **rest: Any
) -> Odds | None:
    """The odds of a procedure that reads only who won each pair, from running it on one roll of each sort."""
    if not (isinstance(attack, Pool) and isinstance(defense, Pool)):
        return None
    contests = contest_odds(attack, defense, ties)
    return by_result(contests, lambda each: rule(Run(game), attack=each.attack, defense=each.defense, **rest))
