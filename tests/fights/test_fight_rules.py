"""What a fight keeps track of. Every number is worked out by hand from the rules."""

import pytest

from compendium.model.houses import House
from compendium.model.problems import InputError
from fights.fighting import Fight

SIXES = "6 6 6 6 6 6"


def mage(*spells, magic=3, mental=4, **more):
    """With Magic 3 she rolls 6k4, and she has 24 MP and 4 hearts."""
    virtues = {"power": 3, "wisdom": 3, "courage": 3}
    stats = {"virtues": virtues, "attributes": {"mental": mental, "physical": 2}, "skills": {"magic": magic}}
    return {"name": "Mira", "race": "Hylian", **stats, "spells": list(spells), **more}


def test_an_attack_takes_hearts_and_an_action(tg):
    fight = Fight(tg, "Bokoblin", "Tavin")
    # 6 beats 5 and 5 beats 4, and a spare die cancels one. Chain takes a quarter off the half heart left.
    entry = fight.act("Bokoblin 1", "Stick", "Tavin", dice=["653", "5431"])
    assert (fight["Tavin"]["hearts"], fight["Bokoblin 1"]["actions"]) == ("23/4", 1)
    assert entry["lines"] == ["Tavin loses 1/4 heart, and has 5 3/4 left."]
    assert not entry["reminders"]


def test_the_forecast_is_exact(tg):
    # Two dice against two hit unless both pairs go to the defender: 1 - 581/1296. Both are won 295 times.
    (forecast,) = Fight(tg, "Keese", "Zol").consider("Keese 1", "", "Zol 1")["forecasts"]
    assert (forecast["chance"], forecast["damage"], forecast["fells"]) == ("55.2%", "0.19", None)


def test_the_forecast_gives_the_chance_of_a_condition(tg):
    # Ties are the shover's, so two dice against two lead by two unless the Zol wins a pair: 581/1296.
    (forecast,) = Fight(tg, "Chuchu", "Zol").consider("Chuchu 1", "Shove", "Zol 1")["forecasts"]
    assert forecast["inflicts"] == [["Prone", "44.8%"]]


def test_a_heavy_weapon_waits_for_its_recovery_but_the_gm_can_go_ahead(tg):
    fight = Fight(tg, "Durrum", "Tavin")
    fight.act("Durrum", "Great Mace", "Tavin", dice=["111111", "6666"])
    seen = fight.consider("Durrum", "", "Tavin")
    assert seen["acts"]["first"] == ["Recover"]
    assert seen["reminders"] == ["Durrum cannot make this attack (unrecovered)."]
    assert fight.consider("Durrum", "Move")["reminders"] == ["Durrum cannot move (unrecovered)."]
    assert not fight.consider("Durrum", "Brawl", "Tavin")["reminders"]
    assert fight.act("Durrum", "Great Mace", "Tavin", dice=["111111", "6666"])["reminders"]
    assert fight.act("Durrum", "Recover")["reminders"] == ["It takes 1 action, and Durrum has none left."]
    assert (fight.marks("Durrum"), fight["Durrum"]["actions"]) == ([], 0)


def test_a_technique_whose_gate_fails_is_a_reminder_and_still_counts(tg):
    archer = {
        "name": "Ana",
        "attributes": {"physical": 3},
        "techniques": ["Mortal Draw"],
        "equipment": ["Bow"],
    }
    seen = Fight(tg, archer, "Zol").consider("Ana", "Bow", "Zol 1", using={"Mortal Draw": 1})
    assert seen["reminders"][0].startswith("Mortal Draw works only")
    assert (seen["pool"], seen["increment"]) == ("5k1", "3/4")


def test_aiming_costs_its_actions_on_top_of_the_attack(tg):
    fight = Fight(tg, "Kessa", "Zol")
    seen = fight.consider("Kessa", "Bow", "Zol 1", using={"Take Aim": 1})
    assert (seen["price"]["actions"], seen["using"]) == (2, [{"name": "Take Aim", "least": 0, "most": 3}])
    assert fight.consider("Kessa", "Dagger", "Zol 1", using={"Charge": 1})["price"]["actions"] == 2


