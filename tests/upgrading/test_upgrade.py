"""`compendium upgrade` on the rules of release 1.0.0, with an editor's own entries added."""

import json
import re
import shutil
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import NamedTuple

import pytest

from compendium.checks import Report, check_rules
from compendium.cli import main
from compendium.loading.folders import Folders
from compendium.loading.reading.nodes import decode
from compendium.model.problems import errors
from release_1 import CHARACTERS, add_editors_entries, prose_and_answers, sheet_of, unpack


class Upgrade(NamedTuple):
    old: Path
    new: Path
    said: dict
    report: Report


def contents(rules):
    return {
        path.relative_to(rules).as_posix(): path.read_bytes() for path in rules.rglob("*") if path.is_file()
    }


@pytest.fixture(scope="module")
def upgrade(tmp_path_factory):
    unpack(folder := tmp_path_factory.mktemp("release"))
    add_editors_entries(old := folder / "rules")
    new = shutil.copytree(old, folder / "upgraded/rules")
    with redirect_stdout(StringIO()):
        assert main(["upgrade", "--rules", str(new)]) == 0
    return Upgrade(old, new, json.loads((folder / "said.json").read_text()), check_rules(Folders(new)))


@pytest.fixture
def old(upgrade, tmp_path):
    return shutil.copytree(upgrade.old / "tg", tmp_path / "rules/tg").parent


def test_the_upgraded_rules_pass_check(upgrade):
    assert errors(upgrade.report.problems) == []


def test_every_answer_and_all_prose_are_as_they_were(upgrade):
    now = prose_and_answers(upgrade.report.compendium)
    assert now.keys() == upgrade.said["entries"].keys()
    for id, was in upgrade.said["entries"].items():
        assert now[id] == was, id


@pytest.mark.parametrize("character", CHARACTERS, ids=lambda path: path.stem)
def test_a_sheet_keeps_every_line_and_number(upgrade, character):
    was, now = upgrade.said["sheets"][character.stem], sheet_of(character, upgrade.new)
    assert {key: now.get(key) for key in was} == was


def test_every_comment_is_kept_and_so_are_line_ends(upgrade):
    before, after = contents(upgrade.old), contents(upgrade.new)
    assert before.keys() == after.keys()
    for name, data in before.items():
        old, new = (re.findall(r"(?:^|\s)(#.*)", decode(each, name).text) for each in (data, after[name]))
        assert sorted(new) == sorted(old), name
        assert after[name].count(b"\r\n") in (0, after[name].count(b"\n"))
        assert (b"\r\n" in after[name]) == (b"\r\n" in data), name


def test_a_file_that_needs_no_change_is_not_rewritten(upgrade):
    before, after = contents(upgrade.old), contents(upgrade.new)
    changed = {name for name in before if before[name] != after[name] and not name.startswith("tg/")}
    assert changed == {f"{game}/ruleset.yaml" for game in ("epic", "lozas", "tg-reboot")}
    assert before["tg/armor/rune-mail.yaml"] == after["tg/armor/rune-mail.yaml"]


def test_a_second_run_changes_nothing(upgrade, command):
    before = contents(upgrade.new)
    assert "Nothing was changed" in command("upgrade", "--rules", upgrade.new).out
    assert contents(upgrade.new) == before


def test_rules_that_were_written_in_this_format_are_left_alone(rules, command):
    assert "Nothing was changed" in command("upgrade", "--rules", rules).out


def test_an_old_file_among_upgraded_rules_is_converted_alone(upgrade, command, tmp_path):
    rules = shutil.copytree(upgrade.new / "tg", tmp_path / "rules/tg").parent
    shutil.copy(upgrade.old / "tg/spells/mire.yaml", rules / "tg/spells")
    assert "compendium upgrade" in command("check", "--rules", rules).out
    assert "Upgraded 1 file" in command("upgrade", "--rules", rules).out
    assert contents(rules / "tg") == contents(upgrade.new / "tg")


def test_check_names_the_command_once_and_says_no_more(old, command):
    (problem,) = command("check", "--json", "--rules", old).json["problems"]
    assert problem["code"] == "old-format" and "compendium upgrade" in problem["message"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param("sheet: [unclosed\n", "cannot read", id="not YAML"),
        pytest.param("sheet: {improves: Sword}\n", "wrong layout", id="a wrong shape"),
        pytest.param("sheet: {like_weapon: Spork}\n", "Spork", id="one that would not load"),
        pytest.param(
            "sheet: {like_weapon: Sword, defense: {virtue: Power}}\n", "several rolls", id="two rolls"
        ),
    ],
)
def test_one_bad_file_is_named_and_nothing_at_all_is_changed(old, command, text, cause):
    head = "name: Zigzag\ngroup: Melee\ntype: passive\nxp: 2\ntext: A trick.\n"
    (old / "tg/techniques/zigzag.yaml").write_text(head + text)
    before, result = contents(old), command("upgrade", "--rules", old)
    assert (
        result.status == 1 and "zigzag.yaml" in result.out + result.err and cause in result.out + result.err
    )
    assert contents(old) == before
