"""Markup: prose pasted from the old wiki must lose its `|Skill|` bars, which would show as typed.

Passes:

    text: |
      Make a [[Melee]] attack.

Fails:

    text: |
      Make a |Melee| attack.
"""

import re
from collections.abc import Iterator

from compendium.loading.mends import WIKI_SKILL, wiki_markup
from compendium.model.problems import Problem
from compendium.model.rulesets import Ruleset

_TABLE_RULE = re.compile(r"-:? ?\||\| ?:?-")


def check(game: Ruleset) -> Iterator[Problem]:
    for record in (game, *game.entries):
        for path, text, _ in record.marked("prose"):
            if "|" in text and (match := WIKI_SKILL.search(text)) and not _TABLE_RULE.search(text):
                at = record.source.at_words(path, match[0])
                if slip := wiki_markup(record.source.line(at.line), r"[[\1]]"):
                    yield Problem(at, *slip)
