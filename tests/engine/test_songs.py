import pytest

from compendium.engine.odds import odds_for
from compendium.engine.registry import find_procedure
from compendium.model.problems import InputError
from every_roll import odds_by_rolling

SONG = find_procedure("tg", "song")
BEAST = find_procedure("tg", "beast")


@pytest.mark.parametrize(("rank", "uses"), [(1, "unlimited"), (3, "unlimited"), (4, 2), (5, 1), (6, 1)])
def test_daily_uses_go_by_the_effects_rank_and_not_the_players(tg, rank, uses):
    song = {"modes": [{"name": "Hum", "rank": rank, "text": "A hum."}]}
    assert SONG.run(tg, {"song": song, "instrument": 6}).results == {"playable": True, "uses": uses}


def test_nobody_untrained_can_work_a_song(tg):
    assert SONG.run(tg, {"song": "Epona's Song", "instrument": 0}).results == {"playable": False, "uses": 0}


def test_an_unwritten_effect_cannot_be_played(tg):
    with pytest.raises(InputError, match='no effect called "Ease a spirit" to use here'):
        SONG.run(tg, {"song": "Song of Healing", "mode": "Ease a spirit", "instrument": 6})


@pytest.mark.parametrize(("dice", "trail"), [([4, 4], "right"), ([6, 3], "none"), ([3, 3], "wrong")])
def test_a_beast_finds_no_trail_on_one_success_and_the_wrong_one_on_none(tg, dice, trail):
    assert BEAST.run(tg, {"power": 1, "wisdom": 1, "courage": 1, "dice": dice}).results["trail"] == trail


def test_a_beasts_odds_of_tracking_equal_the_procedure_run_on_every_roll(tg):
    virtues = {"power": 1, "wisdom": 3, "courage": 1}
    assert odds_for(BEAST, tg, virtues)["trail"] == odds_by_rolling(BEAST, tg, virtues)["trail"]
