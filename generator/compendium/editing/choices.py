"""What a form can offer for a field, from the game as the drafts leave it. A group is a title and its choices."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from compendium.engine.registry import find_procedure
from compendium.loading.examples import Worked, attempts_of
from compendium.loading.naming.words import own_words
from compendium.model.entries import Entry, FieldPath, Part, Record, Schema
from compendium.model.links import full_name, link_targets
from compendium.model.problems import InputError
from compendium.model.prose import look_up, scopes_at, show_value
from compendium.model.rulesets import Ruleset

Group = tuple[str, list[dict[str, str]]]

_LONGEST_CITED = 24


def _of_kinds(kinds: list[str], game: Ruleset) -> Iterator[tuple[str, list[Entry]]]:
    titles = {kind.name: kind.title for kind in game.kinds.values()}
    return ((titles[kind], game.of_kind(kind)) for kind in kinds or titles if kind in titles)


def _parts(game: Ruleset) -> list[Part]:
    return [each[0] for each in game.parts.values() if each[0].entry.kind != "ruling"]


def _links(game: Ruleset) -> Iterator[Group]:
    def choice(target: Entry | Part) -> dict[str, str]:
        is_alone = link_targets(target.name, game) == [target]
        return {"value": target.name if is_alone else full_name(target, game), "label": target.name}

    yield from ((title, [*map(choice, entries)]) for title, entries in _of_kinds([], game))
    yield "Traits and other parts", [choice(part) | {"note": part.entry.name} for part in _parts(game)]


def _of_input(run: str, keys: list[str], game: Ruleset) -> Iterator[Group]:
    described = find_procedure(game.id, run).inputs[keys[0]].describe(game)
    for key in keys[1:]:
        described = next(each for each in described["columns"] if each["key"] == key)
    yield "", [{"value": each} for each in described.get("item", described).get("options", [])]


def for_field(schema: Schema, game: Ruleset) -> Iterator[Group]:
    """For prose, what it can link to."""
    mark, kinds = schema.get("x-type"), schema.get("x-kinds", [])
    if "x-input" in schema:
        yield from _of_input(schema["x-input"][0], schema["x-input"][1:], game)
    elif mark == "prose":
        yield from _links(game)
    elif mark == "requirements":
        for ranked, rank in ((schema.get("x-ranked-kinds", []), " 1"), (kinds, "")):
            for title, entries in _of_kinds(ranked, game) if ranked else ():
                yield title, [{"value": each.name + rank, "label": each.name} for each in entries]
    else:
        yield "", [{"value": each} for each in dict.fromkeys(own_words(schema, game).values())]
        for title, entries in _of_kinds(kinds, game) if kinds or mark == "ref" else ():
            yield title, [{"value": game.name_of(each, kinds), "label": each.name} for each in entries]
        parts = _parts(game) if schema.get("x-parts") else []
        yield "Traits and other parts", [{"value": each.name, "note": each.entry.name} for each in parts]


def _scopes(record: Record, path: FieldPath, game: Ruleset) -> list[Any]:
    if path[0] == "examples" and isinstance(record, Entry):
        attempts = attempts_of(record, game)[int(path[1]) :][:1]
        return [scope for worked, _ in attempts if isinstance(worked, Worked) for scope in worked.scopes()]
    try:
        return scopes_at(record, path)
    except LookupError:  # The part has a slip of its own, and so was not read.
        return scopes_at(record, path[:1])


def for_placeholder(record: Record, path: FieldPath, game: Ruleset) -> Iterator[Group]:
    """The short values that the prose at `path` can show."""
    scopes = _scopes(record, path, game)
    unnamed = [
        f"{key}.{at}.{name}"
        for scope in scopes[:1]
        for key in ("modifiers", "effects")
        for at, item in enumerate(scope.get(key, []), 1)
        for name in item
        if isinstance(item, dict) and "as" not in item and str(item[name])[-1:].isdigit()
    ]
    own = [*dict.fromkeys(key for scope in scopes for key in scope), *unnamed]
    for title, names in (("Its own", own), ("The game's", [f"game.{key}" for key in game.constants.fields])):
        found = []
        for name in names:
            try:
                shown = show_value(look_up(name, scopes, record, game))
            except InputError:
                continue
            found += [{"value": name, "note": shown}] * (0 < len(shown.strip(", and")) <= _LONGEST_CITED)
        yield title, found
