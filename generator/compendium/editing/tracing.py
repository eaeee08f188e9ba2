"""Links and checks a game once more, and notes every fact that each job reads. `reach` says what facts are."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, cast

from compendium.editing.reach import ALL, CONSTANTS, OWN_FILE, fields_of, key_of_record, lists_parts
from compendium.model.entries import Entry
from compendium.model.rulesets import Ruleset

_NAMES, _KINDS, _ANSWERS = "=", "kinds", "#"

# What a job has read: for each owner, the keys.
Reads = defaultdict[str, set[Any]]


class _Watched(dict[str, Any]):
    """A dict that tells its tracer which keys are asked for. Those of a part go after its list's name, `within`."""

    def __init__(self, values: dict[str, Any], owner: str, tracer: Tracer, within: str = "") -> None:
        super().__init__(values)
        self._about = self._owner, self._tracer, self._within = owner, tracer, within

    # Each of these notes its key itself, since they are called a million times.
    def __getitem__(self, key: str) -> Any:
        self._tracer.reads[self._owner].add(f"{self._within}{key}")
        return dict.__getitem__(self, key)

    def __contains__(self, key: object) -> bool:
        self._tracer.reads[self._owner].add(f"{self._within}{key}")
        return dict.__contains__(self, key)

    def get(self, key: str, default: Any = None) -> Any:
        self._tracer.reads[self._owner].add(f"{self._within}{key}")
        return dict.get(self, key, default)

    def __or__(self, other: Any) -> Any:
        return _Watched(dict(dict.items(self)) | other, *self._about)

    def __ror__(self, other: Any) -> Any:
        return _Watched(other | dict(dict.items(self)), *self._about)

    def _whole(self) -> dict[str, Any]:
        self._tracer.reads[self._owner].add(self._within + ALL)
        return dict(dict.items(self))

    def __iter__(self) -> Iterator[str]:
        return iter(self._whole())

    def items(self) -> Any:
        return self._whole().items()

    def values(self) -> Any:
        return self._whole().values()


class _WatchedEntry(Entry):
    """To take an entry's name is to use it, and so is to read that field."""

    @property
    def name(self) -> str:  # type: ignore[override]
        return str(self.fields["name"])


class Tracer:
    def __init__(self, game: Ruleset) -> None:
        self.reads: Reads = defaultdict(set)
        self._readers: dict[str, list[str]] = defaultdict(list)
        self._fields = {key_of_record(entry): frozenset(fields_of(entry)) for entry in game.entries}
        self._folders = {kind.name: folder for folder, kind in game.kinds.items()}
        self._sizes = Counter(entry.folder for entry in game.entries)
        self._answers: dict[object, int] = {}
        for entry in game.entries:
            owner = key_of_record(entry)
            for key in (key for key, value in entry.fields.items() if lists_parts(value)):
                entry.fields[key][:] = [_Watched(part, owner, self, f"{key}.") for part in entry.fields[key]]
            entry.fields, entry.__class__ = _Watched(entry.fields, owner, self), _WatchedEntry
        game.fields = _Watched(game.fields, OWN_FILE, self)
        if CONSTANTS in game.fields:
            game.fields[CONSTANTS] = game.constants.fields = _Watched(game.constants.fields, CONSTANTS, self)

    def watch(self, game: Ruleset) -> Ruleset:
        """The game that was given, or one that holds its entries."""
        for index, owner in (("parts", _NAMES), ("_by_name", _NAMES), ("_by_kind", _KINDS)):
            setattr(game, index, _Watched(getattr(game, index), owner, self))

        def once(work: Callable[..., Any], *arguments: object) -> Any:
            key = (id(game), work, *arguments)
            number = self._answers.setdefault(key, len(self._answers))
            self.reads[_ANSWERS].add(number)
            if key[1:] in game._answers:
                return game._answers[key[1:]]
            with self.job(f"#{number}"):
                return Ruleset.once(game, work, *arguments)

        cast(Any, game).once = once
        return game

    def _of_kind(self, folder: str, reads: dict[str, set[str]], is_listed: bool) -> Iterator[str]:
        """A job that goes through a kind, and passes over the entries that lack some fields, would pass over a new one."""
        is_swept = is_listed or len(reads) == self._sizes[folder]
        # A list of parts that it only looks into is not itself what it seeks.
        lists = {field.partition(".")[0] for fields in reads.values() for field in fields if "." in field}
        wholes = {ALL, *(f"{each}.{ALL}" for each in lists)}
        seeks = {key: fields - lists for key, fields in reads.items()} if is_swept else {}
        passed = [fields for key, fields in seeks.items() if fields.isdisjoint(self._fields[key] | wholes)]
        sought = set[str]().union(*passed)
        if sought:  # What it seeks in a list is known only if it passed over one.
            sought |= lists - {field.partition(".")[0] for field in sought}
        yield from (f"{folder}:{field}" for field in sought or [ALL] * is_swept)
        yield from (f"{key}:{field}" for key, fields in reads.items() for field in fields - sought)

    def _facts(self, reads: Reads) -> Iterable[str]:
        listed = {self._folders[kind] for kind in reads.pop(_KINDS, ()) if kind in self._folders}
        by_folder: dict[str, dict[str, set[str]]] = {folder: {} for folder in listed}
        for owner, keys in reads.items():
            if owner in self._fields:
                by_folder.setdefault(owner.partition("/")[0], {})[owner] = keys
            else:
                yield from (f"{owner}{':' * owner.isalpha()}{key}" for key in keys)
        for folder, own in by_folder.items():
            yield from self._of_kind(folder, own, folder in listed)

    @contextmanager
    def job(self, name: str, own: str = "") -> Iterator[None]:
        """What it reads of its `own` record goes unnoted, since a draft gets every check anyway."""
        outer, self.reads = self.reads, defaultdict(set)
        try:
            yield
        finally:
            for fact in self._facts(self.reads) if self.reads else ():
                if not fact.startswith(f"{own}:"):
                    self._readers[fact].append(name)
            self.reads = outer

    def readers(self) -> dict[str, str]:
        """For each fact, the jobs that read it."""
        return {fact: " ".join(dict.fromkeys(jobs)) for fact, jobs in sorted(self._readers.items())}
