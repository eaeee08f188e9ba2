"""A ship's speed under sail and oars."""

from __future__ import annotations

from compendium.engine.inputs import Choice, Flag, Number
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg_reboot import needs
from compendium.engine.tg_reboot.tables import rows_of
from compendium.model.numbers import parse_fraction, show


@procedure(
    "tg-reboot/ship-speed",
    "Ship speed",
    [
        Number("ship", "The ship's own speed"),
        Number("wind", "Wind speed (average, if left out)", most=99, optional=True),
        Choice("boom", "Boom", lambda game: list(rows_of(game, "sailing", "booms"))),
        Choice("heading", "Heading, to the wind", lambda game: list(rows_of(game, "sailing", "headings"))),
        Flag("oars", "The oars are out"),
        Flag("oars_raise_cap", "At your table, oars can beat the ship's own speed"),
    ],
    {"speed": "Speed", "can_turn": "The ship can turn"},
)
def ship_speed(
    run: Run, ship: int, wind: int | None, boom: str, heading: str, oars: bool, oars_raise_cap: bool
) -> Results:
    """How fast a ship sails, before any drift."""
    sailing = run.game.constants["sailing"]
    if wind is None:
        wind = sailing["average_wind"]
        run.step(f"The wind is an average one, of speed {wind}.")
    sail = rows_of(run.game, "sailing", "booms")[boom]
    caught = wind * parse_fraction(sail["times"])
    run.step(f"At {boom} boom, a wind of {wind} counts as {show(caught)}.")
    speed = caught * parse_fraction(rows_of(run.game, "sailing", "headings")[heading]["times"])
    run.step(f"The heading ({heading}) makes that {show(speed)}.")
    cap = ship
    if oars:
        speed *= sailing["oars"]
        rowing = f"The oars raise it to {show(speed)}, and spend stamina."
        run.step(
            rowing if speed else "The rules give no speed for oars alone: the Sage sets one.",
            ruling=needs.OARS,
        )
        if oars_raise_cap or (speed > cap and run.reading(needs.OARS) == "oars lift the cap"):
            cap *= sailing["oars"]
    speed = run.rounded(speed, needs.HALVES)
    if speed > cap:
        run.step(f"The ship can go no faster than {cap}, so that is its speed.", ruling=needs.OARS)
    else:
        run.step(f"That is within the ship's limit of {cap}, so its speed is {show(speed)}.")
    if not sail["can_turn"]:
        run.step(f"It cannot turn at {boom} boom.")
    return {"speed": min(speed, cap), "can_turn": sail["can_turn"]}
