"""Any field's value as a page shows it, going by its schema alone."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup, escape

from compendium.model.entries import Entry
from compendium.model.numbers import counted, show
from compendium.model.values import in_words, is_amount, label_of, narrowed, shown_fields
from compendium.site.making.addresses import url
from compendium.site.making.graph import Choice
from compendium.site.making.pages import Site
from compendium.site.making.prose import inline

if TYPE_CHECKING:
    from compendium.model.entries import FieldPath, Schema

_MOST_HEARTS_DRAWN = 5
_LONGEST_IN_A_ROW = 32


class Stat(NamedTuple):
    """A labelled value. A table sorts by `number`, if there is one, and filters by `choices`."""

    key: str
    label: str
    html: Markup
    number: Fraction | None = None
    choices: tuple[str, ...] = ()
    mark: Markup = Markup()

    def marked(self, mark: Markup) -> Stat:
        """With the mark of the ruling that it rests on, after its value."""
        return self._replace(html=self.html + mark, mark=mark) if mark not in self.html else self

    @property
    def text(self) -> str:
        return self.html.striptags()

    @property
    def is_long(self) -> bool:
        return len(self.html) > _LONGEST_IN_A_ROW and len(self.text) > _LONGEST_IN_A_ROW


def link(entry: Entry, label: str = "") -> Markup:
    return Markup(f'<a href="{url(entry)}">{escape(label or entry.name)}</a>')


def joined(parts: Iterable[Markup | str], between: str = ", ") -> Markup:
    return Markup(between).join(parts)


def hearts(amount: Fraction, signed: bool = False, most: int = _MOST_HEARTS_DRAWN) -> Markup:
    """The amount in words, after that many hearts drawn."""
    words = ("+" if signed and amount > 0 else "") + counted(amount, "heart")
    if signed or not 0 < amount <= most:
        return escape(words)
    return Markup(f'<i class="hearts" style="--full:{float(amount):.3g};--of:{ceil(amount)}"></i>{words}')


def requirements(items: list[list[Choice]]) -> Markup:
    return joined(joined((link(choice.entry, str(choice)) for choice in item), " or ") for item in items)


def _scalar(site: Site, entry: Entry, path: FieldPath, schema: Schema, label: str) -> Stat:
    key, value, mark = str(path[-1]), entry.value_at(path), schema.get("x-type")
    if mark == "prose":
        return Stat(key, label, inline(site.prose(entry, *path)))
    target = next((each.target for each in entry.links if each.path == path), None) if mark == "ref" else None
    if target:
        return Stat(
            key, label, link(target, site.name(target, schema.get("x-kinds", ()))), choices=(target.name,)
        )
    words = in_words(value, schema, label)
    if is_amount(value, schema):
        number, is_drawn = Fraction(value), schema.get("x-unit") == "heart" and not schema.get("x-signed")
        return Stat(key, label, hearts(number) if is_drawn else escape(words), number, (show(number),))
    words = words[:1].upper() + words[1:] if words[:2].isalpha() else words
    return Stat(key, label, escape(words), choices=(words,))


def stat(site: Site, entry: Entry, path: FieldPath, schema: Schema, label: str = "") -> Stat:
    """The value at `path`, which `schema` describes."""
    key, value = str(path[-1]), entry.value_at(path)
    label, schema = label or label_of(key, schema), narrowed(schema, value)
    if schema.get("x-type") == "requirements":
        return Stat(key, label, requirements(site.graph.requirements[entry]))
    if isinstance(value, list):
        items = [stat(site, entry, (*path, i), schema.get("items", {}), label) for i in range(len(value))]
        html = joined((item.html for item in items), "<br>" if value and isinstance(value[0], dict) else ", ")
        number = items[0].number if items else None
        return Stat(key, label, html, number, tuple(choice for item in items for choice in item.choices))
    if isinstance(value, dict):
        inner = schema.get("properties", {})
        parts = [
            stat(site, entry, (*path, name), inner.get(name, {})) for name in shown_fields(schema, value)
        ]
        pairs = (Markup('<span class="muted">{}</span> {}').format(each.label, each.html) for each in parts)
        return Stat(key, label, joined(pairs, " · "))
    return _scalar(site, entry, path, schema, label)
