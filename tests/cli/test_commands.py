import subprocess
import sys

import pytest

import compendium as package
from compendium.cli import COMMANDS
from compendium.model.problems import ProblemsFound
from compendium.model.rulesets import Compendium
from small_game import FILES


def test_check_exits_1_with_every_problem_as_json(small, command):
    small.edit("techniques/riposte", "- Parry", "- Pary")
    result = command("check", "--json", "--rules", small.rules)
    assert result.status == 1
    assert [list(problem) for problem in result.json["problems"]] == [
        ["file", "line", "column", "severity", "code", "message"]
    ]
    assert list(result.json["counts"]) == ["entries", "links", "examples"]


def test_annotations_are_one_line_each_and_hold_no_other_command(small, command, monkeypatch):
    monkeypatch.chdir(small.rules.parent)
    small.edit("techniques/riposte", "- Parry", "- 100% ##[error]sure")
    small.write("techniques/a,b\n::warning::x.md", "")
    lines = command("check", "--format", "github").out.splitlines()
    assert len(lines) == 3
    assert lines[0].startswith(
        "::error file=rules/tg/techniques/a%2Cb%0A%3A%3Awarning%3A%3Ax.md,line=1,col=1,"
    )
    assert lines[1].startswith("::error file=rules/tg/techniques/riposte.yaml,line=7,col=5,title=")


def test_a_file_name_cannot_steer_the_terminal_or_the_runner(small, command):
    small.write("techniques/\x1b[2J\n::error::##[error]x.md", "")
    out = command("check", "--rules", small.rules).out
    assert "\x1b" not in out and "\n::" not in out and "##[" not in out and "[stray-file]" in out


@pytest.mark.parametrize("folder", ["empty", "absent"])
def test_no_rules_at_all_is_never_a_pass(command, tmp_path, folder):
    (tmp_path / "empty").mkdir()
    result = command("check", "--rules", tmp_path / folder)
    assert result.status == 1 and "[no-rules]" in result.out


def test_the_nearest_rules_above_are_the_default(small, command, monkeypatch):
    small.write("rules/basics", "name: Basics\ntext: Roll.\n")
    for folder in ("tg", "tg/rules"):
        monkeypatch.chdir(small.rules / folder)
        assert f"Checked {len(FILES) + 1} entries" in command("check").out


@pytest.mark.parametrize("arguments", [["check"], ["new", "tg/techniques", "Feint"], ["diff", "main"]])
def test_outside_a_checkout_some_commands_never_use_the_packaged_rules(
    command, tmp_path, monkeypatch, arguments
):
    monkeypatch.chdir(tmp_path)
    result = command(*arguments)
    assert result.status == 1 and "no rules folder" in result.out + result.err


@pytest.mark.shipped
def test_outside_a_checkout_the_others_use_the_packaged_rules_and_say_so(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = command("resolve", "tg/pool", "pool=2k5", "--json")
    assert result.json["results"] == {"pool": "4k3"} and "packaged rules" in result.err


def test_the_export_holds_each_entry_and_reads_back(command):
    data = command("export").json
    entry = next(entry for entry in data["entries"] if entry["id"] == "tg/weapons/axe")
    assert (data["format"], entry["ruleset"], entry["kind"], entry["damage"]) == (2, "tg", "weapon", "3/4")
    assert Compendium.from_json(data).to_json() == data


def test_nothing_is_exported_or_loaded_from_rules_that_fail(small, command):
    small.edit("techniques/riposte", "Melee 4", "Melee 9")
    assert command("export", "--rules", small.rules)[:2] == (1, "")
    with pytest.raises(ProblemsFound, match=r"riposte\.yaml:6"):
        package.load(small.rules)


def test_resolve_gives_results_and_steps(command):
    result = command("resolve", "tg/opposed", "attack=6,5,3", "--json", "defense=6, 4").json
    assert result["results"]["successes"] == 2 and result["results"]["defender_successes"] == 1
    assert all(step["text"] for step in result["steps"])


def test_resolve_rolls_the_dice_that_are_left_out(command):
    runs = [command("resolve", "tg/check", "pool=40k40", "difficulty=2(4)", "--json").json for _ in range(2)]
    assert runs[0]["steps"] != runs[1]["steps"]


def test_resolve_takes_a_mapping_for_an_entry(command):
    result = command("resolve", "tg/attack", "weapon={damage: 1.5}", "attack=6,6", "defense=1,1", "--json")
    assert result.json["results"]["damage"] == 3


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["tg/oposed"], 1, 'Did you mean "opposed"?'),
        (["gt/opposed"], 1, "no game called"),
        (["tg/opposed", "atack=6"], 1, 'Did you mean "attack"?'),
        (["tg/opposed", "attack=6"], 1, "needs defense"),
        (["tg/opposed", "attack=7", "defense=1"], 1, "not a face of a d6"),
        (["tg/pool", "pool=41k1"], 1, "limit of 40 dice"),
        (["tg/attack", "weapon={damge: 1}", "attack=6", "defense=1"], 1, 'Did you mean "damage"?'),
        (["tg/pool", "2k3"], 2, "is not key=value"),
        (["tg/pool", "pool=2k3", "Pool=2k4"], 2, "is given twice"),
        (["opposed"], 2, "name the game"),
    ],
)
def test_resolve_explains_bad_input(command, arguments, status, words):
    result = command("resolve", *arguments)
    assert (result.status, result.out) == (status, "") and words in result.err


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help_and_exits_2_on_wrong_usage(command, name):
    assert "--rules" in command(name, "--help").out
    assert command(name, "--no-such-flag").status == 2


def test_importing_the_engine_imports_only_the_model_and_the_standard_library():
    script = (
        "import sys; before = set(sys.modules); import compendium.engine.tg.procedures;"
        "print(*set(sys.modules) - before)"
    )
    names = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout.split()
    outside = {name for name in names if name.partition(".")[0] not in sys.stdlib_module_names}
    assert {".".join(name.split(".")[:2]) for name in outside} == {
        "compendium",
        "compendium.engine",
        "compendium.model",
    }


def test_a_fault_of_the_programs_own_is_a_message_and_not_a_traceback():
    script = "import compendium.cli as cli, compendium.cli.check as c; c.run = None; cli.main(['check'])"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert done.returncode == 1 and "TypeError" in done.stderr and "Traceback" not in done.stderr
