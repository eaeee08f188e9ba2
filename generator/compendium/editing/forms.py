"""A file's fields as a form holds them, and back. What the form leaves alone stays just as it was typed."""

from __future__ import annotations

from typing import Any

import yaml

from compendium.editing.reparsing import remembering_parser
from compendium.editing.wrapping import rewrapped, unwrapped
from compendium.loading.reading.nodes import Node, parse
from compendium.loading.writing.rewriting import as_typed, rewritten
from compendium.model.entries import Schema, Source
from compendium.model.names import field_key, slug
from compendium.model.problems import ProblemsFound

# A new field goes above these, as it does in the shipped files.
_LAST = ("uses", "text", "flavor", "examples")
_last_root: dict[str, Node | None] = {}


def _items_of(schema: Schema) -> Schema | None:
    """That of its items, if a lone value here stands for a list."""
    options = schema.get("anyOf", [])
    if len(options) == 2 and options[1].get("items") == options[0]:
        return dict(options[0])
    return None if options else schema.get("items")


def _form_of(schema: Schema, node: Node | None) -> Schema:
    """Of the forms that a field may take, the one that it was typed in."""
    for option in schema.get("anyOf", []) if node and not node.is_text else ():
        if node and ("properties" if node.is_mapping else "items") in option:
            return dict(option)
    return schema


def _within(schema: Schema, key: str, fields: dict[str, Any]) -> Schema:
    if cases := schema.get("x-cases"):
        by = fields.get(cases["by"])
        case = cases["cases"].get(by.value if isinstance(by, Node) and by.is_text else str(by), {})
        schema = case if key in case.get("properties", {}) else schema
    inner = schema.get("properties", {}).get(key) or schema.get("additionalProperties")
    return inner if isinstance(inner, dict) else {}


def _children(node: Node | None, schema: Schema) -> dict[str, Node]:
    """A key that the schema does not list, such as a ruling's name, keeps its spelling."""
    known = schema.get("properties", {})
    pairs = [(str(key.value), value) for key, value in node.pairs()] if node and node.is_mapping else []
    return {field_key(key) if field_key(key) in known else key: value for key, value in pairs}


def _listed(node: Node, items: Schema) -> list[Node]:
    if node.is_text:
        return [each for each in ([node] if items.get("x-type") == "prose" else node.split()) if each.value]
    return [node] if node.is_mapping else list(node.value)


def _shaped(node: Node, schema: Schema) -> Any:
    schema = _form_of(schema, node)
    items = _items_of(schema)
    if items is not None or not (node.is_text or node.is_mapping):
        return [_shaped(each, items or {}) for each in _listed(node, items or {})]
    if node.is_mapping:
        children = _children(node, schema)
        return {key: _shaped(each, _within(schema, key, children)) for key, each in children.items()}
    if (short := schema.get("x-shorthand")) and node.value:
        return {short: node.value}
    return unwrapped(node.value) if schema.get("x-type") == "prose" else node.value


def _is_blank(value: Any) -> bool:
    if isinstance(value, str):
        return not value.strip()
    if isinstance(value, dict):
        return all(map(_is_blank, value.values()))
    return all(isinstance(each, str) and _is_blank(each) for each in value)


def _mapping(new: dict[str, Any], old: Node | None, schema: Schema) -> dict[str, Any]:
    children, fields = _children(old, schema), {}
    known = [*(key for key in schema.get("properties", {}) if key not in _LAST), *_LAST]
    order = [key for key in children if key in new]
    for key in (key for key in new if key not in children):
        earlier = known[: known.index(key)] if key in known else order
        order.insert(max((at + 1 for at, each in enumerate(order) if each in earlier), default=0), key)
    for key in order:
        inner, node = _within(schema, key, new), children.get(key)
        if node and _shaped(node, inner) == new[key]:
            fields[key] = as_typed(node)
        elif not _is_blank(new[key]):
            fields[key] = _typed(new[key], node, inner)
    return fields


def _list(new: list[Any], old: Node | None, schema: Schema) -> Any:
    items = _items_of(schema) or {}
    olds = [(node, _shaped(node, items)) for node in (_listed(old, items) if old else ())]
    edited = iter([node for node, shown in olds if shown not in new])
    typed = []
    for value in (each for each in new if isinstance(each, dict) or not _is_blank(each)):
        same = next((node for node, shown in olds if shown == value), None)
        typed.append(as_typed(same) if same else _typed(value, next(edited, None), items))
    is_lone = (
        len(typed) == 1 and isinstance(typed[0], str) and "," not in typed[0] and (not old or old.is_text)
    )
    return typed[0] if is_lone and _items_of(schema) is not None else typed


def _typed(new: Any, old: Node | None, schema: Schema) -> Any:
    if isinstance(new, str):
        was = old.value if old and old.is_text else ""
        return rewrapped(new, was) if schema.get("x-type") == "prose" else new.strip()
    if isinstance(new, list):
        return _list(new, old, schema if _items_of(schema) is not None else _form_of(schema, Node.of([])))
    fields = _mapping(new, old, _form_of(schema, Node.of({})))
    return fields[schema["x-shorthand"]] if list(fields) == [schema.get("x-shorthand")] else fields


def _root(text: str) -> Node | None:
    """A form writes over the same text at every pause, and parsing is most of that work."""
    if text not in _last_root:
        _last_root.clear()
        _last_root[text] = _parsed(text)
    return _last_root[text]


def _parsed(text: str) -> Node | None:
    """None unless a form could hold all that is in the text."""
    try:
        documents = parse(Source("", text), remembering_parser)
    except (yaml.YAMLError, ProblemsFound):
        return None
    return (
        documents[0] if len(documents) == 1 and documents[0].is_mapping and _is_tidy(documents[0]) else None
    )


def _is_tidy(node: Node) -> bool:
    keys = [field_key(key.value) if key.is_text else "" for key, _ in node.pairs()] if node.is_mapping else []
    return all(keys) and len(set(keys)) == len(keys) and (node.is_text or all(map(_is_tidy, node.value)))


def form_fields(text: str, schema: Schema) -> dict[str, Any] | None:
    """Every value is text, or a list or a group of them. None if the YAML has to be mended first."""
    root = _root(text)
    return dict(_shaped(root, schema)) if root else None


def with_former_name(fields: dict[str, Any], was: str) -> dict[str, Any]:
    """So that links and addresses follow an entry that is no longer called `was`."""
    name, former = str(fields.get("name", was)), fields.get("former_names", [])
    if slug(name) in ("", slug(was)) or not was:
        return fields
    return fields | {"former_names": list(dict.fromkeys(e for e in [*former, was] if slug(e) != slug(name)))}


def written(text: str, fields: dict[str, Any], schema: Schema) -> str:
    """`text`, which a form could hold, with the form's `fields`."""
    root = _root(text)
    typed = _mapping(fields, root, schema)
    return rewritten(text, {field_key(key): value for key, value in typed.items()} or {"name": ""}, root)
