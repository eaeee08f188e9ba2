"""One entry, or one part of it, on its way out of format 1."""

from __future__ import annotations

from typing import Any

from compendium.model.names import slug
from compendium.model.numbers import parse_flag

Fields = dict[str, Any]

# New fields go before the first of these, so that the prose stays last.
_PROSE = ("uses", "text", "traits", "modes", "examples")


def several(value: Any) -> list[Any]:
    """Format 1 took one value, or several with commas, wherever it took a list."""
    if isinstance(value, str):
        return [each.strip() for each in value.split(",") if each.strip()]
    return value if isinstance(value, list) else [value] * bool(value)


def one_or_list(values: list[Any]) -> Any:
    return values[0] if len(values) == 1 else values


def without_blanks(fields: Fields) -> Fields:
    return {key: value for key, value in fields.items() if value not in ("", None, [], {})}


def _with_if(fields: Fields) -> Fields:
    """Python keeps the word `if` for itself, so the converters write `only`."""
    return {"if" if key == "only" else key: value for key, value in fields.items()}


class Draft:
    """`renames` maps each placeholder that has to change, such as `block.side`, to what replaces it."""

    def __init__(self, fields: Fields, renames: dict[str, str] | None = None) -> None:
        self.fields = dict(fields)
        self.renames = {} if renames is None else renames
        self.added: Fields = {}

    def is_called(self, *names: str) -> bool:
        own = [self.fields.get("name", ""), *several(self.fields.get("former_names"))]
        return any(slug(name) == slug(each) for name in names for each in own)

    def has(self, key: str) -> bool:
        return bool(self.fields.get(key))

    def says(self, key: str) -> str:
        return slug(str(self.fields.get(key, ""))).replace("-", " ")

    def take(self, key: str) -> Any:
        return self.fields.pop(key, None) or None

    def flag(self, key: str) -> bool:
        return parse_flag(self.take(key) or "no")

    def put(self, **fields: Any) -> None:
        self.added |= without_blanks(_with_if(fields))

    def append(self, key: str, spec: Fields) -> str:
        """Adds a modifier or an effect, and gives the placeholder that leads to it."""
        self.added.setdefault(key, []).append(without_blanks(spec))
        return f"{key}.{len(self.added[key])}"

    def spec(
        self, field: str, to: str, operator: str = "add", minus: bool = False, **rest: Any
    ) -> list[Fields]:
        """The modifier that a field was, under the field's own name; none if the field is absent or nothing."""
        value = self.take(field)
        if value is None:
            return []
        if (operator, str(value).strip("+- ").lower()) in (
            ("add", "0"),
            ("add", "0k0"),
            ("times", "1"),
            ("reduce", "0"),
        ):
            self.number(field, value)
            return []
        if minus:  # Its text cites the amount without a sign.
            self.renames[field] = f"-{field}"
        return [without_blanks({"to": to, operator: "-" * minus + value, **_with_if(rest), "as": field})]

    def modifier(self, field: str, to: str, operator: str = "add", minus: bool = False, **rest: Any) -> None:
        for spec in self.spec(field, to, operator, minus, **rest):
            self.append("modifiers", spec)

    def number(self, name: str, value: Any) -> None:
        for key, each in value.items() if isinstance(value, dict) else ():
            self.renames[f"{name}.{key}"] = f"{name}_{key}"
            self.number(f"{name}_{key}", each)
        if value and not isinstance(value, dict):
            self.added.setdefault("numbers", {})[name] = (
                ", ".join(map(str, value)) if isinstance(value, list) else value
            )

    def leave(self, *keys: str) -> None:
        """Fields that changed no sum stay for the text to show."""
        for key in keys:
            self.number(key, self.take(key))

    def done(self) -> Fields:
        items = list(self.fields.items())
        place = next((n for n, (key, _) in enumerate(items) if key in _PROSE), len(items))
        last = ("modifiers", "effects", "numbers")
        added = {
            key: self.added[key]
            for key in sorted(self.added, key=lambda key: key in last and 1 + last.index(key))
        }
        # What was added by hand, to a file that is not yet upgraded, stays.
        for key in added.keys() & self.fields.keys():
            old = self.fields[key]
            added[key] = (
                old | added[key] if key == "numbers" else several(old) + added[key] if key in last else old
            )
        return dict(items[:place]) | added | {key: value for key, value in items[place:] if key not in added}
