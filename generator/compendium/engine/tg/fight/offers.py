"""What the page shows before a command: who can join, what a fighter can do, and what would come of it."""

from __future__ import annotations

from typing import Any

from compendium.engine.odds import chance_that, mapped, mean, rounded, tallied
from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.character.shapes import check_shape
from compendium.engine.tg.character.toggles import states_in
from compendium.engine.tg.combat.acts import GROUP, PASSIVE, defenses_of
from compendium.engine.tg.combat.damage import NONE
from compendium.engine.tg.combat.exchanges import Exchange
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.creatures.sides import Side
from compendium.engine.tg.creatures.threats import threat_table
from compendium.engine.tg.fight.commands import initiative_for
from compendium.engine.tg.fight.fighters import Basis, basis_of, creature_now, gauges, kept_for
from compendium.engine.tg.fight.plans import Plan, is_counted, known_of, passing_acts
from compendium.engine.tg.fight.table import Table
from compendium.engine.tg.mechanics.abilities import blanks_of
from compendium.engine.tg.mechanics.features import Feature, Fields, feature_of, features_by
from compendium.engine.tg.mechanics.modifiers import amount, holds
from compendium.model.numbers import percent, show, to_json
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset


def recruits(game: Ruleset) -> Fields:
    """All who can be added, and all that the GM can make a foe of or mark a fighter with."""

    def monster(each: Fields) -> str:
        attacks = [f"{attack['name']} {attack['pool']}" for attack in each.get("attacks", [])[:1]]
        return " · ".join([f"{show(amount(each['hearts']))} ♥", *attacks, f"defense {each['defense']}"])

    heroes = [(each, [each["character"].get("race"), each.get("role")]) for each in game.of_kind("hero")]
    stand_ins = [
        needs.IN_COMBAT.name,
        *(each.get("circumstance") for each in game.of_kind("condition", "action")),
    ]
    return {
        "monsters": [
            {"name": each.name, "id": each.id, "detail": monster(each.fields)}
            for each in game.of_kind("monster")
        ],
        "heroes": [
            {"name": each.name, "id": each.id, "detail": " · ".join(filter(None, facts))}
            for each, facts in heroes
        ],
        "threats": {name: {k: str(row[k]) for k in row} for name, row in threat_table(game).items()},
        "abilities": [{"name": x.name, "blanks": blanks_of(feature_of(x))} for x in game.of_kind("ability")],
        "conditions": [each.name for each in game.of_kind("condition")],
        "circumstances": [word for word in game.constants["circumstances"] if word not in stand_ins],
    }


def accept(game: Ruleset, fields: Any, schema: Fields) -> None:
    """Refuses what a damaged save or link may hold in place of a character."""
    check_shape(fields, schema)


def initiative_pools(game: Ruleset, fighters: list[Fields]) -> list[str]:
    return [str(initiative_for(game, each)[0]) for each in fighters]


def details(game: Ruleset, fighter: Fields) -> Fields:
    """Its numbers as they now stand, and its meters as a character's file holds them."""
    side, basis = Side(creature_now(game, fighter)), basis_of(game, fighter)
    defense = defenses_of(Run(game), side.creature, PASSIVE)[0].as_roll(Run(game), "", "", None).final(game)
    numbers = {
        "Defense": defense,
        "Armor": show(side.armor()),
        "Movement": side.movement(),
        "Mass": side.mass(),
    }
    most = game.once(gauges, basis.creature)
    lost = {
        key: to_json(max(NONE, amount(most[f"most_{meter}"]) - amount(fighter[meter])))
        for key, meter in (("hearts_lost", "hearts"), ("mp_spent", "mp"))
    }
    entries = [side.creature.armor, side.creature.shield, *(each.entry for each in side.creature.features)]
    return {
        "numbers": [[key, str(each)] for key, each in numbers.items() if each is not None],
        "weapons": [label for label, each in basis.own.items() if each.kind == "weapon"],
        "weapon": side.weapon and side.weapon.name,
        "pages": [[each.id, each.name] for each in dict.fromkeys(entries) if each],
        "meters": lost,
    }


