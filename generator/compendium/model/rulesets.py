"""A game's entries and how names find them; all the games together."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar

from compendium.model.entries import Entry, Part, Record, Schema, Source
from compendium.model.houses import House, after_patch, key_of, patched
from compendium.model.names import did_you_mean, listed, quoted, slug
from compendium.model.options import changed_by
from compendium.model.problems import InputError
from compendium.model.requirements import parse_requirement, show_requirement

EXPORT_FORMAT = 2

Answer = TypeVar("Answer")
Named = TypeVar("Named")

# What every version of one game has in common.
_SHARED = ("schema", "kinds", "yields", "clean", "house", "original")


def _index(index: dict[str, list[Entry]], names: list[str], entry: Entry) -> None:
    for key in {slug(name) for name in names}:
        index.setdefault(key, []).append(entry)


class Kind:
    """A folder of entries and the schema that describes them, with every `$ref` filled in."""

    def __init__(self, folder: str, schema: Schema) -> None:
        self.folder = folder
        self.schema = schema
        self.name: str = schema.get("x-kind", folder.removesuffix("s"))
        self.title: str = schema.get("title", folder.capitalize())
        self.icon: str = schema.get("x-icon", "rhombus-medium-outline")

    @property
    def requirements(self) -> dict[str, Schema]:
        """Its fields that hold requirements."""
        fields = self.schema.get("properties", {})
        return {key: each for key, each in fields.items() if each.get("x-type") == "requirements"}


class Ruleset(Record):
    """One game: the fields of its `ruleset.yaml`, and its entries."""

    def __init__(self, id: str, fields: dict[str, Any], source: Source | None = None) -> None:
        super().__init__(fields.get("title", id), fields, source)
        self.id = id
        self.short_name: str = fields.get("short_title", self.name)
        self.constants = Record(f"The ruleset.yaml of {id}", fields.get("constants", {}))
        self.schema: Schema = {}
        self.kinds: dict[str, Kind] = {}  # by folder
        # The `x-yields` of each kind that has one: a shared name goes to the kind with the lowest.
        self.yields: dict[str, int] = {}
        self.entries: list[Entry] = []
        self._by_kind: dict[str, list[Entry]] = {}
        self._by_name: dict[str, list[Entry]] = {}
        self._by_other_name: list[dict[str, list[Entry]]] | None = None
        self._answers: dict[tuple[object, ...], Any] = {}
        # The options chosen, by their ruling's name; the game as it is without them; the entries that they change.
        self.readings: dict[str, str] = {}
        self.base = self
        self._changed: dict[Entry, Entry] = {}
        # A table's own rules; the game as it is without them; and as it is with them, but with nothing removed.
        self.house: House | None = None
        self.original = self.unabridged = self
        # Cleans typed fields by the schema of one of these kinds. An exported game has none, and needs none.
        self.clean: Callable[[Any, Sequence[str]], dict[str, Any]] = lambda fields, kinds: fields

    def once(self, work: Callable[..., Answer], *arguments: object) -> Answer:
        """`work(game, *arguments)`, remembered."""
        key = (work, *arguments)
        if key not in self._answers:
            self._answers[key] = work(self, *arguments)
        answer: Answer = self._answers[key]
        return answer

    def forget(self) -> None:
        """Drops what `once` has remembered."""
        self._answers.clear()

    def unlisted(self, fields: Any, kinds: Sequence[str], name: str) -> Entry:
        """An entry that is given by its fields and not by its name, as a made-up weapon is."""
        return Entry(f"{self.id}/unlisted/{kinds[0]}", kinds[0], {"name": name, **self.clean(fields, kinds)})

    def reading(self, ruling: Entry) -> str:
        """The name of the option in force; empty if the ruling lists none."""
        return self.readings.get(ruling.name) or str(ruling.get("options", [{"name": ""}])[0]["name"])

    def _option(self, ruling: Entry, name: str) -> dict[str, Any]:
        options: dict[str, dict[str, Any]] = {each["name"]: each for each in ruling.get("options", [])}
        for each in options:
            if slug(each) == slug(name):
                return options[each]
        mend = did_you_mean(name, options) if options else "It has only the one reading, so leave it out."
        raise InputError(f"{ruling.name} has no option called {quoted(name)}.\n{mend}", code="unknown-option")

    def under(self, readings: Mapping[str, str]) -> Ruleset:
        """This game with further options chosen, by their rulings' names. It shares all that they leave alone."""
        if not readings:
            return self
        base = self.base
        rulings = {
            base.find(name, "ruling"): option for name, option in {**self.readings, **readings}.items()
        }
        chosen = {ruling.name: base._option(ruling, str(option)) for ruling, option in rulings.items()}
        fields = base.fields
        changed: dict[Entry, Entry] = {}
        for ruling, option in chosen.items():
            fields = patched(fields, {"constants": option.get("constants", {})})
            for change in option.get("changes", []):
                for entry in base.matches(change["entry"]):  # A house may have removed it.
                    changed[entry] = changed_by(changed.get(entry, entry), change, ruling)
        if base.house:  # Its own values win over an option's.
            fields = patched(fields, {"constants": base.house.constants})
            for entry, copy in changed.items():
                copy.fields = base.house.over_option(entry, copy.fields)
        game = base._alike(fields, changed)
        game.base, game.readings = base, {name: option["name"] for name, option in chosen.items()}
        return game

    def _alike(self, fields: dict[str, Any], changed: dict[Entry, Entry]) -> Ruleset:
        """A game with the same names, which need not be indexed again."""
        game = Ruleset(self.id, fields, self.source)
        for shared in (*_SHARED, "links", "parts", "_by_kind", "_by_name"):
            setattr(game, shared, getattr(self, shared))
        game._by_other_name, game._changed = self._other_names(), changed
        game.entries = game._as_changed(self.entries)
        return game

    def holding(self, entries: Iterable[Entry], fields: dict[str, Any] | None = None) -> Ruleset:
        """This game with other entries, and perhaps other fields of its own."""
        game = Ruleset(self.id, fields or self.fields, self.source)
        for shared in _SHARED:
            setattr(game, shared, getattr(self, shared))
        for entry in entries:
            game.add(entry)
        return game

    @property
    def removed(self) -> list[Entry]:
        kept = {entry.id for entry in self.entries}
        return [entry for entry in self.unabridged.entries if entry.id not in kept]

    def _with_choices_left(self, entry: Entry) -> Entry:
        """`entry` without the choices of its requirements that this game lacks. A last choice always stays."""
        for key, schema in self.kinds[entry.folder].requirements.items():
            kinds, items = [*schema.get("x-kinds", ()), *schema.get("x-ranked-kinds", ())], []
            for item in entry.fields.get(key, []):
                choices = parse_requirement(item) if " or " in item else []
                left = [need for need in choices if self.matches(need.name, kinds)]
                items.append(show_requirement(left) if left else item)
            if items != entry.fields.get(key, []):
                entry = entry.changed({key: items})
        return entry

    def _edited_by(self, house: House, entries: list[Entry]) -> Ruleset:
        fields = patched(self.fields, {"constants": house.constants}) if house.constants else self.fields
        if not house.entries and entries is self.entries:
            return self._alike(fields, {})
        by_key = {key_of(entry): entry for entry in entries}
        for key, patch in house.entries.items():
            folder, _, name = key.partition("/")
            if "name" in patch and folder in self.kinds:
                by_key[key] = Entry(f"{self.id}/{key}", self.kinds[folder].name, patch)
            else:
                was = by_key[key_of(self.find(f"{folder}:{name}"))]  # It may have been renamed since.
                by_key[key_of(was)] = Entry(was.id, was.kind, after_patch(was.fields, patch), was.source)
        # In the order of their files, as if they had been written into the game.
        return self.holding((by_key[key] for key in sorted(by_key, key=lambda key: f"{key}.")), fields)

    def with_house(self, house: House) -> Ruleset:
        """This game as a table plays it. A house that is already in force stays, where the two agree."""
        base = self.base
        game = whole = base._edited_by(house, base.entries)
        if gone := {whole.find(name).id for name in house.remove}:
            left = whole.holding(entry for entry in whole.entries if entry.id not in gone)
            whole = base._edited_by(house, [left._with_choices_left(entry) for entry in base.entries])
            game = whole.holding(entry for entry in whole.entries if entry.id not in gone)
        game.house = whole.house = base.house.then(house) if base.house else house
        game.unabridged = whole
        return game.under(game.house.readings)

    def _as_changed(self, entries: list[Entry]) -> list[Entry]:
        return [self._changed.get(entry, entry) for entry in entries] if self._changed else entries

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self._by_kind.setdefault(entry.kind, []).append(entry)
        namesakes = self._by_name.setdefault(entry.slug, [])
        # A second file with one id is a problem of its own, and must not make every link ambiguous.
        if not namesakes or all(other.id != entry.id for other in namesakes):
            namesakes.append(entry)
        vars(self).pop("parts", None)
        self._by_other_name = None
        self.forget()

    def of_kind(self, *kinds: str) -> list[Entry]:
        return self._as_changed([entry for kind in kinds for entry in self._by_kind.get(kind, ())])

    def kinds_named_like(self, entry: Entry) -> set[str]:
        """The kinds that have an entry with just this one's name."""
        return {each.kind for each in self._by_name.get(entry.slug, ()) if each.name == entry.name}

    @cached_property
    def parts(self) -> dict[str, list[Part]]:
        """The parts of all entries, by slug."""
        found: dict[str, list[Part]] = {}
        for entry in self.entries:
            for part in entry.parts() if entry in self._by_name[entry.slug] else ():
                found.setdefault(slug(part.name), []).append(part)
        return found

    def _other_names(self) -> list[dict[str, list[Entry]]]:
        """Entries by former name, then by alias."""
        if self._by_other_name is None:
            self._by_other_name = [{}, {}]
            by_former_name, by_alias = self._by_other_name
            for entry in self.entries:
                if former := entry.fields.get("former_names", []) + entry.misnamed_as:
                    _index(by_former_name, former, entry)
                if "aliases" in entry.fields:
                    _index(by_alias, entry.fields["aliases"], entry)
        return self._by_other_name

    def preferred(self, *groups: Sequence[Named]) -> list[Named]:
        """Of some entries, or of things that have an `entry`, those that yield least, from the first such group."""

        def rank(each: Any) -> int:
            return self.yields.get(getattr(each, "entry", each).kind, 0)

        if sum(map(len, groups)) < 2:  # As with nearly every name.
            return [each for group in groups for each in group]
        least = min(rank(each) for group in groups for each in group)
        return next(filter(None, ([each for each in group if rank(each) == least] for group in groups)), [])

    def matches(self, name: str, kinds: Sequence[str] = ()) -> list[Entry]:
        """The entries that `Name` or `kind:Name` could mean. A name beats a former name, which beats an alias.

        Any of the three beats a kind that yields, so a new monster takes no name from anything else.
        """
        prefix, colon, rest = name.partition(":")
        wanted = slug(prefix) if colon else ""
        for kind, entries in self._by_kind.items() if colon else ():
            is_asked = wanted in (slug(kind), entries[0].folder) and (not kinds or kind in kinds)
            if is_asked and (named := self.matches(rest, [kind])):
                return named
        key = slug(name)

        def among(index: dict[str, list[Entry]]) -> list[Entry]:
            return [entry for entry in index.get(key, ()) if not kinds or entry.kind in kinds]

        named = among(self._by_name)
        if len(named) != 1 or named[0].kind in self.yields:
            named = self.preferred(named, *map(among, self._other_names()))
        if len(named) > 1 and self.house:  # The game's own text must go on meaning what it meant.
            named = [entry for entry in named if not self.house.adds(entry)] or named
        return self._as_changed(named)

    def find(self, name: str, *kinds: str) -> Entry:
        """The one entry of that name, among these kinds or all of them."""
        found = self.matches(name, kinds)
        if len(found) == 1:
            return found[0]
        if found:
            choices = listed((f"{entry.kind}:{entry.name}" for entry in found), "or")
            raise InputError(
                f"{quoted(name)} could mean several entries.\nWrite {choices}.", code="ambiguous"
            )
        what = listed(kinds, "or") if kinds else "entry"
        raise InputError(
            f"{self.short_name} has no {what} called {quoted(name)}.\n{self.mend(name, kinds)}",
            code="unknown",
        )

    def mend(self, name: str, kinds: Sequence[str] = (), others: Sequence[str] = ()) -> str:
        """Advice for a name that matches nothing."""
        if self.unabridged is not self and self.unabridged.matches(name, kinds):
            return "The house rules remove it, so do without it."
        known = [entry.name for entry in (self.of_kind(*kinds) if kinds else self.entries)] + list(others)
        return did_you_mean(name.rpartition(":")[2], known, "Check the spelling against the entry's page.")

    def name_of(self, entry: Entry, kinds: Sequence[str] = ()) -> str:
        """The shortest reference that finds `entry` among these kinds."""
        is_alone = [each.id for each in self.matches(entry.name, kinds)] == [entry.id]
        return entry.name if is_alone else f"{entry.kind}:{entry.name}"

    def reading_order(self) -> list[tuple[str, list[Entry]]]:
        """Every entry once, by chapter. What no chapter places follows, a chapter to a folder."""
        chapters = self.get("chapters", [])
        placed: set[str] = set()

        def take(entries: list[Entry]) -> list[Entry]:
            fresh = {entry.id: entry for entry in entries if entry.id not in placed}
            placed.update(fresh)
            return list(fresh.values())

        def rest_of(folders: list[str]) -> list[Entry]:
            return take(self.of_kind(*[self.kinds[f].name for f in map(slug, folders) if f in self.kinds]))

        named = [take([e for name in c.get("entries", []) for e in self.matches(name)[:1]]) for c in chapters]
        order = [
            (c["title"], e + rest_of(c.get("folders", []))) for c, e in zip(chapters, named, strict=True)
        ]
        order += [(kind.title, rest_of([folder])) for folder, kind in self.kinds.items()]
        return [(title, entries) for title, entries in order if entries]


