"""Amounts: prose may not type out other hearts, MP or XP than its entry's own fields hold.

That is how a field gets changed and its sentence forgotten. Show the field with a placeholder. If the
amount is about something else, put the number itself in braces.

Passes:

    text: |
      Costs {xp} XP. A tutor may ask {1} XP more.

Fails:

    text: |
      Costs 7 XP.
"""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice

from compendium.model.entries import Entry
from compendium.model.names import quoted
from compendium.model.numbers import NUMBER_WORDS, parse_fraction, show
from compendium.model.problems import MOST_PROBLEMS, InputError, Problem
from compendium.model.rulesets import Ruleset

_WORDS = {word: Fraction(value) for value, word in enumerate(NUMBER_WORDS)} | {
    "half a": Fraction(1, 2),
    "a quarter": Fraction(1, 4),
    "a quarter of a": Fraction(1, 4),
}
_UNITS = {"h": "heart", "m": "MP", "x": "XP", "e": "XP"}
_AMOUNT = re.compile(
    rf"(?<![\w{{/.])(?P<amount>(?:\d{{1,9}}[ +]?)?(?:\d{{1,9}}/\d{{1,9}}|[¼½¾])|\d{{0,9}}\.?\d{{1,9}}|{'|'.join(_WORDS)})"
    r"[*_]{0,2}(?:[\s-]?(?:of a |more |extra )?(?P<unit>hearts?\b(?! container)|MP\b|magic points?\b|E?XP\b)|H\b)",
    re.IGNORECASE,
)


def _drifted(entry: Entry) -> Iterator[Problem]:
    held: dict[str, dict[Fraction, str]] = {}
    for path, schema in entry.source.marks.items():
        if "x-unit" in schema:
            name = ".".join(str(step + 1) if isinstance(step, int) else step for step in path)
            name = entry.value_at(path[:-1]).get("as", name) if isinstance(path[-1], str) else name
            held.setdefault(schema["x-unit"], {}).setdefault(abs(parse_fraction(entry.value_at(path))), name)
    # What the text alone shows has no unit, so it may be an amount of anything.
    shown = {text.lower().strip(" hearts") for path, text, _ in entry.marked("line") if "numbers" in path}
    for path, text, _ in entry.marked("prose") if held else ():
        for match in _AMOUNT.finditer(text) if path[0] != "examples" else ():
            unit, typed = _UNITS[(match["unit"] or "h")[0].lower()], match["amount"]
            try:
                amount = _WORDS[typed.lower()] if typed.lower() in _WORDS else parse_fraction(typed)
            except InputError:
                continue
            if unit in held and amount not in held[unit] and show(amount) not in shown:
                value, field = next(iter(held[unit].items()))
                yield Problem(
                    entry.source.at_words(path, match[0]),
                    "typed-amount",
                    f"This sentence says {quoted(match[0])}, but the {field} of {entry.name} is {show(value)}.\n"
                    f"Write {{{field}}} to show the field, or {{{show(amount)}}} if this amount is something else.",
                )


def faults(entry: Entry, game: Ruleset) -> Iterator[Problem]:
    if entry.whole:
        yield from islice(_drifted(entry), MOST_PROBLEMS)
