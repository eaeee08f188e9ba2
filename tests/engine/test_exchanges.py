"""One creature acting on another, as a player asks for it on the command line. Answers are worked from the rules."""

import json
import re
import shutil

import pytest

from compendium.engine.odds import odds_for
from compendium.engine.registry import find_procedure
from compendium.loading.folders import Folders
from compendium.loading.rulesets import load_rules
from compendium.model.names import slug
from compendium.model.problems import InputError
from every_roll import odds_by_rolling
from places import FROZEN
from resolving import resolve, results


def hero(race="Hylian", techniques=(), equipment=(), physical=4, mental=1, **ranks):
    virtues = {name: ranks.pop(name) for name in ("power", "wisdom", "courage") if name in ranks}
    fields = {"virtues": virtues, "skills": ranks, "techniques": techniques, "equipment": equipment}
    return {"race": race, "attributes": {"physical": physical, "mental": mental}} | {
        key: each for key, each in fields.items() if each
    }


@pytest.fixture
def ask(command, tmp_path):
    """Runs a procedure with each creature in a file of its own."""

    def run(name, **given):
        for key, value in given.items():
            if isinstance(value, dict):
                given[key] = tmp_path / f"{key}.yaml"
                given[key].write_text(json.dumps(value))
        output = command("resolve", f"tg/{name}", *(f"{key}={each}" for key, each in given.items()), "--json")
        assert output.status == 0, output
        return output.json["results"]

    return run


SWORDSMAN = hero(courage=3, melee=4, techniques=["Mortal Draw"], equipment=["Sword"])
ARCHER = hero(wisdom=3, ranged=3, techniques=["Take Aim"], equipment=["Bow"])
THIEF = hero(wisdom=2, melee=2, stealth=2, techniques=["Sneak Attack"], equipment=["Dagger"])
BRUTE = hero("Goron", ["Heavy Blow", "Brutal Strike"], ["Great Mace"], power=2, heavy=3)
MAGE = hero(techniques=["Charge Spell"], equipment=["Blast", "Heal"], mental=3, power=2, wisdom=2, magic=3)
DUELIST = hero("Zora", ["Parry", "Riposte", "Counter Attack"], ["Rapier"], physical=1, wisdom=1, melee=2)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"attacker": SWORDSMAN}, {"attack_pool": "6k5", "increment": "1/2"}),
        ({"attacker": SWORDSMAN, "using": "Mortal Draw"}, {"attack_pool": "8k5", "increment": "3/4"}),
        ({"attacker": ARCHER, "using": "Take Aim", "actions": 2}, {"attack_pool": "7k5"}),
        (
            {"attacker": THIEF, "when": "hidden", "attack": "6,6,6", "defender": hero(physical=6, courage=5)}
            | {"defense": "1,1,1"},
            {"successes": 3, "defense_pool": "4k3", "damage": 3},
        ),
        ({"attacker": BRUTE, "using": "Brutal Strike", "attack": "6,6,6", "defense": "1"}, {"spaces": 3}),
    ],
    ids=["Sword", "Mortal Draw", "Take Aim", "Sneak Attack", "Brutal Strike"],
)
def test_an_attack_between_two_characters(ask, given, expected):
    found = ask("attack", **{"defender": hero(), **given})
    assert {key: found[key] for key in expected} == expected


def test_a_miniaturized_target_takes_double_damage_and_keeps_its_defense_bonus(ask):
    found = ask("attack", weapon="Pike", attack="6,6,6,6", defense="2k2: 1,1,1,1", conditions="Miniaturized")
    assert (found["defense_pool"], found["damage"]) == ("4k4", 4)


def test_piercing_counts_once_when_one_answer_is_carried_into_the_next(ask):
    pool = ask("attack-pool", weapon="Rapier", attribute=4, virtue=3, active="yes")["pool"]
    carried = ask("attack", weapon="Rapier", attack=pool, defense="1", active="yes")
    whole = ask("attack", attacker=hero(wisdom=3), weapon="Rapier", defense="1", guard="unskilled")
    assert pool == carried["attack_pool"] == whole["attack_pool"] == "5k3"


def test_dice_are_all_that_were_rolled_or_those_kept_and_no_other_number(tg, command):
    blow = {"attacker": SWORDSMAN, "defense": [4, 4, 4, 4, 4]}
    assert results(tg, "attack", **blow, attack="6,5,5,4,3,1") == results(
        tg, "attack", **blow, attack="65543"
    )
    refused = command("resolve", "tg/attack", f"attacker={json.dumps(SWORDSMAN)}", "attack=6,5", "defense=4")
    assert refused.status == 1 and "Give all 6, or the 5 kept" in refused.err


@pytest.mark.parametrize("weapon", ["Sword", "Rapier", "Mace", "Halberd", "Boomerang"])
def test_a_weapon_that_is_only_held_adds_nothing_to_a_spell(tg, weapon):
    target = hero(equipment=["Leather"], physical=1)
    cast = {"using": "Blast", "target": target, "guard": "acrobatics", "dice": [6, 6, 6], "defense": [1]}
    armed = MAGE | {"equipment": ["Blast", weapon]}
    assert results(tg, "use", user=armed, **cast) == results(tg, "use", user=MAGE, **cast)


