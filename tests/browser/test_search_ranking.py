"""What comes first, in two small games. `benchmarks/search.py` measures the ranking on the real rules."""

import pytest

from browser.search_games import returning, site_url  # noqa: F401

RANK = """async ([query, reading]) => {
  const searcher = await (await import(new URL("../assets/search/hits.js", location))).loadSearcher();
  return searcher.search(query, reading).map((hit) => hit.address.replace(/\\/$/, ""));
}"""
POINTS = """async (question) => {
  const searcher = await (await import(new URL("../assets/search/hits.js", location))).loadSearcher();
  return Object.fromEntries(searcher.weigh(question).answers.map(({ page, points }) => [page.name, points]));
}"""


@pytest.fixture
def rank(page):
    page.goto("search/")
    return lambda query, reading="": page.evaluate(RANK, [query, reading])


def misses(rank, wanted):
    found = {query: (rank(query)[:1], id) for id, queries in wanted.items() for query in queries}
    return {query: first for query, (first, id) in found.items() if first != [id]}


def test_each_sort_of_slip_is_forgiven(rank):
    slips = {
        "bog/spells/mortal-draw": ["mortl draw", "mortal darw", "mortaldraw", "mortaldrw", "mortal dr"],
        "bog/spells/nayrus-love": ["NAYRU’S LOVE", "nayru love", "love nayrus", "neiroos"],
        "bog/spells/slingshot": ["sling shot", "slingshots", "what is a slingshot"],
        "bog/spells/fairy-form": ["fairy from"],
        "bog/rules/normalizing": ["normalised"],
        "bog/rules/battle-maneuvers": ["manoeuvre"],
        "bog/rules/damage-types": ["dmg"],
        "bog/rules/dice-pools": ["7k2"],
    }
    assert misses(rank, slips) == {}


def test_a_word_is_found_by_forms_that_no_page_has(rank):
    forms = {"bog/rules/battle-maneuvers": ["grabbing", "evading"], "bog/rules/reflecting": ["reflected"]}
    assert misses(rank, forms) == {}
    assert "bog/rules/reflecting" in rank("contradicted")
    assert rank("toughest") == ["bog/rules/dozing"]
    assert rank("swung")[0] == "bog/rules/attacks"


def test_the_game_being_read_comes_first_even_if_another_fits_the_words_better(rank):
    assert rank("how do I attack")[0] == rank("how do I attack", "bog")[0] == "bog/rules/attacks"
    assert rank("how do I attack", "dune")[0] == "dune/rules/striking"


def test_a_game_that_the_query_names_goes_before_the_one_being_read(rank):
    assert rank("heal dune", "bog")[0] == "dune/spells/heal"


def test_another_game_answers_what_this_one_cannot(rank):
    assert rank("sandstorm")[0] == "dune/rules/sandstorms"
    assert rank("wading", "dune")[0] == "bog/rules/wading"


def test_another_games_word_for_a_topic_finds_this_games_entry(rank):
    assert rank("initiative", "dune")[:2] == ["dune/rules/turn-order", "bog/rules/initiative"]


def test_another_games_entry_of_the_very_name_comes_second(rank):
    assert rank("heal")[:3] == ["bog/spells/heal", "dune/spells/heal", "bog/spells/healing-rain"]


def test_a_rule_comes_before_the_rulings_on_it_and_an_editorial_note_after_its_like(rank):
    assert rank("mud slow")[:2] == ["bog/rules/wading", "bog/rulings/wading-speed"]
    assert rank("icicle") == ["bog/spells/frost-shard", "bog/spells/frost-note"]


def test_a_name_in_a_question_also_stands_for_its_kind(rank):
    assert rank("can I craft my own slingshot")[0] == "bog/rules/charm-making"


def test_a_question_gets_the_kind_that_it_asks_for_and_not_one_that_it_mentions(rank):
    assert rank("which spell lulls a sentry")[0] == "bog/spells/poppy"
    assert rank("can my spell lull a sentry")[0] == "bog/rules/dozing"


def test_a_yes_or_no_favors_the_ruling_and_a_how_favors_the_rule(rank, page):
    def lead_of_ruling(question):
        points = page.evaluate(POINTS, question)
        return points["Drifting"] - points["Currents"]

    yes_or_no, plain, how = (f"{start} the tide drag boats" for start in ("does", "why does", "how does"))
    assert lead_of_ruling(yes_or_no) - 0.5 > lead_of_ruling(plain) > lead_of_ruling(how) + 0.5


def test_the_chosen_games_page_gains_by_being_like_another_games_answer(rank):
    assert rank("what about a tavern punchup", "dune")[0] == "dune/rules/scuffles"


def test_a_contraction_keeps_its_no(rank):
    assert rank("why can't I row")[0] == "bog/rules/cramp"
    assert rank("why can I row")[0] == "bog/rules/oars"


def test_the_title_of_a_table_names_the_kind_of_its_entries(rank):
    assert "bog/spells/poppy" in rank("hexes")


def test_words_count_for_more_in_the_order_typed(rank):
    assert rank("lower ladder")[0] == "bog/rules/stairs-up"
    assert rank("ladder stop")[0] == "bog/rules/stairs-down"


def test_a_page_borrows_the_words_of_those_that_it_links_to(rank):
    tolls = [hit for hit in rank("toll reeds") if hit != "bog/rules/landing"]
    assert tolls == ["bog/rules/ferries", "bog/rules/gates"]


def test_the_tools_and_tables_are_found(rank):
    tools = {"rulings": ["errata"], "bog/spells": ["spell table"], "bog/book": ["print everything"]}
    assert misses(rank, tools) == {}


def test_a_looser_word_finds_the_usual_one_but_not_the_reverse(rank):
    assert rank("smog") == ["bog/rules/smog", "bog/rules/fog"]
    assert rank("fog") == ["bog/rules/fog"]


def test_everyday_words_that_no_page_has_find_the_rules_own(rank):
    everyday = {"bog/rules/charm-making": ["can I carve my own slingshot"], "bog/spells/heal": ["patch up"]}
    assert misses(rank, everyday) == {}
