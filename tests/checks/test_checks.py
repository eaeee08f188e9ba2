import pytest

from small_game import FILES, RIPOSTE, technique

EXAMPLE = """\
examples:
  - title: A shaky pool
    story: It becomes {pool}.
    run: pool
    given:
      pool: 2k3
    expect:
      pool: 3k2
"""


def test_a_sound_game_has_no_problems_and_counts_what_it_checked(small):
    links = small.check().counts["links"]
    small.write("techniques/riposte", f"{RIPOSTE}  It is no [[Brawler]]'s trick.\n{EXAMPLE}")
    report = small.check()
    assert report.problems == []
    assert report.counts == {"entries": len(FILES), "links": links + 1, "examples": 1}


def test_a_rank_past_the_maximum_is_an_error(small):
    small.edit("techniques/riposte", "Melee 4", "Melee 7")
    problem = small.problem()
    assert (problem.line, problem.column, problem.code) == (6, 5, "impossible-rank")


def test_a_cycle_is_an_error_at_each_of_its_links(small):
    small.edit("techniques/brawler", "Melee 3", "Stonefist Suplex")
    problems = small.problems()
    assert [(p.file.rpartition("/")[2], p.code) for p in problems] == [
        (f"{name}.yaml", "requirement-cycle") for name in ("brawler", "goron-might", "stonefist-suplex")
    ]
    assert "Brawler requires Stonefist Suplex" in problems[0].message


def test_a_technique_that_requires_itself_is_a_cycle(small):
    small.edit("techniques/parry", "Melee 2", "Parry")
    assert small.problem().code == "requirement-cycle"


def test_a_chain_that_no_race_can_meet_is_an_error_where_it_breaks(small):
    small.write("techniques/fin-slam", technique("Fin Slam", "Zora, Goron Might"))
    small.write("techniques/fin-storm", technique("Fin Storm", "Fin Slam"))
    problem = small.problem()
    assert (problem.file.endswith("fin-slam.yaml"), problem.line, problem.code) == (
        True,
        5,
        "no-race-qualifies",
    )
    assert "Zora and Goron Might (only for Goron)" in problem.message


def test_a_choice_of_races_can_be_met(small):
    small.write("techniques/fin-slam", technique("Fin Slam", "Zora or Goron Might"))
    assert small.problems() == []


def test_a_weapons_damage_must_follow_from_its_properties(small):
    small.edit("weapons/sword", "Edged", "Edged, Light")
    problem = small.problem()
    assert (problem.line, problem.code) == (5, "weapon-damage")
    assert "Write damage: 1/4" in problem.message


def test_a_weapons_range_must_follow_from_its_properties(small):
    small.edit("weapons/sword", "melee", "ranged")
    small.edit("weapons/sword", "damage: 1/2\nproperties: Edged", "damage: 1/4\nrange: 20\nproperties: Light")
    problem = small.problem()
    assert (problem.line, problem.code) == (6, "weapon-range")
    assert "Write range: 10" in problem.message


def test_a_deliberate_difference_is_an_error_once_it_no_longer_differs(small):
    small.edit("weapons/sword", "Edged", "Edged\ndiffers:\n  - {field: damage, reason: Goron steel.}")
    assert small.problem().code == "stale-difference"
    small.edit("weapons/sword", "damage: 1/2", "damage: 1")
    assert small.problems() == []


def test_two_files_cannot_share_a_name(small):
    small.write("techniques/a-parry", technique("parry"))
    problem = small.problem()
    assert (problem.file.endswith("a-parry.yaml"), problem.line, problem.code) == (True, 1, "duplicate-name")


def test_a_name_beats_an_alias_of_another_kind(small):
    small.edit("conditions/stunned", "aliases: Stun", "aliases: Parry")
    assert small.problems() == []
    assert {link.target.kind for link in small.check().compendium["tg/techniques/riposte"].links} == {
        "skill",
        "technique",
    }


