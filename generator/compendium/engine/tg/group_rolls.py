"""The group opposed check, told as steps with the dice drawn."""

from __future__ import annotations

from compendium.engine.runs import dice_row, kept_marks, success_marks
from compendium.engine.tg.group import Challenge
from compendium.engine.tg.rolls import NO_MODIFIER, count_successes, kept_dice
from compendium.engine.units import DEGREES, dice_count, success_count
from compendium.model.numbers import counted
from compendium.model.pools import Pool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from compendium.engine.runs import Run
    from compendium.engine.tg.dice import Side

_EDGE_CASES = "Group Check Edge Cases"


def set_threshold(run: Run, kept: list[int]) -> Challenge:
    successes = count_successes(run, kept, run.game.constants["group_threshold"], "Attacker")
    challenge = Challenge(run.game, len(kept), successes)
    if challenge.excess:
        run.step(
            f"The defenders' threshold stops at {challenge.threshold}. The other "
            f"{success_count(challenge.excess)} cost{'s' if challenge.excess == 1 else ''} them "
            f"{challenge.penalty.signed()}.",
            ruling=_EDGE_CASES,
        )
    elif successes:
        run.step(f"So the defenders' threshold is {challenge.threshold}.")
    else:
        run.step("So the threshold is 0, and every die that a defender keeps succeeds.", ruling=_EDGE_CASES)
    return challenge


def defense_dice(run: Run, challenge: Challenge, defense: Side, in_air: Pool) -> list[int]:
    """A defender's kept dice after the challenge's penalty, which takes the lowest of dice already kept."""
    kept = kept_dice(run, "defense", defense, "Defender", challenge.penalty + in_air)
    if isinstance(defense, Pool):
        return kept
    if in_air != NO_MODIFIER:
        run.step(
            f"A defender in the air rolls at {in_air.signed()}; the dice given are taken to include that."
        )
    lost = min(len(kept), max(0, -challenge.penalty.kept))
    if lost:
        marks = kept_marks(len(kept), len(kept) - lost)
        run.step(f"The defender keeps {dice_count(lost)} fewer.", dice_row("Defender", kept, marks))
    return kept[: len(kept) - lost]


def defend(run: Run, challenge: Challenge, kept: list[int]) -> int:
    successes = challenge.successes(kept)
    automatic = challenge.automatic(len(kept))
    reached = [face >= challenge.threshold for face in kept[: challenge.kept]]
    rows = [dice_row("Defender", kept, success_marks(reached + [True] * automatic))] if kept else []
    extra = f", counting {dice_count(automatic)} beyond the attacker's {challenge.kept} as automatic"
    run.step(
        f"Against {challenge.threshold}, the defender scores {success_count(successes)}"
        f"{extra if automatic else ''}.",
        *rows,
        ruling=_EDGE_CASES if automatic else "",
    )
    return successes


def tell_failure(run: Run, challenge: Challenge, successes: int) -> None:
    run.step(
        f"The attacker's {counted(challenge.kept, 'kept die', 'kept dice')}, less "
        f"{success_count(successes)}, leave{'s' if challenge.kept == 1 else ''} "
        f"{counted(challenge.failure(successes), *DEGREES)}.",
        ruling=_EDGE_CASES if successes > challenge.kept else "",
    )
