"""How a guard moves from mode to mode, and when the hider is spotted."""

from __future__ import annotations

from compendium.engine.inputs import EntryInput, NameChoice, Several
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.model.entries import Entry
from compendium.model.rulesets import Ruleset

PASS, FAIL, EVIDENCE, NEW_DAY = "pass", "fail", "evidence", "new day"
BESIDE = "beside "
ONE_STEP = "One Mode per Check"
SPREAD = "How Alarm Spreads and Fades"


def _modes(game: Ruleset) -> list[Entry]:
    return sorted(game.of_kind("mode"), key=lambda mode: mode["level"])


def _neighbors(game: Ruleset) -> dict[str, Entry]:
    """The event of standing next to a guard in each mode that can spread."""
    return {BESIDE + mode.name: mode for mode in _modes(game)[1:]}


def _events(game: Ruleset) -> list[str]:
    return [PASS, FAIL, EVIDENCE, *_neighbors(game), NEW_DAY]


def _raised(game: Ruleset, mode: Entry) -> Entry:
    return next((higher for higher in _modes(game) if higher["level"] > mode["level"]), mode)


def _change(before: Entry, after: Entry) -> str:
    return f"{'stays' if after is before else 'becomes'} {after.name}"


@procedure(
    "tg-reboot/guard",
    "Guard modes",
    [
        EntryInput("start", "The mode that the guard's day starts in", ["mode"], own=True),
        Several(
            NameChoice("events", "Perception checks and other events, in order", _events, "mode", BESIDE)
        ),
    ],
    {"mode": "The guard's mode", "spotted": "The hider is spotted"},
)
def guard(run: Run, start: Entry, events: list[str]) -> Results:
    """Follow a guard's suspicion as it grows."""
    mode, spotted = start, False
    run.step(f"The guard starts {start.name}.")
    for event in events:
        before = mode
        if event == FAIL:
            run.step(f"The guard fails a Perception check and stays {mode.name}.")
        elif event == PASS and mode.get("spots"):
            spotted = True
            run.step(f"Already {mode.name}, the guard passes a check and spots the hider.", ruling=ONE_STEP)
        elif event == PASS:
            mode = _raised(run.game, mode)
            run.step(f"The guard passes a Perception check and {_change(before, mode)}.", ruling=ONE_STEP)
        elif event == EVIDENCE:
            mode = _raised(run.game, mode)
            run.step(f"The guard sees clear signs of an intruder and {_change(before, mode)}.")
        elif event == NEW_DAY:
            mode, spotted = start, False
            run.step(f"On the next day the guard is {mode.name} again.", ruling=SPREAD)
        else:
            neighbor = _neighbors(run.game)[event]
            mode = neighbor if neighbor["level"] > mode["level"] else mode
            run.step(
                f"After a full turn beside one who is {neighbor.name}, the guard {_change(before, mode)}.",
                ruling=SPREAD,
            )
    return {"mode": mode.name, "spotted": spotted}
