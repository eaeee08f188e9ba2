"""Format 1 to format 2, for the actions and rules that the earlier engine knew by name."""

from __future__ import annotations

from compendium.upgrading.drafts import Draft
from compendium.upgrading.games import Game

_POWER = {"attribute": "Physical", "virtue": "Power"}
_WRESTLING = {"opposed_by": _POWER, "scoring": "outscore", "peaceful": "yes"}
# The fields of one entry that are now constants, with each one's place among those.
_CONSTANTS = {
    ("actions", "Attack"): {"ties": "ties"},
    ("rules", "Group Opposed Checks"): {key: key for key in ("highest_threshold", "excess_penalty")},
    ("rules", "Mass"): {"sinks_at": "sinks_at"},
    ("rules", "Turns and Actions"): {key: key for key in ("actions", "immediate_actions")},
    ("rules", "Jumping"): {
        key: f"jump.{key}" for key in ("run_up", "run_up_multiplier", "threshold", "successes_per_meter")
    },
    ("rules", "Climbing and Swimming"): {key: f"climb.{key}" for key in ("movement_times", "least_distance")},
    ("rules", "Revival"): {"rest_hours": "rest.hours"},
    ("properties", "Resistance"): {
        "reduction_per_value": "resistance.hearts",
        "least_value": "resistance.least",
        "most_value": "resistance.most",
    },
}


def constants(folder: str, draft: Draft, game: Game) -> None:
    for moved in (
        moved for (kind, name), moved in _CONSTANTS.items() if kind == folder and draft.is_called(name)
    ):
        for field in filter(draft.has, moved):
            group, _, key = moved[field].rpartition(".")
            (game.constants.setdefault(group, {}) if group else game.constants)[key] = draft.take(field)
            draft.renames[field] = f"game.{moved[field]}"


def _shove(draft: Draft) -> None:
    draft.put(roll=_POWER, opposed_by={**_POWER, "virtue": ["Power", "Wisdom"]}, scoring="totals")
    draft.modifier("charge_bonus", "attack pool", when="charging")
    through = {"you": "running through", "lead": "1"}
    draft.effect(draft.cited("spaces_per_success", "push"), per="success", unless=through)
    draft.effect(draft.cited("aside", "push"), only=through)
    here = draft.effect(condition="Prone", only={"lead": draft.take("prone_margin")})
    draft.renames["prone_margin"] = f"{here}.if.lead"


def _drag(draft: Draft) -> None:
    draft.put(roll=_POWER, **_WRESTLING)
    draft.modifier("mass_bonus", "any pool", per="category heavier")
    draft.modify("any pool", of="foe", add=draft.old["mass_bonus"], per="category lighter")
    move = {"move": draft.take("spaces_per_success"), "per": "success", "up_to": draft.take("movement_times")}
    here = draft.effect(move | {"of": "self", "as": "spaces_per_success"})
    draft.renames["movement_times"] = f"{here}.up_to"
    draft.effect(move)


def action(draft: Draft, game: Game) -> None:
    if draft.is_called("Shove"):
        _shove(draft)
    elif draft.is_called("Move While Grappling"):
        _drag(draft)
    elif draft.is_called("Grapple"):
        draft.put(roll=_POWER, opposed_by="defense", guards="acrobatics", scoring="outscore")
        draft.effect(condition="Grappling")
        draft.effect(condition="Grappling", of="self")
    elif draft.is_called("Break a Grapple"):
        draft.put(roll={**_POWER, "virtue": ["Courage", "Power"]}, **_WRESTLING)
        draft.effect(draft.cited("spaces", "push"))
    elif draft.is_called("Escape a Grapple"):
        draft.put(roll={**_POWER, "virtue": "Wisdom"}, **_WRESTLING)
        draft.effect(draft.cited("spaces", "move"), of="self")
    elif draft.is_called("Passive Defense"):
        draft.put(guard="passive", roll={**_POWER, "virtue": ["Courage", "Wisdom"]})
    elif not draft.is_called("Attack"):
        draft.put(guard=draft.is_called("Active Defense") and "unskilled", check="none")
    draft.leave(*["ties"] * (not draft.has("opposed_by")))


def rule(draft: Draft, game: Game) -> None:
    if draft.is_called("Shield Defense"):
        roll = {"skill": "Shield", "virtue": "Courage"}
        draft.put(guard="shield", roll=roll, only={"you": "carrying a shield"})
    elif draft.is_called("Acrobatic Defense"):
        draft.put(guard="acrobatics", roll={"skill": "Acrobatics", "virtue": "Wisdom"})
        for field, per in (("spaces", None), ("spaces_per_success", "lead")):
            draft.effect(draft.cited(field, "move"), per=per, of="self", after="defending")
    elif draft.is_called("Initiative"):
        draft.put(roll={**_POWER, "virtue": "Courage"})
    draft.leave("damage")
