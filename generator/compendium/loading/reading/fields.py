"""Nodes to clean fields, led by a schema. Whatever does not fit is a problem, never dropped in silence."""

from __future__ import annotations

from typing import Any

from compendium.loading.reading.nodes import MOST_VALUES, Node, past_limit
from compendium.loading.reading.scalars import read_scalar, straighten, types_of
from compendium.loading.slips import mends, shapes
from compendium.model.entries import FieldPath, Schema, Source
from compendium.model.names import field_key, listed, nearest, quoted, slug
from compendium.model.problems import MOST_PROBLEMS, InputError, Position, Problem

_FAILED: Any = object()


def _shape_of(schema: Schema) -> str:
    types = types_of(schema)
    if "array" in types or schema.get("x-type") == "requirements":
        return "list"
    if "object" in types or "properties" in schema:
        return "mapping"
    return "text" if types or "enum" in schema or "const" in schema else "any"


def _node_shape(node: Node) -> str:
    return "text" if node.is_text else "mapping" if node.is_mapping else "list"


class FieldReader:
    """Reads one document, recording places and marks in `source` and faults in `problems`."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.problems: list[Problem] = []

    def read(self, root: Node, schema: Schema) -> dict[str, Any]:
        fields = self._value(root, schema, ())
        return {} if fields is _FAILED else fields

    def _fail(self, at: Node | Position, code: str, message: str) -> Any:
        place = at if isinstance(at, Position) else Position(self.source.file, at.line, at.column)
        self.problems.append(Problem(place, code, message))
        return _FAILED

    def _value(self, node: Node, schema: Schema, path: FieldPath) -> Any:
        if len(self.problems) >= MOST_PROBLEMS:
            return _FAILED
        self.source.values[path] = (node.line, node.column)
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return self._any_of(node, options, path)
        wanted, found = _shape_of(schema), _node_shape(node)
        if found == "text" and (key := schema.get("x-shorthand")):
            short = self._value(node, schema["properties"][key], (*path, key))
            return short if short is _FAILED else {key: short}
        if found == "text" and wanted == "list":
            return self._line_as_list(node, schema, path)
        if found == "mapping" and wanted == "list" and _shape_of(schema.get("items", {})) == "mapping":
            item = self._value(node, schema["items"], (*path, 0))
            return item if item is _FAILED else [item]
        if wanted not in (found, "any"):
            return self._fail(node, *shapes.wrong_shape(node, wanted, schema, path, self.source))
        if found == "mapping":
            return self._mapping(node, schema, path)
        if found == "list":
            return self._list(node.value, node, schema, path)
        return self._scalar(node, schema, path)

    def _any_of(self, node: Node, options: list[Schema], path: FieldPath) -> Any:
        if len(options) == 2 and options[1].get("items") == options[0]:
            return self._value(node, options[1], path)  # "One or several" is always a list.
        fitting = [option for option in options if _shape_of(option) == _node_shape(node)] or options[:1]
        before, faults = len(self.problems), []
        for option in fitting:
            value = self._value(node, option, path)
            if len(self.problems) == before:
                return value
            faults.append(self.problems[before:])
            del self.problems[before:]
        self.problems += faults[0]
        words = [str(word) for option in fitting[1:] for word in option.get("enum", [])]
        if node.is_text and (
            words := words
            + ["a list in [brackets], with commas" for o in options[1:] if _shape_of(o) == "list"]
        ):
            faults[0][0].message += f" It may also be {listed(words, 'or')}."
        return _FAILED

    def _scalar(self, node: Node, schema: Schema, path: FieldPath) -> Any:
        if slip := shapes.slip_in_text(node, schema, self.source):
            return self._fail(*slip)
        try:
            value = read_scalar(straighten(node.value, node.style), schema)
        except InputError as error:
            name = next((step for step in reversed(path) if isinstance(step, str)), "")
            return self._fail(node, error.code, f"{name}: {error.message}")
        if "x-type" in schema or "x-unit" in schema:
            self.source.marks[path] = schema
        return value

    def _line_as_list(self, node: Node, schema: Schema, path: FieldPath) -> Any:
        items = schema.get("items", {})
        if _shape_of(items) == "mapping":
            return self._fail(node, *shapes.wrong_shape(node, "list", schema, path, self.source))
        if slip := shapes.slip_in_text(node, schema, self.source):
            return self._fail(*slip)
        if node.value.count(",") + node.value.count("\n") > MOST_VALUES:
            return self._fail(node, "limit", past_limit(f"{MOST_VALUES} values"))
        if schema.get("x-type") == "requirements" or items.get("x-type") == "prose":
            return self._list([node], node, schema, path)
        return self._list(node.split(), node, schema, path)

    def _list(self, nodes: list[Node], parent: Node, schema: Schema, path: FieldPath) -> Any:
        nodes = [node for node in nodes if node.value != ""]
        if schema.get("x-type") == "requirements":
            return self._requirements(nodes, schema, path)
        items = [self._value(node, schema.get("items", {}), (*path, i)) for i, node in enumerate(nodes)]
        if len(items) < schema.get("minItems", 0):
            mend = f"Give it {schema['minItems']} or more items. {schema.get('description', '')}".strip()
            return self._fail(parent, "missing-field", f"{path[-1]} has too few items.\n{mend}")
        return _FAILED if _FAILED in items else items

    def _requirements(self, nodes: list[Node], schema: Schema, path: FieldPath) -> Any:
        """One text for each line. The linker splits them, since a comma may be part of a name."""
        if sum(len(node.value.split()) for node in nodes if node.is_text) > MOST_VALUES:
            return self._fail(nodes[0], "limit", past_limit(f"{MOST_VALUES} values"))
        lines: dict[int, list[str]] = {}
        for node in nodes:
            if not node.is_text:
                self._fail(node, *shapes.wrong_shape(node, "text", schema, path, self.source))
                continue
            if slip := mends.wiki_markup(self.source.line(node.line) if "|" in node.value else ""):
                self._fail(node, *slip)
                continue
            try:
                typed = straighten(node.value.strip().replace("\n", ","), node.style)
            except InputError as error:
                self._fail(node, error.code, error.message)
                continue
            if node.line not in lines:
                self.source.values[(*path, len(lines))] = (node.line, node.column)
            lines.setdefault(node.line, []).append(typed)
        self.source.marks[path] = schema
        return [", ".join(typed) for typed in lines.values()]

    def _unknown(self, key: Node, known: dict[str, Schema], instead: dict[str, str]) -> str | None:
        """Reports a field that the schema lacks, and returns the one that was probably meant."""
        line, name = self.source.line(key.line), field_key(key.value)
        meant = None if name in instead else nearest(name, known)
        mend = instead.get(name) or f"The fields here are {listed(known)}."
        if instead and not meant:
            mend = f"If this file was written for an earlier release, run compendium upgrade. {mend}"
        if self.source.margin(max(1, key.line - 1)) >= key.column:
            mend = f"If this line goes with the one above, indent it as far. {mend}"
        if meant and name in meant.split("_"):  # hearts is no misspelling of hearts_lost.
            mend = f"{mend} The nearest is {quoted(meant)}: {known[meant].get('description', '')}".rstrip(
                ": "
            )
        elif meant:
            mended = line[: key.column - 1] + meant + line[key.end[1] - 1 :]
            mend = f"Did you mean {quoted(meant)}? {mends.write(mended)}"
        self._fail(key, "unknown-field", f"There is no field called {quoted(key.value)} here.\n{mend}")
        return meant

    def _duplicate(self, key: Node, path: FieldPath, starts_an_item: bool) -> None:
        line = self.source.line(key.line)
        cause = f"{quoted(key.value)} is given twice, here and on line {self.source.keys[path][0]}, so one would be lost."
        mend = f"Keep one line, such as:\n  {line[:160]}"
        if self.source.keys[path][0] == key.line:
            mend = "Take one of them out."
        elif starts_an_item:
            mend = f"Another item starts with a hyphen. {mends.write(line[: key.column - 3] + '- ' + line.lstrip())}"
        self._fail(key, "duplicate-key", f"{cause}\n{mend}")

    def _field(self, value: Node, schema: Schema, wanted: Schema, path: FieldPath) -> Any:
        """None for a blank field, which is the same as an absent one."""
        if value.is_text and not value.value.strip():
            if slip := shapes.cut_off_by_comment(value, wanted, self.source):
                return self._fail(*slip)
            if "minProperties" in schema:  # These are claims, and a blank one would check nothing.
                return self._fail(
                    value, "missing-field", f"{path[-1]} has no value.\nGive it one, or delete it."
                )
            return None
        if value.style in ("|", ">") and (
            slip := shapes.swallowed_field(value, schema.get("properties", {}), self.source)
        ):
            return self._fail(*slip)
        return self._value(value, wanted, path)

    def _case(self, node: Node, cases: Schema, known: dict[str, Schema]) -> dict[str, Schema] | None:
        """The fields of a mapping in which one of them, such as `to`, settles the types of others."""
        typed = {
            field_key(key.value): (key, value) for key, value in node.pairs() if key.is_text and value.value
        }
        by = typed.get(cases["by"], (node, node))[1]
        name = next((each for each in cases["cases"] if by.is_text and slug(each) == slug(by.value)), None)
        if name is None:
            return known
        allowed = cases["cases"][name]["properties"]
        given = [key for key in cases["one-of"] if key in typed]
        if len(given) == 1 and given[0] in allowed:
            return known | {key: each for key, each in allowed.items() if key in given}
        if given or set(typed) <= set(known):
            cause = (
                f"{name} cannot take {listed(given)}."
                if given
                else f"This does not say what to do to {name}."
            )
            at = typed[given[-1]][0] if given else node
            self._fail(at, "bad-value", f"{cause}\nGive it just one of these: {listed(allowed, 'or')}.")
            return None
        return known

    def _mapping(self, node: Node, schema: Schema, path: FieldPath) -> Any:
        known: dict[str, Schema] | None = schema.get("properties", {})
        if known and "x-cases" in schema:
            known = self._case(node, schema["x-cases"], known)
        if known is None:
            return _FAILED
        others = schema.get("additionalProperties", not known)
        fields: dict[str, Any] = {}
        seen: dict[str, Node] = {}
        answered: set[str | None] = set()  # Fields that are given, or that a problem already speaks of.
        for key, value in node.pairs():
            if len(self.problems) >= MOST_PROBLEMS:
                return _FAILED
            if not key.is_text:
                self._fail(key, *mends.unquoted_text(self.source.line(key.line)))
                continue
            name = key.value if key.value in known else field_key(key.value)
            if name != key.value:
                name = next((each for each in known if field_key(each) == name), name)
                if slip := shapes.slip_in_key(key, value, self.source):
                    self._fail(key, *slip)
                    answered.update(each for each in known if each in name.split("_"))
                    continue
            if slip := shapes.stray_comma(key, value, self.source):
                return self._fail(key, *slip)
            here = (*path, name)
            if name in seen:
                is_in_list = bool(path) and isinstance(path[-1], int) and key.column == node.column > 2
                starts_an_item = is_in_list and seen[name] is node.value[0]
                self._duplicate(key, here, starts_an_item)
                if starts_an_item:
                    return _FAILED
                continue
            seen[name] = key
            self.source.keys[here] = (key.line, key.column)
            if name not in known and others is False:
                answered.add(self._unknown(key, known, schema.get("x-instead", {})))
                continue
            read = self._field(
                value, schema, known.get(name, others if isinstance(others, dict) else {}), here
            )
            if read is not None:
                answered.add(name)
                if read is not _FAILED:
                    fields[name] = read
                elif value.style:
                    answered.update(each for each in known if f"\n{each}:" in value.value)
        if len(fields) < schema.get("minProperties", 0) and not self.problems:
            return self._fail(node, "missing-field", f"{path[-1]} is empty.\nGive it at least one field.")
        # A field that could not be read may be the one that settles what else is needed.
        for name in required_in(schema, fields if len(fields) == len(answered) else None):
            if name not in answered:
                self._fail(
                    self.source.at_key((*path, name)), "missing-field", missing(name, known.get(name, {}))
                )
        # The schema's order, so that the order in which people typed the fields changes nothing.
        return {name: fields[name] for name in known if name in fields} | fields


def is_plain_condition(condition: Schema) -> bool:
    """Whether an `if` asks only which fields are given, and which word each of some holds."""
    tests = condition.get("properties", {}).values()
    return (
        set(condition) <= {"required", "properties", "not"}
        and all(set(each) == {"const"} for each in tests)
        and ("not" not in condition or is_plain_condition(condition["not"]))
    )


def _holds(condition: Schema, fields: dict[str, Any]) -> bool:
    tests = condition.get("properties", {})
    return (
        all(key in fields for key in condition.get("required", ()))
        and all(fields[key] == each["const"] for key, each in tests.items() if key in fields)
        and not ("not" in condition and _holds(condition["not"], fields))
    )


def required_in(schema: Schema, fields: dict[str, Any] | None) -> list[str]:
    """The fields that are always needed, and those that these `fields` make so."""
    condition = schema.get("if")
    applies = condition and fields is not None and is_plain_condition(condition) and _holds(condition, fields)
    return [*schema.get("required", ()), *(schema.get("then", {}).get("required", ()) if applies else ())]


def missing(name: str, schema: Schema) -> str:
    choices = f" Use {listed(schema['enum'], 'or')}." if "enum" in schema and "x-type" not in schema else ""
    return (
        f"{name} is missing or has no value.\nGive it one. {schema.get('description', '')}{choices}".strip()
    )
