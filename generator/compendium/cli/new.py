from argparse import ArgumentParser, Namespace
from pathlib import Path

from compendium.cli.output import say
from compendium.loading.filenames import WINDOWS_CANNOT, is_device
from compendium.loading.folders import find_folders, shown
from compendium.loading.schemas import Schemas
from compendium.loading.templates import starter
from compendium.model.names import did_you_mean, quoted, slug
from compendium.model.problems import InputError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", help="the game and the folder, such as tg/techniques")
    parser.add_argument("name", help='the entry\'s name, such as "Jump Strike"')


def _create(path: Path, text: str) -> None:
    """The whole file or none of it, and never in place of another."""
    path.parent.mkdir(exist_ok=True)
    path.touch(exist_ok=False)
    try:
        path.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        path.unlink()
        raise InputError(
            f"{shown(path)} could not be written: {error.strerror}.\nMake room on the disk, and try again."
        ) from None


def run(args: Namespace) -> int:
    folders = find_folders(args.rules, or_packaged=False)
    schemas = Schemas(folders)
    games = sorted(path.parent.name for path in folders.rules.glob("*/ruleset.yaml"))
    kinds = {f"{game}/{folder}": kind for game in games for folder, kind in schemas.kinds(game).items()}
    folder = args.folder.lower().replace("\\", "/").strip("/ ").removeprefix("rules/")
    if folder not in kinds:
        raise InputError(f"There is no folder called {quoted(args.folder)}.\n{did_you_mean(folder, kinds)}")
    name, longest = " ".join(args.name.split()), kinds[folder].schema["properties"]["name"]["maxLength"]
    if not slug(name) or len(name) > longest or not name.isprintable():
        raise InputError(f"{quoted(name)} cannot be a name.\nUse words, up to {longest} characters in all.")
    path = folders.rules / folder / f"{slug(name)}.yaml"
    if is_device(path.stem):
        raise InputError(f"No file can be called {path.name}: {WINDOWS_CANNOT}\nChoose a longer name.")
    if path.exists():
        raise InputError(f"{shown(path)} already exists.\nEdit that file, or choose another name.")
    _create(path, starter(kinds[folder], name, folder.partition("/")[0]))
    say(f"Wrote {shown(path)}. Fill it in, then run: compendium check")
    return 0
