"""What ranks cost and give, and getting hearts back."""

import pytest

from compendium.model.entries import Entry
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset
from resolving import resolve, results


@pytest.mark.parametrize(
    ("inputs", "costs"),
    [
        ({"stat": "virtue", "rank": 1}, []),
        ({"stat": "skill", "rank": 1}, [1]),
        ({"stat": "Power", "start": 4, "rank": 6}, [25, 30]),
        ({"stat": "Mental", "start": 2, "rank": 3}, [9]),
        ({"stat": "Shield", "start": 2, "rank": 2}, []),
    ],
)
def test_only_the_ranks_gained_are_paid_for(tg, inputs, costs):
    found = results(tg, "advancement", **inputs)
    assert (found["costs"], found["xp"]) == (costs, sum(costs))


@pytest.mark.parametrize(
    ("stat", "race", "spreads"),
    [
        ("virtue", "Gerudo", ["4-3-1", "4-2-2", "3-3-2"]),
        ("attribute", "Gerudo", ["4-2-1", "3-3-1", "3-2-2"]),
        ("attribute", "Moblin", ["4-3-1", "4-2-2", "3-3-2"]),
    ],
)
def test_a_racial_point_widens_its_own_spread_under_the_same_cap(tg, stat, race, spreads):
    assert results(tg, "spreads", stat=stat, race=race)["spreads"] == spreads


@pytest.mark.parametrize(
    ("inputs", "hearts"),
    [
        pytest.param({"way": "Fairy", "maximum": 4}, 4, id="never past the maximum"),
        pytest.param({"way": "Fairy", "in_combat": True}, 6, id="a fairy spills nothing"),
        pytest.param({"way": "Healing Potion", "amount": 3}, 3, id="a potion at leisure"),
        pytest.param(
            {"way": "Healing Potion", "amount": 8, "in_combat": True, "maximum": 5}, 4, id="halve first"
        ),
        pytest.param({"way": "Piece of Heart", "maximum": 9}, 9, id="a piece heals in full"),
        pytest.param({"way": "rest", "amount": 0}, 0, id="no hearts, no revival"),
        pytest.param({"way": "Heal", "amount": 3}, 0, id="a spell cannot revive"),
    ],
)
def test_revival(tg, inputs, hearts):
    assert results(tg, "revival", **inputs) == {"revived": hearts > 0, "hearts": hearts}


@pytest.mark.parametrize(
    ("name", "inputs", "cause"),
    [
        ("advancement", {"stat": "skill", "rank": 7}, "Give 0 to 6"),
        ("advancement", {"stat": "virtue", "start": 0, "rank": 2}, "Give 1 to 6"),
        ("advancement", {"stat": "skill", "start": 3, "rank": 2}, "below the rank now"),
        ("hearts", {"physical": 0, "mental": 1}, "Give 1 to 6"),
        ("revival", {"way": "Healing Potion"}, "Ask your GM"),
        ("revival", {"way": "rest"}, "Ask your GM"),
        ("revival", {"way": "Heart Container"}, "maximum hearts"),
        ("revival", {"way": "Magic Jar"}, "does not fit"),
    ],
)
def test_a_number_that_the_rules_do_not_give_is_never_guessed(tg, name, inputs, cause):
    with pytest.raises(InputError, match=cause):
        resolve(tg, name, **inputs)


def test_a_lineage_added_later_leaves_the_originals_peoples_as_they_were(tg):
    game = Ruleset(tg.id, tg.fields)
    for entry in [*tg.entries, Entry("tg/lineages/geron", "lineage", {"name": "Geron", "race": "Goron"})]:
        game.add(entry)
    assert resolve(game, "peoples").to_json() == resolve(tg, "peoples").to_json()
