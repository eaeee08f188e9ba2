"""How many attacks one creature needs, on average, to take all of another's hearts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import ceil, gcd, lcm
from typing import NamedTuple

from compendium.engine.odds import mapped, mean, rounded
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg.combat.damage import NONE
from compendium.engine.tg.combat.effects import TARGET
from compendium.engine.tg.combat.exchanges import Exchange
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.creatures.roles import CreatureInput, creature_of
from compendium.engine.tg.creatures.sides import Side
from compendium.engine.tg.dice.checks import Outcome
from compendium.engine.tg.mechanics.features import Feature
from compendium.engine.units import heart_count
from compendium.model.entries import Entry
from compendium.model.numbers import percent
from compendium.model.problems import InputError

NEVER = "never"
# The exact answer gains digits with every amount of hearts that can be left.
MOST_STATES = 1000
_LONGEST_SHOWN = 10**20


class Downing(NamedTuple):
    """`losses` is the chance of each amount of hearts that one `attack` takes."""

    attack: str
    losses: dict[Fraction, Fraction]
    average: Fraction


def average_attacks(hearts: Fraction, losses: Mapping[Fraction, Fraction]) -> Fraction | None:
    """The mean steps of a Markov chain from `hearts` to none; None if no attack takes any.

    From n units, E(n) = 1 + the sum of chance × E(n - loss). A miss leaves n as it is, so its share is divided out.
    """
    hits = {loss: chance for loss, chance in losses.items() if loss}
    if not hits:
        return None
    unit = Fraction(gcd(*[each.numerator for each in hits]), lcm(*[each.denominator for each in hits]))
    if (states := ceil(hearts / unit)) > MOST_STATES:
        cause = f"{heart_count(hearts)}, lost in steps of {unit}, are past the limit of {MOST_STATES} steps."
        raise InputError(f"{cause}\nTry a defender with fewer hearts.", "defender", "limit")
    # Whole numbers are far quicker than fractions: `scaled[n]` is E(n) times `hitting` to the n.
    rolls = lcm(*[chance.denominator for chance in hits.values()])
    ways = {int(loss / unit): int(chance * rolls) for loss, chance in hits.items()}
    hitting, scaled = sum(ways.values()), [0]
    for n in range(1, states + 1):
        later = sum(
            count * hitting ** (loss - 1) * scaled[n - loss] for loss, count in ways.items() if loss < n
        )
        scaled.append(rolls * hitting ** (n - 1) + later)
    return Fraction(scaled[states], hitting**states)


def plain_attacks(creature: Creature) -> Iterator[tuple[str, list[Feature], Entry | None]]:
    """The name, what is used and the weapon of each: a monster's own attacks, or a hero's weapons and fists."""
    if creature.is_monster:
        yield from ((each.name, [each], None) for each in creature.features if each.kind == "attack")
        return
    unarmed = [each for each in creature.game.of_kind("weapon") if each.get("unarmed")]
    yield from ((each.name, [], each) for each in dict.fromkeys(creature.weapons + unarmed))


def _losses(exchange: Exchange, hearts: Fraction) -> dict[Fraction, Fraction]:
    def lost(outcome: Outcome) -> Fraction:
        impact = exchange.settle(Run(exchange.act.game), outcome)
        dies = any(each["who"] == TARGET and "dies" in each for each in impact.changes)
        return hearts if dies else Fraction(impact.results.get("damage", NONE))

    return mapped(exchange.check.chances() or {}, lost)


def _hearts(creature: Creature) -> Fraction:
    if not (hearts := Side(creature).meter("hearts")):
        raise InputError(f"{creature.name} has no hearts to lose.\nGive it some.", "defender")
    return Fraction(hearts)


def attacks_to_down(attacker: Creature, defender: Creature) -> Downing | None:
    """With the plain attack that is quickest against a passive defense; None if none of them can hurt it."""
    hearts, found = _hearts(defender), []
    for name, used, weapon in plain_attacks(attacker):
        try:
            exchange = Exchange(Run(attacker.game), attacker, defender, used, weapon)
        except InputError:  # It needs a circumstance, or the GM's word, so it is no plain attack.
            continue
        losses = _losses(exchange, hearts) if exchange.known.get("attacks", 1) else {}
        if average := average_attacks(hearts, losses):
            found.append(Downing(name, losses, average))
    return min(found, key=lambda each: each.average, default=None)


@procedure(
    "tg/attacks-to-down",
    "Attacks to down a foe",
    [CreatureInput("attacker", "Attacker"), CreatureInput("defender", "Defender", own=True)],
    {"attacks": "Attacks, on average", "attack": "Best plain attack", "exact": "The exact average"},
)
def count_attacks(run: Run, attacker: Entry, defender: Entry) -> Results:
    """How many plain attacks it takes, on average, to down a hero or a monster."""
    actor, target = creature_of(attacker, run.game), creature_of(defender, run.game)
    run.step(
        "This counts plain attacks against a passive defense, with no spell, reaction or active technique."
    )
    best = attacks_to_down(actor, target)
    if best is None:
        run.step(f"No plain attack of {actor.name} can take any hearts from {target.name}.")
        return {"attacks": NEVER}
    run.step(
        f"The best of them is {best.attack}. It does damage {percent(1 - best.losses.get(NONE, NONE))} of the time, "
        f"and takes {rounded(mean(best.losses))} hearts on average, counting misses."
    )
    run.step(
        f"Over every way to lose {heart_count(_hearts(target))}, that takes {rounded(best.average)} attacks."
    )
    exact = {"exact": best.average} if best.average.denominator < _LONGEST_SHOWN else {}
    return {"attacks": rounded(best.average), "attack": best.attack, **exact}
