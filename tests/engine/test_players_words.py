"""What a form says to a slip: in the form's own labels, where the command line gives the key."""

import re
from random import Random

import pytest

from compendium.engine import calculator
from compendium.engine.registry import find_procedure
from compendium.model.problems import InputError
from compendium.site.tools.calculators import described_forms
from random_inputs import MISTYPED, random_inputs

# Keys that are also plain words, in the sentences that use them so.
ENGLISH = {"when", "modifier", "amount", "roll"}


def slips(form):
    """Each input left out and mistyped in turn, and then inputs that do not belong together."""
    start, random = form["start"], Random(form["id"])
    yield {}
    for field in form["inputs"]:
        key = field["key"]
        yield {other: value for other, value in start.items() if other != key}
        yield from ({**start, key: typed} for typed in MISTYPED[1:4])
        for column in field.get("columns", []):
            yield {**start, key: [{column["key"]: "x"}]}
    yield from (random_inputs(random, form, start) for _ in range(25))


def refusals(game, form):
    for given in slips(form):
        try:
            calculator.calculate(game, form["name"], given, seed=1)
        except InputError as error:
            yield given, error


def test_no_form_of_any_game_names_a_key_or_a_procedure(compendium):
    seen = 0
    for game in compendium.rulesets.values():
        for form in described_forms(game):
            procedure = find_procedure(game.id, form["name"])
            fields = [each for field in form["inputs"] for each in (field, *field.get("columns", []))]
            on_the_page = " ".join([form["title"], form["summary"], *(f["label"] for f in fields)]).lower()
            hidden = [f["key"] for f in fields if f["key"] not in on_the_page and f["key"] not in ENGLISH]
            for given, error in refusals(game, form):
                seen += 1
                said = re.sub(r'"[^"]*"|Use one of: .*', "", error.message)
                assert not re.search(rf"\b{game.id}/\w|\w_\w|\.yaml|[{{}}]|^[a-z]", said), (form["id"], given)
                assert not [key for key in hidden if re.search(rf"\b{key}\b", said)], (form["id"], said)
                assert "\n" in error.message or error.code == "limit", (form["id"], said)
                if label := procedure.label_of(error.key or ""):
                    assert error.message.startswith(f"{label}: ")
                    with pytest.raises(InputError, match=re.escape(error.key.split(".")[-1])):
                        procedure.run(game, given, calculator.Cup((), 1))
    assert seen > 1000


def test_a_blank_is_named_by_its_label_in_a_form_and_by_its_key_on_the_command_line(tg, command):
    with pytest.raises(InputError) as refused:
        calculator.calculate(tg, "sustain", {}, seed=1)
    assert refused.value.message == "Magic rank: This is still blank.\nFill in a number."
    assert "tg/sustain needs magic (Magic rank)." in command("resolve", "tg/sustain").err
    assert (
        "error: magic: Inspire depends on" in command("resolve", "tg/cast", "spell=Inspire", "pool=9k9").err
    )


def test_a_slip_in_a_list_names_its_row(tg):
    given = {
        "using": ["Din's Fire"],
        "dice": "3k3: 654",
        "targets": [{"defense": "2k2"}, {"defense": "2k2: 6"}],
    }
    with pytest.raises(InputError, match=r"^Target 2, Defense pool or dice: Defense is 2k2") as refused:
        calculator.calculate(tg, "area", given, seed=1)
    assert refused.value.key == "targets.2.defense"


@pytest.mark.parametrize(("typed", "mend"), [("goron", "{race: Goron}"), ("{race: Goron}", "the quotes")])
def test_what_is_nearly_a_creature_gets_the_way_to_write_it(tg, typed, mend):
    with pytest.raises(InputError, match=re.escape(mend)):
        find_procedure("tg", "use").run(tg, {"using": "Blast", "target": typed})
