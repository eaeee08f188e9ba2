"""Modifiers and effects in plain words, for pages, steps and reports."""

from __future__ import annotations

from collections.abc import Callable

from compendium.engine.tg.mechanics.features import ALONE, Feature, Fields
from compendium.engine.tg.mechanics.modifiers import POOLS, WORDS, amount, operator_of
from compendium.model.names import listed
from compendium.model.numbers import counted, show

_IN_HEARTS = (
    *("increment", "damage dealt", "damage taken", "armor", "armor ignored"),
    *("healing given", "healing received"),
)
_NAMES = {
    "any pool": "the roll",
    "movement": "Movement",
    "mass": "Mass",
    "mass category": "Mass category",
    "mp": "maximum MP",
    "hearts": "maximum hearts",
    "mp cost": "MP cost",
    "knockback": "Knockback",
    "defense dice": "each defense die",
    "effects": "the multiple of its effects",
    "duration": "the multiple of its duration",
    "climb": "climbing speed",
    "swim": "swimming speed",
    "fly": "flying speed",
    "jump": "jump distance",
}
_WORDS = {
    ("guard", "set"): "the defense is {}",
    ("virtue", "set"): "keep {}",
    ("virtue", "add"): "may keep {}",
    ("property", "add"): "counts as {}",
    ("damage type", "add"): "deals {} damage",
    ("ignored", "add"): "ignores {}",
    ("armor training", "add"): "may wear {} armor",
}
# Each key of `if`, as it reads when it must hold and when it must not.
_FACTS = {
    "weapon": ("with {}", "not with {}"),
    "property": ("with gear that is {}", "not with gear that is {}"),
    "skill": ("with the {} skill", "not with the {} skill"),
    "attribute": ("rolling {}", "not rolling {}"),
    "virtue": ("keeping {}", "not keeping {}"),
    "weapon_virtue": ("with a {} weapon", "not with a {} weapon"),
    "damage_type": ("for {} damage", "not for {} damage"),
    "guard": ("where the defense is {}", "unless the defense is {}"),
    "attack": ("for {} attacks", "not for {} attacks"),
    "tier": ("for {} spells", "not for {} spells"),
    "using": ("for {}", "not for {}"),
    "you": ("while {}", "not while {}"),
    "foe": ("if the other is {}", "unless the other is {}"),
    "lead": ("with a lead of {} or more", "not with a lead of {} or more"),
    "overkill": ("if brought {} or more hearts below none", "unless brought {} or more hearts below none"),
    "unopposed": ("with unopposed dice", "with no unopposed dice"),
    "knockback": ("where there is Knockback", "where there is no Knockback"),
}
_AFTER = {
    "damage": "If it does damage",
    "any roll": "Whatever the roll",
    "loss": "If you lose the contest",
    "defending": "When you defend",
    "being missed": "When an attack misses you",
    "being hit": "When an attack hits you",
    "being hurt": "When you take damage",
    "turn start": "As your turn starts",
    "defeat": "When you lose your last heart",
}
_WHO = {"self": "you", "foe": "the other", "bystander": "a creature in the way"}
_SHARES = {"movement": "Movement", "mass": "Mass", "shield": "shield's reduction"}
_UNITS = {
    "success": "successes",
    "die won": "dice won",
    "spare die": "spare dice",
    "mass heavier": "Mass heavier",
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _per(spec: Fields) -> str:
    unit, every = spec.get("per"), spec.get("every", 1)
    if unit is None:
        return ""
    if unit in _SHARES and every == 1:
        return f" × your {_SHARES[unit]}"
    unit = f"rank in {unit}" if unit[0].isupper() else unit
    each = {1: f"each {unit}", "odd": f"each odd {unit}"}.get(
        every, f"every {every} {_UNITS.get(unit, unit + 's')}"
    )
    return f" for {each}" + (f", up to your {spec['most']} rank" if "most" in spec else "")


def conditions_in_words(spec: Fields) -> list[str]:
    clauses = [f"when {spec['when']}"] if "when" in spec else []
    for block, wanted in (("if", True), ("unless", False)):
        parts: list[str] = []
        for key, value in spec.get(block, {}).items():
            # "Unless" denies all of its keys together, so only the first is said in the negative.
            is_denied = (value is False) != (not wanted and not parts)
            parts.append(
                _FACTS[key][is_denied].format(listed(value, "or") if isinstance(value, list) else value)
            )
        clauses += [" and ".join(parts)] if parts else []
    return clauses


def change_in_words(spec: Fields) -> str:
    """`+1k1 to attack pool`: what a modifier does, leaving out when."""
    to, operator = str(spec["to"]), operator_of(spec)
    value, whose = spec[operator], "the foe's " if spec.get("of") == "foe" else ""
    if to in WORDS:
        names = listed(value if isinstance(value, list) else [value], "or" if to == "virtue" else "and")
        return ("for the foe, " if whose else "") + _WORDS[to, operator].format(names)
    target = whose + _NAMES.get(to, to).removeprefix("the " if whose else "")
    if to not in POOLS:
        number = amount(value)
        is_hearts = to in _IN_HEARTS and operator != "times" and spec.get("per") not in _SHARES
        value = counted(number, "heart") if is_hearts else show(number) + "%" * (to == "cost increase")
        value = f"+{value}" if operator == "add" and number >= 0 else value
    value += (f" of {spec['type']}" if "type" in spec else "") + (_per(spec) if operator != "add" else "")
    if operator == "add":
        return f"{value} to {'MP cost' if to == 'cost increase' else target}{_per(spec)}"
    return f"{target} {({'set': 'becomes', 'times': '×', 'reduce': 'is reduced by'})[operator]} {value}"


def modifier_in_words(spec: Fields) -> str:
    return ", ".join([change_in_words(spec), *conditions_in_words(spec)])


def _deeds(effect: Fields) -> list[str]:
    def of(key: str, unit: str) -> str:
        return (counted(amount(effect[key]), unit) if effect[key] != "all" else f"every {unit}") + _per(
            effect
        )

    kind = f", as {effect['damage_type']} damage" if "damage_type" in effect else ""
    mass = f", as from a {effect['mass']} creature" if "mass" in effect else ""
    limit = f", up to {effect['up_to']} of Movement" if "up_to" in effect else ""
    phrases: dict[str, Callable[[], str]] = {
        "damage": lambda: f"lose {of('damage', 'heart')}{kind}",
        "increments": lambda: (
            f"take {of('increments', 'increment')} from {effect.get('weapon', 'your weapon')}"
        ),
        "healing": lambda: f"regain {of('healing', 'heart')}",
        "refill": lambda: f"regain {effect['refill']} MP{_per(effect)}",
        "push": lambda: f"be pushed {of('push', 'space')}{mass}",
        "move": lambda: f"move {of('move', 'space')}{limit}",
        "carry": lambda: f"bring along {of('carry', 'other creature')}",
        "condition": lambda: f"be {effect['condition']}",
        "begins": lambda: f"count as {effect['begins']}",
        "ends": lambda: f"be free of {effect['ends']}",
        "allows": lambda: f"get a use of {effect['allows']}",
        "spawns": lambda: f"bring out {effect.get('number', 1)} × {effect['spawns']}",
        "kills": lambda: "die",
        "modifiers": lambda: f"gain this: {'; '.join(map(modifier_in_words, effect['modifiers']))}",
        "riders": lambda: (
            f"gain this: {'; '.join(effect_in_words(each).lower() for each in effect['riders'])}"
        ),
    }
    return [phrase() for key, phrase in phrases.items() if key in effect]


def effect_in_words(effect: Fields) -> str:
    after = effect.get("after")
    gates = [_AFTER[after]] if after in _AFTER else []
    if "resisted_by" in effect:
        gates.append(f"unless the defender has {effect['resisted_by']} successes")
    if "slowed_below" in effect:
        share = effect["slowed_below"]
        gates.append(f"if that leaves {f'under {share} of its' if share else 'no'} Movement")
    who = _WHO[effect.get("of", "self" if after in ALONE else "foe")]
    who = "the target" if who == _WHO["foe"] and not str(after).startswith(("being", "defending")) else who
    time = f" ({effect['duration']})" if "duration" in effect else ""
    said = f"{who} will {' and '.join(_deeds(effect))}{time}"
    return capital(", ".join([*gates, *conditions_in_words(effect), said]))


def roll_in_words(roll: Fields) -> str:
    return f"{roll.get('skill') or roll['attribute']} with {listed(roll['virtue'], 'or')}"


def feature_in_words(feature: Feature) -> list[tuple[str, str]]:
    """A sentence for each thing that the engine runs, with the name of any ruling that it rests on."""
    fields, lines = feature.fields, []
    if clauses := conditions_in_words(fields):
        lines.append((f"Only {', '.join(clauses)}", feature.ruling("if")))
    if "roll" in fields:
        against = fields.get("opposed_by", "")
        against = against and f", against {against if isinstance(against, str) else roll_in_words(against)}"
        verb = "Defend by rolling" if "guard" in fields else "Roll"
        lines.append((f"{verb} {roll_in_words(fields['roll'])}{against}", feature.ruling("roll")))
    lines += [(f"Includes {name}", "") for name in fields.get("includes", [])]
    lines += [(capital(modifier_in_words(each)), each.get("ruling", "")) for each in feature.modifiers]
    lines += [(effect_in_words(each), each.get("ruling", "")) for each in feature.effects]
    return [(f"{text}.", ruling) for text, ruling in lines]
