"""What comes first. `questions.tsv` is the set that the ranking was tuned on, so it guards and does not measure."""

import random
from pathlib import Path

import pytest

QUESTIONS = Path(__file__).with_name("questions.tsv")
RANK = """async (queries) => {
  const searcher = await (await import(new URL("../assets/search/hits.js", location))).loadSearcher();
  return queries.map((query) => searcher.search(query).slice(0, 5).map((hit) => hit.address.replace(/\\/$/, "")));
}"""


@pytest.fixture
def rank(page):
    page.goto("search/")
    return lambda *queries: page.evaluate(RANK, queries)


def misses(rank, wanted):
    found = zip(wanted, rank(*wanted), strict=True)
    return {query: hits[:1] for query, hits in found if not set(hits[:1]) & set(wanted[query])}


def by_name(compendium):
    """Each name of a finished entry, and the entries that have it in the first game that does."""
    named = {}
    for entry in compendium.entries:
        if entry.kind != "ruling" and "standing" not in entry:
            named.setdefault(entry.name.lower(), []).append(entry)
    return {
        name: [e.id for e in entries if e.ruleset == entries[0].ruleset] for name, entries in named.items()
    }


def test_each_sort_of_slip_is_forgiven(rank):
    slips = {
        "tg/techniques/mortal-draw": [
            "mortl draw",
            "mortal darw",
            "moortal draw",
            "mortaldraw",
            "mortaldrw",
            "mortal dr",
        ],
        "tg/spells/nayrus-love": ["NAYRU’S LOVE", "nayru love", "love nayrus", "neiroos love"],
        "tg/weapons/slingshot": ["sling shot", "slingshots", "what is a slingshot"],
        "tg/rules/normalizing-a-pool": ["normalised pools"],
        "lozas/rules/battle-maneuvers": ["battle manoeuvre"],
        "tg/rules/damage-types": ["dmg types"],
        "tg/spells/fairy-form": ["fairy from"],
        "tg/rules/dice-pools": ["7k2"],
    }
    assert misses(rank, {query: [id] for id, queries in slips.items() for query in queries}) == {}


def test_the_main_game_comes_first_unless_another_is_named(rank):
    plain, named = rank("gerudo", "gerudo epic")
    assert plain[:2] == ["tg/lineages/gerudo", "epic/races/gerudo"]
    assert named[0] == "epic/races/gerudo"


def test_a_rule_comes_before_the_rulings_on_it(rank):
    (hits,) = rank("overland")
    assert hits.index("tg/rules/overland-travel") < hits.index("tg/rulings/the-overland-table")


def test_the_tools_are_found(rank):
    tools = {
        "builder": "builder",
        "calculators": "calculators",
        "knockback calculator": "calculators/tg/#knockback",
        "gm screen": "tg/gm-screen",
        "errata": "rulings",
        "weapon table": "tg/weapons",
        "technique tree": "tg/trees/techniques",
    }
    assert misses(rank, {query: [address] for query, address in tools.items()}) == {}


# These three allow a few misses, so that an editor's new entry or keyword does not fail the build.
def test_a_name_finds_its_entry(rank, compendium):
    wanted = by_name(compendium)
    assert len(missed := misses(rank, wanted)) <= 0.03 * len(wanted), missed


def test_a_name_with_a_slip_in_it_finds_its_entry(rank, compendium):
    chance, wanted = random.Random(4), {}
    for name, ids in by_name(compendium).items():
        if len(name) > 5:
            at = chance.randrange(1, len(name) - 1)
            a, b = name[at : at + 2]
            wanted[name[:at] + chance.choice([b + a, b, a + a + b, "e" + b]) + name[at + 2 :]] = ids
    assert len(missed := misses(rank, wanted)) <= 0.04 * len(wanted), missed


def test_players_questions_find_their_rules(rank):
    lines = (line.split("\t") for line in QUESTIONS.read_text("utf-8").splitlines())
    wanted = {query: ids.split() for query, ids in lines}
    assert len(missed := misses(rank, wanted)) <= 0.06 * len(wanted), missed
