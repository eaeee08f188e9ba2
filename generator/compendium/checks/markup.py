"""Markup: prose must have one meaning, and show all of its words.

A table row has no more cells than headings. A list follows a blank line, a colon or a finished sentence,
so that it cannot be taken for a wrapped line. Prose pasted from the old wiki must lose its `|Skill|` bars.

Passes:

    text: |
      Make a [[Melee]] attack for 2*Power*rank damage, then roll:
      1. You stumble.
      6. Your foe does.

Fails:

    text: |
      The damage is your Power
      - its armor
      - 1

Fails:

    text: |
      | Roll | Result |
      |---|---|
      | 6 | A rupee | or two |

Fails:

    text: |
      Make a |Melee| attack.
"""

import re
from collections.abc import Iterator

from compendium.loading.slips.mends import WIKI_SKILL, wiki_markup
from compendium.model.blocks import Layout
from compendium.model.entries import Record
from compendium.model.problems import Problem
from compendium.model.rulesets import Ruleset

_TABLE_RULE = re.compile(r"-:? ?\||\| ?:?-")


def faults(record: Record, game: Ruleset) -> Iterator[Problem]:
    for path, text, _ in record.marked("prose"):
        for words, skip, code, message in Layout(text).slips if "\n" in text else ():
            yield Problem(record.source.at_words(path, words, skip), code, message)
        if "|" in text and (match := WIKI_SKILL.search(text)) and not _TABLE_RULE.search(text):
            at = record.source.at_words(path, match[0])
            if slip := wiki_markup(record.source.line(at.line), r"[[\1]]"):
                yield Problem(at, *slip)
