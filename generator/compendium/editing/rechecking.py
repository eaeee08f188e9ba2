"""`check` for a few drafts: they are read afresh, and of the other files only what they reach is checked again."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from compendium.checks import STAGES
from compendium.checks.weapons import EXCUSED_IN_A_HOUSE
from compendium.editing.reach import LINKING, OWN_FILE, changed_facts, differing, key_of_record, reached
from compendium.editing.reparsing import remembering_parser
from compendium.editing.stored import Stored
from compendium.loading.inline import Cleaner, read_options
from compendium.loading.intake import Intake, other_format
from compendium.loading.naming.linking import link
from compendium.loading.naming.losses import with_losses_gathered
from compendium.loading.reading.documents import read_document
from compendium.model.entries import Entry, Record, Schema, Source
from compendium.model.houses import House
from compendium.model.names import slug
from compendium.model.problems import Problem, in_order

UNTITLED = "untitled"


class _Drafts(Intake):
    """A file takes its entry's name, unless another file has that."""

    def __init__(self, stored: Stored, texts: Mapping[str, str]) -> None:
        super().__init__()
        self._stored, self._texts = stored, texts
        self._taken = {key for key in stored.keys if key not in texts}
        self._read: dict[tuple[str, int], tuple[dict[str, Any], Source, list[Problem]]] = {}

    def read(self, path: str, file: str, schema: Schema) -> tuple[dict[str, Any], Source, list[Problem]]:
        if (path, id(schema)) not in self._read:
            self._read[path, id(schema)] = read_document(
                self._texts[path].encode(), file, schema, remembering_parser
            )
        fields, source, problems = self._read[path, id(schema)]
        source.file = file
        for problem in problems:
            problem.file = file
        return fields, source, problems

    def has_beside(self, path: str, name: str) -> bool:
        return f"{path.partition('/')[0]}/{name.removesuffix('.yaml')}" in self._taken

    def _own(self) -> Record:
        schema = self._stored.schema_of(OWN_FILE)
        fields, source, problems = read_document(
            self._texts[OWN_FILE].encode(), self._stored.file(OWN_FILE), schema, remembering_parser
        )
        outdated = other_format(fields, source, schema, bool(problems))
        self.problems += [outdated] if outdated else problems
        record = self._stored.record(OWN_FILE, fields, source)
        record.whole = not (outdated or problems)
        return record

    def record(self, key: str) -> Record:
        if key == OWN_FILE:
            return self._own()
        folder = key.partition("/")[0]
        kind, game = self._stored.kinds[folder], self._stored.game.holding([])
        name = slug(self.read(key, "", kind.schema)[0].get("name", ""))
        choices = [f"{folder}/{name}"] * bool(name) + [key] * (key in self._stored.keys)
        choices += [
            f"{folder}/{UNTITLED}{f'-{count}' * bool(count)}" for count in range(len(self._texts) + 1)
        ]
        place = next(each for each in choices if each not in self._taken)
        self._taken.add(place)
        self.entry(game, kind, key, self._stored.file(place))
        return game.entries[0]


class Recheck:
    """`texts` holds each draft under the key of the file that it began as, or for a new one any key in its folder.

    Nothing is checked until `steps` is run through. `waits` is then true if a faulty file stopped it early.
    """

    def __init__(self, stored: Stored, texts: Mapping[str, str]) -> None:
        self.stored, self.waits = stored, False
        intake = _Drafts(stored, texts)
        self.drafts = {key: intake.record(key) for key in texts}
        self._found = intake.problems
        olds = {key: stored.as_read(key) for key in texts if key in stored.keys}
        self.edited = {key: differing(old.fields, self.drafts[key].fields) for key, old in olds.items()}
        is_readable = all(each.whole for each in self.drafts.values())
        facts = [
            f for key, new in self.drafts.items() if is_readable for f in changed_facts(olds.get(key), new)
        ]
        jobs = reached(facts, stored.data["readers"], stored.keys)
        self.jobs = {key: jobs[key] for key in stored.keys if key in jobs and key not in texts}
        # The records that were made afresh, and so have the places of their values.
        self.records = dict(self.drafts)

    def _linking(self) -> Iterator[None]:
        stored = self.stored
        for key in (key for key, stages in self.jobs.items() if LINKING in stages):
            self.records[key] = stored.as_read(key)
            yield
        own, *entries = (stored.records | self.records).values()
        self._whole = whole = stored.game_of(
            [own, *sorted(entries, key=lambda each: each.source.file.split("/"))]
        )
        if OWN_FILE in self.records:
            whole.links, self.records[OWN_FILE] = [], whole
        if stored.house:  # The examples that a draft edits become the house's own.
            owners = [
                new for key, new in self.drafts.items() if "examples" in self.edited.get(key, new.fields)
            ]
            whole.house = stored.house.then(
                House({"entries": {key_of_record(e): {"examples": []} for e in owners}})
            )
        whole.clean = Cleaner(whole, stored)
        for record in self.records.values():
            self._found += link(whole, [record])
            yield
        self._found += read_options(
            whole, [each for each in self.records.values() if isinstance(each, Entry)]
        )
        self.game = stored.played(stored.abridged(whole)) if stored.house else whole

    def _of_drafts(self) -> None:
        drafts = [self.records[key] for key in self.drafts]
        for stage in STAGES:
            self._found += stage.check(self.game)
            self._found += [
                each for draft in drafts if stage.takes(draft) for each in stage.faults(draft, self.game)
            ]
        self.waits = not all(each.whole for each in (self._whole, *self._whole.entries))
        # A circle of requirements marks every entry in it.
        for record in self.stored.records.values() if self.waits else ():
            record.whole = True

    def _of_other(self, key: str) -> None:
        stages = [stage for at, stage in enumerate(STAGES) if at in self.jobs[key] or key in self.records]
        if key not in self.records:
            record = self.records[key] = self.stored.as_read(key)
            link(self._whole, [record])
            self._found += read_options(self._whole, [record] if isinstance(record, Entry) else [])
        record = self.records[key]
        for stage in (each for each in stages if each.takes(record)):
            self._found += stage.faults(record, self.game)

    def steps(self) -> Iterator[int | None]:
        """Yields often, so that a newer draft need not wait. Once the drafts are checked, it yields the files left."""
        yield from self._linking()
        self._of_drafts()
        others = [
            key for key in self.jobs if not self.waits and key not in self.stored.data.get("removed", ())
        ]
        for done, key in enumerate(others):
            yield len(others) - done
            self._of_other(key)
        yield 0

    def problems(self) -> list[Problem]:
        """Those found so far, apart from warnings that the other files had already."""
        own = [each.source.file for each in self.drafts.values()]
        found = [
            each
            for each in self._found
            if (each.file in own or repr(each) not in self.stored.data["known"])
            and not (self.stored.house and each.code in EXCUSED_IN_A_HOUSE)
        ]
        return in_order(with_losses_gathered(found, self._whole) if len(found) > 1 else found)
