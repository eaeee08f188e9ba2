"""Plans, against the known answers and against a brute force that shares no code with the planner."""

import re
from functools import cache
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compendium.engine.tg.advancement.requirements import peoples, peoples_who_can_learn
from compendium.engine.tg.character.newcomers import Newcomers
from compendium.engine.tg.character.planning import Learner, Planner
from compendium.engine.tg.character.plans import plan
from compendium.engine.tg.character.reading import Character
from compendium.engine.tg.character.sheet import Sheet
from compendium.model.entries import Entry
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

DARGO = Path(__file__).with_name("dargo.yaml")
STATS = {
    "virtue": ["Power", "Wisdom", "Courage"],
    "attribute": ["Physical", "Mental", "Spiritual"],
    "skill": ["Shield", "Heavy", "Melee", "Ranged", "Magic", "Acrobatics", "Stealth", "Sway"],
}
# The original's table of running totals, from rank 0.
TOTALS = {
    "virtue": [0, 0, 10, 25, 45, 70, 100],
    "attribute": [0, 0, 6, 15, 27, 42, 60],
    "skill": [0, 1, 3, 6, 10, 15, 21],
}
RACES = dict.fromkeys(["Hylian", "Sheikah", "Gerudo"], "Human")
RACES |= dict.fromkeys(["Moblin", "Bokoblin", "Bulblin"], "Blin")
SPECIALTIES = {"Moblin": "Heavy", "Bokoblin": "Melee", "Bulblin": "Ranged"}


@cache
def starts(kind, race):
    """Every legal way to spend all the points of creation."""
    if kind == "skill":
        spreads = product(range(4), repeat=len(STATS[kind]))
        return [ranks for ranks in spreads if sum(ranks) == 6 and ranks.count(3) <= 1]
    total = 7 + ((kind, race) in (("virtue", "Human"), ("attribute", "Blin")))
    return [ranks for ranks in product(range(1, 5), repeat=3) if sum(ranks) == total]


@cache
def cost_from(kind, origins, wanted):
    totals = TOTALS[kind]
    return min(
        sum(max(0, totals[w] - totals[s]) for s, w in zip(start, wanted, strict=True)) for start in origins
    )


def every_way(game, people, pending, learned, ranks):
    """Each set of techniques and ranks that comes of taking one choice from every requirement."""
    if not pending:
        yield learned, ranks
        return
    for choice in pending[0].split(" or "):
        name, rank = re.fullmatch(r"(.*?)(?: (\d))?", choice).groups()
        if rank:
            yield from every_way(
                game, people, pending[1:], learned, ranks | {name: max(int(rank), ranks.get(name, 0))}
            )
        elif name in learned or name in (people, RACES.get(people)):
            yield from every_way(game, people, pending[1:], learned, ranks)
        elif found := game.matches(name, ["technique"]):
            yield from every_way(
                game, people, pending[1:] + found[0].get("requires", []), learned | {name}, ranks
            )


def brute_force(game, people, goals, character=None):
    """The least XP, or None. A character must have placed all their free points."""
    known = frozenset(character["techniques"] if character else ())
    costs = []
    for learned, ranks in every_way(game, people, list(goals), known, {}):
        techniques = [game.find(name, "technique") for name in learned - known]
        if any(each["xp"] == "undecided" for each in techniques):
            continue
        xp = 0
        for each in techniques:
            printed = each["xp"][0] if isinstance(each["xp"], list) else each["xp"]
            xp += printed // 2 if each.get("half_price_for") == people else printed
            xp -= SPECIALTIES.get(people) in each["group"]
        for kind, names in STATS.items():
            own = character and [tuple(character[f"{kind}s"][name] for name in names)]
            origins = tuple(own or starts(kind, RACES.get(people)))
            xp += cost_from(kind, origins, tuple(ranks.get(name, 0) for name in names))
        costs.append(xp)
    return min(costs, default=None)


def planned(game, fields, goals):
    planner = Planner(game)
    try:
        return plan(
            Learner(planner, Character(game, fields)), [game.find(name, "technique") for name in goals]
        )
    except InputError as error:
        assert error.code in ("out-of-reach", "undecided-cost")
        return None


def follow(game, fields, found):
    """Takes the steps one at a time. After each, the sheet must pass with just the XP paid so far."""
    planner = Planner(game)
    paid = Sheet(Character(game, fields), planner).accounts.spent
    for step in found["steps"]:
        paid += step["xp"]
        if step["kind"] == "technique":
            fields = fields | {"techniques": [*fields.get("techniques", []), step["name"]]}
        else:
            key = f"{step['kind']}s"
            fields = fields | {key: fields.get(key, {}) | {step["name"]: step["rank"]}}
        fields = fields | {"xp_earned": max(0, paid - 2)}
        assert Sheet(Character(game, fields), planner).problems == []
    assert sum(step["xp"] for step in found["steps"]) == found["xp"]
    return fields


