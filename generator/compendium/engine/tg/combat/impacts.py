"""What an act comes to once its dice are known: its damage, its effects, and the target's reactions."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.combat.acts import GROUP, OPPOSED, SHIELD, UNOPPOSED, Act
from compendium.engine.tg.combat.damage import NONE, Damage, Hit
from compendium.engine.tg.combat.effects import ACTOR, BYSTANDER, HANDLERS, TARGET, Firing
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.creatures.sides import Side, applied, tell_readings
from compendium.engine.tg.dice.checks import Outcome
from compendium.engine.tg.mechanics.durations import INSTANT, MOMENT, rounds_of
from compendium.engine.tg.mechanics.features import ALONE, REACTIONS, Feature, Fields
from compendium.engine.tg.mechanics.modifiers import Facts, UpTo, amount
from compendium.engine.units import DEGREES, SUCCESSES, heart_count, success_count
from compendium.model.numbers import counted, show, to_json
from compendium.model.pools import Pool


def damage_of(act: Act, hit: Hit, unopposed: bool = False) -> Damage:
    """The act's own hit against its target. Odds ask for the same one at every outcome."""
    key = (id(hit), unopposed)
    if key not in act.damages:
        act.damages[key] = _damage_of(act, hit, unopposed)
    return act.damages[key]


def _damage_of(act: Act, hit: Hit, unopposed: bool) -> Damage:
    warded = (
        [gear for gear in ("armor", SHIELD) if "reduces" in act.meets_spells(gear)] if act.is_spell else None
    )
    return Damage(hit, act.actor, act.target, {"unopposed": [unopposed]}, act.guard == SHIELD, warded)


def never_fails(act: Act) -> bool:
    """Whether its difficulty is one such as N(4), which asks for no number of successes."""
    return act.check == UNOPPOSED and str(act.get("difficulty", "N")).startswith("N")


def grows_with_successes(act: Act) -> bool:
    """Whether its plain `damage` and `healing` count for each success, and not once."""
    return never_fails(act) or act.check in (OPPOSED, GROUP)


