"""What is for sale, against what the sheet says once it is bought."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compendium.engine.tg.character.legality import Accounts, breaches
from compendium.engine.tg.character.planning import planner_of
from compendium.engine.tg.character.reading import Character, of_hero
from compendium.engine.tg.character.shopping import Shopper, for_ranks
from compendium.model.problems import InputError

STATS = {
    "skills": ["Melee", "Heavy", "Ranged", "Shield", "Magic", "Acrobatics", "Stealth"],
    "attributes": ["Physical", "Spiritual"],
    "virtues": ["Power", "Wisdom", "Courage"],
}
RANKS = {
    kind: st.fixed_dictionaries(dict.fromkeys(names, st.integers(kind != "skills", 4)))
    for kind, names in STATS.items()
}
PEOPLES = st.sampled_from(["Goron", "Zora", "Hylian", "Moblin"])


def faults(tg, fields):
    character = Character(tg, fields)
    found = breaches(character, planner_of(tg), Accounts(character, planner_of(tg)))
    return [(path, code) for path, code, _ in found if code in ("unmet-requirement", "bought-too-often")]


def learning(fields, name):
    return fields | {"techniques": [*fields["techniques"], name]}


@settings(max_examples=8)
@given(st.fixed_dictionaries({"race": PEOPLES, **RANKS}), st.randoms())
def test_a_technique_is_offered_when_the_sheet_allows_it_now_or_after_one_purchase(tg, fields, random):
    names = [each.name for each in tg.of_kind("technique")]
    fields = fields | {"techniques": []}
    for name in random.sample(names, 25):
        fields = fields if faults(tg, learning(fields, name)) else learning(fields, name)
    needed = {
        link.target for each in tg.of_kind("technique") for link in each.links if link.role == "requirements"
    }
    steps = [fields | {kind: fields[kind] | {s: fields[kind][s] + 1}} for kind in STATS for s in STATS[kind]]
    steps += [learning(fields, each.name) for each in needed if each.kind == "technique"]
    steps = [each for each in steps if not faults(tg, each)]
    offers = Shopper(Character(tg, fields)).offers()
    for technique in random.sample(
        [each for each in tg.of_kind("technique") if each["xp"] != "undecided"], 15
    ):
        state = None
        if not faults(tg, learning(fields, technique.name)):
            state = "now"
        elif any(not faults(tg, learning(each, technique.name)) for each in steps):
            state = "next"
        assert offers.get(technique.id, {}).get("state") == state, technique.name


def test_a_step_has_its_own_price_and_a_second_purchase_its_own(tg):
    offers = for_ranks(tg, "Goron", {"melee": 2, "physical": 3, "courage": 3}, None, ["Battle-Hardened"])[
        "offers"
    ]
    assert (
        offers["tg/techniques/brawler"]["step"] == "First raise Melee to 3, for 3 XP. That makes 5 XP in all."
    )
    assert offers["tg/techniques/battle-hardened"] == {"xp": 10, "state": "now"}
    assert "tg/techniques/goron-might" not in offers


def test_what_a_character_cannot_pay_for_is_one_step_away(tg):
    character = Character(
        tg, {"race": "Hylian", "skills": {"melee": 3, "shield": 3}, "techniques": ["Parry"]}
    )
    accounts = Accounts(character, planner_of(tg))
    offer = Shopper(character, accounts.left, accounts).offers()["tg/techniques/guard-and-attack"]
    assert accounts.left < 3
    assert offer == {"xp": 3, "state": "next", "step": f"First earn {3 - accounts.left} more XP."}


def test_typed_xp_gives_what_a_saved_character_gets_and_a_step_says_the_whole_cost(tg):
    tavin = Character(tg, of_hero(tg.find("Tavin"), tg).fields | {"xp_earned": 3})
    saved = Shopper(tavin, 3, Accounts(tavin, planner_of(tg))).offers()
    ranks = {stat.slug: rank for stat, rank in tavin.ranks.items()}
    assert for_ranks(tg, "Hylian", ranks, None, [each.name for each in tavin.known()], 3)["offers"] == saved
    assert saved["tg/techniques/shield-throw"]["step"] == (
        "First learn Shield Attack, for 2 XP. That makes 7 XP in all, so you need 4 more."
    )


def test_a_race_with_lineages_gets_what_they_all_share_and_an_unknown_race_is_refused(tg):
    answer = for_ranks(tg, "Human", {}, None, [])
    shared = [set(for_ranks(tg, each, {}, None, [])["offers"]) for each in ("Hylian", "Sheikah", "Gerudo")]
    assert set(answer["offers"]) == set.intersection(*shared)
    assert "Gerudo, Hylian or Sheikah" in answer["notes"][0]
    with pytest.raises(InputError, match="Goron"):
        for_ranks(tg, "Gorron", {}, None, [])
