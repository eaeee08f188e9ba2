from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compendium.engine.odds import odds_for
from compendium.engine.registry import find_procedure
from compendium.model.problems import InputError
from every_roll import odds_by_rolling


def results(tg, name, **inputs):
    """Less the increment, which the dice do not change, and the lists that are empty."""
    found = find_procedure("tg", name).run(tg, inputs).results
    return {key: each for key, each in found.items() if key != "increment" and each != []}


def test_every_spell_resolves_by_the_check_that_it_lists(tg):
    runs = {
        "opposed": ("spell-attack", "spell", {"attack": "6k5", "defense": "2k2"}),
        "group": ("group-check", "effect", {"pool": "8k8", "defense": "2k2"}),
        "unopposed": ("cast", "spell", {"pool": "6k6", "magic": 6}),
    }
    assert len(tg.of_kind("spell")) >= 28
    for spell in tg.of_kind("spell"):
        name, key, inputs = runs[spell["check"]]
        procedure = find_procedure("tg", name)
        for face in (1, 6):
            run = procedure.run(tg, {key: spell, "target": "Zora", **inputs}, lambda sides, face=face: face)
            assert set(run.results) <= set(procedure.results), spell.name


@pytest.mark.parametrize(
    ("name", "inputs"),
    [
        ("spell-attack", {"spell": "Blast", "attack": "3k2", "defense": "1k1", "target": "Rito"}),
        ("spell-attack", {"spell": "Freeze", "attack": "2k2", "defense": "2k2", "target": "Goron"}),
        ("spell-attack", {"spell": "Slow", "attack": "2k2", "defense": "2k2"}),
        ("spell-attack", {"spell": "Cripple", "attack": "2k1", "defense": "2k2"}),
        ("spell-attack", {"spell": "Ice Rod", "attack": "3k2", "defense": "1k1", "conditions": "Helpless"}),
        ("spell-attack", {"spell": "Fire Rod", "attack": "1k3", "defense": "2k1", "reduction": 1}),
        (
            "magic-arrow",
            {"spell": "Ice Arrow", "weapon": "Bow", "attack": "2k2", "defense": "2k1", "movement": 3},
        ),
        ("cast", {"spell": "Heal", "pool": "4k2"}),
        ("cast", {"spell": "Inspire", "pool": "3k3", "magic": 2}),
        ("cast", {"spell": "Cane of Somaria", "pool": "2k3", "target": "Korok"}),
    ],
    ids=lambda value: value["spell"] if isinstance(value, dict) else value,
)
def test_a_spells_odds_equal_the_procedure_run_on_every_roll(tg, name, inputs):
    procedure = find_procedure("tg", name)
    assert odds_for(procedure, tg, inputs) == odds_by_rolling(procedure, tg, inputs)


@pytest.mark.parametrize(
    ("spell", "nothing"),
    [
        ("Blast", {"damage": 0, "spaces": 0}),
        ("Burn", {"damage": 0, "condition": "none"}),
        ("Freeze", {"damage": 0, "movement": 6, "rounds": 0, "condition": "none"}),
        ("Sap Strength", {"rounds": 0, "increment_loss": 0}),
    ],
)
def test_a_spell_that_misses_does_nothing(tg, spell, nothing):
    missed = results(tg, "spell-attack", spell=spell, attack=[3, 3], defense=[3, 3], target="Hylian")
    assert missed == {"successes": 0, **nothing}


def test_one_success_with_an_ice_rod_hurts_but_does_not_freeze(tg):
    hit = results(tg, "spell-attack", spell="Ice Rod", attack=[6], defense=[1])
    assert hit == {"successes": 1, "damage": Fraction(3, 4), "rounds": 0, "condition": "none"}


def test_slow_fails_when_the_target_wins_more_dice_though_the_caster_wins_one(tg):
    assert results(tg, "spell-attack", spell="Slow", attack=[6, 1, 1], defense=[5, 5, 5])["rounds"] == 0


def test_a_spare_die_counts_against_slow_but_does_not_also_shorten_it(tg):
    slowed = results(tg, "spell-attack", spell="Slow", attack=[6, 6, 6], defense=[5, 5, 5, 1, 1])
    assert (slowed["successes"], slowed["rounds"]) == (3, 3)
    assert results(tg, "spell-attack", spell="Slow", attack=[6, 6], defense=[5, 5, 1, 1])["rounds"] == 0


@pytest.mark.parametrize(
    ("attack", "movement", "condition"), [([1], 6, "none"), ([6], 2, "none"), ([6, 6, 6], 0, "Frozen")]
)
def test_ice_halves_the_movement_that_freeze_leaves_a_zora(tg, attack, movement, condition):
    chilled = results(tg, "spell-attack", spell="Freeze", attack=attack, defense=[1], target="Zora")
    assert (chilled["movement"], chilled["condition"]) == (movement, condition)


def test_armor_slows_a_target_so_that_freeze_stops_it_sooner(tg):
    inputs = {"spell": "Freeze", "attack": [6, 6], "defense": [1, 1], "target": "Hylian"}
    assert results(tg, "spell-attack", **inputs)["condition"] == "none"
    assert results(tg, "spell-attack", **inputs, armor="Darknut Full Plate")["condition"] == "Frozen"


