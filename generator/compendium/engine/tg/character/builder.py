"""What the builder on the site asks of the engine. Everything given and returned is plain JSON."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from compendium.engine.calculator import Cup
from compendium.engine.runs import Run
from compendium.engine.tg.character.edits import EDITS, Changes
from compendium.engine.tg.character.legality import namesakes
from compendium.engine.tg.character.offers import gear_offers, rank_offers, technique_offers
from compendium.engine.tg.character.planning import Learner, planner_of
from compendium.engine.tg.character.plans import plan_for_goals
from compendium.engine.tg.character.reading import Character
from compendium.engine.tg.character.shapes import check_shape
from compendium.engine.tg.character.sheet import Sheet
from compendium.engine.tg.character.toggles import still_offered
from compendium.engine.tg.character.writing import write_character
from compendium.engine.tg.dice.chances import pass_chance
from compendium.engine.tg.dice.rolls import Roll, count_successes
from compendium.engine.units import success_count
from compendium.model.entries import Schema
from compendium.model.numbers import parse_fraction, percent, show
from compendium.model.pools import Pool, parse_difficulty, parse_modifier, parse_pool
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

Json = dict[str, Any]

_MOST_HEARTS_DRAWN = 40


def _in_play(totals: Json) -> Json:
    full, left = parse_fraction(totals["hearts"]), parse_fraction(totals["hearts_left"])
    drawn = range(min(-(-full // 1), _MOST_HEARTS_DRAWN))
    return {
        "full": show(full),
        "left": show(left),
        "fills": [int(100 * (left - n if n < left < n + 1 else left > n)) for n in drawn],
    }


def accept(game: Ruleset, fields: Any, schema: Schema) -> None:
    """Refuses what a damaged save or link may hold in place of a character."""
    check_shape(fields, schema)
    if fields.get("format", 1) > schema["properties"]["format"]["default"]:
        raise InputError(f"Its fields are in format {fields['format']}, which is newer than this page.")


def view(game: Ruleset, fields: Json, step: str, when: Sequence[str] = ()) -> Json:
    """The sheet with the switches in `when` on, and what one step of the builder offers."""
    planner = planner_of(game)
    character = Character(game, fields)
    sheet = Sheet(character, planner, still_offered(character, when) if step == "sheet" else ())
    shown = sheet.to_json() if step == "sheet" else sheet.totals()
    for key in ("techniques", "goals", "belongings"):
        for listing, each in zip(shown[key], getattr(character, key), strict=True):
            listing |= {"field": each.path[0], "text": each.text}
            if step == "gear" and not each.entry:
                listing["like"] = {name: f"{name} ({each.name})" for name in namesakes(each, character)}
    unknown = {path for path, _, _ in character.unknown}
    for problem, (path, _, _) in zip(shown["problems"], sheet.breaches, strict=True):
        problem["field"] = path[0]
        if path in unknown and len(path) > 1:
            problem["text"] = path[-1] if isinstance(path[-1], str) else character.value_at(path)
    shown |= {"step": step, "people": character.people and character.people.id, "life": _in_play(shown)}
    shown["unplaced"] = sum(points.count for points in sheet.accounts.start.left.values())
    shown["xp_earned"] = character.get("xp_earned", 0)
    shown["extra_hearts"] = show(character.amount("extra_hearts", 0))
    # The sheet's data writes 5/4 where a player reads 1 1/4.
    for row in (*shown.get("attacks", ()), shown.get("armor") or {}):
        row |= {key: show(parse_fraction(row[key])) for key in ("damage", "reduction") if row.get(key)}
    if step == "stats":
        shown["offers"] = rank_offers(sheet)
    elif step == "gear":
        shown["offers"] = gear_offers(sheet)
    elif step == "techniques":
        learner = Learner(planner, character)
        shown["offers"] = technique_offers(sheet, learner)
        shown["agreed"] = {technique.id: xp for technique, xp in character.agreed_xp.items()}
        try:
            shown["plan"] = plan_for_goals(learner, sheet.accounts.left) if character.goals else None
        except InputError as error:
            shown["plan"] = {"refusal": error.message}
    return shown


def edit(game: Ruleset, fields: Json, schema: Schema, action: str, details: Json) -> Changes:
    """The fields that one action changes. It refuses any that a file could not hold."""
    changes = EDITS[action](Character(game, fields), **details)
    check_shape({key: value for key, value in changes.items() if value is not None}, schema)
    return {key: None if value in ([], {}) else value for key, value in changes.items()}


def write(game: Ruleset, fields: Json, schema: Schema) -> str:
    return write_character(fields, schema)


def roll(game: Ruleset, name: str, base: str, modifiers: list[str], difficulty: str, seed: int) -> Json:
    """Rolls a pool of the sheet. With no difficulty, the kept dice are for comparing with another side's."""
    run, pool = Run(game, Cup((), seed)), parse_pool(base)
    modifier = sum((parse_modifier(each) for each in modifiers if each.strip()), Pool(0, 0))
    needed = parse_difficulty(difficulty) if difficulty.strip() else None
    kept = Roll("dice", name, pool, None, modifier).kept(run)
    verdict = f"Kept {', '.join(map(str, kept)) or 'nothing'}"
    if needed:
        successes = count_successes(run, kept, needed.threshold)
        verdict = success_count(successes)
        if needed.successes is not None:
            verdict = f"{'Passed' if successes >= needed.successes else 'Failed'}, with {verdict}"
            run.step(f"The chance to pass {needed} was {percent(pass_chance(pool + modifier, needed))}.")
    return {"verdict": verdict, "steps": run.steps}
