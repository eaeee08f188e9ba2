"""Format 1 to format 2, for spells and the modes of songs."""

from __future__ import annotations

from collections.abc import Iterator

from compendium.model.names import slug
from compendium.model.numbers import counted, parse_fraction, parse_whole, show
from compendium.model.pools import Pool, parse_modifier
from compendium.upgrading.drafts import Draft, Fields, one_or_list, several, stated
from compendium.upgrading.games import Game

# The keys of an effect that were fields, and under which name.
_FIELDS = {
    "condition": "condition",
    "duration": "condition_rounds",
    "slowed_below": "condition_below",
    "resisted_by": "resisted_by",
    "mass": "knockback_mass",
}
_MOST_MAGIC = 6


def _opposed_by(draft: Draft, game: Game) -> None:
    """`Magic (Courage)` or `Mental Courage` as a roll."""
    if draft.says("opposed_by") in ("", "defense"):
        return
    words = [word for word in draft.says("opposed_by").split() if word not in ("with", "and")]
    roll = {
        kind: stat.names()[0]
        for word in words
        for kind in ("skill", "attribute", "virtue")
        if (stat := game.find(word, kind))
    }
    if "virtue" in roll and len(roll) == len(words) > 1:
        draft.fields["opposed_by"] = roll
    else:
        draft.leave("opposed_by")


def _bonuses(draft: Draft, grows: bool) -> Iterator[Fields]:
    """Successes gave these in turn, round and round, up to the caster's Magic."""
    turns = [parse_modifier(each) for each in several(draft.take("bonuses"))]
    shares: dict[str | int, Pool] = dict(zip((1,) if len(turns) == 1 else ("odd", 2), turns, strict=False))
    if turns and not grows:
        shares = {1: turns[0]}
    elif len(turns) > 2:
        # The nth success gives the share of each number that divides n.
        shares = {}
        for nth in range(1, _MOST_MAGIC + 1):
            earlier = (shares[each] * -1 for each in range(1, nth) if not nth % each)
            shares[nth] = sum(earlier, turns[(nth - 1) % len(turns)])
    for place, (every, share) in enumerate(shares.items(), 1):
        growth = {"per": "success", "every": every != 1 and str(every), "most": "Magic"} if grows else {}
        if share != Pool(0, 0):
            name = share == turns[(place - 1) % len(turns)] and f"bonus_{place}"
            draft.renames |= stated({f"bonuses.{place}": name})
            yield stated({"to": "attack pool", "add": share.signed(), **growth, "as": name})


def _jump(draft: Draft, per: str | None) -> list[Fields]:
    if not (draft.amounts("height_share") and draft.amounts("distance")):
        return []
    distance = parse_fraction(draft.fields["distance"])
    height = show(distance * parse_fraction(draft.fields["height_share"]))
    cited = {"as": draft.take("height_share") and "height_share"} if distance == 1 else {}
    return [*draft.spec("distance", "jump", per=per), stated(to="jump height", add=height, per=per, **cited)]


def _lasting(draft: Draft, per: str | None, is_contest: bool) -> list[Fields]:
    """The modifiers that it leaves on its target."""
    specs = draft.spec("reduction", "damage taken", "reduce", per=per)
    for penalty in draft.spec("penalty", "attack pool", per=per):
        specs += [penalty, stated(penalty | {"to": "defense pool", "as": None})]
    specs += draft.spec("increment_loss", "increment", "subtract", only={"skill": ["Melee", "Heavy"]})
    specs += draft.spec("extra_actions", "actions") + draft.spec("lost_actions", "actions", "subtract")
    specs += [] if is_contest else _bonuses(draft, bool(per))
    return specs + _jump(draft, per) + draft.spec("fly_speed", "fly", "set", per=per)


def _effects(draft: Draft, per: str | None, is_contest: bool) -> Iterator[Fields]:
    time, gate = {}, {}
    if is_contest and draft.amounts("condition_rounds"):
        time = {"duration": counted(parse_whole(draft.fields["condition_rounds"]), "round")}
    if slows := draft.spec("movement_loss", "movement", "subtract", per=per):
        yield {"modifiers": slows, **time}
        gate = {"slowed_below": draft.fields.get("condition_below") or "0"} if is_contest else {}
    elif is_contest and draft.amounts("resisted_by"):
        gate = {"resisted_by": draft.fields["resisted_by"]}
    if draft.has("condition"):
        yield {"condition": draft.fields["condition"], **time, **gate}
    if draft.amounts("knockback"):
        yield stated(draft.cited("knockback", "push"), mass=draft.fields.get("knockback_mass"), **gate)
    if modifiers := _lasting(draft, per, is_contest):
        yield {"modifiers": modifiers, **time, **gate}
    if draft.amounts("distance"):
        yield stated(draft.cited("distance", "move"), per=per)
    if draft.amounts("passengers") and not is_contest:
        yield stated(draft.cited("passengers", "carry"), per="Magic", of="self")


