"""What the editor's page calls. Each function is given the site's game, and needs only what `begin` was given.

A draft has a `text`, and may have the `fields` of a form, which are written over it. Modules are imported as they
are first needed, since the browser must compile each, and the form should not wait for the checks.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any

from compendium.editing import forms
from compendium.editing.stored import Stored
from compendium.model.entries import Schema
from compendium.model.houses import House, patched
from compendium.model.problems import InputError

if TYPE_CHECKING:
    from compendium.editing.rechecking import Recheck

MOST_CHARACTERS = 30_000
# Reading a file is one step, and so is checking one. A newer draft has to wait for the call that is under way.
_STEPS_BEFORE_A_VERDICT = 4


class _Desk:
    stored: Stored
    recheck: Recheck
    checked: Recheck | None = None  # The latest that has a verdict.
    steps: Iterator[int | None]


def _form(key: str) -> Schema:
    return dict(_Desk.stored.schema(_Desk.stored.data["forms"][key.partition("/")[0]]))


def _short(text: str) -> str:
    if len(text) > MOST_CHARACTERS:
        cause = f"This file is past the editor's limit of {MOST_CHARACTERS:,} characters."
        raise InputError(f"{cause}\nShorten it, or download it and run compendium check.", code="limit")
    return text


def begin(_: object, data: dict[str, Any]) -> None:
    _Desk.stored, _Desk.checked = Stored(data), None


def fields(_: object, key: str, text: str) -> dict[str, Any] | None:
    return forms.form_fields(_short(text), _form(key))


def written(_: object, key: str, text: str, fields: dict[str, Any] | None = None) -> str:
    if fields is None:
        return text
    was = _Desk.stored.data["files"].get(key, {}).get("fields", {}).get("name", "")
    return forms.written(text, forms.with_former_name(fields, was), _form(key))


def caught_up(_: object, key: str, text: str, base: str) -> str:
    """A draft of the text `base`, with each field that the site has changed since and the draft has not."""
    sides = [forms.form_fields(_short(each), _form(key)) for each in (text, base, _Desk.stored.text(key))]
    ours, was, theirs = (each or {} for each in sides)
    if None in sides:
        raise InputError("Its YAML has to be mended first.")
    merged = {name: (theirs if ours.get(name) == was.get(name) else ours).get(name) for name in ours | theirs}
    return forms.written(
        text, {name: value for name, value in merged.items() if value is not None}, _form(key)
    )


def check(game: object, texts: dict[str, str]) -> dict[str, Any]:
    """Starts afresh, and gives what `go_on` gives."""
    from compendium.editing.rechecking import Recheck

    _Desk.recheck = Recheck(_Desk.stored, {key: _short(text) for key, text in texts.items()})
    _Desk.steps = _Desk.recheck.steps()
    return go_on(game)


def go_on(_: object) -> dict[str, Any]:
    """`left` is how many other files are still to be checked, or None while there is no verdict on the drafts."""
    from compendium.editing.verdicts import verdict

    left: int | None = None
    for left in islice(_Desk.steps, _STEPS_BEFORE_A_VERDICT):
        if left is not None:
            break
    _Desk.checked = _Desk.checked if left is None else _Desk.recheck
    return {"left": left} | ({} if left is None else verdict(_Desk.recheck))


def shown(_: object, key: str) -> dict[str, Any]:
    from compendium.editing import showing

    return showing.shown(_Desk.recheck.records[key], _Desk.stored.schema_of(key), _Desk.recheck.game)


def report(_: object, quick: bool) -> dict[str, Any]:
    """The reviewer's report, as `markdown` and as `trees`."""
    from compendium.editing.verdicts import report

    return report(_Desk.recheck, quick)


def choices(_: object, schema: Schema) -> list[Any]:
    from compendium.editing.choices import for_field

    return list(for_field(schema, _Desk.checked.game if _Desk.checked else _Desk.stored.game))


def placeholders(_: object, key: str, path: list[str | int]) -> list[Any]:
    from compendium.editing.choices import for_placeholder

    checked = _Desk.checked
    if not checked or key not in checked.drafts:
        return []
    return list(for_placeholder(checked.records[key], tuple(path), checked.game))


def as_house(_: object, constants: dict[str, Any] | None = None) -> dict[str, Any]:
    """The drafts as the `changes` of a table that has these `constants`, and as the `files` of the site's house."""
    from compendium.editing import patches

    changes = House(patches.as_house(_Desk.recheck))
    files = patches.house_texts(_Desk.recheck) if _Desk.stored.house else {}
    return {
        "changes": changes.to_json(),
        "constants": patched(constants or {}, changes.constants),
        "files": files,
    }
