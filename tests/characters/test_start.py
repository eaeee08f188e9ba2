"""XP is counted from the ranks with which play began, so sheet, plan and builder agree."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compendium.engine.tg.character import builder
from compendium.loading.describing.schemas import read_schema
from compendium.loading.folders import Folders
from places import FROZEN

SCHEMA = read_schema(Folders(FROZEN), "tg/character.json")
START = {
    "virtues": {"power": 2, "wisdom": 3, "courage": 2},
    "attributes": {"physical": 2, "mental": 3, "spiritual": 2},
    "skills": {"magic": 3, "acrobatics": 1, "perception": 1, "ranged": 1},
}
ZORA = {"race": "Zora", **START, "techniques": ["Burst Spell"]}
# The original's price of a rank is its number times this.
PER_RANK = {"virtue": 5, "attribute": 3, "skill": 1}
STATS = [
    *(f"tg/virtues/{name}" for name in ("power", "wisdom", "courage")),
    *(f"tg/attributes/{name}" for name in ("physical", "mental")),
    *(f"tg/skills/{name}" for name in ("melee", "ranged", "magic", "acrobatics", "sway")),
]
GOALS = ["Curved Shot", "Helm Splitter Combo", "Dual Wield", "Channel Spell", "Darunia's Might"]


class Player:
    """Changes a character as the builder's page does."""

    def __init__(self, game, fields):
        self.game, self.fields = game, fields

    def do(self, action, **details):
        changed = self.fields | builder.edit(self.game, self.fields, SCHEMA, action, details)
        self.fields = {key: value for key, value in changed.items() if value is not None}

    def earn(self, xp):
        self.do("set_amount", field="xp_earned", value=str(xp))

    def see(self, step="race"):
        return builder.view(self.game, self.fields, step)

    def stats(self):
        offers = self.see("stats")["offers"]
        return {stat["id"]: stat | {"kind": kind} for kind in offers for stat in offers[kind]["stats"]}


@pytest.fixture
def sheet(command, tmp_path):
    def run(fields, *more):
        (tmp_path / "hero.yaml").write_text(json.dumps(fields))
        return command("sheet", tmp_path / "hero.yaml", *more)

    return run


@pytest.mark.parametrize("earns_first", [True, False])
def test_a_virtues_third_rank_costs_15_whether_the_xp_is_entered_before_or_after(tg, earns_first):
    player = Player(tg, ZORA)
    player.earn(10 if earns_first else 0)
    assert player.stats()["tg/virtues/power"]["xp"] == 15
    player.do("change_rank", id="tg/virtues/power", by=1)
    player.earn(10)
    assert player.fields["started"] == START
    assert (player.see()["xp_left"], [each["code"] for each in player.see()["problems"]]) == (
        -5,
        ["overspent"],
    )


def test_a_plan_of_9_xp_leaves_1_of_10(tg):
    player = Player(tg, ZORA)
    player.earn(10)
    player.do("aim", id="tg/techniques/curved-shot")
    assert player.see("techniques")["plan"]["xp"] == 9
    player.do("follow")
    assert player.see()["xp_left"] == 1


def test_before_play_the_order_in_which_points_are_placed_costs_nothing(tg):
    player = Player(tg, {"race": "Zora", "virtues": START["virtues"]})
    for stat, by in [("virtues/power", 1), ("virtues/wisdom", -1)]:
        player.do("change_rank", id=f"tg/{stat}", by=by)
    for skill in ["acrobatics", "magic", "ranged", "sway", "stealth", "stealth", "stealth"]:
        player.do("change_rank", id=f"tg/skills/{skill}", by=1)
    assert (player.see()["xp_spent"], "started" in player.fields) == (1, False)


def test_a_guessed_start_can_be_corrected(tg):
    player = Player(tg, ZORA | {"virtues": {"power": 3, "wisdom": 3, "courage": 2}, "xp_earned": 20})
    assert (player.see()["xp_spent"], player.see()["xp_spent_is_minimum"]) == (12, True)
    player.do("change_start", id="tg/virtues/power", by=-1)
    player.do("change_start", id="tg/virtues/courage", by=1)
    assert (player.see()["xp_spent"], player.see()["xp_spent_is_minimum"]) == (17, False)


