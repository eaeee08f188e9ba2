"""What the commands print. Contributors' text can neither steer a terminal nor command a CI runner."""

from __future__ import annotations

import json
import re
import sys
from typing import TextIO

from compendium.model.problems import Problem

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# GitHub's runner obeys "::name" at the start of a line, and "##[name]" anywhere in one.
_RUNNER_COMMAND = re.compile(r"^([^\S\n]*:)(:)|(##)(\[)", re.MULTILINE)


def _printable(text: str, stream: TextIO) -> str:
    text = _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)
    encoding = stream.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding)


def say(text: str = "", stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    inert = _RUNNER_COMMAND.sub(lambda match: " ".join(filter(None, match.groups())), text)
    print(_printable(inert, stream), file=stream)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=1))


def report_problems(problems: list[Problem], stream: TextIO | None = None) -> None:
    for problem in problems:
        say(repr(problem), stream)


def _escaped(text: str, is_property: bool = False) -> str:
    for character in "%\r\n:," if is_property else "%\r\n":
        text = text.replace(character, f"%{ord(character):02X}")
    return text


def annotate_problems(problems: list[Problem]) -> None:
    """As GitHub workflow commands, which put each message on its line of the pull request."""
    for p in problems:
        place = f"file={_escaped(p.file, True)},line={p.line},col={p.column},title={_escaped(p.code, True)}"
        print(_printable(f"::{p.severity} {place}::{_escaped(p.message)}", sys.stdout))
