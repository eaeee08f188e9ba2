"""The report of what changed. What could hide a mistake comes first: edited answers, then lost addresses."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from typing import Any

from compendium.changes.fields import Change, Schema, differences
from compendium.changes.markdown import inert, prose_difference
from compendium.changes.pairing import addresses, pair_entries, pair_examples
from compendium.changes.reach import Reach
from compendium.checks.retelling import has_own_examples
from compendium.model.entries import Entry, Record
from compendium.model.requirements import first_price
from compendium.model.rulesets import Compendium

_SECTIONS = (
    "Expected answers that were edited or removed",
    "Addresses that would vanish",
    "Files that cannot be read whole",
    "Readings",
    "Added",
    "Removed",
    "Renamed",
    "Changed",
    "The game's examples, with the house's answers",
)
ANSWERS, ADDRESSES, UNREADABLE, READINGS, ADDED, REMOVED, RENAMED, CHANGED, RETOLD = _SECTIONS
_SLUG = re.compile(r"[\w-]+")


def _line(change: Change) -> str:
    label = inert(change.label)
    values = " → ".join(inert(value) for value in (change.old, change.new or "none") if value is not None)
    return values if f" {label}" in values and label.isupper() else f"{label}: {values}"


def _item(subject: str, change: Change, note: str = "") -> list[str]:
    if change.is_prose:
        block = prose_difference(change.old, change.new)
        return [f"- {subject}{inert(change.label)}:", *(f"  {line}" for line in block)]
    return [f"- {subject}{_line(change)}{' (new)' if subject and change.old is None else ''}.{note}"]


def _partly_read(old: Record | None, new: Record) -> list[str]:
    if new.whole and (old is None or old.whole):
        return []
    when = "it had a fault before this change, so " if new.whole else ""
    return [f"- {inert(new.source.file)}: {when}only what could be read is compared."]


def _own_changes(
    old: Record | None, new: Record, schema: Schema, skip: Collection[str] = ()
) -> Iterator[Change]:
    # A field that is missing from a faulty file may only be unreadable.
    def compared(record: Record, other: Record | None) -> dict[str, Any]:
        fields = {key: value for key, value in record.fields.items() if key not in skip}
        return {key: value for key, value in fields.items() if other is None or other.whole or key in other}

    return differences({} if old is None else compared(old, new), compared(new, old), schema)


class _Report:
    def __init__(self, old: Compendium, new: Compendium, kept: list[tuple[Entry, Entry]]) -> None:
        self.old, self.new = old, new
        # An unreadable file goes by its slug, so what refers to it would seem to have changed.
        self.stand_ins = {
            unread.name: read.name
            for pair in kept
            for unread, read in (pair, pair[::-1])
            if not unread.whole and unread.name == read.slug != read.name
        }
        self.lines: dict[str, dict[str, list[str]]] = {section: {} for section in _SECTIONS}
        self.reach = {game: Reach(game) for rules in (old, new) for game in rules.rulesets.values()}

    def add(self, section: str, rules: Compendium, entry: Entry, *lines: str) -> None:
        game = rules.rulesets[entry.ruleset]
        self.lines[section].setdefault(f"{game.short_name}: {game.kinds[entry.folder].title}", []).extend(
            lines
        )

    def is_real(self, change: Change) -> bool:
        old, new = (
            _SLUG.sub(lambda word: self.stand_ins.get(word[0], word[0]), text or "")
            for text in (change.old, change.new)
        )
        return change.is_prose or old != new

    def schema(self, entry: Entry) -> Schema:
        return self.new.rulesets[entry.ruleset].kinds[entry.folder].schema

    def answers(self, old: Entry, example: dict[str, Any], expect: dict[str, Any] | None) -> None:
        subject = f"{inert(old.name)}, example “{inert(example.get('title', ''))}”"
        claimed = example.get("expect", {})
        changes = list(differences(claimed, {key: (expect or {}).get(key) for key in claimed}, {}))
        game = self.new.housed
        section = RETOLD if game and game.id == old.ruleset and not has_own_examples(old, game) else ANSWERS
        if expect is None:
            was = "; ".join(f"{inert(change.label)} {inert(change.old or '')}" for change in changes)
            self.add(section, self.old, old, f"- {subject} was removed. It expected {was}.")
        for change in changes if expect is not None else ():
            self.add(section, self.old, old, *_item(f"{subject}: ", change))

    def examples(self, old: Entry, new: Entry) -> Iterator[Change]:
        before, after = old.get("examples", []), new.get("examples", [])
        schema = self.schema(new)["properties"]["examples"]["items"]
        for i, j in pair_examples(before, after) if (new.whole or after) and (old.whole or before) else ():
            was: dict[str, Any] = {} if i is None else dict(before[i])
            if i is not None:
                self.answers(old, was, None if j is None else after[j].get("expect", {}))
            if j is not None:
                # Edited answers have their own section; here only the added ones are left to show.
                was["expect"] = {
                    k: v for k, v in after[j].get("expect", {}).items() if k in was.get("expect", {})
                }
                was["original"] = after[j].get("original")  # What a house adds to an example is no edit.
                yield from differences(was, after[j], schema, f"Example “{after[j].get('title', '')}”")

    def knock_on(self, old: Entry, new: Entry) -> str:
        was, now = first_price(old), first_price(new)
        if was is None or now is None or was == now:
            return ""
        before = {entry.id for entry in self.reach[self.old.rulesets[old.ruleset]].behind(old)}
        names = [
            inert(e.name) for e in self.reach[self.new.rulesets[new.ruleset]].behind(new) if e.id in before
        ]
        return (
            f" Also costs {abs(now - was)} {'more' if now > was else 'less'} to reach: {', '.join(names)}."
            * bool(names)
        )

    def kept(self, old: Entry, new: Entry) -> None:
        if faulty := _partly_read(old, new):
            self.add(UNREADABLE, self.new, new, *faulty)
        was, now = (
            entry.name if entry.whole else self.stand_ins.get(entry.name, entry.name) for entry in (old, new)
        )
        if (was, old.folder) != (now, new.folder):
            moved = f", moved from {inert(old.folder)}" if old.folder != new.folder else ""
            self.add(RENAMED, self.new, new, f"- {inert(old.name)} → {inert(new.name)}{moved}.")
        own = _own_changes(old, new, self.schema(new), skip=("name", "examples"))
        for change in filter(self.is_real, [*own, *self.examples(old, new)]):
            note = self.knock_on(old, new) if change.label == "XP" else ""
            self.add(CHANGED, self.new, new, *_item(f"{inert(new.name)}: ", change, note))

    def added(self, entry: Entry) -> None:
        fields = {key: value for key, value in entry.fields.items() if key != "name"}
        details = [
            line for change in differences({}, fields, self.schema(entry)) for line in _item("", change)
        ]
        self.add(ADDED, self.new, entry, f"- {inert(entry.name)}", *(f"  {line}" for line in details))

    def removed(self, entry: Entry) -> None:
        self.add(REMOVED, self.old, entry, f"- {inert(entry.name)}")
        for example in entry.get("examples", []):
            self.answers(entry, example, None)

    def vanished(self, successors: dict[Entry, Entry]) -> None:
        living = {address for entry in self.new.entries for address in addresses(entry)}
        # What a house removes keeps a page that says so.
        living |= {each for entry in getattr(self.new.housed, "removed", ()) for each in addresses(entry)}
        for entry in self.old.entries:
            heir = successors.get(entry)
            for address, name in zip(
                addresses(entry), [entry.name, *entry.get("former_names", [])], strict=True
            ):
                if address not in living and (heir is None or heir.whole or address == entry.id):
                    keeper = heir.name if heir and heir.folder == entry.folder else "an entry of that folder"
                    mend = f"To keep it, list {inert(name)} under `former_names` in {inert(keeper)}."
                    self.add(ADDRESSES, self.old, entry, f"- {inert(address)}/ would stop working. {mend}")

    def games(self) -> None:
        for id, game in self.new.rulesets.items():
            before = self.old.rulesets.get(id)
            if faulty := _partly_read(before, game):
                self.lines[UNREADABLE][game.id] = faulty
            for change in filter(self.is_real, _own_changes(before, game, game.schema)):
                self.lines[CHANGED].setdefault(game.short_name, []).extend(_item("The game: ", change))
            for ruling in game.of_kind("ruling") if before and (before.readings or game.readings) else ():
                was, now = (before or game).reading(ruling), game.reading(ruling)
                if was != now:
                    line = f"- {inert(ruling.name)}: {inert(was)} → {inert(now)}."
                    self.lines[READINGS].setdefault(game.short_name, []).append(line)


def describe_changes(old: Compendium, new: Compendium, unread: Collection[str] = ()) -> list[str]:
    """The lines of the report, as Markdown; none if nothing changed. `unread` games did not load on one side."""
    old, new = (Compendium([g for g in side.rulesets.values() if g.id not in unread]) for side in (old, new))
    pairing = pair_entries(old, new)
    report = _Report(old, new, pairing.kept)
    for id in sorted(unread):
        report.lines[UNREADABLE][id] = [
            "- This game cannot be read at all, before or after this change, so none of it is compared."
        ]
    report.games()
    for before, after in pairing.kept:
        if before.fields != after.fields or before.id != after.id:
            report.kept(before, after)
    for entry in pairing.added:
        report.added(entry)
    for entry in pairing.removed:
        report.removed(entry)
    report.vanished(dict(pairing.kept))
    lines: list[str] = []
    for section, groups in report.lines.items():
        lines += [f"## {section}", ""] if groups else []
        for heading, items in groups.items():
            lines += [f"### {inert(heading)}", "", *items, ""]
    return lines
