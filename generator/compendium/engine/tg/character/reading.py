"""The fields of a character file, with each name resolved to its entry."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from compendium.engine.tg import needs
from compendium.engine.tg.advancement.pricing import price
from compendium.engine.tg.advancement.ranks import free_rank
from compendium.engine.tg.advancement.requirements import STATS, Held
from compendium.engine.tg.creatures.creature import Creature, meters_of, of_people
from compendium.engine.tg.creatures.peoples import PEOPLES, ancestry
from compendium.engine.tg.gear.properties import is_shield
from compendium.engine.tg.mechanics.features import Feature, feature_of, features_of
from compendium.model.entries import Entry, FieldPath, Record, Source
from compendium.model.names import field_key, listed, quoted, slug
from compendium.model.numbers import to_json
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

# A place in the file, a code, and the cause and mend.
Breach = tuple[FieldPath, str, str]

# The field of a ready-made hero that holds its character.
HERO = "character"
STARTED = "started"
STARTING = "equipment"
CARRIED = ("weapon", "armor", "item", "spell", "song")
# The kinds of entry that each list of belongings may name.
BELONGINGS = {STARTING: CARRIED, "found": CARRIED, "spells": ("spell",), "songs": ("song",)}
# In brackets after a name, this says that it is no entry, however much it looks like one.
CUSTOM = "custom"
# Guessing at a name is slow, so a file full of unknown ones gets guesses only for the first.
_MOST_GUESSES = 100
_SURELY_MISSPELLED = 0.8


def stats_of(game: Ruleset) -> list[Entry]:
    """By kind, and then as the chapters order them: Power, Wisdom, Courage."""
    named = [name for chapter in game.get("chapters", []) for name in chapter.get("entries", [])]
    places = {name: place for place, name in enumerate(named)}
    return sorted(game.of_kind(*STATS), key=lambda s: (STATS.index(s.kind), places.get(s.name, len(named))))


def split_note(text: str) -> tuple[str, str]:
    """`Lore (History)` is Lore, with the note History."""
    name, bracket, note = text.partition("(")
    return (name.strip(), note[:-1].strip()) if bracket and note.endswith(")") else (text, "")


class Owned:
    """One item of a list, as typed. `entry` is None if the rules have no such thing."""

    def __init__(self, path: FieldPath, text: str, entry: Entry | None, note: str) -> None:
        self.path = path
        self.text = text
        self.entry = entry
        self.note = note
        if entry:
            self.name = f"{entry.name} ({note})" if note else entry.name
        else:
            self.name = text.rpartition("(")[0].strip() if note == CUSTOM else text


class Character(Record):
    """Whatever cannot be resolved is in `unknown`, and stays in `fields` as it was."""

    def __init__(self, game: Ruleset, fields: dict[str, Any], source: Source | None = None) -> None:
        super().__init__(fields.get("name", ""), fields, source)
        self.game = game
        self.is_ours = False
        self.unknown: list[Breach] = []
        self._guesses = 0
        self.people = self._find(fields["race"], PEOPLES, ("race",)) if "race" in fields else None
        self.blank = {stat: free_rank(stat.kind, game) for stat in stats_of(game)}
        self.ranks = dict(self.blank)
        # Every stat of each kind that the file gives under `started`.
        self.started = {s: rank for s, rank in self.blank.items() if f"{s.kind}s" in self.get(STARTED, {})}
        self._keys: dict[tuple[FieldPath, Entry], str] = {}
        for kind in STATS:
            self.ranks.update(self._numbers((f"{kind}s",), kind))
            self.started.update(self._numbers((STARTED, f"{kind}s"), kind))
        self.agreed_xp = self._numbers(("agreed_xp",), "technique")
        self.techniques = self._list("techniques", ("technique",))
        self.belongings = [each for field, kinds in BELONGINGS.items() for each in self._list(field, kinds)]
        self.stowed = [each.entry for each in self._list("stowed", ("armor", "weapon", "item"))]
        # A goal is only a wish, so one that the rules lack breaks no rule.
        self.goals = [
            Owned(("goals", place), text, next(iter(game.matches(text, ("technique",))), None), "")
            for place, text in enumerate(self.get("goals", []))
        ]
        self.held: Held = dict(self.ranks)
        learned = [each.entry for each in self.techniques if each.entry]
        for entry in learned + (ancestry(self.people, game) if self.people else []):
            self.held[entry] = self.held.get(entry, 0) + 1

    def _find(self, name: str, kinds: Sequence[str], path: FieldPath) -> Entry | None:
        found = self.game.matches(name, kinds)
        if len(found) == 1:
            return found[0]
        self._guesses += 1
        try:
            if self._guesses > _MOST_GUESSES:
                raise InputError(f"{quoted(name)} is not in this game.\nCheck its spelling.", code="unknown")
            return self.game.find(name, *kinds)
        except InputError as error:
            message = error.message
            if kinds[0] in STATS:
                stats = listed(stat.name for stat in self.ranks if stat.kind in kinds)
                message += f"\nThe game has {stats}."
            self.unknown.append((path, f"{error.code}-name", message))
            return None

    def numbers_at(self, path: FieldPath) -> dict[str, int]:
        numbers = self.fields
        for key in path:
            numbers = numbers.get(str(key), {})
        return numbers

    def _numbers(self, path: FieldPath, kind: str) -> dict[Entry, int]:
        numbers: dict[Entry, int] = {}
        for name, number in self.numbers_at(path).items():
            entry = self._find(name.replace("_", " "), [kind], (*path, name))
            if entry in numbers:
                message = f"{quoted(name)} is another name for one that is already given.\nKeep one of them."
                self.unknown.append(((*path, name), "duplicate-key", message))
            elif entry:
                numbers[entry], self._keys[path, entry] = number, name
        return numbers

    def key_of(self, entry: Entry, path: FieldPath) -> str:
        """The name that these numbers already use for an entry, which may be an alias."""
        return self._keys.get((path, entry)) or field_key(entry.name)

    def _list(self, field: str, kinds: Sequence[str]) -> list[Owned]:
        return [self._owned((field, place), text, kinds) for place, text in enumerate(self.get(field, []))]

    def _owned(self, path: FieldPath, text: str, kinds: Sequence[str]) -> Owned:
        name, note = (text, "") if self.game.matches(text, kinds) else split_note(text)
        if path[0] in BELONGINGS and text.lower().endswith(f"({CUSTOM})"):
            return Owned(path, text, None, CUSTOM)
        if path[0] not in BELONGINGS or self.game.matches(name, kinds):
            return Owned(path, text, self._find(name, kinds, path), note)
        # The rules allow gear that they do not list, so only a near miss is taken for a slip.
        if meant := self._misspelled(name, kinds):
            message = (
                f"{quoted(name)} is not in this game.\n"
                f"Did you mean {quoted(meant)}? For a thing of your own, write {quoted(f'{name} ({CUSTOM})')}."
            )
            self.unknown.append((path, "unknown-name", message))
        return Owned(path, text, None, note)

    def _misspelled(self, name: str, kinds: Sequence[str]) -> str | None:
        self._guesses += 1
        if self._guesses > _MOST_GUESSES:
            return None
        from difflib import get_close_matches

        names = {entry.slug: entry.name for entry in self.game.of_kind(*kinds)}
        close = get_close_matches(slug(name), list(names), n=1, cutoff=_SURELY_MISSPELLED)
        return names[close[0]] if close else None

    def house_note(self) -> str:
        """Empty unless it was made under house rules that are not those in force."""
        made, house = self.get("house"), self.game.house
        if not made or (house and slug(house.title) == slug(made)):
            return ""
        shown = f"those of {quoted(house.title)}" if house else "the game's own"
        return (
            f"This character was made under the house rules of {quoted(made)}, but these numbers follow {shown}.\n"
            "Nothing in it is lost. What only that house allows may show as a problem."
        )

    def known(self) -> list[Entry]:
        """Each technique once."""
        return [entry for entry in self.held if entry.kind == "technique"]

    def aims(self) -> list[Entry]:
        """The techniques that the goals name."""
        for goal in self.goals:
            if not goal.entry:
                mend = self.game.mend(goal.text, ["technique"])
                raise InputError(f"The goal {quoted(goal.text)} is no longer in the rules.\n{mend}")
        return [goal.entry for goal in self.goals if goal.entry]

    def price(self, technique: Entry, purchase: int = 1) -> int | None:
        """None if it is undecided, and the GM has agreed no price."""
        xp = price(technique, self.people, self.game, purchase)
        return self.agreed_xp.get(technique) if xp is None else xp

    def owned(self, *kinds: str) -> list[Owned]:
        return [each for each in self.belongings if each.entry and each.entry.kind in kinds]

    def unstowed(self, shields: bool) -> list[Owned]:
        """Shields, or else suits of armor. The first of each is the one in use."""
        armor = self.owned("armor")
        return [x for x in armor if x.entry and x.entry not in self.stowed and is_shield(x.entry) == shields]

    def in_use(self, shield: bool) -> Entry | None:
        return next((each.entry for each in self.unstowed(shield)), None)

    def _learned(self, technique: Entry) -> Feature:
        """One that takes a subject counts as bought for its best one, until another is named."""
        if not technique.get("subject"):
            return feature_of(technique).but(self.held[technique])
        subjects = [slug(each.note) for each in self.techniques if each.entry is technique]
        return feature_of(technique).but(max(map(subjects.count, subjects)), subjects=subjects)

    def creature(self) -> Creature:
        """With the first weapon, armor and shield that are not stowed. A rank past the highest counts as that."""
        game = self.game
        ranks = {stat.name: min(rank, game.constants["max_rank"]) for stat, rank in self.ranks.items()}
        born = of_people(self.people, game, self.get("mass_trade", 0)) if self.people else Creature(game)
        body = born.body | meters_of(
            ranks[needs.PHYSICAL.of(game).name], ranks[needs.MENTAL.of(game).name], game
        )
        body["hearts"] = to_json(self.amount("extra_hearts", 0) + body["hearts"])
        body["mp"] += self.get("extra_mp", 0)
        carried = [each.entry for each in self.belongings if each.entry and each.entry not in self.stowed]
        features = born.features + [self._learned(each) for each in self.known()]
        for entry in (each for each in dict.fromkeys(carried) if each.kind in ("item", "spell", "song")):
            features += [each.but(carried.count(entry)) for each in features_of(entry)]
        weapons = [each for each in carried if each.kind == "weapon"]
        return born.but(
            name=self.name or born.name,
            body=body,
            ranks=ranks,
            features=features,
            weapon=next(iter(weapons), None),
            weapons=weapons,
            armor=self.in_use(shield=False),
            shield=self.in_use(shield=True),
            is_stand_in=False,
        )


def of_hero(hero: Record, game: Ruleset) -> Character:
    """A ready-made hero as a character, whose problems stand at their lines in the hero's file."""
    character = Character(game, {**hero[HERO], "name": hero.name}, hero.source.within((HERO,)))
    character.is_ours = hero.get("ours", False)
    return character
