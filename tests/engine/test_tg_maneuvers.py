"""Dodging, pushing, grappling and initiative."""

from itertools import repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compendium.model.problems import InputError
from resolving import resolve, results, rulings

PLATE = "Darknut Full Plate"


@pytest.mark.parametrize(
    ("attack", "defense", "spaces"),
    [([6, 6], [1], 1), ([6, 1], [5, 5], 1), ([3, 3], [3, 3], 3), ([6], [1, 1, 1], 2), ([], [1], 2)],
)
def test_a_dodge_grows_with_the_lead_and_a_spare_die_counts_once(tg, attack, defense, spaces):
    assert results(tg, "dodge", attack=attack, defense=defense)["spaces"] == spaces


@pytest.mark.parametrize(
    ("inputs", "spaces"),
    [
        pytest.param({"source": "Negligible", "target": "Massive"}, 0, id="never a pull"),
        pytest.param({"source": "Massive", "target": "Negligible"}, 6, id="every category counts"),
        pytest.param({"source": "Hylian", "target": "Rito"}, 3, id="hollow bones"),
        pytest.param({"source": "Medium", "target": "Zora", "armor": PLATE}, 1, id="heavy armor"),
        pytest.param({"source": "Medium", "target": "Korok", "armor": "Chain Mail"}, 3, id="medium armor"),
        pytest.param(
            {"source": "Zora", "target": "Medium", "source_armor": PLATE}, 3, id="an armored pusher"
        ),
        pytest.param({"source": "Massive", "target": "Massive", "armor": PLATE}, 1, id="past the heaviest"),
        pytest.param({"source": "Goron", "target": "Korok", "rating": 0}, 0, id="no knockback"),
    ],
)
def test_knockback_of_two(tg, inputs, spaces):
    assert results(tg, "knockback", **{"rating": 2, **inputs}) == {"spaces": spaces}


@pytest.mark.parametrize(
    ("attack", "defense", "successes", "spaces", "prone"),
    [
        pytest.param([3, 3], [3, 3], 2, 4, True, id="ties are the shover's"),
        pytest.param([6, 1, 1], [5, 5, 5], 1, 3, False, id="a push needs no lead"),
        pytest.param([6, 6, 1], [5, 5, 5], 2, 4, False, id="a lead of one does not floor"),
        pytest.param([6, 5], [4, 3, 1], 2, 4, False, id="a spare die cuts the lead but not the push"),
        pytest.param([1], [2], 0, 0, False, id="Mass alone pushes nobody"),
    ],
)
def test_a_goron_shoves_a_korok(tg, attack, defense, successes, spaces, prone):
    found = results(tg, "shove", attack=attack, defense=defense, source="Goron", target="Korok")
    assert found == {"successes": successes, "spaces": spaces, "prone": prone}


def test_a_charge_adds_to_a_shoves_pool(tg):
    assert results(tg, "shove", [6, 6], attack="1k1", defense=[], charge=True)["successes"] == 2


def test_a_charger_who_is_not_ahead_makes_an_ordinary_shove(tg):
    charge = {"charge": True, "aside": True, "attack": [6, 6, 1, 1]}
    assert results(tg, "shove", **charge, defense=[5, 5, 5, 5])["spaces"] == 2
    assert results(tg, "shove", **charge, defense=[1, 1, 1, 1]) == {
        "successes": 4,
        "spaces": 1,
        "prone": True,
    }


def test_tied_dice_start_a_grapple_but_do_not_end_one(tg):
    tied = {"attack": [4], "defense": [4]}
    assert results(tg, "grapple", **tied) == {"grappling": True}
    assert results(tg, "break-grapple", **tied) == {"free": False, "spaces": 0}
    assert results(tg, "escape-grapple", **tied) == {"free": False, "spaces": 0}


def test_mass_changes_the_push_of_a_broken_grapple_but_not_an_escape(tg):
    won = {"attack": [5], "defense": [4]}
    assert results(tg, "break-grapple", **won, target="Goron") == {"free": True, "spaces": 0}
    assert results(tg, "escape-grapple", **won) == {"free": True, "spaces": 1}


def test_the_heavier_grappler_gets_the_bonus_whoever_acts(tg):
    run = resolve(tg, "grapple-move", repeat(3), attack="1k1", defense="1k1", source="Korok", target="Goron")
    assert [
        len(row["faces"]) for row in next(s["dice"] for s in run.steps if len(s.get("dice", [])) == 2)
    ] == [1, 5]
    assert run.results == {"spaces": 0, "bonus": "+4k4"}


def test_dragging_stops_at_half_movement_rounded_down(tg):
    run = resolve(tg, "grapple-move", attack=[6] * 5, defense=[], source="Kokiri", target="Medium")
    assert (run.results["spaces"], set(rulings(run))) == (3, {"Half Movement Rounds Down"})


def test_a_spare_die_does_not_shorten_a_drag(tg):
    dice = {"attack": [6, 6, 6], "defense": [1, 1, 1, 1]}
    assert results(tg, "grapple-move", **dice, source="Hylian", target="Hylian")["spaces"] == 3


def test_successes_come_before_courage_in_initiative(tg):
    found = results(tg, "initiative", names="A, B, C", physical="1,2,2", courage="1,2,2", dice="4, 3 3, 6 1")
    assert found == {"order": ["C", "A", "B"], "successes": [1, 0, 1]}


def test_three_tied_roll_unopposed_and_the_last_two_face_off(tg):
    level = {"names": "A, B, C", "physical": "1,1,1", "courage": "1,1,1"}
    run = resolve(tg, "initiative", **level, dice="1,1,1,  2,3,4,  5,5,  1,2")
    assert run.results["order"] == ["C", "B", "A"]
    assert set(rulings(run)) == {"Breaking an Initiative Tie"}


def test_dice_that_always_tie_still_end_in_an_order(tg):
    found = results(tg, "initiative", repeat(4), physical="2,2", courage="2,2")
    assert found["order"] == ["Fighter 1", "Fighter 2"]


@given(
    st.lists(st.tuples(st.integers(1, 6), st.integers(1, 6)), min_size=1, max_size=8),
    st.randoms(use_true_random=True),
)
def test_initiative_places_everyone_once_by_successes_and_then_courage(tg, fighters, random):
    physical, courage = map(list, zip(*fighters, strict=True))
    faces = iter(lambda: random.randint(1, 6), None)
    found = results(
        tg, "initiative", faces, names=list(range(len(fighters))), physical=physical, courage=courage
    )
    order = [int(name) for name in found["order"]]
    standings = [(found["successes"][who], courage[who]) for who in order]
    assert sorted(order) == list(range(len(fighters)))
    assert standings == sorted(standings, reverse=True)


@pytest.mark.parametrize(
    ("name", "inputs", "cause"),
    [
        ("shove", {"attack": [6], "defense": [1], "aside": True}, "Only a Charge"),
        (
            "grapple-move",
            {"attack": [6], "defense": [1], "source": "Heavy", "target": "Light"},
            "Give your Movement",
        ),
        ("initiative", {"physical": "2,2", "courage": "2"}, "courage: This lists 1, but Physical"),
        ("initiative", {"physical": ",", "courage": ","}, "Nobody"),
        ("initiative", {"physical": "2", "courage": "2", "dice": "6,5"}, "takes 2 dice, not 1"),
        ("initiative", {"physical": "1", "courage": "1", "dice": "6,5"}, "no tie"),
    ],
)
def test_a_maneuver_that_cannot_be_resolved_is_refused_with_the_cause(tg, name, inputs, cause):
    with pytest.raises(InputError, match=cause):
        resolve(tg, name, **inputs)
