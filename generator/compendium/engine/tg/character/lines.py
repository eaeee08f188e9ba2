"""The lines of a sheet that can be rolled. Each is the act that a procedure would make of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.character.reading import Character
from compendium.engine.tg.character.toggles import Toggles
from compendium.engine.tg.combat.acts import NO_CHECK, Act, check_of, defenses_of
from compendium.engine.tg.combat.impacts import grows_with_successes
from compendium.engine.tg.combat.initiative import initiative_pools
from compendium.engine.tg.combat.pooling import Pooled, pools_for
from compendium.engine.tg.creatures.sides import Side
from compendium.engine.tg.dice.chances import pass_chance
from compendium.engine.tg.dice.pools import NO_MODIFIER
from compendium.engine.tg.dice.rolls import settle_pool
from compendium.engine.tg.gear.properties import properties_of
from compendium.engine.tg.mechanics.durations import SUSTAINED
from compendium.engine.tg.mechanics.features import Feature, Fields, feature_of, features_by, features_of
from compendium.engine.tg.mechanics.modifiers import amount
from compendium.engine.tg.mechanics.sentences import effect_in_words
from compendium.engine.tg.mechanics.wording import (
    capital,
    change_in_words,
    conditions_in_words,
    roll_in_words,
)
from compendium.engine.units import heart_count
from compendium.model.entries import Entry
from compendium.model.names import slug
from compendium.model.numbers import percent, to_json
from compendium.model.pools import Pool, parse_difficulty
from compendium.model.problems import InputError

Row = dict[str, Any]

USUAL_DEFENSES = (needs.PASSIVE, needs.SHIELD, needs.ACROBATICS)
_UNGATED: Fields = {"if": {}, "unless": {"you": []}}


def defense_name(name: str) -> str:
    return name.removesuffix(" Defense")


class Lines:
    def __init__(self, character: Character, toggles: Toggles) -> None:
        self._character, self._toggles = character, toggles
        self._game, self._creature = character.game, toggles.creature
        self._run = Run(self._game)
        self._side = Side(self._creature)
        carried = {owned.name: owned.entry for owned in character.owned("weapon") if owned.entry}
        self._weapons = carried | {
            each.name: each for each in self._game.of_kind("weapon") if each.get("unarmed")
        }

    def _final(self, pooled: Pooled) -> Pool:
        return settle_pool(self._run, pooled.start() or NO_MODIFIER, pooled.modifier())

    def _row(
        self, name: str, entry: Entry | None, pools: list[Pooled], notes: Sequence[str] = (), **facts: Any
    ) -> Row:
        """`base` and `modifier` stay apart, since a further modifier must be added before normalizing."""
        shown = [
            {
                "virtue": p.virtue,
                "pool": str(self._final(p)),
                "base": str(p.start()),
                "modifier": p.modifier().signed(),
            }
            for p in pools
        ]
        return {"name": name, "id": entry and entry.id, "pools": shown, "notes": list(notes), **facts}

    def _act(self, used: list[Feature], weapon: Entry | None = None) -> Act:
        """With each technique that is switched on and can join it."""
        act = Act(self._run, self._creature, used, weapon, guard=self._toggles.guard)
        for technique in self._toggles.techniques:
            try:
                act = Act(self._run, self._creature, [*used, technique], weapon, guard=self._toggles.guard)
                used = [*used, technique]
            except InputError:
                continue
        return act

    def _attack(self, name: str, entry: Entry | None, act: Act, notes: list[str]) -> Row:
        """A damage of None is the GM's to set."""
        pools, hit, reach = act.pools(), act.hit(self._run), act.reach()
        notes += [f"with {each.name}" for each in act.used if each in self._toggles.techniques]
        notes += [
            change_in_words(each.fixed())
            for each in [*act.actor.gather("damage dealt"), *(hit.extras if hit else ())]
        ]
        facts = {"damage": hit and to_json(hit.increment()), "range": None if reach == 1 else reach}
        return self._row(name, entry, pools, notes, **facts)

    def _own_act(self, feature: Feature) -> tuple[Act, list[str]]:
        """With the first weapon that it allows; or else as it would be, with what it needs."""
        for weapon in self._weapons.values() if feature.fields.get("armed") else [None]:
            try:
                return self._act([feature], weapon), []
            except InputError:
                continue
        needs_words = ", ".join(conditions_in_words(feature.fields))
        free = feature.but(feature.purchases, feature.count, **_UNGATED)
        free.fields.pop("when", None)
        free.fields.pop("most", None)
        return self._act([free]), [f"Only {needs_words}"] * bool(needs_words)

    def _own_rolls(self) -> Iterator[tuple[str, Feature]]:
        """Traits, techniques and items with a roll of their own. One that takes a subject has one for each."""
        for feature in self._creature.features:
            if (
                feature.kind in ("spell", "mode")
                or not feature.is_usable()
                or check_of(feature) in (None, NO_CHECK)
            ):
                continue
            bought = [each for each in self._character.techniques if each.entry is feature.entry]
            subjects: dict[str, list[str]] = {}
            for owned in bought if feature.fields.get("subject") else ():
                subjects.setdefault(slug(owned.note), []).append(owned.name)
            yield from ((names[0], feature.but(len(names))) for names in subjects.values())
            yield from [(feature.name, self._toggles.counted(feature))] * (not subjects)

    def attacks_and_checks(self) -> tuple[list[Row], list[Row]]:
        attacks, checks = [], []
        for name, weapon in self._weapons.items():
            act = self._act([], weapon)
            properties = ", ".join(each.name.partition(" (")[0] for each in act.properties)
            attacks.append(self._attack(name, weapon, act, [properties] * bool(properties)))
        for name, feature in self._own_rolls():
            act, notes = self._own_act(feature)
            row = self._attack(name, feature.entry, act, notes)
            if act.is_attack and (row["damage"] or (row["damage"] is None and not feature.effects)):
                attacks.append(row)
            else:
                checks.append(self._row(name, feature.entry, act.pools(), notes))
        return attacks, checks

    def defenses(self) -> Iterator[Row]:
        """With the weapon in hand. A defense that it could not use is shown as the one that it falls back on."""
        creature = self._creature
        usual = [need.of(self._game)["guard"] for need in USUAL_DEFENSES]
        own = [each.fields["guard"] for each in creature.features if "guard" in each.fields]
        for guard in dict.fromkeys([*usual, *own]):
            feature, notes = self._game.once(features_by, "guard")[guard][0], []
            if guard == usual[1] and creature.shield:
                notes = [f"{creature.shield.name} stops {heart_count(creature.shield.amount('reduction'))}"]
                notes += [quality.name for quality in properties_of(creature.shield, self._game)]
            elif guard == usual[1]:
                notes = ["Needs a shield"]
            run = Run(self._game)
            pools = defenses_of(run, creature.but(is_stand_in=True), guard)
            notes += [step["text"].removesuffix(".") for step in run.steps]
            yield self._row(defense_name(feature.name), feature.entry, pools, notes)

    def _does(self, feature: Feature, act: Act) -> str:
        hit, fields = act.hit(self._run), feature.fields
        dealt = fields.get("damage_dealt", "per success" if grows_with_successes(act) else "once")
        parts = (
            [f"{heart_count(hit.increment())} of {' '.join([*act.damage_types, 'damage'])}, {dealt}"]
            if hit
            else []
        )
        parts += (
            [f"Restores {heart_count(amount(fields['healing']))}, {dealt}"] if "healing" in fields else []
        )
        return "; ".join([*parts, *map(effect_in_words, feature.effects)])

    def spells(self) -> Iterator[Row]:
        """`chance` is None for a spell whose chance depends on who opposes it."""
        for name, spell in {
            each.name: each.entry for each in self._character.owned("spell") if each.entry
        }.items():
            feature = feature_of(spell)
            act, _ = self._own_act(feature)
            pools, mp, against = act.pools(), act.cost(self._run), spell.get("opposed_by", "defense")
            facts = {"mp": mp, "difficulty": spell.get("difficulty"), "chance": None}
            note = f"Opposed by {against if isinstance(against, str) else roll_in_words(against)}"
            if "difficulty" in spell:
                difficulty = parse_difficulty(spell["difficulty"])
                chance = pass_chance(self._final(pools[0]), difficulty)
                facts["chance"] = to_json(chance)
                note = f"{difficulty}: {percent(chance)} {'to cast' if difficulty.successes else 'for a success or more'}"
            notes = [f"{mp} MP{' a turn' * (spell.get('duration') == SUSTAINED)}", note]
            notes += [f"effects × {act.multiple}"] * (act.multiple != 1)
            reach = act.reach() if "range" in spell else None
            yield self._row(
                name, spell, pools, notes, **facts, range=reach, does=capital(self._does(feature, act))
            )

    def _skill(self, skill: Entry) -> list[Pooled]:
        return pools_for(self._side, {"skill": skill.name, "virtue": skill["virtues"]}, ["any pool"])

    def songs(self) -> Iterator[Row]:
        instrument = needs.INSTRUMENT.of(self._game)
        rank = self._creature.ranks[instrument.name]
        for name, song in {
            each.name: each.entry for each in self._character.owned("song") if each.entry
        }.items():
            written = [each.fields for each in features_of(song) if each.is_usable()]
            notes = [
                each["name"]
                + (f", with {each['virtue']}" if "virtue" in each else "")
                + (f" (needs {instrument.name} {each['rank']})" if each["rank"] > rank else "")
                for each in written
            ]
            playable = [each["name"] for each in written if each["rank"] <= rank]
            yield self._row(name, song, self._skill(instrument) if playable else [], notes, playable=playable)

    def skills(self) -> Iterator[Row]:
        for skill in self._game.of_kind("skill"):
            yield self._row(skill.name, skill, self._skill(skill), rank=self._character.ranks[skill])

    def initiative(self) -> Row:
        rule = needs.INITIATIVE.of(self._game)
        pools = initiative_pools(self._side)
        return self._row(
            rule.name, rule, pools, difficulty=f"N({self._game.constants['initiative_threshold']})"
        )

    def attributes(self) -> Iterator[Row]:
        virtues = [stat.name for stat in self._character.ranks if stat.kind == "virtue"]
        for stat in (stat for stat in self._character.ranks if stat.kind == "attribute"):
            yield self._row(
                stat.name,
                stat,
                pools_for(self._side, {"attribute": stat.name, "virtue": virtues}, ["any pool"]),
            )
