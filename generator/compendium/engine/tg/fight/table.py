"""A fight while one command changes it: hearts, marks, and the passing of turns."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.combat.damage import NONE
from compendium.engine.tg.combat.effects import ACTOR
from compendium.engine.tg.combat.exchanges import befall
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.fight.fighters import GUARD, STATE, UPKEEP, creature_now, gauges
from compendium.engine.tg.mechanics.durations import MOMENT, SUSTAINED, rounds_of
from compendium.engine.tg.mechanics.features import DEFEAT, LASTING, TURN_START, Fields
from compendium.engine.tg.mechanics.modifiers import amount
from compendium.engine.units import heart_count
from compendium.model.names import slug
from compendium.model.numbers import counted, show, to_json
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

HEROES, FOES = "heroes", "foes"


def _waits_for(game: Ruleset, creature: Creature, moment: str) -> bool:
    """A quick no, for the many creatures that have nothing to wait for."""
    gear = (creature.weapon, creature.armor, creature.shield)
    return any(gear) or any(e.get("after") == moment for each in creature.features for e in each.effects)


def _ended_by_actions(game: Ruleset) -> list[str]:
    effects = [each for action in game.of_kind("action") for each in action.get("effects", [])]
    return [each["ends"] for each in effects if "ends" in each]


class Table:
    """It copies whatever it changes, so the state that it was given stays as it was. `lines` say what changed."""

    def __init__(self, run: Run, state: Fields, serial: int = 0) -> None:
        self.run, self.game = run, run.game
        self.state = {**state, "fighters": {**state["fighters"]}}
        self.lines: list[str] = []
        self.serial, self._made = serial, 0

    def __getitem__(self, id: str) -> Fields:
        if id not in self.state["fighters"]:
            raise InputError("That fighter is not in the fight.\nChoose another.")
        fighter: Fields = self.state["fighters"][id]
        return fighter

    def put(self, id: str, **fields: Any) -> None:
        """None takes a field away."""
        merged = self[id] | fields
        self.state["fighters"][id] = {key: each for key, each in merged.items() if each is not None}

    def say(self, id: str, words: str) -> None:
        self.lines.append(f"{self[id]['name']} {words}.")

    def new_id(self) -> str:
        """It depends on this command alone, so it is the same in a replay that leaves an earlier one out."""
        self._made += 1
        return f"{self.serial}.{self._made}"

    def is_out(self, id: str) -> bool:
        return bool(self[id].get("dead") or not self[id]["hearts"])

    def join(self, who: Fields, name: str, side: str, place: int, numbered: bool = False) -> str:
        order, id = self.state["order"], self.new_id()
        taken = [each["name"] for each in self.state["fighters"].values()]
        if numbered or name in taken:
            first = 2 if name in taken else 1
            name = next(each for n in range(first, 999) if (each := f"{name} {n}") not in taken)
        fighter = {"name": name, "side": side, "who": who, "marks": []}
        most, sheet = self.game.once(gauges, creature_now(self.game, fighter)), who.get("character", {})
        self.state["order"] = [*order[:place], id, *order[place:]]
        self.state["fighters"][id] = fighter | most
        hearts = max(NONE, amount(most["most_hearts"]) - amount(sheet.get("hearts_lost", 0)))
        self.put(id, hearts=to_json(hearts), mp=max(0, most["most_mp"] - sheet.get("mp_spent", 0)))
        self.put(id, actions=0, immediate=self.game.constants["immediate_actions"])
        self.say(id, "joins the fight")
        if not hearts:
            self.down(id)
        return id

    def gauges(self, id: str, marks: list[Fields]) -> Fields:
        """A mark that is fresh waits for its bearer's next turn."""
        try:
            return self.game.once(
                gauges, creature_now(self.game, self[id], [m for m in marks if "fresh" not in m])
            )
        except InputError:  # The rules have lost it, and the GM keeps its numbers by hand.
            return {"most_hearts": 0, "most_mp": 0, "actions": self.game.constants["actions"]}

    def _set_marks(self, id: str, marks: list[Fields]) -> None:
        """Its numbers move by as much as the marks move them, so what was set by hand still counts."""
        before, after = self.gauges(id, self[id]["marks"]), self.gauges(id, marks)
        self.put(id, marks=marks)
        for key in before:
            if before[key] != after[key] and (key != "actions" or id == self.state["turn"]):
                moved = amount(self[id][key]) + amount(after[key]) - amount(before[key])
                self.put(id, **{key: to_json(max(NONE, moved))})
                if key != "actions":
                    self.set_meter(id, key.removeprefix("most_"), amount(self[id][key.removeprefix("most_")]))

    def mark(self, id: str, name: str, kind: str, by: str, rounds: int | None = None, **more: Any) -> str:
        """`rounds` run out as the turns of `by` start. A condition's own duration counts its bearer's turns."""
        mark = {"name": name, "kind": kind, "by": by, **more}
        if kind == STATE:
            for condition in self.game.matches(name, ["condition"])[:1]:
                mark |= {"name": condition.name, "entry": condition.id}
                if not (rounds or "tie" in mark) and (
                    turns := rounds_of(condition.get("duration", "none"), 1)
                ):
                    mark |= {"turns": turns} | ({"fresh": True} if id == self.state["turn"] else {})
        mark |= {"rounds": rounds} if rounds else {}

        def is_replaced(old: Fields) -> bool:
            if (old["name"], old["kind"]) != (mark["name"], kind) or kind == UPKEEP:
                return False
            if kind != LASTING:
                return old.get("against") == mark.get("against")
            is_new = old["id"].startswith(f"{self.serial}.")
            return old["by"] == by and (not is_new or old == mark | {"id": old["id"]})

        replaced = [old for old in self[id]["marks"] if is_replaced(old)]
        for old in replaced if kind == STATE else ():
            if "turns" not in mark and "tie" not in old and _time_left(old) >= _time_left(mark):
                return str(old["id"])
        mark["id"] = self.new_id()
        self._set_marks(id, [*(old for old in self[id]["marks"] if old not in replaced), mark])
        self._untie(replaced)
        if not any(old["id"].startswith(f"{self.serial}.") for old in replaced):
            lasts = f" for {counted(rounds, 'round')}" if rounds else ""
            verb = {STATE: "is", LASTING: "is under", GUARD: "takes", UPKEEP: "sustains"}[kind]
            self.say(id, f"{verb} {mark['name']}{lasts}")
        return str(mark["id"])

    def _marks(self, key: str, value: str) -> list[tuple[str, Fields]]:
        fighters = self.state["fighters"]
        return [(id, mark) for id in fighters for mark in fighters[id]["marks"] if mark.get(key) == value]

    def _untie(self, gone: list[Fields]) -> None:
        """What is sustained ends with its upkeep, and an upkeep with the last thing that it sustains."""
        for mark in gone:
            tied = self._marks("tie", mark["id"]) if mark["kind"] == UPKEEP else []
            if "tie" in mark and not self._marks("tie", mark["tie"]):
                tied = self._marks("id", mark["tie"])
            for id, each in tied:
                self.unmark(id, each["id"])

    def unmark(self, id: str, mark_id: str) -> None:
        for mark in [each for each in self[id]["marks"] if each["id"] == mark_id]:
            self._set_marks(id, [each for each in self[id]["marks"] if each is not mark])
            self.lines.append(
                f"{self[id]['name']} is no longer {mark['name']}."
                if mark["kind"] == STATE
                else f"{mark['name']} ends for {self[id]['name']}."
            )
            self._untie([mark])
            # Whoever is brought round still has to stand up.
            for condition in self.game.matches(mark["name"], ["condition"]) if mark["kind"] == STATE else ():
                for name in condition.get("includes", []):
                    if name in self.game.once(_ended_by_actions) and not self[id].get("dead"):
                        self.mark(id, name, STATE, id)

    def end(self, id: str, name: str) -> None:
        for mark in self[id]["marks"]:
            if slug(mark["name"]) == slug(name):
                self.unmark(id, mark["id"])

    def amend(self, id: str, mark_id: str, **fields: Any) -> None:
        marks = [each | fields if each["id"] == mark_id else each for each in self[id]["marks"]]
        self.put(id, marks=[{k: v for k, v in each.items() if v is not None} for each in marks])

    def down(self, id: str) -> None:
        self.put(id, dead=None)
        self.mark(id, needs.DOWNED.of(self.game).name, STATE, id)

    def kill(self, id: str) -> None:
        if not self[id].get("dead"):
            self.put(id, dead=True, hearts=0, actions=0, held=None)
            self.say(id, "dies")

    def set_meter(self, id: str, meter: str, value: Fraction | int) -> None:
        """`hearts` or `mp`. How far below none the hearts would fall matters to what follows a defeat."""
        was, most = amount(self[id][meter]), amount(self[id][f"most_{meter}"])
        now = min(max(value, 0), most)
        if now == was:
            return
        self.put(id, **{meter: to_json(now)})
        moved = abs(value - was if value < was else now - was)
        words = heart_count(moved) if meter == "hearts" else f"{moved} MP"
        verb = "regains" if now > was else "loses" if meter == "hearts" else "spends"
        left = f", and has {show(now)}{' left' * (now < was)}" if now else ""
        self.say(id, f"{verb} {words}{left}")
        if meter == "hearts" and not was:
            self.put(id, dead=None)
            self.end(id, needs.DOWNED.of(self.game).name)
        elif meter == "hearts" and not now:
            changes = self._befall(id, DEFEAT, -value)
            (self.kill if self[id]["side"] == FOES else self.down)(id)
            self.apply(changes, id, id)

    def warn_bystanders(self, results: Fields) -> None:
        """With no map, only the GM knows who that is."""
        if hearts := results.get("displaced"):
            self.lines.append(f"Whoever is in the way loses {heart_count(hearts)}, which you set by hand.")

    def _befall(self, id: str, moment: str, overkill: Fraction | int = 0) -> list[Fields]:
        try:
            creature = creature_now(self.game, self[id])
            if self.game.once(_waits_for, creature, moment):
                impact = befall(self.run, creature, moment, overkill)
                self.warn_bystanders(impact.results)
                return impact.changes
        except InputError as error:
            self.say(id, f"must be run by hand. {error.message.splitlines()[0].rstrip('.')}")
        return []

    def apply(self, changes: list[Fields], actor: str, target: str, guard: str = "", tie: str = "") -> None:
        """An impact's changes. The hearts of one impact are one blow, however many parts it has."""
        for id in dict.fromkeys([target, actor]):
            own = [each for each in changes if (actor if each["who"] == ACTOR else target) == id]
            for meter in ("hearts", "mp") if id else ():
                if moved := sum(amount(each.get(meter, 0)) for each in own):
                    self.set_meter(id, meter, amount(self[id][meter]) + moved)
        for change in changes:
            id = actor if change["who"] == ACTOR else target
            if id and "dies" in change:
                self.kill(id)
            elif id and "cause" in change:
                self._begin(change, id, actor, target, guard, tie * (change["duration"] == SUSTAINED))

    def _begin(self, change: Fields, id: str, actor: str, target: str, guard: str, tie: str) -> None:
        name, cause = change["cause"]["name"], {"entry": change["cause"]["id"]}
        time: Fields = {"rounds": change["rounds"]} | ({"tie": tie} if tie else {})
        if "spawns" in change:
            place = self.state["order"].index(id) + 1
            while any(each.startswith(f"{self.serial}.") for each in self.state["order"][place : place + 1]):
                place += 1
            for monster in self.game.matches(change["spawns"], ["monster"])[:1]:
                self.join({"monster": monster.name}, monster.name, self[actor]["side"], place, numbered=True)
        elif self[id].get("dead"):
            return
        elif "ends" in change:
            self.end(id, change["ends"])
        elif "allows" in change:
            self.say(id, f"may follow with {change['allows']}")
        elif change["duration"] == MOMENT:
            self.say(id, f"is under {name} for {MOMENT}")
        elif "readies" in change:
            against: Fields = {"against": target} if change["readies"] == "one foe" else {}
            self.mark(id, name, GUARD, actor, **time, **cause, **against, guard=guard)
        elif "modifiers" in change:
            lasting = {key: change[key] for key in ("modifiers", "effects")}
            self.mark(id, name, LASTING, actor, **time, **cause, **lasting)
        else:
            self.mark(id, change.get("condition") or change["begins"], STATE, actor, **time)

    def _tick(self, id: str, mark: Fields, unit: str) -> None:
        if mark[unit] > 1:
            self.amend(id, mark["id"], **{unit: mark[unit] - 1})
        else:
            self.unmark(id, mark["id"])

    def _start_turn(self, id: str) -> None:
        if not self[id].get("dead"):
            self.apply(self._befall(id, TURN_START), id, id)
        for bearer, mark in self._marks("by", id):
            if "rounds" in mark and not mark["id"].startswith(f"{self.serial}."):
                self._tick(bearer, mark, "rounds")
        for mark in [each for each in self[id]["marks"] if each["kind"] == UPKEEP]:
            if self.is_out(id) or self[id]["mp"] < mark["mp"]:
                self.say(id, f"cannot pay for {mark['name']}")
                self.unmark(id, mark["id"])
            elif mark["mp"]:
                self.put(id, mp=self[id]["mp"] - mark["mp"])
                self.say(id, f"pays {mark['mp']} MP to sustain {mark['name']}, and has {self[id]['mp']} left")
        if "held" in self[id]:
            self.say(id, "loses the delayed turn")
        if owed := self[id].get("owed", 0):
            self.say(id, "has one action fewer, for acting on last round's delay")
        actions = 0 if self.is_out(id) else max(0, self.gauges(id, self[id]["marks"])["actions"] - owed)
        self.put(id, actions=actions, held=None, owed=None)

    def pass_turn(self) -> None:
        """To the next who has hearts. Time passes for those who are skipped."""
        state, last = self.state, self.state["turn"]
        state["turn"] = ""
        for mark in [each for each in self[last]["marks"] if "turns" in each] if last else ():
            if "fresh" in mark:
                self.amend(last, mark["id"], fresh=None)
            else:
                self._tick(last, mark, "turns")
        if last and "held" not in self[last]:
            self.put(last, actions=0)
        for _ in range(len(state["order"])):
            place = (state["order"].index(last) + 1) % len(state["order"]) if last else 0
            if not place:
                state["round"] += 1
                for id in state["order"]:
                    if self[id]["immediate"] != self.game.constants["immediate_actions"]:
                        self.put(id, immediate=self.game.constants["immediate_actions"])
            last = state["order"][place]
            self._start_turn(last)
            if not self.is_out(last):
                break
        state["turn"] = last

    def remove(self, id: str) -> None:
        """What it sustains ends. What runs out on its turns runs out on those of whoever came next."""
        order = self.state["order"]
        for mark in self[id]["marks"]:
            if mark["kind"] == UPKEEP or "tie" in mark:
                self.unmark(id, mark["id"])
        for bearer, mark in self._marks("against", id):
            self.unmark(bearer, mark["id"])
        if self.state["turn"] == id:
            self.put(id, dead=True)
            self.pass_turn()
        order = self.state["order"]
        for bearer, mark in self._marks("by", id):
            self.amend(bearer, mark["id"], by=order[(order.index(id) + 1) % len(order)])
        self.state["order"] = order = [each for each in order if each != id]
        del self.state["fighters"][id]
        if self.state["turn"] == id:
            self.state |= {"turn": order[0]} if order else {"turn": "", "round": 0}


def _time_left(mark: Fields) -> int:
    return int(mark.get("rounds") or mark.get("turns") or (1 if "tie" in mark else 999))
