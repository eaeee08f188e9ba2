"""One run of a procedure: the dice that it rolls, the steps that it takes and its results."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, TypeVar

from compendium.engine.needs import Need
from compendium.engine.units import dice_count
from compendium.model.entries import Entry
from compendium.model.numbers import to_json
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

if TYPE_CHECKING:
    from compendium.engine.needs import Citation
    from compendium.engine.registry import Procedure

Roller = Callable[[int], int]  # sides in, a face out
Done = TypeVar("Done")

# How a die is drawn.
PLAIN, SUCCESS, FAILURE, DROPPED = "plain", "success", "failure", "dropped"


def dice_row(label: str, faces: Sequence[int], marks: Sequence[str] = (), sides: int = 6) -> dict[str, Any]:
    """Dice to draw beside a step, with one mark for each."""
    return {
        "label": label,
        "sides": sides,
        "faces": list(faces),
        "marks": list(marks or [PLAIN] * len(faces)),
    }


def success_marks(succeeded: Sequence[bool]) -> list[str]:
    return [SUCCESS if each else FAILURE for each in succeeded]


def kept_marks(rolled: int, kept: int) -> list[str]:
    """For dice drawn from high to low."""
    return [PLAIN] * kept + [DROPPED] * (rolled - kept)


def result_to_json(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [result_to_json(item) for item in value]
    if isinstance(value, Fraction):
        return to_json(value)
    return value if isinstance(value, int) else str(value)


class Run:
    """Without a roller nothing is left to chance, so every die must be given."""

    def __init__(self, game: Ruleset, roller: Roller | None = None) -> None:
        self.game = game
        self.inputs: dict[str, Any] = {}
        self.steps: list[dict[str, Any]] = []
        self.results: dict[str, Any] = {}
        # Given a list, the run goes on past what the rules forbid, and notes it there.
        self.objections: list[str] | None = None
        self._roller = roller
        # Results that only say how the dice fell, since nothing in this run depends on them.
        self.unused: list[str] = []
        # Each of several creatures' own results, with its `name`.
        self.parts: list[dict[str, Any]] = []
        # By input, which dice it takes, in `words` and as a `pool`.
        self.takes: dict[str, dict[str, str]] = {}
        # What runs the next scene, if this one leaves anything for it.
        self.sequel: Procedure | None = None
        self._scope = ""
        self._undrawn: list[int] = []

    def step(
        self, text: str, *dice: dict[str, Any], ruling: Citation = None, cause: Entry | None = None
    ) -> None:
        """Say in plain words what happened, with the ruling that it rests on and the entry that caused it."""
        step: dict[str, Any] = {"text": text}
        if dice:
            step["dice"] = list(dice)
            for row in dice:
                if self._undrawn and all(face in self._undrawn for face in row["faces"]):
                    row.setdefault("rolled", True)
            self._undrawn = []
        # An entry that comes from no file, such as a made-up weapon, has no page to link to.
        if cause and cause.source.file != cause.name:
            step["entry"] = {"id": cause.id, "name": cause.name}
        name = ruling.name if isinstance(ruling, Need) else ruling
        for found in self.game.once(Ruleset.matches, name, ("ruling",))[:1] if name else ():
            step["ruling"] = {"id": found.id, "name": found.name}
            if reading := self.game.reading(found):
                step["ruling"]["reading"] = reading
                if reading != found["options"][0]["name"]:
                    step["ruling"]["is_chosen"] = True
        self.steps.append(step)

    def forbid(self, cause: str, mend: str, key: str) -> None:
        """For what could be worked out, but the rules do not allow."""
        if self.objections is None:
            raise InputError(f"{cause}\n{mend}", key)
        self.objections.append(cause)

    def reading(self, ruling: Need) -> str:
        """The option that the table plays by. Asking is also a step, so the page and the sum cannot part."""
        option = ruling.reading(self.game)
        self.step(ruling.readings[option], ruling=ruling)
        return option

    def rounded(self, amount: Fraction, ruling: Need) -> Fraction:
        """A whole number if the ruling is read as `round up` or `round down`, and otherwise as it is."""
        reading = self.reading(ruling) if amount.denominator != 1 else ""
        return Fraction({"round up": -(-amount // 1), "round down": amount // 1}.get(reading, amount))

    def within(self, row: str, work: Callable[..., Done], *arguments: Any) -> Done:
        """Does `work` for one row of a list, such as `targets.2`, whose inputs its dice and errors then name."""
        self._scope = f"{row}."
        try:
            return work(*arguments)
        except InputError as error:
            raise InputError(error.message, f"{row}.{error.key or ''}".rstrip("."), error.code) from None
        finally:
            self._scope = ""

    def expect(self, key: str, words: str, pool: str = "") -> None:
        self.takes[self._scope + key] = {"words": words, "pool": pool}

    def _roll(self, owner: str, roller: Roller, sides: int) -> int:
        return roller(sides)

    def dice(self, key: str, given: list[int] | None, count: int, sides: int = 6) -> list[int]:
        """The `count` dice of the input `key`: as given, or rolled now."""
        self.takes.setdefault(self._scope + key, {})
        if given is not None:
            if len(given) != count:
                raise InputError(
                    f"This roll takes {dice_count(count)}, not {len(given)}.\n"
                    "Give every die that was rolled.",
                    key,
                )
            return given
        roller = self._roller
        if roller is None:
            if not count:
                return []
            raise InputError(
                f"An example states its dice, and these are left to chance.\n"
                f"Give {key} as a list of the faces, such as {key}: [{', '.join(['1'] * min(count, 3))}]",
                key,
            )
        self._undrawn = [self._roll(self._scope + key, roller, sides) for _ in range(count)]
        return list(self._undrawn)

    def die(self, key: str, given: list[int] | None, sides: int) -> int:
        return self.dice(key, given, 1, sides)[0]

    def to_json(self) -> dict[str, Any]:
        return {
            "results": {key: result_to_json(each) for key, each in self.results.items()},
            "steps": self.steps,
        }
