"""Stories: an example's title and story hold no typed number, in digits or in words from two up.

A typed number is one that the engine has not verified. Write `{name}` for a result or an input, and
`{entry.name}` for a field.

Passes:

    examples:
      - title: A shaky pool
        story: A pool of too few dice becomes {pool}.
        run: pool
        given: {pool: 2k3}
        expect: {pool: 3k2}

Fails:

    examples:
      - title: A shaky pool
        story: A pool of too few dice keeps only two.
        run: pool
        given: {pool: 2k3}
        expect: {pool: 3k2}
"""

import re
from collections.abc import Iterator

from compendium.model.entries import Entry
from compendium.model.links import LINK
from compendium.model.names import quoted
from compendium.model.numbers import NUMBER_WORDS
from compendium.model.problems import Problem
from compendium.model.prose import PLACEHOLDER
from compendium.model.rulesets import Ruleset

_WORDS = "|".join(NUMBER_WORDS[2:]) + "|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred|thousand|dozen"
_NUMBER = re.compile(rf"\d[\w/]*|[¼½¾]|\b(?:{_WORDS})\b", re.IGNORECASE)


def _own_words(text: str) -> str:
    """Without the names of entries and fields, which may hold a number: [[Two-Handed]]."""
    text = LINK.sub(lambda link: link["label"] or " ", text)
    return PLACEHOLDER.sub(lambda match: " " if match["name"][0].isalpha() else match[0], text)


def faults(entry: Entry, game: Ruleset) -> Iterator[Problem]:
    for path, text, _ in entry.marked("prose") if "examples" in entry.fields else ():
        if path[0] == "examples" and (number := _NUMBER.search(_own_words(text))):
            yield Problem(
                entry.source.at_words(path, number[0]),
                "typed-number",
                f"This example's {path[-1]} types out the number {quoted(number[0])}, which nothing checks.\n"
                "Write {name} to show a result or an input, or {entry.name} for a field.",
            )
