"""The one registry of procedures, which examples, the command line and the browser all call."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from compendium.engine.inputs import Input
from compendium.engine.needs import Need
from compendium.engine.rows import Refusal, Rows, read_all
from compendium.engine.runs import Roller, Run
from compendium.model.names import did_you_mean, field_key, quoted, slug
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

Results = dict[str, Any]
Rule = Callable[..., Results]
Done = TypeVar("Done")

SCENE = "scene"

_PROCEDURES: dict[str, dict[str, Procedure]] = {}
# The modules that register a procedure and its odds, by its id. The browser fills this, and compiles only those.
HOMES: dict[str, list[str]] = {}


class Procedure:
    """A named piece of a game's arithmetic. `results` labels what `rule` may return.

    A calculator leads with the first of them, and leaves out the `quiet` ones where they come to nothing.
    """

    def __init__(
        self,
        id: str,
        title: str,
        inputs: Sequence[Input],
        results: dict[str, str],
        rule: Rule,
        quiet: Sequence[str] = (),
    ) -> None:
        self.id = id
        self.ruleset, self.name = id.split("/")
        self.title = title
        self.summary = (rule.__doc__ or "").strip().split("\n")[0]
        self.inputs = {each.key: each for each in inputs}
        self.results = results
        self.quiet = quiet
        self.rule = rule

    def read(self, game: Ruleset, given: Mapping[str, Any]) -> dict[str, Any]:
        return read_all(self.id, self.inputs, given, game)

    def label_of(self, key: str) -> str:
        """What a form calls the input `weapon`, or `targets.2.defense`; empty if it has no such field."""
        name, place, column = [*key.split("."), "", ""][:3]
        declared = self.inputs.get(name)
        if isinstance(declared, Rows) and place:
            within = f", {declared.columns[column].label}" if column in declared.columns else ""
            return f"{declared.one} {place}{within}"
        return declared.label if declared else ""

    def call(self, work: Callable[..., Done], first: Run | Ruleset, inputs: Mapping[str, Any]) -> Done:
        """Its rule or its forecast. Their messages name no key, so the one at fault is put before them here."""
        try:
            return work(first, **inputs)
        except InputError as error:
            if error.key and self.label_of(error.key):
                raise Refusal(error.message, error.key, error.code) from None
            raise

    def play(self, run: Run, given: Mapping[str, Any]) -> Run:
        run.inputs = self.read(run.game, given)
        run.results = self.call(self.rule, run, run.inputs)
        return run

    def run(self, game: Ruleset, given: Mapping[str, Any], roller: Roller | None = None) -> Run:
        return self.play(Run(game, roller), given)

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
    id: str, title: str, inputs: Sequence[Input], results: dict[str, str], quiet: Sequence[str] = ()
) -> Callable[[Rule], Rule]:
    """Registers `rule(run, **inputs)`. The first line of its docstring is shown to players."""

    def register(rule: Rule) -> Rule:
        new = Procedure(id, title, inputs, results, rule, quiet)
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
