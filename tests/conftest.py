import json
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from compendium.checks import check_rules
from compendium.cli import main
from compendium.loading.folders import Folders
from small_game import SmallGame

ROOT = Path(__file__).resolve().parent.parent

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
    return check_rules(Folders(ROOT / "rules")).compendium


@pytest.fixture(scope="session")
def tg(compendium):
    return compendium.rulesets["tg"]


@pytest.fixture
def rules(tmp_path):
    """A copy of the shipped rules that a test may change."""
    return Path(shutil.copytree(ROOT / "rules", tmp_path / "rules"))


@pytest.fixture
def small(tmp_path):
    return SmallGame(tmp_path / "rules")


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs `compendium` in this process, from the checkout unless the test has moved."""
    monkeypatch.chdir(ROOT)

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Output(status, *capsys.readouterr())

    return run
