import json
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from compendium.checks import check_rules
from compendium.cli import main
from compendium.loading.folders import Folders
from places import FROZEN
from small_game import SmallGame

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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


@pytest.fixture
def rules(tmp_path):
    """A copy of the frozen rules that a test may change."""
    return Path(shutil.copytree(FROZEN, tmp_path / "rules"))


@pytest.fixture
def small(tmp_path):
    return SmallGame(tmp_path / "rules")


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs `compendium` in this process, beside the frozen rules unless the test has moved."""
    monkeypatch.chdir(FROZEN.parent)

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Output(status, *capsys.readouterr())

    return run
