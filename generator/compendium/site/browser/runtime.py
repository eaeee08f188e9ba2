"""The files that let a browser run the engine: Brython, and a bundle of modules and rules for each game."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from compendium.engine.registry import procedures_of
from compendium.model.names import field_key
from compendium.model.rulesets import Compendium, Ruleset
from compendium.site.browser.bundles import Module, brython_script, gather, python_module
from compendium.site.making.pages import File, Site

FOLDER = "assets/runtime/"
COMPACT = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))
# Only functions import the last two, so they have to be named.
_IN_EVERY_GAME = (
    "bridge",
    "compendium.engine.calculator",
    "compendium.engine.forms",
    "difflib",
    "unicodedata",
)
# No procedure reads these, and they are most of the export.
_ONLY_FOR_READERS = ("text", "examples", "keywords", "uses", "problem", "reading", "why")


def _stand_ins(site: Site) -> dict[str, Module]:
    """The bridge, and the small modules that take the place of slow or faulty standard ones."""
    return {
        name.removesuffix(".py").partition("/")[0]: python_module(path.read_text("utf-8"), "/" in name)
        for name, path in site.template_files("runtime")
        if path.suffix == ".py"
    }


def _modules(site: Site, game: Ruleset | None, more: Iterable[str] = ()) -> dict[str, Module]:
    procedures = (
        [f"compendium.engine.{field_key(game.id)}.procedures"] if game in site.playable and game else []
    )
    return gather([*_IN_EVERY_GAME, *procedures, *more], site.once(_stand_ins))


def _homes(game: Ruleset, modules: dict[str, Module]) -> dict[str, list[str]]:
    """For each procedure, the modules that name it, which are those that register it and its odds."""
    ids = (procedure.id for procedure in procedures_of(game.id).values())
    return {id: [name for name, module in modules.items() if repr(id) in module[1]] for id in ids}


def _exported(game: Ruleset) -> dict[str, Any]:
    """Before any option is chosen, since a table may choose otherwise than the house of its site."""
    exported = Compendium([game.base]).to_json()
    entries = [
        {k: v for k, v in entry.items() if k not in _ONLY_FOR_READERS} for entry in exported["entries"]
    ]
    return {**exported, "entries": entries}


def _kinds(game: Ruleset) -> dict[str, Any]:
    """As much of each kind's schema as it takes to add an entry or remove one."""
    return {
        folder: {"x-kind": kind.name, "properties": kind.requirements} for folder, kind in game.kinds.items()
    }


def json_file(path: str, data: object) -> File:
    return path, COMPACT.encode(data)


def bundle(
    site: Site, game: Ruleset | None, name: str, modules: Iterable[str], after: Iterable[str] = ()
) -> tuple[str, Callable[[], str]]:
    """A further bundle, for `runtime.load(name)`: these modules and whatever they import.

    It leaves out what the game's own bundle holds, and what the modules in `after` bring. With no game, it
    suits them all.
    """

    def added() -> str:
        held, needed = _modules(site, game, after), _modules(site, game, modules)
        return COMPACT.encode({"modules": {key: each for key, each in needed.items() if key not in held}})

    return f"{FOLDER}{name}.json", added


def _own_bundle(site: Site, game: Ruleset) -> str:
    """One file, so that a browser's cache can never pair one build's engine with another's rules."""
    modules = _modules(site, game)
    homes = _homes(game, modules)
    return COMPACT.encode(
        {"modules": modules, "homes": homes, "kinds": _kinds(game), "exported": _exported(game)}
    )


def files(site: Site) -> Iterator[File]:
    yield f"{FOLDER}brython.js", brython_script()
    for game in site.games:
        yield f"{FOLDER}{game.id}.json", partial(_own_bundle, site, game)
