"""How a guard moves from mode to mode, and when the hider is spotted."""

from __future__ import annotations

from compendium.engine.inputs import EntryInput, NameChoice, Several
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg_reboot import needs
from compendium.model.entries import Entry
from compendium.model.rulesets import Ruleset

PASS, FAIL, EVIDENCE, NEW_DAY = "pass", "fail", "evidence", "new day"
BESIDE = "beside "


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
            run.step(
                f"Already {mode.name}, the guard passes a check and spots the hider.", ruling=needs.SPOTTING
            )
        elif event == PASS:
            mode = _raised(run.game, mode)
            run.step(f"The guard passes a Perception check and {_change(before, mode)}.")
            spotted = bool(mode.get("spots")) and run.reading(needs.SPOTTING) == "same check"
        elif event == EVIDENCE:
            mode = _raised(run.game, mode)
            run.step(f"The guard sees clear signs of an intruder and {_change(before, mode)}.")
        elif event == NEW_DAY:
            mode, spotted = start, False
            run.step(f"On the next day the guard is {mode.name} again.", ruling=needs.ALARM)
        else:
            neighbor = _neighbors(run.game)[event]
            step_up = _raised(run.game, mode)
            if neighbor["level"] > mode["level"]:
                is_slow = neighbor["level"] > step_up["level"] and run.reading(needs.ALARM) == "one step"
                mode = step_up if is_slow else neighbor
            run.step(
                f"After a full turn beside one who is {neighbor.name}, the guard {_change(before, mode)}.",
                ruling=needs.ALARM,
            )
    return {"mode": mode.name, "spotted": spotted}
