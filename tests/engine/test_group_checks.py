from collections import Counter, defaultdict
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compendium.engine.odds import odds_for
from compendium.engine.registry import find_procedure
from compendium.model.problems import InputError
from every_roll import odds_by_rolling

GROUP_CHECK = find_procedure("tg", "group-check")
GOR_IGNEUS = {"effect": "Din's Fire", "pool": "6k5", "dice": [6, 5, 4, 3, 2, 1], "defense": [5, 3, 2]}


def by_the_book(attack, kept, defense):
    """The rule, a die at a time and with none of the engine: (threshold, successes, failure)."""
    attack, defense = list(attack), list(defense)
    while len(attack) > kept:
        attack.remove(min(attack))
    threshold = 0
    for die in attack:
        if die >= 4 and threshold < 6:
            threshold += 1
        elif die >= 4 and defense:
            defense.remove(min(defense))
    successes = 0
    while len(defense) > kept:
        defense.remove(min(defense))
        successes += 1
    successes += len([die for die in defense if die >= threshold])
    return threshold, successes, max(kept - successes, 0)


@st.composite
def rolls(draw):
    # Half the rolls are all successes, or the penalty past the highest threshold would seldom come up.
    lowest = draw(st.sampled_from([1, 4]))
    attack = draw(st.lists(st.integers(lowest, 6), min_size=1, max_size=12))
    kept = len(attack) - draw(st.integers(0, len(attack)))
    return attack, kept, draw(st.lists(st.integers(1, 6), max_size=14))


def resolve(tg, **changes):
    return GROUP_CHECK.run(tg, GOR_IGNEUS | changes)


def scores(results):
    return results["threshold"], results["failure"], results["damage"]


@given(rolls())
def test_every_kind_of_effect_agrees_with_the_rule_worked_a_die_at_a_time(tg, roll):
    attack, kept, defense = roll
    threshold, successes, failure = by_the_book(attack, kept, defense)
    dice = {"pool": f"{len(attack)}k{kept}", "dice": attack, "defense": defense}
    assert scores(resolve(tg, **dice).results) == (threshold, failure, failure)
    assert resolve(tg, **dice, effect="Faultline").results["rounds"] == failure // 2
    assert resolve(tg, **dice, effect="Sun's Song").results["rounds"] == (2 if successes < 3 else 0)
    assert resolve(tg, **dice, effect={"duration": "1 round per degree"}).results["rounds"] == failure


def assert_odds(tg, pool, defense, counts):
    """The Sun's Song is resisted by 3 successes, so it shows the defender's score as well."""
    expected = defaultdict(Counter)
    for (threshold, successes, failure), count in counts.items():
        for key, value in {"threshold": threshold, "failure": failure, "rounds": 2 * (successes < 3)}.items():
            expected[key][value] += Fraction(count, counts.total())
    odds = odds_for(GROUP_CHECK, tg, {"effect": "Sun's Song", "pool": pool, "defense": defense})
    assert {key: odds[key] for key in expected} == expected


@pytest.mark.parametrize(("attack", "defense"), [((3, 2), (3, 3)), ((3, 3), (2, 1)), ((2, 1), (3, 3))])
def test_odds_equal_a_count_of_every_roll(tg, attack, defense):
    counts = Counter(
        by_the_book(mine, attack[1], sorted(theirs)[-defense[1] :])
        for mine in product(range(1, 7), repeat=attack[0])
        for theirs in product(range(1, 7), repeat=defense[0])
    )
    assert_odds(tg, "{}k{}".format(*attack), "{}k{}".format(*defense), counts)


def test_odds_past_the_highest_threshold_equal_a_count_of_every_roll(tg):
    # An attacker's die only succeeds or fails, so two faces stand for all six.
    counts = Counter(
        by_the_book(mine, 8, theirs)
        for mine in product((3, 4), repeat=9)
        for theirs in product(range(1, 7), repeat=3)
    )
    assert_odds(tg, "9k8", "3k3", counts)


@pytest.mark.parametrize(
    "inputs",
    [
        {"effect": "Din's Fire", "target": "Goron", "armor": "Chain Mail", "warded": True},
        {"effect": "Bombos Medallion", "target": "Korok", "resists": "fire", "resistance": 1},
        {"effect": "Ether Medallion", "airborne": True, "defense": "3k3"},
        {"effect": "Quake Medallion", "under_rock": True, "pool": "1k1"},
        {"effect": "Faultline", "conditions": "Paralyzed", "defense": "1k1", "pool": "3k3"},
        {"effect": "Song of Embers", "mode": "torch", "armor": "Leather", "defense": "1k3"},
    ],
    ids=lambda inputs: inputs["effect"],
)
def test_the_odds_of_a_whole_effect_equal_the_procedure_run_on_every_roll(tg, inputs):
    inputs = {"pool": "2k2", "defense": "2k1"} | inputs
    assert odds_for(GROUP_CHECK, tg, inputs) == odds_by_rolling(GROUP_CHECK, tg, inputs)


