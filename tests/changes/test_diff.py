import json
import shutil

import pytest
from markdown_it import MarkdownIt

from places import ROOT
from release_1 import unpack
from scratch_git import git, start_repository
from small_game import RIPOSTE, technique

EXAMPLE = "examples:\n  - title: Shaky\n    run: pool\n    given: {pool: 2k3}\n    expect: {pool: 3k2}\n"


@pytest.fixture
def diff(small, command, tmp_path):
    small.write("techniques/riposte", RIPOSTE + EXAMPLE)
    base = shutil.copytree(small.rules, tmp_path / "base")

    def run(base=base, *options):
        result = command("diff", base, "--rules", small.rules, *options)
        assert result.status == 0
        return result.out

    return run


def test_the_same_rules_spelled_otherwise_are_no_change(small, diff):
    small.edit("items/red-potion", "healing: 1 1/2", "Healing: 1.5H")
    assert diff() == "No rule has changed.\n"


def test_a_price_shows_what_else_it_makes_dearer(small, diff):
    small.edit("techniques/brawler", "xp: 2", "xp: 3")
    report = diff()
    assert "Goron Might: 5 XP → 6 XP; Stonefist Suplex: 11 XP → 12 XP." in report
    assert "- Brawler: 2 XP → 3 XP." in report


def test_a_technique_with_another_way_in_is_not_said_to_cost_more(small, diff, tmp_path):
    for rules in (small.rules, tmp_path / "base"):
        (rules / "tg/techniques/feint.yaml").write_text(technique("Feint", "Brawler or Melee 2"))
    small.edit("techniques/brawler", "xp: 2", "xp: 3")
    assert "Feint" not in diff()


def test_fields_are_shown_in_game_terms(small, diff):
    small.edit("items/red-potion", "1 1/2", "1/2")
    small.edit("techniques/parry", "Melee 2", "Melee or Heavy 2")
    small.edit("ruleset.yaml", "max_rank: 6", "max_rank: 7")
    report = diff()
    assert "Red Potion: Healing: 1 1/2 hearts → 1/2 heart." in report
    assert "Parry: Requires: Melee 2 → Melee 2 or Heavy 2." in report
    assert "Highest rank: 6 → 7." in report


def test_added_and_removed_entries_and_changed_prose_are_shown(small, diff):
    small.write("techniques/feint", technique("Feint", xp=5).replace("A trick", "A ruse"))
    small.path("items/red-potion").unlink()
    small.edit("techniques/parry", "A trick.", "A trick. It rings.")
    added, removed, changed = diff().split("\n## ")[2:]
    assert (
        added.startswith("Added") and "### Feint" in added and "| XP | 5 |" in added and "> A ruse." in added
    )
    assert removed.startswith("Removed") and "- Red Potion" in removed
    assert "+ It rings." in changed and "A trick." not in changed


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ("{pool: 2k3}\n    expect: {pool: 3k2}", "{pool: 2k4}\n    expect: {pool: 3k3}", "pool: 3k2 → 3k3"),
        (
            "Shaky\n    run: pool\n    given: {pool: 2k3}\n    expect: {pool: 3k2}",
            "Firm\n    run: pool\n    given: {pool: 2k4}\n    expect: {pool: 3k3}",
            "was removed. It expected pool 3k2",
        ),
        (EXAMPLE, "", "was removed. It expected pool 3k2"),
    ],
)
def test_an_edited_or_removed_answer_comes_before_all_other_edits(small, diff, old, new, shown):
    small.edit("techniques/brawler", "xp: 2", "xp: 3")
    small.edit("techniques/riposte", old, new)
    play, answers = diff().split("\n## ")[1:3]
    assert play.startswith("What changes in play") and answers.startswith("Expected answers that were edited")
    assert "Riposte, example “Shaky”" in answers and shown in answers


def test_removing_an_entry_removes_its_answers(small, diff):
    small.path("techniques/riposte").unlink()
    assert diff().split("\n## ")[1].startswith("Expected answers")


@pytest.mark.parametrize("keeps_name", [True, False])
def test_a_rename_is_flagged_only_if_its_address_would_vanish(small, diff, keeps_name):
    small.path("techniques/riposte").unlink()
    small.write(
        "techniques/counter",
        RIPOSTE.replace("Riposte", "Counter") + EXAMPLE + "former_names: Riposte\n" * keeps_name,
    )
    report = diff()
    assert "- Riposte → Counter." in report and "## Added" not in report and "## Removed" not in report
    assert ("tg/techniques/riposte/ would stop working" in report) is not keeps_name


