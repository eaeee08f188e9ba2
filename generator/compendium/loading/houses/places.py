"""What `--house` may name: a folder, its `house.yaml` alone, or a zip of the folder."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, NoReturn

from compendium.loading.filenames import is_scratch
from compendium.loading.folders import shown, to_type
from compendium.model.houses import HOUSE_FILE
from compendium.model.names import slug
from compendium.model.problems import Position, Problem, ProblemsFound

_MOST_FILES, _MOST_MB = 5000, 20


class Place(NamedTuple):
    """`label` is the `folder` as problems give it. A file that was named alone may lie among strangers."""

    file: Path
    folder: Path
    label: str
    is_alone: bool = False


def _refuse(house: Path, code: str, message: str) -> NoReturn:
    raise ProblemsFound([Problem(Position(shown(house)), code, message)])


def house_file(folder: Path) -> Path | None:
    """It may be misnamed, as `house.yml` or `House.yaml.txt`."""
    files = (file for file in sorted(folder.glob("*")) if not is_scratch(file.name) and file.is_file())
    return next((file for file in files if slug(file.name).startswith("house-y")), None)


def _unzip(house: Path, scratch: Path) -> None:
    import zipfile
    import zlib

    try:
        with zipfile.ZipFile(house) as archive:
            items = archive.infolist()
            if len(items) > _MOST_FILES or sum(item.file_size for item in items) > _MOST_MB << 20:
                cause = f"This zip is past the limit of {_MOST_FILES} files and {_MOST_MB} MB."
                _refuse(house, "limit", f"{cause}\nZip only the house's own folder.")
            archive.extractall(scratch)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        _refuse(house, "unreadable", "This zip is damaged or locked.\nSave it again, or give its folder.")


@contextmanager
def opened(house: Path) -> Iterator[Place]:
    if house.is_file() and house.suffix.lower() == ".zip":
        with TemporaryDirectory() as name:
            scratch = Path(name)
            _unzip(house, scratch)
            file = next(filter(None, map(house_file, [scratch, *sorted(scratch.glob("*"))])), None)
            if file is None:
                _refuse(house, "no-house", f"This zip holds no {HOUSE_FILE}.\nZip the house's own folder.")
            yield Place(file, file.parent, shown(house / file.parent.relative_to(scratch)))
    elif house.is_file():
        yield Place(house, house.parent, shown(house.parent), is_alone=True)
    elif file := house_file(house):
        yield Place(file, house, shown(house))
    else:
        cause = f"This folder has no {HOUSE_FILE}." if house.is_dir() else "There is no such folder or file."
        _refuse(
            house,
            "no-house",
            f"{cause}\nTo start a house there, run: compendium new --house {to_type(house)}",
        )
