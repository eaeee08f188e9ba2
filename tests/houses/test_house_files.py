import shutil
import zipfile

import pytest

from compendium.checks import check_rules
from compendium.loading.folders import Folders
from compendium.model.houses import House
from compendium.model.problems import ProblemsFound
from compendium.model.rulesets import Compendium
from small_game import technique

KEEN = """\
name: Keen Swords
about: Sword
status: open
problem: A gap.
why: It must be.
options:
  - {name: as printed, text: As it says.}
  - name: sharper
    text: More.
    changes:
      - {entry: Red Potion, healing: 3, summary: "Heals {healing} hearts of a [[Goron]]."}
      - {entry: Lunging Strike, xp: 5}
    constants: {base_hearts: 4, mp_per_mental: 7}
examples:
  - {title: A keener edge, run: hearts, readings: {Keen Swords: sharper}, given: {physical: 1, mental: 1}, expect: {mp: 7}}
"""


@pytest.mark.parametrize(
    ("name", "text", "place", "code", "words"),
    [
        ("weapons/sword", "# A note\ndamge: 1\n", "weapons/sword.yaml:2", "unknown-field", '"damage"?'),
        (
            "weapons/sword",
            "skill: Melee\ntext: A [[Pary]].\n",
            "weapons/sword.yaml:2",
            "unknown-link",
            '"Parry"?',
        ),
        (
            "techniques/parry",
            "xp: 3\nrequires:\n",
            "techniques/parry.yaml:2",
            "missing-field",
            "without: requires",
        ),
        (
            "techniques/parry",
            "without: type\n",
            "techniques/parry.yaml:1",
            "missing-field",
            "cannot do without",
        ),
        ("techniques/parry", "without: requirs\n", "techniques/parry.yaml:1", "unknown-field", '"requires"?'),
        ("techniques/parry", "xp: 3\ndamage: 1\n", "techniques/parry.yaml:2", "unread", "damage"),
        ("techniques/parry", "name: Block\n", "techniques/parry.yaml:1", "file-name", "block.yaml"),
        ("techniques/pary", "xp: 3\n", "techniques/pary.yaml:1", "unknown-entry", '"Parry"?'),
        ("items/sword", "text: Sharp.\n", "items/sword.yaml:1", "unknown-entry", "friday/weapons/sword.yaml"),
        ("conditions/stun", "text: Ow.\n", "conditions/stun.yaml:1", "unknown-entry", "stunned.yaml"),
        ("sword", "damage: 1\n", "sword.yaml:1", "wrong-folder", "friday/weapons/"),
        ("weapon/sword", "damage: 1\n", "weapon/sword.yaml:1", "unknown-folder", '"weapons"?'),
        (
            "techniques/feint",
            technique("Feint", "Pary"),
            "techniques/feint.yaml:5",
            "unknown-requirement",
            '"Parry"?',
        ),
        (
            "conditions/stun",
            "name: Stun\ntext: Ow.\n",
            "conditions/stun.yaml:1",
            "duplicate-name",
            "stunned.yaml",
        ),
    ],
)
def test_a_slip_is_one_problem_on_its_own_line(house, name, text, place, code, words):
    house.write(name, text)
    *found, message = house.problem()
    assert (found, words in message) == ([place, code], True), message


@pytest.mark.parametrize(
    ("lines", "line", "code", "words"),
    [
        ("constants:\n  base_harts: 3\n", 4, "unknown-field", '"base_hearts"?'),
        ("constants:\n  base_hearts:\n", 4, "missing-field", "no value"),
        ("readings:\n  Keen Swords: sharp\n", 4, "unknown-option", '"sharper"?'),
        ("readings:\n  Keen Sword: sharper\n", 4, "unknown-ruling", '"Keen Swords"?'),
        ("remove:\n  - Zora\n  - Pary\n", 5, "unknown-entry", '"Parry"?'),
        ("remove: Physical\n", 3, "still-needed", "the engine needs it"),
        ("remove: [Zora, Brawler]\n", 3, "still-needed", "needed by Goron Might."),
        (
            "constants:\n  base_hearts: 3\n  max_rank: 3\n  actions: 3\n",
            5,
            "impossible-rank",
            "Riposte requires",
        ),
    ],
)
def test_a_slip_in_the_house_file_is_one_problem_on_its_own_line(small, house, lines, line, code, words):
    small.write("rulings/keen-swords", KEEN)
    house.say(lines)
    *found, message = house.problem()
    assert (found, words in message) == ([f"house.yaml:{line}", code], True), message


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("title: A\nextends: tgg\n", "no-rules"),
        ("format: 2\nplays: tg\n", "newer-format"),
        ("", "empty-file"),
    ],
)
def test_a_house_that_names_no_game_of_this_version_is_refused(house, text, code):
    house.write("house", text)
    with pytest.raises(ProblemsFound) as found:
        house.check()
    assert [problem.code for problem in found.value.problems] == [code]


def test_what_a_patch_breaks_in_the_games_text_is_placed_on_the_line_that_broke_it(small, house):
    small.write("rules/drinking", "name: Drinking\ntext: A potion heals {Red Potion.healing} hearts.\n")
    house.say("constants: {base_hearts: 3}\n")
    house.write("items/red-potion", "summary: Red.\nwithout: healing\ntext: It is red.\n")
    house.write("techniques/parry", "xp: 4\n")
    place, code, message = house.problem()
    assert (place, code) == ("items/red-potion.yaml:2", "unknown-placeholder")
    assert "rules/drinking.yaml" in message