def test_it_works_when_the_new_rules_fail_the_check(small, diff):
    small.edit("techniques/riposte", "xp: 3", "xp:3")
    small.edit("techniques/brawler", "xp: 2", "xp: 3")
    report = diff()
    assert "Brawler: 2 XP → 3 XP" in report and "[missing-space]" in report
    assert "Removed" not in report and "Expected answers" not in report


def test_contributors_text_stays_text_in_the_report(small, diff):
    markup = "<img src=x> [a](https://example.test) *b* ``` www.example.test"
    small.write(
        "techniques/img-src-x",
        technique('"<img src=x>"').replace("A trick.", f"```\n  {markup}\n  ::error::no"),
    )
    small.edit("techniques/parry", "xp: 2", f'xp: 2\nsection: "{markup}"\n"{markup}": 1')
    report = diff()
    tokens = MarkdownIt("commonmark").enable("table").parse(report)
    inline = [child for token in tokens for child in token.children or []]
    assert {child.type for child in inline} == {"text"} and "html_block" not in {
        token.type for token in tokens
    }
    assert any(markup in child.content for child in inline)
    assert not any(line.lstrip().startswith("::") for line in report.split("\n"))


def test_a_git_ref_is_a_base_too(small, command):
    start_repository(small.rules.parent)
    small.edit("techniques/brawler", "xp: 2", "xp: 3")
    assert "Brawler: 2 XP → 3 XP" in command("diff", "main", "--rules", small.rules).out
    for base in ("no-such-branch", "--output=x y"):
        result = command("diff", "--rules", small.rules, base)
        assert (result.status, result.out) == (1, "")
        assert "neither a rules folder nor a git ref" in result.err


@pytest.fixture
def branch(small):
    """The checkout of a branch that made Brawler dearer, while main made Parry dearer."""
    checkout = small.rules.parent
    start_repository(checkout)
    git(checkout, "branch", "proposal")
    small.edit("techniques/parry", "xp: 2", "xp: 5")
    git(checkout, "commit", "-am", "Parry")
    git(checkout, "switch", "proposal")
    small.edit("techniques/brawler", "xp: 2", "xp: 3")
    git(checkout, "commit", "-am", "Brawler")
    return checkout


@pytest.mark.parametrize("is_merging", [False, True])
def test_mains_newer_commits_are_not_the_branchs_changes(branch, small, command, is_merging):
    if is_merging:
        git(branch, "merge", "--no-commit", "main")
    result = command("diff", "main", "--rules", small.rules)
    assert "Brawler: 2 XP → 3 XP" in result.out and "Parry" not in result.out
    assert ("main has commits that this branch lacks" in result.err) is not is_merging


def test_a_history_too_short_to_show_the_branching_is_refused(branch, command, tmp_path_factory):
    clone = tmp_path_factory.mktemp("shallow")
    git(branch, "clone", "--depth=1", "--no-single-branch", branch.as_uri(), str(clone))
    result = command("diff", "origin/main", "--rules", clone / "rules")
    assert (result.status, result.out) == (1, "") and "git fetch --unshallow" in result.err


def test_gits_warning_about_a_ref_is_shown(branch, small, command):
    git(branch, "tag", "main")
    assert command("diff", "main", "--rules", small.rules).err.count("'main' is ambiguous") == 1


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("techniques/goron-might.yaml", "xp: 3", "xp:3"),
        ("techniques/goron-might.yaml", "xp: 3", "xp: lots"),
        ("techniques/riposte.yaml", "name: Riposte", "name: [Riposte"),
        ("ruleset.yaml", "title: Small", "title:Small"),
    ],
)
def test_mending_a_file_that_the_base_cannot_read_is_said_to_be_only_that(diff, tmp_path, name, right, wrong):
    before = tmp_path / "base/tg" / name
    before.write_text(before.read_text().replace(right, wrong))
    report = diff()
    assert f"{name}: it had a fault before this change" in report
    assert [line for line in report.split("\n") if line.startswith("## ")] == [
        "## Files that cannot be read whole"
    ]


