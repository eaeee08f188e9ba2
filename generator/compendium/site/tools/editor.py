"""The editor at `<game>/edit/`: its page, the game as it needs it, and its Python."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial as later
from typing import Any

from compendium.editing import storing
from compendium.editing.reach import OWN_FILE
from compendium.engine.registry import procedures_of
from compendium.loading.describing.schemas import Schemas
from compendium.loading.folders import Folders
from compendium.loading.inline import partial
from compendium.model.entries import Schema
from compendium.model.rulesets import Ruleset
from compendium.site.browser import runtime
from compendium.site.making.pages import Apart, File, Site

_BUNDLE = "editor"
# So many of an example's inputs stand in its form even when they are empty, and so do its dice.
_USUAL_INPUTS = 3
# Functions import all but the first, so they have to be named.
_MODULES = (
    *(
        f"compendium.editing.{name}"
        for name in ("desk", "rechecking", "verdicts", "showing", "choices", "patches")
    ),
    *(f"compendium.changes.{name}" for name in ("comparing", "markdown")),
    *(f"compendium.engine.tg.character.{name}" for name in ("legality", "planning")),
    *(f"compendium.engine.tg.mechanics.{name}" for name in ("placement", "sentences")),
    "compendium.engine.tg.gear.weapons",
    "compendium.engine.tg.scenes",
)
_MARKS = {
    "flag": "flag",
    "amount": "fraction",
    "pool": "pool",
    "modifier": "modifier",
    "difficulty": "difficulty",
}


def _input(described: dict[str, Any], trail: list[str], inline: list[Schema]) -> Schema:
    """A procedure's input as a schema. `x-input` leads to it, and `inline` are the fields that a creature may have."""
    kind, field = described["type"], {"title": described["label"]}
    if "item" in described:
        return field | {"type": "array", "items": _input(described["item"], trail, inline)}
    if "columns" in described:
        return field | {"type": "array", "items": _inputs(described["columns"], trail, inline)}
    if "options" in described:
        named = {"type": "string", "x-input": trail}
        return field | ({"anyOf": [named, *inline]} if kind == "creature" else named)
    if "sides" in described:
        return field | {"x-type": "dice"}
    return field | (
        {"x-type": _MARKS[kind]} if kind in _MARKS else {"type": "integer"} if kind == "number" else {}
    )


def _inputs(inputs: list[dict[str, Any]], trail: list[str], inline: list[Schema]) -> Schema:
    fields = {each["key"]: _input(each, [*trail, each["key"]], inline) for each in inputs}
    return {"properties": fields, "required": [each["key"] for each in inputs if each["required"]]}


def _procedures(game: Ruleset, example: Schema, inline: list[Schema]) -> dict[str, Schema]:
    """As `x-cases`: an example's procedure settles what it may be given, and what it may expect."""
    cases = {}
    for name, procedure in procedures_of(game.id).items():
        inputs = procedure.describe(game)["inputs"]
        usual = [each["key"] for at, each in enumerate(inputs) if at < _USUAL_INPUTS or "sides" in each]
        given = _inputs(inputs, [name], inline) | {"x-usual": usual}
        expect = {"properties": {key: {"title": label} for key, label in procedure.results.items()}}
        own = {"given": example["given"] | given, "expect": example["expect"] | expect}
        cases[name] = {"title": procedure.title, "description": procedure.summary, "properties": own}
    return cases


def form_schemas(game: Ruleset, schemas: Schemas) -> Iterator[tuple[str, Schema]]:
    """Each kind's schema, with what only the engine knows of its examples."""
    examples = next(iter(game.kinds.values())).schema["properties"]["examples"]
    monsters = [kind.schema for kind in game.kinds.values() if kind.name == "monster"]
    inline = [partial(each) for each in (*map(schemas.read, schemas.beside_kinds(game.id)), *monsters)]
    cases = _procedures(game, examples["items"]["properties"], inline)
    examples = examples | {"items": examples["items"] | {"x-cases": {"by": "run", "cases": cases}}}
    yield OWN_FILE, game.schema
    for folder, kind in game.kinds.items():
        yield folder, kind.schema | {"properties": kind.schema["properties"] | {"examples": examples}}


def untraced(game: Ruleset, folders: Folders) -> dict[str, Any]:
    schemas = Schemas(folders)
    return storing.untraced(game, schemas, dict(form_schemas(game, schemas)))


def rules_file(data: dict[str, Any]) -> Iterator[str]:
    return runtime.COMPACT.iterencode(storing.traced(data))


def is_the_editors(path: str) -> bool:
    return path.split("/")[1:2] == ["edit"] or path == f"{runtime.FOLDER}{_BUNDLE}.json"


def files(site: Site) -> Iterator[File]:
    for game in site.games:
        yield site.page(
            f"{game.id}/edit/",
            "editor.html",
            title="Editor",
            description="Change an entry or write a new one, see it checked, and propose it or keep it for your table.",
            keywords=["edit a rule", "propose a change", "my drafts"],
            game=game,
            wide=True,
            engine=True,
            scripts=["assets/editor/main.js"],
            styles=["assets/builder/builder.css", "assets/editor/editor.css"],
        )
        yield f"{game.id}/edit/rules.json", Apart(rules_file, later(untraced, game, site.folders))
    yield runtime.bundle(site, None, _BUNDLE, _MODULES)
