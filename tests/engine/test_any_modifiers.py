"""Random modifiers on a new technique, trait and item. Sheet, attack and odds must agree with a model of the manual."""

import json
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from compendium.engine.odds import odds_for
from compendium.engine.registry import find_procedure
from compendium.engine.tg.character.planning import Planner
from compendium.engine.tg.character.reading import Character
from compendium.engine.tg.character.sheet import Sheet
from small_game import SmallGame

RANKS = {"Physical": 3, "Power": 2, "Wisdom": 1, "Courage": 2, "Melee": 2}
QUARTERS = st.sampled_from(["1/4", "1/2", "1", "-1/4"])
FACTORS = st.sampled_from(["1/2", "2", "3/2", "0"])
POOL = {
    "add": st.sampled_from(["+1k0", "+0k1", "+1k1", "-1k0", "-0k1"]),
    "set": st.sampled_from(["2k2", "4k1"]),
}
HEARTS = {"add": QUARTERS, "times": FACTORS}
WHOLE = {"add": st.sampled_from(["1", "2", "-1"]), "times": FACTORS, "set": st.sampled_from(["3", "7"])}
# Each target's operators. Those of the body can depend on less than those of an attack.
BODY = {"hearts": WHOLE, "movement": WHOLE, "mass": WHOLE}
BLOW = {
    "attack pool": POOL,
    "defense pool": POOL,
    "any pool": {"add": POOL["add"]},
    "increment": HEARTS | {"set": st.just("3/4")},
    "damage dealt": HEARTS,
    "damage taken": HEARTS | {"reduce": st.sampled_from(["1/4", "1"])},
    "armor": HEARTS,
    "armor ignored": {"add": st.just("1/4")},
}
IN_HAND = [{"weapon": "Sword"}, {"weapon": "Club"}, {"property": "Edged"}, {"weapon": ["Sword", "Club"]}]
IN_A_BLOW = [
    {"guard": "active"},
    {"guard": "passive"},
    {"attack": "spell"},
    {"attack": "melee", "weapon": "Sword"},
]


@st.composite
def modifiers(draw):
    to = draw(st.sampled_from([*BLOW, *BLOW, *BODY]))
    operator, amounts = draw(st.sampled_from(list((BLOW | BODY)[to].items())))
    facts = st.sampled_from(IN_HAND + IN_A_BLOW * (to in BLOW))
    optional = {"if": facts, "unless": facts, "when": st.sampled_from(["flanking", "hidden"])}
    optional |= {"per": st.sampled_from(["Power", "Wisdom"])} if operator == "add" else {}
    key = draw(st.sampled_from([None, None, *optional]))
    return {"to": to, operator: draw(amounts), **({key: draw(optional[key])} if key else {})}


def dice_of(text):
    rolled, kept = map(int, text.lstrip("+-").split("k"))
    return (-rolled, -kept) if text[0] == "-" else (rolled, kept)


class Model:
    """One hero, who holds a Sword and wears armor that stops half a heart."""

    def __init__(self, specs, states, guard):
        self.specs, self.states = specs, states
        self.facts = {"weapon": "Sword", "property": "Edged", "guard": guard, "attack": "melee"}

    def matches(self, wanted):
        return all(
            self.facts[key] in (each if isinstance(each, list) else [each]) for key, each in wanted.items()
        )

    def amounts(self, operator, *targets):
        return [
            spec[operator]
            for spec in self.specs
            if spec["to"] in targets and operator in spec and spec.get("when", "") in ("", *self.states)
            if self.matches(spec.get("if", {})) and not ("unless" in spec and self.matches(spec["unless"]))
            for _ in range(RANKS[spec["per"]] if "per" in spec else 1)
        ]

    def number(self, to, base):
        start, added, factors = ([*map(Fraction, self.amounts(key, to))] for key in ("set", "add", "times"))
        return max(0, ([base, *start][-1] + sum(added)) * prod(factors))

    def pool(self, to, base):
        start = [base, *map(dice_of, self.amounts("set", to))][-1]
        rolled, kept = map(sum, zip(start, *map(dice_of, self.amounts("add", to, "any pool")), strict=True))
        while kept > rolled:
            rolled, kept = rolled + 1, kept - 1
        return max(0, rolled), max(0, kept)

    def attack(self):
        return self.pool("attack pool", (RANKS["Physical"] + 1, RANKS["Power"] + 1))

    def defense(self):
        return self.pool("defense pool", (RANKS["Physical"], RANKS["Power"]))

    def damage(self, successes, target):
        total = successes * self.number("increment", Fraction(1, 2))
        if not total:
            return 0
        for extra in self.amounts("add", "damage dealt"):
            total = max(0, total + Fraction(extra))
        total *= prod(
            map(Fraction, self.amounts("times", "damage dealt") + target.amounts("times", "damage taken"))
        )
        for extra in target.amounts("add", "damage taken") if total else ():
            total = max(0, total + Fraction(extra))
        armor = max(0, target.number("armor", Fraction(1, 2)) - self.number("armor ignored", 0))
        stopped = armor + sum(map(Fraction, target.amounts("reduce", "damage taken")))
        return max(total - stopped, min(total, Fraction(1, 4)))


