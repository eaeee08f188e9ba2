import os
import subprocess
import sys

import pytest

from compendium.checks import check_rules
from compendium.loading.folders import Folders
from small_game import technique


def rename(rules, id, old, new, former=True):
    path = rules / f"{id}.yaml"
    names = f"name: {new}\n" + (f"former_names: {old}\n" if former else "")
    text = path.read_text("utf-8").replace(f"name: {old}\n", names, 1)
    path.unlink()
    path.with_stem(new.lower().replace(" ", "-")).write_text(text, "utf-8")


def test_a_new_name_in_the_old_file_is_one_error(small):
    small.edit("skills/melee", "name: Melee", "name: Swordplay")
    problem = small.problem()
    assert (problem.code, problem.line) == ("file-name", 1)
    assert "swordplay.yaml" in problem.message and "former_names" in problem.message


def test_a_lost_name_is_one_error_that_lists_its_uses_and_points_to_former_names(small):
    rename(small.rules, "tg/skills/melee", "Melee", "Swordplay", former=False)
    message = small.problem().message
    assert "5 files use this name" in message and "former_names" in message
    assert "techniques/riposte.yaml:6" in message and "weapons/sword.yaml:3" in message


@pytest.mark.parametrize("gone", ["conditions/stunned", "weapons/sword", "skills/melee", "virtues/power"])
def test_deleting_a_much_used_entry_is_one_error_however_it_was_used(rules, gone):
    (rules / f"tg/{gone}.yaml").unlink()
    (problem,) = check_rules(Folders(rules), only="tg").problems
    assert gone.partition("/")[2].capitalize() in problem.message and problem.message.count(".yaml:") > 5


def test_a_slip_beside_a_deletion_is_still_its_own_error(small):
    small.path("skills/melee").unlink()
    small.edit("techniques/riposte", "[[Parry]]", "[[Pary]]")
    assert sorted(problem.code for problem in small.problems()) == ["unknown-link", "unknown-requirement"]


def test_a_former_name_beats_an_alias(small):
    small.edit("conditions/stunned", "aliases: Stun", "aliases: Parry")
    rename(small.rules, "tg/techniques/parry", "Parry", "Deflect")
    assert small.problems() == []
    assert "Stunned" not in [
        link.target.name for link in small.check().compendium["tg/techniques/riposte"].links
    ]


def test_an_example_may_expect_a_former_name(rules, command):
    rename(rules, "tg/conditions/burning", "Burning", "On Fire")
    assert command("check", "--json", "--rules", rules).json["problems"] == []


def test_a_lost_ruling_is_one_error_however_many_examples_cite_it(rules, command):
    rename(rules, "tg/rulings/tied-dice", "Tied Dice", "Level Dice", former=False)
    problems = command("check", "--json", "--rules", rules).json["problems"]
    assert [problem["code"] for problem in problems].count("engine-needs") == 1


def test_an_accent_stored_apart_from_its_letter_names_the_same_file(small):
    small.write("techniques/e\u0301pe\u0301e", technique("Épée"))
    assert small.problems() == []


def test_a_file_name_reads_the_same_in_an_ascii_locale(small):
    small.write("techniques/épée", technique("Épée"))
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    arguments = [sys.executable, "-m", "compendium", "check", "--rules", small.rules]
    assert b"no problems" in subprocess.run(arguments, env=ascii_only, capture_output=True).stdout
