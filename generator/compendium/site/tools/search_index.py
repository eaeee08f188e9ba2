"""The text that the browser searches, as numbered words that are grouped by their Snowball stem."""

from __future__ import annotations

import re
import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

from Stemmer import Stemmer

# The sorts of passage. `assets/search/ranking.js` says what each is worth.
NAME, ALIAS, KEYWORD, PART, LABEL, SUMMARY, EXAMPLE, TEXT = "nakplset"
# A passage is its sort and its text. A page's first passage is its name.
Passage = tuple[str, str]

_NOT_PRONOUNCED = re.compile("['’‘ʼ`´′\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")


# `serve` asks again on each save, when almost nothing has changed.
@lru_cache(maxsize=1 << 17)
def words_of(text: str) -> tuple[str, ...]:
    """Must split as `assets/text.js` splits a query."""
    bare = _NOT_PRONOUNCED.sub("", unicodedata.normalize("NFD", text.lower()))
    return tuple(dict.fromkeys(map(sys.intern, _WORD.findall(bare))))


def _endings(stems: Mapping[str, str]) -> list[tuple[str, str]]:
    """What the stemmer did to more than one word, commonest first: "dodging" to "dodg" is ("ing", "").

    The browser has no stemmer, and tries these on a typed word that the index lacks.
    """
    changes: Counter[tuple[str, str]] = Counter()
    for word, stem in stems.items():
        # A regular stem starts its word, but for its last letter at most: "carry" has "carri".
        start = stem if word.startswith(stem) else stem[:-1]
        if word != stem and word.startswith(start):
            changes[word.removeprefix(start), stem.removeprefix(start)] += 1
    return [change for change, count in changes.most_common() if count > 1]


def encode(passages: Sequence[Passage], small: Collection[str], others: Iterable[str]) -> dict[str, Any]:
    """Each line of `forms` is a stem and then its words, which are numbered from 0 through all the lines.

    `passages` gives each passage's words by those numbers, and `sorts` has a letter for each passage.
    `small` words are left out of prose. `others` are words that need a stem though no passage may hold them.
    """
    texts = [
        [w for w in words_of(text) if sort not in (EXAMPLE, TEXT) or w not in small]
        for sort, text in passages
    ]
    # Common words get the short numbers.
    words = [word for word, _ in Counter(chain(*texts, others)).most_common()]
    stems = dict(zip(words, Stemmer("english", 0).stemWords(words), strict=True))
    forms = defaultdict(list)
    for word, stem in stems.items():
        forms[stem].append(word)
    numbers = {word: number for number, word in enumerate(chain(*forms.values()))}
    return {
        "forms": [" ".join([stem, *group]) for stem, group in forms.items()],
        "endings": _endings(stems),
        "sorts": "".join(sort for sort, _ in passages),
        "passages": [[numbers[word] for word in text] for text in texts],
    }
