"""Whole numbers, exact fractions and yes or no, as people type and read them."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache

from compendium.model.names import quoted
from compendium.model.problems import InputError

NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)
_LONGEST = 200
_GLYPHS = {"¼": " 1/4", "½": " 1/2", "¾": " 3/4", "⅛": " 1/8", "⁄": "/", "−": "-", "–": "-"}
_YES = ("yes", "true", "y", "on")
_NO = ("no", "false", "n", "off")


def plain(value: object) -> str:
    """Lower case, with single spaces and the keyboard's signs for typeset ones."""
    text = str(value).lower()
    for glyph, keys in _GLYPHS.items():
        text = text.replace(glyph, keys)
    return " ".join(text.split())


def is_digits(text: str) -> bool:
    return 0 < len(text) <= _LONGEST and not text.strip("0123456789")


def _split_sign(text: str) -> tuple[int, str]:
    if text[:1] in ("+", "-"):
        return (-1 if text[0] == "-" else 1), text[1:].strip()
    return 1, text


def parse_whole(value: object) -> int:
    """`3`, `03`, `+3` and `3.0` are all 3."""
    sign, text = _split_sign(plain(value))
    whole, point, decimals = text.partition(".")
    if not is_digits(whole) or (point and decimals not in ("0", "00")):
        raise InputError(f"{quoted(value)} is not a whole number.\nWrite it in digits alone, such as 3.")
    return sign * int(whole)


def _unsigned_fraction(text: str) -> Fraction | None:
    top, slash, bottom = (part.strip() for part in text.partition("/"))
    if slash:
        parts = top.replace("+", " ", 1).split()
        if not (1 <= len(parts) <= 2 and all(map(is_digits, [*parts, bottom])) and int(bottom)):
            return None
        return Fraction(int(parts[-1]), int(bottom)) + (int(parts[0]) if len(parts) == 2 else 0)
    whole, _, decimals = text.partition(".")
    return Fraction(int(whole + decimals), 10 ** len(decimals)) if is_digits(whole + decimals) else None


def parse_fraction(value: object) -> Fraction:
    """An exact amount, such as hearts: `1/2`, `1 1/2`, `1+1/2`, `0.5`, `1/2H` and `2 hearts` all read."""
    return value if isinstance(value, Fraction) else _typed_fraction(str(value))


@lru_cache(maxsize=1000)
def _typed_fraction(value: str) -> Fraction:
    sign, text = _split_sign(plain(value))
    for unit in ("hearts", "heart", "h"):
        if text.endswith(unit):
            text = text.removesuffix(unit).strip()
            break
    amount = _unsigned_fraction(text)
    if amount is None:
        raise InputError(f"{quoted(value)} is not an amount.\nWrite it like 2, 1/2, 1 1/2 or 0.5.")
    return sign * amount


def parse_flag(value: object) -> bool:
    text = plain(value)
    if text not in _YES + _NO:
        raise InputError(f"{quoted(value)} is neither yes nor no.\nWrite yes or no.")
    return text in _YES


def to_json(amount: Fraction | int) -> int | str:
    """Whole numbers are numbers; other fractions are text such as `"3/4"`."""
    return amount.numerator if amount.denominator == 1 else f"{amount.numerator}/{amount.denominator}"


def show(amount: Fraction | int) -> str:
    """As a player writes it: `1 1/2`."""
    if amount.denominator == 1:
        return str(amount.numerator)
    whole, part = divmod(abs(amount.numerator), amount.denominator)
    sign = "-" if amount.numerator < 0 else ""
    return f"{sign}{whole} {part}/{amount.denominator}" if whole else f"{sign}{part}/{amount.denominator}"


def counted(amount: Fraction | int, one: str, many: str = "") -> str:
    """`1/2 heart`, `1 heart`, `3 hearts`."""
    return f"{show(amount)} {one if 0 < abs(amount.numerator) <= amount.denominator else many or one + 's'}"


def percent(chance: Fraction | int) -> str:
    """To one decimal place, and never 0% or 100% for what is neither impossible nor certain."""
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    tenths = (2000 * chance.numerator + chance.denominator) // (2 * chance.denominator)
    return {0: "<0.1%", 1000: ">99.9%"}.get(tenths, f"{tenths // 10}.{tenths % 10}%")
