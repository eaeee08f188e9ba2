"""What to ask in the main game: how someone who has an entry stands, and fares against a foe."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from compendium.changes.fields import FOR_READERS
from compendium.changes.play.probes import Facts, Probe, facts_of
from compendium.engine.tg.advancement.requirements import STATS
from compendium.engine.tg.character.reading import CARRIED
from compendium.engine.tg.combat.acts import SHIELD
from compendium.engine.tg.creatures.peoples import PEOPLES, ancestry, peoples
from compendium.engine.tg.creatures.switches import lasting_effects
from compendium.engine.tg.gear.properties import is_shield
from compendium.engine.tg.mechanics.features import Feature, Fields, features_of
from compendium.model.entries import Entry
from compendium.model.names import field_key
from compendium.model.rulesets import Ruleset

# Our choice of what to try, not rules.
RANK = 3
_BLOW = {"name": "Blow", "pool": "4k3", "damage": "1/2", "range": 1}
_FOE = {"name": "A foe", "hearts": 5, "mass": 4, "movement": 6, "defense": "5k4", "attacks": [_BLOW]}
_DIFFICULTY = "3(4)"
METHOD = (
    f"Averages and chances are for someone with every rank at {RANK}, or for the hero or monster that is named. "
    f"The foe attacks with {_BLOW['pool']} for {_BLOW['damage']} heart a success, and defends with {_FOE['defense']}. "
    "Damage is in hearts, and rank 1 is the highest."
)

CREATURES = ("hero", "monster")
_BRINGS = {"weapon": ["property"], "armor": ["property"], "monster": ["ability"], "lineage": ["race"]}


def _mechanics(people: Entry, game: Ruleset) -> int:
    return sum(len(f.modifiers + f.effects) for each in ancestry(people, game) for f in features_of(each))


def plainest(game: Ruleset) -> list[Entry]:
    """The peoples, starting with those whose traits get least in the way. Ask through `game.once`."""
    return sorted((each for each in peoples(game) if each.whole), key=lambda each: _mechanics(each, game))


def _holder(game: Ruleset, entry: Entry, race: str, weapon: str) -> Entry:
    """Someone who is, knows or carries an entry."""
    if entry.kind in CREATURES:
        return entry
    race = game.name_of(entry, PEOPLES) if entry.kind in PEOPLES else race
    gear = [entry] * (entry.kind in CARRIED) + (game.matches(weapon, ["weapon"]) if weapon else [])
    fields = {
        "name": "Someone",
        **({"race": race} if race else {}),
        **{f"{kind}s": {field_key(stat.name): RANK for stat in game.of_kind(kind)} for kind in STATS},
        "techniques": [entry.name] * (entry.kind == "technique"),
        "found": [f"{each.kind}:{each.name}" for each in gear],
    }
    return Entry(f"{game.id}/unlisted/character", "character", fields)


# An entry that gives its holder nothing.
NOTHING = Entry("tg/unlisted/nothing", "nothing", {"name": "Nothing"})


def _bout(game: Ruleset, entry: Entry, procedure: str, role: str, *pairs: tuple[str, Any]) -> Facts:
    """The entry's holder takes the input `role`, and the foe takes the other. `using` may name the entry itself."""
    given: dict[str, Any] = {key: list(value) if isinstance(value, tuple) else value for key, value in pairs}
    given[role] = _holder(game, entry, given.pop("race", ""), given.pop("weapon", ""))
    if other := {"attacker": "defender", "defender": "attacker", "user": "target"}.get(role):
        given[other] = Entry(f"{game.id}/unlisted/monster", "monster", _FOE)
    if role == "user":
        given |= {"using": [given["using"] or entry.name], "difficulty": _DIFFICULTY}
    if entry.kind == "condition":
        states = "defender_when" if role == "defender" else "when"
        given[states] = [entry.name, *given.get(states, [])]
    if entry.kind == "armor" and is_shield(entry) and role == "defender":
        given.setdefault("guard", SHIELD)
    return facts_of(game, procedure, given)


def _read_by(entry: Entry) -> list[Entry]:
    return [link.target for link in entry.links if link.role == "ref" and link.path[0] not in FOR_READERS]


