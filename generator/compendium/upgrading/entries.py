"""Converting one entry of any kind, with its parts and the entries that its examples give by their fields."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from compendium.engine.inputs import EntryInput
from compendium.engine.registry import procedures_of
from compendium.engine.tg.character import GAME
from compendium.model.names import slug
from compendium.upgrading import actions, creatures, spells, techniques
from compendium.upgrading.drafts import Draft, Fields, several
from compendium.upgrading.games import Game

# For each folder or list of parts: its converter, and the fields that format 2 no longer has there.
_KINDS: dict[str, tuple[Callable[[Draft, Game], None], str]] = {
    "techniques": (techniques.technique, "sheet extra_damage bonus cost_increase"),
    "races": (creatures.race, "sinks full_climb mass_category_shift damage_taken"),
    "traits": (creatures.trait, "attack reduction bonus slowed_by movement_times"),
    "conditions": (
        creatures.condition,
        "damage_taken damage actions_lost defense_penalty defense_face ignores_areas dies_if_hurt "
        "defense_bonus stealth_bonus mass movement_times bars_shield",
    ),
    "properties": (
        creatures.gear_property,
        "unopposed_damage ignores_armor against_active active_defense passive_defense_if_heavy reach inflicts "
        "stops_spells reduction_per_value least_value most_value burn_damage burn_rounds rebound only_with",
    ),
    "weapons": (creatures.weapon, "movement_times"),
    "items": (creatures.item, "revival_action combat_share heals_party"),
    "spells": (
        spells.spell,
        "weapons must_outscore reduction condition condition_rounds knockback knockback_mass resisted_by "
        "movement_loss condition_below penalty bonuses increment_loss extra_actions lost_actions distance "
        "height_share fly_speed passengers misses_airborne airborne_penalty rubble_bonus block",
    ),
    "songs": (spells.song, ""),
    "modes": (spells.mode, "condition resisted_by burning_times beast"),
    "actions": (
        actions.action,
        "movement_times least_distance spaces spaces_per_success prone_margin charge_bonus aside "
        "defense_penalty mass_bonus",
    ),
    "rules": (
        actions.rule,
        "highest_threshold excess_penalty sinks_at run_up run_up_multiplier threshold successes_per_meter "
        "movement_times least_distance actions immediate_actions spaces spaces_per_success rest_hours",
    ),
}


def _is_old(folder: str, draft: Draft) -> bool:
    has_old_part = any(_is_old(key, each) for key, parts in draft.parts.items() for each in parts)
    return has_old_part or any(key in draft.old for key in _KINDS[folder][1].split())


def _convert(folder: str, draft: Draft, game: Game) -> None:
    for key, parts in draft.parts.items():
        for each in parts:
            _convert(key, each, game)
    converter, retired = _KINDS[folder]
    actions.constants(folder, draft, game)
    converter(draft, game)
    draft.leave(*retired.split())


def entry_inputs(example: Fields) -> dict[str, EntryInput]:
    """The inputs of its procedure that take an entry."""
    procedure = procedures_of(GAME).get(slug(example.get("run", "").rpartition("/")[2]))
    inputs = {
        key: getattr(each, "item", each) for key, each in (procedure.inputs if procedure else {}).items()
    }
    return {
        key: each for key, each in inputs.items() if isinstance(each, EntryInput) and each.type == "entry"
    }


def inline(fields: Fields, declared: EntryInput, game: Game) -> Draft:
    """An entry that an example gives by its fields, converted."""
    kind = "weapon" if "weapon" in declared.kinds and "properties" in fields else declared.kinds[0]
    if "song" in declared.kinds and any("name" in each for each in several(fields.get("effects"))):
        kind, fields = "song", {key.replace("effects", "modes"): each for key, each in fields.items()}
    convert(f"{kind}s", draft := Draft(fields), game)
    return draft


def _given(value: Any, declared: EntryInput | None, game: Game) -> Any:
    if isinstance(value, list):
        return [_given(each, declared, game) for each in value]
    return inline(value, declared, game).done() if declared and isinstance(value, dict) else value


def _example(example: Fields, game: Game) -> Fields:
    if not example.get("given"):
        return example
    inputs = entry_inputs(example)
    return example | {"given": {k: _given(v, inputs.get(k), game) for k, v in example["given"].items()}}


def convert(folder: str, draft: Draft, game: Game) -> None:
    """Among rules that are up to date, only an entry with a field of format 1 is touched."""
    if folder in _KINDS and (game.is_old or _is_old(folder, draft)):
        _convert(folder, draft, game)
    if examples := draft.fields.get("examples"):
        done = [
            each and _example(each, game) for each in (examples if isinstance(examples, list) else [examples])
        ]
        draft.fields["examples"] = done if isinstance(examples, list) else done[0]