def test_an_active_defense_meets_one_foe_until_the_next_turn_and_a_total_one_meets_all(tg):
    fight = Fight(tg, "Tavin", "Bokoblin", "Zol")

    def defenses():
        return [
            fight.consider(foe, "", "Tavin")["forecasts"][0]["defense"] for foe in ("Bokoblin 1", "Zol 1")
        ]

    assert fight.consider("Tavin", "Active Defense")["ready"][0] == "shield"
    fight.act("Tavin", "Active Defense", "Bokoblin 1", ready="shield")
    fight.end_turn()
    assert defenses() == ["6k5", "4k4"]
    fight.end_turn(2)
    assert defenses() == ["4k4", "4k4"]
    fight.act("Tavin", "Total Defense", ready="shield")
    assert defenses() == ["6k5", "6k5"]
    fight.end_turn(3)
    assert not fight.marks("Tavin")


def test_a_fire_burns_each_turn_until_two_actions_from_anyone_put_it_out(tg):
    fight = Fight(tg, mage("Burn"), "Bokoblin", "Rope")
    fight.act("Mira", "Burn", "Bokoblin 1", dice=["611111", "555"])
    assert (fight["Bokoblin 1"]["hearts"], fight["Mira"]["mp"]) == ("3/2", 22)
    fight.end_turn()
    assert fight["Bokoblin 1"]["hearts"] == "5/4"
    fight.act("Bokoblin 1", "End Burning", "Bokoblin 1")
    assert fight.marks("Bokoblin 1") == ["Burning"]
    fight.end_turn()
    fight.act("Rope 1", "End Burning", "Bokoblin 1")
    fight.end_turn(2)
    assert (fight.marks("Bokoblin 1"), fight["Bokoblin 1"]["hearts"]) == ([], "5/4")


def test_a_stun_costs_one_action_of_the_next_turn_even_when_it_comes_on_your_own(tg):
    fight = Fight(tg, "Tavin", "Zol")
    fight.mark("Tavin", "Stunned")
    fight.mark("Zol 1", "Stunned")
    seen = [fight["Tavin"]["actions"]]
    for _ in range(4):
        fight.end_turn()
        seen.append(fight[fight.turn[1]]["actions"])
    assert seen == [2, 1, 1, 2, 2]


def test_rounds_run_out_as_the_casters_turns_start(tg):
    fight = Fight(tg, mage("Haste"), "Tavin")
    fight.act("Mira", "Haste", "Mira", dice=["541111"])
    seen = [fight["Mira"]["actions"]]
    for _ in range(2):
        fight.end_turn(2)
        seen.append(fight["Mira"]["actions"])
    assert seen == [2, 3, 2]


def test_a_sustained_spell_is_paid_for_each_turn_and_ends_when_it_cannot_be(tg):
    fight = Fight(tg, mage("Cripple", mp_spent=15), "Bokoblin")
    fight.act("Mira", "Cripple", "Bokoblin 1", dice=["611111", "555"])
    assert fight.consider("Bokoblin 1", "", "Mira")["pool"] == "2k2"
    fight.end_turn(2)
    assert (fight["Mira"]["mp"], fight.marks("Bokoblin 1")) == (1, ["Cripple"])
    fight.end_turn(2)
    assert (fight["Mira"]["mp"], fight.marks("Mira"), fight.marks("Bokoblin 1")) == (1, [], [])


def test_a_caster_at_the_limit_of_sustained_spells_is_reminded(tg):
    fight = Fight(tg, mage("Lift", "Heal", magic=1), "Tavin")
    fight.act("Mira", "Lift", "Tavin", dice=["66666"])
    assert fight.consider("Mira", "Heal", "Tavin")["reminders"] == [
        "Magic 1 can sustain 1 spell, and Mira sustains 1."
    ]
    fight.do("mark", who=fight.id("Tavin"), mark=fight["Tavin"]["marks"][0]["id"])
    assert not fight.marks("Mira")


def test_an_area_spell_is_one_roll_and_one_price_against_each_targets_own_dice(tg):
    fight = Fight(tg, mage("Din's Fire"), "Bokoblin", "Bokoblin", "Rope")
    # Three successes set the threshold at 3, and four kept dice less each target's successes are its hearts lost.
    fight.act("Mira", "Din's Fire", "Bokoblin 1", "Bokoblin 2", "Rope 1", dice=["654111", "333", "321", "66"])
    assert [fight[name]["hearts"] for name in fight.order] == [4, 1, 0, 0]
    assert (fight["Mira"]["mp"], fight["Mira"]["actions"]) == (18, 1)
    entry = fight.act("Mira", "Din's Fire", "Bokoblin 1", "Bokoblin 2")
    assert len(entry["command"]["rolled"]) == 6 + 3 + 3


