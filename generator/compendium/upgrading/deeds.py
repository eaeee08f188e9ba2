"""Format 1 to format 2, for what a creature does: spells, songs, actions and the rules of defense."""

from __future__ import annotations

from collections.abc import Mapping

from compendium.model.names import slug
from compendium.model.numbers import parse_fraction, show
from compendium.upgrading.drafts import Draft, Fields, one_or_list, several, without_blanks

_POWER = {"attribute": "Physical", "virtue": "Power"}


def _opposed_by(draft: Draft, stats: Mapping[str, str]) -> None:
    """`Magic (Courage)` or `Mental Courage` as a roll. `stats` gives the kind of each stat, by its slug."""
    words = draft.fields.get("opposed_by")
    if isinstance(words, str) and slug(words) != "defense":
        roll = {
            stats.get(word, ""): word.capitalize()
            for word in slug(words).split("-")
            if word not in ("with", "and")
        }
        if "" not in roll and "virtue" in roll and len(roll) > 1:
            draft.fields["opposed_by"] = roll
            draft.renames["opposed_by"] = f"={words}"
        else:
            draft.leave("opposed_by")


def _lasting(draft: Draft, per: str | None) -> list[Fields]:
    """The modifiers that a spell leaves on its target."""
    specs = draft.spec("reduction", "damage taken", "reduce", per=per)
    if penalty := draft.spec("penalty", "attack pool", per=per):
        specs += [*penalty, without_blanks({**penalty[0], "to": "defense pool", "as": None})]
    specs += draft.spec("increment_loss", "increment", minus=True, only={"skill": ["Melee", "Heavy"]})
    specs += draft.spec("extra_actions", "actions") + draft.spec("lost_actions", "actions", minus=True)
    bonuses = several(draft.take("bonuses"))
    if len(bonuses) > 2:
        draft.number("bonuses", bonuses)
    for place, bonus in enumerate(bonuses if len(bonuses) <= 2 else (), 1):
        every = ["odd", "2"][place - 1] if len(bonuses) == 2 else None
        name = draft.renames[f"bonuses.{place}"] = f"bonus_{place}"
        growth = {"per": "success", "every": every, "most": "Magic"} if per else {}
        specs += [without_blanks({"to": "attack pool", "add": bonus, **growth, "as": name})] * bool(
            per or place == 1
        )
        draft.number(name, None if per or place == 1 else bonus)
    if draft.has("height_share") and draft.has("distance"):
        distance, share = draft.fields["distance"], draft.take("height_share")
        height, is_share = (
            show(parse_fraction(distance) * parse_fraction(share)),
            parse_fraction(distance) == 1,
        )
        specs += draft.spec("distance", "jump", per=per)
        specs += [
            without_blanks(
                {"to": "jump height", "add": height, "per": per, "as": (is_share and "height_share") or None}
            )
        ]
        draft.number("height_share", None if is_share else share)
    return specs + draft.spec("fly_speed", "fly", "set", per=per)


def _effects(draft: Draft, per: str | None, is_contest: bool) -> list[tuple[Fields, dict[str, str]]]:
    """Each effect, with the old fields that now stand inside it."""
    effects: list[tuple[Fields, dict[str, str]]] = []
    resisted = {"resisted_by": draft.take("resisted_by")} if is_contest else {}
    rounds = draft.take("condition_rounds") if is_contest else None
    time = {"duration": rounds and f"{rounds} round{'s' * (rounds != '1')}"}
    cited = {"resisted_by": "resisted_by"} if resisted.get("resisted_by") else {}
    slows = draft.spec("movement_loss", "movement", minus=True, per=per)
    if slows:
        effects.append(({"modifiers": slows, **time}, {"condition_rounds": "duration"} if rounds else {}))
    if name := draft.take("condition"):
        below = {"slowed_below": draft.take("condition_below") or "0"} if slows else resisted
        paths = {"condition": "condition", "condition_below": "slowed_below", "condition_rounds": "duration"}
        effect = without_blanks({"condition": name, **time, **below})
        effects.append((effect, {old: new for old, new in (paths | cited).items() if new in effect}))
    elif rounds and not slows:
        draft.number("condition_rounds", rounds)
    if push := draft.take("knockback"):
        effect = without_blanks(
            {"push": push, "mass": draft.take("knockback_mass"), **resisted, "as": "knockback"}
        )
        effects.append((effect, cited | ({"knockback_mass": "mass"} if "mass" in effect else {})))
    if modifiers := _lasting(draft, per):
        effects.append(({"modifiers": modifiers, **resisted}, cited))
    if distance := draft.take("distance"):
        effects.append(({"move": distance, "per": per, "as": "distance"}, {}))
    if others := draft.take("passengers"):
        effects.append(({"carry": others, "per": "Magic", "of": "self", "as": "passengers"}, {}))
    if cited and not any("resisted_by" in paths for _, paths in effects):
        draft.number("resisted_by", resisted["resisted_by"])
    return effects


