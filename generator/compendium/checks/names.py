"""Names: within a folder, no two entries share a name, an alias or a former name.

A former name keeps its address as a redirect, so it cannot be the name of a living entry either.
Entries of different kinds may share a name: Shield is a skill and a spell. No entry, folder or game may
be called Con, Aux or anything else that Windows keeps for a device. No game or folder may take the address
of one of the site's own pages, such as search or book.

Passes:

    former_names: Overhead Chop

Fails:

    former_names: Parry
"""

from collections.abc import Iterator

from compendium.loading.filenames import WINDOWS_CANNOT, is_device
from compendium.model.entries import Entry
from compendium.model.names import quoted, slug
from compendium.model.problems import Problem
from compendium.model.rulesets import Ruleset

# The site's own addresses, beside the games and within each game.
BESIDE_GAMES = "assets builder calculators cards contribute data fight house notices rulings search"
BESIDE_KINDS = "book edit gm-screen table trees"


def _reserved(game: Ruleset) -> Iterator[Problem]:
    for folder in sorted({game.id} & {*BESIDE_GAMES.split()} | {*game.kinds} & {*BESIDE_KINDS.split()}):
        cause = f"No folder can be called {folder} here, because the site has pages of its own at {folder}/."
        yield game.problem((), "file-name", f"{cause}\nGive the folder and its schemas another name.")
    for folder in filter(is_device, [game.id, *game.kinds]):
        cause = f"No folder can be called {folder}: {WINDOWS_CANNOT}"
        yield game.problem((), "file-name", f"{cause}\nGive the folder and its schemas a longer name.")
    for entry in (entry for entry in game.entries if is_device(entry.slug)):
        cause = f"No file can be called {entry.slug}.yaml: {WINDOWS_CANNOT}"
        mend = f"Rename the entry and its file, as in {entry.name} ({entry.kind}), and list {entry.name} under aliases."
        yield entry.problem(("name",), "file-name", f"{cause}\n{mend}")


def check(game: Ruleset) -> Iterator[Problem]:
    yield from _reserved(game)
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