class Impact:
    """`results` are for a reader. `changes` are the same as data, for whoever keeps track of a fight."""

    def __init__(self, run: Run, act: Act, outcome: Outcome) -> None:
        self.run, self.act, self.outcome = run, act, outcome
        self.results: Fields = {}
        self.changes: list[Fields] = []
        self._hurt = False
        self._pushes = False
        self._left: list[Feature] = []
        self._rounds: list[tuple[bool, int]] = []

    def side(self, who: str) -> Side:
        return self.act.actor if who == ACTOR else self.act.target

    def add(self, key: str, value: Any) -> None:
        """None is a result that cannot be known, and is left out."""
        if value is not None:
            self.results[key] = self.results[key] + value if key in self.results else value

    def change(self, who: str, **what: Any) -> None:
        if who != BYSTANDER:
            self.changes.append({"who": who, **what})

    def begin(self, it: Firing, **what: Any) -> None:
        cause = {"name": it.feature.name, "id": it.feature.entry and it.feature.entry.id}
        # An instant spell's fire burns on, but an effect that is itself called instant leaves nothing.
        time = MOMENT if it.spec.get("duration") == INSTANT else it.duration
        self.change(it.who, **what, cause=cause, duration=time, rounds=it.rounds)

    def hurt(self, who: str, key: str, hearts: Fraction) -> None:
        self.add(key, hearts)
        if hearts:
            self._hurt = self._hurt or who == TARGET
            self.change(who, hearts=to_json(-hearts))

    def leave(self, who: str, feature: Feature, landed: bool) -> None:
        if who == TARGET and any(each["to"] == "movement" for each in feature.modifiers):
            self._left.append(feature if landed else feature.but(modifiers=[]))

    def knockback(self, rating: int) -> int:
        changes = [] if self._pushes else self.act.actor.gather("knockback", shared=self._facts(rating))
        self._pushes = True
        return max(0, int(applied(rating, changes, self.run)))

    def strike(self, it: Firing, count: int) -> Fraction:
        """The hearts that some increments of a weapon take, as a riposte's do."""
        game, victim = self.run.game, self.side(it.who).creature
        weapon = game.find(it.spec["weapon"], "weapon") if "weapon" in it.spec else it.holder.weapon
        blow = Act(Run(game), it.holder.creature, weapon=weapon, foe=victim)
        hit = blow.hit(self.run) or Hit([])
        self.run.step(f"{count} × {heart_count(hit.increment())} is {heart_count(hit.increment() * count)}.")
        return damage_of(blow, hit, it.spec.get("per") == "spare die").hearts(self.run, count)

    def separate_hit(self, it: Firing, hearts: Fraction) -> Fraction:
        """Damage that is no part of an attack, such as a fire's, meets no armor."""
        hit = Hit([(hearts, [it.spec["damage_type"]] if "damage_type" in it.spec else [])])
        if it.holder is self.act.actor and it.who != ACTOR:
            return damage_of(self.act, hit).hearts(self.run, 1)
        facts = {
            "using": [it.feature.name],
            "attack": ["indirect"],
            "weapon": [],
            "property": [],
            "skill": [],
        }
        return Damage(hit, Side(Creature(self.run.game)), self.side(it.who), facts, warded=[]).hearts(
            self.run, 1
        )

    def _facts(self, knockback: int = 0) -> Facts:
        outcome = self.outcome
        return {
            "unopposed": [outcome.unopposed > 0],
            "knockback": [knockback > 0],
            "lead": UpTo(outcome.lead),
        }

    def _movement(self, run: Run | None = None) -> int | None:
        return Side(self.act.target.creature.having(self._left)).movement(run)

    def _gate(self, spec: Fields) -> bool | None:
        """Whether the dice let an effect land; None if that depends on a Movement that was not given."""
        outcome, after = self.outcome, spec.get("after")
        gates = {"damage": self._hurt, "being hurt": self._hurt, "loss": outcome.lead < 0}
        gates |= {"being missed": not outcome.passed, "being hit": outcome.passed, "success": outcome.passed}
        if "resisted_by" in spec:
            resists = outcome.defended >= spec["resisted_by"]
            verdict = "has enough" if resists else f"has only {outcome.defended}"
            self.run.step(
                f"It takes {success_count(spec['resisted_by'])} to resist, and the defender {verdict}."
            )
            return not resists and gates.get(after or "", True)
        if "slowed_below" in spec:
            before, left = self.act.target.movement(), self._movement()
            if before is None or left is None:
                self.run.step("Give the target's race or Movement to see what that leaves.")
                return None
            limit = before * amount(spec["slowed_below"])
            if outcome.passed:
                verdict = f", {'under' if left < limit else 'not under'} {show(limit)}" if limit else ""
                self.run.step(f"Movement {before} falls to {left}{verdict}.")
            return outcome.passed and (left < limit or not left)
        return gates.get(after or "success", True)

    def fire(self, feature: Feature, spec: Fields, holder: Side, extra: Facts | None = None) -> None:
        act, outcome = self.act, self.outcome
        is_actor = holder is act.actor
        lead = outcome.lead if is_actor else -outcome.lead
        facts = holder.facts({**self._facts(), "lead": UpTo(lead), **(extra or {})})
        is_used = feature in act.used
        # Whoever ignores a Charge still runs it, and is spared only what it would leave behind.
        is_ignored = feature.name in holder.ignored(facts) and (not is_used or "modifiers" in spec)
        landed = holder.counts(feature, spec, facts) and not is_ignored and self._gate(spec)
        if landed is None:
            return
        of = spec.get("of", "self" if spec.get("after") in ALONE else "foe")
        who = BYSTANDER if of == BYSTANDER else ACTOR if (of == "self") == is_actor else TARGET
        duration = spec.get("duration") or (feature.fields.get("duration", INSTANT) if is_used else INSTANT)
        rounds = rounds_of(duration, outcome.degree)
        if rounds is not None:
            rounds = int(rounds * act.actor.number("duration", 1)) if is_used else rounds
            landed = landed and rounds > 0
            if is_actor:
                self._rounds.append(("condition" in spec, rounds * landed))
            elif landed:
                self.results["reaction_rounds"] = rounds
        counts = {
            "success": outcome.degree,
            "lead": max(0, lead),
            "die won": outcome.outright,
            "spare die": outcome.spare,
        }
        times, multiple = holder.times(spec, feature, counts), act.multiple if is_used else 1
        it = Firing(feature, spec, holder, who, landed, outcome.degree, times, multiple, duration, rounds)
        if landed and not is_actor:
            tell_readings(self.run, feature)
        for handler in dict.fromkeys(handler for key, handler in HANDLERS.items() if key in spec):
            handler(self, it)

    def _deal(self, hit: Hit) -> None:
        act, run, outcome = self.act, self.run, self.outcome
        dealt = act.get("damage_dealt", "per" if grows_with_successes(act) else "once")
        ruling, increment = act.lead.ruling("damage_dealt"), heart_count(hit.increment())
        count, unit = outcome.degree, DEGREES if act.check == GROUP else SUCCESSES
        is_listed = act.lead.kind == "attack" and not act.holder_of("damage_dealt")
        if is_listed and count > 1 and run.reading(needs.MONSTER_ROWS) == "damage once":
            dealt = "once"
        is_flat = dealt in ("once", "per round")
        lands = outcome.passed or (is_flat and never_fails(act))
        if not lands:
            run.step("So there is no damage.")
        elif is_flat:
            count = 1
            run.step(f"It deals {increment}, {dealt}.", ruling=ruling, cause=act.lead.entry)
        else:
            product = heart_count(hit.increment() * count)
            run.step(
                f"{counted(count, *unit)} × {increment} is {product}.", ruling=ruling, cause=act.lead.entry
            )
        lost = damage_of(act, hit, outcome.unopposed > 0).hearts(run, count) if lands else NONE
        self.hurt(TARGET, "damage", lost)

    def _own_effects(self) -> Iterator[tuple[Feature, Fields]]:
        act = self.act
        for feature in act.used:
            if "healing" in feature.fields:
                scale = {"per": "success"} if grows_with_successes(act) else {}
                yield feature, {"healing": feature.fields["healing"], **scale}
            yield from ((feature, each) for each in feature.own_effects())
        for feature in act.actor.features if act.is_attack or act.weapon else ():
            if feature not in act.used and not feature.is_usable():
                yield from ((feature, each) for each in feature.own_effects())

    def _add_rounds(self) -> None:
        """A condition's time matters most. With no lasting effect of its own, an act still has its duration."""
        act, outcome = self.act, self.outcome
        rounds = rounds_of(act.get("duration", INSTANT), outcome.degree)
        if self._rounds and (outcome.passed or not never_fails(act) or rounds is None):
            self.add("rounds", max(self._rounds)[1])
        elif rounds is not None:
            rounds = int(rounds * act.actor.number("duration", 1)) * (outcome.passed or never_fails(act))
            self.add("rounds", rounds)
            self.run.step(f"It lasts {counted(rounds, 'round')}.", ruling=act.lead.ruling("duration"))

    def settle(self, hit: Hit | None) -> Impact:
        act = self.act
        if hit:
            self._deal(hit)
        reactions = waiting(act.target, REACTIONS if act.is_attack else ("being hurt",))
        early = [each for each in reactions if any(m.get("first") for m in each[1].get("modifiers", []))]
        for feature, spec in self._own_effects():
            while early and "slowed_below" in spec:
                reactions.remove(early[0])
                self.fire(*early.pop(0), act.target)
            self.fire(feature, spec, act.actor)
        if act.is_attack and not self._pushes and act.actor.gather("knockback", shared=self._facts()):
            self.fire(act.lead, {"push": 0}, act.actor)
        for feature, spec in reactions:
            self.fire(feature, spec, act.target)
        if self._left:
            self.add("movement", self._movement())
        self._add_rounds()
        self.results = {k: v.signed() if isinstance(v, Pool) else v for k, v in self.results.items()}
        return self


def waiting(side: Side, moments: tuple[str, ...]) -> list[tuple[Feature, Fields]]:
    """The effects that wait for one of these moments. An active technique need only be known."""
    known = [each for each in side.creature.features if each.fields.get("type") == "active"]
    features = side.features + [
        each for each in known if not any(each.is_same(other) for other in side.features)
    ]
    return [
        (feature, spec) for feature in features for spec in feature.effects if spec.get("after") in moments
    ]
