"""Guidelines: a technique priced outside the designers' advice gets a warning, and still passes.

Passes:

    xp: 8

Warns:

    xp: 9
"""

from collections.abc import Iterator

from compendium.model.entries import Entry
from compendium.model.problems import WARNING, Problem
from compendium.model.requirements import first_price
from compendium.model.rulesets import Ruleset


def faults(entry: Entry, game: Ruleset) -> Iterator[Problem]:
    advised = game.constants.get("technique_xp", {}) if game.whole and entry.kind == "technique" else {}
    # A game with no schema for its constants may hold anything under this name.
    if isinstance(advised, dict) and all(isinstance(advised.get(key), int) for key in ("least", "most")):
        first = first_price(entry)
        if first is not None and not advised["least"] <= first <= advised["most"]:
            message = (
                f"{entry.name} costs {first} XP, and the designers advise {advised['least']} to "
                f"{advised['most']}.\nKeep it if you mean it."
            )
            yield entry.problem(("xp",), "xp-guideline", message, WARNING)
