import pytest

from compendium.engine.registry import find_procedure
from compendium.model.entries import Entry
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset


def once_called(game, former, name):
    """A copy of the game in which the entry `name` has been renamed from `former`."""
    renamed = Ruleset(game.id, game.fields)
    for entry in game.entries:
        history = {"former_names": [former]} if entry.name == name else {}
        renamed.add(Entry(entry.id, entry.kind, entry.fields | history))
    return renamed


def test_a_magic_arrows_weapon_answers_to_a_former_name(tg):
    game = once_called(tg, "Longbow", "Bow")
    assert find_procedure("tg", "magic-arrow").inputs["weapon"].read("Longbow", game) == "Bow"


def test_a_weapon_that_shoots_no_arrows_is_still_refused(tg):
    with pytest.raises(InputError, match="not a choice"):
        find_procedure("tg", "magic-arrow").inputs["weapon"].read("Sword", tg)


def test_a_neighboring_guards_mode_answers_to_a_former_name(compendium):
    game = once_called(compendium.rulesets["tg-reboot"], "Jumpy", "Alarmed")
    run = find_procedure(game.id, "guard").run(game, {"start": "Casual", "events": "Beside Jumpy"})
    assert run.results["mode"] == "Alarmed"