def test_removing_what_a_ready_made_hero_has_is_only_a_warning(small, house):
    small.write("heroes/ruto", "name: Ruto\ncharacter: {race: Zora, equipment: Red Potion}\n")
    house.say("remove:\n  - Riposte\n  - Red Potion\n")
    ours = [each for each in house.check().problems if each.file.endswith("house.yaml")]
    assert [(each.line, each.severity, "Ruto" in each.message) for each in ours] == [(5, "warning", True)]


def test_a_patch_follows_a_rename(small, house):
    house.write("techniques/lunging-strike", "name: Lunging Strike\nxp: 5\n")
    house.say("remove: Stonefist Suplex\n")
    for old, new in (("Lunging Strike", "Lunge"), ("Stonefist Suplex", "Suplex")):
        small.path(f"techniques/{old.lower().replace(' ', '-')}").unlink()
        small.write(f"techniques/{new.lower()}", f"{technique(new)}former_names: {old}\n")
    game = house.game()
    assert (game.find("Lunge").name, game.find("Lunge")["xp"], game.matches("Suplex")) == ("Lunge", 5, [])


def test_a_removed_entry_may_be_mentioned_or_be_one_choice_of_several(small, house):
    small.write("rules/brawls", "name: Brawls\nuses: Zora\ntext: A [[Zora]] has Mass {Zora.mass}.\n")
    small.write("techniques/dive", technique("Dive", "Zora or Goron, Melee 1"))
    house.say("remove: Zora, Brawler, Goron Might, Stonefist Suplex\n")
    game = house.game()
    assert game.find("Dive")["requires"] == ["Goron", "Melee 1"]
    assert {entry.name for entry in game.removed} == {"Zora", "Brawler", "Goron Might", "Stonefist Suplex"}


def test_a_new_entry_may_share_a_name_that_the_games_text_links_to(house):
    house.write("items/parry", "name: Parry\ntext: A small dagger.\n")
    game = house.game()
    assert {link.target.id for link in game.find("Riposte").links if link.role == "prose"} == {
        "tg/techniques/parry"
    }
    assert game.find("item:Parry").id == "tg/items/parry"


def test_a_houses_own_value_wins_over_an_options(small, house):
    small.write("rulings/keen-swords", KEEN)
    house.say("readings: {keen swords: Sharper}\nconstants: {base_hearts: 2}\nremove: Lunging Strike\n")
    house.write("items/red-potion", "healing: 1 1/2\n")
    game = house.game()
    # In the browser, the house comes with the game as it is before any reading.
    in_browser = Compendium.from_json(Compendium([game.base]).to_json()).rulesets["tg"]
    for played in (game, in_browser):
        assert (played.constants["base_hearts"], played.constants["mp_per_mental"]) == (2, 7)
        assert (played.find("Red Potion")["healing"], "summary" in played.find("Red Potion")) == ("3/2", True)
        assert played.find("Red Potion")["rests_on"] == {}
        assert played.under({"Keen Swords": "as printed"}).constants["mp_per_mental"] == 6
    assert game.find("Goron") in [link.target for link in game.find("Red Potion").links]


def test_a_table_is_laid_over_the_house_of_its_site(house):
    house.write("techniques/parry", "xp: 4\nsummary: Turn it.\n")
    game = house.game().with_house(
        House({"entries": {"techniques/parry": {"xp": 5, "without": ["requires"]}}})
    )
    assert (game.find("Parry")["xp"], "requires" in game.find("Parry")) == (5, False)
    assert game.house.entries == {
        "techniques/parry": {"xp": 5, "summary": "Turn it.", "without": ["requires"]}
    }


def test_the_games_examples_take_the_houses_answers_and_its_own_must_hold(small, house):
    example = "  - {title: A blow, run: attack, given: {weapon: %s, attack: [6], defense: [1]}, expect: {damage: 1/2}}\n"
    small.write("weapons/club", small.path("weapons/sword").read_text().replace("Sword", "Club"))
    small.write("rules/blows", f"name: Blows\ntext: Hit.\nexamples:\n{example % 'Club'}{example % 'Sword'}")
    house.write("weapons/sword", "damage: 3/4\n")
    house.say("remove: Club\n")
    (shown,) = house.game().find("Blows")["examples"]
    assert (shown["expect"], shown["original"]) == ({"damage": "3/4"}, {"damage": "1/2"})
    house.write("weapons/sword", f"damage: 3/4\nexamples:\n{example % 'Sword'}")
    assert house.problem()[:2] == ("weapons/sword.yaml:3", "example-failed")


def test_a_house_may_be_a_zip_or_a_lone_file(house, tmp_path):
    def damage_and_hearts(path):
        report = check_rules(Folders(house.rules, house=path))
        assert report.problems == []
        return report.compendium["tg/weapons/sword"]["damage"], report.compendium.housed.constants[
            "base_hearts"
        ]

    house.say("constants: {base_hearts: 3}\n")
    house.write("weapons/sword", "damage: 3/4\n")
    house.write("README.md", "Our rules.")
    shutil.make_archive(tmp_path / "whole", "zip", tmp_path, "friday")
    assert damage_and_hearts(tmp_path / "whole.zip") == ("3/4", 3)
    assert damage_and_hearts(house.folder / "house.yaml") == ("3/4", 3)
    assert damage_and_hearts(shutil.copy(house.folder / "house.yaml", tmp_path / "house (1).yaml")) == (
        "1/2",
        3,
    )


def test_a_zip_past_the_limit_is_refused_before_it_is_unpacked(house, tmp_path):
    with zipfile.ZipFile(tmp_path / "big.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("house.yaml", b" " * (21 << 20))
    with pytest.raises(ProblemsFound, match="past the limit"):
        check_rules(Folders(house.rules, house=tmp_path / "big.zip"))