def _guards(game: Ruleset, creature: Creature) -> list[str]:
    """Those that it could take: the likeliest first, and the passive one last."""
    side, found = Side(creature), {}
    for word, givers in game.once(features_by, "guard").items():
        for feature in givers:
            is_open = feature.kind in ("action", "rule") or any(map(feature.is_same, creature.features))
            if is_open and holds(feature.fields, side.facts()):
                skill = feature.fields.get("roll", {}).get("skill")
                # Whoever has the gear for a guard likely means to use it.
                rank = creature.ranks.get(skill, 0) + ("if" in feature.fields)
                found[word] = (word != PASSIVE, rank, not skill)
    return sorted(found, key=lambda word: found[word], reverse=True)


def _acts(table: Table, id: str) -> Fields:
    """`first` are those that answer something that it is under, and `more` is whatever else anyone can do."""
    fighter = table[id]
    basis, held = basis_of(table.game, fighter), creature_now(table.game, fighter).weapon
    own, handy, more, cures = table.game.once(_sorted_acts, basis)
    first = [label for mark in fighter["marks"] for label in cures.get(mark["name"], [])]
    attacks = [label for label in own if basis.own[label].kind in ("weapon", "attack")]
    in_hand = [label for label in attacks if basis.own[label].entry is held]
    usual = [*in_hand, *attacks, *own, *more["Actions"]][0]
    return {
        "first": [*first, *passing_acts(table, id)],
        "own": own,
        "handy": handy,
        "more": more,
        "usual": usual,
    }


def _sorted_acts(game: Ruleset, basis: Basis) -> tuple[list[str], list[str], Fields, Fields]:
    """Its own acts, the everyday ones, all others by their sort, and any by the state of its own that they end."""
    more: Fields = {"Actions": []}
    cures: Fields = {}
    acts = {label: each for label, each in basis.uses.items() if label not in basis.joiners}
    for label, each in acts.items():
        if label not in basis.own:
            more.setdefault({"item": "Items", "spell": "Spells"}.get(each.kind, "Actions"), []).append(label)
        for effect in each.effects:
            if "ends" in effect and effect.get("of") == "self":
                cures.setdefault(effect["ends"], []).append(label)
    freeing = [label for labels in cures.values() for label in labels]
    handy = [label for label in more["Actions"] if acts[label].kind == "action" and label not in freeing]
    # Only the first few show without a swipe, so the quick and the short come first.
    handy.sort(
        key=lambda label: (
            acts[label].fields.get("action") != "single",
            "guard" not in acts[label].fields,
            len(label),
        )
    )
    return [label for label in acts if label in basis.own], handy, more, cures


def _specs(side: Side) -> list[Fields]:
    return [spec for each in side.features for spec in (each.fields, *each.modifiers, *each.effects)]


def _switches(plan: Plan, exchange: Exchange) -> Fields:
    act, facts = exchange.act, exchange.act.actor.facts()

    def could_join(feature: Feature) -> bool:
        """What turns on the creatures is left to a reminder."""
        gates = {block: feature.fields.get(block, {}) for block in ("if", "unless")}
        gates = {
            block: {k: gate[k] for k in gate if k not in ("you", "foe")} for block, gate in gates.items()
        }
        return holds({block: gate for block, gate in gates.items() if gate}, facts)

    joiners = plan.basis.joiners if act.is_attack or act.is_spell else {}
    joiners = {
        k: each for k, each in joiners.items() if k in plan.choice.get("using", {}) or could_join(each)
    }
    using = []
    for label, each in ({plan.choice["act"]: plan.lead} | joiners).items():
        most = plan.actor.most(each)
        if each is not plan.lead or is_counted(each):
            using.append(
                {"name": label, "least": int(each is plan.lead), "most": max(1, most) * is_counted(each)}
            )
    # The fight keeps these itself, or they come with a technique.
    given = {spec.get("begins") for side in (act.actor, act.target) for spec in _specs(side)}
    given |= {
        spec.get("begins") for each in act.actor.properties["weapon"] for spec in each.get("effects", [])
    }
    given |= {
        needs.IN_COMBAT.name,
        *(each.fields.get("circumstance") for each in plan.basis.joiners.values()),
    }

    def words(side: Side, other: Side, key: str) -> list[str]:
        found = states_in(_specs(side)) | states_in(_specs(other), "foe")
        if side is act.actor and act.is_attack:
            found |= {each.get("circumstance") for each in plan.game.of_kind("condition")}
        found -= given | set(side.creature.states)
        return [
            w for w in plan.game.constants["circumstances"] if w in found or w in plan.choice.get(key, [])
        ]

    theirs = words(act.target, act.actor, "target_when") if plan.targets and plan.is_contest else []
    return {"using": using, "when": words(act.actor, act.target, "when"), "target_when": theirs}


