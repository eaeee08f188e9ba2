"""A character's legality and the numbers on their sheet."""

from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
import yaml

from compendium.engine.tg.character.planning import Planner
from compendium.engine.tg.character.reading import Character
from compendium.engine.tg.character.sheet import Sheet

DARGO_FILE = Path(__file__).with_name("dargo.yaml")
DARGO = yaml.safe_load(DARGO_FILE.read_text())
RICH = {"xp_earned": 500}


@pytest.fixture
def sheet(tg):
    """Dargo's sheet, with some fields changed."""
    planner = Planner(tg)
    return lambda **changes: Sheet(Character(tg, DARGO | changes), planner).to_json()


def codes(sheet):
    return [problem["code"] for problem in sheet["problems"]]


def row(rows, name):
    (found,) = [each for each in rows if each["name"] == name]
    return found


def pools(rows, name):
    return {each["virtue"]: each["pool"] for each in row(rows, name)["pools"]}


def test_dargo_has_the_known_numbers(command):
    output = command("sheet", DARGO_FILE, "--json")
    numbers = [output.json[key] for key in ("hearts", "mp", "mass", "movement", "xp_spent", "problems")]
    assert (output.status, numbers) == (0, [6, 6, 7, 3, 2, []])
    assert pools(output.json["attacks"], "Brawl") == {"Power": "6k5", "Courage": "6k3", "Wisdom": "6k2"}
    assert row(output.json["attacks"], "Brawl")["damage"] == "1/2"


@pytest.mark.parametrize(
    ("changes", "code", "words"),
    [
        ({"virtues": {"power": 4, "wisdom": 2, "courage": 2}}, "overspent", "4 Virtue points"),
        ({"virtues": {"power": 5}}, "overspent", "Power from 4 to 5 costs 25 XP"),
        ({"attributes": {"physical": 4, "mental": 3}}, "overspent", "Mental from 2 to 3 costs 9 XP"),
        ({"skills": {"melee": 3, "shield": 3}}, "overspent", "only 1 at that rank"),
        ({"skills": {"melee": 7}, **RICH}, "impossible-rank", "ranks run from 0 to 6"),
        ({"virtues": {"power": 0}}, "impossible-rank", "ranks run from 1 to 6"),
        ({"skills": {"melee": 2}}, "unmet-requirement", "requires Melee 3, and this character has Melee 2"),
        ({"techniques": ["Shadow Hide"]}, "unmet-requirement", "requires Twili"),
        ({"techniques": ["Goron Might"], **RICH}, "unmet-requirement", "requires Brawler"),
        ({"techniques": ["Brawler"] * 2, **RICH}, "bought-too-often", "only once"),
        ({"techniques": ["Battle-Hardened"] * 4, **RICH}, "bought-too-often", "at most 3 times"),
        ({"techniques": ["Battle-Hardened (2)"], **RICH}, "needless-subject", "once for each purchase"),
        ({"techniques": ["Brawlr"]}, "unknown-name", 'Did you mean "Brawler"?'),
        ({"skills": {"melee": 3, "swya": 1}}, "unknown-name", 'Did you mean "Sway"?'),
        ({"skills": {"melee": 3, "music": 1, "instrument": 1}}, "duplicate-key", "another name"),
        ({"equipment": ["Chain Male"]}, "unknown-name", 'Did you mean "Chain Mail"?'),
        ({"equipment": ["Sword", "Bow", "Leather", "Heal"]}, "too-much-equipment", "Heal is one too many"),
        ({"equipment": ["Din's Fire"]}, "advanced-spell", "only basic ones"),
        ({"equipment": ["Darknut Full Plate"]}, "untrained-armor", "Heavy Armor Training"),
        ({"mass_trade": -2}, "mass-trade", "the most is 1"),
        ({"race": "Human"}, "no-lineage", "Gerudo, Hylian or Sheikah"),
        ({"race": "Gorn"}, "unknown-name", 'Did you mean "Goron"?'),
    ],
)
def test_each_breach_is_explained(sheet, changes, code, words):
    (problem,) = sheet(**changes)["problems"]
    assert problem["code"] == code
    assert words in problem["message"]


@pytest.mark.parametrize(
    ("changes", "spent"),
    [
        ({"race": "Sheikah", "virtues": {"power": 4, "wisdom": 3}}, 2),
        ({"race": "Moblin", "attributes": {"physical": 4, "mental": 3}}, 2),
        ({"race": "Shiekah", "skills": {"stealth": 3}, "techniques": ["flash bomb vanish"]}, 2),
        ({"race": "Moblin", "techniques": ["Lunging Strike"]}, 1),
        ({"race": "Bokoblin", "techniques": ["Lunging Strike", "Parry"]}, 2),
        ({"skills": {"melee": 3, "shield": 2, "sway": 2}, "techniques": []}, 2),
        ({"techniques": ["Battle-Hardened"] * 2, "xp_earned": 13}, 15),
        ({"equipment": ["Sword", "Bow", "Heal", "Spell Focus"], "spells": ["Din's Fire"]}, 2),
        ({"found": ["Darknut Full Plate"], "stowed": ["Darknut Full Plate"], "equipment": []}, 2),
        ({"equipment": ["Chain Male (custom)", "Bow (long) (custom)"]}, 2),
        ({"virtues": {}, "attributes": {}, "skills": {}, "techniques": []}, 0),
    ],
)
def test_a_character_that_some_legal_start_can_reach_passes(sheet, changes, spent):
    assert (codes(sheet(**changes)), sheet(**changes)["xp_spent"]) == ([], spent)


