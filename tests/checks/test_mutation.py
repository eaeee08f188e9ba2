import random

import mechanics_mutation as mechanics
from mutation import fate, is_sound, mutants


def test_a_broken_reference_is_caught_and_any_other_change_is_caught_or_shown():
    outcomes = [(mutant, fate(mutant)) for mutant in random.Random(1).sample(list(mutants()), 15)]
    assert [pair for pair in outcomes if not is_sound(*pair)] == []
    assert {outcome for _, outcome in outcomes} == {"caught", "shown"}


# The frozen entries that have their examples, with modifiers at every depth among them.
PROVED = ("tg/techniques/lunging-strike", "tg/techniques/take-aim", "tg/spells/ice-arrow", "tg/races/zora")


def test_changing_or_deleting_a_modifier_or_an_effect_fails_an_example(tg):
    proved = [m for m in mechanics.mutants(tg) if m.entry in PROVED and m.sort in mechanics.MUST_BE_CAUGHT]
    sample = random.Random(1).sample(proved, 25)
    assert [str(mutant) for mutant in sample if not mechanics.is_caught(mutant, tg)] == []
    assert {mutant.sort for mutant in sample} == set(mechanics.MUST_BE_CAUGHT)


def test_a_change_that_no_example_reaches_is_missed(tg):
    aim = tg.find("Take Aim")
    unreached = [*aim["modifiers"], {"to": "targets", "add": 1}]
    mutant = mechanics.Mutant(mechanics.AMOUNT, aim.id, (), aim.fields | {"modifiers": unreached})
    assert not mechanics.is_caught(mutant, tg)
