"""Jinja2, as the templates under `pages/` need it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from traceback import extract_tb

from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined, TemplateError
from jinja2.bccache import Bucket

from compendium.loading.folders import Folders
from compendium.model.problems import InputError


class _Compiled(BytecodeCache):
    """Saves `serve` compiling every template on every save. Jinja2 passes over one whose text has changed."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


def page_templates(folders: Folders) -> Environment:
    return Environment(
        loader=FileSystemLoader([folder / "pages" for folder in folders.templates]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_COMPILED,
    )


@contextmanager
def explaining_templates() -> Iterator[None]:
    """A slip in a template becomes a message that gives its file and line."""
    try:
        yield
    except TemplateError as error:
        frames = [frame for frame in extract_tb(error.__traceback__) if frame.filename.endswith(".html")]
        place = f"{frames[-1].filename}:{frames[-1].lineno}: this template" if frames else "A template"
        raise InputError(f"{place} cannot be used.\n{type(error).__name__}: {error.message}") from None
