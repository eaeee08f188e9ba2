"""A ruling's options change the arithmetic, in a run and in its odds. Every answer here was worked by hand."""

from fractions import Fraction

import pytest

from compendium.checks.examples import worked_examples
from compendium.engine.odds import odds_for
from compendium.engine.registry import find_procedure
from compendium.model.prose import filled
from every_roll import odds_by_rolling
from resolving import resolve

THREE_WON = {"attack": [6, 5, 4], "defense": [3, 2, 1]}
BACKSTAB = {"attacker": {"techniques": ["Backstab"]}, "weapon": "Dagger", "when": "flanking"}
FIRE_BOLT = {"weapon": "Crossbow", "damage_type": "fire", "target": "Deku Scrub", "armor": "Chain Mail"}

# The ruling, its second option, a run, and the damage under the first option and under the second.
RUNS = [
    ("Multiply Before Reducing", "reduce first", "attack", FIRE_BOLT | THREE_WON, "11/2", "5"),
    (
        "Multiply Before Reducing",
        "reduce first",
        "damage",
        {"hit": 2, "damage_type": "fire", "target": "Goron", "armor": "Chain Mail"},
        "1/2",
        "3/4",
    ),
    (
        "Armor Comes Off the Total",
        "each increment",
        "attack",
        {"weapon": "Crossbow", "armor": "Chain Mail", "shield": "Iron Shield"} | THREE_WON,
        "9/4",
        "5/4",
    ),
    (
        "Armor Comes Off the Total",
        "each increment",
        "attack",
        {"weapon": "Dagger", "armor": "Leather"} | THREE_WON,
        "1/2",
        "1/4",
    ),
    (
        "Damage per Die Won",
        "net",
        "attack",
        {"weapon": "Bow", "attack": [6, 2], "defense": [5, 5]},
        "1/2",
        "0",
    ),
    (
        "Extra Damage Raises the Increment",
        "total",
        "attack",
        BACKSTAB | THREE_WON | {"attack": "3k3: 6, 5, 4"},
        "3/2",
        "1",
    ),
    (
        "Exact Fractions",
        "round up",
        "damage",
        {"hit": "3/4", "damage_type": "fire", "target": "Goron"},
        "3/8",
        "1/2",
    ),
    ("Freeze Hurts Once", "each success", "spell-attack", {"spell": "Freeze"} | THREE_WON, "1/2", "3/2"),
    (
        "Group Check Edge Cases",
        "miss",
        "group-check",
        {"effect": "Din's Fire", "pool": "3k3", "dice": [3, 2, 1], "defense": [6]},
        "2",
        "0",
    ),
]


@pytest.mark.parametrize(("ruling", "option", "procedure", "given", "ours", "theirs"), RUNS)
def test_a_run_follows_the_reading_and_cites_it(tg, ruling, option, procedure, given, ours, theirs):
    first = tg.find(ruling)["options"][0]["name"]
    for game, reading, damage in ((tg, first, ours), (tg.under({ruling: option}), option, theirs)):
        run = resolve(game, procedure, **given)
        cited = {
            step["ruling"]["name"]: step["ruling"].get("reading") for step in run.steps if "ruling" in step
        }
        assert (run.results["damage"], cited[ruling]) == (Fraction(damage), reading)


