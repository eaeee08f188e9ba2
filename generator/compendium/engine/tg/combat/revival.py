"""Bringing back a downed character, and what a rest restores."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING

from compendium.engine.inputs import Amount, EntryInput, Flag, Number
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.combat.acts import NO_CHECK
from compendium.engine.tg.combat.damage import NONE
from compendium.engine.tg.combat.exchanges import Exchange
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.mechanics.features import Feature, feature_of, features_of
from compendium.engine.units import heart_count
from compendium.model.entries import Entry
from compendium.model.numbers import parse_fraction, to_json
from compendium.model.problems import InputError

if TYPE_CHECKING:
    from compendium.engine.needs import Citation

_UNSET = "the GM decides"
_RULINGS = {"hearts": needs.REST, "mp": needs.REGAINING_MP}


def _amounts(feature: Feature) -> list[str | int]:
    return [each["healing"] for each in (feature.fields, *feature.effects) if "healing" in each]


def _healers(entry: Entry) -> list[Feature]:
    """A potion has no amount of its own, but says what changes the amount that it is given."""
    features = features_of(entry)
    return [f for f in features if _amounts(f) or any(each["to"] == "healing given" for each in f.modifiers)]


def _from_the_gm(run: Run, amount: Fraction | None, what: str, ruling: Citation) -> Fraction:
    if amount is None:
        raise InputError(
            f"The rules never say how many hearts {what} restores.\nAsk your GM for the amount.", "amount"
        )
    run.step(f"The GM has ruled that {what} restores {heart_count(amount)}.", ruling=ruling)
    return amount


def _rested(run: Run, meter: str, maximum: Fraction | int) -> Fraction | None:
    rest = run.game.constants["rest"]
    if meter not in rest:
        return None
    restored = parse_fraction(rest[meter]) * maximum
    words = heart_count(restored) if meter == "hearts" else f"{int(restored)} MP"
    run.step(f"A rest of {rest['hours']} hours restores {words}.", ruling=_RULINGS[meter])
    return restored


def _restored(
    run: Run, way: Entry | str, maximum: Fraction | None, amount: Fraction | None, in_combat: bool
) -> Fraction:
    game = run.game
    if isinstance(way, str):
        rested = _rested(run, "hearts", maximum) if maximum and amount is None else None
        hours = game.constants["rest"]["hours"]
        return _from_the_gm(run, amount, f"a rest of {hours} hours", needs.REST) if rested is None else rested
    healer = _healers(way)[0].but(check=NO_CHECK)
    # An amount that only a ruling suggests gives way to the GM's.
    if not _amounts(healer) or (amount is not None and healer.ruling("healing")):
        healer = healer.but(
            healing=to_json(_from_the_gm(run, amount, f"this {way.name}", healer.ruling("healing")))
        )
    if "all" in _amounts(healer) and maximum is None:
        raise InputError(
            f"A {way.name} restores every heart.\nGive the character's maximum hearts.", "maximum"
        )
    helper = Creature(game).having(states=[needs.IN_COMBAT.name] * in_combat)
    patient = Creature(game, body={"hearts": to_json(maximum)} if maximum else {})
    downed = patient.having([feature_of(needs.DOWNED.of(game))])
    return Fraction(Exchange(run, helper, downed, [healer]).play(run).results.get("healing", NONE))


@procedure(
    "tg/revival",
    "Revival",
    [
        EntryInput(
            "way",
            "Revived by",
            ["item", "song", "spell"],
            words=["rest"],
            where=lambda e: bool(_healers(e)),
            own=True,
        ),
        Amount("maximum", "The character's maximum hearts", optional=True),
        Amount("amount", "Hearts that the GM gives a potion or a rest", optional=True),
        Flag("in_combat", "In a fight"),
    ],
    {"revived": "Revived", "hearts": "Hearts"},
)
def revival(
    run: Run, way: Entry | str, maximum: Fraction | None, amount: Fraction | None, in_combat: bool
) -> Results:
    """Whether a downed character gets up, and with how many hearts."""
    restored = _restored(run, way, maximum, amount, in_combat)
    hearts = restored if maximum is None else min(restored, maximum)
    limit = ", the most that they can have" if restored > hearts else ""
    run.step(
        f"The character gets up with {heart_count(hearts)}{limit}."
        if hearts
        else "With no hearts, they stay down."
    )
    return {"revived": hearts > 0, "hearts": hearts}


@procedure(
    "tg/rest",
    "Rest",
    [Amount("hearts", "Your maximum hearts"), Number("mp", "Your maximum MP")],
    {"hearts": "Hearts restored", "mp": "MP restored"},
)
def rest(run: Run, hearts: Fraction, mp: int) -> Results:
    """What a full rest gives back, if your table has agreed on it."""
    healed, refilled = _rested(run, "hearts", hearts), _rested(run, "mp", mp)
    if healed is None:
        run.step("The GM decides how many hearts a rest restores.", ruling=needs.REST)
    if refilled is None:
        run.step("The GM decides how many MP a rest restores.", ruling=needs.REGAINING_MP)
    return {
        "hearts": _UNSET if healed is None else healed,
        "mp": _UNSET if refilled is None else int(refilled),
    }
