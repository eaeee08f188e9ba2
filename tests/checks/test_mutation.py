import random

from mutation import fate, is_sound, mutants


def test_a_broken_reference_is_caught_and_any_other_change_is_caught_or_shown():
    outcomes = [(mutant, fate(mutant)) for mutant in random.Random(1).sample(list(mutants()), 100)]
    assert [pair for pair in outcomes if not is_sound(*pair)] == []
    assert {outcome for _, outcome in outcomes} == {"caught", "shown"}
