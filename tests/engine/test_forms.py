"""What a calculator asks of the engine: the fields that fit, the dice that stay, and the results that lead."""

import pytest

from compendium.engine.calculator import calculate, compare, foresee
from compendium.engine.forms import fit
from compendium.model.houses import House
from compendium.model.problems import InputError

ARCHER = {"name": "Kiln", "skills": {"ranged": 2}, "techniques": ["Take Aim"], "equipment": ["Sword", "Bow"]}
FIRE = {"using": ["Din's Fire"], "dice": "4k4", "targets": [{"target": "Bokoblin"}, {"defense": "2k2"}]}


def values(fitted):
    return {key: each["value"] for key, each in fitted.items() if "value" in each}


def test_a_creature_is_offered_only_what_it_can_use(tg):
    fitted = fit(tg, "attack", {"attacker": ARCHER, "defender": "Keese"})
    assert fitted["weapon"]["offered"] == ["Sword", "Bow", "Brawl"]
    assert "Take Aim" in fitted["using"]["offered"]
    assert not {"Mortal Draw", "Blast", "Bite"} & set(fitted["using"]["offered"])
    assert not {"shield", "parry"} & set(fitted["guard"]["offered"])
    assert fitted["armor"]["offered"] == []
    assert fitted["attacker"]["about"] == "ranged 2; Take Aim; Sword, Bow"


def test_a_new_creature_drops_what_belonged_to_the_last_but_a_link_keeps_everything(tg):
    given = {"attacker": "Keese", "weapon": "Bow", "using": ["Take Aim 2", "Charge"], "attack": "9k9"}
    assert values(fit(tg, "attack", given, ["attacker"])) == {
        "using": ["Charge"],
        "weapon": None,
        "attack": None,
    }
    assert values(fit(tg, "attack", given)) == {}


def test_a_tables_own_foe_is_offered_and_no_step_links_to_it(tg):
    foe = {"name": "Ogre", "defense": "2k2", "modifiers": [{"to": "damage taken", "times": 2}]}
    game = tg.with_house(House({"extends": "tg", "entries": {"monsters/ogre": foe}}))
    assert "Ogre" in fit(game, "attack", {})["defender"]["offered"]
    steps = calculate(game, "attack", {"weapon": "Bow", "defender": "Ogre", "attack": "666"}, 0)["steps"]
    assert [step.get("entry") for step in steps if step["text"].startswith("Ogre:")] == [None]


def test_one_act_takes_the_place_of_another(tg):
    given = {"using": ["Burn", "Area Spell 2", "Blast"], "dice": "4k3"}
    assert values(fit(tg, "use", given, ["using"])) == {"using": ["Area Spell 2", "Blast"]}


@pytest.mark.parametrize(("song", "mode"), [("Sun's Song", "Turn the day"), ("Song of Healing", None)])
def test_a_song_never_keeps_another_songs_effect(tg, song, mode):
    assert values(fit(tg, "song", {"song": song, "mode": "Torch"}, ["song"])) == {"mode": mode}


def test_a_whole_roll_and_its_kept_dice_give_one_answer_and_any_other_count_is_refused(tg):
    def damage(attack):
        return calculate(tg, "attack", {"weapon": "Axe", "attack": attack, "defense": "1"}, 0)["shown"][
            "damage"
        ]

    assert damage("4k2: 6521") == damage("4k2: 65") != damage("6521")
    for attack, cause in [("4k2: 652", "takes 4 dice, not 3"), ("6521:", "is not a pool")]:
        with pytest.raises(InputError, match=cause):
            damage(attack)


def test_one_target_is_rerolled_without_the_caster_or_the_others(tg):
    first = calculate(tg, "area", FIRE, 0, rolled=[6, 5, 4, 1, 6, 3, 2, 2, 2])
    assert first["parts"] == [["Bokoblin", "2", "2"], ["Target 2", "4", "4"]]
    held = {key: dice for key, dice in first["held"].items() if key != "targets.1.defense"}
    again = calculate(tg, "area", FIRE, 0, rolled=[6, 6, 6], held=held)
    assert again["rolled"] == [6, 5, 4, 1, 6, 6, 6, 2, 2]
    assert again["parts"] == [["Bokoblin", "1", "1"], ["Target 2", "4", "4"]]


def test_a_larger_pool_for_one_side_leaves_the_other_sides_dice(tg):
    first = calculate(tg, "opposed", {"attack": "2k2", "defense": "3k3"}, 7)
    again = calculate(tg, "opposed", {"attack": "3k2", "defense": "3k3"}, 8, held=first["held"])
    assert again["thrown"]["defense"] == first["thrown"]["defense"]
    assert (first["origin"], again["origin"]) == (
        "Dice rolled for you",
        "Some dice rolled for you, some kept from the last roll",
    )


def test_only_the_dice_that_the_page_rolled_are_marked_in_any_game(compendium):
    answer = calculate(compendium.rulesets["lozas"], "maneuver", {"target_roll": "7"}, 0, rolled=[7])
    assert [row.get("rolled") for step in answer["steps"] for row in step.get("dice", [])] == [True, None]


def test_an_answer_leads_with_what_happened_and_leaves_out_what_came_to_nothing(tg):
    def shown(attack):
        answer = calculate(tg, "attack", {"weapon": "Boomerang", "attack": attack, "defense": "3"}, 0)
        return answer["lead"], answer["rest"]

    assert shown("6") == (["damage", "inflicted", "successes"], ["increment", "range"])
    assert shown("1") == (["damage", "successes", "increment"], ["range"])


def test_initiative_gives_each_fighter_its_own_successes_in_the_order_of_turns(tg):
    fighters = [
        {"name": "Slow", "physical": 2, "courage": 2, "dice": "41"},
        {"creature": "Bokoblin", "dice": "654"},
    ]
    answer = calculate(tg, "initiative", {"fighters": fighters}, 0)
    assert (answer["parts"], answer["lead"], answer["rest"]) == ([["Bokoblin", "3"], ["Slow", "1"]], [], [])


def test_a_degree_of_failure_is_shown_only_where_it_counts(tg):
    for effect, counts in [("Sun's Song", False), ("Quake Medallion", True)]:
        given = {"effect": effect, "pool": "5k5", "defense": "4k4"}
        answer = calculate(tg, "group-check", given, 0, rolled=[6] * 5 + [1] * 4)
        assert ("failure" in answer["lead"] + answer["rest"]) == counts
        assert any("degrees of failure" in step["text"] for step in answer["steps"]) == counts
        assert ("failure" in [chart["key"] for chart in foresee(tg, "group-check", given)]) == counts


def test_two_cases_are_compared_on_the_same_dice(tg):
    given = {"weapon": "Bow", "attack": "1k1", "defense": "1k1"}
    answer = compare(tg, "attack", given, {"weapon": "Crossbow"}, 0, rolled=[5, 2])
    assert ([case["name"] for case in answer["cases"]], answer["rolled"]) == (["Bow", "Crossbow"], [5, 2])
    # One die beats another 15 times in 36, for 1/2 heart and for 1.
    assert answer["rows"][:3] == [
        ["Damage, in hearts (average)", "0.21", "0.42"],
        ["Chance of any", "41.7%", "41.7%"],
        ["Damage, in hearts (this roll)", "1/2", "1"],
    ]
