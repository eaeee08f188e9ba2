"""Python for the browser: the modules that some others import, in the form that Brython reads."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from compendium.site.browser.stripping import stripped
from compendium.site.cores import fill_meanwhile

# A module as Brython stores it: [".py" or ".js", source, imports, 1 if it is a package].
Module = list[Any]

# These come from this installation. Everything else must be in Brython's standard library.
_OWN_PACKAGES = ("compendium", "yaml")
_OFTEN_SENT = ("model", "engine", "loading", "checks", "changes", "editing")
_YAML_PARSER = ("error", "events", "parser", "reader", "scanner", "tokens")
_STRIPPED: dict[str, str] = {}
# Imports are found by pattern, because that library is written for a later Python than `ast` may read here.
_NOT_RUN_ON_IMPORT = re.compile(
    r"^( *)(?:def |async def |if __name__).*\n(?:(?:\1[ )].*| *)\n)*", re.MULTILINE
)
_IMPORT = re.compile(
    r"^ *(?:from ?(?P<parent>[\w.]+) import ?(?P<names>\([^)]*\)|.*)|import (?P<modules>[\w., ]+?) *(?:#.*)?$)",
    re.MULTILINE,
)


@cache
def _folder_of(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(
            f"The site needs the package {package}, which is not installed.", name=package
        )
    return Path(spec.origin).parent


def brython_script() -> bytes:
    return (_folder_of("brython") / "data" / "brython.js").read_bytes()


@cache
def standard_library() -> dict[str, Module]:
    script = (_folder_of("brython") / "data" / "brython_stdlib.js").read_text(encoding="utf-8")
    modules: dict[str, Module] = json.JSONDecoder().raw_decode(script, script.index("{"))[0]
    return modules


def python_module(source: str, package: bool = False) -> Module:
    if source not in _STRIPPED:
        _STRIPPED[source] = stripped(source)
    return [".py", _STRIPPED[source], [], int(package)]


def _strip_all() -> dict[str, str]:
    files = [file for name in _OFTEN_SENT for file in (_folder_of("compendium") / name).rglob("*.py")]
    files += [_folder_of("yaml") / f"{name}.py" for name in _YAML_PARSER]
    sources = (file.read_text(encoding="utf-8") for file in files)
    return {source: stripped(source) for source in sources}


def strip_meanwhile(core: Executor) -> None:
    fill_meanwhile(core, _STRIPPED, _strip_all)


@cache
def _find(name: str) -> Module | None:
    package, *parts = name.split(".")
    if package not in _OWN_PACKAGES:
        return standard_library().get(name)
    path = _folder_of(package).joinpath(*parts)
    for file, is_package in ((path / "__init__.py", True), (path.with_suffix(".py"), False)):
        # The name is compared because some disks would find the module `entry` for the class `Entry`.
        if file.is_file() and any(each.stem == path.name for each in path.parent.iterdir()):
            return python_module(file.read_text(encoding="utf-8"), is_package)
    return None


@cache
def _import_statements(source: str) -> list[re.Match[str]]:
    return list(_IMPORT.finditer(_NOT_RUN_ON_IMPORT.sub("", source + "\n")))


def _imports(name: str, module: Module) -> Iterator[str]:
    """What importing a module may import. Names that are not modules come too, and are not found."""
    yield name.rpartition(".")[0]
    if module[0] != ".py":
        return
    home = name.split(".") if module[3:] == [1] else name.split(".")[:-1]
    for match in _import_statements(module[1]):
        if match["modules"]:
            yield from (each.split()[0] for each in match["modules"].split(",") if each.strip())
            continue
        parent = match["parent"].lstrip(".")
        if dots := len(match["parent"]) - len(parent):
            parent = ".".join(filter(None, [*home[: len(home) - dots + 1], parent]))
        yield parent
        yield from (f"{parent}.{each}" for each in re.findall(r"\w+", match["names"]))


def gather(names: Iterable[str], stand_ins: Mapping[str, Module]) -> dict[str, Module]:
    """These modules and all that importing them imports. What a function imports must be named too."""
    found: dict[str, Module | None] = {}
    waiting = list(names)
    while waiting:
        name = waiting.pop()
        if name and name not in found:
            module = found[name] = stand_ins.get(name) or _find(name)
            waiting.extend(_imports(name, module) if module else ())
    return {name: module for name, module in sorted(found.items()) if module}
