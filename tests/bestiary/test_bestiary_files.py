"""What `check` and the commands make of monsters, heroes and the table of threats."""

import pytest

import mechanics_mutation as mechanics
from compendium.engine.registry import find_procedure
from compendium.model.problems import InputError
from places import FROZEN

MOBLIN = """\
name: Moblin
hearts: 3
mass: 6
movement: 5
defense: 3k3
attacks:
  - {name: Spear, pool: 4k3, damage: 3/4, range: 1}
"""
HERO = """\
name: Orla
character:
  race: Goron
  skills: {melee: 2}
  techniques:
    - Parry
  equipment:
    - Sword
"""


def found(small):
    return [(problem.line, problem.severity, problem.code) for problem in small.problems()]


def test_a_monster_needs_only_its_name_and_its_numbers(small):
    small.write("monsters/moblin", MOBLIN)
    assert found(small) == []


@pytest.mark.parametrize(
    ("abilities", "codes"),
    [
        ("[{name: Split, number: 2, monster: Moblin}, Sturdy]", []),
        ("Split", ["ability-blanks"]),
        ("[{name: Split, number: 2}]", ["ability-blanks"]),
        ("[{name: Sturdy, number: 2}]", ["ability-blanks"]),
        ("[{name: Split, number: 2, monster: Mobin}]", ["unknown-reference"]),
        ("[Sturdy, Sturdy]", ["unread"]),
    ],
)
def test_a_monster_fills_the_blanks_of_its_abilities_and_no_others(small, abilities, codes):
    small.write(
        "abilities/split", "name: Split\neffects: {spawns: Y, per: X, after: defeat}\ntext: It splits.\n"
    )
    small.write("abilities/sturdy", "name: Sturdy\ntext: It stands firm.\n")
    small.write("monsters/moblin", f"{MOBLIN}abilities: {abilities}\n")
    assert found(small) == [(8, "error", code) for code in codes]


def test_changing_or_deleting_any_mechanic_of_an_ability_fails_an_example(tg):
    mutants = [each for each in mechanics.mutants(tg) if each.entry.startswith("tg/abilities/")]
    assert mutants
    assert [str(each) for each in mutants if not mechanics.is_caught(each, tg)] == []


def test_a_rule_that_makes_a_hero_illegal_warns_at_the_heros_line(small, command):
    small.write("heroes/orla", HERO)
    assert found(small) == []
    small.edit("techniques/parry", "Melee 2", "Melee 3")
    assert found(small) == [(6, "warning", "illegal-hero")]
    assert command("check", "--rules", small.rules).status == 0


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("Goron", "Gorn", 3),
        ("melee", "mele", 4),
        ("Parry", "Pary", 6),
        ("Sword", "Swrod", 8),
        ("Sword", "Harp", 8),
    ],
)
def test_an_unknown_name_in_a_hero_is_one_error_at_its_line(small, old, new, line):
    small.write("heroes/orla", HERO.replace(old, new))
    assert found(small) == [(line, "error", "unknown-name")]


def test_a_broken_technique_is_not_blamed_on_the_hero_who_knows_it(small):
    small.write("heroes/orla", HERO)
    small.edit("techniques/parry", "xp: 2", "xp: lots")
    assert [problem.file.rpartition("/")[2] for problem in small.problems()] == ["parry.yaml"]


def test_sheet_and_plan_take_a_hero_by_its_file_or_its_name(command):
    file = FROZEN / "tg/heroes/tavin.yaml"
    sheet = command("sheet", file, "--json").json
    assert (sheet["name"], sheet["hearts"], sheet["attacks"][0]["pools"][0]["pool"]) == ("Tavin", 6, "6k5")
    assert "is ours" in command("sheet", "tavin").out
    assert command("plan", "Parry", "--character", file, "--json").json["xp"] == 2


def test_the_table_of_threats_is_data_that_the_rules_may_change_or_lack(tg):
    def pool(threats, **given):
        constants = {key: each for key, each in tg["constants"].items() if key != "threats"} | threats
        game = tg.holding(tg.entries, tg.fields | {"constants": constants})
        return str(find_procedure("tg", "threat-pool").run(game, given).results["pool"])

    own = {"threats": {"very_high": {"low": "9k6"}}}
    assert pool({"threats": tg.constants["threats"]}, threat="High", accuracy="high") == "8k5"
    assert pool(own, threat="very high", accuracy="low") == "9k6"
    with pytest.raises(InputError, match="no pool for high accuracy"):
        pool(own, threat="very high", accuracy="high")
    with pytest.raises(InputError, match="no table of threats"):
        pool({}, threat="low")
