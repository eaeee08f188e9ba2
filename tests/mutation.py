"""Changes each number and name in the rules, one at a time, and sees what `check` and `diff` make of it.

`python tests/mutation.py` tries all those in `rules/`, and `python tests/mutation.py 200` a seeded 200 of each
sort. The test suite tries a few in the frozen rules.
"""

import random
import re
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from compendium.changes.comparing import compare
from compendium.checks import check_rules
from compendium.loading.folders import Folders
from compendium.loading.reading.documents import read_document
from compendium.model.links import LINK
from compendium.model.problems import errors
from compendium.model.prose import PLACEHOLDER
from places import FROZEN, SHIPPED


class Mutant(NamedTuple):
    sort: str
    rules: Path
    game: str
    file: str
    start: int
    end: int
    text: str


def _offset(source, path):
    at = source.at(path)
    return sum(len(source.line(number)) + 1 for number in range(1, at.line)) + at.column - 1


def _spots(record):
    """The sort and the span of everything to change in one file."""
    source, text = record.source, record.source.text
    prose = sorted(_offset(source, path) for path, _, _ in record.marked("prose"))
    values = sorted({_offset(source, path) for path in source.values})
    for match in re.finditer(r"\d+", text):
        if not text[text.rfind("\n", 0, match.start()) + 1 :].startswith("#"):
            inside = max(start for start in values if start <= match.start())
            yield "number in prose" if inside in prose else "number in a field", match.span()
    for match in LINK.finditer(text):
        if re.search("[A-Za-z]", match["target"]):
            yield "reference", match.span("target")
    for match in PLACEHOLDER.finditer(text):
        if match["name"][0].isalpha() and max(start for start in values if start <= match.start()) in prose:
            yield "reference", match.span("name")
    named = {link.path: "reference" for link in record.links if link.role != "prose"}
    named |= {
        path: "name" for path in source.values if path[:1] in (("aliases",), ("former_names",)) and path[1:]
    }
    for path, sort in (named | ({("name",): "name"} if "name" in record else {})).items():
        word = re.compile("[A-Za-z]+").search(text, _offset(source, path))
        yield sort, word.span()


def mutants(rules=FROZEN):
    for game in check_rules(Folders(rules)).compendium.rulesets.values():
        for record in (game, *game.entries):
            for sort, (start, end) in _spots(record):
                old = record.source.text[start:end]
                new = str(int(old) + 1) if sort.startswith("number") else f"{old}zq"
                yield Mutant(sort, rules, game.id, record.source.file, start, end, new)


_sound_files = {}


def _check(rules, game, mutant=None):
    """The real `check`, which reads only the changed file afresh, as `serve` does."""

    def read(data, file, schema):
        if mutant and file == mutant.file:
            text = data.decode()
            data = (text[: mutant.start] + mutant.text + text[mutant.end :]).encode()
        return read_document(data, file, schema)

    folders = Folders(rules)
    folders.sound_files = (
        {key: kept for key, kept in _sound_files.items() if key[0] != mutant.file} if mutant else _sound_files
    )
    with patch("compendium.loading.rulesets.read_document", read):
        return check_rules(folders, only=game)


_original = cache(_check)


def fate(mutant):
    before, after = _original(mutant.rules, mutant.game), _check(mutant.rules, mutant.game, mutant)
    if errors(after.problems):
        return "caught"
    games = (each.compendium.rulesets[mutant.game] for each in (before, after))
    return "shown" if compare(*games, quick=True) else "missed"


def is_sound(mutant, outcome):
    return outcome == "caught" or (outcome == "shown" and mutant.sort != "reference")


if __name__ == "__main__":
    everything = list(mutants(SHIPPED))
    totals = Counter(mutant.sort for mutant in everything)
    if sys.argv[1:]:
        random.Random(1).shuffle(everything)
        everything = [
            mutant
            for sort in totals
            for mutant in [m for m in everything if m.sort == sort][: int(sys.argv[1])]
        ]
    with ProcessPoolExecutor() as pool:
        outcomes = list(zip(everything, pool.map(fate, everything, chunksize=50), strict=True))
    tally = Counter((mutant.sort, outcome) for mutant, outcome in outcomes)
    print("| changed | tried | caught by `check` | only shown by `diff` | missed |")
    print("|---|---|---|---|---|")
    for sort, _ in totals.most_common():
        caught, shown, missed = (tally[sort, outcome] for outcome in ("caught", "shown", "missed"))
        tried = caught + shown + missed
        print(f"| a {sort} | {tried:,} | {caught:,} ({caught / tried:.0%}) | {shown:,} | {missed} |")
    unsound = [pair for pair in outcomes if not is_sound(*pair)]
    sys.exit("\n".join(map(str, unsound)) or None)
