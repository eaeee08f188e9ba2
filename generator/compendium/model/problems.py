"""What can be wrong with a person's input, as plain data."""

from __future__ import annotations

ERROR = "error"
WARNING = "warning"
MOST_PROBLEMS = 25  # Of one sort in one file: each costs a search for the nearest name.


class InputError(ValueError):
    """A value that cannot be used. The message gives the cause and the mend; `key` names the input."""

    def __init__(self, message: str, key: str | None = None, code: str = "bad-value") -> None:
        super().__init__(message)
        self.message = message
        self.key = key
        self.code = code


class Position:
    """A place in a file. Lines and columns count from 1."""

    __slots__ = ("column", "file", "line")

    def __init__(self, file: str, line: int = 1, column: int = 1) -> None:
        self.file = file
        self.line = line
        self.column = column


class Problem:
    """One fault at one place. The message's first line is the cause and the rest is the mend."""

    __slots__ = ("code", "column", "file", "line", "message", "severity")

    def __init__(self, at: Position, code: str, message: str, severity: str = ERROR) -> None:
        self.file = at.file
        self.line = at.line
        self.column = at.column
        self.code = code
        self.message = message
        self.severity = severity

    def to_json(self) -> dict[str, str | int]:
        return {key: getattr(self, key) for key in ("file", "line", "column", "severity", "code", "message")}

    def __repr__(self) -> str:
        message = self.message.replace("\n", "\n  ")
        return f"{self.file}:{self.line}:{self.column}: {self.severity}: {message}  [{self.code}]"


class ProblemsFound(Exception):
    """Raised in place of a result that would rest on faulty files."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(repr, problems)))
        self.problems = problems


def errors(problems: list[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == ERROR]


def in_order(problems: list[Problem]) -> list[Problem]:
    """By place, and each once."""
    return sorted({repr(p): p for p in problems}.values(), key=lambda p: (p.file, p.line, p.column))
