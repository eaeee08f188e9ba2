"""The book's alphabetical index."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import filterfalse, groupby
from typing import NamedTuple
from unicodedata import combining, normalize

from compendium.model.entries import Entry
from compendium.model.names import slug
from compendium.model.rulesets import Ruleset
from compendium.site.making.pages import Site
from compendium.site.paper.sections import odds_in_book

# An option's name, such as "once", means nothing away from its ruling.
_NOT_INDEXED = ("options", "examples")
# Prose sets a term in bold where it defines it. Bold that starts with a capital is a heading or a stress.
_DEFINED = re.compile(r"<strong>([a-z][a-z -]*)</strong>")
_ARTICLE = re.compile(r"^(The|An?) (.+)")


class Term(NamedTuple):
    """`gloss` tells namesakes apart: it is the entry's kind after its own name, and its name after any other."""

    words: str
    gloss: str
    entry: Entry


def _order(words: str) -> str:
    return slug(words if words.isascii() else "".join(filterfalse(combining, normalize("NFKD", words))))


def _terms(site: Site, entry: Entry) -> Iterator[Term]:
    kind = "note" if entry.get("editorial") else "" if entry.kind == "rule" else entry.kind
    yield Term(entry.name, kind, entry)
    for name in entry.get("aliases", []) + entry.get("former_names", []):
        yield Term(name, f"see {entry.name}", entry)
    for key, items in entry.fields.items():
        for item in items if isinstance(items, list) and key not in _NOT_INDEXED else ():
            if isinstance(item, dict) and "name" in item:
                yield Term(str(item["name"]), f"in {entry.name}", entry)
    if odds_in_book(site, entry):
        yield Term("Odds", f"in {entry.name}", entry)
    for words in _DEFINED.findall(site.prose(entry, "text")):
        yield Term(words.capitalize(), f"in {entry.name}", entry)


def _initial(term: Term) -> str:
    first = _order(term.words)[:1]
    return first.upper() if first.isalpha() else "#"


def index_of(site: Site, game: Ruleset) -> list[tuple[str, list[Term]]]:
    """By first letter. "The Damage Floor" stands under D."""
    found: dict[tuple[str, Entry], Term] = {}
    removed = [Term(entry.name, "removed by the house", entry) for entry in game.removed]
    for term in [*(term for entry in game.entries for term in _terms(site, entry)), *removed]:
        words = _ARTICLE.sub(r"\2, \1", term.words)
        found.setdefault((_order(words), term.entry), term._replace(words=words))
    terms = [term for _, term in sorted(found.items(), key=lambda item: item[0][0])]
    return [(letter, list(group)) for letter, group in groupby(terms, _initial)]
