"""The scenes of a walkthrough carry on from one another, and are shown as one story."""

import pytest

from built_pages import words
from compendium.engine.registry import find_procedure
from compendium.loading.folders import Folders
from compendium.model.problems import InputError
from compendium.site.making.pages import Site
from compendium.site.making.views import view_of

OPENING = {"enter": ["Tavin", "monster:Bokoblin"], "initiative": [[1, 1, 1, 1], [6, 6, 6]]}
BLOW = {"who": "Bokoblin", "using": "Stick", "target": "Tavin", "attack": [6, 6, 6], "defense": [1, 1, 1, 1]}
SHIELD = {"who": "Tavin", "using": "Active Defense", "target": "Bokoblin", "guard": "shield"}


def play(game, *scenes):
    procedure = find_procedure("tg", "scene")
    for given in scenes:
        run = procedure.run(game, given)
        procedure = run.sequel
    return run.to_json()["results"]


def test_hearts_and_a_raised_shield_carry_into_later_scenes(tg):
    # Each blow is 2 successes at 1/2 heart, less 1/4 for armor. The blocked one is down to the floor of 1/4.
    assert play(tg, OPENING, BLOW, BLOW)["hearts"] == "9/2"
    blocked = play(tg, OPENING, BLOW, SHIELD, BLOW | {"defense": [1] * 6})
    assert (blocked["round"], blocked["defense_pool"], blocked["hearts"]) == (2, "6k5", 5)


def test_a_check_takes_its_pool_from_the_heros_ranks(tg):
    check = {"who": "Tavin", "check": ["Perception", "Wisdom"], "difficulty": "2(4)", "dice": [4, 3, 1]}
    results = play(tg, {"enter": "Tavin"}, check)
    assert (results["pool"], results["passed"]) == ("3k2", False)


@pytest.mark.parametrize(
    ("scenes", "cause"),
    [
        ([OPENING, BLOW, BLOW, BLOW], "has none left"),
        (
            [{"enter": ["Tavin", "Rope", "Keese"], "initiative": ["1111", "44", "6666"]}, SHIELD],
            "Rope has a turn",
        ),
        ([{"enter": OPENING["enter"]}, BLOW], "has not begun"),
        ([OPENING, BLOW | {"using": "Stik"}], 'Did you mean "Stick"'),
        ([OPENING, {"who": "Tavin", "check": "Power"}], "one Virtue with an Attribute"),
    ],
)
def test_a_scene_that_could_not_happen_is_refused(tg, scenes, cause):
    with pytest.raises(InputError, match=cause):
        play(tg, *scenes)


STORY = """\
name: Story
walkthrough: yes
text: Once there was a rat.
afterword: The end.
examples:
  - {title: Ready, run: scene, given: {enter: [Rat, Rat], initiative: ["66", "11"]}, expect: {order: [Rat, Rat 2]}}
  - title: A bite
    story: It has {hearts} left.
    run: scene
    given: {who: Rat, using: Bite, target: Rat 2, attack: [6, 1], defense: [1, 1]}
    expect: {hearts: 2}
  - title: Another
    story: Now it has {hearts}.
    run: scene
    given: {who: Rat, using: Bite, target: Rat 2, attack: [6, 1], defense: [1, 1]}
    expect: {hearts: 1}
"""


@pytest.fixture
def story(small):
    attack = "attacks: [{name: Bite, pool: 2k2, damage: 1, range: 1}]\n"
    small.write("monsters/rat", f"name: Rat\nhearts: 3\nmass: 1\nmovement: 1\ndefense: 2k2\n{attack}")
    small.write("rules/story", STORY)
    return small


def test_a_walkthroughs_examples_stand_in_its_text_in_order_and_the_menu_leads_to_it(story):
    compendium, problems = story.check()
    assert problems == []
    site = Site(compendium, Folders(story.rules))
    view = view_of(site, compendium["tg/rules/story"])
    places = [
        words(view.body).index(each) for each in ("a rat.", "It has 2 left.", "Now it has 1.", "The end.")
    ]
    assert places == sorted(places) and view.examples == []
    assert "tg/rules/story/" in site.render("parts/menu.html", game=view.game)


def test_a_scene_that_fails_is_the_only_error(story):
    story.edit("rules/story", "enter: [Rat, Rat]", "enter: [Rat, Bat]")
    assert "Bat" in story.problem().message
