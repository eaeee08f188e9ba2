"""The commands of a fight. Each gives a new state and an entry for the log, which can replay it or undo it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from compendium.engine.calculator import Cup
from compendium.engine.runs import Run
from compendium.engine.tg.combat.initiative import initiative_of, turn_order
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.fight.fighters import STATE, basis_of, creature_now, is_known
from compendium.engine.tg.fight.plans import Plan
from compendium.engine.tg.fight.table import FOES, HEROES, Table
from compendium.engine.tg.mechanics.features import Fields
from compendium.engine.tg.mechanics.modifiers import amount
from compendium.model.names import listed, quoted
from compendium.model.numbers import parse_fraction, parse_whole, show, to_json
from compendium.model.pools import Pool
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

EMPTY: Fields = {"round": 0, "turn": "", "serial": 0, "order": [], "fighters": {}}
_MOST, _MOST_FIGHTERS = 999, 60
_NUMBERS = {
    "hearts": "hearts",
    "mp": "MP",
    "most_hearts": "full hearts",
    "most_mp": "full MP",
    "actions": "actions",
    "immediate": "immediate actions",
}


def _number(value: Any, is_whole: bool = True) -> Any:
    number: Any = parse_whole(value) if is_whole else parse_fraction(value)
    if abs(number) > _MOST:
        raise InputError(
            f"{quoted(value)} is past the limit of {_MOST}.\nGive a smaller number.", code="limit"
        )
    return number


def _initiative(game: Ruleset, creature: Creature) -> tuple[Pool, int]:
    pool, courage = initiative_of(creature)
    return pool or Pool(0, 0), courage


def initiative_for(game: Ruleset, fighter: Fields) -> tuple[Pool, int]:
    try:
        return game.once(_initiative, creature_now(game, fighter))
    except InputError:  # The rules have lost it.
        return Pool(0, 0), 0


def _ranked(table: Table, ids: list[str], called: Fields) -> list[str]:
    rolls = [initiative_for(table.game, table[id]) for id in ids]
    typed = {
        place: max(0, _number(called[id])) for place, id in enumerate(ids) if str(called.get(id, "")).strip()
    }
    names = [table[id]["name"] for id in ids]
    order, successes = turn_order(table.run, names, [r[0] for r in rolls], [r[1] for r in rolls], [], typed)
    for id, score in zip(ids, successes, strict=True):
        table.put(id, initiative=score)
    return [ids[place] for place in order]


def add(table: Table, command: Fields) -> str:
    """Whoever comes after the others have rolled initiative rolls it too, and goes after those who did as well."""
    game, state, count = table.game, table.state, command.get("count", 1)
    if len(state["order"]) + count > _MOST_FIGHTERS:
        raise InputError(f"A fight holds at most {_MOST_FIGHTERS} fighters.\nRemove the dead.", code="limit")
    who: Fields
    if "monster" in command:
        name = game.find(command["monster"], "monster").name
        who, side = {"monster": name}, FOES
    else:
        hero = game.find(command["hero"], "hero") if "hero" in command else None
        fields = {**hero["character"], "name": hero.name} if hero else command["character"]
        who = {"character": {key: each for key, each in fields.items() if key != "notes"}}
        who |= {"save": command["save"]} if "save" in command else {}
        name, side = " ".join(fields.get("name", "").split()) or fields.get("race", "Hero"), HEROES
    for _ in range(count):
        id = table.join(who, name, side, len(state["order"]), numbered=side == FOES)
        if any("initiative" in each for each in state["fighters"].values()):
            others = state["order"][:-1]
            score = table[_ranked(table, [id], {})[0]]["initiative"]
            ahead = [
                place for place, each in enumerate(others, 1) if table[each].get("initiative", -1) >= score
            ]
            others.insert(max(ahead, default=0), id)
            state["order"] = others
    return f"Add {name}{f' ×{count}' * (count > 1)}"


def start(table: Table, command: Fields) -> str:
    """`successes` holds those that players called out. With `as_listed`, nobody rolls."""
    state = table.state
    if not state["order"]:
        raise InputError("Nobody is in this fight.\nAdd heroes and foes first.")
    if not command.get("as_listed"):
        state["order"] = _ranked(table, state["order"], command.get("successes", {}))
    state["turn"] = ""
    table.pass_turn()
    return f"Round {state['round']} begins with {table[state['turn']]['name']}"


def end_turn(table: Table, command: Fields) -> str:
    state, last = table.state, table.state["turn"]
    if not last:
        raise InputError("The fight has not begun.\nRoll initiative first.")
    if command.get("delay"):
        table.put(last, held=state["round"])
        table.say(last, "delays, and can act at any moment before its next turn")
    table.pass_turn()
    return f"Round {state['round']}: {table[state['turn']]['name']}'s turn"


def set_by_hand(table: Table, command: Fields) -> str:
    """One `field` gets a `value`, or a number moves `by` an amount."""
    key, value, id = command["field"], command.get("value"), command.get("who", "")
    if key == "round":
        table.state["round"] = max(1, _number(value))
        return f"Set the round to {table.state['round']}"
    fighter = table[id]
    if key in _NUMBERS:
        number = _number(command.get("by", value), "hearts" not in key) + (
            amount(fighter[key]) if "by" in command else 0
        )
        if key in ("hearts", "mp"):
            if "by" not in command and number > amount(fighter[f"most_{key}"]):
                table.put(id, **{f"most_{key}": to_json(number)})
            table.set_meter(id, key, number)
        else:
            table.put(id, **{key: to_json(max(0, number))})
            if (meter := key.removeprefix("most_")) != key:
                table.set_meter(id, meter, amount(fighter[meter]))
        return f"Set {fighter['name']}'s {_NUMBERS[key]} to {show(amount(table[id][key]))}"
    if key == "dead":
        (table.kill if value else table.down)(id)
        return f"{'Kill' if value else 'Spare'} {fighter['name']}"
    if key == "turn":
        table.state["turn"] = id
        table.put(id, held=None, actions=fighter["actions"] or table.gauges(id, fighter["marks"])["actions"])
        return f"Give the turn to {fighter['name']}"
    if key == "place":
        order = [each for each in table.state["order"] if each != id]
        order.insert(max(0, table.state["order"].index(id) + command["by"]), id)
        table.state["order"] = order
        return f"Move {fighter['name']} {'up' if command['by'] < 0 else 'down'}"
    value = " ".join(str(value).split())[:80] or fighter[key]
    table.put(id, **{{"name": "name", "side": "side", "weapon": "weapon"}[key]: value})
    return f"Set {fighter['name']}'s {key} to {value}"


def mark(table: Table, command: Fields) -> str:
    """Begins the state with this `name`; or changes the `rounds` of a `mark`, which ends it at 0."""
    id, turn = command["who"], table.state["turn"]
    if "name" in command:
        table.mark(id, command["name"], STATE, turn or id)
        return f"Mark {table[id]['name']} as {command['name']}"
    old = next((each for each in table[id]["marks"] if each["id"] == command["mark"]), None)
    if old is None:
        raise InputError(f"{table[id]['name']} is not under that now.\nChoose something else.")
    if (rounds := _number(command.get("rounds", 0))) > 0:
        table.amend(id, old["id"], **{"turns" if "turns" in old else "rounds": rounds})
        return f"Set the time of {table[id]['name']}'s {old['name']} to {rounds}"
    table.unmark(id, old["id"])
    return f"End {table[id]['name']}'s {old['name']}"


def remove(table: Table, command: Fields) -> str:
    names = [table[id]["name"] for id in command["whom"]]
    # Whoever has the turn goes last, so that it passes only once.
    for id in sorted(command["whom"], key=lambda each: each == table.state["turn"]):
        table.remove(id)
    return f"Remove {listed(names)}"


_COMMANDS: dict[str, Callable[[Table, Fields], str]] = {
    "add": add,
    "act": lambda table, command: Plan(table, command).perform(),
    "start": start,
    "end turn": end_turn,
    "set": set_by_hand,
    "mark": mark,
    "remove": remove,
}


def _difference(new: Fields, old: Fields) -> Fields:
    """What `_patched` needs to turn `new` into `old`. None stands for a field that was not there."""
    found: Fields = {key: None for key in new if key not in old}
    for key, was in old.items():
        if (now := new.get(key)) is not was and now != was:
            found[key] = _difference(now, was) if isinstance(now, dict) and isinstance(was, dict) else was
    return found


def _patched(fields: Fields, changes: Fields) -> Fields:
    merged = {**fields}
    for key, change in changes.items():
        if change is None:
            del merged[key]
        else:
            merged[key] = (
                _patched(merged[key], change) if isinstance(change, dict) and key in merged else change
            )
    return merged


def play(game: Ruleset, state: Fields, command: Fields, seed: int = 0) -> Fields:
    """The `state` after a command, and its `entry`. The entry's command holds every die that was rolled."""
    state, cup = state or EMPTY, Cup(command.get("rolled", ()), seed)
    serial = command.get("serial", state["serial"] + 1)
    table = Table(Run(game, cup), state | {"serial": serial}, serial)
    table.run.objections = []
    title = _COMMANDS[command["do"]](table, command)
    if command.get("rolled", cup.rolled) != cup.rolled:
        raise InputError("Its dice were rolled for other pools.")
    entry: Fields = {
        "command": command | {"serial": serial, "rolled": cup.rolled},
        "title": title,
        "lines": table.lines,
    }
    entry |= {
        "reminders": table.run.objections,
        "steps": table.run.steps,
        "was": _difference(table.state, state),
    }
    return {"state": table.state, "entry": entry}


