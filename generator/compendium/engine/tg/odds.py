"""The odds of the game's checks, and of the damage that follows them."""

from __future__ import annotations

from fractions import Fraction

from compendium.engine.odds import mapped
from compendium.engine.tg.chances import pairs_won_odds, threshold_odds
from compendium.engine.tg.dice import ATTACKER, DEFENDER, SIDES, Contest, normalise
from compendium.model.pools import Pool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from compendium.engine.tg.damage import Damage
    from compendium.model.pools import Difficulty


def needed(difficulty: Difficulty) -> int:
    """The successes that pass. Where every success counts, one is enough."""
    return 1 if difficulty.successes is None else difficulty.successes


def pass_chance(pool: Pool, difficulty: Difficulty) -> Fraction:
    odds = threshold_odds(pool, difficulty.threshold)
    return sum((chance for successes, chance in odds.items() if successes >= needed(difficulty)), Fraction(0))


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