def test_a_hero_is_downed_then_killed_only_by_a_direct_attack(tg):
    fight = Fight(tg, mage("Din's Fire"), "Bokoblin", "Ishen")
    fight.set("Ishen", "hearts", value=0)
    fight.act("Mira", "Din's Fire", "Ishen", dice=[SIXES, "1111"])
    assert (fight.marks("Ishen"), fight["Ishen"].get("dead")) == (["Downed"], None)
    fight.end_turn(2)
    assert fight.turn == (2, "Mira")
    fight.act("Bokoblin 1", "Stick", "Ishen", dice=["666", "6666"])
    assert fight["Ishen"]["dead"]


def test_a_song_or_a_potion_revives_but_a_spell_does_not_and_the_revived_are_prone(tg):
    fight = Fight(tg, "Nerrin", "Tavin", "Durrum")
    for name in ("Tavin", "Durrum"):
        fight.set(name, "hearts", value=0)
    fight.act("Nerrin", "Heal", "Tavin", dice=["6666"])
    assert fight["Tavin"]["hearts"] == 0
    fight.act(
        "Nerrin", "Song of Healing: Mend the party", "Tavin", "Nerrin", difficulty="2(4)", dice=["66666"]
    )
    assert (fight["Tavin"]["hearts"], fight.marks("Tavin"), fight["Nerrin"]["hearts"]) == (5, ["Prone"], 4)
    entry = fight.act("Tavin", "Healing Potion", "Durrum", amount="3")
    assert (fight["Durrum"]["hearts"], entry["reminders"]) == ("3/2", ["Tavin carries no Healing Potion."])


@pytest.mark.parametrize(("blow", "left"), [("-1 3/4", ["Gel 1", "Gel 2"]), ("-2", [])])
def test_a_zol_splits_unless_it_falls_a_whole_heart_below_none(tg, blow, left):
    fight = Fight(tg, "Tavin", "Zol", "Rope")
    fight.set("Zol 1", "hearts", by=blow)
    assert fight["Zol 1"]["dead"]
    assert fight.order == ["Tavin", "Zol 1", *left, "Rope 1"]


def test_a_beaten_foe_can_be_spared(tg):
    fight = Fight(tg, "Tavin", "Bokoblin")
    fight.act("Tavin", "Sword", "Bokoblin 1", dice=[SIXES, "111"])
    fight.set("Bokoblin 1", "dead", value=False)
    assert (fight.marks("Bokoblin 1"), fight["Bokoblin 1"].get("dead")) == (["Downed"], None)


def test_a_delayed_turn_is_kept_and_costs_an_action_if_used_in_the_next_round(tg):
    fight = Fight(tg, "Zol", "Tavin", "Kessa")
    fight.end_turn()
    fight.do("end turn", delay=True)
    fight.do("end turn", delay=True)
    assert fight.turn == (2, "Zol 1")
    assert not fight.act("Tavin", "Move")["reminders"]
    fight.end_turn()
    assert fight["Tavin"]["actions"] == 1
    assert fight.end_turn()["lines"] == ["Kessa loses the delayed turn."]
    assert fight["Kessa"]["actions"] == 2


def test_an_attack_out_of_turn_takes_the_rounds_one_immediate_action(tg):
    fight = Fight(tg, "Tavin", "Rope")
    assert not fight.act("Rope 1", "Bite", "Tavin")["reminders"]
    assert fight.consider("Rope 1", "", "Tavin")["reminders"] == [
        "It takes 1 immediate action, and Rope 1 has none left."
    ]
    fight.end_turn(2)
    assert not fight.consider("Rope 1", "", "Tavin")["reminders"]


def test_initiative_takes_called_successes_and_breaks_ties_by_courage(tg):
    fight = Fight(tg)
    for hero in ("Veyl", "Kessa", "Tavin"):
        fight.do("add", hero=hero)
    fight.do("start", successes={fight.id("Veyl"): "1", fight.id("Kessa"): 3, fight.id("Tavin"): "1"})
    assert fight.order == ["Kessa", "Tavin", "Veyl"]
    fight.do("add", monster="Keese", rolled=[6, 5, 1, 1])
    assert (fight.order, fight.turn) == (["Kessa", "Keese 1", "Tavin", "Veyl"], (1, "Kessa"))


