"""What an option changes is checked like an entry, takes effect, and cannot undo another ruling's choice."""

import pytest

from resolving import resolve, rulings

SWING = "{weapon: Sword, attack: [6], defense: [1]}"
KEENER = "{entry: Sword, damage: 1}"


def ruling(small, name, change, damage, given=SWING, extra=""):
    """A ruling whose second option, `keen`, is shown by a swing that deals `damage`."""
    small.write(
        f"rulings/{name.lower()}",
        f"""
        name: {name}
        about: Sword
        status: open
        problem: A gap.
        why: It must be.
        options:
          - {{name: plain, text: As printed.}}
          - {{name: keen, text: Sharper., {change}}}
        examples:
          - {{title: A swing, run: attack, readings: {{{name}: keen}}, given: {given}, expect: {{damage: {damage}}}}}
        {extra}
        """,
    )


def bonus(hearts):
    return f"changes: {{entry: Sword, modifiers: [{{to: increment, add: {hearts}}}]}}"


def test_two_rulings_that_change_one_list_both_count_and_each_is_cited(small):
    small.edit("weapons/sword", "damage:", "modifiers: [{to: increment, add: 1, ruling: First}]\ndamage:")
    ruling(small, "First", bonus(2), "2 1/2")
    ruling(small, "Second", bonus(4), "5 1/2")
    report = small.check()
    assert report.problems == []
    game = report.compendium.rulesets["tg"].under({"First": "keen", "Second": "keen"})
    run = resolve(game, "attack", weapon="Sword", attack=[6], defense=[1])
    assert (str(run.results["damage"]), rulings(run)) == ("13/2", ["First", "Second"])


def test_two_rulings_may_not_change_the_same_field(small):
    ruling(small, "First", "changes: {entry: Sword, damage: 1}", 1)
    ruling(small, "Second", "changes: {entry: Sword, damage: 2}", 2)
    problem = small.problem()
    assert (problem.code, problem.file.endswith("second.yaml")) == ("clashing-options", True)


def rewording(small, name, was, now):
    words = f'{{entry: Riposte, rewords: [{{was: "{was}", now: "{now}"}}]}}'
    ruling(
        small, name, f"changes: [{{entry: Sword, modifiers: [{{to: increment, add: 1}}]}}, {words}]", "1 1/2"
    )


def test_each_chosen_option_rewords_its_own_part_of_a_sentence_however_that_is_wrapped(small):
    small.edit("techniques/riposte", "a foe's blow", "a foe's\n  blow")
    rewording(small, "First", "foe's blow", "blow of {xp}")
    rewording(small, "Second", "a [[Parry]]", "any [[Sword]] cut")
    report = small.check()
    assert report.problems == []
    game = report.compendium.rulesets["tg"].under({"First": "keen", "Second": "keen"})
    assert game.find("Riposte")["text"].strip() == "Turn a blow of {xp} back on it after any [[Sword]] cut."


def test_two_rulings_may_not_reword_the_same_words(small):
    rewording(small, "First", "foe's blow", "cut")
    rewording(small, "Second", "blow back", "cut")
    assert {each.code for each in small.problems()} == {"clashing-options"}


def test_two_rulings_may_not_change_the_same_constant(small):
    given = "{weapon: Sword, attack: [6], defense: [1], reduction: 1}"
    ruling(small, "First", "constants: {least_damage: 0}", 0, given)
    ruling(small, "Second", "constants: {least_damage: 1/2}", "1/2", given)
    assert small.problem().code == "clashing-options"


@pytest.mark.parametrize(
    ("change", "code", "says"),
    [
        ("{entry: Riposte, damage: 1}", "unread", "never used"),
        ("{entry: Sword, modifiers: [{to: increment, times: 2, per: action}]}", "unread", "each action"),
        ("{entry: Sword, modifiers: [{to: incremen, add: 1}]}", "bad-value", "increment"),
        ("{entry: Sword, damag: 1}", "bad-value", "damage"),
        ("{entry: Sword, name: Sabre}", "bad-option", "cannot change the name"),
        ('{entry: Sword, text: "It deals {harm}."}', "unknown-placeholder", "harm"),
        ("{entry: Sword, without: class}", "bad-option", "can go without"),
        ("{entry: Sword, part: Hilt, damage: 1}", "bad-option", "no part called"),
        ("[{entry: Sword, damage: 1}, {entry: Sword, damage: 2}]", "bad-option", "twice"),
        ("{entry: Sword, damage: 1, rewords: [{was: A club, now: A}]}", "bad-option", "Sword does not say"),
        ("{entry: Riposte, rewords: [{was: blow, now: cut}]}", "bad-option", "would change nothing"),
        (
            f"[{KEENER}, {{entry: Riposte, rewords: [{{was: blow, now: '{{harm}}'}}]}}]",
            "unknown-placeholder",
            "harm",
        ),
        (f"[{KEENER}, {{entry: Riposte, rewords: [{{was: blow, now: '[[Pary]]'}}]}}]", "bad-value", "Pary"),
        ("{entry: Sword, damage: 1/2}", "unshown-option", "comes out differently"),
    ],
)
def test_a_change_that_would_not_take_effect_is_refused_in_its_rulings_file(small, change, code, says):
    ruling(small, "Keen", f"changes: {change}", "1/2")
    problems = [each for each in small.problems() if each.code != "example-failed"]
    assert {(each.code, each.file.rpartition("/")[2]) for each in problems} == {(code, "keen.yaml")}
    assert says in problems[0].message


def test_an_option_may_not_take_away_an_amount_that_another_entry_shows(small):
    modifier = "modifiers: [{to: increment, add: 1, as: edge, ruling: Keen}]"
    small.edit("weapons/sword", "damage:", f"{modifier}\ndamage:")
    small.write("rules/lore", "name: Lore\ntext: |\n  A sword adds {Sword.edge}.\n")
    ruling(small, "Keen", "changes: {entry: Sword, modifiers: []}", "1/2")
    assert small.problem().code == "unknown-placeholder"


def test_a_ruling_has_a_reading_or_options_and_never_both(small):
    ruling(small, "Keen", "changes: {entry: Sword, damage: 1}", 1, extra="reading: Something else.")
    assert "the first of them is our reading" in small.problem().message
    small.write("rulings/keen", "name: Keen\nabout: Sword\nstatus: open\nproblem: A gap.\nwhy: It must be.\n")
    assert small.problem().message.startswith("reading is missing")


def test_the_engine_refuses_an_option_that_it_does_not_know(small):
    options = "options: [{name: exact, text: A.}, {name: round down, text: B.}]"
    small.edit("rulings/exact-fractions", "reading: Filled.", options)
    assert 'knows no option "round down"' in small.problem().message


@pytest.mark.parametrize(
    ("game", "file"),
    [
        ("epic", "no-negative-damage"),
        ("lozas", "ties-have-no-rule"),
        ("tg-reboot", "storm-lightning"),
    ],
)
def test_every_games_cited_rulings_are_held_by_check(rules, command, game, file):
    (rules / game / f"rulings/{file}.yaml").unlink()
    problems = command("check", "--rules", rules, "--json").json["problems"]
    assert [problem["code"] for problem in problems] == ["engine-needs"]
