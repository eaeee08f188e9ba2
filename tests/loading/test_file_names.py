import pytest

from small_game import RIPOSTE, technique

SCRATCH = [
    *(".parry.yaml.swp", "parry.yaml.swo", "parry.yaml~", ".parry.yaml.un~", "4913", "#parry.yaml#"),
    *("._parry.yaml", ".DS_Store", "Icon\r", "__MACOSX/parry.yaml", "parry.yaml.sb-1f2e3d4c-AbCdEf"),
    *("~$parry.yaml", "~WRL0001.tmp", ".~lock.parry.yaml#", "Thumbs.db", "parry.yaml:Zone.Identifier"),
    *("parry.yaml.bak", "parry.yaml.orig", "parry.yaml.save.1", "parry.yaml___jb_tmp___", ".idea/rules.iml"),
]


def test_editors_and_systems_scratch_files_are_not_rules(small):
    clean = small.export()
    for folder in ("../", "", "techniques/"):
        for name in SCRATCH:
            path = small.rules / "tg" / folder / name
            path.parent.mkdir(exist_ok=True)
            path.write_text(RIPOSTE)
        small.path(f"{folder}.#parry.yaml").symlink_to("link@hyrule.1234")
    small.write("../../schemas/tg/._techniques.json", b"\0\5\26\7")
    assert small.export() == clean


def test_an_entry_in_a_hidden_file_is_not_passed_over(small):
    small.write("techniques/.feint.yaml", technique("Feint"))
    assert "Rename it to feint.yaml" in small.problem().message


@pytest.mark.parametrize("name", ["Con", "AUX", "Prn", "Nul", "Com1", "Lpt9", "Com²"])
def test_no_entry_has_a_name_that_windows_cannot_check_out(small, name):
    small.write(f"techniques/{name.lower()}", technique(name))
    problem = small.problem()
    assert (problem.code, problem.line) == ("file-name", 1) and "Windows" in problem.message


def test_a_longer_name_with_the_short_one_as_its_alias_mends_that(small):
    small.write("techniques/con-technique", technique("Con (technique)") + "aliases: Con\n")
    small.edit("techniques/riposte", "[[Parry]]", "[[Con]]")
    assert small.problems() == []


@pytest.mark.parametrize(("game", "folder"), [("aux", "gems"), ("other", "nul")])
def test_no_folder_has_a_name_that_windows_cannot_check_out(small, game, folder):
    small.write(f"../{game}/ruleset.yaml", "title: Other\n")
    small.write(f"../../schemas/{game}/{folder}.json", "{}")
    small.write(f"../{game}/{folder}/ruby.yaml", "name: Ruby\n")
    assert "Windows" in small.problem().message
