"""A foe from the form is one that `check` accepts in a saved house."""

import pytest

from compendium.checks import check_rules
from compendium.loading.foes import check_unneeded, form_schema, read_foe
from compendium.loading.folders import Folders
from compendium.loading.houses.writing import house_files
from compendium.model.houses import House
from compendium.model.problems import InputError
from places import FROZEN

TYPED = {"name": "Ogre", "hearts": "4", "mass": "6", "movement": "4", "defense": "3K3"}
TYPED["attacks"] = [{"name": "Club", "pool": "4k3", "damage": "1 1/2"}]


def with_foe(game, replaces="", **typed):
    foe = read_foe(game, TYPED | typed, form_schema(game.kinds["monsters"].schema), replaces)
    entries = game.house.entries if game.house else {}
    entries = {key: each for key, each in entries.items() if each["name"] != replaces}
    return game.original.with_house(House({"entries": entries | {foe["key"]: foe["fields"]}}))


def test_foes_that_are_made_and_renamed_pass_check_as_a_saved_house(tg, tmp_path):
    game = with_foe(tg)
    split = {"name": "Split", "number": "3", "monster": "ogre"}
    game = with_foe(game, name="No: 1 #Gobbo [[big]] {x}", threat="High", abilities=["puddle", split])
    game = with_foe(game, "Ogre", name="Troll")
    for path, text in house_files(game).items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(text, "utf-8")
    report = check_rules(Folders(FROZEN, house=tmp_path))
    assert [each.message for each in report.problems if each.severity == "error"] == []
    assert report.compendium.housed.find("Ogre", "monster")["attacks"][0]["damage"] == "3/2"
    with pytest.raises(InputError, match="Troll cannot be removed, because it is needed by No: 1"):
        check_unneeded(game, "Troll")


def test_an_edit_keeps_what_the_form_does_not_ask(tg):
    attacks = [{"name": "Torch", "pool": "2k2", "damage_type": "fire"}, {"name": "Kick", "pool": "3k2"}]
    ogre = {"name": "Ogre", "hearts": 1, "mass": 1, "movement": 1, "defense": "1k1", "armor": 1, "swim": 3}
    game = tg.with_house(House({"entries": {"monsters/ogre": ogre | {"attacks": attacks}}}))
    edited = with_foe(game, "Ogre").find("Ogre", "monster")
    assert (edited["swim"], "armor" in edited, edited["attacks"][0]["damage_type"]) == (3, False, "fire")
    assert [each["name"] for each in edited["attacks"]] == ["Club", "Kick"]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"name": "zol"}, "already means the monster Zol"),
        ({"name": "Con"}, "Windows"),
        ({"name": "???"}, "needs a letter"),
        ({"hearts": "0"}, "needs some life"),
        ({"defense": "99k9"}, "limit"),
        ({"abilities": ["Split"]}, "takes a number and a monster"),
        ({"abilities": [{"name": "Split", "number": "2", "monster": "Jel"}]}, "Gel"),
    ],
)
def test_what_check_would_refuse_the_form_refuses(tg, typed, message):
    with pytest.raises(InputError, match=message):
        with_foe(tg, **typed)
