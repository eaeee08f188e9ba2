"""Stands in for PyYAML's first file, which would import all of it. The loader only reads its parser's events."""

from yaml.error import *  # noqa: F403
from yaml.events import *  # noqa: F403
from yaml.parser import Parser
from yaml.reader import Reader
from yaml.scanner import Scanner


class BaseLoader(Reader, Scanner, Parser):
    def __init__(self, stream):
        Reader.__init__(self, stream)
        Scanner.__init__(self)
        Parser.__init__(self)
        if "\t" in stream:
            self.peek = self._peek_past_tabs

    def _peek_past_tabs(self, index=0):
        """The commands' parser takes a tab for a space, unless it indents a line."""
        sign, at = Reader.peek(self, index), self.pointer + index
        return " " if sign == "\t" and self.buffer[self.buffer.rfind("\n", 0, at) + 1 : at].strip() else sign


def parse(stream, Loader=BaseLoader):
    events = Loader(stream)
    while events.check_event():
        yield events.get_event()
