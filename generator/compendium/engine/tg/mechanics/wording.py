"""Modifiers, and the conditions on them, in plain words for pages, steps and reports."""

from __future__ import annotations

from compendium.engine.tg.mechanics.features import ITS_NUMBER, Fields
from compendium.engine.tg.mechanics.modifiers import POOLS, WORDS, amount, operator_of
from compendium.model.names import listed
from compendium.model.numbers import counted, show

_IN_HEARTS = (
    "increment",
    "damage dealt",
    "damage taken",
    "armor",
    "armor ignored",
    "healing given",
    "healing received",
)
_NAMES = {
    "any pool": "the roll",
    "movement": "Movement",
    "mass": "Mass",
    "mass category": "Mass category",
    "footing": "Mass category in a push",
    "mp": "maximum MP",
    "hearts": "maximum hearts",
    "mp cost": "MP cost",
    "cost increase": "MP cost",
    "knockback": "Knockback",
    "defense dice": "each defense die",
    "actions": "the number of actions",
    "attacks": "the number of attacks",
    "targets": "the number of targets",
    "effects": "the multiplier on its effects",
    "duration": "the multiplier on its duration",
    "climb": "climbing speed",
    "swim": "swimming speed",
    "fly": "flying speed",
    "jump": "jump distance",
}
_WORDS = {
    ("guard", "set"): "defense counts as {}",
    ("virtue", "set"): "keep {}",
    ("virtue", "add"): "keep your choice of {}",
    ("property", "add"): "counts as {}",
    ("damage type", "add"): "deals {} damage",
    ("ignored", "add"): "nothing from {} counts",
    ("armor training", "add"): "may wear {} armor",
}
# Each key of `if`: the word that leads it in, and the rest.
_FACTS = {
    "weapon": ("with", "{}"),
    "property": ("with", "{} gear"),
    "skill": ("with", "the {} skill"),
    "attribute": ("when", "rolling {}"),
    "virtue": ("when", "keeping {}"),
    "weapon_virtue": ("with", "a {} weapon"),
    "damage_type": ("for", "{} damage"),
    "guard": ("when", "the defense is {}"),
    "attack": ("for", "{} attacks"),
    "tier": ("for", "{} spells"),
    "using": ("for", "{}"),
    "you": ("when", "you are {}"),
    "foe": ("when", "the foe is {}"),
    "lead": ("with", "a lead of {} or more"),
    "overkill": ("when", "brought to -{} hearts or below"),
    "unopposed": ("with", "unopposed dice"),
    "knockback": ("when", "it has Knockback already"),
}
_SHARES = {
    "fly": "your flying speed",
    "movement": "your Movement",
    "mass": "your Mass",
    "shield": "your shield's reduction",
}
_UNITS = {
    "success": ("success", "successes"),
    "lead": ("success of your lead", "successes of your lead"),
    "die won": ("die that wins outright", "dice that win outright"),
    "spare die": ("spare die", "spare dice"),
    "mass heavier": ("point of Mass that you have over the foe", "points of Mass that you have over the foe"),
    "category heavier": (
        "Mass category that you are above the foe",
        "Mass categories that you are above the foe",
    ),
    "category lighter": (
        "Mass category that you are below the foe",
        "Mass categories that you are below the foe",
    ),
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _per(spec: Fields) -> str:
    unit, every = spec["per"], spec.get("every", 1)
    if unit == ITS_NUMBER and every == 1:
        return f", {unit} times over"
    unit = (
        f"rank in {unit}" if unit[0].isupper() else f"point of {_SHARES[unit]}" if unit in _SHARES else unit
    )
    first, space, rest = unit.partition(" ") if " of " in unit or " in " in unit else (unit, "", "")
    one, many = _UNITS.get(spec["per"], (unit, f"{first}s{space}{rest}"))
    each = {1: f"each {one}", "odd": f"each odd {one}"}.get(every, f"every {every} {many}")
    return f" for {each}" + (f", up to your {spec['most']} rank" if "most" in spec else "")


def scaled(spec: Fields, value: str | int, words: str) -> tuple[str, str]:
    """An amount that reads as `words`, and what it is for each of. A share of Movement or Mass is said as that."""
    if spec.get("per") in _SHARES and "every" not in spec and "most" not in spec and "k" not in str(value):
        size = abs(amount(value))
        share = {"1": "", "2": "twice "}.get(show(size), f"{show(size)} {'of' if size < 1 else 'times'} ")
        return f"{words[0] * (words[0] in '+-')}{share}{_SHARES[spec['per']]}", ""
    return words, _per(spec) if "per" in spec else ""


def conditions_in_words(spec: Fields) -> list[str]:
    clauses = [f"when {spec['when']}"] if "when" in spec else []
    for block, start in (("if", ""), ("unless", "except ")):
        parts = []
        for key, value in spec.get(block, {}).items():
            word, rest = _FACTS[key]
            word = word if value is not False else "without" if word == "with" else "except when"
            parts.append(f"{word} {rest.format(listed(value, 'or') if isinstance(value, list) else value)}")
        clauses += [start + " and ".join(parts)] if parts else []
    return clauses


def change_in_words(spec: Fields) -> str:
    """`+1k1 to attack pool`: what a modifier does, leaving out when."""
    to, operator = str(spec["to"]), operator_of(spec)
    value, whose = spec[operator], "the foe's " if spec.get("of") == "foe" else ""
    if to in WORDS:
        names = listed(value if isinstance(value, list) else [value], "or" if to == "virtue" else "and")
        return (whose if to == "guard" else "for the foe, " * bool(whose)) + _WORDS[to, operator].format(
            names
        )
    target, words = whose + _NAMES.get(to, to).removeprefix("the " if whose else ""), str(value)
    if to not in POOLS:
        number = amount(value)
        if not number and operator != "add":
            return f"{target} drops to 0"
        is_hearts = to in _IN_HEARTS and operator != "times"
        words = counted(number, "heart") if is_hearts else show(number) + "%" * (to == "cost increase")
        words = f"+{words}" if operator == "add" and number >= 0 else words
    words, per = scaled(spec, value, words + (f" of {spec['type']}" if "type" in spec else ""))
    if operator == "add" and spec.get("per") in _SHARES and not per:
        return f"{words[1:]} is {'added to' if words[0] == '+' else 'taken from'} {target}"
    if operator == "add":
        return f"{words} to {target}{per}"
    return f"{target} {({'set': 'is', 'times': '×', 'reduce': 'is reduced by'})[operator]} {words}{per}"


def modifier_in_words(spec: Fields) -> str:
    always = ["even when it is not being used"] * spec.get("always", False)
    first = ["before any loss"] * spec.get("first", False)
    return ", ".join([change_in_words(spec), *first, *conditions_in_words(spec), *always])


def roll_in_words(roll: Fields) -> str:
    return f"{roll.get('skill') or roll['attribute']} with {listed(roll['virtue'], 'or')}"
