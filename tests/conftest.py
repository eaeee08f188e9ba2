import json
import os
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from filelock import FileLock
from hypothesis import settings

from compendium.checks import check_rules
from compendium.cli import main
from compendium.loading.folders import PACKAGED, Folders, shown
from compendium.site.build import build_site
from places import FROZEN, SHIPPED
from small_game import SmallGame

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since a browser test often waits and leaves its core idle."""
    return (yield) + 1


_may_read_shipped = []


def _guard_shipped_rules(event, arguments):
    is_watched = event == "open" and not _may_read_shipped and str(arguments[0]).endswith(".yaml")
    if is_watched and Path(str(arguments[0])).absolute().is_relative_to(SHIPPED):
        pytest.fail(f"{arguments[0]} is in rules/. Use the frozen rules, or see the shipped marker.")


sys.addaudithook(_guard_shipped_rules)


@pytest.fixture(autouse=True, scope="session")
def _beside_the_frozen_rules():
    """So that a command in another process finds those too."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(FROZEN.parent)
        yield


@pytest.fixture(autouse=True)
def _shipped(request):
    _may_read_shipped.extend(request.node.iter_markers("shipped"))
    yield
    _may_read_shipped.clear()


class Output(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(scope="session")
def compendium():
    return check_rules(Folders(FROZEN)).compendium


@pytest.fixture(scope="session")
def tg(compendium):
    return compendium.rulesets["tg"]


@pytest.fixture(scope="session")
def built(compendium, tmp_path_factory, worker_id):
    """The frozen rules' site, which the workers of a run share. COMPENDIUM_TEST_SITE names one that is built already."""
    if named := os.environ.get("COMPENDIUM_TEST_SITE"):
        return Path(named)
    own = tmp_path_factory.getbasetemp()
    out = (own if worker_id == "master" else own.parent) / "built/site"
    with FileLock(out.with_suffix(".lock")):
        if not out.exists():
            build_site(compendium, Folders(FROZEN), out)
    return out


@pytest.fixture
def rules(tmp_path):
    """A copy of the frozen rules that a test may change."""
    return Path(shutil.copytree(FROZEN, tmp_path / "rules"))


@pytest.fixture
def small(tmp_path):
    return SmallGame(tmp_path / "rules")


_sound_files = {}


class _Remembering(Folders):
    """Commands beside a rules folder read only the files that differ from the last time, as `serve` does."""

    def __init__(self, rules, *more, **options):
        super().__init__(rules, *more, **options)
        if shown(rules) == "rules" and self.schemas == [PACKAGED / "schemas"]:
            self.sound_files = _sound_files


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs `compendium` in this process, beside the frozen rules unless the test has moved."""
    monkeypatch.setattr("compendium.loading.folders.Folders", _Remembering)

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Output(status, *capsys.readouterr())

    return run