def _moved_into(effect: Fields, here: str, draft: Draft) -> None:
    for key, field in _FIELDS.items():
        if key in effect and draft.old.get(field):
            draft.take(field)
            draft.renames[field] = f"{here}.{key}"


def _add_effects(draft: Draft, per: str | None, is_contest: bool) -> None:
    for effect in list(_effects(draft, per, is_contest)):
        _moved_into(effect, draft.effect(effect), draft)
    if not draft.has("damage") or draft.says("damage_dealt") == "per success of the shot":
        draft.leave("damage_dealt", *["damage_type"] * (not draft.has("damage")))


def _magic_arrow(draft: Draft) -> None:
    shot = stated(weapon=one_or_list(several(draft.take("weapons"))))
    raised = draft.spec("damage", "increment", type=draft.fields.get("damage_type"), only=shot)
    riders = [stated(each, only=shot) for each in _effects(draft, "success", True)]
    if raised or riders:
        here = draft.effect(modifiers=raised, riders=riders)
        for place, rider in enumerate(riders, 1):
            _moved_into(rider, f"{here}.riders.{place}", draft)
    if raised:
        del draft.fields["damage_dealt"]
        draft.take("damage_type")
        draft.renames["damage_type"] = f"{here}.modifiers.1.type"
        draft.renames["weapons"] = f"{here}.modifiers.1.if.weapon"


def _contest(draft: Draft, game: Game, check: str) -> None:
    _opposed_by(draft, game)
    draft.put(scoring=check == "opposed" and draft.flag("must_outscore") and "outscore")
    draft.put(unless=draft.flag("misses_airborne") and {"foe": "airborne"})
    draft.modifier("rubble_bonus", "attack pool", when="under rock")
    pool = "any pool" if isinstance(draft.fields.get("opposed_by"), dict) else "defense pool"
    draft.modifier("airborne_penalty", pool, of="foe", only={"foe": "airborne"})


def spell(draft: Draft, game: Game) -> None:
    check = draft.says("check") or ("unopposed" if draft.has("difficulty") else "opposed")
    is_contest, dealt = check != "unopposed", draft.says("damage_dealt")
    if dealt == "per success of the shot":
        _magic_arrow(draft)
    elif not is_contest and draft.has("damage") and dealt not in ("once", "per round"):
        draft.fields["damage_dealt"] = "once"
    if is_contest:
        _contest(draft, game, check)
    draft.leave("difficulty" if is_contest else "opposed_by")
    grows = is_contest or slug(draft.fields.get("difficulty", "")).startswith("n")
    _add_effects(draft, "success" if grows else None, is_contest)
    if (block := Draft(draft.fields.get("block") or {})).amounts("damage"):
        draft.effect({"damage": block.take("damage"), "of": "bystander", "as": "block_damage"})
        draft.fields["block"], draft.renames["block.damage"] = block.fields, "block_damage"


def _beast(draft: Draft, beast: Fields) -> None:
    specs = [
        {"to": "movement", "set": beast["movement"], "as": "beast_movement"},
        {"to": "movement", "add": "1", "per": "Courage"},
        {"to": "attack pool", "set": beast["attack"], "as": "beast_attack"},
        {"to": "attack pool", "add": "+0k1", "per": "Power"},
        {"to": "any pool", "set": beast["scent"], "when": "tracking", "as": "beast_scent"},
        {"to": "any pool", "add": "+0k1", "per": "Wisdom", "when": "tracking"},
    ]
    draft.effect(duration="indefinite", modifiers=specs)
    draft.renames |= {f"beast.{key}": f"beast_{key}" for key in ("movement", "attack", "scent")}


def mode(draft: Draft, game: Game) -> None:
    is_contest = draft.has("check")
    _add_effects(draft, "success" if is_contest else None, is_contest)
    if eased := draft.spec("burning_times", "damage taken", "times", only={"using": "Burning"}):
        draft.effect(modifiers=eased)
    if beast := draft.take("beast"):
        _beast(draft, beast)
        draft.number("beast", {"scent_difficulty": beast["scent_difficulty"]})


def song(draft: Draft, game: Game) -> None:
    draft.renames["effects"] = "modes"
    for each in draft.parts.get("modes", []) if draft.is_called("Mambo of The Beast") else ():
        if each.old.get("beast"):
            game.constants["scent_difficulty"] = each.added["numbers"].pop("beast_scent_difficulty")
            each.renames["beast.scent_difficulty"] = "game.scent_difficulty"
