import re
import subprocess

import pytest

from places import FROZEN, ROOT
from scratch_git import start_repository

FIRE = ("tg/damage", "hit=1", "damage_type=fire", "target=Deku Scrub", "armor=Chain Mail", "--json")
DARGO = ROOT / "tests/characters/dargo.yaml"


def test_reducing_first_makes_fire_on_a_scrub_in_mail_cost_one_heart(command, friday):
    assert command("resolve", *FIRE).json["results"]["damage"] == "3/2"
    assert command("resolve", *FIRE, "--house", friday).json["results"]["damage"] == 1


def test_the_odds_follow_a_reading(command, friday):
    # A die beats another 15 times in 36. The flame then deals 1 heart, as above.
    flame = "weapon={name: Flame, class: melee, skill: Melee, virtue: Power, damage: 1}"
    blow = ("tg/attack", flame, "attack=1k1", "defense=1k1", *FIRE[2:])
    assert command("odds", *blow).json["damage"] == {"0": "7/12", "3/2": "5/12"}
    assert command("odds", *blow, "--house", friday).json["damage"] == {"0": "7/12", "1": "5/12"}


def test_the_odds_of_bare_pools_follow_a_house(command, house):
    house.say("constants: {ties: attacker}\n")
    assert (
        command("odds", "1k1", "--vs", "1k1", "--json", "--house", house.folder).json["successes"]["1"]
        == "7/12"
    )


def test_a_sheet_and_a_plan_follow_a_house(command, house):
    house.say("constants: {base_hearts: 3}\n")
    house.write("techniques/brawler", "xp: 5\n")
    for arguments, key, more in (
        (("sheet", DARGO), "hearts", 1),
        (("plan", "Brawler", "--race", "Zora"), "xp", 3),
    ):
        usual, housed = (
            command(*arguments, "--json", *own).json[key] for own in ((), ("--house", house.folder))
        )
        assert housed == usual + more


def test_a_character_says_when_its_house_is_not_in_force(command, house, tmp_path):
    (file := tmp_path / "dargo.yaml").write_text(f"{DARGO.read_text()}house: Friday table\n")
    assert 'made under the house rules of "Friday table"' in command("sheet", file).out
    assert "made under" not in command("sheet", file, "--house", house.folder).out


def test_diff_with_no_base_says_what_the_house_changes(command, friday):
    play, _, edits = command("diff", "--house", friday).out.partition("## Readings")
    assert "## What changes in play" in play and "- Sword, attacking: Average damage" in play
    assert "Durrum and Ishen: Hearts: 6 → 7" in play and "- Sword: Hearts" not in play
    assert "- Multiply Before Reducing, example" in play and "Expected answers" not in play
    assert re.findall(r"^- .*", edits, re.MULTILINE) == [
        "- Multiply Before Reducing: multiply first → reduce first.",
        "- Rubble Spray (technique).",
        "- The game: Constants › Base hearts: 2 → 3.",
        "- Sword: Damage: 1/2 heart → 3/4 heart.",
    ]


@pytest.fixture
def nowhere(command, small, tmp_path_factory, monkeypatch):
    """An empty folder outside any checkout, where the small game is the packaged one."""
    (small.rules.parent / "schemas").symlink_to(ROOT / "schemas")
    monkeypatch.setattr("compendium.loading.folders.PACKAGED", small.rules.parent)
    monkeypatch.chdir(folder := tmp_path_factory.mktemp("nowhere"))
    return folder


def edited(report):
    return re.findall(r"(?:^### |^## Changed\n\n- )(\w+)", report, re.MULTILINE)


def test_a_house_is_started_checked_and_compared_with_no_checkout(command, nowhere):
    here = ("--house", ".")
    for arguments in (("tg", "Our table"), ("weapons", "sword"), ("tg/rules", "Fumbles")):
        assert command("new", *arguments, *here).status == 0
    fumbles, sword = nowhere / "rules/fumbles.yaml", nowhere / "weapons/sword.yaml"
    fumbles.write_text(fumbles.read_text().replace("Write this in your own words.", "Drop it."))
    assert command("check", *here).status == 0
    start_repository(nowhere)
    sword.write_text(sword.read_text().replace("# damage: 1/2", "damage: 1"))
    assert edited(command("diff", *here).out) == ["Fumbles", "Sword"]
    assert edited(command("diff", "main", *here).out) == ["Sword"]
    assert "already exists" in command("new", *here).err
    assert subprocess.check_output(["git", "status", "--short"], text=True) == " M weapons/sword.yaml\n"


@pytest.mark.parametrize("game", ["tg", "lozas"])
def test_every_line_that_a_new_house_offers_can_be_used(command, tmp_path, game):
    command("new", game, "--house", tmp_path / "ours", "--rules", FROZEN)
    file = tmp_path / "ours/house.yaml"
    file.write_text(re.sub(r"^# (?= )", "", file.read_text("utf-8"), flags=re.MULTILINE), "utf-8")
    problems = command("check", "--house", file.parent, "--json").json["problems"]
    assert [each for each in problems if each["code"] != "illegal-hero"] == []


def test_a_site_is_never_written_into_the_house(command, house):
    assert "lies among" in command("build", "--house", house.folder, "--out", house.folder / "site").err


def test_the_command_that_new_suggests_can_be_pasted(command, small, tmp_path):
    said = command("new", "--house", tmp_path / "my $5 table", "tg", "--rules", small.rules).out
    pasted = subprocess.check_output(
        ["sh", "-c", f"printf '%s\\n' {said.partition('then run: ')[2]}"], text=True
    )
    assert pasted.splitlines()[-1].endswith("my $5 table")


def test_a_removed_name_is_not_taken_for_a_misspelling(house):
    house.say("remove: [Riposte]\n")
    assert house.game().mend("Riposte") == "The house rules remove it, so do without it."