def _foreseen(plan: Plan, id: str) -> Fields:
    """It depends on the two creatures and the choice, so it is worked out once for them."""
    game, choice = plan.game, plan.choice
    chosen = repr([choice.get(key) for key in ("act", "using", "difficulty", "amount")])
    kept = game.once(kept_for)
    key = (plan.actor, plan.target(id), plan.guard(id), len(plan.targets) > 1, chosen)
    if key not in kept:
        kept[key] = _foresee(plan, id)
    foreseen: Fields = kept[key]
    return foreseen


def _foresee(plan: Plan, id: str) -> Fields:
    run = Run(plan.game)
    run.objections = []
    exchange = plan.exchange(run, id)
    seen: Fields = {"known": known_of(exchange), "objections": run.objections}
    seen |= {"switches": _switches(plan, exchange), "is_group": exchange.act.check == GROUP}
    if plan.aims and not id:
        return seen
    # Many outcomes differ only in what is shown, and need settling only once.
    chances = mapped(exchange.check.chances() or {}, lambda each: each._replace(successes=0, threshold=0))
    settled = [(exchange.settle(Run(plan.game), outcome).results, odds) for outcome, odds in chances.items()]
    seen["chance"] = percent(chance_that(chances, lambda outcome: outcome.passed))
    for key in ("damage", "healing"):
        if any(key in results for results, _ in settled):
            seen[key] = tallied((results.get(key, 0), odds) for results, odds in settled)
    inflicted = tallied(
        (name, odds) for results, odds in settled for name in results.get("inflicted", [])[:1]
    )
    return seen | {"inflicts": [[name, percent(odds)] for name, odds in inflicted.items()][:1]}


def _forecast(plan: Plan, id: str, seen: Fields) -> Fields:
    shown = {"id": id, "chance": seen["chance"], "inflicts": seen["inflicts"]}
    shown["defense"] = str(seen["known"].get("defense_pool", ""))
    shown |= {key: rounded(mean(seen[key])) for key in ("damage", "healing") if key in seen}
    if id and "damage" in seen and (hearts := amount(plan.table[id]["hearts"])):
        fells = chance_that(seen["damage"], lambda lost: lost >= hearts)
        shown["fells"] = percent(fells) if fells else None
    if id and plan.is_contest:
        shown |= {"guard": plan.guard(id), "guards": plan.game.once(_guards, plan.target(id))}
    return shown


def consider(game: Ruleset, state: Fields, choice: Fields) -> Fields:
    """What `choice` would cost and come to, and how else it could be made. With no `act`, it is the usual one."""
    table = Table(Run(game), state)
    acts = _acts(table, choice["who"])
    plan = Plan(table, {**choice, "act": choice.get("act") or acts["usual"]})
    lead = plan.lead
    shown: Fields = {"acts": acts, "act": plan.choice["act"], "targets": plan.targets}
    shown |= {"page": lead.entry and lead.entry.id, "aims": plan.aims}
    shown |= {
        "asks": ["difficulty"] * (plan.is_open or plan.needs_difficulty) + ["amount"] * plan.needs_amount
    }
    try:
        foreseen = [(id, _foreseen(plan, id)) for id in plan.targets or [""]]
    except InputError as error:
        return shown | {"refusal": error.message}
    first: Fields = foreseen[0][1]
    known = first["known"]
    is_wide = first["is_group"] or known.get("radius") or known.get("targets", 1) > 1 or lead.kind == "mode"
    # An aura can be raised with nobody in it.
    is_aimed = bool(plan.targets or not plan.aims or (known.get("radius") and not plan.is_contest))
    readies = any("readies" in each for each in lead.effects)
    return {
        **shown,
        **first["switches"],
        "several": bool(is_wide),
        "is_ready": is_aimed,
        "pool": str(known.get("attack_pool") or known.get("pool") or ""),
        "increment": show(known["increment"]) if known.get("increment") else "",
        "reach": {key: known[key] for key in ("range", "radius") if key in known},
        "price": plan.price(known),
        "reminders": plan.reminders(known, [each for _, seen in foreseen for each in seen["objections"]]),
        "forecasts": [_forecast(plan, id, seen) for id, seen in foreseen if "chance" in seen],
        "ready": game.once(_guards, plan.actor)[:-1] if readies else [],
    }
