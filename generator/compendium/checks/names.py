"""Names: within a folder, no two entries share a name, an alias or a former name.

A former name keeps its address as a redirect, so it cannot be the name of a living entry either.
Entries of different kinds may share a name: Shield is a skill and a spell.

Passes:

    former_names: Overhead Chop

Fails:

    former_names: Parry
"""

from collections.abc import Iterator

from compendium.model.entries import Entry
from compendium.model.names import quoted, slug
from compendium.model.problems import Problem
from compendium.model.rulesets import Ruleset


def check(game: Ruleset) -> Iterator[Problem]:
    owners: dict[tuple[str, str], Entry] = {}
    # Of two files with one name, the one that is named after it keeps it.
    for entry in sorted(
        game.entries, key=lambda entry: not entry.source.file.endswith(f"/{entry.slug}.yaml")
    ):
        first = owners.setdefault((entry.folder, entry.slug), entry)
        if first is not entry:
            cause = f"{quoted(entry.name)} is already the name of {first.source.file}."
            yield entry.problem(("name",), "duplicate-name", f"{cause}\nGive this entry a name of its own.")
    for field in ("former_names", "aliases"):
        for entry in game.entries:
            for index, name in enumerate(entry.fields.get(field, [])):
                if not slug(name):
                    yield entry.problem((field, index), "bad-value", "A name needs a letter.\nGive it one.")
                first = owners.setdefault((entry.folder, slug(name)), entry)
                if first.slug != entry.slug:
                    cause = f"{quoted(name)} already means {first.name}, in {first.source.file}."
                    mend = "Take it out of one of them. A word for search alone can go under keywords."
                    yield entry.problem((field, index), "duplicate-name", f"{cause}\n{mend}")
