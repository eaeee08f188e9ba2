"""What the builder asks of the engine: edits, offers, and the files that it writes."""

import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from compendium.engine.tg.character import builder
from compendium.loading.characters import open_upload, read_character
from compendium.loading.describing.schemas import read_schema
from compendium.loading.folders import Folders
from compendium.model.problems import InputError

HERE = Path(__file__).parent
FORMAT_1 = HERE / "format-1/everything.yaml"
FORMAT_2 = HERE / "format-2/everything.yaml"
SCHEMA = read_schema(Folders(HERE.parent.parent / "rules"), "tg/character.json")
DARGO = yaml.safe_load((HERE / "dargo.yaml").read_text())


def read(text):
    return read_character(text.encode(), "character.yaml", SCHEMA)[0]


@pytest.fixture
def edit(tg):
    return lambda fields, action, **details: builder.edit(tg, fields, SCHEMA, action, details)


def test_a_file_of_format_1_opens_with_the_same_numbers(command):
    output = command("sheet", FORMAT_1, "--json")
    numbers = [output.json[key] for key in ("hearts", "hearts_left", "mp", "mass", "movement", "xp_spent")]
    assert (output.status, numbers) == (0, ["25/4", "11/2", 24, 3, 7, 27])


def test_a_file_is_written_back_as_it_was_read_with_every_field(tg):
    for path in (FORMAT_1, FORMAT_2):
        text = path.read_text(encoding="utf-8")
        assert builder.write(tg, read(text), SCHEMA) == text
    housed = text.replace("\nname: ", "\nhouse: Friday table\nname: ")
    assert builder.write(tg, read(housed), SCHEMA) == housed
    assert list(read(housed)) == list(SCHEMA["properties"])


@pytest.mark.parametrize("later", [{"goals": ["Parry"]}, {"started": {"skills": {}}}])
def test_a_file_that_format_1_cannot_hold_says_that_it_is_in_format_2(tg, later):
    assert (
        read(builder.write(tg, {"format": 1, **later}, SCHEMA))
        == read("format: 2\nruleset: tg\nxp_earned: 0") | later
    )


def test_a_written_file_states_its_format_and_game(tg):
    assert builder.write(tg, {}, SCHEMA) == "format: 1\nruleset: tg\nxp_earned: 0\n"


WORDS = st.lists(
    st.text("ab1é#:-'\"[]{},&*!|>%@`\\?~.=<", min_size=1, max_size=5) | st.just("No"), min_size=1, max_size=3
)


@given(WORDS.map(" ".join), st.lists(WORDS.map(" ".join), min_size=1, max_size=3))
def test_any_text_survives_being_written_and_read(tg, name, lines):
    fields = {"name": name, "found": lines, "notes": "\n\n  ".join(lines)}
    text = builder.write(tg, fields, SCHEMA)
    assert {key: read(text)[key] for key in fields} == fields
    assert yaml.safe_load(text)["name"] == name


@given(st.text(max_size=20))
def test_no_character_typed_makes_a_file_unreadable(tg, typed):
    assert read(builder.write(tg, {"name": typed, "notes": typed, "race": "Zora"}, SCHEMA))["race"] == "Zora"


def test_a_faulty_upload_is_refused_with_its_line(tg):
    with pytest.raises(InputError, match='Line 2: There is no field called "skils"'):
        open_upload(tg, "race: Goron\nskils: {}\n", "mine.yaml", SCHEMA)


@pytest.mark.parametrize(
    "fields",
    [
        [],
        {"level": 3},
        {"name": 7},
        {"skills": {"melee": "3"}},
        {"skills": {"melee": 10**6}},
        {"techniques": "Brawler"},
        {"techniques": [["Brawler"]]},
        {"xp_earned": True},
        {"hearts_lost": "1/0"},
        {"started": {"luck": {}}},
        {"started": {"skills": {"melee": "3"}}},
        {"format": 3},
    ],
    ids=json.dumps,
)
def test_a_save_or_link_of_the_wrong_shape_is_refused(tg, fields):
    with pytest.raises(InputError):
        builder.accept(tg, fields, SCHEMA)


