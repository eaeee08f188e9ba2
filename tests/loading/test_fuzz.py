import contextlib
from fractions import Fraction

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from compendium.loading.reading.documents import read_document
from compendium.loading.reading.validation import Validator
from compendium.model.numbers import parse_fraction, parse_whole, show, to_json
from compendium.model.pools import Pool, parse_difficulty, parse_modifier, parse_pool
from compendium.model.problems import InputError
from compendium.model.requirements import parse_requirement, show_requirement, split_requirements
from places import FROZEN

SCRAPS = [
    *"-:#|>[]{},&*!?'\"\t\n\r\\•’\u00a0/.+0179k() ",
    "\n  ",
    "\n- ",
    ": ",
    "---\n",
    " or ",
    "[[",
    "]]",
    "name",
    "²",
    "٣",
]
scraps = st.lists(st.sampled_from(SCRAPS) | st.text(max_size=2), max_size=8).map("".join)
FILES = sorted(FROZEN.glob("tg/*/*.yaml"))


@st.composite
def damaged(draw, files):
    path = draw(st.sampled_from(files))
    data = path.read_bytes()
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        data = data[:start] + draw(scraps).encode() + data[start + draw(st.integers(0, 12)) :]
    return path, data


@settings(max_examples=600)
@given(damaged(FILES))
def test_a_damaged_file_is_read_or_explained_and_what_passes_fits_the_whole_schema(tg, case):
    path, data = case
    schema = tg.kinds[path.parent.name].schema
    fields, source, problems = read_document(data, path.name, schema)
    assert all(problem.line >= 1 and problem.column >= 1 and problem.message for problem in problems)
    if not problems and not list(Validator(schema).problems(fields, source)):
        Draft202012Validator(schema).validate(fields)


@settings(max_examples=300)
@given(st.binary(max_size=60) | scraps.map(str.encode))
def test_any_bytes_are_read_or_explained(tg, data):
    fields, _, problems = read_document(data, "any.yaml", tg.kinds["techniques"].schema)
    assert problems or "name" in fields


@settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(damaged([path for path in FILES if path.parent.name in ("techniques", "weapons", "spells", "races")]))
def test_every_check_survives_a_damaged_file(small, case):
    path, data = case
    name = f"{path.parent.name}/damaged"
    small.write(name, data)
    try:
        assert any(problem.file.endswith("damaged.yaml") for problem in small.problems())
    finally:
        small.path(name).unlink()


@pytest.mark.parametrize("parse", [parse_fraction, parse_whole, parse_pool, parse_modifier, parse_difficulty])
@settings(max_examples=400)
@given(text=scraps | st.text("0123456789 /+-.kH()N", max_size=9))
def test_a_value_reads_back_from_its_clean_spelling_or_is_refused(parse, text):
    with contextlib.suppress(InputError):
        value = parse(text)
        clean = value.signed() if parse is parse_modifier else str(value)
        assert repr(parse(clean)) == repr(value)


@settings(max_examples=600)
@given(st.lists(st.sampled_from([*SCRAPS, "Melee", "Heavy", " 3"]), max_size=8).map("".join))
def test_requirements_read_back_from_their_clean_spelling_or_are_refused(text):
    try:
        items = [show_requirement(parse_requirement(item)) for item in split_requirements(text)]
    except InputError:
        return
    assert [show_requirement(parse_requirement(item)) for item in items] == items


@given(st.fractions(-99, 99, max_denominator=64))
def test_a_fraction_reads_back_as_it_is_shown_and_stored(amount):
    assert parse_fraction(show(amount)) == parse_fraction(to_json(amount)) == amount


@pytest.mark.parametrize("text", ["1/0", "1e999999999", "9" * 5000, "1,5", "1 2", "nan", "1/2/3", "½½", ""])
def test_what_is_not_plainly_an_amount_is_refused(text):
    with pytest.raises(InputError, match="not an amount"):
        parse_fraction(text)


def test_a_decimal_is_exact():
    assert parse_fraction("0.1") == Fraction(1, 10)


def test_a_modifiers_sign_covers_both_its_numbers():
    assert parse_modifier("−2k1 +1k0") == Pool(-1, -1)
