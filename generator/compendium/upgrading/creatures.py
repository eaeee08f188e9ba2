"""Format 1 to format 2, for what a creature is or carries."""

from __future__ import annotations

from collections.abc import Iterator

from compendium.model.names import slug
from compendium.upgrading.drafts import Draft, Fields, one_or_list, several, stated
from compendium.upgrading.games import Game

UNREADIED = ["passive", "unskilled"]
FULL_CLIMB = {"to": "climb", "set": "1", "per": "movement"}
_OPERATORS = {"times": "times", "extra": "add", "reduction": "reduce"}


def roll_of(roll: Fields) -> Fields:
    return stated(roll) if roll.get("skill") else {"attribute": "Physical"} | stated(roll)


def _damage_taken(draft: Draft) -> Iterator[tuple[int, Fields]]:
    """Each modifier, with the place from 1 of the item that it was."""
    for place, change in enumerate(map(Draft, several(draft.take("damage_taken"))), 1):
        types = several(change.take("type"))
        for key, operator in _OPERATORS.items():
            for spec in change.spec(
                key, "damage taken", operator, only=stated(damage_type=one_or_list(types))
            ):
                name = f"{slug(types[0]) if types else 'damage'}_{key}"
                name += f"_{place}" * (name in draft.renames.values())
                draft.renames[f"damage_taken.{place}.{key}"] = name
                yield place, spec | {"as": name}


def trait(draft: Draft, game: Game) -> None:
    if attack := draft.take("attack"):
        draft.put(roll=roll_of(attack), opposed_by="defense")
    elif not draft.has("mp"):
        draft.leave("range")
    draft.leave(*["damage"] * (not attack))
    if draft.has("slowed_by") and (slowed := draft.spec("movement_times", "movement", "times")):
        hurt = {"after": "being hurt", "if": {"damage_type": draft.take("slowed_by")}, "of": "self"}
        here = draft.effect(hurt, duration="1 round", modifiers=slowed)
        draft.renames["slowed_by"] = f"{here}.if.damage_type"


def race(draft: Draft, game: Game) -> None:
    traits = draft.parts.get("traits", [])
    for place, spec in _damage_taken(draft):
        citing = [each for each in traits if f"damage_taken.{place}." in each.fields.get("text", "")]
        (citing or [draft])[0].modify(**spec)
    if draft.flag("sinks"):
        draft.modify("swim", times="0")
    if draft.flag("full_climb"):
        draft.modify(**FULL_CLIMB)
    draft.modifier("mass_category_shift", "mass category")


def condition(draft: Draft, game: Game) -> None:
    for _, spec in _damage_taken(draft):
        draft.modify(**spec)
    draft.modifier("mass", "mass", "set")
    draft.modifier("movement_times", "movement", "times")
    draft.modifier("actions_lost", "actions", "subtract")
    draft.modifier("defense_bonus", "defense pool")
    draft.modifier("stealth_bonus", "any pool", only={"skill": "Stealth"})
    if draft.has("defense_face"):
        draft.modify("guard", set="passive")
    draft.modifier("defense_face", "defense dice", "set")
    if draft.flag("bars_shield"):
        draft.modify("guard", set="passive", unless={"guard": [*UNREADIED, "acrobatics"]})
    if draft.flag("ignores_areas"):
        draft.modify("damage taken", set="0", only={"attack": "indirect"})
    if draft.is_called("Downed"):
        draft.modify("healing received", times="0", only={"attack": "spell"})
    if draft.flag("dies_if_hurt"):
        draft.effect(kills="yes", of="self", after="being hurt")
    if draft.amounts("damage"):
        kind = draft.is_called("Burning") and "fire"
        draft.effect(draft.cited("damage", "damage"), damage_type=kind, after="turn start")


def gear_property(draft: Draft, game: Game) -> None:
    draft.modifier("unopposed_damage", "damage dealt", only={"unopposed": "yes"})
    draft.modifier("ignores_armor", "armor ignored")
    draft.modifier("against_active", "attack pool", only={"guard": "active"})
    draft.modifier("active_defense", "defense pool", only={"guard": "active"})
    if heavy := [
        each.names()[0] for each in game.entries("properties") if each.says("damage_type") == "heavy"
    ]:
        with_heavy = {"guard": "passive", "property": one_or_list(heavy)}
        draft.modifier("passive_defense_if_heavy", "defense pool", only=with_heavy)
    draft.modifier("reach", "range")
    draft.put(against_spells="reduces" if draft.flag("stops_spells") else draft.has("rebound") and "defends")
    if draft.has("inflicts"):
        draft.effect(draft.cited("inflicts", "condition"))


def weapon(draft: Draft, game: Game) -> None:
    draft.modifier("movement_times", "movement", "times")


def item(draft: Draft, game: Game) -> None:
    if action := draft.take("revival_action"):
        draft.put(action=action)
        draft.renames["revival_action"] = "action"
    if draft.flag("heals_party"):
        draft.effect(healing="all")
        draft.leave("healing", "combat_share")
    spilled = stated(using=draft.fields.get("name"), foe="Downed")
    draft.modifier("combat_share", "healing given", "times", when="in combat", only=spilled)
