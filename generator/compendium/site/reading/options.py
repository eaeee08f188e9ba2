"""A ruling's options as its page lists them, each with what it changes in plain words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from markupsafe import Markup

from compendium.engine.tg.character import GAME
from compendium.engine.tg.mechanics.features import features_of
from compendium.engine.tg.mechanics.sentences import feature_in_words
from compendium.engine.tg.mechanics.wording import capital
from compendium.model.entries import Entry
from compendium.model.options import OWN_KEYS, changed_by, does_something
from compendium.model.prose import show_value
from compendium.model.values import label_of
from compendium.site.making.pages import Site
from compendium.site.making.values import link, stat

if TYPE_CHECKING:
    from compendium.model.entries import FieldPath, Schema

_CLAUSE_END = re.compile(r"; |(?<=this): ")


class Option(NamedTuple):
    name: str
    text: Markup
    is_suggestion: bool
    changes: list[Markup]


def _constants(
    new: dict[str, Any], old: dict[str, Any], schema: Schema, within: str = ""
) -> Iterator[Markup]:
    for key, value in new.items():
        field = schema.get("properties", {}).get(key, {})
        label = within + label_of(key, field)
        if isinstance(value, dict):
            yield from _constants(value, old.get(key, {}), field, f"{label} › ")
        else:
            was = f" (was {show_value(old[key])})" if key in old else ""
            yield Markup("{}: {}{}.").format(label, show_value(value), was)


def _sentences(entry: Entry, path: FieldPath) -> list[str]:
    """What the engine runs, with a lasting effect taken apart so that only the clause that changes is shown."""
    features = features_of(entry) if entry.ruleset == GAME else []
    lines = [text for each in features if each.path == path for text, _ in feature_in_words(each)]
    return [f"{capital(clause)}." for line in lines for clause in _CLAUSE_END.split(line.removesuffix("."))]


def _change(site: Site, ruling: Entry, change: dict[str, Any]) -> Markup:
    game = site.game_of(ruling).base
    before = game.find(change["entry"])
    after = changed_by(before, change, ruling.name)
    path = next((part.path for part in before.parts() if part.name == change.get("part")), ())
    schema = game.kinds[before.folder].schema
    fields = (schema["properties"][path[0]]["items"] if path else schema)["properties"]
    said: list[Markup | str] = []
    for key in (key for key in change if key not in OWN_KEYS and not fields[key].get("x-hidden")):
        if fields[key].get("x-type") == "prose":
            said.append(f"“{label_of(key, fields[key])}” is reworded.")
            continue
        new = stat(site, after, (*path, key), fields[key])
        old = stat(site, before, (*path, key), fields[key]).html if key in before.value_at(path) else ""
        said.append(Markup("{}: {}{}.").format(new.label, new.html, old and Markup(" (was {})").format(old)))
    old_lines, new_lines = _sentences(before, path), _sentences(after, path)
    said += [line for line in new_lines if line not in old_lines]
    said += [Markup("No longer: <s>{}</s>").format(line) for line in old_lines if line not in new_lines]
    for key in (key for key in change.get("without", []) if not fields[key].get("x-hidden")):
        said.append(f"“{label_of(key, fields[key])}” no longer applies.")
    name = f"{before.name}, {change['part']}" if path else site.name(before)
    return Markup(" ").join([Markup("<b>{}.</b>").format(link(before, name)), *said])


def options_of(site: Site, ruling: Entry) -> list[Option]:
    game = site.game_of(ruling).base
    return [
        Option(
            option["name"],
            site.prose(ruling, "options", place, "text"),
            option.get("suggestion", False),
            [
                *_constants(
                    option.get("constants", {}), game.constants.fields, game.schema["properties"]["constants"]
                ),
                *(
                    _change(site, ruling, each)
                    for each in option.get("changes", [])
                    if does_something(each) and game.matches(each["entry"])
                ),
            ],
        )
        for place, option in enumerate(ruling.get("options", []))
    ]
