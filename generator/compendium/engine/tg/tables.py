"""The tables of odds that stand on the pages of spells, songs, weapons and the rule on difficulty."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from compendium.engine.charts import is_nothing
from compendium.engine.odds import Odds, by_result, chance_that, mean, rounded
from compendium.engine.registry import Results
from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.combat.acts import GROUP, OPPOSED, UNOPPOSED, check_of
from compendium.engine.tg.combat.exchanges import Exchange
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.dice.chances import pass_chance
from compendium.engine.tg.dice.checks import Outcome
from compendium.engine.tg.dice.pools import SIDES
from compendium.engine.tg.gear.properties import properties_of
from compendium.engine.tg.mechanics.features import Feature, features_of
from compendium.engine.units import dice_count
from compendium.model.entries import Entry
from compendium.model.numbers import percent
from compendium.model.pools import Difficulty, Pool, parse_difficulty
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

# What a cell reads, and the chance that colors it if it is one.
Cell = tuple[str, Fraction | None]
Columns = dict[str, list[Cell]]

# Our choice of what to show, not rules: from an untrained average character to a master.
POOLS = (Pool(2, 2), Pool(3, 2), Pool(4, 3), Pool(5, 4), Pool(6, 5), Pool(7, 7))
DEFENSE = Pool(3, 2)
# The pool that a table's link puts in the calculator.
_TRIED = Pool(5, 4)
# The rank of a caster, for the spells that ask.
_MAGIC = 3
MAPPED_DICE, MAPPED_SUCCESSES = 9, 6
_AVERAGES = {"damage": "Average hearts", "healing": "Average hearts restored", "rounds": "Average rounds"}
_EFFECTS = ("damage", "condition", "spaces", "granted", "healing", "rounds")
_HARMS = {"damage", "increments", "condition"}
_OF_A_CHECK = ("difficulty", "ties", "scoring", "opposed_by")
# The words of a mechanic that asks more of a roll than its degree, and whether any die went unopposed.
_DETAILS = ("resisted_by", "lead", "loss", "die won", "spare die")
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
        self.given: dict[str, Any] = {}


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


def _varies(odds: Sequence[Odds], key: str, least: int = 2) -> bool:
    return len({value for each in odds for value in each.get(key, ())}) >= least


def _outcomes(odds: Sequence[Odds]) -> Columns:
    """The chance of each condition, and the averages of whatever else grows with the dice."""
    columns: Columns = {}
    for name in dict.fromkeys(name for each in odds for names in each.get("inflicted", ()) for name in names):
        columns[f"Chance of {name}"] = [
            _chance(
                sum((chance for names, chance in each["inflicted"].items() if name in names), Fraction(0))
            )
            for each in odds
        ]
    for key, title in _AVERAGES.items():
        # Rounds that are either none or a fixed number say no more than the chance does.
        if _varies(odds, key, 3 if key == "rounds" else 2):
            columns[title] = [_average(each.get(key, {})) for each in odds]
    return columns


def _takes_effect(odds: Odds) -> Fraction:
    """A worse defense only ever adds effects, so the likeliest one's chance is that of any at all."""
    effects = [odds[key] for key in _EFFECTS if key in odds] or [odds.get("failure") or odds["successes"]]
    return max(chance_that(each, lambda value: not is_nothing(value)) for each in effects)


def _by_pool(caption: str, columns: Columns, note: str = "") -> Table:
    table = Table(caption, "Pool", list(columns), note)
    table.rows = [(str(pool), [cells[row] for cells in columns.values()]) for row, pool in enumerate(POOLS)]
    return table


