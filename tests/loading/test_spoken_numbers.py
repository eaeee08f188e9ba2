"""A placeholder and the word after it, as they read in a sentence."""

import pytest

from compendium.model.prose import fill


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{2} times your Movement", "twice your Movement"),
        ("{3} times a day", "3 times a day"),
        ("{1/2}\nof your Movement", "half of your Movement"),
        ("{1 1/2} of them", "1 1/2 of them"),
        ("{1/2} hearts off", "1/2 heart off"),
    ],
)
def test_a_multiple_or_a_half_reads_as_it_is_spoken(tg, text, expected):
    assert fill(text, [], tg, tg) == expected
