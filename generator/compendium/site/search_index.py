"""The inverted index that the browser searches: each word, and the passages that hold it."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import pairwise
from operator import sub
from typing import Any

# The sorts of passage. `assets/search/ranking.js` says what each is worth.
NAME, ALIAS, KEYWORD, PART, LABEL, SUMMARY, TEXT = "nakplst"
# A passage is its sort and its text. A page's first passage is its name.
Passage = tuple[str, str]

_NOT_PRONOUNCED = re.compile("['’‘ʼ`´′\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")


# `serve` asks again on each save, when almost nothing has changed.
@lru_cache(maxsize=1 << 17)
def words_of(text: str) -> tuple[str, ...]:
    """Must split as `assets/text.js` splits a query."""
    bare = _NOT_PRONOUNCED.sub("", unicodedata.normalize("NFD", text.lower()))
    return tuple(dict.fromkeys(_WORD.findall(bare)))


def invert(passages: Iterable[Passage], small_words: Collection[str]) -> dict[str, Any]:
    """`sorts` has a letter for each passage. `words` lists passages by the gap from the one before.

    `runs` holds the words that stand together in names and short keywords, which people type as one.
    """
    sorts: list[str] = []
    places: defaultdict[str, list[int]] = defaultdict(list)
    runs: set[tuple[str, ...]] = set()
    for place, (sort, text) in enumerate(passages):
        sorts.append(sort)
        words = words_of(text)
        is_prose = sort in (SUMMARY, TEXT)
        for word in words:
            if not (is_prose and word in small_words):
                places[word].append(place)
        if len(words) > 1 and (sort in (NAME, ALIAS, PART) or (sort == KEYWORD and len(words) == 2)):
            runs.update([words], pairwise(words))
    return {
        "sorts": "".join(sorts),
        "words": {word: list(map(sub, found, [0, *found])) for word, found in sorted(places.items())},
        "runs": sorted(map(" ".join, runs)),
    }