def successes_of(attack, defense):
    won = sum(mine > theirs for mine, theirs in zip(attack, defense, strict=False))
    return max(0, won + len(attack) - len(defense))


@cache
def hands(rolled, kept):
    """The chance of each set of kept dice, from high to low."""
    found = Counter()
    for faces in combinations_with_replacement(range(6, 0, -1), rolled):
        orders = factorial(rolled) // prod(map(factorial, Counter(faces).values()))
        found[faces[:kept]] += Fraction(orders, 6**rolled)
    return found


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    game = SmallGame(tmp_path_factory.mktemp("small") / "rules")
    weapon = "class: melee\nskill: Melee\nvirtue: Power\ndamage: 1/2\nproperties: Edged\n"
    game.write("weapons/club", f"name: Club\n{weapon}")
    game.write("armor/jerkin", "name: Jerkin\nclass: light\nreduction: 1/2\n")
    return game


def write(small, trait, technique, item):
    for name, fields in {
        "races/sprite": {
            "mass": 4,
            "movement": 6,
            "traits": [{"name": "Gift", "text": "Born so.", "modifiers": trait}],
        },
        "techniques/knack": {
            "group": "Melee",
            "type": "passive",
            "xp": 2,
            "text": "Learnt.",
            "modifiers": technique,
        },
        "items/amulet": {"text": "Found.", "modifiers": item},
    }.items():
        small.write(name, json.dumps({"name": name.partition("/")[2].title(), **fields}))
    report = small.check()
    assert report.problems == []
    return report.compendium.rulesets["tg"]


HERO = {
    "race": "Sprite",
    "attributes": {"physical": RANKS["Physical"]},
    "virtues": {name.lower(): RANKS[name] for name in ("Power", "Wisdom", "Courage")},
    "skills": {"melee": RANKS["Melee"]},
    "techniques": ["Knack"],
    "equipment": ["Sword", "Jerkin", "Amulet"],
}
STATES = st.lists(st.sampled_from(["flanking", "hidden"]), unique=True)
SOME = st.lists(modifiers(), min_size=1, max_size=3)


@settings(max_examples=100, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
@given(st.tuples(SOME, SOME, SOME), STATES, STATES, st.booleans(), st.randoms(use_true_random=True))
def test_sheet_attack_and_odds_agree_with_the_model(small, held, mine, theirs, is_active, random):
    game, specs = write(small, *held), [spec for each in held for spec in each]
    guard = "active" if is_active else "passive"
    attacker, defender = Model(specs, mine, guard), Model(specs, theirs, guard)

    sheet = Sheet(Character(game, HERO), Planner(game), mine + ["foe defends actively"] * is_active).to_json()
    sword, passive = sheet["attacks"][0], sheet["defenses"][0]
    assert dice_of(sword["pools"][0]["pool"]) == attacker.attack()
    assert Fraction(sword["damage"]) == attacker.number("increment", Fraction(1, 2))
    assert dice_of(passive["pools"][0]["pool"]) == Model(specs, mine, "passive").defense()
    assert Fraction(sheet["hearts"]) == attacker.number("hearts", 2 + RANKS["Physical"])
    assert (sheet["mass"], sheet["movement"]) == (
        int(attacker.number("mass", 4)),
        int(attacker.number("movement", 6)),
    )

    procedure = find_procedure("tg", "attack")
    blow = {"attacker": HERO, "defender": HERO, "when": mine, "defender_when": theirs}
    blow["guard"] = "unskilled" if is_active else "passive"
    pools = attacker.attack(), defender.defense()
    dice = [sorted(random.choices(range(1, 7), k=rolled), reverse=True) for rolled, _ in pools]
    found = procedure.run(game, blow | {"attack": dice[0], "defense": dice[1]}).results
    successes = successes_of(*(faces[:kept] for faces, (_, kept) in zip(dice, pools, strict=True)))
    assert tuple(dice_of(str(found[key])) for key in ("attack_pool", "defense_pool")) == pools
    assert (found["successes"], found["damage"]) == (successes, attacker.damage(successes, defender))

    if sum(kept for _, kept in pools) <= 6:  # More take too long to list.
        chances, expected = Counter(), Counter()
        for attack, chance in hands(*pools[0]).items():
            for defense, other in hands(*pools[1]).items():
                chances[successes_of(attack, defense)] += chance * other
        for count, chance in chances.items():
            expected[attacker.damage(count, defender)] += chance
        assert odds_for(procedure, game, blow)["damage"] == expected
