"""What a fighter is about to do: its price, the reminders, its odds, and the doing of it."""

from __future__ import annotations

from compendium.engine.inputs import read_faces
from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.combat.acts import GROUP, NO_CHECK, OPPOSED, PASSIVE, UNOPPOSED, UNSKILLED, check_of
from compendium.engine.tg.combat.areas import Area, Target
from compendium.engine.tg.combat.exchanges import Exchange
from compendium.engine.tg.combat.impacts import Impact
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.creatures.switches import switched
from compendium.engine.tg.dice.pools import SIDES
from compendium.engine.tg.dice.rolls import Given
from compendium.engine.tg.fight.fighters import GUARD, STATE, UPKEEP, basis_of, creature_now
from compendium.engine.tg.fight.table import Table
from compendium.engine.tg.mechanics.durations import SUSTAINED
from compendium.engine.tg.mechanics.features import COUNTS, Feature, Fields
from compendium.engine.units import space_count
from compendium.model.names import listed, quoted
from compendium.model.numbers import counted
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

IMMEDIATE = "immediate"
_ACTIONS = {"double": 2, "double+": 2, IMMEDIATE: 0, "free": 0, "none": 0}
# With no map, these results are only said: whether each is about the actor, and its words.
_ON_THE_MAP = {
    "spaces": (False, "is pushed {}"),
    "meters": (False, "is moved {}"),
    "evaded": (False, "may move {}"),
    "moved": (True, "may move {}"),
}


def _enders(game: Ruleset) -> dict[str, Feature]:
    """An act for each condition that ends once enough actions are spent on it."""
    return {
        each.name: Feature(f"End {each.name}", "action", {"check": NO_CHECK, "wears_down": each.name}, each)
        for each in game.of_kind("condition")
        if "actions_to_end" in each
    }


def passing_acts(table: Table, id: str) -> dict[str, Feature]:
    """The acts that only the state of the fight offers, by their labels."""
    enders, uses = table.game.once(_enders), basis_of(table.game, table[id]).uses
    marks = [
        mark for each in table.state["fighters"].values() if not each.get("dead") for mark in each["marks"]
    ]
    found = [enders[mark["name"]] for mark in marks if mark["kind"] == STATE and mark["name"] in enders]
    for mark in table[id]["marks"]:
        if mark["kind"] == UPKEEP and (kept := uses.get(mark["name"])) and "damage" in kept.fields:
            fields = {k: v for k, v in kept.fields.items() if k not in ("mp", "effects", "duration")}
            fields |= {"check": NO_CHECK, "action": "free"}
            found.append(Feature(f"{kept.name} again", kept.kind, fields, kept.entry))
    return {each.name: each for each in found}