def test_a_game_that_the_base_cannot_load_is_not_said_to_be_added(small, command):
    away = small.path("ruleset.yaml").rename(small.rules.parent / "away.yaml")
    start_repository(small.rules.parent)
    away.rename(small.path("ruleset.yaml"))
    report = command("diff", "main", "--rules", small.rules).out
    assert "cannot be read at all" in report and "## Added" not in report


def test_an_unreadable_file_does_not_make_what_names_it_look_changed(small, diff):
    small.edit("techniques/goron-might", "xp: 3", "xp:3")
    assert "goron-might.yaml: only what could be read" in diff() and "## Changed" not in diff()


def test_an_unreadable_ruleset_is_not_said_to_be_unchanged(small, diff):
    small.edit("ruleset.yaml", "title: Small", "title:Small")
    assert "ruleset.yaml: only what could be read" in diff() and "No rule has changed" not in diff()


def test_a_game_that_cannot_load_is_not_said_to_be_removed(small, diff):
    small.path("ruleset.yaml").unlink()
    assert "cannot be read at all" in diff() and "removed" not in diff().lower()


def test_a_copy_that_kept_its_name_is_added_and_its_original_is_unchanged(small, diff):
    small.write("techniques/zz-copy", technique("Brawler", "Melee 3", xp=5))
    assert "## Added" in diff() and "## Changed" not in diff()


def test_two_names_joined_into_one_are_a_change(small, diff, tmp_path):
    small.edit("conditions/stunned", "aliases: Stun", 'aliases: "Stun, Daze"')
    before = tmp_path / "base/tg/conditions/stunned.yaml"
    before.write_text(before.read_text().replace("aliases: Stun", "aliases: Stun, Daze"))
    assert "Also called: Stun, Daze → “Stun, Daze”." in diff()


def test_an_empty_base_is_an_error_and_not_the_current_folder(small, command, monkeypatch):
    monkeypatch.chdir(small.rules.parent)
    assert command("diff", "").status == 1


def test_a_change_to_a_schema_is_named_by_its_file_and_field(small, diff, tmp_path):
    start_repository(shutil.copytree(ROOT / "schemas", tmp_path / "schemas").parent)
    file = tmp_path / "schemas/tg/weapons.json"
    schema = json.loads(file.read_bytes())
    schema["properties"]["weight"] = {"type": "integer"}
    schema["properties"]["damage"]["title"] = "Harm"
    file.write_text(json.dumps(schema))
    report = diff("main")
    assert "schemas/tg/weapons.json: changes damage › title; adds weight." in report
    assert report.count("\n- ") == 1


def test_answers_that_follow_the_rules_are_cut_short_but_a_removed_one_never_is(small, diff, tmp_path):
    def examples(xp, count):
        lines = (
            f"  - {{title: {t}, run: technique-cost, given: {{people: {t}}}, expect: {{xp: {xp}}}}}\n"
            for t in races[:count]
        )
        return technique("Feint", xp=xp) + "examples:\n" + "".join(lines)

    races = ["Aa", "Bb", "Cc", "Dd", "Ee", "Ff", "Gg", "Hh"]
    for rules in (small.rules, tmp_path / "base"):
        for race in races:
            (rules / f"tg/races/{race.lower()}.yaml").write_text(
                f"name: {race}\nmass: 4\nmovement: 6\ntext: Folk.\n"
            )
    (tmp_path / "base/tg/techniques/feint.yaml").write_text(examples(2, 8))
    small.write("techniques/feint", examples(3, 7))
    short, whole = diff(), diff(tmp_path / "base", "--all")
    assert "“Hh”: this was removed" in short and "“Gg”" not in short and "`--all` shows: 2 " in short
    assert "“Gg”: xp: 2 → 3" in whole and "--all" not in whole


def test_a_base_in_format_1_is_upgraded_first_and_is_left_as_it_was(command, tmp_path):
    unpack(tmp_path)
    base, rules = tmp_path / "rules", shutil.copytree(tmp_path / "rules", tmp_path / "today/rules")
    command("upgrade", "--rules", rules)
    zora, before = rules / "tg/races/zora.yaml", (base / "tg/ruleset.yaml").read_bytes()
    zora.write_text(zora.read_text("utf-8").replace("mass: 4", "mass: 6"), "utf-8")
    report = command("diff", base, "--rules", rules).out
    assert "Sinks: no → yes" in report and "## Changed\n\n- Zora: Mass: 4 → 6.\n\n" in report
    assert "## Expected answers" not in report and (base / "tg/ruleset.yaml").read_bytes() == before
