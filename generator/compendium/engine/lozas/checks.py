"""The roll-under ability check, which magic leans on too."""

from __future__ import annotations

from compendium.engine.lozas import needs
from compendium.engine.lozas.dice import CHECK_DIE
from compendium.engine.runs import Run, dice_row, success_marks


def passes(roll: int, score: int, modifier: int = 0) -> bool:
    return roll <= score + modifier


def make_check(run: Run, name: str, roll: int, score: int, modifier: int = 0) -> bool:
    """Whether the check passes, told as steps."""
    if modifier:
        run.step(
            f"The GM's {modifier:+d} turns the score of {score} into {score + modifier} for this check.",
            ruling=needs.BONUSES,
        )
    passed = passes(roll, score, modifier)
    verdict = "no higher than" if passed else "higher than"
    run.step(
        f"The {name} check {'passes' if passed else 'fails'}: {roll} is {verdict} {score + modifier}.",
        dice_row("Check", [roll], success_marks([passed]), CHECK_DIE),
    )
    return passed
