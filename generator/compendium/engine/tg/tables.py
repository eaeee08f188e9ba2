"""The tables of odds that stand on the pages of spells, weapons and the rule on difficulty."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from compendium.engine.odds import Odds, chance_that, mapped, mean, odds_for, rounded
from compendium.engine.registry import find_procedure
from compendium.engine.runs import Run
from compendium.engine.tg.combat.effects import NO_CONDITION
from compendium.engine.tg.combat.exchanges import Exchange
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.dice.chances import pass_chance, threshold_odds
from compendium.engine.tg.dice.pools import SIDES
from compendium.engine.tg.gear.properties import properties_of
from compendium.engine.units import dice_count
from compendium.model.entries import Entry
from compendium.model.numbers import percent
from compendium.model.pools import Difficulty, Pool, parse_difficulty
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

# What a cell reads, and the chance that colors it if it is one.
Cell = tuple[str, Fraction | None]

# Our choice of what to show, not rules: from an untrained average character to a master.
POOLS = (Pool(2, 2), Pool(3, 2), Pool(4, 3), Pool(5, 4), Pool(6, 5), Pool(7, 7))
DEFENSE = Pool(3, 2)
# The pool that a table's link puts in the calculator.
_TRIED = Pool(5, 4)
MAPPED_DICE, MAPPED_SUCCESSES = 9, 6
_AVERAGES = {"damage": "Average hearts", "rounds": "Average rounds"}
_NOTHING = (0, (), NO_CONDITION)
_EFFECTS = ("damage", "condition", "spaces", "granted", "healing", "rounds")
_HARMLESS = ("defense pool", "range", "movement", "attacks")


class Table:
    """Rows of cells under `columns`. `procedure` and `given` open a calculator on one of its cases."""

    def __init__(self, caption: str, corner: str, columns: Sequence[object], note: str = "") -> None:
        self.caption = caption
        self.corner = corner
        self.columns = [str(column) for column in columns]
        self.note = note
        self.rows: list[tuple[str, list[Cell]]] = []
        self.procedure = ""
        self.given: dict[str, str] = {}


def _chance(chance: Fraction) -> Cell:
    return percent(chance), chance


def _average(chances: dict[Any, Fraction]) -> Cell:
    return rounded(mean(chances)), None


def _heat_map() -> Table:
    thresholds = range(2, SIDES + 1)
    difficulties = [Difficulty(n, face) for n in range(1, MAPPED_SUCCESSES + 1) for face in thresholds]
    table = Table(
        "Chance to pass an unopposed check, by the dice rolled",
        "Difficulty",
        [dice_count(rolled) for rolled in range(1, MAPPED_DICE + 1)],
        "Normalize the pool first. If it keeps fewer dice than the successes needed, it cannot pass. "
        "Otherwise the number kept makes no difference: at 3(4), 5k3 does as well as 5k5.",
    )
    for difficulty in difficulties:
        cells = [_chance(pass_chance(Pool(n, n), difficulty)) for n in range(1, MAPPED_DICE + 1)]
        table.rows.append((str(difficulty), cells))
    table.procedure, table.given = "odds", {"pool": "5k3", "difficulty": "2(5)"}
    return table


def _casting(spell: Entry, name: str) -> Table:
    difficulty = parse_difficulty(spell["difficulty"])
    table = Table(f"Casting at {difficulty}", "Pool", ["Chance to cast"])
    table.rows = [(str(pool), [_chance(pass_chance(pool, difficulty))]) for pool in POOLS]
    if difficulty.successes is None:
        table.columns = ["At least one success", "Average successes"]
        for pool, (_, cells) in zip(POOLS, table.rows, strict=True):
            cells.append(_average(threshold_odds(pool, difficulty.threshold)))
    table.procedure, table.given = "cast", {"spell": name, "pool": str(_TRIED), "magic": "3"}
    return table


def _takes_effect(odds: Odds) -> Fraction:
    """A worse defense only ever adds effects, so the likeliest one's chance is that of any at all."""
    effects = [odds[key] for key in _EFFECTS if key in odds] or [odds.get("failure") or odds["successes"]]
    return max(chance_that(each, lambda value: value not in _NOTHING) for each in effects)


