"""A whole rules folder, converted in memory. Placeholders in any file follow the fields that have moved."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from compendium.engine.inputs import EntryInput
from compendium.engine.registry import procedures_of
from compendium.loading.documents import read_document
from compendium.loading.filenames import is_scratch
from compendium.loading.folders import shown
from compendium.loading.nodes import MOST_BYTES, parse
from compendium.loading.rewriting import as_typed, rewritten
from compendium.model.entries import Source
from compendium.model.names import field_key, slug
from compendium.model.problems import InputError, Position, Problem, ProblemsFound
from compendium.model.prose import PLACEHOLDER
from compendium.upgrading import creatures, deeds
from compendium.upgrading.drafts import Draft, Fields, several

FORMAT = 2
_CHANGED_GAME = "tg"
_CIRCUMSTANCES = [
    "charging",
    "running through",
    "flanking",
    "hidden",
    "airborne",
    "under rock",
    "in combat",
    "tracking",
]
# The fields of one entry that are now constants: its folder and name, and each field's place among them.
_MOVED = {
    ("rules", "Group Opposed Checks"): {"highest_threshold": "", "excess_penalty": ""},
    ("rules", "Mass"): {"sinks_at": ""},
    ("rules", "Turns and Actions"): {"actions": "", "immediate_actions": ""},
    ("rules", "Jumping"): dict.fromkeys(
        ("run_up", "run_up_multiplier", "threshold", "successes_per_meter"), "jump."
    ),
    ("rules", "Climbing and Swimming"): dict.fromkeys(("movement_times", "least_distance"), "climb."),
    ("rules", "Revival"): {"rest_hours": "rest.hours"},
    ("properties", "Resistance"): {
        "reduction_per_value": "resistance.hearts",
        "least_value": "resistance.least",
        "most_value": "resistance.most",
    },
}
_PLACEHOLDER_AND_ROUNDS = re.compile(PLACEHOLDER.pattern + r"(?P<rounds>\s+rounds?\b)?")
_SONG_EFFECTS = re.compile(r"^([\"']?)effects(?=[\"']? *:)", re.IGNORECASE | re.MULTILINE)


class _File:
    def __init__(self, path: Path) -> None:
        self.path, self.folder = path, path.parent.name
        with path.open("rb") as stream:
            self.data = stream.read(MOST_BYTES + 1)
        _, source, problems = read_document(self.data, shown(path), {"type": "object"})
        if problems:
            raise ProblemsFound(problems)
        self.old = source.text
        self.text = _SONG_EFFECTS.sub(r"\1modes", self.old) if self.folder == "songs" else self.old
        self.draft = Draft(as_typed(parse(Source("", self.text))[0]))

    def names(self) -> list[str]:
        fields = self.draft.fields
        return [fields.get("name", ""), *several(fields.get("aliases")), *several(fields.get("former_names"))]

    def as_bytes(self, text: str) -> bytes:
        """With the line ends that it had."""
        return text.replace("\n", "\r\n" if b"\r\n" in self.data else "\n").encode()


class _Game:
    def __init__(self, files: list[_File], is_old: bool) -> None:
        self.files, self.is_old = files, is_old
        self.constants: Fields = {}
        stats = [
            (file.folder.removesuffix("s"), file)
            for file in files
            if file.folder in ("virtues", "attributes", "skills")
        ]
        self.stats = {slug(name): kind for kind, file in stats for name in file.names()}
        self.virtues = [file.names()[0] for kind, file in stats if kind == "virtue"]
        self.heavy = [
            f.names()[0] for f in files if f.folder == "properties" and f.draft.says("damage_type") == "heavy"
        ]

    def convert(self, folder: str, draft: Draft) -> None:
        for (place, name), moved in _MOVED.items():
            for field, new in (
                moved.items() if self.is_old and place == folder and draft.is_called(name) else ()
            ):
                *group, key = (new + field * (new[-1:] in ("", "."))).split(".")
                (self.constants.setdefault(group[0], {}) if group else self.constants)[key] = draft.take(
                    field
                )
                draft.renames[field] = ".".join(["game", *group, key])
        converters: dict[str, Any] = {
            "techniques": lambda: creatures.technique(draft, self.virtues),
            "races": lambda: creatures.race(draft),
            "conditions": lambda: creatures.condition(draft),
            "properties": lambda: creatures.gear_property(draft, self.heavy),
            "weapons": lambda: creatures.weapon(draft),
            "items": lambda: creatures.item(draft),
            "spells": lambda: deeds.spell(draft, self.stats, self.is_old),
            "songs": lambda: deeds.song(draft, self.constants),
            "actions": lambda: deeds.action(draft, self.constants, self.is_old),
            "rules": lambda: deeds.rule(draft, self.is_old),
        }
        converters.get(folder, lambda: None)()
        if isinstance(draft.fields.get("examples"), list):
            draft.fields["examples"] = [self._example(each) for each in draft.fields["examples"]]

    def _inline(self, value: Any, kinds: list[str]) -> Any:
        if isinstance(value, list):
            return [self._inline(each, kinds) for each in value]
        if not isinstance(value, dict):
            return value
        kind = "weapon" if "weapon" in kinds and {"blast", "properties"} & set(value) else kinds[0]
        if "song" in kinds and "name" in next(iter(several(value.get("effects"))), {}):
            kind, value = "song", {key.replace("effects", "modes"): each for key, each in value.items()}
        self.convert(f"{kind}s", draft := Draft(value))
        return draft.done()

    def _example(self, example: Any) -> Any:
        """An input that is a mapping of fields is an entry too."""
        procedure = procedures_of(_CHANGED_GAME).get(slug(str(example.get("run", "")).rpartition("/")[2]))
        if not (procedure and isinstance(example.get("given"), dict)):
            return example
        given = dict(example["given"])
        for key, declared in procedure.inputs.items():
            declared = getattr(declared, "item", declared)
            if key in given and isinstance(declared, EntryInput) and declared.type == "entry":
                given[key] = self._inline(given[key], list(declared.kinds))
        return example | {"given": given}

    def renamed(self, file: _File, text: str) -> str:
        """In an example, a bare placeholder is a result or an input, and never a field."""
        examples = re.search(
            r"^examples *:.*?(?=^[^\s#-]|\Z)", text, re.MULTILINE | re.DOTALL | re.IGNORECASE
        )

        def rename(match: re.Match[str]) -> str:
            first, _, rest = match["name"].strip().partition(".")
            is_result = examples and examples.start() < match.start() < examples.end()
            owners = [("entry.", file, rest)] if field_key(first) == "entry" else []
            owners += [("", file, match["name"].strip())] * (not is_result)
            owners += [
                (f"{first}.", other, rest) for other in self.by_name.get(slug(first.rpartition(":")[2]), [])
            ]
            for prefix, owner, path in owners:
                *within, last = map(field_key, path.split("."))
                if owner.text != owner.old and within[:1] == ["effects"] and within[1:]:
                    prefix, within = f"{prefix}modes.{within[1]}.", within[2:]
                    owner.draft.renames.setdefault(".".join([*within, last]), ".".join([*within, last]))
                if new := owner.draft.renames.get(".".join([*within, last])):
                    return _placeholder(prefix, new, match["rounds"] or "", last == "condition_rounds")
            return match[0]

        return _PLACEHOLDER_AND_ROUNDS.sub(rename, text)

    def texts(self) -> dict[_File, str]:
        self.by_name: dict[str, list[_File]] = {}
        for file in self.files:
            for name in file.names():
                self.by_name.setdefault(slug(name), []).append(file)
        for file in self.files:
            try:
                self.convert(file.folder, file.draft)
            except (InputError, LookupError, TypeError, AttributeError) as error:
                why = (
                    error.message
                    if isinstance(error, InputError)
                    else "A field is missing or has the wrong layout."
                )
                message = (
                    f"This file cannot be converted.\n{why} Mend it as the earlier release would have it."
                )
                raise ProblemsFound(
                    [Problem(Position(shown(file.path)), "cannot-upgrade", message)]
                ) from None
        if self.is_old:
            ruleset = self.files[0].draft
            fresh = {
                "armor_hinders": ["Stealth", "Acrobatics"],
                "scent_difficulty": "2(4)",
                "circumstances": _CIRCUMSTANCES,
            }
            old = ruleset.fields.get("constants", {})
            ruleset.fields["constants"] = old | {
                key: each for key, each in (fresh | self.constants).items() if key not in old
            }
        return {file: self.renamed(file, rewritten(file.text, file.draft.done())) for file in self.files}


def _placeholder(prefix: str, new: str, rounds: str, has_unit: bool) -> str:
    """A new name that starts with `=` is plain words, and one that starts with `-` is an amount without its sign."""
    if new.startswith("="):
        return new[1:] + rounds
    sign, name = ("-", new[1:]) if new.startswith("-") else ("", new)
    return f"{{{sign}{'' if name.startswith('game.') else prefix}{name}}}{'' if has_unit else rounds}"


def _yaml_files(folder: Path, pattern: str) -> list[Path]:
    paths = sorted(folder.glob(pattern))
    return [p for p in paths if p.is_file() and not p.is_symlink() and not any(map(is_scratch, p.parts[-2:]))]


def upgraded(rules: Path) -> dict[Path, bytes]:
    """The new contents of each file that has to change. Raises ProblemsFound if one cannot be converted."""
    changed: dict[Path, bytes] = {}
    for path in _yaml_files(rules, "*/ruleset.yaml"):
        ruleset = _File(path)
        is_old = ruleset.draft.says("format") in ("", "1")
        if is_old:
            ruleset.draft.fields = {"format": str(FORMAT)} | ruleset.draft.fields | {"format": str(FORMAT)}
        texts = {ruleset: rewritten(ruleset.text, ruleset.draft.done())}
        if path.parent.name == _CHANGED_GAME:
            is_old = is_old and "circumstances" not in ruleset.draft.fields.get("constants", {})
            texts = _Game([ruleset, *map(_File, _yaml_files(path.parent, "*/*.yaml"))], is_old).texts()
        changed |= {file.path: file.as_bytes(text) for file, text in texts.items() if text != file.old}
    return changed
