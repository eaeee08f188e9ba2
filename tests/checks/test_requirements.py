import pytest

from compendium.model.names import slug
from compendium.model.requirements import parse_requirement
from compendium.site.making.graph import Graph
from small_game import technique

NAMES = ["Do or Die", "Run, Link, Run", "Now, or Never", "Catch 22", "Plan 9 from Hyrule", "None", "Or Else"]


def required(small, name="feint"):
    """Each item's choices, as the engine reads them from the export."""
    (entry,) = (each for each in small.export()["entries"] if each["id"] == f"tg/techniques/{name}")
    return [[(need.name, need.rank) for need in parse_requirement(item)] for item in entry["requires"]]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "form", ["Parry, {} or Melee 3", "[Parry, {} or Melee 3]", "\n  - Parry\n  - {} or melee 3"]
)
def test_an_existing_name_wins_over_the_grammar(small, name, form):
    small.write(f"techniques/{slug(name)}", technique(name))
    small.write("techniques/feint", technique("Feint", form.format(name.lower())))
    assert required(small) == [[("Parry", None)], [(name, None), ("Melee", 3)]]


def test_a_skill_with_such_a_name_takes_a_rank(small):
    small.write(
        "skills/hide-or-seek", "name: Hide or Seek\nattribute: Physical\nvirtues: Power\ntext: Hide.\n"
    )
    small.write("techniques/feint", technique("Feint", "Hide or Seek 2, Hide or Seek or Melee 3"))
    assert required(small) == [[("Hide or Seek", 2)], [("Hide or Seek", 3), ("Melee", 3)]]


def test_a_last_rank_is_not_shown_on_a_technique(small):
    small.write("techniques/feint", technique("Feint", "Riposte or Melee 2"))
    compendium = small.check().compendium
    (choices,) = Graph(compendium).requirements[compendium["tg/techniques/feint"]]
    assert list(map(str, choices)) == ["Riposte", "Melee 2"]


def test_a_comma_still_parts_two_names_that_together_spell_a_third(small):
    small.write("techniques/parry-riposte", technique("Parry Riposte"))
    small.write("techniques/feint", technique("Feint", "Parry, Riposte"))
    assert required(small) == [[("Parry", None)], [("Riposte", None)]]


def test_a_plan_buys_a_required_technique_with_such_a_name(small, command):
    small.write("techniques/do-or-die", technique("Do or Die", xp=5))
    small.write("techniques/feint", technique("Feint", "Do or Die"))
    plan = command("plan", "Feint", "--race", "Zora", "--json", "--rules", small.rules).json
    assert ([step["name"] for step in plan["steps"]], plan["xp"]) == (["Do or Die", "Feint"], 7)


def test_a_problem_stands_at_its_own_item_of_a_line(small):
    small.write("techniques/feint", technique("Feint", "Melee 2, Pary"))
    assert (small.problem().line, small.problem().column) == (5, 20)


def test_a_circle_with_another_way_in_can_be_learned(small):
    small.edit("techniques/parry", "Melee 2", "Melee 2 or Riposte")
    assert small.problems() == []


@pytest.mark.parametrize(
    ("requires", "steps"),
    [("Feint or Goron Might", None), ("Feint or Brawler", ["Melee", "Brawler", "Dodge", "Feint"])],
)
def test_a_plan_enters_a_circle_by_its_other_way(small, command, requires, steps):
    small.write("techniques/dodge", technique("Dodge", requires))
    small.write("techniques/feint", technique("Feint", "Dodge"))
    result = command("plan", "Feint", "--race", "Zora", "--json", "--rules", small.rules)
    if steps:
        assert ([step["name"] for step in result.json["steps"]], result.json["xp"]) == (steps, 6)
    else:
        assert "A Zora cannot learn Feint" in result.err


def test_two_techniques_do_not_make_each_other_legal(rules, command, tmp_path):
    (rules / "tg/techniques/dodge.yaml").write_text(technique("Dodge", "Feint or Melee 2"))
    (rules / "tg/techniques/feint.yaml").write_text(technique("Feint", "Dodge"))
    (tmp_path / "ruto.yaml").write_text("name: Ruto\nrace: Zora\nxp_earned: 9\ntechniques: [Dodge, Feint]\n")
    result = command("sheet", tmp_path / "ruto.yaml", "--rules", rules)
    assert "Dodge requires Feint or Melee 2" in result.out + result.err


def test_a_choice_between_two_circles_cannot(small):
    small.write("techniques/feint", technique("Feint", "Parry"))
    small.edit("techniques/parry", "Melee 2", "Feint or Riposte")
    assert {problem.code for problem in small.problems()} == {"requirement-cycle"}


@pytest.mark.parametrize("typed", ["Trained by a sword master", "Sword", "Trained for 3 years"])
def test_what_no_sheet_can_show_is_pointed_to_needs(small, typed):
    small.write("techniques/feint", technique("Feint", typed))
    mend = small.problem().message.partition("goes in needs. Write it like this:\n")[2]
    small.write("techniques/feint", technique("Feint") + mend.replace("  needs", "needs"))
    assert small.check().compendium["tg/techniques/feint"]["needs"] == typed
