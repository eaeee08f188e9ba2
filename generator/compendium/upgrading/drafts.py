"""One entry, or one part of it, on its way out of format 1. Every value is still the text that was typed."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from compendium.model.names import listed, slug
from compendium.model.numbers import parse_flag, parse_fraction, show
from compendium.model.pools import parse_modifier
from compendium.model.problems import InputError

Fields = dict[str, Any]

# New fields go before the first of these, so that the prose stays last.
_PROSE = ("uses", "text", "traits", "modes", "examples")
_MECHANICS = ("modifiers", "effects", "numbers")
_NO_CHANGE = {"add": ("0", "+0k0"), "reduce": ("0",), "times": ("1",)}


def several(value: Any) -> list[Any]:
    """Format 1 took one value, or several with commas, wherever it took a list."""
    if isinstance(value, str):
        value = [each.strip() for each in value.replace("\n", ",").split(",")]
    return [each for each in (value if isinstance(value, list) else [value]) if each]


def one_or_list(values: list[Any]) -> Any:
    return values[0] if len(values) == 1 else values


def stated(fields: Fields | None = None, /, **more: Any) -> Fields:
    """Without what is blank. Python keeps the word `if` for itself, so `only` stands for it."""
    both = (fields or {}) | more
    return {"if" if key == "only" else key: each for key, each in both.items() if each}


def as_shown(value: Any) -> str:
    """A value as a placeholder showed it: `0.5H` as `1/2`."""
    if isinstance(value, list):
        return listed(map(as_shown, value))
    if isinstance(value, dict):
        return str(value.get("name", ""))
    with suppress(InputError):
        return show(parse_fraction(value))
    with suppress(InputError):
        return parse_modifier(value).signed()
    with suppress(InputError):
        return "yes" if parse_flag(value) else "no"
    return " ".join(value.split())


class Draft:
    """`renames` maps each placeholder that has a new name, such as `block.side`, to that name."""

    def __init__(self, fields: Fields) -> None:
        self.old = fields
        self.fields = dict(fields)
        self.added: Fields = {}
        self.renames: dict[str, str] = {}
        self.parts = {
            key: [Draft(each) for each in several(fields[key])]
            for key in ("traits", "modes")
            if fields.get(key)
        }

    def names(self) -> list[str]:
        others = (each for key in ("former_names", "aliases") for each in several(self.old.get(key)))
        return [str(each) for each in (self.old.get("name", ""), *others)]

    def is_called(self, name: str) -> bool:
        return slug(name) in map(slug, [self.names()[0], *several(self.old.get("former_names"))])

    def has(self, key: str) -> bool:
        return bool(self.fields.get(key) or self.added.get(key))

    def amounts(self, key: str) -> bool:
        """Whether it has this number, and that is more than nothing."""
        return self.has(key) and bool(parse_fraction(self.fields[key]))

    def says(self, key: str) -> str:
        return slug(self.fields.get(key, "")).replace("-", " ")

    def take(self, key: str) -> Any:
        return self.fields.pop(key, None) or None

    def flag(self, key: str) -> bool:
        return parse_flag(self.take(key) or "no")

    def put(self, **fields: Any) -> None:
        self.added |= stated(fields)

    def modify(self, to: str, **rest: Any) -> None:
        self.added.setdefault("modifiers", []).append(stated(to=to, **rest))

    def effect(self, fields: Fields | None = None, /, **more: Any) -> str:
        """Adds one, and gives the placeholder that leads to it."""
        self.added.setdefault("effects", []).append(stated(fields, **more))
        return f"effects.{len(self.added['effects'])}"

    def cited(self, field: str, key: str) -> Fields:
        """A field's value as the `key` of a modifier or an effect, still cited by the field's name."""
        return {key: self.take(field), "as": field}

    def spec(self, field: str, to: str, operator: str = "add", **rest: Any) -> list[Fields]:
        """The modifier that a field was; none if it is absent or changes nothing. `subtract` adds its negative."""
        if not self.has(field):
            return []
        if as_shown(self.fields[field]) in _NO_CHANGE.get(operator.replace("subtract", "add"), ()):
            self.leave(field)
            return []
        value = self.take(field)
        if operator == "subtract":
            operator, value, self.renames[field] = "add", show(-parse_fraction(value)), f"-{field}"
        return [stated({"to": to, operator: value, **rest, "as": field})]

    def modifier(self, field: str, to: str, operator: str = "add", **rest: Any) -> None:
        for spec in self.spec(field, to, operator, **rest):
            self.modify(**spec)

    def number(self, name: str, value: Any) -> None:
        if isinstance(value, dict):
            for key, each in value.items():
                self.renames[f"{name}.{key}"] = f"{name}_{key}"
                self.number(f"{name}_{key}", each)
        elif value:
            self.added.setdefault("numbers", {})[name] = as_shown(value)

    def leave(self, *keys: str) -> None:
        """Fields that changed no sum stay for the text to show."""
        for key in keys:
            self.number(key, self.take(key))

    def done(self) -> Fields:
        fields, added = dict(self.fields), stated(self.added)
        for key, parts in self.parts.items():
            done = [each.done() for each in parts]
            fields[key] = done if isinstance(fields[key], list) else done[0]
        # What was added by hand, to a file that is not yet upgraded, stays.
        for key in [key for key in added if fields.get(key)]:
            if key in ("modifiers", "effects"):
                added[key] = several(fields[key]) + added[key]
            else:
                added[key] = fields[key] | added[key] if key == "numbers" else fields[key]
        order = [key for key in added if key not in _MECHANICS] + [key for key in _MECHANICS if key in added]
        keys = list(fields)
        place = next((n for n, key in enumerate(keys) if key in _PROSE), len(keys))
        return {key: (fields | added)[key] for key in [*keys[:place], *order, *keys[place:]]}
