"""Stands in for the standard `difflib` in the browser, where its imports take over a second.

The build appends the library's own `SequenceMatcher` and `get_close_matches`. These are the three
names that they would have imported.
"""

GenericAlias = type(list[int])


def _nlargest(count, items):
    return sorted(items, reverse=True)[:count]


class Match(tuple):
    def __new__(cls, *fields):
        return tuple.__new__(cls, fields)

    _make = tuple
