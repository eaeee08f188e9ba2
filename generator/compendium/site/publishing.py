"""Puts a finished site in the place of the last one, or leaves the last one as it was."""

from __future__ import annotations

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from compendium.model.problems import InputError

# Lists what a build put at the top of its folder, so that the next can tell that nothing else is there.
RECEIPT = ".compendium-build"
_ALWAYS_BUILT = ("404.html", "index.html")


def receipt(paths: Iterable[str]) -> bytes:
    names = {path.partition("/")[0] for path in paths} - {"index.md"} | set(_ALWAYS_BUILT)
    return "".join(f"{name}\n" for name in sorted(names)).encode()


def refuse_foreign(out: Path) -> None:
    """A build replaces its folder whole, so the folder must be new, empty or an earlier build."""
    if not out.exists():
        return
    mend = "A build replaces its whole folder. Give --out a new or empty one."
    if not out.is_dir():
        raise InputError(f"{out} is a file, not a folder.\n{mend}")
    names = sorted(path.name for path in out.iterdir())
    if RECEIPT in names:
        built = (out / RECEIPT).read_text("utf-8", "replace").splitlines()
        names = [name for name in names if name not in built and not name.startswith(".")]
    if names:
        raise InputError(f"{out} holds {names[0]}, which no earlier build put there.\n{mend}")


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """An empty folder to build in, which becomes `out` if nothing goes wrong."""
    out = out.resolve()
    new, old = (out.with_name(f".{out.name}-{state}") for state in ("new-build", "old-build"))
    if old.is_dir() and not out.exists():  # The last build was killed between its two renames.
        old.rename(out)
    for left_over in (new, old):
        shutil.rmtree(left_over, ignore_errors=True)
    new.mkdir(parents=True)
    try:
        yield new
        if out.exists():
            # Hidden files, such as the `.git` of a branch that is published, are not ours to drop.
            for hidden in out.glob(".*"):
                if hidden.name != RECEIPT:
                    copy = shutil.copytree if hidden.is_dir() else shutil.copy2
                    copy(hidden, new / hidden.name)
            out.rename(old)
        new.rename(out)
    finally:
        shutil.rmtree(new, ignore_errors=True)
    shutil.rmtree(old, ignore_errors=True)
