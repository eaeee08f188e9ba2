"""The pages for editors: every field, from the schemas, and every check, from its docstring."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from compendium.checks.manuals import manuals
from compendium.model.names import listed
from compendium.site.making.pages import File, Site

Schema = dict[str, Any]

_FORMS = {
    "prose": "prose, below a |",
    "flag": "yes or no",
    "fraction": "an amount, such as 1 1/2",
    "pool": "a pool, such as 3k2",
    "modifier": "a modifier, such as -1k1",
    "difficulty": "a difficulty, such as 2(4)",
    "requirements": "requirements, as a list or with commas",
}


class Field(NamedTuple):
    name: str
    form: str
    description: str
    required: bool
    # The heading under which its own fields are explained, where many fields share them.
    term: str = ""


def _form(schema: Schema) -> str:
    options = schema.get("anyOf", [])
    if len(options) == 2 and options[1].get("items") == options[0]:
        return f"{_form(options[0])}; one or several"
    if options:
        return ", or ".join(map(_form, options))
    if schema.get("x-type") in _FORMS:
        return _FORMS[schema["x-type"]]
    if schema.get("x-type") == "ref":
        return f"the name of any {listed(schema.get('x-kinds', ['entry']), 'or')}"
    if schema.get("x-type") == "word":
        sources = [f"one of the {key} in ruleset.yaml" for key in [schema.get("x-constants")] if key]
        sources += [f"any entry's {key}" for key in [schema.get("x-declared-by")] if key]
        sources += [f"the name of any {listed(kinds, 'or')}" for kinds in [schema.get("x-kinds")] if kinds]
        return listed([*schema.get("x-also", ()), *sources], "or")
    if "enum" in schema:
        return listed(schema["enum"], "or")
    if isinstance(schema.get("type"), list) and "array" in schema["type"]:
        return "a value of the sort that is listed below"
    forms = {"integer": "a whole number", "array": "a list", "object": "fields of its own"}
    return forms.get(str(schema.get("type")), "a few words")


def _inner(field: Schema) -> Schema:
    """The part of a field that has fields of its own."""
    options = [field.get("items", field), *field.get("anyOf", ())]
    return next((each for each in options if "properties" in each), {})


def fields_of(schema: Schema, skip: Schema | None = None, within: str = "") -> Iterator[Field]:
    """Each field, followed by those inside it. Of the fields in `skip`, only the required ones."""
    for name, field in schema.get("properties", {}).items():
        required, inner = name in schema.get("required", []), _inner(field)
        if name not in (skip or {}) or (required and name != "name"):
            yield Field(
                within + name, _form(field), field.get("description", ""), required, inner.get("x-term", "")
            )
            yield from () if "x-term" in inner else fields_of(inner, within=f"{within}{name} › ")


def _terms(schema: Schema, found: dict[str, Schema]) -> dict[str, Schema]:
    """The groups of fields that stand in many places, such as a modifier's, by their headings."""
    for inner in map(_inner, schema.get("properties", {}).values()):
        if inner.get("x-term") not in found:
            found |= {inner["x-term"]: inner} if "x-term" in inner else {}
            _terms(inner, found)
    return found


def _cases(cases: Schema) -> Iterator[Field]:
    for name, case in cases["cases"].items():
        forms = [f"{key} ({_form(each)})" for key, each in case["properties"].items()]
        yield Field(f"{cases['by']}: {name}", listed(forms, "or"), case["description"], False)


def _with_code(paragraph: str) -> Markup:
    pieces = paragraph.split("`")
    return Markup().join(Markup("<code>%s</code>") % p if i % 2 else escape(p) for i, p in enumerate(pieces))


def files(site: Site) -> Iterator[File]:
    schemas = [kind.schema["properties"] for game in site.games for kind in game.kinds.values()]
    shared = {name: field for name, field in schemas[0].items() if all(name in other for other in schemas)}
    yield site.page(
        "contribute/",
        "contribute.html",
        title="Editing the rules",
        description="How to propose a change, the fields of every entry, and what the checker looks for.",
        keywords=["contribute", "report a mistake"],
        fields=list(fields_of({"properties": shared, "required": ["name"]})),
        manuals=manuals(),
        with_code=_with_code,
    )
    for game in site.games:
        tables = {
            kind.folder: (kind.title, list(fields_of(kind.schema, shared))) for kind in game.kinds.values()
        }
        tables["ruleset"] = ("The game itself", list(fields_of(game.schema)))
        found: dict[str, Schema] = {}
        for kind in game.kinds.values():
            _terms(kind.schema, found)
        terms = {
            term: [*fields_of(each), *(_cases(each["x-cases"]) if "x-cases" in each else ())]
            for term, each in found.items()
        }
        yield site.page(
            f"contribute/{game.id}/",
            "fields.html",
            title="Field reference",
            game=game,
            tables=tables,
            terms=terms,
        )
