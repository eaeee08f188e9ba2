"""The scenes of a walkthrough. Each is an example that finds everyone as the scene before it left them."""

from __future__ import annotations

from typing import Any

from compendium.engine.inputs import Choice, Dice, DifficultyInput, EntryInput, Input, Several
from compendium.engine.registry import Procedure, Results
from compendium.engine.runs import Run
from compendium.engine.tg.combat.acts import UNOPPOSED, guard_words
from compendium.engine.tg.combat.exchanges import RESULTS, Exchange
from compendium.engine.tg.combat.initiative import turn_order
from compendium.engine.tg.fight import commands
from compendium.engine.tg.fight.fighters import basis_of, creature_now
from compendium.engine.tg.fight.plans import Plan
from compendium.engine.tg.fight.table import Table
from compendium.engine.tg.mechanics.features import Feature, Fields
from compendium.engine.tg.mechanics.modifiers import amount
from compendium.model.entries import Entry
from compendium.model.names import did_you_mean, quoted, slug
from compendium.model.pools import Difficulty
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset


class _Name(Input):
    """Only the scene can say what it means."""

    def read(self, value: Any, game: Ruleset) -> str:
        return " ".join(str(value).split())


_INPUTS = [
    Several(EntryInput("enter", "Heroes and monsters who come in", ["hero", "monster"], optional=True)),
    Several(Dice("initiative", "Everyone's initiative dice, in the order that they came in")),
    _Name("who", "Who acts", optional=True),
    Several(EntryInput("check", "What they roll", ["attribute", "virtue", "skill"], optional=True)),
    DifficultyInput("difficulty", "The check's difficulty", optional=True),
    Dice("dice", "The check's dice"),
    Several(_Name("using", "Their weapon, attack or action, and then any technique", optional=True)),
    _Name("target", "Its target", optional=True),
    Choice("guard", "The defense that they ready", guard_words, optional=True),
    Dice("attack", "Their dice"),
    Dice("defense", "The target's dice"),
]
_RESULTS = {
    **RESULTS,
    "order": "Order of turns",
    "round": "Round",
    "actions": "Actions left",
    "hearts": "Hearts left",
}


def _one_of(typed: str | None, known: dict[str, str], key: str) -> str:
    """`known` gives what each name stands for."""
    for name, found in known.items():
        if slug(name) == slug(typed or ""):
            return found
    mend = did_you_mean(typed or "", known) if known else "Bring someone in first, with enter."
    raise InputError(f"{quoted(typed or '')} is not in this scene.\n{mend}", key)


def _fighter(table: Table, typed: str | None, key: str) -> str:
    """A fighter goes by its entry's name, so a former name finds it too."""
    ids = {each["name"]: id for id, each in table.state["fighters"].items()}
    entries = table.game.matches(typed or "", ["hero", "monster"])
    return _one_of(entries[0].name if entries else typed, ids, key)


def _usable(table: Table, id: str, typed: str) -> str:
    uses = {label: label for label in basis_of(table.game, table[id]).uses}
    named = [each.name for each in table.game.matches(typed) if each.name in uses]
    return named[0] if named else _one_of(typed, uses, "using")


def _enter(table: Table, entry: Entry) -> None:
    if table.state["round"]:
        raise InputError("Nobody can enter once the fight has begun.\nBring them in earlier.", "enter")
    is_first = all(each["name"] != entry.name for each in table.state["fighters"].values())
    commands.add(table, {entry.kind: entry.name})
    if is_first:  # A fight numbers every monster, which a story has no need of.
        table.put(table.state["order"][-1], name=entry.name)
    table.lines.clear()


def _begin(table: Table, dice: list[list[int]]) -> Results:
    ids = table.state["order"]
    rolls = [commands.initiative_for(table.game, table[id]) for id in ids]
    names = [table[id]["name"] for id in ids]
    order, _ = turn_order(table.run, names, [each[0] for each in rolls], [each[1] for each in rolls], dice)
    table.state["order"] = [ids[place] for place in order]
    commands.start(table, {"as_listed": True})
    return {"order": [names[place] for place in order]}


def _check(table: Table, id: str, stats: list[Entry], difficulty: Difficulty | None, dice: Any) -> Results:
    roll: Fields = {each.kind: each.name for each in stats}
    if "virtue" not in roll or not 1 < len(roll) == len(stats):
        raise InputError(
            "A check is one Virtue with an Attribute or a skill.\nGive both: Physical, Power.", "check"
        )
    fields = {"check": UNOPPOSED, "roll": roll | {"virtue": [roll["virtue"]]}}
    used, creature = [Feature("the check", "rule", fields)], creature_now(table.game, table[id])
    exchange = Exchange(table.run, creature, None, used, attack=dice, difficulty=difficulty, key="dice")
    return exchange.play(table.run).results | {"hearts": amount(table[id]["hearts"])}


def _act(table: Table, id: str, given: Fields) -> Results:
    """The turn passes when the next in order acts. What the fight page would only remind of is an error here."""
    if not table.state["round"]:
        raise InputError("The fight has not begun.\nGive everyone's dice under initiative first.", "using")
    if table.state["turn"] != id:
        table.pass_turn()
    if table.state["turn"] != id:
        waiting = table[table.state["turn"]]["name"]
        raise InputError(f"{waiting} has a turn before {table[id]['name']}.\nGive it a scene first.", "who")
    target = given["target"] and _fighter(table, given["target"], "target")
    act, *joined = (_usable(table, id, typed) for typed in given["using"] or [""])
    choice = {"who": id, "act": act, "using": dict.fromkeys(joined, 1), "ready": given["guard"]}
    dice = {"attack": given["attack"] or "", target: given["defense"] or ""}
    plan = Plan(table, choice | {"targets": [target] if target else [], "dice": dice})
    if target and not plan.targets:
        raise InputError(
            f"{act} takes no target.\nName the weapon or attack first, and then what joins it.", "using"
        )
    plan.perform()
    for reminder in table.run.objections or ():
        raise InputError(f"{reminder}\nChange this scene, or one before it.", "using")
    left = {"round": table.state["round"], "actions": table[id]["actions"]}
    return plan.results | left | {"hearts": amount(table[target or id]["hearts"])}


def scene_after(state: Fields) -> Procedure:
    def scene(run: Run, **given: Any) -> Results:
        """One moment of a story: people come in, roll initiative, make a check or act."""
        serial = state["serial"] + 1
        table = Table(run, state | {"serial": serial}, serial)
        results: Results = {}
        for entry in given["enter"]:
            _enter(table, entry)
        if given["initiative"]:
            results |= _begin(table, given["initiative"])
        if given["check"]:
            who = _fighter(table, given["who"], "who")
            results |= _check(table, who, given["check"], given["difficulty"], given["dice"])
        elif given["who"] or given["using"]:
            results |= _act(table, _fighter(table, given["who"], "who"), given)
        for line in table.lines:
            run.step(line)
        run.parts = [
            {key: each[key] for key in ("name", "hearts")} for each in table.state["fighters"].values()
        ]
        run.sequel = scene_after(table.state)
        return results

    return Procedure("tg/scene", "Scene", _INPUTS, _RESULTS, scene)


FIRST = scene_after(commands.EMPTY)