def test_a_file_with_no_start_opens_and_its_xp_spent_is_called_a_minimum(sheet):
    grown = ZORA | {"skills": START["skills"] | {"ranged": 3}, "xp_earned": 10}
    assert "XP spent 6 of 12 (a minimum" in sheet(grown).out
    assert "XP spent 7 of 12 (a minimum" in sheet(grown | {"started": {"skills": START["skills"]}}).out
    assert "XP spent 7 of 12\n" in sheet(grown | {"started": START}).out


def test_a_start_may_include_the_ranks_that_the_starting_xp_bought(sheet):
    ranks = START | {"skills": {"melee": 3, "shield": 2, "sway": 2}}
    found = sheet({"race": "Zora", **ranks, "started": ranks}, "--json").json
    assert (found["xp_spent"], found["problems"]) == (2, [])


@pytest.mark.parametrize(
    ("virtues", "words"),
    [
        ({"power": 3, "wisdom": 3, "courage": 2}, "The starting ranks cost 10 XP, and a new character has 2"),
        ({"power": 1, "wisdom": 4, "courage": 2}, "Wisdom cannot have started at 4: it is 3 now"),
        ({"power": 0}, "Power cannot have started at 0"),
        ({"powr": 2}, 'Did you mean "Power"?'),
    ],
)
def test_a_start_that_the_rules_do_not_allow_is_explained(sheet, virtues, words):
    grown = ZORA | {"virtues": {"power": 3, "wisdom": 3, "courage": 2}, "xp_earned": 99}
    (problem,) = sheet(grown | {"started": START | {"virtues": virtues}}, "--json").json["problems"]
    assert words in problem["message"]


def test_a_start_keeps_a_name_that_the_rules_have_lost_until_it_is_removed(tg):
    player = Player(tg, ZORA | {"started": {"skills": {"magic": 3, "sailing": 1}}, "xp_earned": 9})
    player.do("change_rank", id="tg/skills/sway", by=1)
    (problem,) = player.see()["problems"]
    player.do("remove", field=problem["field"], text=problem["text"])
    assert (problem["text"], player.fields["started"]["skills"]) == ("sailing", {"magic": 3, "sway": 1})


MOVES = st.one_of(
    st.tuples(st.just("raise"), st.sampled_from(STATS)),
    st.tuples(st.just("lower"), st.sampled_from(STATS)),
    st.tuples(st.just("earn"), st.integers(1, 40)),
    st.tuples(st.just("follow"), st.sampled_from(GOALS)),
)
BEGINNINGS = [
    {"race": "Hylian"},
    ZORA,
    ZORA | {"skills": {"magic": 3, "ranged": 3, "sway": 1}, "xp_earned": 9},
]


@settings(max_examples=60)
@given(st.sampled_from(BEGINNINGS), st.lists(MOVES, min_size=6, max_size=25))
def test_whatever_a_player_does_the_xp_left_moves_by_the_price_that_was_shown(tg, fields, moves):
    player = Player(tg, fields)
    for move, what in moves:
        before, stats, in_play = player.see(), player.stats(), "xp_earned" in player.fields
        if move == "earn":
            player.earn(player.fields.get("xp_earned", 0) + what)
            price = -what
        elif move == "follow":
            player.fields = player.fields | {"goals": [what]}
            plan = player.see("techniques")["plan"]
            first = next(iter(plan["steps"]), None)
            if in_play and first and first["id"] in stats:
                assert first["xp"] == stats[first["id"]]["xp"]
            player.do("follow")
            price = sum(step["xp"] for step in plan["steps"][: plan["affordable"]])
            assert player.see("techniques")["plan"]["xp"] == plan["xp"] - price
        else:
            stat = stats[what]
            player.do("change_rank", id=what, by=1 if move == "raise" else -1)
            if move == "raise":
                price = stat["xp"] or 0
                assert not in_play or price in (0, PER_RANK[stat["kind"]] * (stat["rank"] + 1))
            elif in_play:
                price = -PER_RANK[stat["kind"]] * stat["rank"] * (stat["rank"] > stat["started"])
            else:
                continue
        assert player.see()["xp_left"] == before["xp_left"] - price, (move, what)
        assert "impossible-start" not in [problem["code"] for problem in player.see()["problems"]]
