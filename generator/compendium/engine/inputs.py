"""The types of a procedure's inputs. Each reads what a person typed and describes its form field."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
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

# From the values of the inputs that one follows, its options: None for all, and none if it does not apply.
Offer = Callable[[Ruleset, Mapping[str, Any]], Sequence[str] | None]


def never(game: Ruleset, form: Mapping[str, Any]) -> list[str]:
    """The offer of an input that a form shows only if a link or an example fills it, as other fields do its job."""
    return []


def unless(key: str) -> dict[str, Any]:
    """The options of an input that applies only while another is blank."""
    return {"follows": (key,), "offer": lambda game, form: [] if form.get(key) else None}


class Input:
    """An input is required unless it has a `default` (written as a person would) or is `optional`.

    The rest is for forms. A `hint` stands under the field, and a `folded` field under More options. A form is
    given the `offer` again when one of the inputs that it `follows` changes, and drops what is no longer offered.
    """

    type = "text"
    sample = ""
    insists = False

    def __init__(
        self,
        key: str,
        label: str,
        *,
        default: object = None,
        optional: bool = False,
        hint: str = "",
        folded: bool | None = None,
        follows: Sequence[str] = (),
        offer: Offer | None = None,
    ) -> None:
        self.hint = hint
        self.folded = folded
        self.follows = list(follows)
        self.offer = offer
        self.key = key
        self.label = label
        self.default = default
        self.required = default is None and not optional

    def read(self, value: Any, game: Ruleset) -> Any:
        raise NotImplementedError

    def how_to_fill(self) -> str:
        return f"Fill it in, such as {self.sample}." if self.sample else "Fill it in."

    def is_among(self, value: Any, offered: Sequence[str]) -> bool:
        return value in offered

    def refitted(self, value: Any, offered: Sequence[str] | None, news: Sequence[str], game: Ruleset) -> Any:
        """What its field holds once the inputs in `news` have changed."""
        return value if offered is None or self.is_among(value, offered) else None

    def describe(self, game: Ruleset) -> dict[str, Any]:
        """What a form needs to ask for this input."""
        keys = (
            "key",
            "label",
            "type",
            "default",
            "required",
            "sample",
            "hint",
            "folded",
            "follows",
            "insists",
        )
        return {key: getattr(self, key) for key in keys}


class Number(Input):
    type = "number"

    def __init__(self, key: str, label: str, least: int = 0, most: int = 999, **options: Any) -> None:
        super().__init__(key, label, **options)
        self.least = least
        self.most = most

    def how_to_fill(self) -> str:
        return "Fill in a number."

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
    sample = "1/2"

    def read(self, value: Any, game: Ruleset) -> Fraction:
        amount = parse_fraction(value)
        self._check_range(amount)
        return amount


class Flag(Input):
    type = "flag"

    def __init__(self, key: str, label: str, default: bool = False, **options: Any) -> None:
        super().__init__(key, label, default=default, **options)

    def read(self, value: Any, game: Ruleset) -> bool:
        return parse_flag(value)


class Choice(Input):
    """One of some words: a fixed list, or one that a function reads from the game.

    If it `insists`, a form that offers only some of them is never blank: it picks the first.
    """

    type = "choice"

    def __init__(
        self,
        key: str,
        label: str,
        words: Sequence[str] | Callable[[Ruleset], Sequence[str]],
        insists: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(key, label, **options)
        self._words = words
        self.insists = insists

    def how_to_fill(self) -> str:
        return "Choose from its list."

    def refitted(self, value: Any, offered: Sequence[str] | None, news: Sequence[str], game: Ruleset) -> Any:
        kept = super().refitted(value, offered, news, game)
        return offered[0] if kept is None and offered and self.insists else kept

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
    sample = "4k3"

    def read(self, value: Any, game: Ruleset) -> Pool:
        return parse_pool(value)


class Modifier(Input):
    """Bonuses and penalties to a pool, summed."""

    type = "modifier"
    sample = "+1k0"

    def __init__(self, key: str, label: str) -> None:
        super().__init__(key, label, default="+0k0")

    def read(self, value: Any, game: Ruleset) -> Pool:
        terms = value if isinstance(value, list) else [value]
        return sum((parse_modifier(term) for term in terms), Pool(0, 0))


class DifficultyInput(Input):
    type = "difficulty"
    sample = "2(4)"

    def read(self, value: Any, game: Ruleset) -> Difficulty:
        return parse_difficulty(value)


def read_faces(value: Any, sides: int, key: str | None = None) -> list[int]:
    """`6, 5, 4, 2` or `6 5 4 2`; and `6542`, where no face has two digits.

    Where one may have, a point parts them too, since a phone's number keyboard may have neither comma nor space.
    """
    typed = ",".join(map(str, value)) if isinstance(value, list) else value
    text = plain(typed).strip("[]").replace(",", " ").replace(".", " " if sides > _ONE_DIGIT else ".")
    faces = [face for face in text.split() if face != "none"]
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

    def __init__(self, key: str, label: str, sides: int = 6, optional: bool = True, **options: Any) -> None:
        super().__init__(key, label, optional=optional, **options)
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


class Several(Input):
    """A list of another input's values, or one line of them with commas. Left out, it is empty."""

    type = "several"

    def __init__(self, item: Input) -> None:
        shared: dict[str, Any] = {key: getattr(item, key) for key in ("hint", "folded", "follows", "offer")}
        super().__init__(item.key, item.label, default=None if item.required else [], **shared)
        self.item = item

    def how_to_fill(self) -> str:
        return self.item.how_to_fill()

    def refitted(self, value: Any, offered: Sequence[str] | None, news: Sequence[str], game: Ruleset) -> Any:
        if offered is None or not isinstance(value, list):
            return super().refitted(value, offered, news, game)
        return [each for each in value if self.item.is_among(each, offered)] or None

    def read(self, value: Any, game: Ruleset) -> list[Any]:
        if isinstance(value, str):
            text = value.replace(".", ",") if self.item.type == "dice" else value
            value = [part for part in text.split(",") if part.strip()]
        items = value if isinstance(value, list) else [value]
        if len(items) > MOST_ITEMS:
            raise InputError(
                f"{len(items)} items are past the limit of {MOST_ITEMS} in a list.", code="limit"
            )
        return [self.item.read(item, game) for item in items]

    def describe(self, game: Ruleset) -> dict[str, Any]:
        return {**super().describe(game), "item": self.item.describe(game)}
