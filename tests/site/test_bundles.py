"""What goes into the browser's bundles."""

import ast
import json
import subprocess
import sys

import pytest

from compendium.engine.odds import has_odds
from compendium.engine.registry import SCENE, find_procedure, procedures_of
from compendium.loading.folders import find_folders
from compendium.site.browser import runtime
from compendium.site.browser.bundles import gather, python_module
from compendium.site.browser.stripping import stripped
from compendium.site.making.pages import Site
from compendium.site.tools import editor

SOURCE = """
import first, second as other
from package import (
    inner,
    Thing,
)
from typing import TYPE_CHECKING
if TYPE_CHECKING:
    import only_for_types

def late(
    argument,
):
    import only_when_called

import last
"""
# Each of these would add a tenth of a second or more to every calculator's start.
SLOW = {"re", "typing", "dataclasses", "enum", "functools", "collections", "random", "decimal", "abc"}


@pytest.fixture(scope="module")
def bundles(compendium):
    files = dict(runtime.files(Site(compendium, find_folders(None))))
    return {game: json.loads(files[f"{runtime.FOLDER}{game}.json"]()) for game in compendium.rulesets}


def test_the_editor_has_every_module_that_the_examples_of_a_walkthrough_need(compendium, bundles):
    site = Site(compendium, find_folders(None))
    added = json.loads(dict(editor.files(site))[f"{runtime.FOLDER}editor.json"]())["modules"]
    assert find_procedure("tg", SCENE).rule.__module__ in added | bundles["tg"]["modules"]


def test_only_what_importing_a_module_imports_is_gathered():
    names = [
        "first",
        "second",
        "last",
        "typing",
        "package.sibling",
        "package.unused",
        "only_for_types",
        "only_when_called",
    ]
    modules = dict.fromkeys(names, python_module("")) | {
        "start": python_module(SOURCE),
        "package": python_module("", package=True),
        "package.inner": python_module("from .sibling import name"),
    }
    gathered = {"start", "first", "second", "last", "package", "package.inner", "package.sibling"}
    assert set(gather(["start"], modules)) == gathered


def test_the_engine_imports_nothing_that_is_slow_in_the_browser(bundles):
    for game, bundle in bundles.items():
        assert not SLOW & set(bundle["modules"]), game


def test_a_bundle_holds_one_games_rules_and_only_the_engine(bundles):
    for game, bundle in bundles.items():
        assert {entry["ruleset"] for entry in bundle["exported"]["entries"]} == {game}
        layers = {name.split(".")[1] for name in bundle["modules"] if name.startswith("compendium.")}
        assert layers == {"model", "engine"}


FROM_ITS_HOMES_ALONE = """
import json, sys

def look(id, homes):
    for name in [name for name in sys.modules if name.startswith("compendium.engine")]:
        del sys.modules[name]
    from compendium.engine.odds import has_odds
    from compendium.engine.registry import find_procedure

    for home in homes:
        __import__(home)
    sys.modules["compendium.engine.registry"].procedures_of = None
    return has_odds(find_procedure(*id.split("/")))

print(json.dumps({id: look(id, homes) for id, homes in json.load(sys.stdin).items()}))
"""


def test_a_procedure_and_its_odds_come_from_the_modules_that_spell_out_its_id(bundles):
    homes = {id: names for bundle in bundles.values() for id, names in bundle["homes"].items()}
    command = [sys.executable, "-c", FROM_ITS_HOMES_ALONE]
    printed = subprocess.check_output(command, input=json.dumps(homes), text=True)
    procedures = [each for game in bundles for each in procedures_of(game).values()]
    assert json.loads(printed) == {each.id: has_odds(each) for each in procedures}


def test_reading_a_file_needs_only_the_parser_of_pyyaml(compendium, tg):
    _, make = runtime.bundle(
        Site(compendium, find_folders(None)), tg, "more", ["compendium.loading.reading.documents"]
    )
    modules = set(json.loads(make())["modules"])
    assert "yaml.parser" in modules and not modules & (SLOW - {"re"} | {"yaml.emitter", "yaml.constructor"})


TYPED = '''
"""A module."""
from __future__ import annotations
import collections.abc
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeVar
from game import Exported, Hero, Named, registers_itself
if TYPE_CHECKING:
    from cycle import Foe
else:
    Foe = None
__all__ = ["Exported"]
T = TypeVar("T")
Hit = tuple[int, int]
_Rule = Callable[[Hit], Any] | None
Whole = int | bool
Number = Whole | float
FIRST = SIDES[0]
seen: dict[Hit, Exported] = {}

@procedure("luck")
def luck(hero: Hero, *more: T, named: Named = Named()) -> Iterator[Foe]:
    """Shown to players."""
    try:
        total: collections.abc.Sized
    except KeyError:
        kept: int = 1
    return isinstance(partial(hero), Number)

class Sheet:
    """Read by nobody."""
    @cached_property
    def rank(self) -> int:
        """Nor is this."""
'''
LEAN = '''
from lean import cached_property
from functools import partial
from game import Exported, Named, registers_itself
Foe = None
__all__ = ["Exported"]
Whole = int | bool
Number = Whole | float
FIRST = SIDES[0]
seen = {}

@procedure("luck")
def luck(hero, *more, named=Named()):
    """Shown to players."""
    try:
        pass
    except KeyError:
        kept = 1
    return isinstance(partial(hero), Number)

class Sheet:
    @cached_property
    def rank(self):
        pass
'''


def test_what_only_the_type_checker_needs_is_stripped_and_all_that_runs_is_kept():
    assert stripped(TYPED) == ast.unparse(ast.parse(LEAN))
