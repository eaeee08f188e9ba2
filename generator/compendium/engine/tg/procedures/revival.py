"""Bringing back a downed character."""

from __future__ import annotations

from compendium.engine.inputs import Amount, EntryInput, Flag
from compendium.engine.registry import procedure
from compendium.engine.units import heart_count
from compendium.model.numbers import parse_fraction, show
from compendium.model.problems import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fractions import Fraction

    from compendium.engine.registry import Results
    from compendium.engine.runs import Run
    from compendium.model.entries import Entry


def _healing(entry: Entry) -> Fraction | None:
    """The hearts that an entry restores, or the first of its effects that does."""
    holders = [entry.fields, *entry.get("effects", [])]
    return next((parse_fraction(each["healing"]) for each in holders if "healing" in each), None)


def _heals(entry: Entry) -> bool:
    return _healing(entry) is not None or "combat_share" in entry or "heals_party" in entry


def _from_the_gm(run: Run, amount: Fraction | None, what: str, ruling: str) -> Fraction:
    if amount is None:
        raise InputError(
            f"The rules never say how many hearts {what} restores.\nAsk your GM, and give that as amount.",
            "amount",
        )
    run.step(f"The GM has ruled that {what} restores {heart_count(amount)}.", ruling=ruling)
    return amount


def _restored(
    run: Run, way: Entry | str, maximum: Fraction | None, amount: Fraction | None, in_combat: bool
) -> Fraction:
    if isinstance(way, str):
        hours = run.game.find("Revival", "rule")["rest_hours"]
        return _from_the_gm(run, amount, f"a rest of {hours} hours", "Rest Has No Amount")
    if way.get("heals_party"):
        if maximum is None:
            raise InputError(
                f"A {way.name} restores every heart.\nGive how many that is as maximum.", "maximum"
            )
        run.step(f"A {way.name} brings everyone in the party back to full hearts.")
        return maximum
    restored = _healing(way)
    if restored is None:
        restored = _from_the_gm(run, amount, f"this {way.name}", "Potions Have No Amount")
    else:
        run.step(f"{way.name} restores {heart_count(restored)}.")
    if in_combat and "combat_share" in way:
        restored *= way.amount("combat_share")
        run.step(f"In a fight much is spilled, and it heals only {show(way.amount('combat_share'))} of that.")
    return restored


@procedure(
    "tg/revival",
    "Revival",
    [
        EntryInput("way", "Revived by", ["item", "song", "spell"], words=["rest"], where=_heals, own=True),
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
    if not isinstance(way, str) and way.kind == "spell":
        run.step(f"{way.name} is healing magic, which cannot revive anyone.")
        return {"revived": False, "hearts": 0}
    restored = _restored(run, way, maximum, amount, in_combat)
    hearts = restored if maximum is None else min(restored, maximum)
    limit = ", the most that they can have" if restored > hearts else ""
    run.step(
        f"The character gets up with {heart_count(hearts)}{limit}."
        if hearts
        else "With no hearts, they stay down."
    )
    return {"revived": hearts > 0, "hearts": hearts}
