"""The browser's lean `fractions` and `difflib` do what the standard ones do."""

import difflib
import math
import operator
import runpy
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

STAND_INS = Path(__file__).parents[2] / "site_templates/runtime"
Lean = runpy.run_path(str(STAND_INS / "fractions.py"))["Fraction"]
close_matches = runpy.run_path(str(STAND_INS / "difflib.py"))["get_close_matches"]
WORDS = st.text("abc-", max_size=9)
NUMBERS = st.fractions(max_denominator=12) | st.integers(-3, 3) | st.booleans()
BINARY = [divmod, *(getattr(operator, name) for name in ["add", "sub", "mul", "truediv", "floordiv", "mod"])]
COMPARISONS = [getattr(operator, name) for name in ["eq", "ne", "lt", "le", "gt", "ge"]]
UNARY = [operator.neg, abs, int, float, bool, str, math.floor, math.ceil, lambda x: x**3, lambda x: x**-2]


def lean(number):
    return Lean(-number.numerator * 2, -number.denominator * 2) if isinstance(number, Fraction) else number


def outcome(operation, *numbers):
    try:
        return repr(operation(*numbers))
    except ZeroDivisionError:
        return "division by zero"


@given(NUMBERS, NUMBERS)
def test_arithmetic_and_comparisons_agree(first, second):
    for operation in BINARY + COMPARISONS:
        assert outcome(operation, lean(first), lean(second)) == outcome(operation, first, second)
    assert outcome(Lean, lean(first), lean(second)) == outcome(Fraction, first, second)
    for operation in UNARY:
        assert outcome(operation, lean(first)) == outcome(operation, first)


def test_equal_numbers_are_one_key():
    assert len({2, Lean(4, 2), Lean(1, 2), Lean(2, 4)}) == 2


def test_what_it_lacks_fails_loudly():
    with pytest.raises(TypeError, match="whole numbers"):
        Lean("1/2")
    with pytest.raises(TypeError):
        Lean(1, 2) * 0.5


@given(WORDS, st.lists(WORDS, max_size=30), st.sampled_from([0, 0.5, 0.6, 0.75]))
def test_close_matches_agree(word, known, cutoff):
    assert close_matches(word, known, 20, cutoff) == difflib.get_close_matches(word, known, 20, cutoff)
