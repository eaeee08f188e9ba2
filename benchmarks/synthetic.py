"""Ten times the entries: renamed copies of the real ones, with their own words and links."""

from __future__ import annotations

import copy
import random
import re
import shutil
from itertools import count
from pathlib import Path

import yaml

from compendium.checks import check_rules
from compendium.loading.folders import Folders
from compendium.model.entries import Entry
from compendium.model.links import LINK, full_name, link_label, link_targets
from compendium.model.names import slug
from compendium.model.requirements import parse_requirement, show_requirement
from compendium.model.rulesets import Ruleset

TIMES = 10
# A larger game has more content, not more columns on its character sheet.
_FIXED_KINDS = ("virtue", "attribute", "skill", "race", "lineage")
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


def _variant(entry: Entry, game: Ruleset, names: dict[Entry, str], chance: random.Random) -> Entry:
    """`names` holds this round's copies; a link goes to the copy of its target, if there is one."""
    twin = Entry(entry.id, entry.kind, copy.deepcopy(entry.fields), entry.source)

    def renamed(name: str) -> str:
        target = game.find(name)
        return f"{target.kind}:{names.get(target, target.name)}"

    def relink(link: re.Match[str]) -> str:
        # A part keeps its name in every copy, so a link to one must say whose it is.
        (target,) = link_targets(link["target"], game)
        name = renamed(link["target"]) if isinstance(target, Entry) else full_name(target, game)
        return f"[[{name}|{link_label(link, game)}]]"

    for path, text, _ in entry.marked("prose"):
        extra = (
            f"\n\n{' '.join(_word(chance) for _ in range(chance.randint(1, 8)))}."
            if path == ("text",)
            else ""
        )
        twin.value_at(path[:-1])[path[-1]] = LINK.sub(relink, text) + extra
    for path, name, schema in entry.marked("ref"):
        if "x-kinds" not in schema:
            twin.value_at(path[:-1])[path[-1]] = renamed(name)
    for index, item in enumerate(entry.get("requires", [])):
        choices = parse_requirement(item)
        for need in choices:
            for technique in game.matches(need.name, ["technique"]) if need.rank is None else ():
                need.name = names.get(technique, need.name)
        twin["requires"][index] = show_requirement(choices)
    prefix = names[entry].split()[0]
    twin.fields["name"] = names[entry]
    for field in ("aliases", "former_names", "keywords"):
        if field in entry:
            twin.fields[field] = [f"{prefix} {words}" for words in entry[field]]
    twin.fields.pop("section", None)  # It is no part of the original text.
    return twin


def write_large_rules(real: Path, folder: Path) -> Path:
    shutil.copytree(real, folder)
    chance = random.Random(10)
    for game in check_rules(Folders(real)).compendium.rulesets.values():
        originals = [entry for entry in game.entries if entry.kind not in _FIXED_KINDS]
        wanted = (TIMES - 1) * len(game.entries)
        for done in count(0, len(originals)):
            if done >= wanted:
                break
            batch = originals[: wanted - done]
            names = {entry: f"{_word(chance).capitalize()} {entry.name}" for entry in batch}
            for entry in batch:
                twin = _variant(entry, game, names, chance)
                text = yaml.dump(twin.fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)
                (folder / game.id / entry.folder / f"{slug(names[entry])}.yaml").write_text(text, "utf-8")
    return folder
