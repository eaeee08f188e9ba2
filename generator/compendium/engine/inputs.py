"""The types of a procedure's inputs. Each reads what a person typed and describes its form field."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from compendium.model.entries import Entry
from compendium.model.names import did_you_mean, listed, quoted, slug
from compendium.model.numbers import is_digits, parse_flag, parse_fraction, parse_whole, plain, show
from compendium.model.pools import MOST_DICE, Difficulty, Pool, parse_difficulty, parse_modifier, parse_pool
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

MOST_ITEMS = 100
_ONE_DIGIT = 9


class Input:
    """An input is required unless it has a `default` (written as a person would) or is `optional`."""

    type = "text"

    def __init__(self, key: str, label: str, *, default: object = None, optional: bool = False) -> None:
        self.key = key
        self.label = label
        self.default = default
        self.required = default is None and not optional

    def read(self, value: Any, game: Ruleset) -> Any:
        raise NotImplementedError

    def describe(self, game: Ruleset) -> dict[str, Any]:
        """What a form needs to ask for this input."""
        return {key: getattr(self, key) for key in ("key", "label", "type", "default", "required")}


class Number(Input):
    type = "number"

    def __init__(self, key: str, label: str, least: int = 0, most: int = 999, **options: Any) -> None:
        super().__init__(key, label, **options)
        self.least = least
        self.most = most

    def _check_range(self, number: Fraction | int) -> None:
        if not self.least <= number <= self.most:
            raise InputError(f"{show(number)} is out of range.\nGive {self.least} to {self.most}.")

    def read(self, value: Any, game: Ruleset) -> Fraction | int:
        number = parse_whole(value)
        self._check_range(number)
        return number

    def describe(self, game: Ruleset) -> dict[str, Any]:
        return {**super().describe(game), "least": self.least, "most": self.most}


class Amount(Number):
    """An exact fraction, such as hearts."""

    type = "amount"

    def read(self, value: Any, game: Ruleset) -> Fraction:
        amount = parse_fraction(value)
        self._check_range(amount)
        return amount


class Flag(Input):
    type = "flag"

    def __init__(self, key: str, label: str, default: bool = False) -> None:
        super().__init__(key, label, default=default)

    def read(self, value: Any, game: Ruleset) -> bool:
        return parse_flag(value)


class Choice(Input):
    """One of some words: a fixed list, or one that a function reads from the game."""

    type = "choice"

    def __init__(
        self, key: str, label: str, words: Sequence[str] | Callable[[Ruleset], Sequence[str]], **options: Any
    ) -> None:
        super().__init__(key, label, **options)
        self._words = words

    def words(self, game: Ruleset) -> list[str]:
        return list(self._words(game) if callable(self._words) else self._words)

    def _word(self, value: Any, game: Ruleset) -> str | None:
        return next((word for word in self.words(game) if slug(word) == slug(str(value))), None)

    def read(self, value: Any, game: Ruleset) -> Any:
        word = self._word(value, game)
        if word is None:
            raise InputError(
                f"{quoted(value)} is not a choice.\n{did_you_mean(str(value), self.words(game))}"
            )
        return word

    def describe(self, game: Ruleset) -> dict[str, Any]:
        return {**super().describe(game), "options": self.words(game)}


class NameChoice(Choice):
    """A choice whose words may name entries of one kind, after a `prefix`. Aliases and former names do too."""

    def __init__(
        self, key: str, label: str, words: Callable[[Ruleset], Sequence[str]], kind: str, prefix: str = ""
    ) -> None:
        super().__init__(key, label, words)
        self._kind = kind
        self._prefix = prefix

    def _word(self, value: Any, game: Ruleset) -> str | None:
        if word := super()._word(value, game):
            return word
        typed = plain(value)
        if not typed.startswith(self._prefix):
            return None
        found = game.matches(typed.removeprefix(self._prefix), [self._kind])
        return super()._word(self._prefix + found[0].name, game) if len(found) == 1 else None


class EntryInput(Choice):
    """An entry of these kinds, by name or as a mapping of its fields; or else one of `words`.

    `where` narrows the entries that fit. With `own`, an example may leave the input out to mean
    the entry that it stands in.
    """

    type = "entry"

    def __init__(
        self,
        key: str,
        label: str,
        kinds: Sequence[str],
        *,
        words: Sequence[str] | Callable[[Ruleset], Sequence[str]] = (),
        where: Callable[[Entry], bool] | None = None,
        own: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(key, label, words, **options)
        self.kinds = self.inline_kinds = kinds
        self._where = where
        self.own = own

    def fits(self, entry: Entry, game: Ruleset) -> bool:
        return self._where is None or self._where(entry)

    def _names(self, game: Ruleset) -> list[str]:
        return [
            game.name_of(entry, self.kinds) for entry in game.of_kind(*self.kinds) if self.fits(entry, game)
        ]

    def read(self, value: Any, game: Ruleset) -> Entry | str:
        if isinstance(value, dict) or hasattr(value, "__fspath__"):
            entry = game.unlisted(value, self.inline_kinds, f"The {self.key}")
        elif isinstance(value, Entry):
            entry = value
        elif word := self._word(value, game):
            return word
        elif self.words(game) and not game.matches(str(value), self.kinds):
            mend = did_you_mean(str(value), self.words(game) + self._names(game))
            raise InputError(f"{quoted(value)} is not a choice.\n{mend}")
        else:
            entry = game.find(str(value), *self.kinds)
        if not self.fits(entry, game):
            raise InputError(f"{entry.name} does not fit here.\nUse {listed(self._names(game), 'or')}.")
        return entry

    def describe(self, game: Ruleset) -> dict[str, Any]:
        ours = [game.name_of(each, self.kinds) for each in game.of_kind(*self.kinds) if each.get("ours")]
        described = {**super().describe(game), "options": self._names(game) + self.words(game)}
        return described | ({"ours": ours} if ours else {})


class PoolInput(Input):
    type = "pool"

    def read(self, value: Any, game: Ruleset) -> Pool:
        return parse_pool(value)


class Modifier(Input):
    """Bonuses and penalties to a pool, summed."""

    type = "modifier"

    def __init__(self, key: str, label: str) -> None:
        super().__init__(key, label, default="+0k0")

    def read(self, value: Any, game: Ruleset) -> Pool:
        terms = value if isinstance(value, list) else [value]
        return sum((parse_modifier(term) for term in terms), Pool(0, 0))


class DifficultyInput(Input):
    type = "difficulty"

    def read(self, value: Any, game: Ruleset) -> Difficulty:
        return parse_difficulty(value)


def read_faces(value: Any, sides: int, key: str | None = None) -> list[int]:
    """`6, 5, 4, 2` or `6 5 4 2`; and `6542`, where no face has two digits."""
    typed = ",".join(map(str, value)) if isinstance(value, list) else value
    faces = [face for face in plain(typed).strip("[]").replace(",", " ").split() if face != "none"]
    if sides <= _ONE_DIGIT and len(faces) == 1 and is_digits(faces[0]) and "0" not in faces[0]:
        faces = list(faces[0])
    if len(faces) > MOST_DICE:
        raise InputError(f"{len(faces)} dice are past the limit of {MOST_DICE} in a pool.", key, "limit")
    for face in faces:
        if not (is_digits(face) and 1 <= int(face) <= sides):
            raise InputError(
                f"{quoted(face)} is not a face of a d{sides}.\nGive each die as 1 to {sides}, with commas between.",
                key,
            )
    return [int(face) for face in faces]


class Dice(Input):
    """Faces already rolled. Left out, they are None, and `Run.dice` rolls them."""

    type = "dice"

    def __init__(self, key: str, label: str, sides: int = 6, optional: bool = True) -> None:
        super().__init__(key, label, optional=optional)
        self.sides = sides

    def read(self, value: Any, game: Ruleset) -> list[int] | Pool:
        return read_faces(value, self.sides)

    def describe(self, game: Ruleset) -> dict[str, Any]:
        return {**super().describe(game), "sides": self.sides}


class AnyDice(Dice):
    """Dice of up to so many sides. Their procedure knows how many, and passes them to `read_faces` again."""

    def read(self, value: Any, game: Ruleset) -> list[int]:
        is_run_together = is_digits(plain(value)) and int(plain(value)) > self.sides
        return read_faces(value, _ONE_DIGIT if is_run_together else self.sides)


class KeptDice(Dice):
    """The dice that one side kept, or a pool to roll for them."""

    type = "kept"

    def __init__(self, key: str, label: str, optional: bool = False) -> None:
        super().__init__(key, label, optional=optional)

    def read(self, value: Any, game: Ruleset) -> list[int] | Pool:
        return (
            parse_pool(value)
            if isinstance(value, str) and "k" in value.lower()
            else super().read(value, game)
        )


class Several(Input):
    """A list of another input's values, or one line of them with commas. Left out, it is empty."""

    type = "several"

    def __init__(self, item: Input) -> None:
        super().__init__(item.key, item.label, default=None if item.required else [])
        self.item = item

    def read(self, value: Any, game: Ruleset) -> list[Any]:
        if isinstance(value, str):
            value = [part for part in value.split(",") if part.strip()]
        items = value if isinstance(value, list) else [value]
        if len(items) > MOST_ITEMS:
            raise InputError(
                f"{len(items)} items are past the limit of {MOST_ITEMS} in a list.", code="limit"
            )
        return [self.item.read(item, game) for item in items]

    def describe(self, game: Ruleset) -> dict[str, Any]:
        return {**super().describe(game), "item": self.item.describe(game)}
