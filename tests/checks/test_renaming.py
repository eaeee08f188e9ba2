import os
import subprocess
import sys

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


def test_each_use_of_a_lost_name_points_to_former_names(small):
    rename(small.rules, "tg/skills/melee", "Melee", "Swordplay", former=False)
    assert {"5 files use this name" in problem.message for problem in small.problems()} == {True}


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