def with_techniques(tg, techniques):
    game = Ruleset("tg", tg.fields)
    for entry in tg.entries:
        if entry.kind != "technique":
            game.add(entry)
    for name, fields in techniques.items():
        game.add(
            Entry(f"tg/techniques/{name.lower()}", "technique", {"name": name, "group": ["Melee"], **fields})
        )
    return game


def original(entries):
    """The brute force knows only the original's peoples and stats, so an editor's additions are left out."""
    return [entry for entry in entries if "section" in entry]


def some_goals(data, game, people):
    learners = peoples_who_can_learn(game)
    open_to = [
        each.name
        for each in original(game.of_kind("technique"))
        if people in [p.name for p in learners[each.id]]
    ]
    return data.draw(st.lists(st.sampled_from(open_to), min_size=1, max_size=7, unique=True))


def a_people(data, game):
    return data.draw(st.sampled_from([people.name for people in original(peoples(game))]))


@pytest.mark.parametrize(
    ("goal", "race", "xp"),
    [
        ("Stonefist Suplex", "Goron", 11),
        ("Helm Splitter Combo", "Hylian", 16),
        ("Helm Splitter Combo", "Bokoblin", 14),
        ("Flash Bomb Vanish", "Sheikah", 2),
        ("Dual Wield", "Gerudo", 2),
        ("Darunia's Might", "Moblin", 40),
        ("Darunia's Might", "Hylian", 41),
    ],
)
def test_a_new_character_pays_the_known_total(tg, goal, race, xp):
    assert planned(tg, {"race": race}, [goal])["xp"] == xp


@pytest.mark.parametrize(
    ("goal", "xp"),
    [
        ("Stonefist Suplex", 9),
        ("Helm Splitter Combo", 17),
        ("Flash Bomb Vanish", 10),
        ("Dual Wield", 5),
        ("Darunia's Might", 47),
        ("Brawler", 0),
    ],
)
def test_dargo_pays_the_known_total(command, goal, xp):
    assert command("plan", goal, "--character", DARGO, "--json").json["xp"] == xp


@given(st.data())
def test_a_new_characters_plan_is_the_cheapest_and_passes_at_its_xp(tg, data):
    people = a_people(data, tg)
    goals = some_goals(data, tg, people)
    found = planned(tg, {"race": people}, goals)
    assert (found and found["xp"]) == brute_force(tg, people, goals)
    if found:
        finished = follow(tg, {"race": people}, found)
        assert set(goals) <= set(finished["techniques"])
        assert Sheet(Character(tg, finished), Planner(tg)).accounts.spent == found["xp"]


@given(st.data())
def test_an_existing_characters_plan_is_the_cheapest_and_passes_at_its_xp(tg, data):
    people = a_people(data, tg)
    fields = {"race": people, "techniques": []}
    for kind, names in STATS.items():
        fields[f"{kind}s"] = dict(
            zip(names, data.draw(st.sampled_from(starts(kind, RACES.get(people)))), strict=True)
        )
    for _ in range(2):
        goals = some_goals(data, tg, people)
        found = planned(tg, fields, goals)
        assert (found and found["xp"]) == brute_force(tg, people, goals, fields)
        fields = follow(tg, fields, found) if found else fields


@settings(max_examples=150)
@given(st.data())
def test_plans_are_the_cheapest_in_rules_full_of_choices(tg, data):
    ranks = st.builds(
        "{} {}".format, st.sampled_from(["Melee", "Heavy", "Magic", "Power"]), st.integers(1, 5)
    )
    techniques = {}
    for name in "ABCDEF":
        choice = st.one_of(ranks, st.sampled_from([*techniques, "Goron", "Human"]))
        requirement = st.lists(choice, min_size=1, max_size=3).filter(
            # A lone last rank would be shared, which the brute force does not read.
            lambda choices: len(choices) == 1 or not choices[-1][-1].isdigit() or choices[0][-1].isdigit()
        )
        requires = data.draw(st.lists(requirement.map(" or ".join), max_size=2))
        techniques[name] = {"xp": data.draw(st.sampled_from([1, 2, 5, 9, "undecided"])), "requires": requires}
    game, people = (
        with_techniques(tg, techniques),
        data.draw(st.sampled_from(["Goron", "Hylian", "Bokoblin"])),
    )
    goals = data.draw(st.lists(st.sampled_from("CDEF"), min_size=1, max_size=3, unique=True))
    found = planned(game, {"race": people}, goals)
    assert (found and found["xp"]) == brute_force(game, people, goals)
    if found:
        follow(game, {"race": people}, found)
    costs = {who: each["xp"] for who, each in Newcomers(game).plans(game.find("F", "technique")).items()}
    assert costs.get(game.find(people, "race", "lineage")) == brute_force(game, people, ["F"])


def test_the_cost_on_every_techniques_page_equals_brute_force(tg):
    newcomers = Newcomers(tg)
    for technique in original(tg.of_kind("technique")):
        costs = {who: each["xp"] for who, each in newcomers.plans(technique).items()}
        for people in original(peoples(tg)):
            assert costs.get(people) == brute_force(tg, people.name, [technique.name]), (technique, people)


