"""An edit to `rules/` that passes `check` fails no test. So few tests read it, and `conftest.py` stops any other."""

import subprocess
import sys

import pytest

from compendium.checks import check_rules
from compendium.loading.folders import Folders
from compendium.model.problems import errors
from places import FROZEN, SHIPPED


@pytest.mark.shipped
def test_the_shipped_rules_pass():
    assert errors(check_rules(Folders(SHIPPED)).problems) == []


@pytest.mark.parametrize(
    "read", [(SHIPPED / "tg/ruleset.yaml").read_bytes, lambda: check_rules(Folders(SHIPPED))]
)
def test_an_unmarked_test_that_reads_the_shipped_rules_fails(read):
    with pytest.raises(pytest.fail.Exception, match="Use the frozen rules"):
        read()


def test_a_command_in_another_process_finds_the_frozen_rules():
    asking = "from compendium.loading.folders import find_folders; print(find_folders().rules)"
    assert subprocess.check_output([sys.executable, "-c", asking], text=True).strip() == str(FROZEN)
