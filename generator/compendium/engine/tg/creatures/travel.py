"""A party's pace overland."""

from __future__ import annotations

from fractions import Fraction

from compendium.engine.inputs import Amount, Several
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.creatures.roles import stand_in, weight_input
from compendium.engine.tg.creatures.sides import Side
from compendium.model.entries import Entry, Record
from compendium.model.names import listed
from compendium.model.numbers import counted, show
from compendium.model.problems import InputError

_FEET_IN_A_MILE = 5280
_MINUTES_IN_AN_HOUR = 60


def _slowest(run: Run, party: list[Entry | str]) -> Record:
    if not party:
        raise InputError("Nobody is in this party.\nName its races, such as Hylian, Goron.", "party")
    rows = run.game.constants["mass_categories"]
    row = rows[max(Side(stand_in(run.game, who)).category() or 0 for who in party)]
    if "miles_per_day" not in row:
        paced = listed((each["name"] for each in rows if "miles_per_day" in each), "or")
        raise InputError(
            f"The rules give no pace for {row['name']} creatures.\nAsk your GM, or use {paced}.", "party"
        )
    return Record(row["name"], row)


@procedure(
    "tg/travel",
    "Overland travel",
    [
        Several(weight_input("party", "The party's races or Mass categories")),
        Amount("miles", "Miles to go", most=99999, optional=True),
    ],
    {
        "category": "Heaviest category",
        "miles_per_day": "Miles a day",
        "miles_per_hour": "Miles an hour",
        "feet_per_minute": "Feet a minute",
        "hours_per_day": "Hours on the road each day",
        "feet_at_hourly_pace": "Feet a minute, at the hourly pace",
        "days": "Days for the journey",
    },
)
def travel(run: Run, party: list[Entry | str], miles: Fraction | None) -> Results:
    """How fast a party travels, and how long a journey takes."""
    pace = _slowest(run, party)
    daily, hourly, feet = (pace.amount(key) for key in ("miles_per_day", "miles_per_hour", "feet_per_minute"))
    converted = hourly * _FEET_IN_A_MILE / _MINUTES_IN_AN_HOUR
    run.step(f"The heaviest traveler is {pace.name}: {show(daily)} miles a day, or {show(hourly)} an hour.")
    run.step(f"That makes a day {counted(daily / hourly, 'hour')} on the road.", ruling=needs.OVERLAND)
    differs = f", though the hourly pace works out to {show(converted)}" if converted != feet else ""
    run.step(
        f"By the minute, the table gives {show(feet)} feet{differs}.",
        ruling=needs.OVERLAND if differs else None,
    )
    results: Results = {
        "category": pace.name,
        "miles_per_day": daily,
        "miles_per_hour": hourly,
        "feet_per_minute": feet,
        "hours_per_day": daily / hourly,
        "feet_at_hourly_pace": converted,
    }
    if miles is not None:
        results["days"] = miles / daily
        run.step(f"A journey of {counted(miles, 'mile')} takes {counted(results['days'], 'day')}.")
    return results
