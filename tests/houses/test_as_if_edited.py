"""A house gives what editing the game's own files would."""

import shutil

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from compendium import load
from compendium.checks import check_rules
from compendium.loading.folders import Folders
from compendium.loading.houses.writing import house_files
from compendium.model.houses import House
from compendium.model.problems import errors
from compendium.model.rulesets import Compendium
from places import FROZEN

GONE = object()
REQUIREMENTS = ["melee or heavy 2", "Parry, Goron", "Zora or Goron", "Goron Might", "Pary", [], GONE]
FIELDS = {
    "techniques/riposte": {
        "xp": st.integers(2, 8),
        "requires": st.sampled_from(REQUIREMENTS),
        "text": st.sampled_from(["Costs {xp} XP.", "[[stun|Stun]] it.", "Like {Red Potion.healing}."]),
    },
    "techniques/brawler": {
        "requires": st.sampled_from(REQUIREMENTS),
        "modifiers": st.just([{"to": "attack pool", "add": "1k1", "if": {"weapon": "sword"}}]),
    },
    "items/red-potion": {"healing": st.sampled_from(["0.5", "2 1/4", GONE])},
    "conditions/stunned": {"aliases": st.sampled_from(["Dizzy", ["Stun", "Dizzy"], GONE])},
    "actions/shove": {"roll": st.just({"skill": "heavy"})},
}
CONSTANTS = {"base_hearts": st.integers(1, 5), "max_rank": st.integers(3, 7), "creation": st.just({"xp": 5})}
NEW = {
    "items/a-bell": {"name": "A Bell", "text": "Louder than a [[Parry]]."},
    "techniques/parry-twice": {
        "name": "Parry Twice",
        **{"group": "Melee", "type": "passive", "xp": 4, "requires": "parry", "text": "Again."},
    },
}
REMOVABLE = {"Stonefist Suplex": "techniques/stonefist-suplex", "Lunging Strike": "techniques/lunging-strike"}


def some(choices):
    return st.fixed_dictionaries({}, optional=choices)


def edit(file, changes):
    def merge(fields, new):
        for key, value in new.items():
            if value is GONE:
                del fields[key]
            elif isinstance(value, dict):
                merge(fields[key], value)
            else:
                fields[key] = value
        return fields

    file.write_text(yaml.safe_dump(merge(yaml.safe_load(file.read_text()), changes)))


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    patches=some({key: some(fields).filter(bool) for key, fields in FIELDS.items()}),
    constants=some(CONSTANTS),
    new=st.sets(st.sampled_from(sorted(NEW))),
    removed=st.sets(st.sampled_from(sorted(REMOVABLE))),
)
def test_a_house_gives_the_same_entries_as_editing_by_hand(house, tmp_path, patches, constants, new, removed):
    for folder in (house.folder, tmp_path / "hand"):
        shutil.rmtree(folder, ignore_errors=True)
    hand = shutil.copytree(house.rules, tmp_path / "hand/rules")
    house.say(yaml.safe_dump({"constants": constants, "remove": sorted(removed)}))
    edit(hand / "tg/ruleset.yaml", {"constants": constants})
    for key, changes in patches.items():
        without = [field for field, value in changes.items() if value is GONE]
        kept = {field: value for field, value in changes.items() if value is not GONE}
        house.write(key, yaml.safe_dump(kept | {"without": without}))
        edit(hand / f"tg/{key}.yaml", changes)
    for key in new:
        house.write(key, yaml.safe_dump(NEW[key]))
        (hand / f"tg/{key}.yaml").write_text(yaml.safe_dump(NEW[key]))
    for name in removed:
        (hand / f"tg/{REMOVABLE[name]}.yaml").unlink()

    housed, edited = house.check(), check_rules(Folders(hand))
    said = [{problem.message.split("\n")[0] for problem in each.problems} for each in (housed, edited)]
    assert said[0] == said[1]
    assert all(problem.file.startswith(str(house.folder)) for problem in housed.problems)
    if not errors(edited.problems):
        exported = housed.compendium.to_json()
        data = exported.pop("house", {"title": "Friday table"})
        assert exported == edited.compendium.to_json()
        # So does the house as data, which is how the browser has it, and as the files that the browser saves.
        in_browser = housed.compendium.housed.original.with_house(House(data))
        assert Compendium([in_browser]).to_json()["entries"] == exported["entries"]
        for name, text in house_files(in_browser).items():
            house.write(name, text)
        assert house.check().compendium.to_json()["entries"] == exported["entries"]


@pytest.mark.parametrize("game", ["tg", "tg-reboot", "epic", "lozas"])
def test_an_empty_house_changes_nothing(house, compendium, game):
    house.say("", game)
    report = check_rules(Folders(FROZEN, house=house.folder), only=game)
    assert report.problems == []
    assert report.compendium.to_json() == Compendium([compendium.rulesets[game]]).to_json()


def test_a_house_leaves_the_game_as_it_was(friday, tg):
    game = load(FROZEN, house=friday).rulesets["tg"]
    assert (game.find("Sword")["damage"], game.constants["base_hearts"]) == ("3/4", 3)
    assert Compendium([game.original]).to_json() == Compendium([tg]).to_json()
