"""The checks' docstrings, taken apart for the reference page."""

import re
import textwrap
from typing import NamedTuple

from compendium.checks import CHECKS
from compendium.loading.naming import linking

_SAMPLE = re.compile(r"^(Passes|Fails|Warns):$", re.MULTILINE)


class Manual(NamedTuple):
    title: str
    text: str
    samples: list[tuple[str, str]]  # The verdict, and some lines of an entry that earn it.


def manuals() -> list[Manual]:
    found = []
    for module in (linking, *CHECKS):
        head, *rest = _SAMPLE.split(module.__doc__ or "")
        title, _, text = head.strip().partition(": ")
        samples = [
            (verdict, textwrap.dedent(lines).strip())
            for verdict, lines in zip(rest[::2], rest[1::2], strict=True)
        ]
        found.append(Manual(title, text[:1].upper() + text[1:], samples))
    return found
