"""The rest of a character's rolls: defenses, spells, songs, skills and checks."""

from __future__ import annotations

from compendium.engine.tg.character.pools import row
from compendium.engine.tg.odds import pass_chance
from compendium.engine.tg.properties import properties_of
from compendium.engine.tg.rolls import NO_MODIFIER
from compendium.model.names import slug
from compendium.model.numbers import counted, percent, to_json
from compendium.model.pools import parse_difficulty, parse_modifier

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from compendium.engine.tg.character.pools import Pools, Row
    from compendium.engine.tg.character.reading import Character
    from compendium.model.entries import Entry
    from compendium.model.pools import Pool

DEFENSES = PASSIVE, SHIELD, ACROBATIC = ("Passive", "Shield", "Acrobatic")


def _granting(field: str, character: Character) -> list[Entry]:
    return [technique for technique in character.known() if technique.get("sheet", {}).get(field)]


def _bonus(technique: Entry, purchases: int) -> Pool:
    return parse_modifier(technique.get("bonus", "+0k0")) * purchases


def defenses(pools: Pools) -> Iterator[Row]:
    character, game = pools.character, pools.character.game
    hardened = _granting("passive_defense", character)
    bonus = sum((_bonus(each, character.held[each]) for each in hardened), NO_MODIFIER)
    passive = pools.of({"attribute": "Physical"}, bonus, ["Courage", "Wisdom"])
    yield row(PASSIVE, game.find("Passive Defense", "action"), passive)
    shield = character.in_use(shield=True)
    notes = ["Needs a shield"]
    if shield:
        notes = [f"{shield.name} stops {counted(shield.amount('reduction'), 'heart')}"]
        notes += [quality.name for quality in properties_of(shield, game)]
    yield row(
        SHIELD, game.find("Shield Defense", "rule"), pools.of({"skill": "Shield", "virtue": "Courage"}), notes
    )
    yield row(
        ACROBATIC,
        game.find("Acrobatic Defense", "rule"),
        pools.of({"skill": "Acrobatics", "virtue": "Wisdom"}),
    )
    for technique in _granting("defense", character):
        yield row(technique.name, technique, pools.of(technique["sheet"]["defense"]))


def spells(pools: Pools) -> Iterator[Row]:
    """`chance` is None for a spell whose chance depends on who opposes it."""
    for name, spell in {
        each.name: each.entry for each in pools.character.owned("spell") if each.entry
    }.items():
        roll = {"skill": "Magic", "virtue": spell["virtue"]}
        facts = {"mp": spell["mp"], "difficulty": spell.get("difficulty"), "chance": None}
        note = f"Opposed by {spell.get('opposed_by', 'defense')}"
        if "difficulty" in spell:
            difficulty = parse_difficulty(spell["difficulty"])
            chance = pass_chance(pools.final(roll), difficulty)
            facts["chance"] = to_json(chance)
            note = f"{difficulty}: {percent(chance)} {'to cast' if difficulty.successes else 'for a success or more'}"
        cost = f"{spell['mp']} MP{' a turn' if spell.get('duration') == 'sustained' else ''}"
        yield row(name, spell, pools.of(roll), [cost, note], **facts)


def songs(pools: Pools) -> Iterator[Row]:
    instrument = pools.character.game.find("Instrument", "skill")
    rank = pools.character.rank(instrument.name)
    for name, song in {each.name: each.entry for each in pools.character.owned("song") if each.entry}.items():
        written = [each for each in song.get("effects", []) if each.get("standing") != "unwritten"]
        notes = [
            each["name"]
            + (f", with {each['virtue']}" if "virtue" in each else "")
            + (f" (needs {instrument.name} {each['rank']})" if each["rank"] > rank else "")
            for each in written
        ]
        playable = [each["name"] for each in written if each["rank"] <= rank]
        options = pools.of({"skill": instrument.name}, virtues=instrument["virtues"]) if playable else []
        yield row(name, song, options, notes, playable=playable)


def skills(pools: Pools) -> Iterator[Row]:
    for skill in pools.character.game.of_kind("skill"):
        options = pools.of({"skill": skill.name}, virtues=skill["virtues"])
        yield row(skill.name, skill, options, rank=pools.character.ranks[skill])


def checks(pools: Pools) -> Iterator[Row]:
    """Initiative, the rolls of techniques, and each Attribute with no skill."""
    character, game = pools.character, pools.character.game
    initiative = pools.of({"attribute": "Physical", "virtue": "Courage"})
    threshold = game.constants["initiative_threshold"]
    yield row("Initiative", game.find("Initiative", "rule"), initiative, difficulty=f"N({threshold})")
    for technique in _granting("check", character):
        purchases: dict[str, list[str]] = {}
        for owned in character.techniques:
            if owned.entry is technique:
                subject = slug(owned.note) if technique["sheet"].get("subject") else ""
                purchases.setdefault(subject, []).append(owned.name)
        for names in purchases.values():
            yield row(
                names[0], technique, pools.of(technique["sheet"]["check"], _bonus(technique, len(names)))
            )
    virtues = [stat.name for stat in character.ranks if stat.kind == "virtue"]
    for attribute in (stat for stat in character.ranks if stat.kind == "attribute"):
        yield row(attribute.name, attribute, pools.of({"attribute": attribute.name}, virtues=virtues))
