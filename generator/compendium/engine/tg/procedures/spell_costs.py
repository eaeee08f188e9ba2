"""What spells cost: once magic techniques have stretched one, and each turn while some are sustained."""

from __future__ import annotations

from fractions import Fraction
from math import ceil

from compendium.engine.inputs import EntryInput, Number, Several
from compendium.engine.registry import procedure
from compendium.model.numbers import counted, parse_whole, plain, show
from compendium.model.problems import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from compendium.engine.registry import Results
    from compendium.engine.runs import Run
    from compendium.model.entries import Entry

# Each input's technique, and what the input counts.
_TECHNIQUES = {
    "area": ("Area Spell", "meter"),
    "burst": ("Burst Spell", "meter"),
    "chain": ("Chain Spell", "extra target"),
    "charge": ("Charge Spell", "action"),
}


def _check_allowed(run: Run, spell: Entry, key: str, steps: int, magic: int | None) -> None:
    name, unit = _TECHNIQUES[key]
    if plain(spell.get("tier", "basic")) != "basic":
        raise InputError(f"{spell.name} is an advanced spell.\n{name} works only on basic spells.", "spell")
    most = run.game.constants["max_rank"] if magic is None else magic
    if steps > most:
        raise InputError(
            f"{name} allows one {unit} for each rank in Magic, so {counted(steps, unit)} "
            f"{'is' if steps == 1 else 'are'} too many.\nGive {most} at most.",
            key,
        )


@procedure(
    "tg/spell-cost",
    "Spell cost",
    [
        EntryInput("spell", "Spell", ["spell"], own=True),
        *[Number(key, f"{name}: {unit}s", default=0) for key, (name, unit) in _TECHNIQUES.items()],
        Number("magic", "Caster's Magic rank, to check the limits", optional=True),
    ],
    {"mp": "MP"},
)
def spell_cost(run: Run, spell: Entry, magic: int | None, **stretches: int) -> Results:
    """The MP for a basic spell once Area, Burst, Chain and Charge Spell are added."""
    base = parse_whole(spell["mp"])
    run.step(f"{spell.name} costs {base} MP.")
    total = Fraction(base)
    for key, steps in stretches.items():
        if steps:
            _check_allowed(run, spell, key, steps, magic)
            name, unit = _TECHNIQUES[key]
            percent = run.game.find(name, "technique")["cost_increase"]
            added = Fraction(base * percent * steps, 100)
            total += added
            run.step(f"{name} adds {percent}% for each {unit}: {show(added)} MP for {counted(steps, unit)}.")
            if key == "charge":
                run.step(f"That multiplies its effects by {steps + 1}.", ruling="How a Charged Spell Grows")
    if total != base:
        rounding = f", which rounds up to {ceil(total)}" if total != ceil(total) else ""
        run.step(f"Together that is {show(total)} MP{rounding}.")
    return {"mp": ceil(total)}


def _is_sustained(spell: Entry) -> bool:
    return plain(spell.get("duration", "sustained")) == "sustained"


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
    costs = [parse_whole(spell["mp"]) for spell in spells]
    if spells:
        each = " + ".join(f"{cost} for {spell.name}" for cost, spell in zip(costs, spells, strict=True))
        run.step(f"Each turn costs {each}: {sum(costs)} MP.")
    room = magic - len(spells)
    if room:
        run.step(f"There is room for {room} more, so casting is allowed.")
    elif spells:
        run.step("That is the limit, so no spell can be cast until one is ended.")
    else:
        run.step("Nothing is being sustained, so casting is still allowed.", ruling="Casting Untrained")
    return {"limit": magic, "upkeep": sum(costs), "can_cast": room > 0 or not spells, "can_sustain": room > 0}