def undo(game: Ruleset, state: Fields, entries: list[Fields]) -> Fields:
    """The state before these entries, which end the log. It needs only their `was`, and no rules."""
    for entry in reversed(entries):
        state = _patched(state, entry["was"])
    return state


def replay(game: Ruleset, state: Fields, entries: list[Fields]) -> Fields:
    """Plays the entries' commands again, with the same dice. Gives the `state` and the new `entries`."""
    played: list[Fields] = []
    for entry in entries:
        try:
            answer = play(game, state, entry["command"])
        except InputError as error:
            cause = f"The step {quoted(entry['title'])} would no longer fit. {error.message.splitlines()[0]}"
            raise InputError(
                f"{cause}\nNothing has been changed. Go back to before this step, or set numbers by hand."
            ) from None
        state, played = answer["state"], [*played, answer["entry"]]
    return {"state": state, "entries": played}


def strike(game: Ruleset, state: Fields, entries: list[Fields]) -> Fields:
    """Takes back the first of the entries that end the log, and works the others out again without it."""
    return replay(game, undo(game, state, entries), entries[1:])


def audit(game: Ruleset, state: Fields) -> list[str]:
    """What a stored fight names that these rules do not have."""
    notes = []
    for fighter in state["fighters"].values():
        lacks = [
            f"{quoted(m['name'])} is no longer in the rules."
            for m in fighter["marks"]
            if m["kind"] == STATE and not is_known(game, m["name"])
        ]
        try:
            lacks += basis_of(game, fighter).lacks
        except InputError as error:
            lacks.append(error.message.splitlines()[0])
        notes += [f"{fighter['name']}: {each}" for each in lacks]
    return notes
