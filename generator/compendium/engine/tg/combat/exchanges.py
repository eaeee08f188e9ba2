"""One creature acting on another, from both pools to the last reaction. Every procedure that hurts uses it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction

from compendium.engine.odds import Trial
from compendium.engine.registry import Results
from compendium.engine.runs import Run
from compendium.engine.tg.combat.acts import DEFENSE, GROUP, NO_CHECK, OPPOSED, PASSIVE, UNOPPOSED, Act
from compendium.engine.tg.combat.impacts import Impact, waiting
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.creatures.sides import applied
from compendium.engine.tg.dice.checks import CANCELLING, Check, Group, Opposed, Outcome, Unopposed, usual_ties
from compendium.engine.tg.dice.rolls import Given
from compendium.engine.tg.mechanics.features import LASTING, REACTIONS, Feature
from compendium.engine.tg.mechanics.modifiers import UpTo
from compendium.model.entries import Entry
from compendium.model.pools import Difficulty, parse_difficulty
from compendium.model.problems import InputError

# In the order in which they matter to a player: what happens, then how the dice fell, then what was known before.
RESULTS = {
    "passed": "It works",
    "dies": "Dies",
    "damage": "Damage, in hearts",
    "healing": "Hearts restored",
    "inflicted": "Conditions inflicted",
    "condition": "Conditions inflicted",
    "granted": "Left on the target",
    "rounds": "Rounds",
    "spaces": "Spaces pushed",
    "counter_damage": "Damage to the attacker, in hearts",
    "suffered": "Conditions that its user suffers",
    "regained": "Hearts that its user regains",
    "refill": "MP restored",
    "gained": "Left on its user",
    "reaction_rounds": "Rounds that the target's reaction lasts",
    "movement": "Movement left",
    "displaced": "Damage to a creature in the way, in hearts",
    "bonus": "Bonus to attacks",
    "penalty": "Penalty to attack and defense",
    "reduction": "Damage reduction, in hearts",
    "increment_loss": "Hearts off the target's increment",
    "extra_actions": "Extra actions each round",
    "lost_actions": "Actions lost each round",
    "meters": "Meters",
    "height": "Meters of height",
    "fly_speed": "Fly speed",
    "moved": "Meters that its user moves",
    "evaded": "Meters that the defender may move",
    "passengers": "Creatures brought along",
    "spawned": "Creatures that appear",
    "successes": "Successes",
    "failure": "Degree of failure",
    "begun": "Begins",
    "ended": "Ends",
    "readied": "Defense readied against",
    "follow_up": "May follow with",
    "threshold": "Defenders' threshold",
    "mp": "MP",
    "attack_pool": "Attack pool",
    "defense_pool": "Defense pool",
    "pool": "Pool",
    "increment": "Increment, in hearts",
    "range": "Range",
    "radius": "Radius",
    "targets": "Targets",
    "attacks": "Attacks with this action",
}
# What is not worth a mention where it comes to nothing.
QUIET = [key for key in RESULTS if key not in ("passed", "successes", "movement", "attacks")]


def _resisted_by(act: Act) -> int:
    """The successes that resist all of it outright; 0 if anything goes by a degree of failure."""
    effects = [each for feature in act.used for each in feature.own_effects()]
    lasts = [act.get("duration", ""), *(each.get("duration", "") for each in effects)]
    is_flat = effects and all("resisted_by" in each and "per" not in each for each in effects)
    if not is_flat or act.holder_of("damage") or any(" per " in each for each in lasts):
        return 0
    return int(max(each["resisted_by"] for each in effects))


class Exchange:
    """`attack` and `defense` are what was typed for each side, and `key` names the input of the first."""

    def __init__(
        self,
        run: Run,
        actor: Creature,
        target: Creature | None = None,
        used: Sequence[Feature] = (),
        weapon: Entry | None = None,
        guard: str = PASSIVE,
        attack: Given = None,
        defense: Given = None,
        several: bool = False,
        difficulty: Difficulty | None = None,
        key: str = "attack",
    ) -> None:
        self.act = act = Act(run, actor, used, weapon, target, guard, several)
        self.known: Results = {}
        self.unused: list[str] = []
        self.check = Check(run.game)
        if act.check != NO_CHECK:
            label = "Attack" if act.check == OPPOSED else "Attacker" if act.check == GROUP else "Check"
            self.attack = act.pools(attack)[0].as_roll(run, key, label, attack)
            self.known["pool" if act.check == UNOPPOSED else "attack_pool"] = self.attack.final(run.game)
            self.check = (
                self._unopposed(difficulty) if act.check == UNOPPOSED else self._contest(run, defense)
            )
        self.hit = act.hit(run)
        self.known["increment"] = self.hit and self.hit.increment()
        self.known = {key: each for key, each in (self.known | act.extent(run)).items() if each is not None}

    def _unopposed(self, difficulty: Difficulty | None) -> Check:
        act = self.act
        if act.get("difficulty"):
            difficulty = parse_difficulty(act.get("difficulty"))
        if difficulty is None:
            raise InputError(
                f"The GM sets the difficulty of {act.lead.name}.\nGive one, such as 2(4).", "difficulty"
            )
        return Unopposed(act.game, self.attack, difficulty)

    def _contest(self, run: Run, typed: Given) -> Check:
        act = self.act
        self.defense = defense = act.defense_pools(typed)[0].as_roll(run, "defense", "Defense", typed)
        if faces := act.target.gather("defense dice"):
            defense = defense._replace(counts_as=int(applied(0, faces, run)))
        self.known["defense_pool"] = defense.final(run.game)
        if act.check == GROUP:
            resisted_by = _resisted_by(act)
            self.unused = ["failure"] if resisted_by else []
            return Group(run.game, self.attack, defense, resisted_by)
        against_defense = act.get("opposed_by", DEFENSE) == DEFENSE
        ties = act.get("ties") or usual_ties(run.game, against_defense)
        with_ties = any(spec.get("per") == "die won" for _, spec in waiting(act.target, REACTIONS))
        scoring = act.get("scoring", CANCELLING)
        return Opposed(run.game, self.attack, defense, ties, scoring, against_defense, with_ties)

    def settle(self, run: Run, outcome: Outcome) -> Impact:
        act, impact = self.act, Impact(run, self.act, outcome)
        run.unused = self.unused
        if act.check == GROUP:
            impact.results = {"threshold": outcome.threshold, "failure": outcome.degree}
        elif act.check != NO_CHECK:
            impact.results = {"successes": outcome.successes}
        if act.check == UNOPPOSED and not str(act.get("difficulty", "")).startswith("N"):
            impact.results["passed"] = outcome.passed
        impact.settle(self.hit)
        impact.results |= self.known
        return impact

    def play(self, run: Run) -> Impact:
        return self.settle(run, self.check.roll(run))

    def trial(self, shown: Callable[[Results, Outcome], Results] | None = None) -> Trial:
        """`shown` words the results for a procedure that has names of its own for them."""

        def settle(run: Run, outcome: Outcome) -> Results:
            results = self.settle(run, outcome).results
            return shown(results, outcome) if shown else results

        return Trial(self.check.roll, self.check.chances, settle)


def befall(run: Run, creature: Creature, moment: str, overkill: Fraction | int = 0) -> Impact:
    """What happens to a creature by itself, at `turn start` or at its `defeat`. It is the impact's target."""
    nothing = Feature(moment, LASTING, {"check": NO_CHECK})
    act = Act(run, Creature(run.game), [nothing], foe=creature)
    impact = Impact(run, act, Outcome())
    for feature, spec in waiting(act.target, (moment,)):
        impact.fire(feature, spec, act.target, {"overkill": UpTo(overkill)})
    return impact