def test_xp_spent_on_skills_is_the_least_over_every_legal_start(sheet):
    starts = [s for s in product(range(4), repeat=4) if sum(s) <= 6 and s.count(3) <= 1]
    for ranks in product([0, 1, 2, 3, 5], repeat=4):
        least = min(
            sum(sum(range(s + 1, r + 1)) for s, r in zip(start, ranks, strict=True)) for start in starts
        )
        skills = dict(zip(["melee", "heavy", "magic", "sway"], ranks, strict=True))
        assert sheet(skills=skills, techniques=[])["xp_spent"] == least, skills


def test_what_only_a_gm_can_decide_is_asked_and_not_judged(sheet):
    asked = sheet(skills={"heavy": 3}, techniques=["Rubble Spray"], equipment=["Rope"], found=["Bow"])
    assert (codes(asked), asked["unpriced"]) == ([], ["Rubble Spray"])
    assert [question.split("?")[0] for question in asked["ask_gm"]] == [
        "What does Rubble Spray cost",
        "May this character start with Rope",
        'What does "Rope" do',
        "With no XP earned yet, has this character gained Bow in play",
    ]


def test_an_agreed_price_is_counted(sheet):
    priced = sheet(skills={"heavy": 3}, techniques=["Rubble Spray"], agreed_xp={"rubble_spray": 3})
    assert (priced["xp_spent"], codes(priced)) == (3, ["overspent"])


def test_a_likely_misreading_gets_a_reminder(sheet):
    reminders = " ".join(
        sheet(equipment=["Shield", "Leather", "Chain Mail"], skills={"melee": 3})["reminders"]
    )
    for words in ("Shield is read as the spell", "uses Leather, not Chain Mail", "3 free skill points"):
        assert words in reminders


def test_the_mass_trade_rewards_and_wounds_change_the_meters(sheet):
    changed = sheet(mass_trade=-1, extra_hearts="5/4", extra_mp=4, hearts_lost="1/2", mp_spent=3)
    keys = ("mass", "mass_category", "movement", "hearts", "hearts_left", "mp", "mp_left")
    assert [changed[key] for key in keys] == [6, "Medium", 4, "29/4", "27/4", 10, 7]


def test_swimming_and_climbing_follow_race_mass_and_technique(sheet):
    def moves(**changes):
        return [sheet(**{"equipment": [], **changes})[key] for key in ("climb", "swim")]

    assert moves() == [2, 0]
    assert moves(race="Zora") == [3, 8]
    assert moves(race="Kokiri", techniques=["Monkey Climb"]) == [7, 3]


def test_techniques_change_the_attacks_that_they_name(sheet):
    def damage(techniques, name, **changes):
        gear = ["Dagger", "Sword", "Throwing Knife", "Bow", "Biggoron Shield"]
        return row(sheet(techniques=techniques, found=gear, **changes)["attacks"], name)["damage"]

    assert damage([], "Brawl") == "1/4"
    assert damage(["Brawler", "Goron Might"], "Brawl") == "3/4"
    assert damage(["Goron Might"], "Bow") == "3/4"
    assert damage(["Brawler", "Goron Might", "Stonefist Suplex"], "Stonefist Suplex") == "5/4"
    trained = [damage(["Assassin's Training"], name) for name in ("Dagger", "Throwing Knife", "Sword", "Bow")]
    assert trained == ["1/2", "1/2", "1/2", "1/2"]
    assert damage(["Shield Attack"], "Shield Attack") == "3/4"
    assert damage([], "Deku Spit", race="Deku Scrub") is None


def test_bladed_fins_edge_the_fists_and_can_be_thrown(sheet):
    attacks = sheet(race="Zora", techniques=["Brawler", "Bladed Fins"])["attacks"]
    assert "Edged" in row(attacks, "Brawl")["notes"][0]
    assert (row(attacks, "Bladed Fins")["damage"], row(attacks, "Bladed Fins")["range"]) == ("1/2", 10)
    assert pools(attacks, "Bladed Fins") == {"Wisdom": "4k1"}


def test_defenses_take_techniques_and_the_armor_penalty(sheet):
    defenses = sheet(techniques=["Parry", "Battle-Hardened", "Battle-Hardened"], virtues={"wisdom": 3})[
        "defenses"
    ]
    assert pools(defenses, "Passive") == {"Wisdom": "6k5", "Courage": "6k3"}
    assert pools(defenses, "Parry") == {"Wisdom": "6k4"}
    assert pools(defenses, "Acrobatic") == {"Wisdom": "3k2"}