def test_a_plan_for_every_technique_at_once_can_be_followed(tg):
    learner = Planner(tg).newcomer(tg.find("Goron", "race"))
    goals = [each for each in tg.of_kind("technique") if each not in learner.closed]
    assert len(follow(tg, {"race": "Goron"}, plan(learner, goals))["techniques"]) == len(goals) > 50


def test_points_not_yet_placed_are_used_but_the_one_top_skill_is_not_given_twice(tg):
    found = planned(tg, {"race": "Zora", "skills": {"melee": 3}}, ["Take Aim"])
    assert [(step["text"], step["xp"]) for step in found["steps"]] == [
        ("Start with Ranged 2", 0),
        ("Raise Ranged to 3", 3),
        ("Learn Take Aim", 2),
    ]


def test_naming_a_technique_again_buys_it_again(tg):
    assert planned(tg, {"race": "Zora"}, ["Battle-Hardened"] * 3)["xp"] == 30
    assert planned(tg, {"race": "Zora"}, ["Lore"] * 4)["xp"] == 8
    assert planned(tg, {"race": "Zora"}, ["Parry"] * 2)["xp"] == 2


def test_an_agreed_price_lets_an_undecided_technique_be_planned(tg):
    assert planned(tg, {"race": "Goron", "agreed_xp": {"rubble_spray": 3}}, ["Rubble Spray"])["xp"] == 3


def test_a_plan_says_when_it_left_out_a_route_that_has_no_price(tg):
    game = with_techniques(tg, {"A": {"xp": "undecided"}, "B": {"xp": 2, "requires": ["Melee 5 or A"]}})
    found = planned(game, {"race": "Zora"}, ["B"])
    assert found["xp"] == 11
    assert "through A" in found["notes"][0]


def test_a_very_long_chain_of_requirements_is_planned(tg):
    length = 1200  # Deeper than Python's calls may nest.
    chain = {f"T{n}x": {"xp": 1, "requires": [f"T{n - 1}x"] * bool(n)} for n in range(length)}
    assert planned(with_techniques(tg, chain), {"race": "Zora"}, [f"T{length - 1}x"])["xp"] == length


def test_too_many_routes_are_refused_by_naming_the_limit(tg):
    techniques = {f"{side}{n}x": {"xp": 1} for n in range(20) for side in "LR"}
    game = with_techniques(
        tg, techniques | {"Top": {"xp": 1, "requires": [f"L{n}x or R{n}x" for n in range(20)]}}
    )
    with pytest.raises(InputError, match="limit of 20000 routes"):
        Planner(game).newcomer(game.find("Zora", "race")).cheapest([game.find("Top")])


def test_a_cycle_shuts_everyone_out_and_an_unknown_name_nobody(tg):
    techniques = {
        "A": {"requires": ["B"]},
        "B": {"requires": ["A"]},
        "C": {"requires": ["Nonsense", "Human"]},
    }
    learners = peoples_who_can_learn(with_techniques(tg, techniques))
    assert learners["tg/techniques/a"] == []
    assert [people.name for people in learners["tg/techniques/c"]] == ["Gerudo", "Hylian", "Sheikah"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["Stonefist Suplex", "--race", "Zora"], "it requires Goron Might, which requires Goron"),
        (["Rubble Spray", "--race", "Moblin"], "The XP cost of Rubble Spray is undecided"),
        (["Helm Spliter", "--race", "Zora"], 'Did you mean "Helm Splitter"?'),
        (["Parry", "--race", "Gorn"], 'Did you mean "Goron"?'),
        ([*["Battle-Hardened"] * 4, "--race", "Zora"], "at most 3 times"),
        ([",", "--race", "Zora"], "No technique is named"),
    ],
)
def test_a_goal_that_cannot_be_planned_is_refused_with_the_reason(command, arguments, words):
    output = command("plan", *arguments)
    assert (output.status, output.out) == (1, "")
    assert words in output.err


def test_names_need_no_quotes_and_a_race_takes_its_cheapest_lineage(command):
    found = command("plan", "helm", "splitter", "combo", "--race", "blin", "--json").json
    assert (found["race"], found["xp"]) == ("Bokoblin", 14)


def test_a_plan_needs_a_race_or_a_character_but_not_both(command):
    assert command("plan", "Parry").status == 2
    assert command("plan", "--race", "Zora").status == command("plan", "--character", DARGO).status == 2
    assert command("plan", "Parry", "--race", "Zora", "--character", DARGO).status == 2


def test_a_character_who_breaks_the_rules_gets_the_breaches_and_no_plan(command, tmp_path):
    path = tmp_path / "cheat.yaml"
    path.write_text("race: Zora\ntechniques: [Riposte]\n")
    output = command("plan", "Parry", "--character", path)
    assert (output.status, output.out) == (1, "")
    assert "Riposte requires Melee 4" in output.err


def test_a_spell_given_as_a_goal_is_said_to_be_found_and_not_bought(command):
    output = command("plan", "dins fire", "--race", "Zora")
    assert output.status == 1
    assert "Din's Fire is not a technique, and XP cannot buy it." in output.err
