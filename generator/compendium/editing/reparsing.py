"""Parsing is most of a verdict's time, and between two pauses in typing only one of a file's fields has changed."""

from __future__ import annotations

from typing import Any

import yaml

from compendium.loading.reading import nodes

_MOST_KEPT = 500
_kept: dict[str, list[Any]] = {}


def _events(piece: str) -> list[Any]:
    """Those of a mapping, without its end. There are none unless the piece is only fields at the margin."""
    try:
        parsed: list[Any] = list(yaml.parse(piece, nodes.Parser))
    except yaml.YAMLError:
        return []
    if len(parsed) < 5:
        return []
    start, events, end = parsed[1], parsed[2:-2], parsed[-2]
    if start.explicit or end.explicit or any(isinstance(each, yaml.DocumentEndEvent) for each in events):
        return []
    if events[0].start_mark.column or not isinstance(events[0], yaml.MappingStartEvent):
        return []
    return [] if events[0].flow_style else events[:-1]


class _Replay:
    def __init__(self, events: list[Any]) -> None:
        self._events = iter(events)

    def get_event(self) -> Any:
        return next(self._events, None)


def remembering_parser(text: str) -> Any:
    """It parses a file field by field, and one of any other shape in the usual way."""
    lines = text.split("\n")
    events: list[Any] = []
    starts = [0, *[at for at, line in enumerate(lines) if line[:1].isalpha()][1:]]
    if len(_kept) > _MOST_KEPT:
        _kept.clear()
    for start, stop in zip(starts, [*starts[1:], len(lines)], strict=True):
        # The blank lines give each event its place in the whole file.
        piece = "\n" * start + "\n".join(lines[start:stop]) + "\n" * (stop < len(lines))
        if piece not in _kept:
            _kept[piece] = _events(piece)
        if not _kept[piece]:
            return nodes.Parser(text)
        events += _kept[piece][1 if events else 0 :]
    return _Replay(events)