@pytest.mark.parametrize(("actions", "multiple", "mp"), [(1, 2, 5), (2, 3, 6), (3, 4, 8)])
def test_each_action_of_charge_spell_adds_the_spells_effects_again(tg, actions, multiple, mp):
    charged = {"user": MAGE, "target": hero(), "actions": actions, "dice": [6, 6, 1]}
    blast = results(tg, "use", using="Charge Spell, Blast", **charged, defense=[1])
    assert (blast["increment"], blast["spaces"], blast["mp"]) == (["1/2", 1, "3/2", 2][actions], multiple, mp)
    assert results(tg, "use", using="Charge Spell, Heal", **charged)["healing"] == 2 * multiple


@pytest.mark.parametrize(
    ("guard", "attack", "defense", "hearts"),
    [
        pytest.param("parry", [4, 4], [5, 5], 1, id="an increment for each die won"),
        pytest.param("parry", [4, 4], [5, 4], "1/2", id="none for a tie"),
        pytest.param("parry", [6, 4], [5, 5], "1/2", id="though the attack hits"),
        pytest.param("parry", [6, 6], [5, 5], 0, id="nothing won"),
        pytest.param("passive", [4, 4], [5], 0, id="only in a parry"),
    ],
)
def test_a_riposte_strikes_back(tg, guard, attack, defense, hearts):
    found = results(tg, "attack", weapon="Axe", attack=attack, defender=DUELIST, guard=guard, defense=defense)
    assert found["counter_damage"] == hearts


def test_the_attackers_armor_comes_off_a_riposte(tg):
    knight = hero(equipment=["Axe", "Leather"], physical=2, power=2)
    found = results(tg, "attack", attacker=knight, attack="11", defender=DUELIST, guard="parry", defense="66")
    assert found["counter_damage"] == "3/4"


def test_each_step_that_changes_a_number_names_the_entry_that_caused_it(tg):
    target = hero("Miniblin", equipment=["Chain Mail"], physical=1)
    blow = {"attacker": BRUTE, "using": "Brutal Strike", "attack": "666", "defender": target, "defense": "1"}
    steps = resolve(tg, "attack", **blow).steps
    causes = {step["entry"]["name"]: step["text"] for step in steps if "entry" in step}
    amounts = {"Great Mace": "1 3/4", "Blunt": "1/4", "Miniblin": "2", "Chain Mail": "1/4 off"}
    for name, amount in (amounts | {"Brutal Strike": "push", "Heavy Blow": "+1"}).items():
        assert amount in causes[name], name


FRAIL = hero(physical=1)
NOVICE = hero(equipment=["Sword"], physical=2, courage=2)


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("attack", {"attacker": NOVICE, "defender": DUELIST, "guard": "parry", "defense": "2k2"}),
        ("attack", {"attacker": FRAIL, "defender": DUELIST, "guard": "parry", "defense": "2k2"}),
        ("attack", {"attacker": NOVICE, "defender": FRAIL, "guard": "acrobatics"}),
        ("attack", {"attacker": NOVICE, "defender": FRAIL, "defender_when": "Helpless"}),
        ("attack", {"attacker": BRUTE, "using": "Brutal Strike", "attack": "2k2", "defender": FRAIL}),
        ("use", {"user": FRAIL, "using": "Shove", "target": FRAIL, "when": "charging"}),
        ("use", {"user": NOVICE, "using": "Grapple", "target": FRAIL}),
        ("use", {"user": MAGE, "using": "Charge Spell, Blast", "target": FRAIL, "dice": "2k2"}),
    ],
    ids=["riposte", "spare dice", "dodge", "helpless", "knockback", "shove", "tied grapple", "charged"],
)
def test_the_odds_equal_the_procedure_run_on_every_roll(tg, name, given):
    procedure = find_procedure("tg", name)
    given = {
        key: tg.clean(each, ["character"]) if isinstance(each, dict) else each for key, each in given.items()
    }
    assert odds_for(procedure, tg, given) == odds_by_rolling(procedure, tg, given)


def test_two_entries_may_give_one_guard_or_name_their_effects_alike(tg, tmp_path):
    rules = shutil.copytree(FROZEN / "tg", tmp_path / "rules/tg")
    for folder, name, copy in (("techniques", "Parry", "A Bind"), ("songs", "Song of Embers", "Ash Song")):
        text = (rules / folder / f"{slug(name)}.yaml").read_text("utf-8").partition("\nexamples:")[0]
        text = re.sub(r"(?m)^(aliases|section): .*$", "", text.replace(f"name: {name}", f"name: {copy}"))
        (rules / folder / f"{slug(copy)}.yaml").write_text(text, "utf-8")
    game = load_rules(Folders(rules.parent))[0].rulesets["tg"]
    for known in ("Parry", "A Bind"):
        fencer = hero(techniques=[known], equipment=["Sword"], melee=2)
        assert (
            results(game, "creature", creature=fencer, guard="parry")["defense_pool"] == "6k2"
        )  # Physical 4
    with pytest.raises(InputError, match='"Ash Song: Bonfire" or "Song of Embers: Bonfire"'):
        results(game, "use", using="Bonfire", dice="6k6: 666666")
    assert results(game, "use", using="Ash Song: Bonfire", dice="666", defense="1")


def test_the_odds_of_a_riposte_are_exact_when_each_defense_die_counts_as_one_face(tg):
    procedure = find_procedure("tg", "attack")
    steady = tg.clean({"modifiers": {"to": "defense dice", "set": 3}}, ["condition"])
    given = {"weapon": "Axe", "attack": "3k2", "defense": "1k1", "guard": "parry", "conditions": [steady]}
    given["defender"] = tg.clean(DUELIST, ["character"])
    assert odds_for(procedure, tg, given) == odds_by_rolling(procedure, tg, given)
