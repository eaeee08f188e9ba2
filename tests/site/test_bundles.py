"""What goes into the browser's bundles."""

import inspect
import json

import pytest

from compendium.engine import registry
from compendium.loading.folders import find_folders
from compendium.site import runtime
from compendium.site.bundles import gather, python_module
from compendium.site.pages import Site

SOURCE = """
import first, second as other
from package import (
    inner,
    Thing,
)
TYPE_CHECKING = False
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
    return {game: json.loads(files[f"{runtime.FOLDER}{game}.json"]) for game in compendium.rulesets}


def test_only_what_importing_a_module_imports_is_gathered():
    names = [
        "first",
        "second",
        "last",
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


def test_a_bundle_holds_one_games_rules_and_the_engines_own_source(bundles):
    for game, bundle in bundles.items():
        assert {entry["ruleset"] for entry in bundle["exported"]["entries"]} == {game}
        layers = {name.split(".")[1] for name in bundle["modules"] if name.startswith("compendium.")}
        assert layers == {"model", "engine"}
    assert bundles["tg"]["modules"][registry.__name__][1] == inspect.getsource(registry)
