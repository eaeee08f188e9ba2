"""The calculators at `calculators/`, and the Try it buttons and tables of odds on entries' pages."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any
from urllib.parse import urlencode

from markupsafe import Markup

from compendium.checks.examples import WorkedExample, worked_examples
from compendium.engine.calculator import forms
from compendium.engine.forms import fit
from compendium.engine.inputs import Input, never
from compendium.engine.registry import find_procedure
from compendium.engine.rows import Rows
from compendium.engine.tg.character import GAME
from compendium.engine.tg.tables import Tables
from compendium.loading.describing.schemas import read_schema
from compendium.model.entries import Entry
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset
from compendium.site.browser import runtime
from compendium.site.making.pages import File, Site

_MOST_RULES_LINKED = 3
_PRIVATE = (
    "format",
    "ruleset",
    "house",
    "started",
    "goals",
    "agreed_xp",
    "xp_earned",
    "hearts_lost",
    "mp_spent",
    "notes",
)


def _as_typed(value: Any, declared: Input) -> Any:
    """An example's input as its form field holds it."""
    if isinstance(declared, Rows):
        return [{key: _as_typed(each, declared.columns[key]) for key, each in row.items()} for row in value]
    if declared.type in ("dice", "kept") and isinstance(value, list):
        return ", ".join(map(str, value)) or "none"
    return value if isinstance(value, bool | list | dict) else str(value)


def form_values(example: WorkedExample) -> dict[str, Any]:
    return {key: _as_typed(value, example.procedure.inputs[key]) for key, value in example.given.items()}


def _to_roll(given: Mapping[str, Any], inputs: Mapping[str, Input]) -> dict[str, Any]:
    """These inputs with their dice left to chance. Kept dice become a pool, unless a creature gives one."""
    values: dict[str, Any] = {}
    for key, value in given.items():
        declared = inputs[key]
        if isinstance(declared, Rows):
            values[key] = [_to_roll(row, declared.columns) for row in value]
        elif declared.type != "kept":
            if getattr(declared, "item", declared).type != "dice" or declared.required:
                values[key] = _as_typed(value, declared)
        elif not isinstance(value, list):
            values[key] = str(value).partition(":")[0]
        elif not any(leader in given for leader in declared.follows[:1]):
            values[key] = f"{len(value) + 1}k{len(value)}"
    return values


def _oddness(example: WorkedExample) -> tuple[bool, bool, bool]:
    """Lowest for an example that makes a good start: it uses listed entries, and something happens in it."""
    is_inline = any(isinstance(each, dict) for each in example.given.values())
    is_hidden = any(example.procedure.inputs[key].offer is never for key in example.given)
    return is_inline, is_hidden, not all(example.run.results[key] for key in example.claimed)


def _start(game: Ruleset, form: dict[str, Any], examples: list[WorkedExample]) -> dict[str, Any]:
    """What a form opens with: the creatures that it suggests, or else an example without its particulars."""
    procedure = find_procedure(game.id, form["name"])

    def results(given: dict[str, Any]) -> set[str]:
        try:
            return set(procedure.run(game, given, lambda sides: sides).results)
        except InputError:
            return set()

    start = {each["key"]: each["start"] for each in form["inputs"] if each.get("start")}
    if start and results(start):
        fitted = fit(game, procedure.name, start, list(start))
        return start | {key: each["value"] for key, each in fitted.items() if each.get("value")}
    start = _to_roll(min(examples, key=_oddness).given, procedure.inputs) if examples else {}
    whole = results(start)
    for key in [key for key in start if not procedure.inputs[key].required]:
        without = {other: each for other, each in start.items() if other != key}
        if results(without) >= whole:
            start = without
    return start


def _examples(game: Ruleset) -> dict[str, list[tuple[Entry, WorkedExample]]]:
    """By procedure, in reading order."""
    found: dict[str, list[tuple[Entry, WorkedExample]]] = {}
    for entry in (entry for _, chapter in game.reading_order() for entry in chapter):
        for example in (each for each in worked_examples(entry, game) if not each.run.sequel):
            found.setdefault(example.procedure.name, []).append((entry, example))
    return found


def described_forms(game: Ruleset) -> list[dict[str, Any]]:
    """Each procedure's form, the values that it starts with, and the chapter and rules that it works out."""
    examples = _examples(game)
    chapters = {entry: title for title, chapter in game.reading_order() for entry in chapter}
    described = {form["name"]: form for form in forms(game)}
    for name, form in described.items():
        mine = examples.get(name, [])
        form["start"] = _start(game, form, [each for _, each in mine])
        # The fields to hide while the engine starts.
        form["idle"] = [
            key for key, each in fit(game, name, form["start"]).items() if each.get("offered") == []
        ]
        # A rule says more of a procedure than the entries that only use it.
        holders = list(dict.fromkeys(entry for entry, _ in mine))
        holders = [entry for entry in holders if entry.kind == "rule"] or holders
        form["chapter"] = chapters[holders[0]] if mine else "Other"
        entries = [entry for entry in holders if entry.kind != "ruling"]
        form["rules"] = [{"id": entry.id, "name": entry.name} for entry in entries[:_MOST_RULES_LINKED]]
    # By chapter, and then in the order in which the rulebook first uses them.
    titles = [*dict.fromkeys(chapters.values()), "Other"]
    used = [described[name] for name in dict.fromkeys([*examples, *described])]
    return sorted(used, key=lambda form: titles.index(form["chapter"]))


def _saves(site: Site) -> dict[str, Any]:
    """What a form needs to offer the builder's characters. The rest of one, such as its notes, stays out of links."""
    fields = read_schema(site.folders, f"{GAME}/character.json")["properties"]
    return {"format": fields["format"]["default"], "fields": [key for key in fields if key not in _PRIVATE]}


def _by_chapter(procedures: list[dict[str, Any]]) -> dict[str, list[dict[str, Any]]]:
    return {title: list(group) for title, group in groupby(procedures, key=lambda form: form["chapter"])}


def files(site: Site) -> Iterator[File]:
    described = {game: described_forms(game) for game in site.playable}
    yield site.page(
        "calculators/",
        "calculators.html",
        title="Calculators",
        description="Roll a check or type your own dice, and see each step and the exact odds.",
        keywords=["dice roller", "roll dice", "odds", "probability", "chance"],
        described={game: _by_chapter(procedures) for game, procedures in described.items()},
    )
    for game, procedures in described.items():
        if game.id == GAME:
            saves = _saves(site)
            procedures = [{**form, "saves": saves} for form in procedures]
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


def calculator_link(game: Ruleset, procedure: str, given: Mapping[str, Any]) -> str:
    fields: dict[str, Any] = {"format": 1, "run": procedure}
    for key, value in given.items():
        fields |= {f"in.{key}": value} if isinstance(value, str) else {f"json.{key}": json.dumps(value)}
    return f"~/calculators/{game.id}/#{urlencode({**fields, 'table': 'mine', 'rolled': 'end'})}"


def odds_section(site: Site, entry: Entry) -> Markup:
    """A `<section>` with an `<h2>` for an entry's page, or nothing."""
    game = site.game_of(entry)
    tables = site.once(_tables, game).of(entry) if game.id == GAME else []
    linked = [(table, calculator_link(game, table.procedure, table.given)) for table in tables]
    return site.render("parts/odds.html", tables=linked) if tables else Markup()
