import pytest

from small_game import RIPOSTE, technique

PROSE = "text: |\n  Turn a foe's blow back on it after a [[Parry]].\n"
NEEDS = "requires:\n  - Melee 4\n  - Parry\n"

# What was there, what was typed instead; then the line, the code and the words that the problem must have.
MISTAKES = {
    "a duplicate key": ("xp: 3\n", "xp: 3\nxp: 4\n", 5, "duplicate-key", ["given twice", "line 4", "xp: 4"]),
    "a duplicate in another case": ("xp: 3\n", "xp: 3\nXP: 4\n", 5, "duplicate-key", ["given twice"]),
    "a # in prose": (
        PROSE,
        "text: See rule #7 here\n",
        8,
        "cut-off-text",
        ["lost", "text: |\n    See rule #7 here"],
    ),
    "a spaced # in prose": (
        PROSE,
        "text: The # of foes\n",
        8,
        "cut-off-text",
        ["text: |\n    The # of foes"],
    ),
    "prose that starts with #": (PROSE, "text: #1 rule\n", 8, "cut-off-text", ["text: |\n    #1 rule"]),
    "a # on prose's next line": (
        PROSE,
        "text: See rule\n  #7 here\n",
        9,
        "cut-off-text",
        ["See rule #7 here"],
    ),
    "a # of below prose": (PROSE, PROSE + "# of uses per day: 3\n", 10, "cut-off-text", ["\n    # of uses"]),
    "a # of as a new paragraph": (PROSE, PROSE + "\n# of uses: 3\nmp: 1\n", 11, "cut-off-text", ["lost"]),
    "a # in an unfinished sentence": (PROSE, "text: |\n  Add the\n# rolled\n", 10, "cut-off-text", ["lost"]),
    "a # after quoted prose": (PROSE, 'text: "Rule" #7\n', 8, "cut-off-text", ["Rule #7"]),
    "a # in a name": ("xp: 3\n", "xp: 3\nsection: Trick #7\n", 5, "cut-off-text", ['section: "Trick #7"']),
    "a colon in prose": (
        PROSE,
        "text: Effect: a hit\n",
        8,
        "unquoted-text",
        ["colon", "text: |\n    Effect: a hit"],
    ),
    "a colon below text": (
        PROSE,
        "text:\n  Effect: a hit\n",
        9,
        "unquoted-text",
        ["text: |\n    Effect: a hit"],
    ),
    "a colon on a later line": (
        PROSE,
        "text: Strike.\n  Effect: a hit\n",
        9,
        "unquoted-text",
        ["colon", "text: |"],
    ),
    "[[ starting prose": (
        PROSE,
        "text: [[Parry]] first\n",
        8,
        "unquoted-text",
        ["[[", "text: |\n    [[Parry]] first"],
    ),
    "only a link as prose": (PROSE, "text: [[Parry]]\n", 8, "unquoted-text", ["text: |\n    [[Parry]]"]),
    "{ starting prose": (
        PROSE,
        "text: {xp} XP buys it\n",
        8,
        "unquoted-text",
        ["{", "text: |\n    {xp} XP buys it"],
    ),
    "only a placeholder as prose": (PROSE, "text: {xp}\n", 8, "unquoted-text", ["text: |\n    {xp}"]),
    "a quote starting prose": (
        PROSE,
        'text: "Ha!" you cry\n',
        8,
        "unquoted-text",
        ['text: |\n    "Ha!" you cry'],
    ),
    "an open quote": (PROSE, "text: 'Tis a hit\n", 8, "unquoted-text", ["text: |\n    'Tis a hit"]),
    "emphasis starting prose": (
        PROSE,
        "text: *Always* hit\n",
        8,
        "unquoted-text",
        ["text: |\n    *Always* hit"],
    ),
    "! starting prose": (PROSE, "text: !Beware the hit\n", 8, "yaml-alias", ["text: |\n    !Beware the hit"]),
    "& starting prose": (PROSE, "text: &then a hit\n", 8, "yaml-alias", ["text: |\n    &then a hit"]),
    "prose beside the bar": (
        PROSE,
        "text: | A hit\n",
        8,
        "unquoted-text",
        ["next line", "text: |\n    A hit"],
    ),
    "prose not indented": (PROSE, "text: |\nA hit.\nmp: 1\n", 9, "bad-indent", ["indent", "    A hit."]),
    "no space after a colon": ("xp: 3", "xp:3", 4, "missing-space", ["space", "xp: 3"]),
    "no space on the first line": ("name: Riposte", "name:Riposte", 1, "missing-space", ["name: Riposte"]),
    "no space on the last line": (PROSE, PROSE + "mp:3", 10, "missing-space", ["mp: 3"]),
    "a tab before an item": ("  - Parry", "\t- Parry", 7, "tab-indent", ["tab", "    - Parry"]),
    "a tab before prose": ("  Turn", "\tTurn", 9, "tab-indent", ["tab", "    Turn a foe"]),
    "a pasted bullet": ("  - Parry", "  • Parry", 7, "pasted-bullet", ["bullet", "    - Parry"]),
    "pasted bullets": (NEEDS, "requires:\n  • Melee 4\n  • Parry\n", 6, "pasted-bullet", ["    - Melee 4"]),
    "a star for a bullet": (NEEDS, "requires:\n  * Parry\n", 6, "pasted-bullet", ["    - Parry"]),
    "a bullet before a field": ("xp: 3", "• xp: 3", 4, "pasted-bullet", ["  xp: 3"]),
    "the wiki's bars": ("- Melee 4", "- |Melee| 4", 6, "wiki-markup", ["|Melee|", "    - Melee 4"]),
    "the wiki's bars on one line": (NEEDS, "requires: |Melee| 3\n", 5, "wiki-markup", ["requires: Melee 3"]),
    "the wiki's bars later on": (
        "- Melee 4",
        "- Melee 1 or |Heavy| 1",
        6,
        "wiki-markup",
        ["- Melee 1 or Heavy 1"],
    ),
    "the wiki's bars in prose": ("[[Parry]]", "|Melee| hit", 9, "wiki-markup", ["[[Melee]] hit"]),
    "a link as a requirement": ("- Parry", "- [[Parry]]", 7, "wrong-shape", ["    - Parry"]),
    "a colon before a rank": ("Melee 4", "Melee: 4", 6, "unquoted-text", ["    - Melee 4"]),
    "an unknown field": ("requires:", "Requirements:", 5, "unknown-field", ['Did you mean "requires"?']),
    "the wiki's field": ("xp: 3", "XP Cost: 3", 4, "unknown-field", ['Did you mean "xp"?', "  xp: 3"]),
    "an unknown choice": ("passive", "pasive", 3, "bad-value", ['Did you mean "passive"?']),
    "an unknown requirement": (
        "- Parry",
        "- Pary",
        7,
        "unknown-requirement",
        ['"Pary"', 'Did you mean "Parry"?'],
    ),
    "an unknown link": ("[[Parry]]", "[[Pary]]", 9, "unknown-link", ['Did you mean "Parry"?']),
    "an ambiguous link": (
        "[[Parry]]",
        "[[Shield]]",
        9,
        "ambiguous-link",
        ["[[skill:Shield]] or [[spell:Shield]]"],
    ),
    "an unclosed link": ("[[Parry]]", "[[Parry]", 9, "unclosed-link", ["[[Name]]"]),
    "a comma before or": ("Melee 4", "Melee 1, or Heavy 1", 6, "bad-requirement", ["Melee 1 or Heavy 1"]),
    "a skill with no rank": ("Melee 4", "Melee", 6, "bad-requirement", ["needs a rank", "Melee 1"]),
    "a rank on a technique": ("- Parry", "- Parry 2", 7, "bad-requirement", ["has no ranks"]),
    "a requirement of the wrong kind": (
        "- Parry",
        "- Sword",
        7,
        "unknown-requirement",
        ["among the weapons"],
    ),
    "a missing field": ("xp: 3\n", "", 1, "missing-field", ["xp is missing"]),
    "a blank field": ("xp: 3\n", "xp:\n", 4, "missing-field", ["xp is missing or has no value"]),
    "an active technique with no action": (
        "passive",
        "active",
        1,
        "missing-field",
        ["action is missing", "double"],
    ),
    "a word for a number": ("xp: 3", "xp: ?", 4, "bad-value", ["undecided"]),
    "the wiki's list of costs": ("xp: 3", "xp: 5/10/15", 4, "bad-value", ["a list in [brackets]"]),
    "an indented field": ("xp: 3", " xp: 3", 4, "bad-indent", ["indented too far", "\n  xp: 3"]),
    "and for a comma": (NEEDS, "requires: Melee 4 and Parry\n", 5, "bad-requirement", ["Melee 4, Parry"]),
    "commas among choices": (
        NEEDS,
        "requires: Melee, Heavy or Shield 2\n",
        5,
        "bad-requirement",
        ["Melee or Heavy or Shield 2"],
    ),
    "a word after a name": (
        "- Parry",
        "- Parry technique",
        7,
        "unknown-requirement",
        ['Did you mean "Parry"?'],
    ),
    "a fraction for a whole number": ("xp: 3", "xp: 2.5", 4, "bad-value", ["whole number", "undecided"]),
    "a negative cost": ("xp: 3", "xp: -3", 4, "bad-value", ["too low"]),
    "an escaped control character": (
        "xp: 3",
        'xp: 3\nsection: "a\\e[2J"',
        5,
        "bad-value",
        ["control character"],
    ),
    "a pasted code fence": ("name:", "```yaml\nname:", 1, "code-fence", ["Delete this line"]),
    "an empty file": (RIPOSTE, "\n# soon\n", 1, "empty-file", ["empty", "name:"]),
    "two entries": (PROSE, PROSE + "\n" + technique("Feint"), 11, "two-entries", ["file of its own"]),
    "two documents": (PROSE, PROSE + "---\n" + technique("Feint"), 11, "two-entries", ["file of its own"]),
    "a list of entries": (RIPOSTE, "- name: A\n- name: B\n", 2, "two-entries", ["file of its own"]),
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_is_one_error_at_its_line_with_its_mend(small, mistake):
    old, new, line, code, words = MISTAKES[mistake]
    small.edit("techniques/riposte", old, new)
    problem = small.problem()
    assert problem.file.endswith("tg/techniques/riposte.yaml")
    assert (problem.severity, problem.line, problem.code) == ("error", line, code), problem
    assert [each for each in words if each not in problem.message] == [], problem


def test_a_problem_gives_the_place_the_cause_and_the_mend(small, monkeypatch):
    monkeypatch.chdir(small.rules.parent)
    small.edit("techniques/riposte", "- Parry", "- Pary")
    assert repr(small.problem()) == (
        'rules/tg/techniques/riposte.yaml:7:5: error: Riposte requires "Pary", which is not in this game.\n'
        '  Did you mean "Parry"?  [unknown-requirement]'
    )


def test_windows_1252_is_told_to_save_as_utf_8(small):
    small.write("techniques/riposte", RIPOSTE.replace("'", "’").encode("cp1252"))
    problem = small.problem()
    assert (problem.line, problem.code) == (9, "encoding")
    assert "Windows-1252" in problem.message and "UTF-8" in problem.message


@pytest.mark.parametrize(
    ("name", "code", "mend"),
    [
        ("techniques/parry.yml", "file-name", "Rename it to parry.yaml"),
        ("techniques/parry.yaml.txt", "file-name", "Rename it to parry.yaml"),
        ("techniques/parry.txt", "file-name", "Rename it to parry.yaml"),
        ("techniques/parry.YAML", "file-name", "Rename it to parry.yaml"),
        ("techniques/Parry Move.yaml", "file-name", "Rename it to parry.yaml"),
        ("spells/parry.yaml", "wrong-folder", "Move it to tg/techniques/parry.yaml"),
        ("parry.yaml", "wrong-folder", "Move it to tg/techniques/"),
        ("technique/parry.yaml", "unknown-folder", 'Did you mean "techniques"?'),
    ],
)
def test_a_misplaced_file_is_one_error_and_links_to_it_still_hold(small, name, code, mend):
    small.write(name, small.path("techniques/parry").read_bytes())
    small.path("techniques/parry").unlink()
    problem = small.problem()
    assert problem.file.endswith(name)
    assert (problem.line, problem.code) == (1, code)
    assert mend in problem.message


@pytest.mark.parametrize(
    "name", ["notes.md", "techniques/photo.png", "../README.md", "techniques/old/feint.yaml"]
)
def test_a_stray_file_is_an_error(small, name):
    small.write(name, "hello")
    assert small.problem().code == "stray-file"


def test_a_folder_that_is_no_game_is_an_error(small):
    small.write("../homebrew/techniques/feint.yaml", technique("Feint"))
    assert small.problem().code == "unknown-folder"


def test_a_symbolic_link_is_refused_unread(small, tmp_path):
    (tmp_path / "outside.yaml").write_text(technique("Feint"))
    small.path("techniques/feint").symlink_to(tmp_path / "outside.yaml")
    assert small.problem().code == "symbolic-link"
    assert "tg/techniques/feint" not in small.check().compendium


def test_one_broken_file_hides_no_other_problem(small):
    small.edit("techniques/parry", "xp: 2", "xp:2")
    small.edit("techniques/riposte", "Melee 4", "Melee 9")
    small.edit("techniques/brawler", "xp: 2\n", "xp: lots\nmp: few\n")
    small.edit("techniques/brawler", "A trick.", "[[Nowhere]]")
    found = [(problem.file.rpartition("/")[2], problem.line) for problem in small.problems()]
    assert found == [
        ("brawler.yaml", 4),
        ("brawler.yaml", 5),
        ("brawler.yaml", 8),
        ("parry.yaml", 4),
        ("riposte.yaml", 6),
    ]


def test_each_syntax_slip_of_a_file_is_reported_at_once(small):
    small.write("techniques/riposte", RIPOSTE.replace("xp: 3", "xp:3").replace("  - Parry", "\t- Parry"))
    assert [(problem.line, problem.code) for problem in small.problems()] == [
        (4, "missing-space"),
        (7, "tab-indent"),
    ]


def test_a_link_to_a_broken_files_alias_is_not_a_second_error(small):
    small.edit("techniques/parry", "A trick.", "It may [[Stun]].")
    small.edit("conditions/stunned", "text: |", "text: | oops")
    assert small.problem().file.endswith("stunned.yaml")


@pytest.mark.parametrize(
    "name", ["tg/weapons/sword", "tg/properties/edged", "tg/skills/melee", "tg/races/goron", "tg/ruleset"]
)
def test_a_broken_file_that_many_rely_on_sets_off_nothing_else(rules, command, name):
    path = rules / f"{name}.yaml"
    path.write_text("oops:1\n" + path.read_text("utf-8"), "utf-8")
    problems = command("check", "--json", "--rules", rules).json["problems"]
    assert [(problem["file"].endswith(f"{name}.yaml"), problem["line"]) for problem in problems] == [
        (True, 1)
    ]


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (RIPOSTE + "# padding\n" * 30_000, "256 KB"),
        ("name: " + "[" * 100_000, "20 deep"),
        (RIPOSTE + "keywords: [" + "a," * 50_000 + "]\n", "5000 values"),
        (RIPOSTE + "keywords: " + "a," * 50_000 + "\n", "5000 values"),
        (RIPOSTE.replace("- Parry", "- " + "Parry or " * 9000), "5000 values"),
        ("a: &a [x, x]\n" + "".join(f"b{i}: [*a, *a]\n" for i in range(40)), "alias"),
        (
            RIPOSTE + "examples:\n  - {title: Many, run: pool, given: {pool: 41k3}, expect: {pool: 3k2}}\n",
            "40 dice",
        ),
    ],
    ids=["size", "depth", "values", "values on a line", "choices", "aliases", "dice"],
)
def test_input_past_a_limit_is_refused_by_name(small, content, named):
    small.write("techniques/riposte", content)
    assert named in small.problem().message


