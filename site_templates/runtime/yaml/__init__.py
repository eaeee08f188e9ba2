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


def parse(stream, Loader=BaseLoader):
    events = Loader(stream)
    while events.check_event():
        yield events.get_event()
