"""An entry as it will read, as trees for `el`: `[tag, attributes, children]` or text.

The words come from the code that makes the site's. Only the Markdown library cannot run in the browser, so the
little Markdown that `fill` writes is read here. No text ever becomes a tag or an attribute's name.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from compendium.editing.verdicts import as_expected
from compendium.engine.tg.character import GAME
from compendium.loading.examples import Worked, attempts_of
from compendium.model.blocks import NUMBERED, Block, Layout, Paragraph, Table
from compendium.model.entries import Entry, FieldPath, Record, Schema
from compendium.model.links import LINK, address_of, link_label, mark_style, mark_words, targets_of
from compendium.model.problems import InputError
from compendium.model.prose import fill, scopes_at
from compendium.model.rulesets import Ruleset
from compendium.model.values import holds_parts, in_words, label_of, narrowed, schema_within, stat_fields

Tree = list[Any] | str

_PIECE = re.compile(
    rf"{LINK.pattern}|\\(?P<escaped>[\s\S])|<(?P<bare>(?i:https)://[^\s<>]+)>"
    r"|\[(?P<words>(?:\\.|[^\[\]\\])+)\]\((?P<address>(?i:https)://(?:[^\s()]|\([^\s()]*\))+)\)|(?P<stars>\*\*|\*|__|_)"
)
_LONGEST_IN_A_ROW = 32


def _tag(name: str, children: Any = (), style: str = "", **attributes: Any) -> Tree:
    return [name, attributes | ({"class": style} if style else {}), list(children)]


def _mark(name: str | None, game: Ruleset) -> list[Tree]:
    rulings = [each for each in game.unabridged.matches(name, ["ruling"]) if each.whole] if name else []
    return [
        _tag(
            "a",
            (),
            f"ruling-mark {mark_style(e, game)}",
            href=address_of(e),
            **{"aria-label": mark_words(e, game)},
        )
        for e in rulings
    ]


def _piece(piece: re.Match[str], game: Ruleset) -> list[Tree]:
    if piece["escaped"]:
        return [_tag("br") if piece["escaped"] == "\n" else piece["escaped"]]
    if address := piece["bare"] or piece["address"]:
        return [_tag("a", _inline(piece["words"], game) if piece["words"] else [address], href=address)]
    label, found = " ".join(link_label(piece, game).split()), targets_of(piece, game)
    if piece["mark"]:
        return [label, *_mark(piece["target"], game)]
    return [_tag("a", [label], href=address_of(found[0])) if len(found) == 1 else label]


def _inline(text: str, game: Ruleset) -> list[Tree]:
    """`fill` has escaped every star that has no partner."""
    open_runs: list[tuple[str, list[Tree]]] = [("", [])]
    at = 0
    # The browser's `re` also finds empty matches here.
    for piece in (each for each in _PIECE.finditer(text) if each[0]):
        words, at = text[at : piece.start()], piece.end()
        open_runs[-1][1].append(words.rstrip(" ") if piece["mark"] and not piece["label"] else words)
        if not (stars := piece["stars"]):
            open_runs[-1][1].extend(_piece(piece, game))
        elif not stars.startswith(open_runs[-1][0] or "none") and not (len(open_runs) > 2 and words):
            open_runs.append((stars, []))
        else:
            stars, inner = open_runs.pop()
            open_runs[-1][1].append(_tag("strong" if len(stars) > 1 else "em", inner))
    return [*(each for _, trees in open_runs for each in trees if each), text[at:]]


def _block(block: Block, game: Ruleset) -> Tree:
    if isinstance(block, Paragraph):
        return _tag("p", _inline("\n".join(block.lines), game))
    if isinstance(block, Table):
        rows = [
            _tag("tr", [_tag("td" if at else "th", _inline(cell, game)) for cell in row])
            for at, row in enumerate(block.rows)
        ]
        return _tag("div", [_tag("table", [_tag("thead", rows[:1]), _tag("tbody", rows[1:])])], "scroll")
    items = []
    for number, blocks in zip(block.numbers, block.items, strict=True):
        first, *others = [_block(each, game) for each in blocks]
        items.append(_tag("li", [*([first] if block.is_loose else first[2]), *others], value=number))
    return _tag("ol" if block.sign == NUMBERED else "ul", items)


def prose(text: str, scopes: list[Any], record: Record, game: Ruleset) -> list[Tree]:
    """If a placeholder names nothing, the text shows as it was typed, and a problem says why."""
    try:
        return [_block(block, game) for block in Layout(fill(text, scopes, record, game)).blocks]
    except InputError:
        return [_tag("p", [text])]


def _prose_at(record: Record, path: FieldPath, game: Ruleset) -> list[Tree]:
    is_there = path[-1] in record.value_at(path[:-1])
    return prose(record.value_at(path), scopes_at(record, path), record, game) if is_there else []


def _stats(record: Record, path: FieldPath, schema: Schema, game: Ruleset) -> Iterator[Tree]:
    fields, cells = record.value_at(path), []
    for key in stat_fields(record, path, schema):
        own = schema_within(schema, key)
        label, is_prose = label_of(key, own), own.get("x-type") == "prose"
        words = in_words(fields[key], own, label)
        shown = _prose_at(record, (*path, key), game) if is_prose else [words[:1].upper() + words[1:]]
        value = _tag("dd", [*shown, *_mark(fields.get("rests_on", {}).get(key), game)])
        cells.append(_tag("div", [_tag("dt", [label]), value], "long" * (len(words) > _LONGEST_IN_A_ROW)))
    yield from [_tag("dl", sorted(cells, key=lambda cell: bool(cell[1])), "stats")] * bool(cells)


def _body(record: Record, path: FieldPath, schema: Schema, game: Ruleset) -> Iterator[Tree]:
    fields = record.value_at(path)
    yield from _stats(record, path, schema, game)
    yield from _prose_at(record, (*path, "text"), game)
    for key in (key for key in fields if holds_parts(fields[key])):
        own = narrowed(schema_within(schema, key), fields[key])
        yield _tag("p", [label_of(key, own)], "eyebrow parts-title")
        for at, part in enumerate(fields[key]):
            name = _tag("p", [part.get("name", "")], "part-name")
            yield _tag("div", [name, *_body(record, (*path, key, at), own.get("items", {}), game)], "part")


def _mechanics(entry: Entry, game: Ruleset) -> Iterator[Tree]:
    from compendium.engine.tg.mechanics.features import features_of
    from compendium.engine.tg.mechanics.sentences import feature_in_words

    for feature in features_of(entry):
        lines = [_tag("li", [text, *_mark(ruling, game)]) for text, ruling in feature_in_words(feature)]
        judged = _prose_at(entry, (*feature.path, "gm_judges"), game)
        yield from [_tag("p", [feature.name], "part-name")] * bool(feature.path and (lines or judged))
        yield from [_tag("ul", lines)] * bool(lines)
        yield from [_tag("div", [_tag("b", ["The GM judges:"]), *judged], "note warn")] * bool(judged)


def _examples(entry: Entry, game: Ruleset) -> Iterator[dict[str, Any] | None]:
    """None for one that could not be run. `results` gives each label and answer, as `expect` would spell it."""
    for example, (worked, _) in zip(entry.get("examples", []), attempts_of(entry, game), strict=False):
        if not isinstance(worked, Worked):
            yield None
            continue
        shown = {key: prose(example.get(key, ""), worked.scopes(), entry, game) for key in ("title", "story")}
        results = {
            key: [worked.procedure.results.get(key, key), as_expected(value)]
            for key, value in worked.run.results.items()
        }
        yield shown | {"steps": worked.run.steps, "results": results}


def shown(record: Record, schema: Schema, game: Ruleset) -> dict[str, Any]:
    """Its `article`, the `mechanics` that the engine takes from it, and its `examples` as they were run."""
    article = [
        _tag("h2", [record.name], "shown-name"),
        _tag("div", _prose_at(record, ("summary",), game), "lead"),
        *_body(record, (), schema if isinstance(record, Entry) else _of_game(schema), game),
        *[_tag("div", _prose_at(record, ("flavor",), game), "flavor")] * ("flavor" in record.fields),
    ]
    if not isinstance(record, Entry) or not record.whole:
        return {"article": article, "mechanics": [], "examples": []}
    mechanics = list(_mechanics(record, game)) if game.id == GAME else []
    return {"article": article, "mechanics": mechanics, "examples": list(_examples(record, game))}


def _of_game(schema: Schema) -> Schema:
    """Its chapters and constants are no stat block."""
    return {"properties": {k: v for k, v in schema["properties"].items() if v.get("x-type") == "prose"}}
