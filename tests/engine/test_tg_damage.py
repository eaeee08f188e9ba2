"""From successes to hearts."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compendium.model.problems import InputError
from resolving import resolve, results, rulings

TWO_SUCCESSES = {"attack": [6, 6], "defense": [1, 1]}


@pytest.mark.parametrize(
    ("inputs", "damage"),
    [
        pytest.param({"weapon": "Great Sword", "armor": "Chain Mail"}, "5/2", id="armor comes off once"),
        pytest.param({"weapon": "Mace", "armor": "Leather"}, "3/2", id="blunt ignores armor"),
        pytest.param({"weapon": "Mace", "shield": "Iron Shield"}, "5/4", id="blunt does not ignore a shield"),
        pytest.param({"weapon": "Axe", "shield": "Biggoron Shield"}, "3/4", id="a given shield is in use"),
        pytest.param({"weapon": "Mace"}, "3/2", id="blunt adds nothing without armor"),
        pytest.param({"weapon": "Axe", "armor": "Leather", "shield": "Iron Shield"}, 1, id="both stack"),
        pytest.param(
            {"weapon": "Dagger", "armor": "Chain Mail", "shield": "Iron Shield"}, "1/4", id="one floor"
        ),
        pytest.param({"weapon": "Deku Nut", "armor": "Leather"}, 0, id="no floor under no damage"),
        pytest.param({"weapon": "Great Sword", "target": "Miniblin"}, 6, id="a Heavy weapon is heavy damage"),
        pytest.param({"weapon": "Crossbow", "target": "Miniblin"}, 2, id="a Heavy ranged weapon is not"),
        pytest.param({"weapon": "Sword", "target": "Sheikah"}, 1, id="a lineage stands for its race"),
        pytest.param({"weapon": "Sword", "bonus": "-1"}, 0, id="an increment is never negative"),
        pytest.param(
            {"weapon": "Bow", "conditions": "Frozen"}, 1, id="an arrow is neither edged nor piercing"
        ),
        pytest.param(
            {"weapon": "Mace", "damage_type": "fire", "conditions": "Frozen"}, "5/2", id="one extra"
        ),
        pytest.param(
            {"weapon": "Pike", "conditions": "Miniaturized, Miniaturized"}, 2, id="a condition once"
        ),
    ],
)
def test_an_attack_that_scores_twice(tg, inputs, damage):
    assert results(tg, "attack", **TWO_SUCCESSES, **inputs)["damage"] == damage


def test_a_miss_deals_nothing_even_to_the_frozen(tg):
    found = results(tg, "attack", weapon="Mace", attack=[3], defense=[3], conditions="Frozen")
    assert (found["successes"], found["damage"]) == (0, 0)


def test_edged_adds_once_however_many_dice_are_unopposed_and_is_multiplied(tg):
    dice = {"weapon": "Sword", "attack": [1, 1, 1, 1], "defense": [6]}
    assert results(tg, "attack", **dice)["damage"] == "7/4"
    assert results(tg, "attack", **dice, conditions="Miniaturized")["damage"] == "7/2"


def test_spare_defense_dice_cancel_damage(tg):
    assert results(tg, "attack", weapon="Pike", attack=[6, 6], defense=[1, 1, 1])["damage"] == "1/2"


@pytest.mark.parametrize(
    ("guard", "rolled"), [({}, 2), ({"active": True}, 3), ({"shield": "Iron Shield"}, 3)]
)
def test_piercing_rolls_another_die_against_an_active_defense(tg, guard, rolled):
    fencer = {"race": "Zora", "attributes": {"physical": 2}, "virtues": {"wisdom": 2}}
    run = resolve(tg, "attack", [4, 4, 4], attacker=fencer, weapon="Rapier", defense=[5], **guard)
    assert len(next(step["dice"][0]["faces"] for step in run.steps if "dice" in step)) == rolled


@pytest.mark.parametrize(
    ("inputs", "damage", "stopped"),
    [
        pytest.param({"armor": "Chain Mail"}, 3, 0, id="ordinary armor does nothing"),
        pytest.param({"armor": "Chain Mail", "warded": True}, "5/2", "1/2", id="Warded armor counts"),
        pytest.param({"armor": "Chain Mail", "enchanted": 1}, 2, 1, id="only the enchantment counts"),
        pytest.param({"shield": "Mirror Shield"}, 3, 0, id="Reflective is not Warded"),
        pytest.param({"reduction": "1/2"}, "5/2", "1/2", id="magical reduction counts"),
        pytest.param({"resists": "fire", "resistance": 3}, 3, 0, id="Resistance to another type"),
        pytest.param({"resists": "cold", "resistance": 3}, "1/4", "11/4", id="Resistance keeps the floor"),
        pytest.param({"resists": "ice", "resistance": 2, "target": "Goron"}, 4, 2, id="multiply first"),
        pytest.param(
            {"armor": {"class": "light", "reduction": 1, "qualities": ["Warded"]}}, 2, 1, id="its own quality"
        ),
        pytest.param({"armor": {"class": "light", "reduction": 2, "enchanted": 1}}, 2, 1, id="its own bonus"),
        pytest.param(
            {"armor": {"class": "light", "reduction": 1, "resistance": {"type": "ice", "value": 2}}},
            1,
            2,
            id="its own Resistance",
        ),
    ],
)
def test_an_ice_spell_of_three_hearts(tg, inputs, damage, stopped):
    found = results(tg, "damage", hit=3, damage_type="ice", spell=True, **inputs)
    assert found == {"damage": damage, "stopped": stopped}


def test_the_floor_never_raises_a_smaller_hit(tg):
    run = resolve(tg, "damage", hit="1/4", damage_type="fire", target="Goron", armor="Leather")
    assert run.results["damage"] == Fraction(1, 8)
    assert "Exact Fractions" in rulings(run)


def test_a_weakness_or_resistance_touches_only_its_own_part_of_a_hit(tg):
    shot = {"spell": "Fire Arrow", "weapon": "Bow", **TWO_SUCCESSES}
    assert results(tg, "magic-arrow", **shot, target="Deku Scrub")["damage"] == 1 + 2
    assert results(tg, "magic-arrow", **shot, resists="fire", resistance=3)["damage"] == 1


@given(data=st.data(), successes=st.integers(0, 9), unopposed=st.booleans())
def test_armor_never_adds_damage_or_stops_it_all(tg, data, successes, unopposed):
    blow = {
        "weapon": data.draw(st.sampled_from(tg.of_kind("weapon"))),
        "target": data.draw(st.sampled_from(tg.of_kind("race"))),
        "attack": [6] * successes,
        "defense": [] if unopposed else [1] * successes,
    }
    armor = data.draw(st.sampled_from([gear for gear in tg.of_kind("armor") if gear["class"] != "shield"]))
    bare = resolve(tg, "attack", **blow).results["damage"]
    hearts = resolve(tg, "attack", **blow, armor=armor).results["damage"]
    assert max(min(bare, Fraction(1, 4)), bare - armor.amount("reduction")) <= hearts <= bare


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        ({"armor": "Iron Shield"}, "does not fit"),
        ({"shield": "Leather"}, "does not fit"),
        ({"resistance": 2}, "a type of damage and a value"),
        ({"resists": "fire", "resistance": 4}, "from 1 to 3"),
    ],
)
def test_a_target_that_the_rules_forbid_is_refused(tg, inputs, cause):
    with pytest.raises(InputError, match=cause):
        resolve(tg, "attack", weapon="Sword", **TWO_SUCCESSES, **inputs)


@pytest.mark.parametrize(
    ("inputs", "pool"),
    [
        ({"defense": "passive", "weapon": "Sword", "skill": 2}, "4k2"),
        ({"defense": "passive", "weapon": "Axe"}, "4k2"),
        ({"defense": "unskilled active", "weapon": "Axe"}, "3k2"),
        ({"defense": "shield", "weapon": "Great Axe"}, "3k2"),
        ({"defense": "shield", "armor": "Darknut Full Plate"}, "4k2"),
        ({"defense": "acrobatic", "armor": "Darknut Full Plate", "conditions": "Miniaturized"}, "4k2"),
    ],
)
def test_gear_changes_only_the_defenses_that_it_names(tg, inputs, pool):
    assert results(tg, "defense-pool", attribute=4, virtue=2, **inputs)["pool"] == pool


def test_a_property_means_what_it_does_for_the_weapons_own_class(tg):
    light_and_heavy = {"properties": ["Light", "Heavy"]}
    assert results(tg, "weapon", weapon={"class": "melee", **light_and_heavy}) == {"damage": "5/4"}
    assert results(tg, "weapon", weapon={"class": "ranged", **light_and_heavy}) == {
        "damage": "3/4",
        "range": 10,
    }


@pytest.mark.parametrize(
    ("name", "inputs", "dies"),
    [
        ("attack", {"weapon": "Sword", **TWO_SUCCESSES}, True),
        ("attack", {"weapon": "Deku Nut", **TWO_SUCCESSES}, False),
        ("spell-attack", {"spell": "Burn", **TWO_SUCCESSES}, True),
        ("group-check", {"effect": "Din's Fire", "pool": "2k2", "dice": [6, 6], "defense": [1]}, False),
    ],
)
def test_only_damage_from_a_direct_attack_kills_the_downed(tg, name, inputs, dies):
    steps = resolve(tg, name, **inputs, conditions="Downed").steps
    assert any("dies" in step["text"] for step in steps) == dies


@pytest.mark.parametrize(
    ("inputs", "cause", "damage"),
    [
        ({"shield": "Iron Shield", "conditions": "Paralyzed"}, "Helpless", Fraction(3, 2)),
        ({"shield": "Iron Shield", "conditions": "Miniaturized"}, "Miniaturized", 3),
    ],
)
def test_a_shield_that_cannot_be_used_stops_nothing_and_a_step_says_why(tg, inputs, cause, damage):
    run = resolve(tg, "attack", weapon="Axe", **TWO_SUCCESSES, **inputs)
    assert (run.steps[0]["entry"]["name"], run.results["damage"]) == (cause, damage)


@pytest.mark.parametrize(("when", "damage"), [([], "3/2"), (["in total defense"], "3/4")])
def test_a_double_action_shield_counts_only_in_total_defense(tg, when, damage):
    bearer = {"skills": {"shield": 2}, "equipment": ["Biggoron Shield"]}
    guard = {"defender": bearer, "guard": "shield", "defender_when": when}
    assert (
        results(tg, "attack", weapon="Axe", **guard, attack=[6, 6], defense="2k2: 1, 1")["damage"] == damage
    )