def test_where_nobody_rolled_initiative_a_newcomer_goes_last(tg):
    fight = Fight(tg, "Tavin", "Zol")
    fight.do("add", monster="Keese")
    assert fight.order == ["Tavin", "Zol 1", "Keese 1"]


def test_removing_a_caster_passes_the_turn_ends_its_upkeep_and_leaves_its_other_spells_to_run_out(tg):
    fight = Fight(tg, mage("Lift", "Inspire"), "Tavin", "Zol")
    fight.act("Mira", "Lift", "Zol 1", dice=[SIXES])
    fight.act("Mira", "Inspire", "Tavin", dice=[SIXES])
    fight.do("remove", whom=[fight.id("Mira")])
    assert (fight.turn, fight.marks("Zol 1"), fight.marks("Tavin")) == ((1, "Tavin"), [], ["Inspire"])
    fight.end_turn(2)
    assert not fight.marks("Tavin")


def test_dice_that_do_not_fit_the_pool_are_refused_by_name(tg):
    with pytest.raises(InputError, match="Zol 1: Defense is 2k2, which takes 2 dice, not 3"):
        Fight(tg, "Tavin", "Zol").act("Tavin", "Sword", "Zol 1", dice=[SIXES, "123"])


def test_an_effect_that_is_called_instant_leaves_no_mark(tg):
    halt = {"effects": [{"duration": "instant", "modifiers": [{"to": "movement", "times": 0}]}]}
    fight = Fight(tg.with_house(House({"entries": {"weapons/sword": halt}})), "Tavin", "Rope")
    entry = fight.act("Tavin", "Sword", "Rope 1", dice=["111111", "66"])
    assert (entry["lines"][-1], fight.marks("Rope 1")) == ("Rope 1 is under Sword for a moment.", [])


def test_a_houses_own_condition_and_monster_work_with_no_code(tg):
    venom = {"name": "Poisoned", "text": "…", "actions_to_end": 1, "duration": "2 rounds"}
    venom["effects"] = [{"damage": "1/2", "after": "turn start"}]
    bite = {"name": "Fangs", "pool": "5k5", "effects": [{"condition": "Poisoned"}]}
    spider = {"name": "Spider", "hearts": 1, "mass": 2, "movement": 4, "defense": "2k2", "attacks": [bite]}
    game = tg.with_house(House({"entries": {"conditions/poisoned": venom, "monsters/spider": spider}}))
    fight = Fight(game, "Spider", "Tavin")
    fight.act("Spider 1", "Fangs", "Tavin", dice=["66666", "1111"])
    assert fight.consider("Tavin")["acts"]["first"] == ["End Poisoned"]
    fight.end_turn(6)
    assert (fight["Tavin"]["hearts"], fight.marks("Tavin")) == (5, [])


def with_monster(tg, **fields):
    body = {"name": "Wraith", "hearts": 1, "mass": 2, "movement": 4, "defense": "2k2"}
    return tg.with_house(House({"entries": {"monsters/wraith": body | fields}}))


def test_what_is_resisted_outright_hits_only_those_who_fail_to_resist(tg):
    scream = {"name": "Scream", "pool": "3k3", "check": "group"}
    scream["effects"] = [{"condition": "Paralyzed", "resisted_by": 1}]
    fight = Fight(with_monster(tg, attacks=[scream]), "Wraith", "Zol")
    # At thresholds 2 and 3, which come 3 and 1 times in 8, both of a Zol's dice fail 1 and 4 times in 36.
    (forecast,) = fight.consider("Wraith 1", "Scream", "Zol 1")["forecasts"]
    assert (forecast["chance"], forecast["inflicts"]) == ("2.4%", [["Paralyzed", "2.4%"]])
    assert fight.act("Wraith 1", "Scream", "Zol 1", dice=["666", "31"])["lines"] == ["It misses Zol 1."]


def test_damage_to_a_bystander_is_left_to_the_gm_in_so_many_words(tg):
    fight = Fight(with_monster(tg, effects=[{"damage": 1, "of": "bystander", "after": "defeat"}]), "Wraith")
    lines = fight.set("Wraith 1", "hearts", value=0)["lines"]
    assert "Whoever is in the way loses 1 heart, which you set by hand." in lines