def test_dice_already_kept_have_no_odds(tg):
    assert odds_for(GROUP_CHECK, tg, GOR_IGNEUS) == {}


def test_an_attacker_with_no_successes_still_hurts_one_who_keeps_fewer_dice(tg):
    run = resolve(tg, dice=[3, 3, 2, 2, 1, 1], defense=[1, 1])
    assert scores(run.results) == (0, 3, 3)
    assert "Group Check Edge Cases" in [step["ruling"]["name"] for step in run.steps if "ruling" in step]


def test_the_lowest_dice_are_drawn_as_the_automatic_successes(tg):
    run = resolve(tg, pool="2k2", dice=[6, 6], defense=[1, 5, 1])
    rows = [row for step in run.steps for row in step.get("dice", []) if row["label"] == "Defender"]
    assert [(row["faces"], row["marks"]) for row in rows] == [([5, 1, 1], ["success", "failure", "success"])]


@pytest.mark.parametrize(
    ("protection", "damage"),
    [
        ({"armor": "Darknut Full Plate"}, 3),
        ({"armor": "Darknut Full Plate", "warded": True}, 2),
        ({"resists": "fire", "resistance": 2}, 1),
        ({"resists": "fire", "resistance": 3}, Fraction(1, 4)),
        ({"resists": "cold", "resistance": 3}, 3),
        ({"target": "Deku Scrub", "reduction": "1/2"}, Fraction(11, 2)),
        ({"target": "Goron"}, Fraction(3, 2)),
        ({"conditions": "Frozen"}, 4),
        ({"conditions": "Helpless"}, 5),
        ({"conditions": "Downed"}, 0),
    ],
)
def test_only_magical_protection_and_the_targets_nature_change_a_spells_damage(tg, protection, damage):
    assert resolve(tg, **protection).results["damage"] == damage


def test_resisting_a_push_does_not_spare_the_damage(tg):
    results = resolve(tg, effect="Bombos Medallion", mass="Light").results
    assert (results["damage"], results["spaces"]) == (3, 0)


def test_a_basic_spell_spread_over_an_area_counts_degrees_of_failure(tg):
    assert resolve(tg, effect="Blast").results["damage"] == Fraction(3, 2)


@pytest.mark.parametrize(
    ("mode", "damage"), [("torch", "3/4"), ("Campfire", "3/2"), ("brazier", "3/2"), ("BONFIRE", "9/4")]
)
def test_a_song_with_several_attacks_takes_any_word_of_ones_name(tg, mode, damage):
    assert resolve(tg, effect="Song of Embers", mode=mode).results["damage"] == Fraction(damage)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"effect": "Song of Embers"}, 'Choose "Torch", "Campfire or brazier" or "Bonfire"'),
        ({"effect": "Song of Embers", "mode": "bonfier"}, 'Did you mean "Bonfire"'),
        ({"mode": "torch"}, "mode: Din's Fire has only one effect"),
        ({"effect": "Heal"}, "Heal does not fit here"),
        ({"effect": "Song of Time"}, "Song of Time does not fit here"),
        ({"effect": "Quake Medallion", "airborne": True}, "Quake Medallion .* airborne"),
        ({"effect": {"duration": "a while"}}, "cannot be read"),
        ({"effect": {"duration": "1 round per 0 degrees"}}, "cannot be read"),
        ({"dice": [6, 5]}, "takes 6 dice, not 2"),
    ],
)
def test_what_cannot_be_resolved_is_refused_with_its_cause(tg, changes, words):
    with pytest.raises(InputError, match=words):
        resolve(tg, **changes)


def test_a_player_can_resolve_it_from_the_command_line(command):
    typed = ["effect=dins fire", "pool=6k5", "dice=6,5,4,3,2,1", "defense=5,3,2", "--json"]
    assert scores(command("resolve", "tg/group-check", *typed).json["results"]) == (3, 3, 3)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        pytest.param(
            {"effect": "Bombchu", "armor": "Leather"}, {"damage": Fraction(17, 4)}, id="armor counts"
        ),
        pytest.param({"effect": "Bomb", "conditions": "Downed"}, {"damage": 0}, id="the downed are spared"),
        pytest.param({"effect": "Deku Nut"}, {"damage": 0, "condition": "Stunned"}, id="a nut only stuns"),
        pytest.param({"effect": "Deku Nut", "defense": [6] * 5}, {"condition": "none"}, id="a nut resisted"),
    ],
)
def test_a_weapons_blast_hits_several_targets_with_a_group_check(tg, changes, expected):
    run = resolve(tg, **changes)
    assert {key: run.results[key] for key in expected} == expected


def test_a_weapon_with_no_blast_cannot_hit_a_group(tg):
    with pytest.raises(InputError, match="Bow does not fit"):
        resolve(tg, effect="Bow")
