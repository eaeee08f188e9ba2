"""Puts a finished site into its folder. It replaces and deletes only what an earlier build wrote there.

The folder itself stays, since it may be a mount point, or the one that a shell stands in.
"""

from __future__ import annotations

import gzip
import json
import os
import shutil
import zlib
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from filelock import FileLock

from compendium.loading.folders import Folders, shown
from compendium.model.problems import InputError
from compendium.site.offline import PACK, WORKER

# Lists every file that the last build wrote.
RECEIPT = ".compendium-build"
_FORMAT = 2
_LOCK = ".compendium-lock"
_STAGE = ".compendium-new"


def is_in_sources(path: Path, folders: Folders) -> bool:
    """Whether a build would read what is put at `path` as rules, schemas or templates."""
    beside = (folders.rules.resolve().with_name(name) for name in ("schemas", "site_templates"))
    sources = (*folders.sources(), *beside)
    return any(path.resolve().is_relative_to(folder.resolve()) for folder in sources)


def beside_sources(folders: Folders) -> Path:
    """A good place for the site. The rules under a house may be the packaged ones, so there it is by the house."""
    return (folders.house or folders.rules).resolve().with_name("site")


def refuse_unfit(out: Path, folders: Folders) -> None:
    """The folder must lie outside the sources, and be new, empty but for hidden files, or an earlier build."""
    if is_in_sources(out, folders):
        raise InputError(
            f"{out} lies among the rules, schemas, templates or house rules, and a site there would break them.\n"
            f"Give --out a folder elsewhere, such as {shown(beside_sources(folders))}."
        )
    if not out.exists():
        return
    mend = "Give --out a new or empty folder."
    if not out.is_dir():
        raise InputError(f"{out} is a file, not a folder.\n{mend}")
    # A newly formatted disk has a lost+found.
    names = sorted(path.name for path in out.glob("[!.]*") if path.name != "lost+found")
    if names and not (out / RECEIPT).is_file():
        raise InputError(f"{out} holds {names[0]}, which no earlier build put there.\n{mend}")


def _written_before(out: Path) -> set[str]:
    if not (out / RECEIPT).is_file():
        return set()
    try:
        receipt = (out / RECEIPT).read_bytes()
        if receipt.startswith(b"{"):
            return set(json.loads(receipt)["files"])
        # A receipt of format 1 named only the top of the folder, but that build's pack starts with every path.
        table, _ = json.JSONDecoder().raw_decode(
            gzip.decompress((out / PACK).read_bytes()).decode(errors="replace")
        )
        return {PACK, WORKER, *(path for path, _ in table)}
    except (ValueError, LookupError, TypeError, EOFError, FileNotFoundError, gzip.BadGzipFile, zlib.error):
        raise InputError(
            f"{out} holds a build whose list of files is damaged, so its files cannot be told from yours.\n"
            "Move any files of your own out of that folder and delete it, or give --out another."
        ) from None


def _present(folder: str | Path, within: str = "") -> set[str]:
    """The paths of the files in a folder, hidden ones aside. A link counts as a file, and is not followed."""
    paths = set()
    for item in os.scandir(folder):
        if not item.name.startswith(".") and item.name != "lost+found":
            is_folder = item.is_dir(follow_symlinks=False)
            paths |= _present(item.path, f"{within}{item.name}/") if is_folder else {within + item.name}
    return paths


def _refuse_clashes(others: set[str], site: Mapping[str, bytes], out: Path) -> None:
    # Some disks take Map.png and map.png for one file.
    files = {PurePosixPath(path.casefold()) for path in site}
    places = files | {folder for file in files for folder in file.parents}
    for other in sorted(others):
        place = PurePosixPath(other.casefold())
        if place in places or not files.isdisjoint(place.parents):
            raise InputError(
                f"{out / other} stands where the site needs to write, and no earlier build put it there.\n"
                "Move it or rename it, then build again."
            )


def _write_receipt(paths: Collection[str], out: Path) -> None:
    draft = out / _STAGE / RECEIPT
    draft.write_text(json.dumps({"format": _FORMAT, "files": sorted(paths)}, indent=0), "utf-8")
    draft.replace(out / RECEIPT)


def _remove(path: str, out: Path) -> None:
    (out / path).unlink()
    with suppress(OSError):  # Its folders go too, up to the first that holds something else.
        for folder in Path(path).parents[:-1]:
            (out / folder).rmdir()


def _move_in(source: Path, target: Path) -> None:
    """Folders go first, so the service worker never announces pages that have not arrived."""
    for item in sorted(source.iterdir(), key=lambda item: (item.is_file(), item.name)):
        if item.is_dir() and (target / item.name).is_dir():
            _move_in(item, target / item.name)
        else:
            item.replace(target / item.name)


def publish(site: Mapping[str, bytes], out: Path) -> None:
    """Files that changed are written aside first, so a full disk leaves the old site as it was."""
    out.mkdir(parents=True, exist_ok=True)
    stage = out / _STAGE
    with FileLock(out / _LOCK):
        present = _present(out)
        ours = present & _written_before(out)
        if others := present - ours:
            _refuse_clashes(others, site, out)
        shutil.rmtree(stage, ignore_errors=True)
        stage.mkdir()
        try:
            for path, content in site.items():
                if path not in ours or (out / path).read_bytes() != content:
                    (stage / path).parent.mkdir(parents=True, exist_ok=True)
                    (stage / path).write_bytes(content)
            # Should this build be killed from here on, the next one can still tell which files are ours.
            _write_receipt(ours | site.keys(), out)
            for path in ours - site.keys():
                _remove(path, out)
            _move_in(stage, out)
            _write_receipt(site, out)
        finally:
            shutil.rmtree(stage, ignore_errors=True)
