"""The three things that water changes: penalties, drowning and buoyancy."""

from __future__ import annotations

from compendium.engine.inputs import Choice, Flag, Number
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg_reboot import needs
from compendium.engine.tg_reboot.tables import rows_of
from compendium.engine.units import heart_count
from compendium.model.numbers import counted, parse_fraction
from compendium.model.problems import InputError


@procedure(
    "tg-reboot/water-penalties",
    "Penalties in water",
    [
        Choice("roll", "The roll", lambda game: list(game.constants["water"]["dice"]), default="attack"),
        Number("pool", "Dice you would roll on land", most=99),
        Number("speed", "Your movement on land", most=99),
    ],
    {"rolled": "Dice to roll", "movement": "Movement in water"},
)
def water_penalties(run: Run, roll: str, pool: int, speed: int) -> Results:
    """What is left of your dice and your movement in water."""
    water = run.game.constants["water"]
    rolled = max(0, pool + water["dice"][roll])
    movement = speed * parse_fraction(water["movement"])
    run.step(f"Water puts your {roll} at {water['dice'][roll]:+d} dice, so you roll {rolled} of your {pool}.")
    run.step(f"It slows you from {counted(speed, 'square')} to {counted(movement, 'square')}.")
    return {"rolled": rolled, "movement": run.rounded(movement, needs.HALVES)}


@procedure(
    "tg-reboot/drowning",
    "Drowning",
    [
        Number("guts", "Guts", most=99),
        Number("rounds", "Rounds under water, counting this one", least=1),
        Number("first_difficulty", "The Sage's difficulty for the first roll", most=99, optional=True),
        Number("failures", "Survival rolls failed", default=0),
    ],
    {
        "rolls": "Survival rolls so far",
        "harder": "Rise in difficulty",
        "difficulty": "This round's difficulty",
        "damage": "Damage in hearts",
    },
)
def drowning(run: Run, guts: int, rounds: int, first_difficulty: int | None, failures: int) -> Results:
    """When your breath runs out, how hard the roll is, and what failing costs."""
    rule = run.game.constants["drowning"]
    rolls = max(0, rounds - guts)
    if failures > rolls:
        raise InputError(
            f"By round {rounds} you have made {counted(rolls, 'Survival roll')}, "
            f"so you cannot have failed {failures}.\nGive fewer failures, or more rounds.",
            "failures",
        )
    run.step(f"Guts {guts} holds your breath for {counted(guts, 'round')}.")
    if not rolls:
        run.step(f"In round {rounds} you need no roll yet.")
        return {"rolls": 0, "harder": 0, "damage": 0}
    harder = (rolls - 1) * rule["difficulty_step"]
    damage = failures * parse_fraction(rule["damage"])
    results: Results = {"rolls": rolls, "harder": harder, "damage": damage}
    which = f"Survival roll number {rolls}, {harder} harder than the first" if harder else "a Survival roll"
    run.step(f"Round {rounds} calls for {which}.")
    if first_difficulty is None:
        run.step("The Sage sets the first roll's difficulty.", ruling=needs.UNDERWATER)
    else:
        results["difficulty"] = first_difficulty + harder
        run.step(
            f"From a start of {first_difficulty}, the difficulty is {results['difficulty']}.",
            ruling=needs.UNDERWATER,
        )
    run.step(f"With {counted(failures, 'roll')} failed, you have lost {heart_count(damage)}.")
    return results


def _own_buoyancy(run: Run, race: str | None, setting: int | None) -> int:
    row = rows_of(run.game, "buoyancy", "races")[race] if race else {"least": 0, "most": 0}
    least, most = row["least"], row["most"]
    own: int = min(max(0, least), most) if setting is None else setting
    if not least <= own <= most:
        mend = "Leave this out." if least == most else f"Give {least} to {most}."
        raise InputError(
            f"{f'A {race}' if race else 'This swimmer'} cannot choose {own:+d}.\n{mend}", "setting"
        )
    if race:
        run.step(f"Being a {race} gives {own:+d}.")
    return own


@procedure(
    "tg-reboot/buoyancy",
    "Buoyancy",
    [
        Choice(
            "armor", "Armor (cloth, if you wear none)", lambda game: list(rows_of(game, "buoyancy", "armor"))
        ),
        Flag("heavy_weapon", "You carry a heavy weapon"),
        Choice(
            "race", "Race, if listed", lambda game: list(rows_of(game, "buoyancy", "races")), optional=True
        ),
        Number("setting", "Buoyancy chosen, for a race that can choose", least=-9, most=9, optional=True),
    ],
    {"gear": "From gear", "buoyancy": "Buoyancy"},
)
def buoyancy(run: Run, armor: str, heavy_weapon: bool, race: str | None, setting: int | None) -> Results:
    """How far you rise or sink each round."""
    gear = rows_of(run.game, "buoyancy", "armor")[armor]["modifier"]
    run.step(f"Your armor ({armor}) gives {gear:+d}.")
    if heavy_weapon:
        weapon = run.game.constants["buoyancy"]["heavy_weapon"]
        gear += weapon
        run.step(f"A heavy weapon gives {weapon:+d}.")
    total = _own_buoyancy(run, race, setting)
    if not race or run.reading(needs.BUOYANCY) == "added":
        total += gear
    drift = (
        f"{'rise' if total > 0 else 'sink'} by {abs(total)} each round" if total else "neither rise nor sink"
    )
    run.step(f"Your buoyancy is {total:+d}: you {drift}.", ruling=needs.UNDERWATER if total else None)
    return {"gear": gear, "buoyancy": total}
