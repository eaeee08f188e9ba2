"""Jinja2, as the templates under `pages/` need it."""

from __future__ import annotations

from collections.abc import Iterator, MutableMapping
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from functools import partial
from traceback import extract_tb
from typing import Any

from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined, TemplateError
from jinja2.bccache import Bucket

from compendium.loading.folders import Folders
from compendium.model.problems import InputError
from compendium.site.cores import fill_meanwhile
from compendium.site.making.prose import inline, mark_for

_COMPILED: dict[str, bytes] = {}


class _Compiled(BytecodeCache):
    """Saves `serve` compiling every template on every save. Jinja2 passes over one whose text has changed."""

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(_COMPILED.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        _COMPILED[bucket.key] = bucket.bytecode_to_string()


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every render and every import copies these, and Jinja2's own `ChainMap` is slow to copy."""
        return super().make_globals(d) if d else self.globals


def page_templates(folders: Folders) -> Environment:
    templates = _Templates(
        loader=FileSystemLoader([folder / "pages" for folder in folders.templates]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
        bytecode_cache=_Compiled(),
    )
    templates.filters.update(inline=inline, mark=mark_for)
    return templates


def _compile_all(folders: Folders) -> dict[str, bytes]:
    templates = page_templates(folders)
    for name in templates.list_templates(["html"]):
        with suppress(TemplateError, OSError, UnicodeError):  # A page that needs it will meet the same fault.
            templates.get_template(name)
    return _COMPILED


def compile_meanwhile(core: Executor, folders: Folders) -> None:
    fill_meanwhile(core, _COMPILED, partial(_compile_all, folders))


@contextmanager
def explaining_templates() -> Iterator[None]:
    """A slip in a template becomes a message that gives its file and line."""
    try:
        yield
    except TemplateError as error:
        frames = [frame for frame in extract_tb(error.__traceback__) if frame.filename.endswith(".html")]
        place = f"{frames[-1].filename}:{frames[-1].lineno}: this template" if frames else "A template"
        raise InputError(f"{place} cannot be used.\n{type(error).__name__}: {error.message}") from None
