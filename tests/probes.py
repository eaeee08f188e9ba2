"""Every kind of holder with every modifier, effect and field that the schema allows, and whether each does anything.

`python tests/probes.py` tries them all, and lists those that `check` accepts although no scene below is changed by
them, or that make the engine fail.
"""

import json
from functools import cache
from itertools import product

from compendium.checks import check_rules
from compendium.engine.registry import needs_of
from compendium.engine.runs import Run
from compendium.engine.tg.character.planning import Planner
from compendium.engine.tg.character.reading import Character
from compendium.engine.tg.character.sheet import Sheet
from compendium.engine.tg.combat.exchanges import Exchange, befall
from compendium.engine.tg.creatures.creature import of_monster
from compendium.engine.tg.creatures.sides import SPEEDS, Side
from compendium.engine.tg.creatures.switches import switched
from compendium.engine.tg.mechanics.features import ALONE, ITS_NUMBER, features_of
from compendium.engine.tg.mechanics.placement import Placement
from compendium.engine.tg.mechanics.sentences import feature_in_words
from compendium.loading.folders import Folders
from compendium.model.entries import Entry
from compendium.model.pools import parse_difficulty
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset
from places import FROZEN

ROLL = {"skill": "Melee", "virtue": "Power"}
ACTIVE = {"type": "active", "action": "single", "xp": 2, "group": "Melee"}
SPELL = {"tier": "basic", "virtue": "Power", "action": "single", "mp": 4}
BODY = {"hearts": 5, "mass": 4, "movement": 6, "defense": "3k3", "armor": 1, "fly": 4}
BLADE = {"class": "melee", "skill": "Melee", "virtue": "Courage", "damage": 1, "properties": ["Edged"]}
HEX = {"damage": 1, "duration": "2 rounds", "healing": 1}
HEX["effects"] = [
    {"condition": "Stunned"},
    {"push": 2},
    {"modifiers": {"to": "movement", "add": -4}},
    {"move": 99, "up_to": 1, "of": "self"},
]
# Each holder's folder, its fields, and the list of parts, if it is one of those.
HOLDERS = {
    "passive technique": ("techniques", ACTIVE | {"type": "passive", "action": None}, None),
    "active technique": ("techniques", ACTIVE | {"mp": 2}, None),
    "attack technique": ("techniques", ACTIVE | {"roll": ROLL, "damage": 1}, None),
    "armed technique": ("techniques", ACTIVE | {"roll": ROLL, "armed": True}, None),
    "contest": ("techniques", ACTIVE | {"roll": ROLL, "opposed_by": ROLL, "peaceful": True}, None),
    "check": ("techniques", ACTIVE | {"roll": ROLL, "difficulty": "2(3)"}, None),
    "stance": ("techniques", ACTIVE | {"check": "none"}, None),
    "guard": ("techniques", ACTIVE | {"type": "passive", "action": None, "guard": "probe", "roll": ROLL}, None),
    "action": ("actions", {"action": "single"}, None),
    "trait": ("races", {}, "traits"),
    "used trait": ("races", {"action": "single", "mp": 2}, "traits"),
    "race": ("races", {"mass": 4, "movement": 6}, None),
    "item": ("items", {}, None),
    "wand": ("items", {"mp": 2, "roll": ROLL, "damage": 1}, None),
    "attack spell": ("spells", SPELL | {"check": "opposed", "damage": 1, "range": 5}, None),
    "curse": ("spells", SPELL | {"check": "opposed", "opposed_by": ROLL, "duration": "2 rounds"}, None),
    "area spell": ("spells", SPELL | {"check": "group", "damage": 1, "radius": 2}, None),
    "healing spell": ("spells", SPELL | {"check": "unopposed", "difficulty": "N(4)", "healing": 1, "range": "touch"}, None),
    "mode": ("songs", {"rank": 1}, "modes"),
    "condition": ("conditions", {}, None),
    "weapon": ("weapons", BLADE, None),
    "property": ("properties", {"applies_to": ["melee"]}, None),
    "quality": ("properties", {"applies_to": ["shield"]}, None),
    "armor": ("armor", {"class": "light", "reduction": 1, "qualities": ["Warded"]}, None),
    "monster": ("monsters", BODY, None),
    "monster attack": ("monsters", {"pool": "4k4", "damage": 1}, "attacks"),
    "ability": ("abilities", {}, None),
}  # fmt: skip
OWNERS = {"traits": {"mass": 4, "movement": 6}, "modes": {"action": "single"}, "attacks": BODY}
# What the scenes use besides. The charm gives each number that starts at nothing something to be multiplied.
PROPS = {
    "spells/Hex": SPELL | HEX | {"check": "opposed", "damage_type": "fire", "range": 5, "radius": 1},
    "techniques/Heave": ACTIVE | HEX | {"mp": 4},
    "items/Charm": {"modifiers": [
        *({"to": to, "add": 1} for to in ("fly", "jump height", "radius")),
        {"to": "armor ignored", "add": "1/8"},
        {"to": "damage type", "add": "fire"},
    ]},
    "armor/Mail": {"class": "light", "reduction": "1/2", "qualities": ["Warded"]},
    "armor/Door": {"class": "shield", "reduction": 1},
}  # fmt: skip
KEPT = ("Sword", "Brawl", "Korok", "Zora", "Goron")
# For each key of `if`, values that are true wherever it is known at all.
FACTS = {
    "you": "flanking",
    "foe": "flanking",
    "using": ["Hex", "Heave", "Shove"],
    "weapon": "Sword",
    "property": "Edged",
    "attack": ["direct", "indirect"],
    "tier": "basic",
    "skill": ["Melee", "Magic", "Acrobatics", "Instrument"],
    "weapon_virtue": "Courage",
    "damage_type": ["edged", "fire"],
    "guard": ["passive", "active"],
    "attribute": ["Physical", "Mental", "Spiritual"],
    "virtue": ["Power", "Wisdom", "Courage"],
    "unopposed": True,
    "lead": 1,
    "knockback": True,
    "overkill": 1,
}
AMOUNTS = {
    "pool": {"add": "+2k2", "set": "9k9"},
    "defense dice": {"set": 6},
    "guard": {"set": "passive"},
    "virtue": {"add": "Wisdom", "set": "Wisdom"},
    "damage type": {"add": "ice"},
    "property": {"add": "Piercing"},
    "ignored": {"add": ["Charm", "Edged", "Balanced"]},
    "armor training": {"add": "heavy"},
    "cost increase": {"add": 100},
    "": {"add": 2, "times": 2, "set": 7, "reduce": 1},
}
DEEDS = [
    *({key: 2} for key in ("damage", "increments", "healing", "refill", "push", "move", "carry")),
    {"healing": "all"},
    {"condition": "Prone"},
    {"begins": "flanking"},
    {"kills": True},
    {"modifiers": {"to": "movement", "add": -1}},
    {"riders": {"push": 1}},
]
FIELDS = {
    "mp": 7, "duration": "3 rounds", "range": 9, "radius": 4, "difficulty": "9(6)", "guards": "shield",
    "scoring": "outscore", "ties": "attacker", "peaceful": True, "weapon": "Brawl", "guard": "probe", "damage": 3,
    "damage_type": "ice", "damage_dealt": "once", "healing": 3, "includes": "Heave", "mp_per": "action",
    "opposed_by": {"attribute": "Mental", "virtue": "Wisdom"}, "roll": {"skill": "Heavy", "virtue": "Courage"},
    "blast": 3, "against_spells": "reduces", "when": "hidden",
}  # fmt: skip

