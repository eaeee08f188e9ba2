"""Links, references and requirements: every name must find one entry, in the same game.

A name that finds none is shown with the nearest real one. A name that finds several is shown with
the choices, such as `[[spell:Shield]]`. A link may also name a part of a page, such as a trait.
When several files use a name that nothing has, as after a deletion, that is one error, which lists them.

A requirement has a rank if it names a skill, a Virtue or an Attribute, and none otherwise. A name that
exists, such as Do or Die, is never taken apart.

Passes:

    requires: Melee or Heavy 2, Lunging Strike
    text: |
      Raise your [[skill:Shield]] and [[Stunned|stun]] the foe.

Fails:

    requires: Pary
    text: |
      Raise your [[Shield]].
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from compendium.loading.naming.requiring import RequirementsField
from compendium.loading.naming.words import meaning, own_words
from compendium.model.entries import FieldPath, Link, Part, Record, Schema
from compendium.model.links import LINK, full_name, link_targets, targets_of
from compendium.model.names import did_you_mean, listed, quoted, slug
from compendium.model.problems import MOST_PROBLEMS, Position, Problem
from compendium.model.rulesets import Ruleset

_NAMES = re.compile(
    r"^[ {-]*name *:.*|^(?:aliases|former.names) *:.*(?:\n[^\w\n].*)*", re.IGNORECASE | re.MULTILINE
)
_LINK_OR_PIECE = re.compile(rf"{LINK.pattern}|\[\[|\[[^\[\]]{{1,200}}\]\]")


def _unread(game: Ruleset) -> list[str]:
    """The files that were faulty before anything was linked."""
    return [entry.source.text for entry in game.entries if not entry.whole]


class _Linker:
    def __init__(self, game: Ruleset) -> None:
        self.game = game
        self._unread = unread = game.once(_unread)
        self._unread_names = f"-{slug(' '.join(names for text in unread for names in _NAMES.findall(text)))}-"

    def unresolved(
        self, name: str, kinds: Sequence[str], at: Position, role: str, says: str
    ) -> Iterator[Problem]:
        is_free = role == "link" and not kinds
        found = link_targets(name, self.game) if is_free else self.game.matches(name, kinds)
        if found:
            choices = [full_name(target, self.game) for target in found]
            shown = listed((f"[[{choice}]]" if role == "link" else choice for choice in choices), "or")
            yield Problem(
                at,
                f"ambiguous-{role}",
                f"{says} {quoted(name)}, which several entries share.\nWrite {shown}.",
            )
        elif others := self.game.matches(name):
            cause = f"{says} {quoted(name)}, which is among the {self.game.kinds[others[0].folder].title.lower()}."
            yield Problem(at, f"unknown-{role}", f"{cause}\nOnly a {listed(kinds, 'or')} fits here.")
        # The name may be an alias or a part in a file that could not be read, which has its own problem.
        elif f"-{slug(name.rpartition(':')[2])}-" not in self._unread_names:
            cause = f"{says} {quoted(name)}, which is not in this game."
            parts = [each[0].name for each in self.game.parts.values()] if is_free else []
            yield Problem(at, f"unknown-{role}", f"{cause}\n{self.game.mend(name, kinds, parts)}")

    def prose(self, record: Record, path: FieldPath, text: str) -> Iterator[Problem]:
        seen: dict[str, int] = {}
        for match in _LINK_OR_PIECE.finditer(text):
            found = targets_of(match, self.game) if match["target"] else []
            if len(found) == 1:
                target = found[0]
                record.links.append(Link(path, "prose", target.entry if isinstance(target, Part) else target))
            elif match["target"]:
                at = record.source.at_words(path, match[0], seen.get(match[0], 0))
                kinds, says = (["ruling"], "rests on") if match["mark"] else ([], "links to")
                yield from self.unresolved(
                    match["target"].strip(), kinds, at, "link", f"{record.name} {says}"
                )
                seen[match[0]] = seen.get(match[0], 0) + 1
            else:
                at = record.source.at_words(path, text[match.start() :][:30].split("\n")[0])
                yield Problem(
                    at, "unclosed-link", "This link lacks a bracket.\nWrite [[Name]] or [[Name|words]]."
                )

    def reference(self, record: Record, path: FieldPath, name: str, schema: Schema) -> Iterator[Problem]:
        kinds = schema.get("x-kinds", ())
        qualifier = record.fields.get(schema.get("x-qualifier", ""))
        found = (qualifier and self.game.matches(f"{name} ({qualifier})", kinds)) or self.game.matches(
            name, kinds
        )
        if len(found) == 1:
            record.links.append(Link(path, "ref", found[0]))
            record.value_at(path[:-1])[path[-1]] = self.game.name_of(found[0], kinds)
            return
        if record.whole or "x-qualifier" not in schema or qualifier:
            yield from self.unresolved(
                name, kinds, record.source.at(path), "reference", f"{record.name} names"
            )
        if kinds:  # The engine follows these, so what it made of this entry could not be trusted.
            record.whole = False

    def word(self, record: Record, path: FieldPath, typed: str, schema: Schema) -> Iterator[Problem]:
        if found := meaning(typed, schema, self.game):
            record.value_at(path[:-1])[path[-1]], entry = found
            record.links += [Link(path, "ref", entry)] if entry else []
            return
        record.whole = False
        # A file that could not be read may declare the word, and has its own problem.
        if self.game.whole and not any(slug(typed) in slug(text) for text in self._unread):
            names = [entry.name for entry in self.game.of_kind(*schema.get("x-kinds", ()))]
            words = list(dict.fromkeys(own_words(schema, self.game).values()))
            key = schema.get("x-constants", "")
            mend = did_you_mean(
                typed, words + names, f"Use {listed(words, 'or')}." if words else "Check its spelling."
            )
            mend += f" Or add it to the {key} in ruleset.yaml." * bool(key)
            yield record.problem(path, "unknown-word", f"{quoted(typed)} means nothing here.\n{mend}")

    def record(self, record: Record) -> Iterator[Problem]:
        for path, schema in record.source.marks.items():
            mark = schema.get("x-type")
            if mark == "prose":
                yield from self.prose(record, path, record.value_at(path))
            elif mark == "ref":
                yield from self.reference(record, path, record.value_at(path), schema)
            elif mark == "word":
                yield from self.word(record, path, record.value_at(path), schema)
            elif mark == "requirements":
                yield from RequirementsField(self.game, record, path, self.unresolved).link()


def link(game: Ruleset, records: Sequence[Record] | None = None) -> list[Problem]:
    """Fills the `links` of these records, or of all, and respells each reference as its entry's own name."""
    linker, problems = _Linker(game), []
    for record in (game, *game.entries) if records is None else records:
        own = list(islice(linker.record(record), MOST_PROBLEMS))
        record.whole = record.whole and len(own) < MOST_PROBLEMS
        problems += own
    return problems


def respell_references(record: Record, game: Ruleset) -> Iterator[Problem]:
    """As `link`, for a record that is not one of the game's entries."""
    return _Linker(game).record(record)