def test_heavy_armor_steadies_a_target_against_blast(tg):
    inputs = {"spell": "Blast", "attack": [6], "defense": [1], "mass": "Medium"}
    assert results(tg, "spell-attack", **inputs)["spaces"] == 1
    assert results(tg, "spell-attack", **inputs, armor="Darknut Full Plate")["spaces"] == 0


def test_what_depends_on_an_unknown_target_is_left_out_and_not_guessed(tg):
    for spell in ("Blast", "Freeze"):
        found = results(tg, "spell-attack", spell=spell, attack=[6], defense=[1])
        assert "damage" in found and not {"spaces", "movement", "condition"} & set(found)


def test_resistance_takes_only_the_spells_share_of_a_magic_arrow(tg):
    shot = {"spell": "Fire Arrow", "weapon": "Crossbow", "attack": [6, 6], "defense": [1, 1]}
    assert results(tg, "magic-arrow", **shot)["damage"] == 3
    assert results(tg, "magic-arrow", **shot, resists="fire", resistance=3)["damage"] == 2


def test_a_spell_that_fails_its_check_gives_nothing(tg):
    failed = results(tg, "cast", spell="Cane of Byrna", pool="5k5", dice=[6, 6, 6, 6, 1])
    assert failed == {"successes": 4, "passed": False, "damage": 0}


@given(st.sampled_from(["Blast", "Burn", "Heal", "Lift"]), st.tuples(*[st.integers(0, 6)] * 4))
def test_a_modified_spells_costs_are_summed_and_then_rounded_up_once(tg, spell, steps):
    area, burst, chain, charge = steps
    halves = tg.find(spell, "spell")["mp"] * (2 + 2 * area + burst + chain + charge)
    cost = results(tg, "spell-cost", spell=spell, area=area, burst=burst, chain=chain, charge=charge)
    assert cost == {"mp": (halves + 1) // 2}


def test_each_copy_of_a_sustained_spell_counts_toward_the_limit(tg):
    assert results(tg, "sustain", magic=3, spells="Shield, Shield")["can_cast"]
    assert not results(tg, "sustain", magic=3, spells="Shield, Shield, Shield")["can_cast"]


def test_spell_ranks_fall_out_of_order_from_five_rolled_dice(tg):
    for dice in range(4, 10):
        first, second, third, fourth = (
            results(tg, "spell-rank", rank=rank, mental=dice, virtue=4)["chance"] for rank in (1, 2, 3, 4)
        )
        assert (second > first, fourth > third) == (dice >= 5, dice >= 5)


@pytest.mark.parametrize(
    ("words", "rounds"),
    [
        ("2 rounds", 2),
        ("1 round per success", 5),
        ("1 Round per 2 degrees", 2),
        ("3 rounds per 6 successes", 0),
    ],
)
def test_a_duration_is_flat_or_scales_and_rounds_down(tg, words, rounds):
    five = results(tg, "spell-attack", spell={"duration": words}, attack=[6] * 5, defense=[])
    assert five["rounds"] == rounds


@pytest.mark.parametrize(
    ("name", "inputs", "words"),
    [
        ("spell-cost", {"spell": "Din's Fire", "charge": 1}, "only for basic spells"),
        ("spell-cost", {"spell": "Blast", "area": 3, "magic": 2}, "Give 2 at most"),
        ("spell-cost", {"spell": "Blast", "chain": 7}, "Give 6 at most"),
        ("sustain", {"magic": 1, "spells": "Lift, Shield"}, "can sustain 1 spell, not 2"),
        ("sustain", {"magic": 1, "spells": "Heal"}, "Heal does not fit here"),
        ("cast", {"spell": "Inspire", "pool": "1k1", "dice": [6]}, "depends on a rank in Magic"),
        ("magic-arrow", {"spell": "Fire Arrow", "weapon": "Sword"}, "Bow, Crossbow"),
        ("spell-rank", {"rank": 6, "mental": 2, "virtue": 2}, "Give 1 to 5"),
    ],
)
def test_what_the_rules_forbid_is_refused_with_its_cause(tg, name, inputs, words):
    with pytest.raises(InputError, match=words):
        results(tg, name, **inputs)


@pytest.mark.parametrize(
    ("gear", "fails"),
    [
        ({"shield": "Iron Shield"}, True),
        ({"shield": "Iron Shield", "warded": True}, False),
        ({"shield": "Mirror Shield"}, False),
        ({}, False),
    ],
)
@pytest.mark.parametrize(
    ("name", "inputs"),
    [
        ("spell-attack", {"spell": "Blast", "attack": [6]}),
        ("group-check", {"effect": "Din's Fire", "pool": "1k1", "dice": [6]}),
    ],
)
def test_only_a_reflective_or_warded_shield_defends_against_a_spell(tg, name, inputs, gear, fails):
    run = find_procedure("tg", name).run(tg, {"defense": [1], **inputs, **gear})
    assert any("cannot be met by a shield defense" in step["text"] for step in run.steps) == fails