class Plan:
    """`choice` holds the fields of an `act` command."""

    def __init__(self, table: Table, choice: Fields) -> None:
        self.table, self.game, self.choice, self.id = table, table.game, choice, choice["who"]
        self.fighter = table[self.id]
        self.basis = basis_of(self.game, self.fighter)
        self.lead = lead = self._feature(choice["act"])
        # A song needs a check only if the GM sets it a difficulty.
        self.is_open = lead.kind == "mode" and check_of(lead) == NO_CHECK
        self.needs_difficulty = check_of(lead) == UNOPPOSED and "difficulty" not in lead.fields
        if choice.get("difficulty") and (self.is_open or self.needs_difficulty):
            lead = lead.but(check=UNOPPOSED, difficulty=choice["difficulty"])
        heals = "healing" in lead.fields or any("healing" in each for each in lead.effects)
        self.needs_amount = not heals and any(each["to"] == "healing given" for each in lead.modifiers)
        if self.needs_amount and choice.get("amount"):
            lead = lead.but(healing=choice["amount"])
        counts = choice.get("using", {})
        used = {choice["act"]: lead} | {
            label: self._feature(label) for label in counts if label != choice["act"]
        }
        self.used = [
            each.but(each.purchases, counts.get(label, 1)) if is_counted(each) else each
            for label, each in used.items()
            if each.kind != "weapon"
        ]
        self.weapon = lead.entry if lead.kind == "weapon" else None
        self.actor = self._under(self.id, "when")
        self.is_contest = bool(self.weapon) or check_of(lead) in (OPPOSED, GROUP)
        self.aims = self.is_contest or heals or self.needs_amount or _is_aimed(lead)
        self.targets: list[str] = list(dict.fromkeys(choice.get("targets", []))) if self.aims else []

    def _feature(self, label: str) -> Feature:
        found = self.basis.uses.get(label) or passing_acts(self.table, self.id).get(label)
        if not found:
            raise InputError(
                f"{self.fighter['name']} has nothing called {quoted(label)}.\nChoose something else."
            )
        return found

    def _under(self, id: str, key: str) -> Creature:
        creature, names = creature_now(self.game, self.table[id]), self.choice.get(key)
        return self.game.once(_switched, creature, *names) if names else creature

    def target(self, id: str) -> Creature:
        return self._under(id, "target_when") if id else self.game.once(Creature)

    def guard(self, id: str) -> str:
        """The one chosen by hand, or else the latest that the target has readied against this fighter."""
        marks = self.table[id]["marks"] if id else []
        readied = [m["guard"] for m in marks if m["kind"] == GUARD and m.get("against", self.id) == self.id]
        return str(self.choice.get("guards", {}).get(id) or [PASSIVE, *readied][-1])

    def exchange(self, run: Run, id: str, attack: Given = None, defense: Given = None) -> Exchange:
        foe, several = self.target(id), len(self.targets) > 1
        return Exchange(
            run, self.actor, foe, self.used, self.weapon, self.guard(id), attack, defense, several
        )

    def price(self, known: Fields) -> Fields:
        """A technique is the attack that it joins, but one that aims or shapes a spell comes on top."""
        if self.choice.get("free"):
            return {"actions": 0, IMMEDIATE: 0, "mp": 0}
        shared, extra = [1] if self.weapon else [], 0
        for each in self.used:
            cost = (
                each.count or 1 if each.unit() == "action" else _ACTIONS.get(each.fields.get("action", ""), 1)
            )
            if not each.is_same(self.lead) and (each.unit() == "action" or self.lead.kind == "spell"):
                extra += cost
            else:
                shared.append(cost)
        actions = max(shared) + extra
        has_turn = self.table.state["turn"] == self.id or "held" in self.fighter
        is_immediate = self.lead.fields.get("action") == IMMEDIATE or bool(actions and not has_turn)
        return {"actions": actions * has_turn, IMMEDIATE: int(is_immediate), "mp": known.get("mp", 0)}

    def reminders(self, known: Fields, objections: list[str]) -> list[str]:
        fighter, lead, price = self.fighter, self.lead, self.price(known)
        name, found = fighter["name"], list(objections)
        if self.table.is_out(self.id):
            found.append(f"{name} is {'dead' if fighter.get('dead') else 'out of hearts'}.")
        elif price[IMMEDIATE] and not self.table.gauges(self.id, fighter["marks"])["actions"]:
            found.append(f"{name} can take no actions.")
        for key, left in (("actions", "action"), (IMMEDIATE, "immediate action"), ("mp", "MP")):
            if price[key] > fighter[key]:
                cost = counted(price[key], left, "MP" if key == "mp" else "")
                found.append(f"It takes {cost}, and {name} has {fighter[key] or 'none'} left.")
        found += [f"{name} cannot {deed} ({causes})." for deed, causes in known["barred"].items()]
        if lead.kind == "spell" and "mp" in lead.fields and not self.actor.is_monster:
            magic = needs.MAGIC.of(self.game).name
            limit, held = self.actor.rank(magic), sum(m.get("of") == "spell" for m in fighter["marks"])
            if held >= limit and (held or lead.fields.get("duration") == SUSTAINED):
                found.append(
                    f"{magic} {limit} can sustain {counted(limit, 'spell')}, and {name} sustains {held}."
                )
        if lead.kind == "item" and fighter.get("used", {}).get(lead.name, 0) >= self._carried():
            found.append(
                f"{name} has no {lead.name} left." if self._carried() else f"{name} carries no {lead.name}."
            )
        found += [f"{self.table[id]['name']} is dead." for id in self.targets if self.table[id].get("dead")]
        return list(dict.fromkeys(found))

    def _carried(self) -> int:
        return self.lead.purchases if self.choice["act"] in self.basis.own else 0

    def _typed(self, key: str) -> list[int] | None:
        return read_faces(self.choice.get("dice", {}).get(key, ""), SIDES, key) or None

    def _pay(self, price: Fields) -> None:
        table, fighter = self.table, self.fighter
        table.put(self.id, **{key: max(0, fighter[key] - price[key]) for key in ("actions", IMMEDIATE)})
        table.set_meter(self.id, "mp", max(0, fighter["mp"] - price["mp"]))
        if price["actions"] and "held" in fighter:
            is_late = fighter["held"] < table.state["round"]
            still_held = fighter["held"] if table[self.id]["actions"] else None
            table.put(self.id, owed=1 if is_late else None, held=still_held)
        if self.lead.kind == "item":
            used = fighter.get("used", {})
            table.put(self.id, used=used | {self.lead.name: used.get(self.lead.name, 0) + 1})
        if self.weapon and not self.weapon.get("unarmed") and self.weapon is not self.actor.weapon:
            table.put(self.id, weapon=self.choice["act"])

    def _wear_down(self, id: str) -> None:
        for mark in [
            each for each in self.table[id]["marks"] if each["name"] == self.lead.fields["wears_down"]
        ]:
            worn, needed = mark.get("worn", 0) + 1, self.lead.entry and self.lead.entry["actions_to_end"]
            self.table.amend(id, mark["id"], worn=worn)
            if worn >= (needed or 0):
                self.table.unmark(id, mark["id"])
            else:
                self.table.say(id, f"is still {mark['name']}: {worn} of {needed} actions are spent")

    def _roll(self, run: Run) -> tuple[Exchange, list[Impact]]:
        """An impact for each target. A refusal of a target's dice has that target's id for its key."""
        ids, attack = self.targets or [""], self._typed("attack")
        try:
            if len(ids) == 1:
                exchange = self.exchange(run, ids[0], attack, self._typed(ids[0]))
                return exchange, [exchange.play(run)]
            targets = [
                Target(self.table[id]["name"], self.target(id), self.guard(id), self._typed(id)) for id in ids
            ]
            area = Area(run, self.actor, targets, self.used, self.weapon, attack)
            return area.exchanges[0], area.play(run)
        except InputError as error:
            *row, key = (error.key or "").split(".")
            if key != "defense":
                raise
            id = ids[int(row[1]) - 1 if row else 0]
            raise InputError(f"{self.table[id]['name']}: {error.message}", id) from None

    def _sustain(self, impacts: list[Impact], mp: int) -> str:
        """The id of the upkeep that it leaves its user with, if it leaves any."""
        times = [change.get("duration") for impact in impacts for change in impact.changes]
        times += [self.lead.fields.get("duration") for impact in impacts if impact.outcome.passed]
        if SUSTAINED not in times:
            return ""
        more: Fields = {"mp": mp, "entry": self.lead.entry and self.lead.entry.id, "of": self.lead.kind}
        return self.table.mark(self.id, self.choice["act"], UPKEEP, self.id, **more)

    def _land(self, id: str, impact: Impact, tie: str) -> None:
        lines, name = self.table.lines, self.table[id or self.id]["name"]
        if not impact.outcome.passed:
            lines.append(f"It misses {name}." if self.is_contest else "It fails.")
        said = len(lines)
        self.table.apply(impact.changes, self.id, id, self.choice.get("ready") or UNSKILLED, tie)
        self.table.warn_bystanders(impact.results)
        if id and "wears_down" in self.lead.fields:
            self._wear_down(id)
        for key, (is_own, words) in _ON_THE_MAP.items():
            # A jump that is granted for a time is also among the results as meters.
            if (size := impact.results.get(key)) and not (key == "meters" and impact.results.get("granted")):
                self.table.say(self.id if is_own or not id else id, words.format(space_count(size)))
        if id and impact.outcome.passed and said == len(lines):
            lines.append(f"It works on {name}, and changes no number.")

    def perform(self) -> str:
        """Gives its title, and leaves its reminders in the run's objections."""
        table, run = self.table, self.table.run
        if self.is_contest and not self.targets:
            raise InputError(f"{self.lead.name} needs a target.\nChoose one.")
        if self.needs_amount and not self.choice.get("amount"):
            raise InputError(f"The rules give {self.lead.name} no amount.\nType the hearts that it restores.")
        exchange, impacts = self._roll(run)
        known, self.results = known_of(exchange), impacts[0].results
        run.objections = self.reminders(known, run.objections or [])
        self._pay(self.price(known))
        tie = self._sustain(impacts, known.get("mp", 0))
        for id, impact in zip(self.targets or [""], impacts, strict=True):
            self._land(id, impact, tie)
        if known.get("attacks", 1) > 1 and not self.choice.get("free"):
            table.say(self.id, f"has {known['attacks']} attacks with this action, so the rest are at no cost")
        labels = " + ".join(dict.fromkeys([self.choice["act"], *self.choice.get("using", {})]))
        names = [table[id]["name"] for id in self.targets]
        whom = listed(names) if len(names) < 4 else f"{len(names)} targets"
        return f"{self.fighter['name']}: {labels}{f' → {whom}' if whom else ''}"


