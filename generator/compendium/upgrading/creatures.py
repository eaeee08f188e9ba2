"""Format 1 to format 2, for what a creature is, knows or carries."""

from __future__ import annotations

from typing import Any

from compendium.model.names import slug
from compendium.upgrading.drafts import Draft, Fields, one_or_list, several, without_blanks

_OPERATORS = {"times": "times", "extra": "add", "reduction": "reduce"}
_PASSIVE = {"guard": ["passive", "unskilled"]}
_FULL_CLIMB = {"to": "climb", "set": "1", "per": "movement"}
# The techniques that format 1 priced by name: what each counts, and what that changes.
_STRETCHES = {
    "Area Spell": ("meter of area", "radius"),
    "Burst Spell": ("meter of burst", "radius"),
    "Chain Spell": ("extra target", "targets"),
    "Charge Spell": ("action", "effects"),
}


def _roll(roll: Fields) -> Fields:
    roll = without_blanks(roll)
    return roll if "skill" in roll else {"attribute": "Physical", **roll}


def _damage_taken(draft: Draft) -> list[tuple[int, Fields]]:
    """Each modifier, with the place from 1 of the item that it was."""
    found = []
    for place, change in enumerate(several(draft.take("damage_taken")), 1):
        types = several(change.get("type"))
        for key, operator in _OPERATORS.items():
            if change.get(key):
                name = f"{slug(types[0]) if types else 'damage'}_{key}"
                name += f"_{place}" * (name in draft.renames.values())
                draft.renames[f"damage_taken.{place}.{key}"] = name
                when = {"damage_type": one_or_list(types)} if types else None
                found.append(
                    (
                        place,
                        without_blanks({"to": "damage taken", operator: change[key], "if": when, "as": name}),
                    )
                )
    return found


def _trait(draft: Draft) -> None:
    if attack := draft.take("attack"):
        draft.put(roll=_roll(attack), opposed_by="defense")
    elif not any(draft.has(key) for key in ("mp", "action", "roll", "check")):
        draft.leave("damage", "range")
    if draft.has("slowed_by") and draft.has("movement_times"):
        hurt = {"after": "being hurt", "if": {"damage_type": draft.take("slowed_by")}, "of": "self"}
        slowed = {"duration": "1 round", "modifiers": draft.spec("movement_times", "movement", "times")}
        draft.renames["slowed_by"] = draft.append("effects", hurt | slowed) + ".if.damage_type"
    draft.leave("reduction", "bonus", "slowed_by", "movement_times")


def race(draft: Draft) -> None:
    traits = [Draft(each, draft.renames) for each in several(draft.fields.get("traits"))]
    for place, spec in _damage_taken(draft):
        citing = [each for each in traits if f"damage_taken.{place}." in each.fields.get("text", "")]
        (citing or [draft])[0].append("modifiers", spec)
    if draft.flag("sinks"):
        draft.append("modifiers", {"to": "swim", "times": "0"})
    if draft.flag("full_climb"):
        draft.append("modifiers", _FULL_CLIMB)
    draft.modifier("mass_category_shift", "mass category")
    for each in traits:
        _trait(each)
    if traits:
        done = [each.done() for each in traits]
        draft.fields["traits"] = done if isinstance(draft.fields["traits"], list) else done[0]


def _improvements(draft: Draft, sheet: Draft, virtues: list[str]) -> None:
    wanted = [without_blanks(each) for each in several(sheet.take("improves"))]
    wanted = [
        {key.replace("virtue", "weapon_virtue"): value for key, value in each.items()} for each in wanted
    ]
    if len(wanted) > 1 and len({tuple(each) for each in wanted}) == len(wanted[0]) == 1:
        wanted = [{key: [each[key] for each in wanted] for key in wanted[0]}]
    if not wanted:
        return
    damage, has_attack = draft.fields.get("damage"), sheet.has("attack") or sheet.has("like_weapon")
    specs = draft.spec("damage", "increment", "set") + draft.spec("extra_damage", "increment")
    if not (sheet.has("check") or sheet.has("passive_defense")):
        specs += draft.spec("bonus", "attack pool")
    specs += [{"to": "virtue", "add": virtues}] * sheet.flag("any_virtue")
    specs += [{"to": "property", "add": name} for name in several(sheet.take("adds_property"))]
    for place, when in enumerate(wanted):
        for spec in specs:
            # A weapon that matches twice is improved once.
            draft.append(
                "modifiers",
                {
                    **spec,
                    "if": when,
                    "unless": (place and wanted[0]) or None,
                    "as": None if place else spec.get("as"),
                },
            )
    if has_attack and damage:
        draft.fields["damage"] = damage


