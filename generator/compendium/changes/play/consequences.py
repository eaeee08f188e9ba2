"""What changes in play. The engine is asked only about what a change can reach."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from compendium.changes.fields import FOR_READERS, Change
from compendium.changes.findings import Finding, finding
from compendium.changes.play.characters import OUT_OF_REACH, PRICED_BY, PRICES, SHEET, holds_any, is_everyones
from compendium.changes.play.probes import Probe, examples
from compendium.changes.play.shifts import Asked, Bench, Shifts, facts
from compendium.engine.tg.character import GAME
from compendium.engine.tg.creatures.peoples import PEOPLES, peoples
from compendium.engine.tg.mechanics.features import PARTS
from compendium.model.entries import Entry, Link
from compendium.model.graph import Namers, behind, namers, unlocks
from compendium.model.names import listed
from compendium.model.rulesets import Ruleset

Pair = tuple[Entry, Entry]


def _is_read(link: Link) -> bool:
    """To cite a ruling, or to be changed by one of its options, is not to read anything."""
    return (
        link.role == "ref" and link.path[0] not in (*FOR_READERS, "options") and link.target.kind != "ruling"
    )


def _readers(game: Ruleset) -> Namers:
    return namers(game, _is_read)


def _shown_in(game: Ruleset) -> Namers:
    return namers(game, lambda link: link.role == "example")


def _without_shared_parts(entry: Entry, other: Entry) -> Entry:
    lists = (key for key in PARTS if key in entry and entry.ruleset == GAME)
    return entry.changed(
        {key: [each for each in entry[key] if each not in other.get(key, [])] for key in lists}
    )


def _price_changes(name: str, prices: dict[tuple[str, str], list[str]]) -> Iterator[Change]:
    """`prices` holds the peoples who pay each old and new price. The most numerous need not be named."""
    prices = {each: who for each, who in prices.items() if each != (OUT_OF_REACH, OUT_OF_REACH)}
    most = max(prices, key=lambda each: len(prices[each]), default=None)
    spared = [who for each in prices if each[0] == each[1] for who in prices[each]]
    for each in sorted((each for each in prices if each[0] != each[1]), key=lambda each: each != most):
        who = listed(prices[each]) if each != most else f"not {listed(spared, 'or')}" * bool(spared)
        yield Change(f"{name} ({who})" if who else name, *each)


def _merged(findings: Iterable[Finding]) -> list[Finding]:
    """Subjects that fare alike share a line."""
    lines: dict[str, Finding] = {}
    for each in findings:
        first = lines.setdefault(repr([each[key] for key in ("setting", "changes", "says", "series")]), each)
        first["names"] = list(dict.fromkeys(first["names"] + each["names"]))
    return [each | {"subject": listed(each["names"])} for each in lines.values()]


class Consequences:
    """`touched` are the old entries whose mechanics changed. A change `is_game_wide` if anything may read it."""

    def __init__(self, bench: Bench, touched: list[Entry], is_game_wide: bool, is_quick: bool) -> None:
        self._bench, self._old, self._new = bench, bench.pairing.old, bench.pairing.new
        self._touched, self._is_game_wide, self._is_quick = touched, is_game_wide, is_quick
        self._reached = behind([*touched, *bench.pairing.removed], self._old.once(_readers))
        self._reached_ids = {each.id for each in self._reached}
        self._is_main = self._old.id == GAME
        self._is_for_everyone = is_game_wide or any(is_everyones(each, self._old) for each in touched)

    def _pairs(self, entries: Iterable[Entry]) -> Iterator[Pair]:
        pairs = ((each, self._bench.pairing.heir(each)) for each in entries)
        return ((old, new) for old, new in pairs if new and old.whole and new.whole)

    def _asked(self, old: Entry, new: Entry) -> list[Probe]:
        return self._bench.probes(self._new, new) + self._bench.probes(self._old, old)

    def _peers(self, entry: Entry) -> Iterator[tuple[Asked, Asked]]:
        """One that the change cannot reach has its answer already."""
        for old, new in self._pairs(each for each in self._old.of_kind(entry.kind) if each is not entry):
            may_differ = self._is_for_everyone or old.id in self._reached_ids
            yield (self._old, old), (self._new, new) if may_differ else (self._old, old)

    def _of_touched(self, old: Entry, new: Entry) -> list[Finding]:
        asked = self._asked(_without_shared_parts(old, new), _without_shared_parts(new, old))
        shifts = Shifts(self._bench, old, new, () if self._is_quick else self._peers(old))
        return list(shifts.findings(asked, only_its_own=self._is_game_wide or len(self._touched) > 1))

    def _repriced(self) -> Iterator[Pair]:
        old, pairs = self._old, self._pairs(self._touched)
        starts = [was for was, now in pairs if any(was.get(key) != now.get(key) for key in PRICED_BY)]
        if self._is_game_wide or any(each.kind in PEOPLES for each in starts):
            starts = old.of_kind("technique")
        # A requirement that names nothing is passed over, which would look like a saving.
        broken = behind(self._bench.pairing.removed, old.once(unlocks))
        return self._pairs(
            e for e in behind(starts, old.once(unlocks)) if e.kind == "technique" and e not in broken
        )

    def _of_prices(self) -> Iterator[Finding]:
        changes: list[Change] = []
        techniques = list(self._repriced())
        folk = list(self._pairs(peoples(self._old) if techniques else ()))
        for old, new in techniques:
            before, after = facts(self._old, old, PRICES), facts(self._new, new, PRICES)
            prices: dict[tuple[str, str], list[str]] = {}
            for was, now in (pair for pair in folk if pair[0].id in before and pair[1].id in after):
                prices.setdefault((before[was.id].shown, after[now.id].shown), []).append(now.name)
            changes += _price_changes(new.name, prices)
        if changes:
            yield finding("play", "", changes, names=["Least that a new character pays to reach"], setting="")

    def _heroes(self) -> Iterator[Entry]:
        heroes = self._old.of_kind("hero") if self._reached or self._is_game_wide else []
        for hero in (each for each in heroes if each.whole and each not in self._touched):
            if self._is_for_everyone or holds_any(hero, self._reached_ids, self._old):
                yield hero

    def _of_characters(self, pairs: Iterable[Pair], series: str = "") -> Iterator[Finding]:
        for old, new in pairs:
            asked = [SHEET] if self._is_quick else self._asked(old, new)
            yield from Shifts(self._bench, old, new).findings(asked, series)

    def _of_readers(self) -> Iterator[Finding]:
        """What changes for everyone is said of the peoples."""
        entries = self._old.entries if self._is_game_wide else self._reached
        if self._is_for_everyone and (people := self._bench.people):
            entries = [people, *sorted(entries, key=lambda each: each.kind not in PEOPLES)]
        others = (
            each for each in dict.fromkeys(entries) if each not in self._touched and each.kind != "hero"
        )
        for old, new in self._pairs(others):
            asked = [each for each in self._asked(old, new) if each.is_plain or old.id in self._reached_ids]
            yield from Shifts(self._bench, old, new).findings(asked, "other entries", only_its_own=True)

    def _of_examples(self, silent: list[Entry]) -> Iterator[Finding]:
        """They ask what no other question does, so they speak for an entry of which nothing else was found."""
        rest = self._old.entries if self._is_game_wide else []
        silent += [e for e in rest if e.kind == "ruling" and self._old.reading(e) != self._new.reading(e)]
        showing = [later for each in silent for later in self._old.once(_shown_in).get(each.id, [])]
        for old, new in self._pairs(dict.fromkeys(silent + showing + rest)):
            yield from Shifts(self._bench, old, new).findings(examples(old), "examples")

    def findings(self, characters: Sequence[Entry]) -> list[Finding]:
        own = {old: self._of_touched(old, new) for old, new in self._pairs(self._touched)}
        found = [each for lines in own.values() for each in lines]
        if self._is_main:
            found += self._of_prices()
            found += self._of_characters((each, each) for each in characters)
            found += self._of_characters(self._pairs(self._heroes()), "heroes")
        if not self._is_quick:
            found += self._of_readers()
            found += self._of_examples([each for each in own if not own[each]])
        return _merged(found)