class Tables:
    """One game's tables. What many entries share is worked out once."""

    def __init__(self, game: Ruleset) -> None:
        self._game = game
        self._nobody = Creature(game)
        self._chances: dict[tuple[object, ...], dict[Outcome, Fraction]] = {}
        self._weapon_columns: dict[str, Columns] = {}
        # Each class is shown by its plainest suit: the one with the fewest qualities.
        suits = sorted(game.of_kind("armor"), key=lambda suit: len(suit.get("qualities", [])))
        plainest = {suit.get("class"): suit for suit in reversed(suits)}
        self._suits = {name: plainest[name] for name in game.constants["armor_classes"] if name in plainest}

    def _odds(
        self, mechanics: str, user: Creature, target: Creature, defense: Pool, **act: Any
    ) -> list[Odds]:
        """For each pool. An act comes to the same for the same outcome, whichever pool rolled it."""
        run = Run(self._game)

        def exchange(pool: Pool) -> Exchange:
            return Exchange(run, user, target, attack=pool, defense=defense, **act)

        first = exchange(POOLS[0])
        needs_detail = any(word in mechanics for word in _DETAILS)
        settled: dict[object, Results] = {}

        def results(outcome: Outcome) -> Results:
            gist = outcome if needs_detail else (outcome.degree, outcome.unopposed > 0)
            if gist not in settled:
                every = first.settle(run, outcome).results
                settled[gist] = {key: every[key] for key in (*_EFFECTS, "inflicted") if key in every}
            return {**settled[gist], "successes": outcome.degree}

        # Most acts are rolled alike, so the chances of their outcomes are shared too.
        check = repr([first.act.check, first.known.get("defense_pool"), *map(first.act.get, _OF_A_CHECK)])
        alike = check, first.attack.modifier, "die won" in mechanics
        for pool in POOLS:
            if (pool, *alike) not in self._chances:
                self._chances[(pool, *alike)] = exchange(pool).check.chances() or {}
        return [by_result(self._chances[(pool, *alike)], results) for pool in POOLS]

    def _weapon(self, weapon: Entry, name: str) -> Table:
        gear = [weapon, *properties_of(weapon, self._game)]
        specs = [spec for each in gear for spec in each.get("modifiers", []) if spec["to"] not in _HARMLESS]
        specs += [e for each in gear for e in each.get("effects", []) if e.keys() & _HARMS]
        # Most weapons hit just as some other does. A modifier that depends on the weapon may differ for each.
        depends = any(key != "guard" and key != "unopposed" for each in specs for key in each.get("if", {}))
        alike = repr([weapon["damage"], specs, depends and weapon.id])
        if alike not in self._weapon_columns:

            def against(suit: Entry | None) -> list[Odds]:
                mechanics = alike + repr(
                    suit and [e.fields.get("effects") for e in (suit, *properties_of(suit, self._game))]
                )
                return self._odds(
                    mechanics, self._nobody, self._nobody.but(armor=suit), DEFENSE, weapon=weapon
                )

            bare = _outcomes(against(None))
            columns = {"No armor": bare.pop(_AVERAGES["damage"])} if _AVERAGES["damage"] in bare else {}
            for title, suit in self._suits.items() if columns else ():
                columns[title.capitalize()] = [_average(each["damage"]) for each in against(suit)]
            self._weapon_columns[alike] = columns | bare
        columns = self._weapon_columns[alike]
        suits = ", ".join(f"{suit.name} ({each})" for each, suit in self._suits.items())
        against_whom = f"gainst a passive defense of {DEFENSE}"
        if "No armor" in columns:
            note = f"Misses count as 0. The armor is {suits}."
            table = _by_pool(f"Average hearts per attack, a{against_whom}", columns, note)
        else:
            table = _by_pool(f"A{against_whom}", columns, "It deals no damage.")
        table.procedure = "attack"
        table.given = {"weapon": name, "attack": str(_TRIED), "defense": str(DEFENSE)}
        return table

    def _casting(self, spell: Feature, name: str) -> Table:
        difficulty, rank = parse_difficulty(spell.fields["difficulty"]), needs.MAGIC.of(self._game).name
        columns = {"Chance to cast": [_chance(pass_chance(pool, difficulty)) for pool in POOLS]}
        if difficulty.successes is None:
            caster = self._nobody.but(ranks={rank: _MAGIC})
            odds = self._odds(
                repr(spell.effects), caster, self._nobody, DEFENSE, used=[spell.but(check=UNOPPOSED)]
            )
            averages = _outcomes(odds) or {
                "Average successes": [_average(each["successes"]) for each in odds]
            }
            columns = {"At least one success": columns["Chance to cast"], **averages}
        asks = len(columns) > 1 and rank in repr(spell.effects)
        table = _by_pool(f"Casting at {difficulty}", columns, f"The caster has {rank} {_MAGIC}." * asks)
        table.procedure, table.given = "cast", {"spell": name, "pool": str(_TRIED), "magic": str(_MAGIC)}
        return table

    def _contest(self, feature: Feature, name: str) -> Table:
        # A target that keeps fewer dice than it takes to resist could never do so.
        resists = max([DEFENSE.kept, *(each.get("resisted_by", 0) for each in feature.effects)])
        defense = Pool(resists + 1, resists)
        odds = self._odds(repr(feature.effects), self._nobody, self._nobody, defense, used=[feature])
        chances, columns = [_chance(_takes_effect(each)) for each in odds], _outcomes(odds)
        if not columns:
            columns = {"Average successes": [_average(each["successes"]) for each in odds]}
        if chances not in columns.values():
            columns = {"Chance to take effect": chances, **columns}
        subject = f"{feature.name}, against" if feature.path else "Against"
        table = _by_pool(f"{subject} a target that rolls {defense}", columns)
        if check_of(feature) == GROUP:
            table.procedure = "area"
            table.given = {
                "using": [feature.name],
                "dice": str(_TRIED),
                "targets": [{"defense": str(defense)}] * 2,
            }
        else:
            table.procedure = "spell-attack"
            table.given = {"spell": name, "attack": str(_TRIED), "defense": str(defense)}
        return table

    def of(self, entry: Entry) -> list[Table]:
        """There are none where a bare pool is not enough, as for a spell that needs a circumstance."""
        try:
            return self._tables(entry)
        except InputError:
            return []

    def _tables(self, entry: Entry) -> list[Table]:
        """A song has one for each of its effects that is resisted."""
        if entry.kind == "weapon":
            return [
                table
                for table in [self._weapon(entry, self._game.name_of(entry, ["weapon"]))]
                if table.columns
            ]
        if entry.kind in ("spell", "song"):
            name, features = self._game.name_of(entry, ["spell", "song"]), features_of(entry)
            if "difficulty" in entry:
                return [self._casting(features[0], name)]
            return [self._contest(each, name) for each in features if check_of(each) in (OPPOSED, GROUP)]
        if entry.kind == "rule" and self._game.matches("Difficulty", ["rule"]) == [entry]:
            return [_heat_map()]
        return []
