"""A new entry as a reader will meet it: its finished text, and its numbers beside those of its nearest peers."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from compendium.changes.edits import WORDING
from compendium.changes.fields import FOR_READERS
from compendium.changes.findings import Finding, finding
from compendium.changes.play.bouts import NOTHING
from compendium.changes.play.characters import PRICES
from compendium.changes.play.shifts import Asked, Bench, facts
from compendium.engine.tg.character import GAME
from compendium.engine.tg.mechanics.features import features_of
from compendium.engine.tg.mechanics.sentences import feature_in_words
from compendium.model.entries import Entry, FieldPath, Schema
from compendium.model.links import LINK, link_label
from compendium.model.numbers import counted, parse_fraction
from compendium.model.problems import InputError
from compendium.model.prose import filled
from compendium.model.rulesets import Ruleset
from compendium.model.values import in_words, is_amount, label_of, narrowed, schema_within, shown_fields

_PEERS = 3
_MOST_WORKED_OUT = 6
_NOT_STATS = tuple(key for key in (*FOR_READERS, *WORDING) if key != "about")


def _finished(entry: Entry, path: FieldPath, game: Ruleset) -> str:
    """As plain text. A placeholder that names nothing stays as typed, and `check` says why."""
    try:
        text = filled(entry, path, game)
    except InputError:
        text = entry.value_at(path)
    return re.sub(r"\\(\W|_)", r"\1", LINK.sub(lambda link: link_label(link, game), text))


def _is_parts(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) and "name" in each for each in value)


def _stats(fields: dict[str, Any], schema: Schema) -> dict[str, str]:
    """By label."""
    shown = {key: schema_within(schema, key) for key in shown_fields(schema, fields) if key not in _NOT_STATS}
    return {
        label_of(key, each): in_words(fields[key], each, label_of(key, each))
        for key, each in shown.items()
        if each.get("x-type") != "prose" and not _is_parts(fields[key])
    }


def _unshown(fields: dict[str, Any], schema: Schema) -> Iterator[str]:
    """What a page keeps out of its stat block, a reviewer must still see. Mechanics have their sentences."""
    for key, value in fields.items() if not any(key in fields for key in WORDING) else ():
        field = schema_within(schema, key)
        if field.get("x-hidden") and field.get("x-type") != "prose" and key not in ("rests_on", "numbers"):
            yield f"{label_of(key, field)}: {in_words(value, field)}."


def _paragraphs(entry: Entry, path: FieldPath, schema: Schema, game: Ruleset) -> Iterator[str]:
    """Its prose, and then each of its parts, after that part's name and numbers."""
    fields = entry.value_at(path)
    described = {
        key: narrowed(each, fields[key])
        for key, each in schema.get("properties", {}).items()
        if key in fields
    }
    texts = [
        f"{label_of(key, each)}: " * (key not in ("summary", "text")) + _finished(entry, (*path, key), game)
        for key, each in described.items()
        if each.get("x-type") == "prose"
    ]
    if path:
        stats = "; ".join(f"{label}: {words}" for label, words in _stats(fields, schema).items())
        texts[:1] = [f"{fields.get('name', '')}{f' ({stats})' * bool(stats)}. {''.join(texts[:1])}"]
    yield from (*texts, *_unshown(fields, schema))
    for key in (key for key in described if _is_parts(fields[key])):
        for place in range(len(fields[key])):
            yield from _paragraphs(entry, (*path, key, place), described[key].get("items", {}), game)


def _distance(first: Any, second: Any, schema: Schema) -> float:
    """From 0 for equal values to 1 for those with nothing in common."""
    if first == second or first is None or second is None:
        return float(first != second)
    if is_amount(first, narrowed(schema, first)) and is_amount(second, narrowed(schema, second)):
        a, b = parse_fraction(first), parse_fraction(second)
        return float(abs(a - b) / (abs(a) + abs(b)))
    ours, theirs = ({str(each) for each in (v if isinstance(v, list) else [v])} for v in (first, second))
    return 1 - len(ours & theirs) / len(ours | theirs)


def _peers(entry: Entry, schema: Schema, game: Ruleset) -> list[Entry]:
    """The nearest by the columns of its kind's table."""
    columns = {key: schema_within(schema, key) for key in schema.get("x-columns", ())}
    others = [each for each in game.of_kind(entry.kind) if columns and each.whole and each.id != entry.id]
    return sorted(
        others, key=lambda other: sum(_distance(entry.get(k), other.get(k), s) for k, s in columns.items())
    )[:_PEERS]


def _cheapest(game: Ruleset, technique: Entry) -> str:
    prices = facts(game, technique, PRICES).values()
    able = {each.label: int(each.shown.split()[0]) for each in prices if each.shown.endswith("XP")}
    if not able:
        return "none"
    span = " to ".join(map(str, sorted({min(able.values()), max(able.values())})))
    return f"{span} XP" + f" ({', '.join(able)})" * (len(able) < len(prices))


def _worked_out(bench: Bench, own: Asked, others: list[Asked], printed: dict[str, str]) -> list[list[str]]:
    """What an entry gives its holder, with averages and chances first. The first of `others` gives nothing."""
    odds: dict[tuple[str, str], list[str]] = {}
    plain: dict[tuple[str, str], list[str]] = {}
    for probe in bench.probes(*own):
        usual, *peers = (facts(*each, probe) for each in others)
        for key, fact in facts(*own, probe).items():
            is_news = fact.label not in printed and fact.shown not in ("", "0", *printed.values())
            if (fact.odds is not None or (is_news and not probe.setting)) and usual.get(key) != fact:
                label = f"{fact.label}, {probe.setting}" if probe.setting else fact.label
                row = [label, fact.shown, *(each[key].shown if key in each else "" for each in peers)]
                (plain if fact.odds is None else odds).setdefault((fact.label, fact.shown), row)
    return [*odds.values(), *plain.values()][:_MOST_WORKED_OUT]


def card(entry: Entry, bench: Bench, known: Ruleset) -> Finding:
    """`table` is rows of cells, with the names first. `text` is paragraphs, and `mechanics` is sentences.

    Its peers are those of the version `known`.
    """
    game = bench.pairing.new
    schema, is_sound = game.kinds[entry.folder].schema, entry.whole and game.whole
    peers = _peers(entry, schema, known)
    own, others = (game, entry), [(known, each) for each in peers]
    stats = [_stats(each.fields, schema) for each in (entry, *peers)]
    rows = [[label, *(each.get(label, "") for each in stats)] for label in stats[0]]
    if is_sound and (game.id, entry.kind) == (GAME, "technique"):
        rows.append(["Least that a new character pays", *(_cheapest(*each) for each in (own, *others))])
    rows += _worked_out(bench, own, [(known, NOTHING), *others], stats[0]) if is_sound else ()
    features = features_of(entry) if game.id == GAME and is_sound else []
    examples = len(entry.fields.get("examples", []))
    about = entry.kind + f", with {counted(examples, 'example')}" * bool(examples)
    return finding(
        "added",
        f"{entry.name} ({about})",
        table=[["", *(each.name for each in (entry, *peers))], *rows] if rows else [],
        text=list(_paragraphs(entry, (), schema, game)),
        mechanics=[f"{f.name}: " * bool(f.path) + line for f in features for line, _ in feature_in_words(f)],
    )
