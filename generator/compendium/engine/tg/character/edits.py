"""The changes that the builder can make. Each gives the fields that it changes, and touches no other."""

from __future__ import annotations

from compendium.engine.tg.advancement import free_rank
from compendium.engine.tg.character.reading import BELONGINGS, CARRIED, CUSTOM, STARTING, split_note
from compendium.engine.tg.character.sheet import full_hearts, full_mp
from compendium.engine.tg.hits import NONE
from compendium.engine.tg.mass import is_shield
from compendium.model.names import field_key
from compendium.model.numbers import parse_fraction, parse_whole, to_json
from compendium.model.problems import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from compendium.engine.tg.character.reading import Character
    from compendium.model.entries import Entry

    # A field set to None is taken out.
    Changes = dict[str, Any]


def entry_of(id: str, character: Character) -> Entry:
    for entry in character.game.entries:
        if entry.id == id:
            return entry
    raise InputError("That is no longer in the rules.\nReload the page, and drop it if it is still listed.")


def _number_of(field: str, entry: Entry, number: int | None, character: Character) -> Changes:
    """Under the name that the character already uses for it, which may be an alias."""
    key = str(character.places[entry][1]) if entry in character.places else field_key(entry.name)
    numbers = {**character.get(field, {}), key: number}
    return {field: {name: each for name, each in numbers.items() if each is not None}}


def set_rank(character: Character, stat: Entry, rank: int) -> Changes:
    return _number_of(f"{stat.kind}s", stat, rank or None, character)


def change_rank(character: Character, id: str, by: int) -> Changes:
    stat, game = entry_of(id, character), character.game
    rank = min(max(character.ranks[stat] + by, free_rank(stat.kind, game)), game.constants["max_rank"])
    return set_rank(character, stat, rank)


def learn(character: Character, id: str, purchase: int, subject: str = "") -> Changes:
    """Saying which purchase this is keeps a double tap from buying twice."""
    technique = entry_of(id, character)
    if character.held.get(technique, 0) >= purchase:
        return {}
    text = f"{technique.name} ({subject.strip()})" if subject.strip() else technique.name
    return {"techniques": [*character.get("techniques", []), text]}


def agree(character: Character, id: str, value: str) -> Changes:
    return _number_of(
        "agreed_xp", entry_of(id, character), parse_whole(value) if value.strip() else None, character
    )


def remove(character: Character, field: str, text: str) -> Changes:
    """The last item of a list that reads so, or the number of that name."""
    items = character.get(field, [])
    if isinstance(items, dict):
        return {field: {name: number for name, number in items.items() if name != text}}
    last = max((place for place, item in enumerate(items) if item == text), default=None)
    return {field: [item for place, item in enumerate(items) if place != last]}


def acquire(character: Character, starting: bool, id: str = "", custom: str = "") -> Changes:
    field = STARTING if starting else "found"
    if not id:
        text = custom.strip()
        name, label = split_note(text)
        is_listed = label and len(character.game.matches(name, CARRIED)) == 1
        return (
            {field: [*character.get(field, []), text if is_listed else f"{text} ({CUSTOM})"]} if text else {}
        )
    entry = entry_of(id, character)
    if not starting:
        field = next((name for name, kinds in BELONGINGS.items() if kinds == (entry.kind,)), field)
    # With the kinds that a list allows, a spell's name alone could be taken for a piece of gear.
    text = character.game.name_of(entry, () if entry.kind == "spell" and starting else CARRIED)
    return {field: [*character.get(field, []), text]}


def wear(character: Character, id: str, worn: bool) -> Changes:
    """Putting one on stows the others of its sort."""
    gear = entry_of(id, character)
    sort = [
        each.entry
        for each in character.owned("armor")
        if each.entry and is_shield(each.entry) == is_shield(gear)
    ]
    kept = [
        text
        for text, each in zip(character.get("stowed", []), character.stowed, strict=True)
        if each not in sort
    ]
    return {"stowed": kept + list({each.name: None for each in sort if not (worn and each is gear)})}


def set_amount(character: Character, field: str, value: str) -> Changes:
    read = parse_fraction if field == "extra_hearts" else parse_whole
    return {field: to_json(read(value)) or None if value.strip() else None}


def lose_hearts(character: Character, hearts: str) -> Changes:
    """A negative amount heals."""
    full = full_hearts(character)
    lost = min(character.amount("hearts_lost", 0), full) + parse_fraction(hearts)
    return {"hearts_lost": to_json(min(max(lost, NONE), full)) or None}


def spend_mp(character: Character, mp: int) -> Changes:
    full = full_mp(character)
    return {"mp_spent": min(max(min(character.get("mp_spent", 0), full) + mp, 0), full) or None}


EDITS: dict[str, Callable[..., Changes]] = {
    edit.__name__: edit
    for edit in (change_rank, learn, agree, remove, acquire, wear, set_amount, lose_hearts, spend_mp)
}
