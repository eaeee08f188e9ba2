import pytest

from small_game import RIPOSTE

RIPOSTE_FORMS = {
    "CRLF": RIPOSTE.replace("\n", "\r\n").encode(),
    "old Mac line ends": RIPOSTE.replace("\n", "\r").encode(),
    "a byte-order mark": RIPOSTE.encode("utf-8-sig"),
    "UTF-16 as Notepad saves it": ("\ufeff" + RIPOSTE.replace("\n", "\r\n")).encode("utf-16-le"),
    "big-endian UTF-16": ("\ufeff" + RIPOSTE).encode("utf-16-be"),
    "no final line end": RIPOSTE.rstrip(),
    "trailing spaces": RIPOSTE.replace("\n", "  \n"),
    "document markers": f"---\n{RIPOSTE}---\n",
    "comments": "# Mine\n"
    + RIPOSTE.replace("xp: 3", "xp: 3   # or 4?").replace("Riposte", "Riposte # at last"),
    "a comment below prose": RIPOSTE + "# checked against the wiki\n",
    "a field switched off below prose": RIPOSTE + "# needs: A sword.\n",
    "capital keys": RIPOSTE.replace("xp:", "XP:").replace("name:", "Name:").replace("text:", "TEXT :"),
    "capital values": RIPOSTE.replace("passive", "Passive").replace("group: Melee", "group: MELEE"),
    "lower-case names": RIPOSTE.replace("- Melee 4", "- melee 4").replace("- Parry", "- PARRY"),
    "a curly apostrophe": RIPOSTE.replace("'", "’"),
    "no-break spaces": RIPOSTE.replace(" ", "\u00a0"),
    "a zero-width space": RIPOSTE.replace("xp: 3", "xp: 3\u200b"),
    "a quoted number": RIPOSTE.replace("xp: 3", 'xp: "3"'),
    "a number in curly quotes": RIPOSTE.replace("xp: 3", "xp: “3”"),
    "leading zeros": RIPOSTE.replace("xp: 3", "xp: 003").replace("Melee 4", "Melee 04"),
    "a number with its unit": RIPOSTE.replace("xp: 3", "xp: 3 XP"),
    "requirements on one line": RIPOSTE.replace("\n  - Melee 4\n  - Parry", " Melee 4, Parry"),
    "requirements in brackets": RIPOSTE.replace("\n  - Melee 4\n  - Parry", " [Melee  4, Parry]"),
    "requirements with a semicolon": RIPOSTE.replace("\n  - Melee 4\n  - Parry", " Melee4; Parry,"),
    "an unindented list": RIPOSTE.replace("  - ", "- "),
    "a list of one": RIPOSTE.replace("group: Melee", "group: [Melee]"),
    "fields in another order": RIPOSTE.replace("name: Riposte\n", "") + "name: Riposte\n",
    "fields left blank": RIPOSTE + "mp:\naliases:\n",
}


@pytest.mark.parametrize("form", RIPOSTE_FORMS)
def test_a_file_as_people_save_it_reads_as_a_clean_one(small, form):
    clean = small.export()
    small.write("techniques/riposte", RIPOSTE_FORMS[form])
    assert small.export() == clean


@pytest.mark.parametrize(
    "typed",
    [
        "3/2",
        "1+1/2",
        "1 + 1/2",
        "1.5",
        "1.50",
        "3/2H",
        "1 1/2 h",
        "1 1/2 Hearts",
        "1½",
        "1 ½",
        '"1 1/2"',
        "6/4",
    ],
)
def test_every_spelling_of_hearts_is_the_same_fraction(small, typed):
    small.edit("items/red-potion", "1 1/2", typed)
    assert small.check().compendium["tg/items/red-potion"]["healing"] == "3/2"


@pytest.mark.parametrize("word", ["No", "1:30", "010", "null", "1e3", "2012-01-02", "on"])
def test_text_is_never_retyped(small, word):
    small.edit("techniques/riposte", "xp: 3", f"xp: 3\naliases: [{word}]\nsummary: {word}\nsection: {word}")
    entry = next(entry for entry in small.export()["entries"] if entry["name"] == "Riposte")
    assert (entry["aliases"], entry["summary"], entry["section"]) == ([word], word, word)


def test_a_leading_zero_is_not_octal(small):
    small.edit("spells/shield", "mp: 2", "mp: 010")
    assert small.check().compendium["tg/spells/shield"]["mp"] == 10


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Melee or Heavy 2", ["Melee 2 or Heavy 2"]),
        ("melee OR heavy or shield 2", ["Melee 2 or Heavy 2 or Shield 2"]),
        ("Goron or Melee 2", ["Goron or Melee 2"]),
        ("Power 4, Melee 1 or Heavy 3", ["Power 4", "Melee 1 or Heavy 3"]),
        ("None", []),
    ],
)
def test_requirements_read_as_players_say_them(small, typed, clean):
    small.edit("techniques/parry", "Melee 2", typed)
    assert small.problems() == []
    assert small.check().compendium["tg/techniques/parry"]["requires"] == clean


def test_a_weapons_light_resolves_by_its_class(small):
    small.edit("weapons/sword", "damage: 1/2\nproperties: Edged", "damage: 1/4\nproperties: edged, light")
    assert small.problems() == []
    assert small.check().compendium["tg/weapons/sword"]["properties"] == ["Edged", "Light (melee)"]


def test_bullets_pasted_into_prose_become_a_list(small):
    small.edit("techniques/parry", "A trick.", "• High\n  • Low")
    assert small.check().compendium["tg/techniques/parry"]["text"] == "- High\n- Low"


def test_an_examples_inputs_and_answers_are_respelled_too(small):
    example = "examples:\n  - title: Odd\n    run: {}\n    given: {}\n    expect: {}\n"
    small.write("techniques/riposte", RIPOSTE + example.format("pool", "{pool: 2k3}", "{pool: 3k2}"))
    clean = small.export()
    small.write("techniques/riposte", RIPOSTE + example.format("TG/Pool", "{Pool: 2 K 3}", "{POOL: 3K2}"))
    assert small.export() == clean


def test_a_duration_reads_in_any_letter_case_and_a_wrong_one_lists_the_forms(small):
    small.edit("spells/shield", "mp: 2", "mp: 2\nduration: 1 Round  per Success")
    assert small.check().compendium["tg/spells/shield"]["duration"] == "1 round per success"
    small.edit("spells/shield", "1 Round", "a while")
    assert (small.problem().line, "sustained" in small.problem().message) == (6, True)