def _add_effects(draft: Draft, per: str | None, is_contest: bool) -> None:
    for effect, paths in _effects(draft, per, is_contest):
        here = draft.append("effects", effect)
        draft.renames |= {old: f"{here}.{new}" for old, new in paths.items()}


def _magic_arrow(draft: Draft) -> None:
    shot = {"if": {"weapon": one_or_list(several(draft.take("weapons")))}} if draft.has("weapons") else {}
    draft.take("damage_dealt")
    raised = draft.spec("damage", "increment", type=draft.take("damage_type"), only=shot.get("if"))
    riders = _effects(draft, "success", True)
    here = draft.append(
        "effects", {"modifiers": raised, "riders": [without_blanks(each | shot) for each, _ in riders]}
    )
    draft.renames |= {"damage_type": f"{here}.modifiers.1.type", "weapons": f"{here}.modifiers.1.if.weapon"}
    for place, (_, paths) in enumerate(riders, 1):
        draft.renames |= {old: f"{here}.riders.{place}.{new}" for old, new in paths.items()}


def spell(draft: Draft, stats: Mapping[str, str], is_old: bool) -> None:
    check = draft.says("check") or ("unopposed" if draft.has("difficulty") else "opposed")
    is_contest = check != "unopposed"
    if draft.says("damage_dealt") == "per success of the shot":
        _magic_arrow(draft)
    elif (
        is_old
        and not is_contest
        and draft.has("damage")
        and draft.says("damage_dealt") not in ("once", "per round")
    ):
        draft.fields["damage_dealt"] = "once"
    if is_contest:
        _opposed_by(draft, stats)
        draft.put(scoring="outscore" if check == "opposed" and draft.flag("must_outscore") else None)
        draft.put(unless={"foe": "airborne"} if draft.flag("misses_airborne") else None)
        draft.modifier("rubble_bonus", "attack pool", when="under rock")
        to = (
            "defense pool"
            if slug(str(draft.fields.get("opposed_by", "defense"))) == "defense"
            else "any pool"
        )
        draft.modifier("airborne_penalty", to, of="foe", only={"foe": "airborne"})
    grows = is_contest or draft.says("difficulty").startswith("n")
    _add_effects(draft, "success" if grows else None, is_contest)
    if isinstance(block := draft.fields.get("block"), dict):
        block = draft.fields["block"] = dict(block)
        draft.append("effects", {"damage": block.pop("damage"), "of": "bystander", "as": "block_damage"})
        draft.renames["block.damage"] = "block_damage"
    draft.leave(
        "difficulty" if is_contest else "opposed_by",
        *["damage_type", "damage_dealt"] * (not draft.has("damage")),
    )
    draft.leave("block", "weapons", "must_outscore", "misses_airborne", "rubble_bonus", "airborne_penalty")
    draft.leave("resisted_by", "condition_rounds", "condition_below", "knockback_mass", "height_share")


def _beast(draft: Draft, beast: Fields, constants: Fields) -> None:
    specs = [
        {"to": "movement", "set": beast["movement"], "as": "beast_movement"},
        {"to": "movement", "add": "1", "per": "Courage"},
        {"to": "attack pool", "set": beast["attack"], "as": "beast_attack"},
        {"to": "attack pool", "add": "+0k1", "per": "Power"},
        {"to": "any pool", "set": beast["scent"], "when": "tracking", "as": "beast_scent"},
        {"to": "any pool", "add": "+0k1", "per": "Wisdom", "when": "tracking"},
    ]
    draft.append("effects", {"duration": "indefinite", "modifiers": specs})
    draft.renames |= {f"beast.{key}": f"beast_{key}" for key in beast}
    constants.setdefault("scent_difficulty", beast["scent_difficulty"])
    draft.renames["beast.scent_difficulty"] = "game.scent_difficulty"


def song(draft: Draft, constants: Fields) -> None:
    modes = [Draft(each, draft.renames) for each in several(draft.fields.get("modes"))]
    for mode in modes:
        is_contest = mode.has("check")
        _add_effects(mode, "success" if is_contest else None, is_contest)
        if eased := mode.spec("burning_times", "damage taken", "times", only={"using": "Burning"}):
            mode.append("effects", {"modifiers": eased})
        if beast := mode.take("beast"):
            _beast(mode, beast, constants)
        mode.leave("resisted_by", *["damage_type", "damage_dealt"] * (not mode.has("damage")))
    if modes:
        done = [each.done() for each in modes]
        draft.fields["modes"] = done if isinstance(draft.fields["modes"], list) else done[0]