def test_a_former_name_still_resolves(small):
    small.path("techniques/parry").unlink()
    small.write("techniques/deflect", technique("Deflect") + "former_names: Parry\n")
    assert small.problems() == []
    assert small.check().compendium["tg/techniques/riposte"]["requires"] == ["Melee 4", "Deflect"]


@pytest.mark.parametrize("typed", ["- Parry", "[[Parry]]"])
@pytest.mark.parametrize("name", ["Passwall", "other/rules/passwall", "other:Passwall"])
def test_nothing_reaches_into_another_game(small, typed, name):
    small.write("../other/ruleset.yaml", "title: Other\n")
    small.write("../other/rules/passwall.yaml", "name: Passwall\ntext: Through you go.\n")
    assert small.problems() == []
    small.edit("techniques/riposte", typed, typed.replace("Parry", name))
    assert "not in this game" in small.problem().message


@pytest.mark.parametrize(
    "typed", ["3 hearts", "1/2 heart", "2H", "half a heart", "two hearts", "**3** hearts", "0.5 Hearts"]
)
def test_prose_cannot_type_another_amount_than_its_field(small, typed):
    small.edit("items/red-potion", "As it says.", f"Drink it.\n  It heals {typed}.")
    problem = small.problem()
    assert (problem.line, problem.code) == (5, "typed-amount")
    assert "{healing}" in problem.message


@pytest.mark.parametrize(
    "typed", ["{healing} hearts", "1 1/2 hearts", "{3} hearts", "3 MP", "one Heart Container"]
)
def test_prose_may_show_the_field_or_say_that_it_means_something_else(small, typed):
    small.edit("items/red-potion", "As it says.", f"It gives {typed}.")
    assert small.problems() == []


def test_a_price_outside_the_guideline_only_warns(small, command):
    small.edit("techniques/riposte", "xp: 3", "xp: 9")
    assert (small.problem().severity, small.problem().line) == ("warning", 4)
    assert command("check", "--rules", small.rules).status == 0


@pytest.mark.parametrize(
    ("old", "new", "line", "code"),
    [
        ("pool: 3k2", "pool: 3k3", 17, "example-failed"),
        ("pool: 3k2", "poll: 3k2", 17, "unknown-result"),
        ("pool: 2k3", "poll: 2k3", 15, "example-input"),
        ("pool: 2k3", "pool: lots", 15, "example-input"),
        ("pool: 3k2", "pool:3k2", 17, "missing-space"),
        ("      pool: 3k2\n", "", 16, "missing-field"),
        ("\n      pool: 3k2", " {}", 16, "missing-field"),
        ("run: pool", "run: poll", 13, "unknown-procedure"),
        ("{pool}", "3k2", 12, "typed-number"),
        ("{pool}", "{3}", 12, "typed-number"),
        ("shaky pool", "pool of Three", 11, "typed-number"),
        ("{pool}", "{poll}", 12, "unknown-placeholder"),
        ("{pool}", "{entry.damage}", 12, "unknown-placeholder"),
        ("run: pool\n    given:", "run: check\n    given:\n      difficulty: 2(4)", 15, "example-input"),
        (
            "run: pool\n    given:",
            "run: check\n    given:\n      dice: [6]\n      difficulty: 2(4)",
            15,
            "example-input",
        ),
    ],
)
def test_a_faulty_example_is_an_error_at_its_line(small, old, new, line, code):
    small.write("techniques/riposte", RIPOSTE + EXAMPLE.replace(old, new))
    problem = small.problem()
    assert (problem.line, problem.code) == (line, code), problem


def test_a_weapon_cannot_have_a_property_of_another_class(small):
    small.edit("properties/edged", "applies_to: melee", "applies_to: armor")
    problem = small.problem()
    assert (problem.file.endswith("sword.yaml"), problem.line, problem.code) == (True, 6, "wrong-property")
