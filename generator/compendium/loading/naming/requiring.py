"""Typed lines of requirements to their stored items, with a link for each choice."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence

from compendium.loading.slips import mends
from compendium.model.entries import Entry, FieldPath, Link, Record
from compendium.model.names import quoted
from compendium.model.problems import InputError, Position, Problem
from compendium.model.requirements import (
    Need,
    parse_requirement,
    quote_names,
    show_requirement,
    split_requirements,
)
from compendium.model.rulesets import Ruleset

# What is wrong with a name that does not find one entry among some kinds, given its place, role and subject.
Unresolved = Callable[[str, Sequence[str], Position, str, str], Iterator[Problem]]

_JOINER = re.compile(r" ?[/&+] ?| and ", re.IGNORECASE)
_SIGNS = frozenset(",!<>≤≠")


def _has_signs_of(entry: Entry, typed: str) -> bool:
    """Names ignore signs, but `Parry, Riposte` must not find Parry Riposte, nor `!Goron` Goron."""
    names = [entry.name, *entry.fields.get("former_names", []), *entry.fields.get("aliases", [])]
    return _SIGNS.intersection(typed) <= set("".join(names).replace(";", ","))


class RequirementsField:
    def __init__(self, game: Ruleset, record: Record, path: FieldPath, unresolved: Unresolved) -> None:
        self.game = game
        self.record = record
        self.path = path
        self.items: list[str] = record.value_at(path)
        self.plain: Sequence[str] = record.source.marks[path].get("x-kinds", ())
        self.ranked: Sequence[str] = record.source.marks[path].get("x-ranked-kinds", ())
        self._unresolved = unresolved

    def _is_name(self, text: str, has_rank: bool) -> bool:
        kinds = self.ranked if has_rank else [*self.plain, *self.ranked]
        found = self.game.matches(text, kinds) if kinds or not has_rank else []
        return any(_has_signs_of(entry, text) for entry in found)

    def _split(self) -> Iterator[Problem]:
        """Replaces the typed lines by their items, each with its own place."""
        source = self.record.source
        lines = [(line, source.at((*self.path, index))) for index, line in enumerate(self.items)]
        self.items.clear()
        for line, at in lines:
            try:
                typed = split_requirements(quote_names(line, self._is_name))
            except InputError as error:
                self.record.whole = False
                yield Problem(at, error.code, error.message)
                continue
            for item in typed:
                column = max(at.column, source.line(at.line).find(item, at.column - 1) + 1)
                source.values[(*self.path, len(self.items))] = (at.line, column)
                self.items.append(item)

    def _or_needs(self, index: int) -> str:
        """The further mend for an item that may be no name at all."""
        kind = self.game.kinds.get(self.record.folder) if isinstance(self.record, Entry) else None
        if not kind or "needs" not in kind.schema["properties"]:
            return ""
        block = mends.as_block("needs:", self.items[index])
        return f"\nWhat no character sheet can show goes in needs. {block}"

    def _need(self, index: int, need: Need) -> Iterator[Problem]:
        game, here = self.game, (*self.path, index)
        at, says = self.record.source.at(here), f"{self.record.name} requires"
        with_rank, without = game.matches(need.name, self.ranked), game.matches(need.name, self.plain)
        found = without if need.rank is None else with_rank
        if len(found) == 1:
            need.name = found[0].name
            self.record.links.append(Link(here, "requirements", found[0]))
        elif not found and (with_rank or without):
            meant = (with_rank or without)[0].name
            cause = f"{meant} needs a rank" if with_rank else f"{meant} has no ranks"
            mend = mends.write(f"{meant} 1" if with_rank else meant)
            following = self.items[index + 1 :]
            if with_rank and following and " or " in following[-1].lower():
                mend += f"\nOr, if any one of these will do:\n  {' or '.join([meant, *following])}"
            yield Problem(at, "bad-requirement", f"{says} {quoted(need)}, but {cause}.\n{mend}")
        elif not found and len(names := _JOINER.split(need.name)) > 1 and all(map(game.matches, names)):
            rank = "" if need.rank is None else f" {need.rank}"
            ranked_names = [name + (rank if game.matches(name, self.ranked) else "") for name in names]
            every, either = ", ".join(ranked_names), " or ".join(ranked_names)
            mend = f"If one will do, write {either}. If all are needed, use commas: {every}."
            yield Problem(at, "bad-requirement", f"{says} {quoted(need)}, which is several names.\n{mend}")
        else:
            for problem in self._unresolved(need.name, [*self.plain, *self.ranked], at, "requirement", says):
                is_misspelled = " " not in need.name and "Did you mean" in problem.message
                problem.message += "" if found or is_misspelled else self._or_needs(index)
                yield problem

    def link(self) -> Iterator[Problem]:
        record = self.record
        yield from self._split()
        for index, item in enumerate(self.items):
            try:
                *others, last = choices = parse_requirement(item)
            except InputError as error:
                record.whole = False
                yield record.problem((*self.path, index), error.code, error.message + self._or_needs(index))
                continue
            if all(need.rank is None for need in others):  # Melee or Heavy 2 is rank 2 in either.
                for need in others:
                    need.rank = last.rank if self.game.matches(need.name, self.ranked) else None
            links = len(record.links)
            for need in choices:
                yield from self._need(index, need)
            self.items[index] = show_requirement(choices)
            record.whole = record.whole and len(record.links) - links == len(choices)
