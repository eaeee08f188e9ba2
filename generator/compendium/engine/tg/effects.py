"""What a spell, a blast or one effect of a song does: its fields, and the input that picks among a song's."""

from __future__ import annotations

from compendium.engine.inputs import Choice
from compendium.engine.tg.durations import parse_duration
from compendium.engine.tg.hits import Hit
from compendium.engine.tg.properties import properties_of
from compendium.engine.tg.targets import DamageType
from compendium.model.entries import Record
from compendium.model.names import did_you_mean, listed, quoted, slug
from compendium.model.numbers import parse_whole, plain
from compendium.model.problems import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from compendium.engine.tg.durations import Duration
    from compendium.model.entries import Entry
    from compendium.model.rulesets import Ruleset


NO_CONDITION = "none"


class Effect(Record):
    """Fields are read as typed, since an example may give them inline, where no schema has cleaned them."""

    def __init__(self, name: str, fields: dict[str, Any], spell: bool = True) -> None:
        super().__init__(name, fields)
        self.spell = spell

    def count(self, key: str) -> int:
        return parse_whole(self[key])

    def duration(self) -> Duration | None:
        return parse_duration(self.get("duration", "instant"))

    def condition(self, game: Ruleset) -> str:
        return game.find(str(self["condition"]), "condition").name

    def damage_types(self, game: Ruleset) -> list[str]:
        return [DamageType("", "").read(self["damage_type"], game)] if "damage_type" in self else []

    def hit(self, game: Ruleset) -> Hit:
        return Hit(self.amount("damage"), self.damage_types(game), spell=self.spell)

    def damage_is_flat(self) -> bool:
        return plain(self.get("damage_dealt", "")) in ("once", "per round")


def spell_effect(spell: Entry) -> Effect:
    return Effect(spell.name, spell.fields)


def blast_effect(weapon: Entry, game: Ruleset) -> Effect:
    """What a weapon with a blast does to each of several targets."""
    fields = {"check": "group", "blast": True, "damage": weapon["damage"]}
    for each in properties_of(weapon, game):
        if "inflicts" in each:
            fields["condition"] = each["inflicts"]
    return Effect(weapon.name, fields, spell=False)


def enchants_a_missile(spell: Record) -> bool:
    return plain(spell.get("damage_dealt", "")) == "per success of the shot"


def song_effects(song: Entry, where: Callable[[Effect], bool]) -> list[Effect]:
    listing = song.get("effects", [])
    if not (isinstance(listing, list) and all(isinstance(each, dict) and "name" in each for each in listing)):
        raise InputError(f"The effects of {song.name} cannot be read.\nGive a list, each with a name.")
    effects = [Effect(each["name"], each, spell=False) for each in listing]
    return [effect for effect in effects if where(effect)]


class Mode(Choice):
    """One of a song's effects that pass `where`, by its name or by any word of it."""

    def __init__(self, where: Callable[[Effect], bool]) -> None:
        super().__init__("mode", "Which effect, if the song has several", self._names, optional=True)
        self._where = where

    def _names(self, game: Ruleset) -> list[str]:
        songs = [song_effects(song, self._where) for song in game.of_kind("song")]
        return [effect.name for effects in songs if len(effects) > 1 for effect in effects]

    def read(self, value: Any, game: Ruleset) -> str:
        # What fits depends on the song, which only `pick` knows.
        return str(value)

    def pick(self, song: Entry, mode: str | None) -> Effect:
        effects = song_effects(song, self._where)
        names = [effect.name for effect in effects]
        wanted = slug(mode or "")
        found = [effect for effect in effects if slug(effect.name) == wanted] or [
            effect for effect in effects if not mode or f"-{wanted}-" in f"-{slug(effect.name)}-"
        ]
        if len(found) == 1:
            return found[0]
        if mode and not found:
            mend = did_you_mean(mode, names)
            raise InputError(f"{song.name} has no effect called {quoted(mode)} to use here.\n{mend}", "mode")
        choices = listed(map(quoted, names), "or")
        raise InputError(f"{song.name} has several effects.\nGive mode as {choices}.", "mode")
