"""What spells cost: once magic techniques have stretched one, and each turn while some are sustained."""

from __future__ import annotations

from compendium.engine.inputs import EntryInput, Number, Several
from compendium.engine.registry import Results, procedure
from compendium.engine.runs import Run
from compendium.engine.tg import needs
from compendium.engine.tg.combat.acts import NO_CHECK, Act
from compendium.engine.tg.creatures.creature import Creature
from compendium.engine.tg.mechanics.durations import SUSTAINED
from compendium.engine.tg.mechanics.features import Feature, feature_of
from compendium.model.entries import Entry
from compendium.model.numbers import counted
from compendium.model.problems import InputError
from compendium.model.rulesets import Ruleset

# Each input's label, and what the technique that it stands for counts.
_STRETCHES = {
    "area": ("Meters of area", "meter of area"),
    "burst": ("Meters of burst", "meter of burst"),
    "chain": ("Extra targets", "extra target"),
    "charge": ("Actions spent charging", "action"),
}


def _stretching(game: Ruleset, key: str, count: int) -> Feature:
    """The first technique that raises a cost for each of what this input counts, the original's before others."""
    unit = _STRETCHES[key][1]
    for entry in sorted(game.of_kind("technique"), key=lambda entry: "section" not in entry):
        if any(
            (each["to"], each.get("per")) == ("cost increase", unit) for each in entry.get("modifiers", [])
        ):
            return feature_of(entry).but(count=count)
    raise InputError(f"No technique of this game is paid for by the {unit}.\nLeave this at 0.", key)


@procedure(
    "tg/spell-cost",
    "Spell cost",
    [
        EntryInput("spell", "Spell", ["spell"], own=True),
        *[Number(key, label, default=0) for key, (label, _) in _STRETCHES.items()],
        Number("magic", "Caster's Magic rank, to check the limits", optional=True),
    ],
    {"mp": "MP", "most_targets": "Most targets in all"},
)
def spell_cost(run: Run, spell: Entry, magic: int | None, **stretches: int) -> Results:
    """The MP for a basic spell once Area, Burst, Chain and Charge Spell are added."""
    game = run.game
    caster = Creature(game).but(ranks={} if magic is None else {needs.MAGIC.of(game).name: magic})
    used = [_stretching(game, key, count) for key, count in stretches.items() if count]
    act = Act(Run(game), caster, [feature_of(spell).but(mp=spell["mp"], check=NO_CHECK), *used])
    cost = act.cost(run)
    act.actor.number("effects", 1, run)
    if magic is None or not stretches["chain"]:
        return {"mp": cost}
    chain = _stretching(game, "chain", 1)
    extra = caster.most(chain)
    words = f"{chain.name} allows {counted(extra, 'extra target')} at Magic {magic}."
    run.step(words, ruling=chain.ruling("most"), cause=chain.entry)
    return {"mp": cost, "most_targets": 1 + extra}


def _is_sustained(spell: Entry) -> bool:
    return bool(spell.get("duration", SUSTAINED) == SUSTAINED)


@procedure(
    "tg/sustain",
    "Sustained spells",
    [
        Number("magic", "Magic rank"),
        Several(
            EntryInput("spells", "Spells being sustained", ["spell"], where=_is_sustained, optional=True)
        ),
    ],
    {
        "limit": "Most spells at once",
        "upkeep": "MP each turn",
        "can_cast": "Can cast another",
        "can_sustain": "Can sustain another",
    },
)
def sustain(run: Run, magic: int, spells: list[Entry]) -> Results:
    """What the spells that you are keeping up cost each turn, and whether you can cast another."""
    if len(spells) > magic:
        raise InputError(
            f"Magic {magic} can sustain {counted(magic, 'spell')}, not {len(spells)}.\nEnd some of them.",
            "spells",
        )
    run.step(f"Magic {magic} can sustain {counted(magic, 'spell')} at once.")
    costs = [spell["mp"] for spell in spells]
    if spells:
        each = " + ".join(f"{cost} for {spell.name}" for cost, spell in zip(costs, spells, strict=True))
        run.step(f"Each turn costs {each}: {sum(costs)} MP.")
    room = magic - len(spells)
    if room:
        run.step(f"There is room for {room} more, so casting is allowed.")
    elif spells:
        run.step("That is the limit, so no spell can be cast until one is ended.")
    else:
        run.step("Nothing is being sustained, so casting is still allowed.", ruling=needs.UNTRAINED)
    return {"limit": magic, "upkeep": sum(costs), "can_cast": room > 0 or not spells, "can_sustain": room > 0}