# What no scene reads, but a stat block prints or `check` derives a weapon from.
PRINTED = {("guard", "mp"), ("condition", "duration"), ("property", "damage"), ("monster attack", "roll")}


@cache
def frozen():
    return check_rules(Folders(FROZEN), "tg").compendium.rulesets["tg"]


def modifier_schema():
    return frozen().kinds["techniques"].schema["properties"]["modifiers"]["items"]


def _entry(folder, name, fields):
    kind = frozen().kinds[folder].name
    return Entry(f"tg/{folder}/{name.lower()}", kind, {"name": name, **_game(()).clean(fields, [kind])})


def _game(entries):
    whole = frozen()
    game = Ruleset(whole.id, whole.fields)
    game.schema, game.kinds = whole.schema, whole.kinds
    for entry in (*_stage(), *entries):
        game.add(entry)
    game.clean = type(whole.clean)(game, whole.clean._schemas)
    game.clean._partial = whole.clean._partial
    return game


@cache
def _stage():
    """Few entries, so that a game is quick to make."""
    whole = frozen()
    named = [each for need in needs_of("tg") for each in whole.matches(need.name, [need.kind])]
    named += [*map(whole.find, KEPT), *whole.of_kind("virtue", "attribute", "skill", "condition", "property")]
    props = [(*name.split("/"), fields) for name, fields in PROPS.items()]
    kinds = {folder: whole.kinds[folder].name for folder, _, _ in props}
    return [
        *dict.fromkeys(named),
        *(
            Entry(f"tg/{f}/{n.lower()}", kinds[f], {"name": n, **whole.clean(v, [kinds[f]])})
            for f, n, v in props
        ),
    ]


