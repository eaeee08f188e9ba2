"""A kind's entries as a table: its columns, and what the browser sorts and filters each row by."""

from __future__ import annotations

import json
from fractions import Fraction
from typing import NamedTuple

from compendium.model.entries import Entry
from compendium.model.numbers import parse_fraction
from compendium.model.problems import InputError
from compendium.model.rulesets import Kind
from compendium.model.values import label_of
from compendium.site.making.measures import measure
from compendium.site.making.pages import Site
from compendium.site.making.values import Stat
from compendium.site.making.views import View, view_of

_FEWEST_ROWS_TO_FILTER = 6
_MOST_OPTIONS = 40
# A player asks what a budget can buy, so these filters keep everything up to the chosen number.
_BUDGETS = ("xp", "mp", "rank")


class Filter(NamedTuple):
    key: str
    label: str
    options: list[str]
    is_budget: bool


class Row(NamedTuple):
    """`facets` is JSON: each filter's key, with the choices that keep the row. A cell has what it sorts by."""

    view: View
    cells: list[tuple[Stat, float | None] | None]
    facets: str


class Table(NamedTuple):
    columns: dict[str, str]
    filters: list[Filter]
    rows: list[Row]
    has_controls: bool


def _facets(site: Site, view: View) -> dict[tuple[str, str], list[str]]:
    """What a row can be filtered by, under each filter's key and label."""
    facets = {(each.key, each.label): list(each.choices) for each in view.columns if each.choices}
    for each in view.columns:
        if each.key in _BUDGETS:  # What has no number, such as an undecided cost, fits no budget.
            facets[each.key, each.label] = list(each.choices[:1]) if each.number is not None else []
    items = site.graph.requirements[view.entry]
    for choice in (choice for item in items for choice in item if choice.rank is not None):
        kind = choice.entry.kind
        facets.setdefault((kind, f"{kind.capitalize()} required"), []).append(choice.entry.name)
    return facets


def _natural(option: str) -> tuple[bool, Fraction, str]:
    try:
        return False, parse_fraction(option), option
    except InputError:
        return True, Fraction(0), option


def _filters(all_facets: list[dict[tuple[str, str], list[str]]]) -> list[Filter]:
    options: dict[tuple[str, str], set[str]] = {}
    for facets in all_facets:
        for name, choices in facets.items():
            options.setdefault(name, set()).update(choices)
    return [
        Filter(key, label, sorted(choices, key=_natural), key in _BUDGETS)
        for (key, label), choices in options.items()
        if 1 < len(choices) <= _MOST_OPTIONS
    ]


def _cell(stat: Stat | None, kind: Kind) -> tuple[Stat, float | None] | None:
    """A choice from the schema's list sorts in the order of that list, as light, medium and heavy do."""
    if stat is None:
        return None
    listed = [str(each).casefold() for each in kind.schema["properties"].get(stat.key, {}).get("enum", [])]
    if stat.number is not None:
        return stat, float(stat.number)
    words = stat.choices[0].casefold() if stat.choices else stat.text
    return stat, listed.index(words) if words in listed else measure(words)


def table(site: Site, kind: Kind, entries: list[Entry]) -> Table:
    views = [view_of(site, entry) for entry in entries]
    found = {each.key: each.label for view in views for each in view.columns}
    listed = [key for key in kind.schema.get("x-columns", ()) if key in found]
    columns = {key: label_of(key, kind.schema["properties"][key]) for key in listed} | found
    all_facets = [_facets(site, view) for view in views]
    has_controls = len(views) >= _FEWEST_ROWS_TO_FILTER
    filters = _filters(all_facets) if has_controls else []
    keys = {each.key for each in filters}
    rows = []
    for view, facets in zip(views, all_facets, strict=True):
        cells = {each.key: each for each in view.columns}
        kept = {key: choices for (key, _), choices in facets.items() if key in keys}
        rows.append(
            Row(
                view,
                [_cell(cells.get(key), kind) for key in columns],
                json.dumps(kept, separators=(",", ":")),
            )
        )
    return Table(columns, filters, rows, has_controls)
