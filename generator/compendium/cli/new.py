from argparse import ArgumentParser, Namespace
from pathlib import Path

from compendium.cli.output import say
from compendium.cli.rules import open_folders, open_game
from compendium.loading.describing.schemas import Schemas
from compendium.loading.filenames import WINDOWS_CANNOT, is_device
from compendium.loading.folders import Folders, shown, to_type
from compendium.loading.houses.files import extended_game, patched_by
from compendium.loading.houses.places import house_file
from compendium.loading.houses.writing import house_starter, patch_starter
from compendium.loading.writing.templates import starter
from compendium.model.houses import HOUSE_FILE
from compendium.model.names import did_you_mean, quoted, slug
from compendium.model.problems import InputError
from compendium.model.rulesets import Kind

_LONGEST_NAME = 80


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        help="the game and the folder, such as tg/techniques; to start a house, the game alone",
    )
    parser.add_argument(
        "name", nargs="?", help="the entry's name, such as \"Jump Strike\", or the house's title"
    )


def _create(path: Path, text: str) -> None:
    """The whole file or none of it, and never in place of another."""
    if is_device(path.stem):
        raise InputError(f"No file can be called {path.name}: {WINDOWS_CANNOT}\nChoose a longer name.")
    if path.exists():
        raise InputError(f"{shown(path)} already exists.\nEdit that file, or choose another name.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(exist_ok=False)
    try:
        path.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        path.unlink()
        raise InputError(
            f"{shown(path)} could not be written: {error.strerror}.\nMake room on the disk, and try again."
        ) from None


def _name(typed: str) -> str:
    name = " ".join(typed.split())
    if not slug(name) or len(name) > _LONGEST_NAME or not name.isprintable():
        raise InputError(
            f"{quoted(name)} cannot be a name.\nUse words, up to {_LONGEST_NAME} characters in all."
        )
    return name


def _kind(typed: str, folders: Folders, games: list[str]) -> tuple[str, Kind]:
    """A game's id, and one of its kinds. Where there is only one game, the folder alone will do."""
    schemas = Schemas(folders)
    kinds = {f"{game}/{folder}": kind for game in games for folder, kind in schemas.kinds(game).items()}
    folder = typed.lower().replace("\\", "/").strip("/ ").removeprefix("rules/")
    folder = f"{games[0]}/{folder}" if folders.house and len(games) == 1 and "/" not in folder else folder
    if folder not in kinds:
        raise InputError(f"There is no folder called {quoted(typed)} here.\n{did_you_mean(folder, kinds)}")
    return folder.partition("/")[0], kinds[folder]


def _start_house(house: Path, folders: Folders, id: str, title: str | None) -> Path:
    if house.resolve().is_relative_to(folders.rules.resolve()):
        raise InputError(f"{shown(house)} lies among the game's own rules.\nGive --house a folder elsewhere.")
    game = open_game(Folders(folders.rules), id)
    title = _name(title or house.resolve().name.replace("-", " ").capitalize())
    _create(house / HOUSE_FILE, house_starter(game, title))
    return house / HOUSE_FILE


def _in_house(args: Namespace, house: Path, folders: Folders) -> list[Path]:
    if house.is_file():
        raise InputError(
            f"{shown(house)} is a file.\nGive --house a folder, unzipped, with {HOUSE_FILE} in it."
        )
    existing, games = house_file(house), folders.games()
    if args.folder is None or slug(args.folder) in games:
        if existing:
            mend = f'To change or add an entry, name it, as in: compendium new --house {to_type(house)} weapons "Sword"'
            raise InputError(f"{shown(existing)} already exists.\n{mend}")
        return [_start_house(house, folders, slug(args.folder or "tg"), args.name)]
    id, kind = _kind(args.folder, folders, [extended_game(folders, house)] if existing else games)
    name = _name(args.name or args.usage_error("give the entry's name too"))
    started = [] if existing else [_start_house(house, folders, id, None)]
    entry = patched_by(name, kind, open_game(Folders(folders.rules), id))
    path = house / kind.folder / f"{entry.slug if entry else slug(name)}.yaml"
    _create(path, patch_starter(entry) if entry else starter(kind, name))
    return [*started, path]


def run(args: Namespace) -> int:
    folders = open_folders(args, or_packaged=False)
    if args.house:
        paths, check = _in_house(args, args.house, folders), f"compendium check --house {to_type(args.house)}"
    else:
        if args.name is None:
            args.usage_error('give a folder and a name, as in: tg/techniques "Jump Strike"')
        (id, kind), name = _kind(args.folder, folders, folders.games()), _name(args.name)
        paths, check = [folders.rules / id / kind.folder / f"{slug(name)}.yaml"], "compendium check"
        _create(paths[0], starter(kind, name, id))
    say(f"Wrote {' and '.join(map(shown, paths))}. Fill it in, then run: {check}")
    return 0