def known_of(exchange: Exchange) -> Fields:
    """What can be said of it before any dice. `barred` names whatever stands in its way."""
    act, barred = exchange.act, {}
    effects = [spec for each in act.used if "guard" not in each.fields for spec in each.own_effects()]
    moves = any(each.get("per") == "movement" and each.get("of") == "self" for each in effects)
    for deed, to, is_barred in (
        ("make this attack", "attacks", exchange.known.get("attacks") == 0),
        ("move", "movement", moves and act.actor.movement() == 0),
    ):
        changes = act.actor.gather(to, act.actor.in_hand()) if is_barred else []
        if causes := [each.spec.get("when", each.feature.name) for each in changes if each.amount < 1]:
            barred[deed] = listed(causes)
    return exchange.known | {"barred": barred}


def is_counted(feature: Feature) -> bool:
    """Its user chooses how much to spend on it."""
    return feature.unit() in COUNTS and feature.count is None


def _is_aimed(feature: Feature) -> bool:
    effects = feature.own_effects()
    is_for_another = any(
        each.get("of", "foe") == "foe" or each.get("readies") == "one foe" for each in effects
    )
    return is_for_another or "damage" in feature.fields or "wears_down" in feature.fields


def _switched(game: Ruleset, creature: Creature, *names: str) -> Creature:
    return switched(creature, names)