def _attacking(spell: Entry, name: str, game: Ruleset) -> Table:
    grouped = spell["check"] == "group"
    procedure, spell_key, pool_key = (
        ("group-check", "effect", "pool") if grouped else ("spell-attack", "spell", "attack")
    )
    cases = {pool: {spell_key: name, pool_key: str(pool), "defense": str(DEFENSE)} for pool in POOLS}
    odds = [odds_for(find_procedure(game.id, procedure), game, given) for given in cases.values()]
    averaged = {key: title for key, title in _AVERAGES.items() if key in odds[0]}
    table = Table(
        f"Against a target that rolls {DEFENSE}", "Pool", ["Chance to take effect", *averaged.values()]
    )
    for pool, each in zip(POOLS, odds, strict=True):
        table.rows.append(
            (str(pool), [_chance(_takes_effect(each)), *(_average(each[key]) for key in averaged)])
        )
    table.procedure, table.given = procedure, cases[_TRIED]
    return table


class Tables:
    """One game's tables. What many entries share is worked out once."""

    def __init__(self, game: Ruleset) -> None:
        self._game = game
        self._damage_rows: dict[str, list[tuple[str, list[Cell]]]] = {}
        # Each class is shown by its plainest suit: the one with the fewest qualities.
        suits = sorted(game.of_kind("armor"), key=lambda suit: len(suit.get("qualities", [])))
        plainest = {suit.get("class"): suit for suit in reversed(suits)}
        self._suits = {name: plainest[name] for name in game.constants["armor_classes"] if name in plainest}

    def _average(self, weapon: Entry, pool: Pool, suit: Entry | None) -> Cell:
        run, nobody = Run(self._game), Creature(self._game)
        exchange = Exchange(run, nobody, nobody.but(armor=suit), weapon=weapon, attack=pool, defense=DEFENSE)
        return _average(
            mapped(exchange.check.chances() or {}, lambda it: exchange.settle(run, it).results["damage"])
        )

    def _weapon(self, weapon: Entry, name: str) -> Table:
        table = Table(
            f"Average hearts per attack, against a passive defense of {DEFENSE}",
            "Pool",
            ["No armor", *(each.capitalize() for each in self._suits)],
            "Misses count as 0. The armor is "
            + ", ".join(f"{suit.name} ({each})" for each, suit in self._suits.items())
            + ".",
        )
        # Most weapons hit just as some other does, so their rows are shared.
        gear = [weapon, *properties_of(weapon, self._game)]
        hurting = [spec for each in gear for spec in each.get("modifiers", []) if spec["to"] not in _HARMLESS]
        hurting += [e for each in gear for e in each.get("effects", []) if "damage" in e or "increments" in e]
        # A modifier that depends on the weapon may come to something else for each.
        depends = any(key != "guard" and key != "unopposed" for each in hurting for key in each.get("if", {}))
        alike = repr([weapon["damage"], hurting, depends and weapon.id])
        if alike not in self._damage_rows:
            suits = (None, *self._suits.values())
            self._damage_rows[alike] = [
                (str(p), [self._average(weapon, p, suit) for suit in suits]) for p in POOLS
            ]
        table.rows = self._damage_rows[alike]
        table.procedure = "attack"
        table.given = {"weapon": name, "attack": str(_TRIED), "defense": str(DEFENSE)}
        return table

    def of(self, entry: Entry) -> Table | None:
        """None too where a bare pool is not enough, as for a spell that grows with a rank or needs a circumstance."""
        try:
            return self._table(entry)
        except InputError:
            return None

    def _table(self, entry: Entry) -> Table | None:
        if entry.kind == "weapon":
            return self._weapon(entry, self._game.name_of(entry, ["weapon"]))
        if entry.kind == "spell":
            name = self._game.name_of(entry, ["spell", "song"])
            return _casting(entry, name) if "difficulty" in entry else _attacking(entry, name, self._game)
        if entry.kind == "rule" and self._game.matches("Difficulty", ["rule"]) == [entry]:
            return _heat_map()
        return None