def test_an_edit_keeps_the_names_that_the_player_used_even_unknown_ones(edit):
    fields = {"skills": {"music": 1, "juggling": 2}}
    assert edit(fields, "change_rank", id="tg/skills/instrument", by=1) == {
        "skills": {"music": 2, "juggling": 2}
    }


def test_a_double_tap_learns_once(edit):
    once = edit({}, "learn", id="tg/techniques/lore", purchase=1, subject="Fish")
    assert once == {"techniques": ["Lore (Fish)"]}
    assert edit(once, "learn", id="tg/techniques/lore", purchase=1, subject="Fish") == {}


def test_meters_stop_at_empty_and_at_full(edit):
    assert edit(DARGO | {"hearts_lost": "23/4"}, "lose_hearts", hearts="1") == {"hearts_lost": 6}
    assert edit(DARGO | {"hearts_lost": "1/4"}, "lose_hearts", hearts="-1") == {"hearts_lost": None}
    assert edit(DARGO, "spend_mp", mp=9) == {"mp_spent": 6}


def test_wearing_one_armor_stows_the_other_and_leaves_the_shield(edit):
    fields = {"found": ["Leather", "Chain Mail", "Iron Shield"], "stowed": ["Chain Mail", "Iron Shield"]}
    assert edit(fields, "wear", id="tg/armor/chain-mail", worn=True) == {"stowed": ["Iron Shield", "Leather"]}


def test_gear_goes_to_the_list_that_fits_it(edit):
    assert edit({}, "acquire", starting=True, id="tg/spells/shield") == {"equipment": ["spell:Shield"]}
    assert edit({}, "acquire", starting=False, id="tg/spells/shield") == {"spells": ["Shield"]}
    assert edit({}, "acquire", starting=False, custom="Rope") == {"found": ["Rope (custom)"]}


@pytest.mark.parametrize("value", ["-1", "lots", "1000000"])
def test_a_number_that_no_file_could_hold_is_refused(edit, value):
    with pytest.raises(InputError):
        edit({}, "set_amount", field="xp_earned", value=value)


def test_following_a_plan_stops_where_the_xp_does(edit):
    changes = edit(DARGO | {"xp_earned": 8, "goals": ["Stonefist Suplex"]}, "follow")
    assert changes == {"techniques": ["Brawler", "Goron Might"]}


def test_every_technique_offered_as_ready_leaves_the_sheet_legal_and_no_other_does(tg, edit):
    fields = DARGO | {"xp_earned": 3}
    offers = builder.view(tg, fields, "techniques")["offers"]
    assert {offer["state"] for offer in offers} == {"ready", "lacking", "barred"}
    for offer in offers:
        after = fields | edit(fields, "learn", id=offer["id"], purchase=offer["purchase"])
        assert (not builder.view(tg, after, "race")["problems"]) == (offer["state"] == "ready"), offer


def test_unlisted_gear_named_like_a_weapon_can_be_given_its_numbers(tg, edit):
    fields = {"found": ["Master Sword (custom)", "Rope (custom)"]}
    sword, rope = builder.view(tg, fields, "gear")["belongings"]
    assert (sword["like"], rope["like"]) == ({"Sword": "Sword (Master Sword)"}, {})
    changes = edit(fields, "remove", field="found", text=sword["text"], instead=sword["like"]["Sword"])
    assert changes == {"found": ["Sword (Master Sword)", "Rope (custom)"]}


def test_a_roll_adds_every_modifier_before_normalizing(tg):
    steps = builder.roll(tg, "Test", "2k4", ["+0k0", "+2k0"], "1(1)", seed=1)["steps"]
    assert steps[0]["text"] == "2k4 with +2k0 is 4k4."


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("sword", "sword"),
        ("Sword (Master Sword)", "Sword (Master Sword)"),
        ("Rope (silk)", "Rope (silk) (custom)"),
    ],
)
def test_listed_gear_with_a_name_of_its_own_stays_listed_gear(edit, typed, kept):
    assert edit(DARGO, "acquire", starting=False, custom=typed) == {"found": [kept]}