def game_with(holder, extra):
    """Raises InputError if the schema refuses it."""
    folder, fields, parts = HOLDERS[holder]
    fields = {key: each for key, each in (fields | extra).items() if each is not None}
    if holder == "weapon":
        fields = json.loads(json.dumps(fields).replace("Sword", "Probe"))
    if parts:
        fields = OWNERS[parts] | {parts: [{"name": "Probe", "text": "A part.", **fields}]}
    return _game([_entry(folder, "Prober" if parts else "Probe", fields)])


def feature_in(game):
    return next(each for each in features_of(game.entries[-1]) if each.name == "Probe")


def character(game, race, **more):
    ranks = {"virtues": {"power": 3, "wisdom": 4, "courage": 2}, "attributes": {"physical": 4, "mental": 3}}
    skills = {"melee": 2, "magic": 2, "instrument": 1}
    gear = ["Sword", "Mail", "Door", "Charm", "Hex"]
    return Character(
        game, {"race": race, **ranks, "skills": skills, "found": gear, "techniques": ["Heave"]} | more
    )


def holding(game):
    """The character who has the probe, if it is one that a character can have."""
    entry, plain = game.entries[-1], character(game, "Zora")
    if entry.kind == "technique":
        return character(game, "Zora", techniques=["Heave", "Probe"])
    if entry.kind in ("weapon", "armor", "item", "spell", "song"):
        return character(game, "Zora", found=[entry.name, *plain.fields["found"]])
    return character(game, entry.name) if entry.kind == "race" else plain


def _subject(game):
    entry, creature = game.entries[-1], holding(game).creature()
    if entry.kind in ("monster", "ability"):
        number = {"number": 2} if feature_in(game).unit() == ITS_NUMBER else {}
        fields = entry.fields if entry.kind == "monster" else {"abilities": [{"name": "Probe", **number}]}
        monster = of_monster(Entry("tg/monsters/it", "monster", {"name": "It"} | fields), game)
        # With a character's ranks and belongings, so that a monster has every number to change.
        return creature.but(features=creature.features + monster.features)
    if entry.kind == "property":
        key, listing = ("weapon", "properties") if "melee" in entry["applies_to"] else ("shield", "qualities")
        gear = getattr(creature, key)
        return creature.but(**{key: gear.changed({listing: [*gear.get(listing, []), "Probe"]})})
    return switched(creature, ["Probe"] * (entry.kind == "condition"))


class _Loaded(Run):
    """Each side's dice show the faces that it is given, in turn."""

    def __init__(self, game, **faces):
        super().__init__(game)
        self._faces = faces

    def dice(self, key, given, count, sides=6):
        return (self._faces[key] * count)[:count]


def _exchange(actor, target, names, guard, attack, defense):
    run = _Loaded(actor.game, attack=attack, defense=defense)
    used = [actor.usable(name) for name in names]
    exchange = Exchange(run, actor, target, used, guard=guard, difficulty=parse_difficulty("2(3)"))
    impact = exchange.play(run)
    return impact.results, impact.changes


def _numbers(creature):
    side = Side(creature)
    found = [
        side.meter("hearts"),
        side.meter("mp"),
        side.actions(),
        side.mass(),
        side.category(),
        side.movement(),
    ]
    return found, [*map(side.speed, SPEEDS)], len(side.gather("armor training"))


def _moment(creature, moment):
    impact = befall(Run(creature.game), creature, moment, 2)
    return impact.results, [each for each in impact.changes if each["who"] == "target"]


