"""Words that a game declares for itself, such as its damage types, circumstances and guards."""

from __future__ import annotations

from compendium.model.entries import Entry, Part, Schema
from compendium.model.names import slug
from compendium.model.rulesets import Ruleset


def _constant_words(game: Ruleset, key: str) -> dict[str, str]:
    words: dict[str, str] = {}
    for item in game.constants.fields.get(key, []):
        spellings = item if isinstance(item, dict) else {"name": item.replace("_", " ")}
        words |= {slug(spellings[each]): spellings["name"] for each in ("name", "also") if each in spellings}
    return words


def _declared_words(game: Ruleset, field: str) -> dict[str, str]:
    holders = [entry.fields for entry in game.entries]
    holders += [part.entry.value_at(part.path) for parts in game.parts.values() for part in parts]
    return {slug(each[field]): each[field] for each in holders if field in each}


def own_words(schema: Schema, game: Ruleset) -> dict[str, str]:
    """The words that a field takes, by their slugs, apart from the names of entries and parts."""
    words = {slug(word): word for word in schema.get("x-also", ())}
    if "x-constants" in schema:
        words |= game.once(_constant_words, schema["x-constants"])
    if "x-declared-by" in schema:
        words |= game.once(_declared_words, schema["x-declared-by"])
    return words


def meaning(typed: str, schema: Schema, game: Ruleset) -> tuple[str, Entry | None] | None:
    """A word's one spelling, and the entry that it names if it names one."""
    if word := own_words(schema, game).get(slug(typed)):
        return word, None
    kinds = schema.get("x-kinds", [])
    entries = sorted(game.matches(typed, kinds) if kinds else [], key=lambda each: kinds.index(each.kind))
    parts = game.parts.get(slug(typed), []) if schema.get("x-parts") else []
    found: list[Entry | Part] = game.preferred(entries, parts)
    return (found[0].name, found[0].entry if isinstance(found[0], Part) else found[0]) if found else None
