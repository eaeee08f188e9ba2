import pytest

from compendium.engine.tg import opposed_odds


def test_an_opposed_check_prints_exact_fractions_as_json(command):
    expected = {str(successes): str(chance) for successes, chance in opposed_odds("6k5", "5k4").items()}
    assert command("odds", "6k5", "--vs", "5k4", "--json").json == {"successes": expected}


def test_a_difficulty_adds_the_chance_to_pass(command):
    assert command("odds", "2k2", "--difficulty", "2(4)", "--json").json == {
        "successes": {"0": "1/4", "1": "1/2", "2": "1/4"},
        "pass": "1/4",
    }


def test_a_whole_chance_is_a_number(command):
    assert command("odds", "3k1", "--difficulty", "2(1)", "--json").json == {"successes": {"1": 1}, "pass": 0}


def test_ties_can_go_to_the_attacker(command):
    odds = command("odds", "1k1", "--vs", "1k1", "--ties", "attacker", "--json").json
    assert odds["successes"]["1"] == "7/12"


def test_the_chart_names_the_normalized_pool_and_draws_bars_to_scale(command):
    lines = command("odds", "1k3", "--difficulty", "2(4)").out.splitlines()
    assert lines[0] == "1k3 (rolled as 2k2) against 2(4)"
    assert [len(line.split()[-1]) for line in lines[3:6]] == [15, 30, 15]
    assert lines[-1] == "Chance to pass: 25.0% (exactly 1/4)"


def test_a_procedure_gives_the_odds_of_each_result(command):
    odds = command(
        "odds", "tg/attack", "weapon=Sword", "attack=1k1", "defense=1k1", "armor=Leather", "--json"
    )
    assert odds.json["damage"] == {"0": "7/12", "1/4": "5/12"}


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["6k5"], 2, "--vs POOL"),
        (["6k5", "5k4"], 2, "--vs POOL"),
        (["6k5", "--vs", "1k1", "--difficulty", "2(4)"], 2, "not allowed"),
        (["6k5", "--difficulty", "2(4)", "--ties", "attacker"], 2, "--vs POOL"),
        (["tg/attack", "--vs", "1k1"], 2, "key=value"),
        (["6d6", "--vs", "1k1"], 1, "not a pool"),
        (["6k5", "--vs", "41k1"], 1, "limit of 40"),
        (["6k5", "--difficulty", "2(7)"], 1, "no die has"),
        (["tg/pool", "pool=2k3"], 1, "has no odds"),
        (["tg/opposed", "attack=6,5", "defense=2k2"], 1, "no roll to foresee"),
    ],
)
def test_a_mistake_is_named(command, arguments, status, cause):
    output = command("odds", *arguments)
    assert (output.status, output.out) == (status, "")
    assert cause in output.err
