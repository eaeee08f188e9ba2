"""The changes that the builder can make. Each gives the fields that it changes, and touches no other."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from compendium.engine.tg.character.legality import Accounts
from compendium.engine.tg.character.planning import Learner, planner_of
from compendium.engine.tg.character.plans import plan_for_goals
from compendium.engine.tg.character.points import Ranks
from compendium.engine.tg.character.reading import (
    BELONGINGS,
    CARRIED,
    CUSTOM,
    STARTED,
    STARTING,
    Character,
    split_note,
)
from compendium.engine.tg.character.sheet import full_meter
from compendium.engine.tg.combat.damage import NONE
from compendium.engine.tg.gear.properties import is_shield
from compendium.model.entries import Entry, FieldPath
from compendium.model.numbers import parse_fraction, parse_whole, to_json
from compendium.model.problems import InputError

# A field set to None is taken out.
Changes = dict[str, Any]


def entry_of(id: str, character: Character) -> Entry:
    for entry in character.game.entries:
        if entry.id == id:
            return entry
    raise InputError("That is no longer in the rules.\nReload the page, and drop it if it is still listed.")


def _accounts(character: Character) -> Accounts:
    return Accounts(character, planner_of(character.game))


def _numbers(character: Character, path: FieldPath, changed: dict[Entry, int | None]) -> dict[str, int]:
    numbers = character.numbers_at(path) | {character.key_of(e, path): each for e, each in changed.items()}
    return {name: number for name, number in numbers.items() if number is not None}


def _ranks(character: Character, ranks: Ranks, *under: str) -> Changes:
    fields: dict[str, dict[Entry, int | None]] = {}
    for stat, rank in ranks.items():
        fields.setdefault(f"{stat.kind}s", {})[stat] = rank or None
    return {field: _numbers(character, (*under, field), changed) for field, changed in fields.items()}


def _start(character: Character, accounts: Accounts, changed: Ranks) -> Changes:
    """Records the start from which the XP is now counted, so that no later purchase moves it."""
    if not accounts.is_minimum and all(character.started[stat] == rank for stat, rank in changed.items()):
        return {}
    return {STARTED: _ranks(character, accounts.start.began | changed, STARTED)}


def change_rank(character: Character, id: str, by: int) -> Changes:
    stat, accounts = entry_of(id, character), _accounts(character)
    now, rules = character.ranks[stat], character.game.constants
    rank = min(max(now + by, character.blank[stat]), rules["max_rank"])
    changes = _ranks(character, {stat: rank})
    if rank > now:
        xp, is_creation = accounts.next_rank(stat)
        return changes if is_creation else changes | _start(character, accounts, {} if xp else {stat: rank})
    if not character.get("xp_earned"):
        # Back at a new character's ranks, the free points may move again.
        afresh = Character(character.game, character.fields | changes | {STARTED: {}})
        if _accounts(afresh).start.cost(afresh.ranks) <= rules["creation"]["xp"]:
            return changes | {STARTED: None}
    return changes | _start(character, accounts, {stat: min(rank, accounts.start.began[stat])})


def change_start(character: Character, id: str = "", by: int = 0) -> Changes:
    """Records the start, with one rank corrected if a stat is named."""
    accounts, moved = _accounts(character), {}
    if id:
        stat = entry_of(id, character)
        moved[stat] = max(min(accounts.start.began[stat] + by, character.ranks[stat]), character.blank[stat])
    return _start(character, accounts, moved)


def aim(character: Character, id: str) -> Changes:
    technique = entry_of(id, character)
    is_new = all(goal.entry is not technique for goal in character.goals)
    return {"goals": [*character.get("goals", []), technique.name]} if is_new else {}


def follow(character: Character) -> Changes:
    """Takes as many steps toward the goals as the XP pays for."""
    accounts = _accounts(character)
    found = plan_for_goals(Learner(planner_of(character.game), character), accounts.left)
    steps = [(entry_of(step["id"], character), step) for step in found["steps"][: found["affordable"]]]
    ranks = {entry: step["rank"] for entry, step in steps if entry.kind != "technique"}
    free = {entry: step["rank"] for entry, step in steps if step["free"]}
    changes = _ranks(character, ranks)
    if ranks != free or (free and character.started):
        changes |= _start(character, accounts, free)
    learned = [entry.name for entry, _ in steps if entry.kind == "technique"]
    return changes | {"techniques": character.get("techniques", []) + learned}


def learn(character: Character, id: str, purchase: int, subject: str = "") -> Changes:
    """Saying which purchase this is keeps a double tap from buying twice."""
    technique = entry_of(id, character)
    if character.held.get(technique, 0) >= purchase:
        return {}
    text = f"{technique.name} ({subject.strip()})" if subject.strip() else technique.name
    return {"techniques": [*character.get("techniques", []), text]}


def agree(character: Character, id: str, value: str) -> Changes:
    xp = parse_whole(value) if value.strip() else None
    return {"agreed_xp": _numbers(character, ("agreed_xp",), {entry_of(id, character): xp})}


def _without(numbers: dict[str, Any], name: str) -> dict[str, Any]:
    return {k: _without(v, name) if isinstance(v, dict) else v for k, v in numbers.items() if k != name}


def remove(character: Character, field: str, text: str, instead: str = "") -> Changes:
    """The number of that name, or the last item of a list that reads so. Another item may take its place."""
    items = character.get(field, [])
    if isinstance(items, dict):
        return {field: _without(items, text)}
    last = max((place for place, item in enumerate(items) if item == text), default=None)
    return {
        field: [
            instead if place == last else item for place, item in enumerate(items) if instead or place != last
        ]
    }


def acquire(character: Character, starting: bool, id: str = "", custom: str = "") -> Changes:
    field = STARTING if starting else "found"
    if not id:
        text = custom.strip()
        is_listed = any(character.game.matches(name, CARRIED) for name in (text, split_note(text)[0]))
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
    amount = to_json(read(value)) or None if value.strip() else None
    play_begins = field == "xp_earned" and amount and not character.get(field)
    return {field: amount} | (change_start(character) if play_begins else {})


def lose_hearts(character: Character, hearts: str) -> Changes:
    """A negative amount heals."""
    full = full_meter(character, "hearts")
    lost = min(character.amount("hearts_lost", 0), full) + parse_fraction(hearts)
    return {"hearts_lost": to_json(min(max(lost, NONE), full)) or None}


def spend_mp(character: Character, mp: int) -> Changes:
    full = int(full_meter(character, "mp"))
    return {"mp_spent": min(max(min(character.get("mp_spent", 0), full) + mp, 0), full) or None}


EDITS: dict[str, Callable[..., Changes]] = {
    edit.__name__: edit
    for edit in (
        *(change_rank, change_start, learn, aim, follow, agree),
        *(remove, acquire, wear, set_amount, lose_hearts, spend_mp),
    )
}
