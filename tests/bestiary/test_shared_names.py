"""A monster, a hero, an ability or a tag takes no name from anything else."""

import pytest

from compendium.checks import check_rules
from compendium.engine.registry import find_procedure
from compendium.engine.tg.creatures.creature import Creature
from compendium.loading.folders import Folders
from compendium.model.entries import Entry
from compendium.model.links import link_targets
from compendium.model.names import slug
from compendium.model.prose import look_up
from compendium.model.rulesets import Compendium

MONSTER = "hearts: 1\nmass: 1\nmovement: 1\ndefense: 2k2\n"


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("Bokoblin", "tg/lineages/bokoblin"),
        ("monster:Bokoblin", "tg/monsters/bokoblin"),
        ("Charge", "tg/actions/charge"),
        ("ability:Grapple", "tg/abilities/grapple"),
        ("Burn", "tg/spells/burn"),
        ("Zol", "tg/monsters/zol"),
    ],
)
def test_a_shared_name_keeps_its_older_meaning_in_the_browser_too(compendium, tg, name, id):
    exported = Compendium.from_json(compendium.to_json()).rulesets["tg"]
    assert tg.find(name).id == exported.find(name).id == id


def test_bokoblin_is_the_lineage_unless_a_creature_is_asked_for(tg):
    def inputs(**given):
        return find_procedure("tg", "attack").read(tg, given)

    assert look_up("Bokoblin.discount.xp", [], tg, tg) == 1
    assert look_up("monster:Bokoblin.hearts", [], tg, tg) == 2
    assert inputs(target="Bokoblin")["target"].kind == "lineage"
    assert inputs(defender="Bokoblin")["defender"].kind == "monster"


def test_a_new_monster_with_any_name_in_the_game_changes_no_link_and_no_example(tg, rules):
    names = [name for e in tg.entries if e.kind != "ruling" for name in (e.name, *e.get("aliases", []))]
    names += [parts[0].name for parts in tg.parts.values()]
    for name in {slug(name): name for name in names if not tg.matches(name, ["monster"])}.values():
        attack = f"attacks:\n  - name: {name}\n    pool: 2k2\n    text: It bites.\n"
        (rules / f"tg/monsters/{slug(name)}.yaml").write_text(f"name: {name}\n{MONSTER}{attack}", "utf-8")
    report = check_rules(Folders(rules), only="tg")
    assert report.problems == []
    for entry in tg.entries:
        after = report.compendium[entry.id]
        assert [each.target.id for each in after.links] == [each.target.id for each in entry.links]


def test_an_ability_named_like_a_trait_leaves_the_trait_its_name(tg):
    puddle = tg.find("Puddle")
    game = tg.holding(
        [*tg.entries, Entry("tg/abilities/deku-spit", "ability", puddle.fields | {"name": "Deku Spit"})]
    )
    assert Creature(game).usable("Deku Spit").kind == "trait"
    assert Creature(game).usable("ability:Deku Spit").kind == "ability"
    assert [each.entry.name for each in link_targets("Deku Spit", game)] == ["Deku Scrub"]
