"""Names as people type them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

_APOSTROPHES = "'’‘ʼ`´′"
_LONGEST_QUOTE = 80


@lru_cache(maxsize=20_000)
def slug(name: str) -> str:
    """A name as a file or an address. Two names with one slug are the same name."""
    words = name.lower().split()
    if "".join(words).isalnum():  # Nearly every name, and several times quicker than letter by letter.
        return "-".join(words)
    letters = [c if c.isalnum() else " " for c in name.lower() if c not in _APOSTROPHES]
    return "-".join("".join(letters).split())


@lru_cache(maxsize=2000)
def field_key(name: str) -> str:
    """A field's name as the schemas spell it: `Former Names` is `former_names`."""
    return slug(name).replace("-", "_")


def quoted(text: object) -> str:
    """Someone's text, fit to stand inside a one-line message."""
    line = " ".join(str(text).split())
    return f'"{line}"' if len(line) <= _LONGEST_QUOTE else f'"{line[:_LONGEST_QUOTE]}…"'


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """`a, b and c`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` most likely misspells."""
    from difflib import get_close_matches

    by_slug = {slug(candidate): candidate for candidate in known}
    typed = slug(name[:_LONGEST_QUOTE])
    matches = get_close_matches(typed, list(by_slug), n=1, cutoff=0.6)
    # Or the longest name that stands whole among its words: "XP Cost", "Brawler technique".
    matches = matches or sorted(
        (each for each in by_slug if f"-{each}-" in f"-{typed}-"), key=len, reverse=True
    )
    return by_slug[matches[0]] if matches else None


def did_you_mean(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """The mend for an unknown name: the nearest known one, or else `otherwise`, or else the choices."""
    names = list(known)
    match = nearest(name, names)
    if match:
        return f"Did you mean {quoted(match)}?"
    return otherwise or f"Use one of: {', '.join(names)}."