def _shove(draft: Draft) -> None:
    draft.put(roll=_POWER, opposed_by={**_POWER, "virtue": ["Power", "Wisdom"]}, scoring="totals")
    draft.modifier("charge_bonus", "attack pool", when="charging")
    through = {"you": "running through", "lead": "1"}
    draft.append(
        "effects",
        {
            "push": draft.take("spaces_per_success"),
            "per": "success",
            "unless": through,
            "as": "spaces_per_success",
        },
    )
    draft.append("effects", {"push": draft.take("aside"), "if": through, "as": "aside"})
    here = draft.append("effects", {"condition": "Prone", "if": {"lead": draft.take("prone_margin")}})
    draft.renames["prone_margin"] = f"{here}.if.lead"


def _drag(draft: Draft) -> None:
    draft.put(roll=_POWER, opposed_by=_POWER, scoring="outscore", peaceful="yes")
    bonus = draft.fields["mass_bonus"]
    draft.modifier("mass_bonus", "any pool", per="category heavier")
    draft.append("modifiers", {"to": "any pool", "of": "foe", "add": bonus, "per": "category lighter"})
    move = {"move": draft.take("spaces_per_success"), "per": "success", "up_to": draft.take("movement_times")}
    draft.renames["movement_times"] = (
        draft.append("effects", move | {"of": "self", "as": "spaces_per_success"}) + ".up_to"
    )
    draft.append("effects", move)


def action(draft: Draft, constants: Fields, is_old: bool) -> None:
    """Format 1 knew these actions by name. `is_old` is false for a stray file among rules that are up to date."""
    freeing = {"opposed_by": _POWER, "scoring": "outscore", "peaceful": "yes"}
    if is_old and draft.is_called("Attack"):
        constants["ties"], draft.renames["ties"] = draft.take("ties") or "defender", "game.ties"
    elif is_old and draft.is_called("Shove"):
        _shove(draft)
    elif is_old and draft.is_called("Move While Grappling"):
        _drag(draft)
    elif is_old and draft.is_called("Grapple"):
        draft.put(roll=_POWER, opposed_by="defense", guards="acrobatics", scoring="outscore")
        draft.append("effects", {"condition": "Grappling"})
        draft.append("effects", {"condition": "Grappling", "of": "self"})
    elif is_old and draft.is_called("Break a Grapple"):
        draft.put(roll={**_POWER, "virtue": ["Courage", "Power"]}, **freeing)
        draft.append("effects", {"push": draft.take("spaces"), "as": "spaces"})
    elif is_old and draft.is_called("Escape a Grapple"):
        draft.put(roll={**_POWER, "virtue": "Wisdom"}, **freeing)
        draft.append("effects", {"move": draft.take("spaces"), "of": "self", "as": "spaces"})
    elif is_old and draft.is_called("Passive Defense"):
        draft.put(guard="passive", roll={**_POWER, "virtue": ["Courage", "Wisdom"]})
    elif is_old:
        draft.put(guard="unskilled" if draft.is_called("Active Defense") else None, check="none")
        draft.leave("ties")
    draft.leave("movement_times", "least_distance", "spaces", "spaces_per_success", "prone_margin")
    draft.leave("charge_bonus", "aside", "defense_penalty", "mass_bonus")


def rule(draft: Draft, is_old: bool) -> None:
    if is_old and draft.is_called("Shield Defense"):
        draft.put(
            guard="shield",
            roll={"skill": "Shield", "virtue": "Courage"},
            only={"you": "carrying a shield"},
        )
    elif is_old and draft.is_called("Acrobatic Defense"):
        draft.put(guard="acrobatics", roll={"skill": "Acrobatics", "virtue": "Wisdom"})
        for key, per in (("spaces", None), ("spaces_per_success", "lead")):
            draft.append(
                "effects",
                {"move": draft.take(key), "per": per, "of": "self", "after": "defending", "as": key},
            )
    elif is_old and draft.is_called("Initiative"):
        draft.put(roll={**_POWER, "virtue": "Courage"})
    draft.leave("highest_threshold", "excess_penalty", "sinks_at", "run_up", "run_up_multiplier", "threshold")
    draft.leave("successes_per_meter", "movement_times", "least_distance", "actions", "immediate_actions")
    draft.leave("spaces", "spaces_per_success", "rest_hours", *["damage"] * (not draft.has("roll")))
