"""What was edited: fields, expected answers, names and addresses."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any

from compendium.changes.fields import Change, Wording, differences
from compendium.changes.findings import Finding, finding, title_of
from compendium.changes.pairing import Pairing, addresses, pair_examples
from compendium.engine.tg.character import GAME
from compendium.engine.tg.mechanics.features import Fields
from compendium.engine.tg.mechanics.sentences import effect_in_words
from compendium.engine.tg.mechanics.wording import capital, modifier_in_words
from compendium.loading.examples import has_own_examples
from compendium.model.entries import Entry, Record, Schema
from compendium.model.names import slug
from compendium.model.numbers import counted

Example = dict[str, Any]


def _cited(words: str, spec: Fields) -> str:
    return f"{words} (by the ruling {spec['ruling']})." if "ruling" in spec else f"{words}."


WORDING: Wording = {
    "modifiers": lambda spec: _cited(capital(modifier_in_words(spec)), spec),
    "effects": lambda spec: _cited(effect_in_words(spec), spec),
}


def _partly_read(old: Record, new: Record) -> Iterator[Finding]:
    if not (old.whole and new.whole):
        when = "it had a fault before this change, so " if new.whole else ""
        yield finding("unreadable", new.source.file, says=f"{when}only what could be read is compared")


def _claims(example: Example) -> str:
    claims = differences(example.get("expect", {}), {}, {})
    return "; ".join(f"{each.label} {each.old}" for each in claims)


class Edits:
    def __init__(self, pairing: Pairing) -> None:
        self._pairing = pairing
        self._old, self._new = pairing.old, pairing.new

    def fields(self, old: Record, new: Record, schema: Schema, skip: Collection[str] = ()) -> list[Change]:
        # A field that is missing from a faulty file may only be unreadable.
        was, now = (
            {k: v for k, v in record.fields.items() if k not in skip and (other.whole or k in other.fields)}
            for record, other in ((old, new), (new, old))
        )
        wording = WORDING if self._new.id == GAME and old.whole and new.whole else None
        return list(differences(was, now, schema, "", self._pairing.same, wording))

    def _answers(self, entry: Entry, was: Example, now: Example | None) -> Iterator[Finding]:
        """An answer to the very same question can only have followed the rules, so it is one of a series."""
        subject = f"{title_of(entry, self._old)}, example “{was.get('title', '')}”"
        if now is None:
            yield finding("answers", subject, says=f"this was removed. It expected {_claims(was)}")
            return
        claimed, same = was.get("expect", {}), self._pairing.same
        kept = {key: now.get("expect", {}).get(key) for key in claimed}
        if changes := list(differences(claimed, kept, {}, same=same)):
            follows = None not in kept.values() and all(
                same(was.get(k), now.get(k)) for k in ("run", "given", "readings")
            )
            yield finding("answers", subject, changes, series="answers that only follow the rules" * follows)

    def _examples(self, old: Entry, new: Entry, changes: list[Change]) -> Iterator[Finding]:
        before, after = old.get("examples", []), new.get("examples", [])
        schema = self._new.kinds[new.folder].schema["properties"]["examples"]["items"]
        for i, j in pair_examples(before, after) if (new.whole or after) and (old.whole or before) else ():
            if i is not None and has_own_examples(old, self._new):
                yield from self._answers(old, before[i], None if j is None else after[j])
            if j is None or not has_own_examples(new, self._new):
                continue
            label = f"Example “{after[j].get('title', '')}”"
            if i is None:
                changes.append(Change(label, None, _claims(after[j])))
            else:
                # Edited answers have their own section; here only the added ones are left to show.
                claimed = {
                    k: v for k, v in after[j].get("expect", {}).items() if k in before[i].get("expect", {})
                }
                was = before[i] | {"expect": claimed, "original": after[j].get("original")}
                changes += differences(was, after[j], schema, label, self._pairing.same)

    def _kept(self, old: Entry, new: Entry) -> Iterator[Finding]:
        yield from _partly_read(old, new)
        is_renamed = old.name != new.name and (old.id != new.id or (old.whole and new.whole))
        if is_renamed or old.folder != new.folder:
            moved = f", moved from {old.folder}" * (old.folder != new.folder)
            yield finding("renamed", f"{old.name} → {new.name}{moved}")
        # Listing the old name is part of a rename.
        formerly = [{slug(name) for name in each.fields.get("former_names", [])} for each in (old, new)]
        skip = [
            "name",
            "examples",
            *["former_names"] * (is_renamed and formerly[1] == formerly[0] | {old.slug}),
        ]
        changes = self.fields(old, new, self._new.kinds[new.folder].schema, skip)
        yield from self._examples(old, new, changes)
        if changes:
            yield finding("changed", title_of(new, self._new), changes)

    def _removed(self, entry: Entry) -> Iterator[Finding]:
        yield finding("removed", f"{entry.name} ({entry.kind})")
        examples = entry.get("examples", []) if has_own_examples(entry, self._new) else []
        if examples:
            says = f"this was removed, with its {counted(len(examples), 'example')}"
            yield finding("answers", title_of(entry, self._old), says=says)

    def _vanished(self, entry: Entry) -> Iterator[Finding]:
        heir = self._pairing.heir(entry)
        for address, name in zip(addresses(entry), [entry.name, *entry.get("former_names", [])], strict=True):
            # What a house removes keeps a page that says so.
            if not any(
                address in addresses(each) for each in self._new.unabridged.matches(name, [entry.kind])
            ) and (heir is None or heir.whole or address == entry.id):
                keeper = heir.name if heir and heir.folder == entry.folder else "an entry of that folder"
                mend = f"To keep it, list {name} under former_names in {keeper}"
                yield finding("addresses", f"{address}/ would stop working. {mend}")

    def readings(self) -> Iterator[Finding]:
        old, new = self._old, self._new
        for ruling in new.of_kind("ruling") if old.readings or new.readings else ():
            if old.reading(ruling) != new.reading(ruling):
                yield finding("readings", ruling.name, [Change("", old.reading(ruling), new.reading(ruling))])

    def findings(self) -> Iterator[Finding]:
        yield from _partly_read(self._old, self._new)
        if changes := self.fields(self._old, self._new, self._new.schema, skip=["format"]):
            yield finding("changed", "The game", changes)
        yield from self.readings()
        for old, new in self._pairing.kept:
            yield from self._kept(old, new)
            yield from self._vanished(old)
        for entry in self._pairing.removed:
            yield from self._removed(entry)
            yield from self._vanished(entry)
