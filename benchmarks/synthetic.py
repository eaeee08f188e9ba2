"""Ten times the entries: renamed copies of the real ones, with their own words and links."""

from __future__ import annotations

import random
import re
import shutil
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from compendium.checks import check_rules
from compendium.loading.folders import Folders
from compendium.model.entries import Entry
from compendium.model.links import LINK, full_name, link_label, link_targets
from compendium.model.names import slug
from compendium.model.requirements import parse_requirement, show_requirement
from compendium.model.rulesets import Ruleset

TIMES = 10
# A larger game has more content, not more columns on its character sheet or more rules that bind everyone.
_FIXED_KINDS = ("virtue", "attribute", "skill", "action", "condition")
_SYLLABLES = [start + vowel for start in "bdfgklmnprstvz" for vowel in ("a", "e", "i", "o", "u", "ar", "en")]


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, "|" if "\n" in text else None
    ),
)


def _word(chance: random.Random) -> str:
    return "".join(chance.choices(_SYLLABLES, k=3))


def _mapped(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _mapped(each, change) for key, each in value.items()}
    if isinstance(value, list):
        return [_mapped(each, change) for each in value]
    return change(value) if isinstance(value, str) else value


def _variant(entry: Entry, game: Ruleset, names: dict[Entry, str], chance: random.Random) -> dict[str, Any]:
    """`names` holds this round's copies; a link goes to the copy of its target, if there is one."""

    def renamed(name: str) -> str:
        target = game.find(name)
        return f"{target.kind}:{names.get(target, target.name)}"

    def relink(link: re.Match[str]) -> str:
        if link["mark"]:
            return link[0]
        (target,) = link_targets(link["target"], game)
        name = renamed(link["target"]) if isinstance(target, Entry) else full_name(target, game)
        return f"[[{name}|{link_label(link, game)}]]"

    def required(item: str) -> str:
        choices = parse_requirement(item)
        for need in choices:
            for technique in game.matches(need.name, ["technique"]) if need.rank is None else ():
                need.name = names.get(technique, need.name)
        return show_requirement(choices)

    prefix = names[entry].split()[0]
    # A song's effects are used by name, so each copy's have names of their own. An item may name itself.
    own = {mode["name"]: f"{prefix} {mode['name']}" for mode in entry.get("modes", []) if "name" in mode}
    own |= {entry.name: names[entry]} if entry.kind == "item" else {}
    typed = yaml.load(Path(entry.source.file).read_bytes(), yaml.CSafeLoader)
    fields: dict[str, Any] = _mapped(
        typed, lambda text: own.get(text) or LINK.sub(relink, text).replace("{modes.", f"{{modes.{prefix} ")
    )
    fields["name"] = entry.name
    changes: dict[str, Callable[[str], str]] = {"uses": renamed, "about": renamed, "requires": required}
    changes |= dict.fromkeys(
        ("name", "aliases", "former_names", "keywords"), lambda words: f"{prefix} {words}"
    )
    changes["text"] = lambda text: (
        f"{text}\n{' '.join(_word(chance) for _ in range(chance.randint(1, 8)))}.\n"
    )
    fields |= {key: _mapped(fields[key], change) for key, change in changes.items() if key in fields}
    # A copy is no part of the original text, and the engine knows only the original ruling's options.
    if "options" in fields:
        fields["reading"] = fields.pop("options")[0]["text"]
    fields["examples"] = [each for each in fields.get("examples", []) if "readings" not in each]
    return {key: value for key, value in fields.items() if key != "section" and value != []}


def _with_owner(game: Ruleset, link: re.Match[str]) -> str:
    """A link to a trait must name its race, once the race has copies."""
    parts = [each for each in link_targets(link["target"], game) if not isinstance(each, Entry)]
    return f"[[{full_name(parts[0], game)}]]" if parts else link[0]


def write_large_rules(real: Path, folder: Path) -> Path:
    shutil.copytree(real, folder)
    chance = random.Random(10)
    for game in check_rules(Folders(real)).compendium.rulesets.values():
        for entry in game.entries:
            file = folder / f"{entry.id}.yaml"
            file.write_text(LINK.sub(partial(_with_owner, game), file.read_text("utf-8")), "utf-8")
        originals = [entry for entry in game.entries if entry.kind not in _FIXED_KINDS]
        wanted = (TIMES - 1) * len(game.entries)
        for done in count(0, len(originals)):
            if done >= wanted:
                break
            batch = originals[: wanted - done]
            names = {entry: f"{_word(chance).capitalize()} {entry.name}" for entry in batch}
            for entry in batch:
                twin = _variant(entry, game, names, chance)
                text = yaml.dump(twin, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)
                (folder / game.id / entry.folder / f"{slug(names[entry])}.yaml").write_text(text, "utf-8")
    return folder
