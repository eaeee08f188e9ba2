"""The inputs for what a creature uses and how it stands. A form offers only what the chosen creature can."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from compendium.engine.inputs import Choice, EntryInput, Offer, Several
from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.combat.acts import GROUP, OPPOSED, PASSIVE, check_of, defenses_of, guard_words
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.creatures.roles import POOL_HINT, character_of, creature_of
from compendium.engine.tg.creatures.switches import lasting_effects, switch_names
from compendium.engine.tg.dice.rolls import SideInput
from compendium.engine.tg.gear.properties import properties_of
from compendium.engine.tg.mechanics.features import Feature, all_features
from compendium.model.entries import Entry
from compendium.model.numbers import is_digits
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

Purpose = Callable[[Feature], bool]

_OPEN_TO_ALL = ("action", "rule")
_HEADINGS = {"ability": "Abilities", "property": "Properties"}
_COUNTED = {
    "action": "actions",
    "meter of area": "meters of area",
    "meter of burst": "meters of burst",
    "extra target": "extra targets",
    "quarter heart pierced": "quarter hearts pierced",
}


def for_attacks(feature: Feature) -> bool:
    is_bare = feature.kind == "action" and not (check_of(feature) or feature.modifiers or feature.effects)
    return check_of(feature) in (None, OPPOSED, GROUP) and not (is_bare or feature.fields.get("peaceful"))


def for_areas(feature: Feature) -> bool:
    """A magic technique can spread a basic spell."""
    spreads = feature.fields.get("tier") == "basic" and check_of(feature) == OPPOSED
    return spreads or check_of(feature) == GROUP or (feature.kind, check_of(feature)) == ("technique", None)


def has_blast(weapon: Entry, game: Ruleset) -> bool:
    return any("blast" in each for each in (weapon, *properties_of(weapon, game)))


def _usable(game: Ruleset, who: Entry | None) -> list[Feature]:
    """With nobody named, all but the attacks of particular monsters."""
    everything = [each for each in game.once(all_features) if each.is_usable()]
    if who is None:
        return [each for each in everything if each.kind != "attack"]
    creature = creature_of(who, game)
    rank = creature.ranks.get(needs.INSTRUMENT.of(game).name)
    own = [
        f for f in creature.features if f.is_usable() and (rank is None or f.fields.get("rank", 0) <= rank)
    ]
    return own + [each for each in everything if each.kind in _OPEN_TO_ALL]


def _names(features: Sequence[Feature]) -> list[str]:
    return list(dict.fromkeys(each.name for each in features))


def _used(game: Ruleset, who: Entry | None, using: Sequence[str] | None) -> list[Feature]:
    creature = creature_of(who, game)
    return [creature.usable(name) for name in using or ()]


class _Name(Choice):
    """Only a creature can say what the name means, so it is read later. The words are for a form to offer."""

    def read(self, value: Any, game: Ruleset) -> str:
        return " ".join(str(value).split())

    def is_among(self, value: Any, offered: Sequence[str]) -> bool:
        name, _, count = str(value).rpartition(" ")
        return (name if is_digits(count) else value) in offered

    def describe(self, game: Ruleset) -> dict[str, Any]:
        groups = dict.fromkeys(game.constants["circumstances"], "Circumstances")
        counts = {}
        for each in game.once(all_features):
            heading = _HEADINGS.get(each.kind, f"{each.kind.capitalize()}s")
            if each.is_usable() or each.kind == "condition":
                groups.setdefault(
                    each.name, each.entry.name if each.kind == "mode" and each.entry else heading
                )
            if each.unit() in _COUNTED:
                counts[each.name] = _COUNTED[str(each.unit())]
            elif self.key != "using" and "'per': 'success'" in repr(lasting_effects(each)):
                counts[each.name] = "successes"
        return {**super().describe(game), "groups": groups, "counts": counts}


class _Using(Several):
    def refitted(self, value: Any, offered: Sequence[str] | None, news: Sequence[str], game: Ruleset) -> Any:
        """One act is made at a time, so the latest that was added takes the place of any other."""
        names = super().refitted(value, offered, news, game) or []
        leads = _names([each for each in game.once(all_features) if each.is_usable() and check_of(each)])
        acts = [place for place, name in enumerate(names) if self.item.is_among(name, leads)]
        return [name for place, name in enumerate(names) if place not in acts[:-1]] or None


def using_input(who: str, label: str, purpose: Purpose = bool, optional: bool = True) -> Several:
    """`who` is the key of the creature's input."""

    def usable(game: Ruleset, creature: Entry | None = None) -> list[str]:
        return _names([each for each in _usable(game, creature) if purpose(each)])

    def offer(game: Ruleset, form: Mapping[str, Any]) -> list[str] | None:
        return form[who] and usable(game, form[who])

    return _Using(
        _Name("using", label, usable, optional=optional, folded=False, follows=(who, "using"), offer=offer)
    )


