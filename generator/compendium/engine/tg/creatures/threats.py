"""The table that gives a monster's dice from its threat and its accuracy."""

from __future__ import annotations

from typing import Any

from compendium.engine.inputs import Choice
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.model.names import listed
from compendium.model.pools import Pool, parse_pool
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

ACCURACIES = ("low", "moderate", "high")


def threat_table(game: Ruleset) -> dict[str, dict[str, Pool]]:
    """By threat and then by accuracy. It is empty for rules that have no such table."""
    return {
        threat.replace("_", " "): {accuracy: parse_pool(pool) for accuracy, pool in row.items()}
        for threat, row in game.constants.get("threats", {}).items()
    }


class _Threat(Choice):
    def read(self, value: Any, game: Ruleset) -> Any:
        if not self.words(game):
            raise InputError(
                "These rules have no table of threats.\nAdd threats to the constants in ruleset.yaml."
            )
        return super().read(value, game)


@procedure(
    "tg/threat-pool",
    "A monster's pool",
    [
        _Threat("threat", "Threat", lambda game: list(threat_table(game))),
        Choice("accuracy", "Accuracy", ACCURACIES, default="moderate"),
    ],
    {"pool": "Pool"},
)
def threat_pool(run: Run, threat: str, accuracy: str) -> Results:
    """The dice for a monster's attack or defense, from its threat and its accuracy."""
    row = threat_table(run.game)[threat]
    if accuracy not in row:
        mend = f"Choose {listed(row, 'or')}, or add" if row else "Add"
        raise InputError(
            f"The {threat} threat has no pool for {accuracy} accuracy.\n{mend} one to the table.", "accuracy"
        )
    run.step(f"At {threat} threat and {accuracy} accuracy, the table gives {row[accuracy]}.")
    return {"pool": row[accuracy]}
