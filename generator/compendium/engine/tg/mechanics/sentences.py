"""Effects, and all that an entry's mechanics say, as whole sentences."""

from __future__ import annotations

from collections.abc import Iterator

from compendium.engine.tg.mechanics.features import ALONE, REACTIONS, Feature, Fields
from compendium.engine.tg.mechanics.modifiers import amount
from compendium.engine.tg.mechanics.wording import (
    capital,
    conditions_in_words,
    modifier_in_words,
    roll_in_words,
    scaled,
)
from compendium.model.names import listed
from compendium.model.numbers import counted

_AFTER = {
    "damage": "if it does damage",
    "any roll": "whatever the roll",
    "loss": "if you lose the contest",
    "defending": "after you defend",
    "being missed": "after an attack misses you",
    "being hit": "after an attack hits you",
    "being hurt": "after you take damage",
    "turn start": "as your turn starts",
    "defeat": "when you lose your last heart",
}
# What each key does, as "you" do it, and the unit of its amount.
_DEEDS = {
    "damage": ("lose {}", "heart"),
    "increments": ("take {}", "increment"),
    "healing": ("regain {}", "heart"),
    "refill": ("regain {}", "MP"),
    "push": ("are pushed {}", "space"),
    "move": ("may move {}", "space"),
    "carry": ("bring {}", "other creature"),
    "condition": ("are {}", ""),
    "begins": ("are {}", ""),
    "ends": ("are rid of {}", ""),
    "readies": ("hold an active defense ready against {}", ""),
    "allows": ("may follow with {}", ""),
    "spawns": ("bring out {}", ""),
    "kills": ("die", ""),
}
_DETAILS = {
    "damage": ("damage_type", " to {}"),
    "increments": ("weapon", " from a {}"),
    "push": ("mass", ", as by a {} creature"),
    "move": ("up_to", ", up to {} of your Movement"),
    "spawns": ("number", " × {}"),
}
# Each of these says how a technique is used, or with what.
_HOW_USED = ("check", "roll", "opposed_by", "weapon", "guard", "includes", "if")
_THIRD_PERSON = {"are": "is", "may": "may", "have": "has"}


def _deeds(effect: Fields) -> Iterator[str]:
    for key in (key for key in _DEEDS if key in effect):
        (phrase, unit), value, per = _DEEDS[key], effect[key], ""
        if value == "all":
            value = f"every {unit}"
        elif unit:
            value, per = scaled(effect, value, counted(amount(value), unit, unit if unit == "MP" else ""))
        elif key == "spawns":
            value, per = scaled(effect, 1, f"one {value}" if "per" in effect else value)
        detail, words = _DETAILS.get(key, ("", ""))
        usual = " from your weapon" * (key == "increments")
        yield phrase.format(value) + (words.format(effect[detail]) if detail in effect else usual) + per
    lasting = [*map(modifier_in_words, effect.get("modifiers", [])), *map(_effect, effect.get("riders", []))]
    if lasting:
        yield f"have this: {'; '.join(lasting)}"


def _effect(effect: Fields) -> str:
    after = effect.get("after")
    gates = [_AFTER[after]] if after in _AFTER else []
    if "resisted_by" in effect:
        gates.append(f"unless the defender has {counted(effect['resisted_by'], 'success', 'successes')}")
    if "slowed_below" in effect:
        share = effect["slowed_below"]
        gates.append(f"if that leaves {f'under {share} of its' if share else 'it no'} Movement")
    gates += conditions_in_words(effect)
    if time := effect.get("duration"):
        gates.append(
            {"sustained": "while it is sustained", "indefinite": "until it ends"}.get(time, f"for {time}")
        )
    other = "the attacker" if after in REACTIONS else "the target"
    who = {"self": "you", "foe": other, "bystander": "a creature in the way"}[
        effect.get("of", "self" if after in ALONE else "foe")
    ]
    deeds = [deed.partition(" ") for deed in _deeds(effect)]
    verbs = [
        (verb if who == "you" else _THIRD_PERSON.get(verb, f"{verb}s")) + gap + rest
        for verb, gap, rest in deeds
    ]
    return ", ".join([*gates, f"{who} {listed(verbs)}"])


def effect_in_words(effect: Fields) -> str:
    return capital(_effect(effect))


def _cited(item: Fields) -> str:
    """The ruling of a modifier or an effect, or else of one that it holds."""
    inner = (_cited(each) for key in ("modifiers", "riders") for each in item.get(key, []))
    return item.get("ruling") or next(filter(None, inner), "")


def feature_in_words(feature: Feature) -> list[tuple[str, str | None]]:
    """A sentence for each thing that the engine runs, with the name of any ruling that it rests on."""
    fields = feature.fields
    lines: list[tuple[str, str | None]] = []
    if clauses := conditions_in_words(fields):
        lines.append((f"It works {', '.join(clauses)}", feature.ruling("if") or feature.ruling("unless")))
    if (
        fields.get("type") == "active"
        and feature.own_effects()
        and not any(key in fields for key in _HOW_USED)
    ):
        lines.append(("It has no check of its own, so you use it as part of an attack", None))
    if "weapon" in fields:
        lines.append((f"It is made with {fields['weapon']}", feature.ruling("weapon")))
    if "roll" in fields:
        against = fields.get("opposed_by", "")
        against = against and f", against {against if isinstance(against, str) else roll_in_words(against)}"
        verb = "Defend by rolling" if "guard" in fields else "Roll"
        lines.append((f"{verb} {roll_in_words(fields['roll'])}{against}", feature.ruling("roll")))
    if "guards" in fields:
        lines.append(
            (f"Of the active defenses, only {listed(fields['guards'])} can meet it", feature.ruling("guards"))
        )
    if "scoring" in fields:
        ahead = ", and you need the higher total" * (fields["scoring"] == "outscore")
        lines.append((f"Spare defense dice cancel nothing{ahead}", feature.ruling("scoring")))
    if "most" in fields:
        rank = f"{fields['most']} rank" + f", less {fields.get('most_less')}," * ("most_less" in fields)
        lines.append((f"Your {rank} limits how much you spend on it", feature.ruling("most")))
    if feature.kind == "ability" and "shield" in fields:
        lines.append((f"You count as carrying a {fields['shield']}", feature.ruling("shield")))
    if feature.kind == "ability" and "circumstance" in fields and not feature.is_usable():
        lines.append((f"You are always {fields['circumstance']}", feature.ruling("circumstance")))
    if "against_spells" in fields:
        also = ", and gear with it reduces a spell's damage" * (fields["against_spells"] == "reduces")
        lines.append((f"A shield with it can defend against a spell{also}", feature.ruling("against_spells")))
    lines += [
        (f"All of {name} counts too", feature.ruling("includes")) for name in fields.get("includes", [])
    ]
    for key, words in (("modifiers", modifier_in_words), ("effects", _effect)):
        lines += [
            (capital(words(each)), _cited(each) or feature.ruling(key)) for each in getattr(feature, key)
        ]
    return [(f"{text}.", ruling) for text, ruling in lines]
