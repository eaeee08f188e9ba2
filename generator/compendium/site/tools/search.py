"""The page at `search/`, and the index of every entry and tool."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

import yaml

from compendium.model.entries import Entry
from compendium.model.links import without_marks
from compendium.model.prose import PLACEHOLDER
from compendium.model.rulesets import Ruleset
from compendium.site.making.pages import File, Site
from compendium.site.making.prose import marks_in
from compendium.site.making.stats import column_stats
from compendium.site.tools.search_index import (
    ALIAS,
    EXAMPLE,
    KEYWORD,
    LABEL,
    NAME,
    PART,
    SUMMARY,
    TEXT,
    Passage,
    encode,
)

INDEX = "assets/search/index.json"
_TOOL = "page"
_FEW_STATS = 4
_LONGEST_STAT = 40
_DIGIT = re.compile(r"\d")
_SENTENCE_END = re.compile(r"[.?!] ")


class Hit(NamedTuple):
    """What the browser shows of a page. `links` gives the pages that it links to, by their places."""

    address: str
    name: str
    game: str
    kind: str
    numbers: list[tuple[str, str]]
    summary: str
    gives_way: bool = False
    links: Sequence[int] = ()
    is_ours: bool = False


def _label(kind: str, game: Ruleset | None) -> Passage:
    """Lets a query name a kind or a game, as in "shield spell"."""
    return LABEL, f"{kind} {game.id} {game.short_name}" if game else kind


def _passages(site: Site, entry: Entry) -> Iterator[Passage]:
    yield NAME, entry.name
    game = site.game_of(entry)
    yield _label(f"{entry.kind} {game.kinds[entry.folder].title}", game)
    yield from ((ALIAS, name) for name in entry.get("aliases", []) + entry.get("former_names", []))
    yield from ((KEYWORD, words) for words in entry.get("keywords", []))
    for field, items in entry.fields.items():
        if isinstance(items, list) and field != "examples":
            yield from ((PART, item["name"]) for item in items if isinstance(item, dict) and "name" in item)
    for example in entry.get("examples", []):
        yield EXAMPLE, PLACEHOLDER.sub("", without_marks(example["title"]))
    for path, _, _ in entry.marked("prose"):
        if path[0] not in ("summary", "flavor", "examples"):
            yield from ((TEXT, sentence) for sentence in _SENTENCE_END.split(site.plain(entry, *path)))


def _entries(site: Site) -> Iterator[tuple[Hit, list[Passage]]]:
    entries = site.compendium.entries
    places = {entry: place for place, entry in enumerate(entries)}
    for entry in entries:
        stats = [stat for stat in column_stats(site, entry) if len(stat.text) <= _LONGEST_STAT]
        # A phone has room for about two lines of them, so figures go before words.
        shown = [stat for stat in stats if len(stats) <= _FEW_STATS or _DIGIT.search(stat.text)] or stats
        summary = site.plain(entry, "summary")
        numbers = [(stat.label, stat.text) for stat in shown]
        # A hit is one link, so it has no room for a mark that leads to the ruling.
        if marks_in(site.prose(entry, "summary")) or any(marks_in(stat.html) for stat in shown):
            numbers.append(("Rests on", "a ruling"))
        hit = Hit(
            f"{entry.id}/",
            entry.name,
            entry.ruleset,
            entry.kind,
            numbers,
            summary,
            bool(entry.get("editorial")) or entry.kind in site.game_of(entry).yields,
            sorted({places[link.target] for link in entry.links} - {places[entry]}),
            bool(entry.get("ours")),
        )
        figures = " ".join(f"{stat.label} {stat.text}" for stat in stats)
        yield hit, [*_passages(site, entry), (SUMMARY, summary), (TEXT, figures)]


def _tools(site: Site) -> Iterator[tuple[Hit, list[Passage]]]:
    for address, title, description, game, keywords in site.listed:
        if description and address.rstrip("/") not in site.compendium:
            passages = [(NAME, title), _label(_TOOL, game), (SUMMARY, description)]
            passages += [(KEYWORD, words) for words in keywords]
            if game and address.removeprefix(f"{game.id}/").rstrip("/") in game.kinds:
                passages += [(ALIAS, f"{word} {title}") for word in ("all", "list", "table")]
            yield Hit(address, title, game.id if game else "", _TOOL, [], description), passages


def _vocabulary(site: Site) -> dict[str, Any]:
    file = dict(site.template_files("search"))["vocabulary.yaml"]
    written = yaml.load(file.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    lines = (line.partition(":") for line in written["related"].splitlines() if line)
    return {
        "small": written["small"].split(),
        "notations": written["notations"],
        "means": {short: word for word, shorts in written["spellings"].items() for short in shorts.split()},
        "related": [(alike.split(), loose.split()) for alike, _, loose in lines],
    }


def search_index(site: Site) -> dict[str, Any]:
    pages = [*_entries(site), *_tools(site)]
    vocabulary = _vocabulary(site)
    passages = [passage for _, own in pages for passage in own]
    return {
        "games": [(game.id, game.short_name, site.color(game)) for game in site.games],
        "pages": [hit for hit, _ in pages],
        **vocabulary,
        **encode(passages, set(vocabulary["small"]), chain(*chain(*vocabulary["related"]))),
    }


def files(site: Site) -> Iterator[File]:
    """Runs after the other families, whose pages it lists."""
    yield INDEX, json.dumps(search_index(site), ensure_ascii=False, separators=(",", ":"))
    yield site.page("search/", "search.html", title="Search", scripts=["assets/search/page.js"])
