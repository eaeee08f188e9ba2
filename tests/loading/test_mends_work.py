"""A mend is only as good as the file that pasting it gives."""

import pytest

CLEAN = """\
name: Feint
aliases:
  - Bluff
  - Fake Out
group: Melee
type: passive
xp: 2
text: |
  Draw the guard aside.
  #2 on any list of tricks.
requires: Melee 3
examples:
  - title: A tie
    story: |
      Both roll.
    run: opposed
    given: {attack: [6, 5], defense: 4}
    expect:
      successes: 2
      defender_successes: 0
  - title: Shaky
    run: pool
    given: {pool: 2k3}
    expect: {pool: 3k2}
"""

# What was there, what was typed instead, the problem's line and code, and how many lines the mend replaces.
SLIPS = {
    "a # line out of its block": ("  #2", "#2", 10, "cut-off-text", 1),
    "a # line indented too little": ("  #2", " #2", 10, "cut-off-text", 1),
    "a field inside prose": ("requires:", "  requires:", 11, "bad-indent", 1),
    "a nested field inside prose": ("    run: opposed", "      run: opposed", 16, "bad-indent", 1),
    "a tab for four spaces": ("    run: opposed", "\trun: opposed", 16, "tab-indent", 1),
    "two tabs for six spaces": ("      defender", "\t\tdefender", 20, "tab-indent", 1),
    "one space too few": ("      defender", "     defender", 20, "bad-indent", 1),
    "a first line indented": ("name:", " name:", 1, "bad-indent", 1),
    "a first field indented too little": ("      successes", "     successes", 19, "bad-indent", 1),
    "a nested field at the margin": ("    story:", "story:", 14, "bad-indent", 1),
    "a last nested field at the margin": ("    expect: {", "expect: {", 24, "bad-indent", 1),
    "a first item with no hyphen": ("  - title: A tie", "    title: A tie", 13, "bad-indent", 1),
    "a field with no colon": ("xp: 2", "xp 2", 7, "bad-indent", 1),
    "an equals sign for a colon": ("requires: Melee", "requires = Melee", 11, "bad-indent", 1),
    "prose with no colon before its bar": ("text: |", "text |", 8, "bad-indent", 1),
    "an item with no hyphen": ("  - Fake", "  Fake", 4, "bad-indent", 1),
    "items with no hyphens": ("  - Bluff\n  - Fake", "  Bluff\n  Fake", 3, "bad-indent", 2),
    "an item indented too far": ("  - Fake", "    - Fake", 3, "bad-indent", 2),
    "an item beside its field": ("aliases:\n  - Bluff", "aliases: Bluff", 2, "bad-indent", 2),
    "an example with no hyphen": ("  - title: Shaky", "    title: Shaky", 21, "duplicate-key", 1),
    "no space in an item's first field": ("title: A tie", "title:A tie", 13, "missing-space", 1),
    "no space inside braces": ("defense: 4", "defense:4", 17, "missing-space", 1),
}


def paste(small, problem, replaced=1):
    lines = small.path("techniques/feint").read_text().split("\n")
    mend = problem.message.partition("Write it like this:\n")[2].split("\n")
    lines[problem.line - 1 : problem.line - 1 + replaced] = [line[2:] for line in mend]
    small.write("techniques/feint", "\n".join(lines).encode())


@pytest.mark.parametrize("slip", SLIPS)
def test_pasting_the_mend_gives_the_file_that_was_meant(small, slip):
    old, new, line, code, replaced = SLIPS[slip]
    small.write("techniques/feint", CLEAN)
    meant = small.export()
    small.edit("techniques/feint", old, new)
    problem = small.problem()
    assert (problem.line, problem.code) == (line, code), problem
    paste(small, problem, replaced)
    assert small.export() == meant


@pytest.mark.parametrize(
    ("typed", "field", "value"),
    [
        (
            "summary: Effect: " + "a long way " * 40 + "off",
            "summary",
            "Effect: " + "a long way " * 40 + "off",
        ),
        ('section: The "Old" Trick #7  # its heading', "section", 'The "Old" Trick #7'),
    ],
    ids=["a paragraph", "quotes"],
)
def test_a_mend_keeps_every_word(small, typed, field, value):
    small.write("techniques/feint", f"{CLEAN}{typed}\n")
    paste(small, small.problem())
    assert small.check().compendium["tg/techniques/feint"][field] == value


@pytest.mark.parametrize(
    ("old", "new", "line", "code", "words"),
    [
        ("[6, 5]", "6,5", 17, "cut-off-text", '"5" would be lost'),
        ("defender_successes: 0", "defender_successes:", 20, "missing-field", "has no value"),
        ("[6, 5], defense", "[6, 5] defense", 17, "brackets", "one comma between items"),
        ("Melee\n", "[Melee, Heavy\n", 5, "brackets", "] after the last"),
        ("Melee 3", "Melee < 3", 11, "bad-requirement", "not a requirement"),
        ("Melee 3", '"!Goron"', 11, "bad-requirement", "not a requirement"),
        ("Melee 3", "Melee/Heavy 2", 11, "bad-requirement", "write Melee 2 or Heavy 2."),
        ("Melee 3", "Parry and Brawler", 11, "bad-requirement", "commas: Parry, Brawler."),
        ("xp: 2", "xp: 2\njudges: how far", 8, "unknown-field", '"gm_judges": The part'),
        ("the guard", "a [Parry]]", 9, "unclosed-link", "lacks a bracket"),
        ("xp: 2", "<<<<<<< ours\nxp: 2\n=======\nxp: 3\n>>>>>>> theirs", 7, "merge-conflict", "Keep one"),
        ("      defender", "    defender", 20, "unknown-field", "indent it as far"),
        ("xp: 2", "xp: 2\nkeywords: |\n" + "  a\n" * 6000, 8, "limit", "5000 values"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_yaml_would_misread_is_one_error(small, old, new, line, code, words):
    small.write("techniques/feint", CLEAN.replace(old, new, 1))
    problem = small.problem()
    assert (problem.line, problem.code, words in problem.message) == (line, code, True), problem


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("requires:", "# 2 ranks would be too few.\n#mp: 3\nrequires:"),
        ("aside.\n", "aside with this\n  action: step in.\n"),
        ("aside.\n", "aside.\n  Requires: a steady hand.\n"),
        ("  - Bluff\n  - Fake Out", "  Bluff, Fake\n  Out"),
    ],
)
def test_what_only_looks_like_a_slip_passes(small, old, new):
    small.write("techniques/feint", CLEAN.replace(old, new, 1))
    assert small.problems() == []
