"""The calculators at `calculators/`, and the Try it buttons and tables of odds on entries' pages."""

from __future__ import annotations

import json
from collections.abc import Iterator
from itertools import groupby
from typing import Any
from urllib.parse import urlencode

from markupsafe import Markup

from compendium.checks.examples import WorkedExample, worked_examples
from compendium.engine.calculator import forms
from compendium.engine.tg.character import GAME
from compendium.engine.tg.tables import Tables
from compendium.model.entries import Entry
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset
from compendium.site import runtime
from compendium.site.pages import File, Site

_MOST_RULES_LINKED = 3


def _as_typed(value: Any, kind: str) -> Any:
    """An example's input as its form field holds it."""
    if kind in ("dice", "kept") and isinstance(value, list):
        return ", ".join(map(str, value)) or "none"
    return value if isinstance(value, bool | list | dict) else str(value)


def form_values(example: WorkedExample) -> dict[str, Any]:
    return {key: _as_typed(value, example.procedure.inputs[key].type) for key, value in example.given.items()}


def _to_roll(example: WorkedExample) -> dict[str, Any]:
    """The example with its dice left to chance: kept dice become a pool that keeps as many."""
    values = form_values(example)
    for key, value in example.given.items():
        declared = example.procedure.inputs[key]
        if declared.type == "kept" and isinstance(value, list):
            values[key] = f"{len(value) + 1}k{len(value)}"
        elif getattr(declared, "item", declared).type == "dice" and not declared.required:
            del values[key]
    return values


def _oddness(example: WorkedExample) -> tuple[bool, bool]:
    """Lowest for an example that makes a good start: it uses listed entries, and something happens in it."""
    is_inline = any(isinstance(each, dict) for each in example.given.values())
    return is_inline, not all(example.run.results[key] for key in example.claimed)


def _examples(game: Ruleset) -> dict[str, list[tuple[Entry, WorkedExample]]]:
    """By procedure, in reading order."""
    found: dict[str, list[tuple[Entry, WorkedExample]]] = {}
    for entry in (entry for _, chapter in game.reading_order() for entry in chapter):
        for example in (each for each in worked_examples(entry, game) if not each.run.sequel):
            found.setdefault(example.procedure.name, []).append((entry, example))
    return found


def _forms(game: Ruleset) -> list[dict[str, Any]]:
    """Each procedure's form, the values that it starts with, and the chapter and rules that it works out."""
    examples = _examples(game)
    chapters = {entry: title for title, chapter in game.reading_order() for entry in chapter}
    described = {form["name"]: form for form in forms(game)}
    for name, form in described.items():
        mine = examples.get(name, [])
        form["start"] = _to_roll(min((each for _, each in mine), key=_oddness)) if mine else {}
        form["chapter"] = chapters[mine[0][0]] if mine else "Other"
        entries = list(dict.fromkeys(entry for entry, _ in mine if entry.kind != "ruling"))
        form["rules"] = [{"id": entry.id, "name": entry.name} for entry in entries[:_MOST_RULES_LINKED]]
    # In the order in which the rulebook first uses them.
    return [described[name] for name in dict.fromkeys([*examples, *described])]


def _by_chapter(procedures: list[dict[str, Any]]) -> dict[str, list[dict[str, Any]]]:
    return {title: list(group) for title, group in groupby(procedures, key=lambda form: form["chapter"])}


def files(site: Site) -> Iterator[File]:
    described = {game: _forms(game) for game in site.playable}
    yield site.page(
        "calculators/",
        "calculators.html",
        title="Calculators",
        description="Roll a check or type your own dice, and see each step and the exact odds.",
        keywords=["dice roller", "roll dice", "odds", "probability", "chance"],
        described={game: _by_chapter(procedures) for game, procedures in described.items()},
    )
    for game, procedures in described.items():
        yield runtime.json_file(f"calculators/{game.id}/forms.json", procedures)
        yield site.page(
            f"calculators/{game.id}/",
            "calculator.html",
            title="Calculator",
            description=f"Work out any roll or cost in {game.name}, step by step.",
            game=game,
            wide=True,
            engine=True,
            scripts=["assets/calculator/page.js"],
            chapters=_by_chapter(procedures),
        )
        for form in procedures:
            address = f"calculators/{game.id}/#{form['name']}"
            site.listed.append((address, f"Calculator: {form['title']}", form["summary"], game, ()))
    yield from runtime.files(site)


def try_it(site: Site, entry: Entry, example: WorkedExample) -> Markup:
    """What stands under a worked example's steps on its entry's page."""
    if example.run.sequel:  # A scene cannot be played without those before it.
        return Markup()
    data: dict[str, Any] = {
        "game": entry.ruleset,
        "procedure": example.procedure.name,
        "given": form_values(example),
    }
    if example.readings:
        data["rules"] = {"extends": entry.ruleset, "readings": example.readings}
    return site.render("parts/try-it.html", example=json.dumps(data, ensure_ascii=False))


def _tables(site: Site, game: Ruleset) -> Tables:
    return Tables(game)


def calculator_link(game: Ruleset, procedure: str, given: dict[str, str]) -> str:
    fields = {"format": 1, "run": procedure, **{f"in.{key}": v for key, v in given.items()}}
    return f"~/calculators/{game.id}/#{urlencode({**fields, 'table': 'mine', 'rolled': 'end'})}"


def odds_section(site: Site, entry: Entry) -> Markup:
    """A `<section>` with an `<h2>` for an entry's page, or nothing."""
    game = site.game_of(entry)
    try:
        table = site.once(_tables, game).of(entry) if game.id == GAME else None
    except InputError:  # An entry that no procedure can work with still has its page.
        table = None
    return (
        site.render("parts/odds.html", table=table, link=calculator_link(game, table.procedure, table.given))
        if table
        else Markup()
    )
