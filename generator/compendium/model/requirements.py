"""Requirements as players say them: `Melee 3`, `Lunging Strike`, `Melee or Heavy 2`.

A name that would read as grammar is stored in curly quotes, as in `“Do or Die” or Melee 3`, so that an
item can be read without its game. The loader straightens typed quotes, so no name holds one.
"""

from __future__ import annotations

from collections.abc import Callable

from compendium.model.entries import Entry
from compendium.model.names import quoted, slug
from compendium.model.numbers import is_digits
from compendium.model.problems import InputError

_CODE = "bad-requirement"
_JOINS = (",", "or")
_MOST_WORDS = 24  # Of a name that holds a comma or an "or".


class Need:
    """One way to meet a requirement: a name, with a rank if it names a skill or a stat."""

    __slots__ = ("name", "rank")

    def __init__(self, name: str, rank: int | None = None) -> None:
        self.name = name
        self.rank = rank

    def __repr__(self) -> str:
        return self.name if self.rank is None else f"{self.name} {self.rank}"


def _is_plain(name: str) -> bool:
    """Whether the grammar reads this as one name and nothing else."""
    try:
        needs = [need for item in split_requirements(name) for need in parse_requirement(item)]
    except InputError:
        return False
    return len(needs) == 1 and needs[0].rank is None


def show_requirement(choices: list[Need]) -> str:
    return " or ".join(
        repr(need if _is_plain(need.name) else Need(f"“{need.name}”", need.rank)) for need in choices
    )


def _words(text: str) -> list[str]:
    """A comma is a word of its own, and so is a whole name in curly quotes."""
    words = []
    for piece in text.split("”"):
        loose, quote, name = piece.partition("“")
        words += loose.replace(";", ",").replace(",", " , ").split() + [f"“{name}”"] * bool(quote)
    return words


def _joined(words: list[str]) -> str:
    return " ".join(words).replace(" ,", ",")


def _name_at(words: list[str], is_name: Callable[[str, bool], bool]) -> int:
    """How many of the first words make the longest name that the grammar would misread."""
    ends = [end for end, word in enumerate([*words, ","]) if end and word.lower() in _JOINS]
    for end in reversed(ends):
        for length in (end, end - 1) if is_digits(words[end - 1].rstrip(".+")) else (end,):
            name = _joined(words[:length])
            if length and words[length - 1] != "," and is_name(name, length < end) and not _is_plain(name):
                return length
    return 0


def quote_names(line: str, is_name: Callable[[str, bool], bool]) -> str:
    """Lets existing names win over the grammar. `is_name` is told whether a rank follows."""
    words, done, start = _words(line), [","], 0
    while start < len(words):
        length = _name_at(words[start : start + _MOST_WORDS], is_name) if done[-1].lower() in _JOINS else 0
        done.append(f"“{_joined(words[start : start + length])}”" if length else words[start])
        start += length or 1
    return _joined(done[1:])


def _between(words: list[str], join: str) -> list[list[str]]:
    groups: list[list[str]] = [[]]
    for word in words:
        if word.lower() == join:
            groups.append([])
        else:
            groups[-1].append(word)
    return groups


def split_requirements(line: str) -> list[str]:
    """The items of a line of requirements. All of them are required."""
    items = [" ".join(words) for words in _between(_words(line), ",")]
    if any(item.lower().startswith("or ") for item in items[1:]):
        choices = [item[3:] if item.lower().startswith("or ") else item for item in items if item]
        raise InputError(
            f'{quoted(line)} has a comma before "or". A comma means "and", so this could be read two ways.\n'
            f'Put "or" between the choices, with no commas: {" or ".join(choices)}',
            code=_CODE,
        )
    return [item for item in items if item and (slug(item) != "none" or "“" in item)]


def _need(words: list[str], item: str) -> Need:
    text = " ".join(words).rstrip(" .+")
    name = text.rstrip("0123456789")
    rank = text[len(name) :]
    if len(words) == 1 + is_digits(rank) and name.rstrip() == words[0] and name[:1] == "“":
        return Need(words[0][1:-1], int(rank) if rank else None)
    # Names ignore signs, which would turn "Melee < 3" or "!Goron" into its opposite.
    if not slug(name) or (rank and not is_digits(rank)) or name[0] == "!" or any(c in name for c in "<>≤≠"):
        raise InputError(
            f"{quoted(item)} is not a requirement.\nWrite a name, with a rank if it has one: Melee 3.",
            code=_CODE,
        )
    if rank and name.rstrip()[-1] in "-−./":
        raise InputError(
            f"{quoted(item)} has a rank that is not a whole number from 1 up.\nWrite it like Melee 3.",
            code=_CODE,
        )
    words = text.split()
    if any(map(is_digits, words[1:-1])):
        rest = (
            f"{word}," if is_digits(word) else word
            for word in words[:-1]
            if word.lower() not in ("and", "-", "&")
        )
        raise InputError(
            f"{quoted(item)} runs several requirements together.\nPut commas between them: {' '.join(rest)} {words[-1]}",
            code=_CODE,
        )
    return Need(name.strip(), int(rank) if rank else None)


def parse_requirement(item: str) -> list[Need]:
    """The choices of one item; any one of them meets it."""
    return [_need(words, item) for words in _between(_words(item), "or")]


def first_price(entry: Entry) -> int | None:
    """The XP of one purchase, which is what meeting a requirement takes; None if there is no such number."""
    price = entry.fields.get("xp")
    price = price[0] if price and isinstance(price, list) else price
    return price if isinstance(price, int) else None
