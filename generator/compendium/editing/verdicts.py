"""What the page shows of a recheck: each problem with the field that it is in, and the reviewer's report."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from compendium.checks.weapons import EXCUSED_IN_A_HOUSE
from compendium.editing.rechecking import Recheck
from compendium.engine.runs import result_to_json
from compendium.loading.examples import Worked, attempts_of
from compendium.model.entries import Entry, FieldPath, Record, Source
from compendium.model.problems import ERROR, Problem
from compendium.model.prose import show_value


def as_expected(result: Any) -> Any:
    """A result as a person would type it under `expect`."""
    if isinstance(result, list | tuple):
        return [show_value(each) for each in result] or "none"
    return show_value(result_to_json(result)) or "none"


def _path_of(problem: Problem, source: Source) -> FieldPath:
    at = (problem.line, problem.column)
    if problem.code == "missing-field":
        holder = next((path for path, place in source.values.items() if place == at), ())
        name, is_missing, _ = problem.message.partition(" is missing or")
        return (*holder, name) if is_missing else holder
    before = [
        (place, len(path), path) for each in (source.keys, source.values) for path, place in each.items()
    ]
    return max((each for each in before if each[0] <= at), key=lambda each: each[:2], default=(0, 0, ()))[2]


def _answer(record: Record, path: FieldPath, recheck: Recheck) -> Any:
    assert isinstance(record, Entry)
    worked = attempts_of(record, recheck.game)[int(path[1])].result
    return as_expected(worked.run.results[str(path[3])]) if isinstance(worked, Worked) else None


def _stops_a_house(problem: Problem, key: str, path: FieldPath, recheck: Recheck) -> bool:
    """The game's examples and options take whatever a house makes of them, unless the house edits them."""
    if problem.severity != ERROR or problem.code in EXCUSED_IN_A_HOUSE:
        return False
    if path[:1] not in (("examples",), ("options",)):
        return True
    return key in recheck.drafts and path[0] in recheck.edited.get(key, path)


def _problems(recheck: Recheck) -> Iterator[dict[str, Any]]:
    records = recheck.stored.records | recheck.records
    keys = {record.source.file: key for key, record in records.items()} if recheck.problems() else {}
    for problem in recheck.problems():
        key = keys[problem.file]
        path = _path_of(problem, records[key].source)
        yield problem.to_json() | {
            "key": key,
            "name": records[key].name,
            "path": path,
            "answer": _answer(records[key], path[:4], recheck) if problem.code == "example-failed" else None,
            "stops_a_house": _stops_a_house(problem, key, path, recheck),
        }


def verdict(recheck: Recheck) -> dict[str, Any]:
    files = {key: {"file": each.source.file, "name": each.name} for key, each in recheck.drafts.items()}
    return {"files": files, "problems": list(_problems(recheck)), "waits": recheck.waits}


def _trees(lines: list[str]) -> Iterator[Any]:
    """The few shapes of line that a report has, as `showing` gives its trees."""
    fence = ""
    for line in filter(None, map(str.strip, lines)):
        sign, _, rest = line.partition(" ")
        words = "\\".join(each.replace("\\", "") for each in rest.split("\\\\"))
        if line.startswith(fence or "```"):
            fence = "" if fence else line.rstrip("abcdefghijklmnopqrstuvwxyz")
        elif fence:
            yield ["del" if sign == "-" else "ins", {}, [rest]]
        elif sign in ("##", "-"):
            yield ["h3", {}, [words]] if sign == "##" else ["p", {"class": "finding"}, [words]]
        elif sign[0].isalpha():
            yield ["p", {"class": "small muted"}, [line]]


def report(recheck: Recheck, quick: bool) -> dict[str, Any]:
    """The page shows a new entry's text already, so of its card only the table is drawn."""
    from compendium.changes.comparing import compare
    from compendium.changes.markdown import as_markdown

    olds = [f"{recheck.stored.id}/{key}" for key in recheck.drafts]
    only = [*olds, *(each.id for each in recheck.drafts.values() if isinstance(each, Entry))]
    findings = compare(recheck.stored.game, recheck.game, only, quick=quick)
    trees = list(_trees(as_markdown("", [each for each in findings if "table" not in each])))
    for table in filter(None, (each.get("table") for each in findings)):
        rows: list[Any] = [
            ["tr", {}, [["td" if at else "th", {}, [cell]] for cell in row]] for at, row in enumerate(table)
        ]
        scroll = ["div", {"class": "scroll", "tabindex": 0}, [["table", {}, rows]]]
        trees += [["h3", {}, [f"{table[0][1]}, beside its nearest peers"]], scroll]
    return {"markdown": "\n".join(as_markdown("", findings)).strip(), "trees": trees}