def _weapon(entry: Entry, game: Ruleset) -> str:
    """One that its mechanics or its examples name; or else one of a skill or a property that it names."""
    if entry.kind in (*CREATURES, *PEOPLES, *CARRIED):
        return ""
    named = _read_by(entry)
    shown = [each.get("given", {}).get("weapon") for each in entry.get("examples", [])]
    found = [each for each in named if each.kind == "weapon"]
    found += [weapon for name in shown if isinstance(name, str) for weapon in game.matches(name, ["weapon"])]
    names = {each.name for each in named}
    found = found or [w for w in game.of_kind("weapon") if names & {w.get("skill"), *w.get("properties", [])}]
    return found[0].name if found else ""


def _specs(fields: Fields) -> Iterator[Fields]:
    yield fields
    for key in ("modifiers", "effects", "riders"):
        for each in fields.get(key, []):
            yield from _specs(each)


class _Situation:
    """What a modifier or an effect waits for, as far as a procedure can be told of it."""

    def __init__(self, *specs: Fields) -> None:
        def wanted(key: str) -> tuple[str, ...]:
            return tuple(spec["if"][key][0] for spec in specs if key in spec.get("if", {}))

        self.own = tuple(dict.fromkeys([*(spec["when"] for spec in specs if "when" in spec), *wanted("you")]))
        self.foe, self.guard, self.types = wanted("foe"), wanted("guard")[:1], wanted("damage_type")[:1]

    def probe(self, doing: str, procedure: str, role: str, **given: Any) -> Probe:
        own, foe = ("defender_when", "when") if role == "defender" else ("when", "defender_when")
        words, given[own] = [doing, *self.own], (*given.get(own, ()), *self.own)
        if role != "creature":
            given["target_when" if role == "user" else foe] = self.foe
            given["guard"] = "".join(self.guard)
            words += [*(f"the foe {each}" for each in self.foe), *(f"{each} defense" for each in self.guard)]
        if role == "defender" and self.types:
            given["damage_type"] = self.types[0]
            words.append(f"{self.types[0]} damage")
        pairs = sorted((key, value) for key, value in given.items() if value or key == "using")
        is_plain = len(words) == 1 and not given[own]
        return Probe(", ".join(filter(None, words)), _bout, (procedure, role, *pairs), is_plain)


def _standing(situation: _Situation, race: str, weapon: str, under: str = "") -> Iterator[Probe]:
    """How the holder stands, attacks and is attacked, perhaps `under` the lasting effects of something."""
    during, states = f" under {under}" * bool(under), (under,) * bool(under)
    attacking, holder = "attacking" + f" with {weapon}" * bool(weapon), {"race": race, "weapon": weapon}
    yield situation.probe(during.strip(), "creature", "creature", when=states, race=race)
    yield situation.probe(f"{attacking}{during}", "attack", "attacker", when=states, **holder)
    yield situation.probe(f"attacked{during}", "attack", "defender", defender_when=states, **holder)


def _of_feature(feature: Feature, race: str, weapon: str, is_own: bool) -> Iterator[Probe]:
    fields, part = feature.fields, "" if is_own and not feature.path else feature.name
    situations = [_Situation(fields, spec) for spec in _specs(fields)]
    for situation in situations:
        if "guard" in fields:
            situation.guard = (fields["guard"],)
        if "guard" in fields or not feature.only_when_used():
            yield from _standing(situation, race, weapon)
        if feature.is_usable() and "guard" not in fields:
            doing = f"using {part or 'it'}" + f" with {weapon}" * bool(weapon)
            yield situation.probe(doing, "use", "user", using=part, race=race, weapon=weapon)
    if feature.is_usable() and any(each.get("of") == "self" for each in lasting_effects(feature)):
        yield from _standing(situations[0], race, weapon, feature.name)


def probes(entry: Entry, game: Ruleset, race: str) -> Iterator[Probe]:
    """`race` is that of whoever holds the entry."""
    if entry.kind == "hero":  # Its sheet says how it stands.
        yield from (each for each in _standing(_Situation(), "", "") if each.setting)
    elif entry.kind in (NOTHING.kind, "monster", "technique", "action", "condition", *PEOPLES, *CARRIED):
        weapon = _weapon(entry, game)
        # What a weapon's properties or a monster's abilities wait for matters as much as its own mechanics.
        brought = [
            each for each in _read_by(entry) if each.whole and each.kind in _BRINGS.get(entry.kind, ())
        ]
        for each in (entry, *brought):
            for feature in features_of(each):
                yield from _of_feature(feature, race, weapon, each is entry)