def _rolls(draft: Draft, sheet: Draft) -> None:
    name = draft.fields.get("name", "")
    is_repeated = draft.has("repeatable") or len(several(draft.fields.get("xp"))) > 1
    per = "purchase" if is_repeated else None
    if sheet.flag("passive_defense"):
        draft.modifier("bonus", "defense pool", per=per, only=_PASSIVE)
    if defense := sheet.take("defense"):
        draft.put(guard=slug(name).replace("-", " "), roll=_roll(defense))
    elif sheet.has("attack") or sheet.has("like_weapon"):
        draft.put(
            roll=(sheet.has("attack") and _roll(sheet.take("attack"))) or None,
            weapon=sheet.take("like_weapon"),
        )
        draft.put(opposed_by="defense" if "weapon" not in draft.added else None)
        if sheet.flag("shield_damage") and not draft.has("damage"):
            draft.append(
                "modifiers", {"to": "increment", "set": "1", "per": "shield", "if": _while_used(draft)}
            )
    elif check := sheet.take("check"):
        draft.put(roll=_roll(check))
        draft.modifier("bonus", "any pool", per=per, only=_while_used(draft))
    if draft.has("bonus") and (is_repeated or draft.says("type") == "active"):
        draft.put(action=None if draft.has("action") else "none")
        draft.modifier("bonus", "attack pool", per=per, only=_while_used(draft))


def _while_used(draft: Draft) -> Any:
    return None if draft.says("type") == "active" else {"using": draft.fields.get("name")}


def technique(draft: Draft, virtues: list[str]) -> None:
    sheet = Draft(draft.take("sheet") or {})
    _improvements(draft, sheet, virtues)
    if sheet.flag("improves_every_attack"):
        draft.modifier("extra_damage", "increment", unless={"attack": ["spell", "song"]})
    _rolls(draft, sheet)
    if draft.says("type") == "active" and "roll" not in draft.added:
        draft.modifier("extra_damage", "increment")
    for name, (unit, to) in _STRETCHES.items():
        if draft.is_called(name) and draft.has("cost_increase"):
            draft.put(most="Magic", only={"tier": "basic"})
            draft.modifier("cost_increase", "cost increase", per=unit)
            draft.append("modifiers", {"to": to, "add": "1", "per": unit})
    draft.put(subject="yes" if sheet.flag("subject") else None)
    if armor := sheet.take("armor_class"):
        draft.append("modifiers", {"to": "armor training", "add": armor})
    if sheet.flag("full_climb"):
        draft.append("modifiers", _FULL_CLIMB)
    signs = [
        key for key in ("action", "mp", "roll", "check", "weapon") if draft.has(key) or key in draft.added
    ]
    if "guard" in draft.added or not (signs or draft.says("type") == "active"):
        draft.leave("damage", "range", "mp_per")
    draft.leave("extra_damage", "bonus", "cost_increase")


def condition(draft: Draft) -> None:
    for _, spec in _damage_taken(draft):
        draft.append("modifiers", spec)
    draft.modifier("mass", "mass", "set")
    draft.modifier("movement_times", "movement", "times")
    draft.modifier("actions_lost", "actions", minus=True)
    draft.modifier("defense_bonus", "defense pool")
    draft.modifier("stealth_bonus", "any pool", only={"skill": "Stealth"})
    if draft.has("defense_face"):
        draft.append("modifiers", {"to": "guard", "set": "passive"})
    draft.modifier("defense_face", "defense dice", "set")
    if draft.flag("bars_shield"):
        draft.append(
            "modifiers",
            {"to": "guard", "set": "passive", "unless": {"guard": [*_PASSIVE["guard"], "acrobatics"]}},
        )
    if draft.flag("ignores_areas"):
        draft.append("modifiers", {"to": "damage taken", "set": "0", "if": {"attack": "indirect"}})
    if draft.is_called("Downed") and "dies_if_hurt" in draft.fields:
        draft.append("modifiers", {"to": "healing received", "times": "0", "if": {"attack": "spell"}})
    if draft.flag("dies_if_hurt"):
        draft.append("effects", {"kills": "yes", "of": "self", "after": "being hurt"})
    if damage := draft.take("damage"):
        kind = "fire" if draft.is_called("Burning") else None
        draft.append(
            "effects", {"damage": damage, "damage_type": kind, "after": "turn start", "as": "damage"}
        )
    draft.leave("defense_penalty")


def gear_property(draft: Draft, heavy: list[str]) -> None:
    draft.modifier("unopposed_damage", "damage dealt", only={"unopposed": "yes"})
    draft.modifier("ignores_armor", "armor ignored")
    draft.modifier("against_active", "attack pool", only={"guard": "active"})
    draft.modifier("active_defense", "defense pool", only={"guard": "active"})
    if heavy:
        draft.modifier(
            "passive_defense_if_heavy",
            "defense pool",
            only={"guard": "passive", "property": one_or_list(heavy)},
        )
    draft.modifier("reach", "range")
    draft.put(
        against_spells="reduces"
        if draft.flag("stops_spells")
        else "defends"
        if draft.has("rebound")
        else None
    )
    if inflicts := draft.take("inflicts"):
        draft.append("effects", {"condition": inflicts, "as": "inflicts"})
    draft.leave("passive_defense_if_heavy", "reduction_per_value", "least_value", "most_value")
    draft.leave("burn_damage", "burn_rounds", "rebound", "only_with")


def weapon(draft: Draft) -> None:
    draft.modifier("movement_times", "movement", "times")


def item(draft: Draft) -> None:
    if action := draft.take("revival_action"):
        draft.put(action=action)
        draft.renames["revival_action"] = "action"
    spilled = {"using": draft.fields.get("name"), "foe": "Downed"}
    draft.modifier("combat_share", "healing given", "times", when="in combat", only=spilled)
    if draft.flag("heals_party"):
        draft.append("effects", {"healing": "all"})
        draft.leave("healing")