def when_input(key: str, label: str, who: str, folded: bool = True) -> Several:
    """A spell or a song may have been put on it by someone else, but any other stance must be its own."""

    def switches(game: Ruleset, creature: Entry | None = None) -> list[str]:
        put_on = [each for each in _usable(game, None) if each.kind in ("spell", "mode")]
        stances = [f for f in _usable(game, creature) + put_on if f.kind != "action" and lasting_effects(f)]
        return [*switch_names(game), *_names(stances)]

    def offer(game: Ruleset, form: Mapping[str, Any]) -> list[str] | None:
        return form[who] and switches(game, form[who])

    return Several(_Name(key, label, switches, optional=True, folded=folded, follows=(who,), offer=offer))


def guard_input(who: str, folded: bool = False) -> Choice:
    def can_ready(creature: Creature, guard: str) -> bool:
        run = Run(creature.game)
        run.objections = []
        defenses_of(run, creature, guard)
        return not run.objections

    def offer(game: Ruleset, form: Mapping[str, Any]) -> list[str] | None:
        creature = creature_of(form[who], game)
        return form[who] and [guard for guard in guard_words(game) if can_ready(creature, guard)]

    return Choice(
        "guard", "Defense readied", guard_words, default=PASSIVE, folded=folded, follows=(who,), offer=offer
    )


def weapon_input(who: str, alone: Callable[[Entry, Ruleset], bool] | None = None) -> EntryInput:
    """With `alone`, only the weapons that pass it are offered until something is used that takes one."""

    def offer(game: Ruleset, form: Mapping[str, Any]) -> list[str] | None:
        used = _used(game, form[who], form["using"])
        if any("weapon" in f.fields or (check_of(f) and not f.fields.get("armed")) for f in used):
            return []
        weapons = game.of_kind("weapon")
        if form[who]:
            character = character_of(form[who], game)
            held = [each.entry for each in character.owned("weapon") if each.entry] if character else []
            weapons = held + [each for each in weapons if character and each.get("unarmed")]
            weapons.sort(key=lambda each: character is not None and each in character.stowed)
        names = [game.name_of(each, ["weapon"]) for each in weapons if used or not alone or alone(each, game)]
        return list(dict.fromkeys(names)) if form[who] or (alone and not used) else None

    return EntryInput(
        "weapon",
        "Weapon",
        ["weapon"],
        own=True,
        optional=True,
        follows=(who, "using"),
        offer=offer,
        insists=not alone,
    )


def if_used(who: str, needed: Purpose) -> Offer:
    """For an input that applies only while something is used that passes `needed`."""
    return lambda game, form: None if any(map(needed, _used(game, form[who], form["using"]))) else []


def side_input(key: str, whose: str, who: str, needed: Purpose | None = None) -> SideInput:
    """`who` is the key of its creature. With `needed`, a form asks only while such a thing is used."""
    follows, offer = ([who, "user", "using"], if_used("user", needed)) if needed else ([who], None)
    return SideInput(key, f"{whose} {{}}", optional=True, hint=POOL_HINT, follows=follows, offer=offer)


def features_used(creature: Creature, using: list[str], actions: int | None = None) -> list[Feature]:
    """`actions` goes to whatever counts actions and was given no number of its own."""
    try:
        used = [creature.usable(name) for name in using]
    except InputError as error:
        raise InputError(error.message, "using") from None
    if actions is None:
        return used
    if not any(each.unit() == "action" for each in used):
        raise InputError(
            "Nothing that is being used counts actions.\nLeave this out, or name such a technique.", "actions"
        )
    return [f.but(f.purchases, actions) if f.unit() == "action" and f.count is None else f for f in used]
