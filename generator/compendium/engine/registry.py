"""The one registry of procedures, which examples, the command line and the browser all call."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from compendium.engine.inputs import Input
from compendium.engine.needs import Need
from compendium.engine.runs import Roller, Run
from compendium.model.names import did_you_mean, field_key, quoted, slug
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

Results = dict[str, Any]
Rule = Callable[..., Results]

SCENE = "scene"

_PROCEDURES: dict[str, dict[str, Procedure]] = {}
# The modules that register a procedure and its odds, by its id. The browser fills this, and compiles only those.
HOMES: dict[str, list[str]] = {}


class Procedure:
    """A named piece of a game's arithmetic. `results` labels what `rule` may return."""

    def __init__(
        self, id: str, title: str, inputs: Sequence[Input], results: dict[str, str], rule: Rule
    ) -> None:
        self.id = id
        self.ruleset, self.name = id.split("/")
        self.title = title
        self.summary = (rule.__doc__ or "").strip().split("\n")[0]
        self.inputs = {each.key: each for each in inputs}
        self.results = results
        self.rule = rule

    def read(self, game: Ruleset, given: Mapping[str, Any]) -> dict[str, Any]:
        """Every input as its typed value; None for an optional one that was left out."""
        typed = {field_key(key): value for key, value in given.items()}
        for key in typed:
            if key not in self.inputs:
                mend = did_you_mean(key, self.inputs)
                raise InputError(f"{self.id} has no input called {quoted(key)}.\n{mend}", key)
        values = {}
        for key, declared in self.inputs.items():
            value = declared.default if typed.get(key) in (None, "") else typed[key]
            if value is None and declared.required:
                raise InputError(f"{self.id} needs {key} ({declared.label}).", key)
            try:
                values[key] = None if value is None else declared.read(value, game)
            except InputError as error:
                raise InputError(f"{key}: {error.message}", key, error.code) from None
        return values

    def run(self, game: Ruleset, given: Mapping[str, Any], roller: Roller | None = None) -> Run:
        run = Run(game, roller)
        run.inputs = self.read(game, given)
        run.results = self.rule(run, **run.inputs)
        return run

    def describe(self, game: Ruleset) -> dict[str, Any]:
        inputs = [each.describe(game) for each in self.inputs.values()]
        return {
            "id": self.id,
            "title": self.title,
            "summary": self.summary,
            "inputs": inputs,
            "results": self.results,
        }


def procedure(
    id: str, title: str, inputs: Sequence[Input], results: dict[str, str]
) -> Callable[[Rule], Rule]:
    """Registers `rule(run, **inputs)`. The first line of its docstring is shown to players."""

    def register(rule: Rule) -> Rule:
        new = Procedure(id, title, inputs, results, rule)
        _PROCEDURES.setdefault(new.ruleset, {})[new.name] = new
        return rule

    return register


def _module_of(ruleset: str, name: str) -> object:
    """`engine/<ruleset>/<name>`, or None if the game has no such module."""
    module = f"compendium.engine.{field_key(ruleset)}.{name}"
    try:
        return __import__(module, fromlist=["__name__"])
    except ModuleNotFoundError as error:
        if not module.startswith(error.name or "?"):
            raise
        return None


def procedures_of(ruleset: str) -> dict[str, Procedure]:
    """A game's procedures by name. They are sorted, since the order of their imports varies."""
    _module_of(ruleset, "procedures")
    return dict(sorted(_PROCEDURES.get(ruleset, {}).items()))


def needs_of(ruleset: str) -> list[Need]:
    declared = getattr(_module_of(ruleset, "needs"), "__dict__", {})
    return [each for each in declared.values() if isinstance(each, Need)]


def find_procedure(ruleset: str, name: str) -> Procedure:
    """`name` is `opposed`, or `tg/opposed` with the game's own id."""
    key = slug(name.strip().lower().removeprefix(f"{ruleset}/"))
    # A scene follows on from other examples, so it is no calculator and is not listed with them.
    if key == SCENE and (first := getattr(_module_of(ruleset, "scenes"), "FIRST", None)):
        assert isinstance(first, Procedure)
        return first
    for module in HOMES.pop(f"{ruleset}/{key}", []):
        __import__(module)
    known = _PROCEDURES[ruleset] if key in _PROCEDURES.get(ruleset, {}) else procedures_of(ruleset)
    if key not in known:
        mend = did_you_mean(key, sorted(known)) if known else "This game has no procedures yet."
        raise InputError(
            f"{ruleset} has no procedure called {quoted(name)}.\n{mend}", code="unknown-procedure"
        )
    return known[key]