class Compendium:
    """Every game, the main one first."""

    def __init__(self, rulesets: list[Ruleset]) -> None:
        ordered = sorted(rulesets, key=lambda game: (game.get("order", 99), game.id))
        self.rulesets = {game.id: game for game in ordered}
        self.entries = [entry for game in ordered for entry in game.entries]
        # Of two files with one name, the one that is named after it keeps the id.
        self._by_id = {
            entry.id: entry for entry in sorted(self.entries, key=lambda entry: not entry.misnamed_as)
        }

    def __getitem__(self, id: str) -> Entry:
        return self._by_id[id]

    def __contains__(self, id: str) -> bool:
        return id in self._by_id

    def forget_places(self) -> None:
        """Frees the record of where each value stands in its file, which only a new problem needs."""
        for entry in self.entries:
            entry.source.values, entry.source.keys = {}, {}

    @property
    def housed(self) -> Ruleset | None:
        """The game that a house changes."""
        return next((game for game in self.rulesets.values() if game.house), None)

    def to_json(self) -> dict[str, Any]:
        house = self.housed and self.housed.house
        return {
            "format": EXPORT_FORMAT,
            **({"house": house.to_json()} if house and not house.is_empty else {}),
            "rulesets": {game.id: game.fields for game in self.rulesets.values()},
            "entries": [entry.to_json() for entry in self.entries],
            "yields": {game.id: game.yields for game in self.rulesets.values() if game.yields},
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Compendium:
        """Enough for the engine to run on: exported entries have no schemas, positions or links."""
        games = {id: Ruleset(id, fields) for id, fields in data["rulesets"].items()}
        for id, yields in data.get("yields", {}).items():
            games[id].yields = yields
        nowhere = Source("the export")
        for item in data["entries"]:
            fields = item.copy()
            games[fields.pop("ruleset")].add(Entry(fields.pop("id"), fields.pop("kind"), fields, nowhere))
        if "house" in data:
            house = games[data["house"]["extends"]].house = House(data["house"])
            games[house.extends] = games[house.extends].under(house.readings)
        return cls(list(games.values()))
