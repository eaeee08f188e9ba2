"""An editor changes what the engine does in YAML alone, and the engine holds on to nothing but what it declares."""

import re

import pytest

import probes
from compendium.checks import check_rules
from compendium.engine.registry import needs_of
from compendium.loading.folders import Folders
from compendium.model.names import slug
from resolving import results
from small_game import technique

NEEDS = [need for need in needs_of("tg") if not need.is_optional]


def write(rules, name, text):
    (rules / f"tg/{name}.yaml").write_text(text, "utf-8")


def checked(rules):
    report = check_rules(Folders(rules), "tg")
    assert report.problems == []
    return report.compendium.rulesets["tg"]


def test_a_damage_type_needs_only_its_line_in_the_ruleset(rules):
    path = rules / "tg/ruleset.yaml"
    write(rules, "races/slime", "name: Slime\nmass: 2\nmovement: 4\n"
          "modifiers: {to: damage taken, times: 3, if: {damage_type: venom}}\n")  # fmt: skip
    write(
        rules,
        "properties/envenomed",
        "name: Envenomed\napplies_to: melee\ndamage_type: poison\ntext: It drips.\n",
    )
    assert len(check_rules(Folders(rules), "tg").problems) == 2
    path.write_text(path.read_text().replace("{name: fire}", "{name: fire}, {name: poison, also: venom}"))
    game, dart = checked(rules), {"damage": "1/2", "properties": ["Envenomed"]}
    assert results(game, "attack", weapon=dart, attack=[6], defense=[1], target="Slime")["damage"] == "3/2"
    assert results(game, "damage", hit=3, damage_type="poison", resists="poison", resistance=2)["damage"] == 1


def test_a_technique_that_betters_a_common_defense_leaves_it_to_everyone_else(small):
    better = "guard: acrobatics\nroll: {attribute: Mental, virtue: Power}\n"
    small.write("techniques/foresight", technique("Foresight") + better)
    game, hero = checked(small.rules), {"race": "Zora", "attributes": {"mental": 5}}
    for known, pool in (([], "1k1"), (["Foresight"], "5k1")):
        found = results(game, "creature", creature=hero | {"techniques": known}, guard="acrobatics")
        assert found["defense_pool"] == pool


def test_a_technique_whose_name_ends_in_a_number_is_a_switch_like_any_other(small, command, tmp_path):
    combo = "action: single\nmodifiers: {to: increment, add: 1, per: action}\n"
    small.write("techniques/combo-2", technique("Combo 2").replace("passive", "active") + combo)
    (hero := tmp_path / "hero.yaml").write_text("race: Zora\ntechniques: [Combo 2]\nequipment: [Sword]\n")
    for when, damage in (("Combo 2", "3/2"), ("Combo 2 3", "7/2")):
        sheet = command("sheet", hero, "--when", when, "--json", "--rules", small.rules).json
        assert sheet["attacks"][0]["damage"] == damage


def test_a_race_can_have_a_discount(rules):
    write(rules, "races/darknut", "name: Darknut\nmass: 6\nmovement: 4\ndiscount: {group: Shield, xp: 2}\n")
    game = checked(rules)
    for name, price in (("Shield Bash", 3 - 2), ("Riposte", 3)):
        assert results(game, "technique-cost", technique=name, people="Darknut")["xp"] == price


ROD = """\
name: Storm Rod
action: single
mp: 3
roll: {skill: Magic, virtue: Power}
damage: 1/2
damage_type: electricity
modifiers:
  - {to: mp, add: 4}
  - {to: attack pool, add: +1k0, if: {using: Storm Rod}}
effects:
  - {condition: Stunned, after: damage}
  - {refill: 1, per: success, of: self}
text: It crackles.
"""


def test_an_item_can_cost_mp_and_carry_modifiers_and_effects(rules):
    write(rules, "items/storm-rod", ROD)
    game = checked(rules)
    owner = {"race": "Zora", "attributes": {"mental": 2}, "virtues": {"power": 2}, "found": ["Storm Rod"]}
    assert results(game, "creature", creature=owner)["mp"] == 12 + 4
    assert results(game, "creature", creature=owner | {"stowed": ["Storm Rod"]})["mp"] == 12
    zap = results(game, "use", user=owner, using="Storm Rod", dice=[6, 5, 1], defense=[2, 2])
    expected = {"attack_pool": "3k2", "mp": 3, "damage": 1, "inflicted": ["Stunned"], "refill": 2}
    assert {key: zap[key] for key in expected} == expected


def test_a_staff_can_strengthen_spells_by_naming_them():
    staff = {"class": "melee", "skill": "Melee", "virtue": "Power", "damage": 1}
    staff["modifiers"] = [
        {"to": "increment", "add": 1, "if": {"attack": "spell"}},
        {"to": "increment", "add": 2},
    ]
    game = probes.game_with("weapon", staff)
    mage = probes.holding(game).fields
    assert results(game, "use", user=mage, using="Hex", dice=[6] * 4, defense=[1])["increment"] == 1 + 1


def test_renaming_changes_no_answer(rules, tg):
    """Every example is checked, with all the needed entries renamed at once, and some that the engine once named."""
    named = [tg.find(need.name, need.kind) for need in NEEDS if need.kind != "circumstances"]
    named += [
        tg.find(name, kind)
        for name, kind in (("Freeze", "spell"), ("Burning", "condition"), ("Brawl", "weapon"))
    ]
    for entry in named:
        path, name = rules / f"{entry.id}.yaml", f"Old {entry.name}"
        text = re.sub(r"(?m)^former_names:.*\n", "", path.read_text("utf-8"))
        former = ", ".join([entry.name, *entry.get("former_names", [])])
        text = re.sub(r"(?m)^name: .*", f"name: {name}\nformer_names: {former}", text)
        path.unlink()
        path.with_stem(slug(name)).write_text(text, "utf-8")
    game = checked(rules)
    hero = {
        "race": "Goron",
        "attributes": {"physical": 3},
        "virtues": {"courage": 3},
        "equipment": ["Chain Mail"],
    }
    for name, given in (
        ("creature", {"creature": hero, "guard": "acrobatics", "skill": "Magic"}),
        ("attack", {"attacker": hero, "defender": hero, "attack": [6, 6, 6], "defense": [1, 1, 1]}),
        ("use", {"user": hero, "target": hero, "using": "Freeze", "dice": [6], "defense": "1k1: 1"}),
    ):
        assert results(game, name, **given) == results(tg, name, **given)


@pytest.mark.parametrize("need", NEEDS, ids=lambda need: need.name)
def test_losing_anything_that_the_engine_needs_is_one_error_of_its_own(small, need):
    if need.kind == "circumstances":
        small.edit("ruleset.yaml", f"  - {need.name}\n", "")
    else:
        small.path(f"{need.kind}s/{slug(need.name)}").unlink()
    problems = small.problems()
    (problem,) = (each for each in problems if each.code == "engine-needs")
    # Whatever else names it has its own broken reference.
    assert all(need.name in each.message for each in problems) and " back" in problem.message
