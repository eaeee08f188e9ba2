"""One entry's questions, put to both versions of the rules, and the answers that differ."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property

from compendium.changes.fields import Change
from compendium.changes.findings import Finding, finding, title_of
from compendium.changes.pairing import Pairing
from compendium.changes.play import bouts
from compendium.changes.play.characters import PROBLEMS, SHEET
from compendium.changes.play.probes import Facts, Probe, answer, declared
from compendium.engine.tg.character import GAME
from compendium.engine.tg.creatures.peoples import PEOPLES, ancestry
from compendium.model.entries import Entry
from compendium.model.prose import show_value
from compendium.model.rulesets import Ruleset

# A version of the rules, and the entry to ask about in it.
Asked = tuple[Ruleset, Entry]
# Two changes with one gist tell of the same thing.
Gist = tuple[str | None, ...]

_FEWEST_RANKED = 3


def facts(game: Ruleset, entry: Entry, probe: Probe) -> Facts:
    """There are none if the rules refuse."""
    found = game.once(answer, entry, probe)
    return {} if isinstance(found, str) else found


def _probes(game: Ruleset, entry: Entry, race: str) -> list[Probe]:
    if game.id != GAME:
        return list(declared(entry, game))
    if entry.kind == "hero":
        return [SHEET, *bouts.probes(entry, game, race)]
    return list(dict.fromkeys([*bouts.probes(entry, game, race), *declared(entry, game)]))


class Bench:
    """The two versions, and what is asked of them alike."""

    def __init__(self, pairing: Pairing) -> None:
        self.pairing = pairing

    @cached_property
    def people(self) -> Entry | None:
        """Whoever holds an entry is of a plain people that is not edited, so that a shift is the entry's own."""
        old = self.pairing.old
        edited = [*self.pairing.removed, *(each for each, _ in self.pairing.kept)]
        plain = old.once(bouts.plainest) if old.id == GAME else []
        return next((each for each in plain if not any(a in edited for a in ancestry(each, old))), None)

    @cached_property
    def _race(self) -> str:
        return self.pairing.old.name_of(self.people, PEOPLES) if self.people else ""

    def probes(self, game: Ruleset, entry: Entry) -> list[Probe]:
        return game.once(_probes, entry, self._race)

    def place(self, own: Asked, peers: Iterable[Asked], probe: Probe, key: str) -> tuple[int, int]:
        """Its place from the highest, among the peers that are asked the same, and how many they are."""
        alike = [own, *(each for each in peers if probe in self.probes(*each))]
        found = (facts(*each, probe).get(key) for each in alike)
        odds = [fact.odds for fact in found if fact and fact.odds is not None]
        return 1 + sum(each > odds[0] for each in odds), len(odds)

    def differences(self, before: Facts, after: Facts) -> Iterator[tuple[str, Change]]:
        same = self.pairing.same
        for key in after | before if before and after else ():
            was, now = (each[key].shown if key in each else None for each in (before, after))
            is_renamed = None in (was, now) and any(same(key, other) for other in (after if was else before))
            if key != PROBLEMS and not (is_renamed or same(was or "none", now or "none")):
                fact = after.get(key) or before[key]
                absent = (
                    "n/a" if fact.shown[:1].isdigit() else "none"
                )  # In place of a number, none would read as 0.
                yield key, Change(fact.label, was or absent, now or absent)


def _gist(change: Change) -> Gist:
    """A yes or a no says too little without its label."""
    return change.old, change.new, change.label if change.new in ("yes", "no") else ""


class Shifts:
    """`peers` holds each other entry of the kind, before and after. Without them, nothing is ranked."""

    def __init__(
        self, bench: Bench, old: Entry, new: Entry, peers: Iterable[tuple[Asked, Asked]] = ()
    ) -> None:
        self._bench, self._peers = bench, peers
        self._old, self._new = (bench.pairing.old, old), (bench.pairing.new, new)
        edited = [key for key in old.fields if key in new.fields and old.fields[key] != new.fields[key]]
        self._is_edited = old.fields != new.fields
        self._said: set[Gist] = {
            (show_value(old.fields[key]), show_value(new.fields[key]), "") for key in edited
        }

    def _ranked(self, change: Change, probe: Probe, key: str) -> Change:
        """Only an entry's first average or chance is ranked."""
        peers, self._peers = list(self._peers), ()
        was, _ = self._bench.place(self._old, (each[0] for each in peers), probe, key)
        now, count = self._bench.place(self._new, (each[1] for each in peers), probe, key)
        if count < _FEWEST_RANKED:
            return change
        game, entry = self._new
        place = f"still rank {now}" if was == now else f"rank {was} → {now}"
        return change._replace(
            new=f"{change.new} ({place} of {count} {game.kinds[entry.folder].title.lower()})"
        )

    def _is_usual(self, probe: Probe, change: Change) -> bool:
        """Whether it is as true of someone who has nothing."""
        before, after = (facts(game, bouts.NOTHING, probe) for game, _ in (self._old, self._new))
        is_held = self._old[1].kind not in (*PEOPLES, *bouts.CREATURES)
        return is_held and any(each == change for _, each in self._bench.differences(before, after))

    def _changes(self, probe: Probe, only_its_own: bool) -> list[Change]:
        """A creature's own numbers are all told. Any other question tells only what is not yet said."""
        before, after, changes = facts(*self._old, probe), facts(*self._new, probe), []
        for key, change in self._bench.differences(before, after):
            is_said = probe.setting and _gist(change) in self._said
            if not (is_said or (only_its_own and self._is_usual(probe, change))):
                self._said.add(_gist(change))
                is_odds = all(key in each and each[key].odds is not None for each in (before, after))
                changes.append(self._ranked(change, probe, key) if is_odds and probe.is_plain else change)
        return changes

    def _verdict(self, probe: Probe) -> str:
        (game, entry), before = self._new, facts(*self._old, probe)
        after = game.once(answer, entry, probe)
        if isinstance(after, str):
            is_lost = before and self._is_edited and probe in self._bench.probes(game, entry)
            return f"this is no longer possible. {after}" if is_lost else ""
        if PROBLEMS not in before or PROBLEMS not in after:
            return ""
        was, now = (each[PROBLEMS].shown.splitlines() for each in (before, after))
        if fresh := [
            cause for cause in now if not any(self._bench.pairing.same(each, cause) for each in was)
        ]:
            return f"{'still not' if was else 'no longer'} legal. {' '.join(fresh)}"
        return "now legal." * bool(was and not now)

    def findings(
        self, asked: Iterable[Probe], series: str = "", only_its_own: bool = False
    ) -> Iterator[Finding]:
        """With `only_its_own`, what would change without the entry too is left out. A verdict is in no series."""
        for probe in dict.fromkeys(asked):
            changes, says = self._changes(probe, only_its_own), self._verdict(probe)
            if changes or says:
                name = title_of(self._new[1], self._new[0])
                yield finding(
                    "play", name, changes, says, "" if says else series, names=[name], setting=probe.setting
                )