def scenes(game, lasting=False):
    """Each is a function and its arguments. `lasting` puts the subject under what the probe leaves."""
    subject = switched(_subject(game), ["flanking", *["Probe"] * lasting])
    feature = feature_in(game)
    own = [["Probe 2" if feature.unit() else "Probe"]] * (feature.is_usable() and not lasting)
    acts = [
        *own,
        *([*each, other] for each in own for other in ("Heave", "Hex")),
        ["Heave"],
        ["Hex"],
        [],
        ["Shove"],
    ]
    foes = [switched(character(game, race).creature(), ["flanking"]) for race in ("Korok", "Goron")]
    foes.insert(0, foes[0].but(ranks=foes[0].ranks | {"Wisdom": 1, "Courage": 1, "Power": 1}))
    guards = [*["probe"] * ("guard" in feature.fields), "acrobatics", "passive", "shield"]
    yield _numbers, subject
    yield from ((_moment, subject, moment) for moment in ALONE)
    for dice, foe in product(
        [([6], [1]), ([5, 3, 2], [4, 4, 3]), ([4], [4]), ([2], [5]), ([6, 6, 1], [5])], foes
    ):
        yield from ((_exchange, subject, foe, names, guard, *dice) for names in acts for guard in guards[-3:])
        for names, guard in product((["Heave"], ["Hex"], ["Shove"]), guards):
            yield _exchange, foe, subject, names, guard, *dice
    for attack in ([6], [1]):
        yield _exchange, foes[1], subject.but(ranks=foes[0].ranks), ["Heave"], guards[0], attack, [1]


def seen(scene):
    try:
        return scene[0](*scene[1:])
    except InputError:
        return None


@cache
def _plain(holder, base):
    extra, lasting = json.loads(base)
    return [*map(seen, scenes(game_with(holder, extra), lasting))]


def verdict(holder, extra, base=None, lasting=False):
    """`refused`, `works` or `does nothing`. `base` is the same holder without the thing that is tried."""
    try:
        game = game_with(holder, extra)
    except InputError:
        return "refused"
    feature = feature_in(game)
    if any(Placement(feature, modifier_schema()).faults()):
        return "refused"
    feature_in_words(feature)
    Sheet(holding(game), Planner(game)).rolls()
    before = _plain(holder, json.dumps((base or {}, lasting)))
    now = [*scenes(game, lasting)]
    # What may now be used has more scenes, and that is a change in itself.
    is_same = len(now) == len(before) and all(
        seen(each) == was for each, was in zip(now, before, strict=True)
    )
    return "does nothing" if is_same else "works"


def _modifiers():
    schema = modifier_schema()
    for to, case in schema["x-cases"]["cases"].items():
        amounts = AMOUNTS.get(to.rpartition(" ")[2] if to.endswith("pool") else to, AMOUNTS[""])
        plain = [{"to": to, key: amounts[key]} for key in case["properties"]]
        yield from plain
        yield from (plain[0] | more for more in ({"of": "foe"}, {"always": True}, {"when": "flanking"}))
        for key in schema["properties"]["if"]["properties"]:
            yield plain[0] | {"if": {key: FACTS[key]}}
        yield from (plain[0] | {"per": unit} for unit in [*schema["properties"]["per"]["x-also"], "Wisdom"])


def _effects():
    schema = frozen().kinds["techniques"].schema["properties"]["effects"]["items"]["properties"]
    for deed in DEEDS:
        yield from (deed | {"after": after} for after in schema["after"]["enum"])
        yield from (deed | {"of": of} for of in schema["of"]["enum"])
    for after in schema["after"]["enum"]:
        deed = {"move": 2, "after": after}
        yield from (deed | {"per": unit} for unit in schema["per"]["x-also"])
        yield from (deed | {"if": {key: FACTS[key]}} for key in FACTS)
        yield from (deed | more for more in ({"of": "foe"}, {"resisted_by": 3}, {"slowed_below": "1/2"}))
    yield from ({key: 0} for key in ("damage", "healing", "push"))
    yield {"kills": False}


def candidates():
    """The arguments of `verdict`."""
    for holder in HOLDERS:
        yield from ((holder, {"modifiers": [each]}) for each in _modifiers())
        yield from ((holder, {"effects": [each]}) for each in _effects())
        yield from (
            (holder, {key: each})
            for key, each in FIELDS.items()
            if (holder, key) not in PRINTED and HOLDERS[holder][1].get(key) != each
        )
    nothing = {"effects": [{"riders": [{"push": 1, "after": "defeat", "when": "hidden"}]}]}
    for each in _modifiers():
        yield "healing spell", {"effects": [{"modifiers": [each]}]}, nothing, True
    for each in _effects():
        yield "healing spell", {"effects": [{"riders": [each]}]}, nothing, True


if __name__ == "__main__":
    for candidate in candidates():
        try:
            outcome = verdict(*candidate)
        except Exception as error:
            outcome = f"fails with {error!r}"
        if outcome not in ("works", "refused"):
            print(f"{candidate[0]} with {candidate[1]} {outcome}", flush=True)
