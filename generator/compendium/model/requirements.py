"""Requirements as players say them: `Melee 3`, `Lunging Strike`, `Melee or Heavy 2`."""

from __future__ import annotations

from compendium.model.entries import Entry
from compendium.model.names import quoted, slug
from compendium.model.numbers import is_digits
from compendium.model.problems import InputError

_CODE = "bad-requirement"


class Need:
    """One way to meet a requirement: a name, with a rank if it names a skill or a stat."""

    __slots__ = ("name", "rank", "rank_is_shared")

    def __init__(self, name: str, rank: int | None = None, rank_is_shared: bool = False) -> None:
        self.name = name
        self.rank = rank
        self.rank_is_shared = rank_is_shared

    def __repr__(self) -> str:
        return self.name if self.rank is None else f"{self.name} {self.rank}"


def show_requirement(choices: list[Need]) -> str:
    return " or ".join(map(repr, choices))


def split_requirements(line: str) -> list[str]:
    """The items of a line of requirements. All of them are required."""
    line = " ".join(line.split())
    items = [item.strip() for item in line.replace(";", ",").split(",")]
    if any(item.lower().startswith("or ") for item in items[1:]):
        choices = [item[3:] if item.lower().startswith("or ") else item for item in items if item]
        raise InputError(
            f'{quoted(line)} has a comma before "or". A comma means "and", so this could be read two ways.\n'
            f'Put "or" between the choices, with no commas: {" or ".join(choices)}',
            code=_CODE,
        )
    return [item for item in items if item and slug(item) != "none"]


def _need(words: list[str], item: str) -> Need:
    text = " ".join(words).rstrip(" .+")
    name = text.rstrip("0123456789")
    rank = text[len(name) :]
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
    """The choices of one item; any one of them meets it. A lone last rank applies to each."""
    groups: list[list[str]] = [[]]
    for word in item.split():
        if word.lower() == "or":
            groups.append([])
        else:
            groups[-1].append(word)
    *others, last = [_need(words, item) for words in groups]
    if last.rank is not None and all(need.rank is None for need in others):
        others = [Need(need.name, last.rank, rank_is_shared=True) for need in others]
    return [*others, last]


def first_price(entry: Entry) -> int | None:
    """The XP of one purchase, which is what meeting a requirement takes; None if there is no such number."""
    price = entry.fields.get("xp")
    price = price[0] if price and isinstance(price, list) else price
    return price if isinstance(price, int) else None