# One die beats another 5 times in 12. Of two dice against one, the higher wins 125 times in 216.
ONE_EACH, TWO_TO_ONE = {"attack": "1k1", "defense": "1k1"}, {"attack": "2k2", "defense": "1k1"}
ODDS = [
    ("Multiply Before Reducing", "reduce first", "attack", FIRE_BOLT | ONE_EACH, {"0": "7/12", "1": "5/12"}),
    (
        "Armor Comes Off the Total",
        "each increment",
        "attack",
        {"weapon": "Bow", "armor": "Leather"} | TWO_TO_ONE,
        {"1/4": "91/216", "1/2": "125/216"},
    ),
    ("Damage per Die Won", "net", "attack", {"weapon": "Bow"} | TWO_TO_ONE, {"0": "91/216", "1": "125/216"}),
    (
        "Extra Damage Raises the Increment",
        "total",
        "attack",
        BACKSTAB | TWO_TO_ONE,
        {"1/2": "91/216", "3/4": "125/216"},
    ),
    (
        "Exact Fractions",
        "round up",
        "attack",
        {"weapon": "Slingshot", "damage_type": "fire", "target": "Goron"} | ONE_EACH,
        {"0": "7/12", "1/4": "5/12"},
    ),
    (
        "Freeze Hurts Once",
        "each success",
        "spell-attack",
        {"spell": "Freeze"} | TWO_TO_ONE,
        {"1/2": "91/216", "1": "125/216"},
    ),
    # No success is a miss (1/4). One sets a threshold of 1 (1/2), and two a threshold of 2 (1/4).
    (
        "Group Check Edge Cases",
        "miss",
        "group-check",
        {"effect": "Din's Fire", "pool": "2k2", "defense": "1k1"},
        {"0": "1/4", "1": "17/24", "2": "1/24"},
    ),
]


@pytest.mark.parametrize(("ruling", "option", "name", "given", "chances"), ODDS)
def test_odds_follow_the_reading(tg, ruling, option, name, given, chances):
    procedure, game = find_procedure("tg", name), tg.under({ruling: option})
    odds = odds_for(procedure, game, given)
    assert odds["damage"] == {Fraction(damage): Fraction(chance) for damage, chance in chances.items()}
    assert odds == odds_by_rolling(procedure, game, given)
    assert odds["damage"] != odds_for(procedure, tg, given)["damage"]


def test_every_options_example_cites_its_ruling_with_that_option(compendium):
    for game in compendium.rulesets.values():
        for ruling in (each for each in game.of_kind("ruling") if "options" in each):
            cited = {
                step["ruling"]["reading"]
                for example in worked_examples(ruling, game)
                for step in example.run.steps
                if step.get("ruling", {}).get("id") == ruling.id
            }
            assert cited >= {option["name"] for option in ruling["options"][1:]}, ruling.name


@pytest.mark.parametrize(
    ("id", "ruling", "option", "given"),
    [
        ("tg/opposed", "Tied Dice", "acting side", TWO_TO_ONE),
        ("tg/check", "Empty Pools", "one die", {"pool": "1k1", "modifier": "-2k2", "difficulty": "1(4)"}),
        ("tg/attack", "The Damage Floor", "armor only", {"weapon": "Bow", "reduction": "1/2"} | TWO_TO_ONE),
        ("epic/attack", "Defense Always Counts", "only in armor", {"ban": 3}),
        ("lozas/attack", "Meeting the Armor Class", "beat it", {"armor_class": 20, "weapon": "1d4"}),
        ("lozas/initiative", "Ties Have No Rule", "target or party", {}),
    ],
)
def test_odds_under_a_reading_are_what_every_roll_gives(compendium, id, ruling, option, given):
    base = compendium.rulesets[id.partition("/")[0]]
    procedure, game = find_procedure(base.id, id), base.under({ruling: option})
    assert (
        odds_by_rolling(procedure, game, given)
        == odds_for(procedure, game, given)
        != odds_for(procedure, base, given)
    )


def test_rest_follows_the_suggestions_for_hearts_and_for_mp_together(tg):
    game = tg.under({"Rest Has No Amount": "every heart", "Regaining MP": "rest and jars"})
    assert resolve(game, "rest", hearts=5, mp=12).results == {"hearts": 5, "mp": 12}


def test_the_gms_amount_for_a_potion_beats_the_suggested_one(tg):
    game = tg.under({"Potions Have No Amount": "a common potion"})
    assert resolve(game, "revival", way="Healing Potion", amount=9).results["hearts"] == 9


def test_a_ruling_shows_the_printed_numbers_whichever_option_is_chosen(tg):
    game = tg.under({"Short Throws": "as any throw"})
    assert "range of 5" in filled(game.find("Short Throws"), ("problem",), game)
    assert "10 spaces" in filled(game.find("Bomb"), ("summary",), game)
