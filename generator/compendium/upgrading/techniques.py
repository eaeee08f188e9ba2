"""Format 1 to format 2, for techniques. Their `sheet` said where a character sheet applied their numbers."""

from __future__ import annotations

from compendium.model.names import slug
from compendium.model.numbers import parse_flag, parse_fraction
from compendium.model.problems import InputError
from compendium.upgrading.creatures import FULL_CLIMB, UNREADIED, roll_of
from compendium.upgrading.drafts import Draft, Fields, one_or_list, several, stated
from compendium.upgrading.games import Game

# The techniques that format 1 priced by name: what each counts, and what that changes.
_STRETCHES = {
    "Area Spell": ("meter of area", "radius"),
    "Burst Spell": ("meter of burst", "radius"),
    "Chain Spell": ("extra target", "targets"),
    "Charge Spell": ("action", "effects"),
}


def _fits(weapon: Draft, wanted: Fields, game: Game) -> bool:
    # A weapon's `Light` is the one for its own class.
    named = [
        f"{each}{ending}"
        for each in several(weapon.old.get("properties"))
        for ending in ("", f" ({weapon.says('class')})")
    ]
    has = {"weapon": weapon.names()[:1], "property": named}
    return all(
        game.find(name, kind) in [game.find(each, kind) for each in has.get(kind, [weapon.old.get(kind, "")])]
        for kind, name in wanted.items()
    )


def _naming(weapons: list[Draft]) -> Fields:
    return stated(weapon=one_or_list([each.names()[0] for each in weapons]))


def _improvements(draft: Draft, sheet: Draft, game: Game) -> list[Fields]:
    """What it does for the weapons that it improves. Where no one `if` can say which they are, it names them."""
    wanted = [stated(each) for each in several(sheet.take("improves"))]
    weapons = [each for each in game.entries("weapons") if any(_fits(each, one, game) for one in wanted)]
    if len({tuple(each) for each in wanted}) == 1 and 1 in (len(wanted), len(wanted[0])):
        only = {k.replace("virtue", "weapon_virtue"): one_or_list([w[k] for w in wanted]) for k in wanted[0]}
    else:
        only = _naming(weapons)
    if not only:
        return []
    specs = draft.spec("extra_damage", "increment", only=only)
    if damage := draft.fields.get("damage"):
        # It never lowered a weapon's damage.
        harder = [each for each in weapons if parse_fraction(each.old["damage"]) > parse_fraction(damage)]
        specs[:0] = draft.spec("damage", "increment", "set", only=only, unless=_naming(harder))
        draft.put(damage=(sheet.has("attack") or sheet.has("like_weapon")) and damage)
    if not (sheet.has("check") or parse_flag(sheet.fields.get("passive_defense") or "no")):
        specs += draft.spec("bonus", "attack pool", per=_per(draft), only=only)
    if sheet.flag("any_virtue"):
        specs.append({"to": "virtue", "add": [v.names()[0] for v in game.entries("virtues")], "if": only})
    if name := sheet.take("adds_property"):
        specs.append({"to": "property", "add": name, "if": only})
    return specs


def _per(draft: Draft) -> str | None:
    is_repeated = parse_flag(draft.fields.get("repeatable") or "no") or several(draft.fields.get("xp"))[1:]
    return "purchase" if is_repeated else None


def _standing(draft: Draft, sheet: Draft, game: Game) -> list[Fields]:
    """The modifiers that count for whoever knows it."""
    specs = _improvements(draft, sheet, game)
    if sheet.flag("improves_every_attack"):
        # Beside `improves`, the one amount counted for both.
        draft.fields |= stated(extra_damage=draft.old.get("extra_damage"))
        specs += draft.spec("extra_damage", "increment", unless={"attack": ["spell", "song"]})
    if sheet.flag("passive_defense"):
        specs += draft.spec("bonus", "defense pool", per=_per(draft), only={"guard": UNREADIED})
        draft.fields |= stated(bonus=sheet.has("check") and draft.old.get("bonus"))
    if armor := sheet.take("armor_class"):
        specs.append({"to": "armor training", "add": armor})
    return specs + [FULL_CLIMB] * sheet.flag("full_climb")


def _use(draft: Draft, sheet: Draft) -> None:
    """Its roll, and what counts only then."""
    is_active, name = draft.says("type") == "active", draft.names()[0]
    while_used = None if is_active else stated(using=name)
    is_attack = sheet.has("attack") or sheet.has("like_weapon")
    if is_attack + sheet.has("defense") + sheet.has("check") > 1:
        raise InputError(
            "Its sheet gives several rolls, and a technique now has one.\nMake a technique for each."
        )
    if is_attack:
        draft.put(
            roll=sheet.has("attack") and roll_of(sheet.take("attack")), weapon=sheet.take("like_weapon")
        )
        draft.put(opposed_by=not draft.has("weapon") and "defense")
        if sheet.flag("shield_damage") and not draft.has("damage"):
            draft.modify("increment", set="1", per="shield", only=while_used)
    elif sheet.has("defense"):
        draft.put(guard=slug(name).replace("-", " "), roll=roll_of(sheet.take("defense")))
    elif sheet.has("check"):
        draft.put(roll=roll_of(sheet.take("check")))
    if draft.has("bonus") and (is_active or _per(draft) or sheet.old.get("check")):
        draft.put(action=not (draft.has("action") or draft.has("roll")) and "none")
        is_an_attack = is_attack or (is_active and not draft.has("roll"))
        only = None if draft.has("guard") else while_used
        draft.modifier("bonus", "attack pool" if is_an_attack else "any pool", per=_per(draft), only=only)
    if is_active and not draft.has("roll"):
        draft.modifier("extra_damage", "increment")
    if draft.has("guard") or not any(map(draft.has, ("action", "mp", "roll", "weapon"))):
        draft.leave("damage", "range", "mp_per")
    elif sheet.old.get("check"):
        draft.leave("damage")


def technique(draft: Draft, game: Game) -> None:
    sheet = Draft(draft.take("sheet") or {})
    is_used = draft.says("type") == "active" or sheet.has("defense")
    for spec in _standing(draft, sheet, game):
        draft.modify(**spec, always=is_used and "yes")
    _use(draft, sheet)
    draft.put(subject=sheet.flag("subject") and "yes")
    for name, (unit, to) in _STRETCHES.items():
        if draft.is_called(name) and draft.has("cost_increase"):
            draft.put(most="Magic", only={"tier": "basic"})
            draft.modifier("cost_increase", "cost increase", per=unit)
            draft.modify(to, add="1", per=unit)