def test_a_schema_that_is_not_json_is_a_problem_at_its_line(small):
    small.write("../../schemas/tg/items.json", '{\n  "title": oops\n}')
    problem = small.problem()
    assert (problem.file.endswith("schemas/tg/items.json"), problem.line, problem.code) == (
        True,
        2,
        "bad-schema",
    )


def test_a_schema_beside_the_rules_wins_and_all_its_keywords_count(small):
    small.write(
        "../../schemas/tg/items.json", '{"properties": {"healing": {"type": "string", "pattern": "^lots$"}}}'
    )
    problem = small.problem()
    assert (problem.line, problem.code) == (2, "schema")


def test_a_file_that_cannot_be_opened_hides_no_other_problem(small, monkeypatch):
    def locked(path, mode):
        if path.endswith("parry.yaml"):
            raise PermissionError(13, "Permission denied")
        return open(path, mode)  # noqa: PTH123

    monkeypatch.setattr("compendium.loading.rulesets.open", locked, raising=False)
    small.edit("techniques/riposte", "Melee 4", "Melee 9")
    assert [problem.code for problem in small.problems()] == ["unreadable", "impossible-rank"]


@pytest.mark.parametrize("folder", [".", "rules/tg"])
def test_a_folder_next_to_the_rules_folder_is_one_error_that_names_it(small, command, monkeypatch, folder):
    monkeypatch.chdir(small.rules.parent)
    (problem,) = command("check", "--json", "--rules", folder).json["problems"]
    assert problem["message"].endswith("Use --rules rules")
