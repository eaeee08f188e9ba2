"""What `check` refuses because nothing would read it, and that whatever it accepts takes effect."""

import random

import pytest

import probes

TECHNIQUE = "group: Melee\nxp: 2\ntext: A trick.\n"
PASSIVE = "techniques", f"type: passive\n{TECHNIQUE}"
ACTIVE = "techniques", f"type: active\naction: single\n{TECHNIQUE}"
GUARD = "techniques", f"{PASSIVE[1]}guard: feint\nroll: {{skill: Melee, virtue: Power}}\n"
SPELL = "tier: basic\nvirtue: Power\naction: single\nmp: 2\ntext: A spell.\n"
BOLT = "spells", f"{SPELL}check: opposed\ndamage: 1\n"
CHARM = "spells", f"{SPELL}check: unopposed\ndifficulty: 2(3)\n"
PROPERTY = "properties", "applies_to: melee\ntext: A knack.\n"
RULE = "rules", "text: A rule.\n"
LASTING = "effects:\n  - of: self\n    duration: 1 round\n    modifiers: {to: movement, add: 1}"


def modifier(to, rest):
    return f"modifiers: {{to: {to}, {rest}}}"


# A holder, what is wrong on it, words of the mend, and what following that mend gives.
@pytest.mark.parametrize(
    ("holder", "wrong", "mend", "mended"),
    [
        (PASSIVE, "damage: 1/2", "{to: increment, set: 1/2}", modifier("increment", "set: 1/2")),
        (PASSIVE, "range: 3", "give it an action", "range: 3\naction: single"),
        (PASSIVE, "duration: 2 rounds", "under numbers", "numbers: {duration: 2 rounds}"),
        (ACTIVE, "healing: 1", "check: none", "healing: 1\ncheck: none"),
        (PASSIVE, "effects: {damage: 1, of: foe, after: defeat}", "of: bystander",
         "effects: {damage: 1, of: bystander, after: defeat}"),
        (PASSIVE, modifier("movement", "times: 2, first: yes"), "Take it out", modifier("movement", "times: 2")),
        (ACTIVE, "most_less: 1", "with most", f"most_less: 1\nmost: Melee\n{modifier('range', 'add: 1, per: action')}"),
        (PASSIVE, "when: hidden", "gm_judges", "gm_judges: Whether you are hidden."),
        (PASSIVE, "roll: {virtue: Power}", "attribute: Physical", "roll: {attribute: Physical, virtue: Power}"),
        (PASSIVE, "rests_on: {xps: Tied Dice}", '"xp"', "rests_on: {xp: Tied Dice}"),
        (PASSIVE, modifier("hearts", "add: 1, if: {foe: hidden}"), "with when", modifier("hearts", "add: 1, when: hidden")),
        (PASSIVE, modifier("hearts", "add: 1, per: mass heavier"), "Take per out", modifier("hearts", "add: 1")),
        (PASSIVE, modifier("increment", "add: 1, per: success"), "take per out", modifier("increment", "add: 1")),
        (PASSIVE, modifier("range", "add: 1, per: action"), "an action",
         f"action: single\n{modifier('range', 'add: 1, per: action')}"),
        (PASSIVE, modifier("range", "add: 1, every: 2"), "Add per", modifier("range", "add: 1, every: 2, per: Power")),
        (PASSIVE, modifier("range", "times: 2, per: Power"), "use add", modifier("range", "add: 2, per: Power")),
        (PASSIVE, modifier("range", "times: 1"), "Give another", modifier("range", "times: 2")),
        (PASSIVE, modifier("range", "add: 1, always: yes"), "Take it out", modifier("range", "add: 1")),
        (PASSIVE, modifier("armor", "add: 1, type: fire"), "damage_type",
         modifier("armor", "add: 1, if: {damage_type: fire}")),
        (PASSIVE, modifier("movement", "add: -1, of: foe"), "an effect", "effects: {modifiers: {to: movement, add: -1}}"),
        (PASSIVE, "effects: {after: being hit}", "push", "effects: {after: being hit, push: 1}"),
        (PASSIVE, "effects: {push: 1, damage_type: fire}", "goes with", "effects: {damage: 1, damage_type: fire}"),
        (PASSIVE, "effects: {push: 0}", "another value", "effects: {push: 1}"),
        (PASSIVE, "effects: {push: 1, of: bystander}", "gm_judges", "gm_judges: Who else is pushed."),
        (PASSIVE, "effects: {healing: 1, after: turn start, if: {guard: shield}}", "or you",
         "effects: {healing: 1, after: turn start, if: {you: hidden}}"),
        (ACTIVE, modifier("movement", "add: 1"), "duration: 1 round", LASTING),
        (ACTIVE, modifier("movement", "add: 1"), "always: yes", modifier("movement", "add: 1, always: yes")),
        (ACTIVE, "check: opposed", "armed: yes", "check: opposed\narmed: yes"),
        (ACTIVE, "mp_per: action", "Give it mp", "mp_per: action\nmp: 1"),
        (ACTIVE, "most: Melee", "per: action", f"most: Melee\n{modifier('range', 'add: 1, per: action')}"),
        (GUARD, modifier("increment", "add: 1"), "always: yes", modifier("increment", "add: 1, always: yes")),
        (BOLT, "difficulty: 2(3)", "Take it out", ""),
        (BOLT, modifier("increment", "add: 1, if: {weapon: Sword}"), "with when",
         modifier("increment", "add: 1, when: hidden")),
        (BOLT, "effects: {push: 1, after: being hit}", "riders", "effects: {riders: {push: 1, after: being hit}}"),
        (CHARM, "damage_type: fire", "Give it damage", "damage_type: fire\ndamage: 1"),
        (CHARM, "effects: {push: 1, resisted_by: 2}", "take that part out", "effects: {push: 1}"),
        (PROPERTY, "mass: 1", "a modifier", modifier("mass", "add: 1")),
        (RULE, modifier("mass", "add: 1"), "what causes them", ""),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else value[0],
)  # fmt: skip
def test_what_nothing_would_read_is_one_error_whose_mend_works(small, holder, wrong, mend, mended):
    folder, fields = holder
    small.write(f"{folder}/feint", f"name: Feint\n{fields}{wrong}\n")
    problem = small.problem()
    assert problem.code == "unread" and problem.line > fields.count("\n") + 1
    assert mend in problem.message.partition("\n")[2]
    small.write(f"{folder}/feint", f"name: Feint\n{fields}{mended}\n")
    assert small.problems() == []


@pytest.mark.parametrize("field", ["bonus: +1k1", "reduction: 1/4", "knockback: 1", "condition: Stunned"])
def test_a_field_that_would_once_have_done_nothing_is_refused_with_lines_to_paste(small, field):
    small.write("techniques/feint", f"name: Feint\n{PASSIVE[1]}{field}\n")
    lines = [line[2:] for line in small.problem().message.split("\n") if line.startswith("  ")]
    small.write("techniques/feint", f"name: Feint\n{PASSIVE[1]}" + "\n".join(lines))
    assert lines and small.problems() == []


def test_whatever_check_accepts_changes_some_result():
    verdicts = [
        (each, probes.verdict(*each)) for each in random.Random(1).sample(list(probes.candidates()), 250)
    ]
    assert [each for each, verdict in verdicts if verdict == "does nothing"] == []
    assert sum(verdict == "works" for _, verdict in verdicts) > 75
