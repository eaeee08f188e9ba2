"""The log: it undoes and replays exactly, and outlives the rules that made it."""

import json
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compendium.engine.tg.fight.commands import EMPTY, audit, replay, strike, undo
from compendium.engine.tg.fight.offers import details, recruits
from compendium.model.problems import InputError
from fights.fighting import Fight

SAVED = Path(__file__).parent / "format-1.json"


def everyman(game):
    """Someone who has every technique, spell and song, so that a random fight meets them all."""
    lists = {
        f"{kind}s": [each.name for each in game.of_kind(kind)] for kind in ("technique", "spell", "song")
    }
    stats = {"attributes": {"physical": 4, "mental": 5}, "virtues": {"power": 3}, "skills": {"magic": 4}}
    return {
        "name": "All",
        "race": "Goron",
        **stats,
        **lists,
        "equipment": ["Crossbow", "Deku Shield", "Bomb"],
    }


def _act(fight, name, pick):
    acts = fight.consider(name)["acts"]
    act = pick.choice(
        pick.choice([each for each in (acts["first"], acts["own"], *acts["more"].values()) if each])
    )
    targets = pick.sample(fight.order, min(len(fight.order), pick.choice([1, 1, 1, 3])))
    more = {"difficulty": "1(3)", "amount": "1 1/2"}
    seen = fight.consider(name, act, *targets, **more)
    assert "refusal" not in seen
    more["using"] = {each["name"]: each["most"] or 1 for each in seen["using"] if pick.random() < 0.2}
    more |= {key: [word for word in seen[key] if pick.random() < 0.3] for key in ("when", "target_when")}
    more |= {"ready": pick.choice(seen["ready"])} if seen["ready"] else {}
    more["guards"] = {
        each["id"]: pick.choice(each["guards"]) for each in seen["forecasts"] if "guards" in each
    }
    seen = fight.consider(name, act, *targets, **more)
    entry = fight.act(name, act, *targets, **more, seed=pick.getrandbits(50))
    assert entry["reminders"] == seen["reminders"]


def _take_a_step(fight, pick):
    name, offered = pick.choice(fight.order), recruits(fight.game)
    steps = [
        *[lambda: _act(fight, name, pick)] * 6,
        *[lambda: fight.do("end turn", delay=pick.random() < 0.2)] * 4,
        lambda: fight.do("add", monster=pick.choice(offered["monsters"])["name"], seed=pick.getrandbits(50)),
        lambda: fight.do("start", seed=pick.getrandbits(50)),
        lambda: fight.mark(name, pick.choice(offered["conditions"] + offered["circumstances"])),
        lambda: [fight.do("mark", who=fight.id(name), mark=m["id"]) for m in fight[name]["marks"][:1]],
        lambda: fight.set(
            name, pick.choice(["hearts", "mp", "most_hearts", "place"]), by=pick.randint(-4, 3)
        ),
        lambda: fight.set(name, pick.choice(["dead", "turn"]), value=pick.random() < 0.5),
        lambda: len(fight.order) > 2 and fight.do("remove", whom=[fight.id(name)]),
    ]
    pick.choice(steps)()


@settings(max_examples=30)
@given(st.integers(0, 2**32))
def test_in_any_fight_nothing_is_forbidden_undo_is_exact_and_the_log_replays(tg, seed):
    pick = Random(seed)
    fight = Fight(tg, everyman(tg), pick.choice(tg.of_kind("hero")).name, "Zol", "Bokoblin")
    states = {0: EMPTY}
    for _ in range(40):
        _take_a_step(fight, pick)
        states[len(fight.log)] = state = fight.state
        assert state["turn"] in state["fighters"] and sorted(state["order"]) == sorted(state["fighters"])
        marks = [mark for each in state["fighters"].values() for mark in each["marks"]]
        assert all(mark["by"] in state["fighters"] for mark in marks)
        assert {mark["tie"] for mark in marks if "tie" in mark} <= {mark["id"] for mark in marks}
        assert all(
            0 <= Fraction(f["hearts"]) <= Fraction(f["most_hearts"]) for f in state["fighters"].values()
        )
    for length, state in states.items():
        assert undo(tg, fight.state, fight.log[length:]) == state
    assert json.loads(json.dumps(replay(tg, EMPTY, fight.log))) == {
        "state": fight.state,
        "entries": fight.log,
    }


def test_an_earlier_step_can_be_taken_back_alone(tg):
    fight = Fight(tg, "Tavin", "Bokoblin")
    fight.set("Bokoblin 1", "hearts", by=-1)
    fight.act("Tavin", "Sword", "Bokoblin 1", dice=["111111", "666"])
    fight.end_turn()
    assert fight["Bokoblin 1"]["dead"]
    answer = strike(tg, fight.state, fight.log[-3:])
    # Two unopposed dice, and a quarter heart for the edge.
    assert answer["state"]["fighters"][fight.id("Bokoblin 1")]["hearts"] == "3/4"
    assert [entry["title"] for entry in answer["entries"]][-1] == "Round 1: Bokoblin 1's turn"


def test_a_step_that_later_dice_depend_on_is_not_taken_back_alone(tg):
    fight = Fight(tg, "Tavin", "Bokoblin")
    fight.mark("Bokoblin 1", "Miniaturized")
    fight.act("Tavin", "Sword", "Bokoblin 1")
    with pytest.raises(InputError, match=r"Tavin: Sword → Bokoblin 1.* would no longer fit"):
        strike(tg, fight.state, fight.log[-2:])


def test_a_fight_stored_in_format_1_undoes_replays_and_goes_on(tg):
    stored = json.loads(SAVED.read_text("utf-8"))["fight"]
    assert undo(tg, stored["state"], stored["log"]) == EMPTY
    assert audit(tg, stored["state"]) == []
    for state in (stored["state"], replay(tg, EMPTY, stored["log"])["state"]):
        fight = Fight(tg)
        fight.state = state
        fight.end_turn()
        # Three dice less two spare would deal 1/2, which chain, shield and spell cut to the least damage.
        fight.act("Rope 1", "Bite", "Tavin", dice=["666", "111111"])
        assert (fight["Rope 1"]["actions"], fight["Tavin"]["hearts"]) == (0, "23/4")
        fight.end_turn(3)
        assert (fight["Mira"]["mp"], fight["Bokoblin 1"]["hearts"]) == (18, 1)


def test_a_fight_goes_on_by_hand_when_the_rules_lose_what_it_names(tg):
    fight = Fight(tg, "Tavin", "Rope")
    fight.mark("Tavin", "Frozen")
    gone = ("Rope", "Frozen", "Spin Attack")
    fight.game = tg.holding(entry for entry in tg.entries if entry.name not in gone)
    notes = audit(fight.game, fight.state)
    assert [next(name for name in gone if f'"{name}"' in note) for note in notes] == [
        "Frozen",
        "Spin Attack",
        "Rope",
    ]
    fight.end_turn()
    fight.set("Rope 1", "hearts", by=-2)
    fight.end_turn()
    assert (fight["Rope 1"]["dead"], fight.turn) == (True, (2, "Tavin"))
    assert details(fight.game, fight["Tavin"])["meters"] == {"hearts_lost": 0, "mp_spent": 0}
    assert undo(fight.game, fight.state, fight.log) == EMPTY