def test_lore_adds_up_within_a_subject(sheet):
    checks = sheet(techniques=["Lore (History)", "lore (history)", "Lore (Fish)"])["checks"]
    assert (pools(checks, "Lore (History)"), pools(checks, "Lore (Fish)")) == (
        {"Wisdom": "3k3"},
        {"Wisdom": "2k2"},
    )


def test_a_spells_chance_is_exact_unless_someone_opposes_it(sheet):
    caster = sheet(
        virtues={"wisdom": 3}, attributes={"mental": 3}, skills={"magic": 1}, spells=["Shield", "Burn"]
    )
    passes = sum(sum(face >= 2 for face in dice) >= 3 for dice in product(range(1, 7), repeat=4))
    assert Fraction(row(caster["spells"], "Shield")["chance"]) == Fraction(passes, 6**4)
    assert row(caster["spells"], "Burn")["chance"] is None


def test_a_song_plays_only_the_effects_of_ones_rank(sheet):
    songs = sheet(skills={"instrument": 2}, songs=["Song of Embers"])["songs"]
    assert row(songs, "Song of Embers")["playable"] == ["Damp the flames"]


def test_a_breach_is_printed_at_its_line_and_fails_the_command(command, tmp_path):
    path = tmp_path / "dargo.yaml"
    path.write_text(DARGO_FILE.read_text().replace("[Brawler]", "[Brawler, Riposte]"))
    output = command("sheet", path)
    assert output.status == 1
    assert f"{path}:6:23: error: Riposte requires Melee 4" in output.out


def test_a_file_as_people_type_it_gives_the_same_sheet(command, tmp_path):
    path = tmp_path / "typed.yaml"
    typed = DARGO_FILE.read_text().replace("[Brawler]", "BRAWLER").replace("power: 4", "Power: 04")
    path.write_text(
        typed.replace("xp_earned", "XP Earned").replace("\n", "\r\n"), encoding="utf-16", newline=""
    )
    assert command("sheet", path, "--json").json == command("sheet", DARGO_FILE, "--json").json


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        ("name: Nobody\n", "has no race"),
        ("race: Goron\nskils: {melee: 1}\n", 'Did you mean "skills"?'),
        ("race: Goron\nskills: {melee: lots}\n", "not a whole number"),
        ("format: 3\nrace: Goron\nlevel: 3\n", "in format 3"),
        ("race: Goron\nruleset: epic\n", "Use tg"),
        ("race: Goron\nvirtues: {power: 99}\nskills: {magic: 99}\nspells: [Heal]\n", "ranks run from"),
        ("race: Goron\nnotes: " + "x" * 300_000, "256 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_file_gets_a_message_that_names_the_cause(command, tmp_path, text, words):
    path = tmp_path / "faulty.yaml"
    path.write_text(text)
    output = command("sheet", path)
    assert output.status == 1
    assert words in output.out + output.err


def test_a_renamed_technique_is_still_known_or_planned_by_its_former_name(command, rules, tmp_path):
    path = rules / "tg/techniques/brawler.yaml"
    path.with_name("pugilist.yaml").write_text(
        path.read_text().replace("name: Brawler", "name: Pugilist\nformer_names: [Brawler]")
    )
    path.unlink()
    output = command("sheet", DARGO_FILE, "--json", "--rules", rules)
    assert (output.status, output.json["techniques"][0]["name"]) == (0, "Pugilist")
    (tmp_path / "pupil.yaml").write_text("race: Goron\ngoals: [Brawler]\n")
    assert "Learn Pugilist" in command("plan", "--character", tmp_path / "pupil.yaml", "--rules", rules).out


def test_a_miniblin_climbs_at_full_movement(sheet):
    found = sheet(race="Miniblin", equipment=[])
    assert (found["climb"], found["movement"], found["swim"]) == (7, 7, 3)


def test_unlisted_gear_named_like_a_weapon_or_shield_is_told_how_to_get_its_numbers(sheet):
    sword, shield = sheet(equipment=["Master Sword", "Hylian Shield", "Rope"])["reminders"]
    assert sword == 'To give "Master Sword" the numbers of Sword, write it like Sword (Master Sword).'
    assert "Deku Shield, Iron Shield or Mirror Shield" in shield
    assert sheet(equipment=["Toy Sword (custom)"])["reminders"] == []
    assert (
        row(sheet(equipment=["Sword (Master Sword)"])["attacks"], "Sword (Master Sword)")["damage"] == "1/2"
    )


def test_an_unknown_skill_is_answered_with_the_skills_that_there_are(sheet):
    (problem,) = sheet(skills={"melee": 3, "archery": 2})["problems"]
    assert "Perception, Ranged, Shield" in problem["message"]
