"""Rewriting a file's fields, on files laid out in every way that YAML allows."""

import json
import re
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from compendium.loading.reading.nodes import parse
from compendium.loading.writing.rewriting import as_typed, rewritten
from compendium.model.entries import Source

KEYS = st.sampled_from(["name", "text", "to", "if", "mp_per", "effects"])
WORDS = st.sampled_from(
    ["a", "1/4", "-1k0", "two words", "[[Link]]", "{x}", "a: b", "# no", "- b", "é", "'", ""]
)
LINES = st.sampled_from(["Prose.", "# not a comment", "- item", "key: value", "  indented", "", "..."])
PROSE = st.lists(LINES, max_size=3).map(
    lambda lines: "".join(f"{line}\n" for line in ["First.", *lines]) + "End.\n"
)
TEXTS = (
    WORDS
    | PROSE
    | st.sampled_from(["no\nline end", "trailing \nspace\n", "\n", " lead\n", "long " * 25 + "."])
)
VALUES = st.recursive(
    TEXTS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3), max_leaves=8
)
FIELDS = st.dictionaries(KEYS, VALUES, min_size=1, max_size=4)


class Typist:
    """Lays fields out at random, with a numbered comment wherever one can stand."""

    def __init__(self, random):
        self.random, self.numbers = random, count()

    def comment(self):
        return f" # note {next(self.numbers)}." if self.random.random() < 0.4 else ""

    def aside(self):
        return self.random.choice([[], [], [""], [self.comment().strip()]])

    def flow(self, value, indent):
        if isinstance(value, str):
            return value if re.fullmatch(r"[\w/ ]+", value) else json.dumps(value, ensure_ascii=False)
        pairs = value.items() if isinstance(value, dict) else ((None, each) for each in value)
        items = [f"{key}: " * bool(key) + self.flow(each, indent) for key, each in pairs]
        gap = self.comment() and len(items) > 1
        joined = "".join(
            each + f",{self.comment()}\n{' ' * (indent + 2)}" if gap else each + ", " for each in items[:-1]
        )
        return ("{%s}" if isinstance(value, dict) else "[%s]") % (joined + "".join(items[-1:]))

    def after(self, head, value, indent):
        """The lines of a value that follows a key or a dash."""
        if isinstance(value, str) and value.endswith("End.\n") and self.random.random() < 0.8:
            return [f"{head} |{self.comment()}", *(" " * (indent + 2) + line for line in value.splitlines())]
        if value == "":
            return [head + self.comment()]
        if isinstance(value, str) or not value or self.random.random() < 0.3:
            return [f"{head} {self.flow(value, indent)}{self.comment()}"]
        is_item = head.endswith("-")
        lines = self.block(
            value, indent + self.random.choice([2, 4, 0 if isinstance(value, list) and not is_item else 2])
        )
        if is_item and lines[0].strip()[:1] not in ("", "#") and self.random.random() < 0.8:
            return [head + lines[0][len(head) :], *lines[1:]]
        return [head + self.comment(), *lines]

    def block(self, value, indent):
        heads = [f"{key}:" for key in value] if isinstance(value, dict) else ["-"] * len(value)
        items = value.values() if isinstance(value, dict) else value
        return [
            line
            for head, each in zip(heads, items, strict=True)
            for line in [*self.aside(), *self.after(" " * indent + head, each, indent)]
        ]

    def file(self, fields):
        is_flow = self.random.random() < 0.1
        lines = [self.flow(fields, 0)] if is_flow else self.block(fields, self.random.choice([0, 0, 2]))
        start, end = self.random.choice([[], [], ["---"]]), self.random.choice([[""], [], ["...", ""]])
        text = "\n".join([*self.aside(), *start, *lines, *self.aside(), *end])
        return text + "\n" * text.endswith("End.")


def read(text):
    (root,) = parse(Source("", text))
    return as_typed(root)


def changed(value, data):
    """Much the same value, so that most of the file could stay as it is."""
    if data.draw(st.integers(0, 7)) == 7:
        return data.draw(VALUES)
    if isinstance(value, str):
        return value
    pairs = value.items() if isinstance(value, dict) else enumerate(value)
    pairs = [(key, changed(each, data)) for key, each in pairs if data.draw(st.integers(0, 5)) < 5]
    if data.draw(st.booleans()):
        pairs.insert(data.draw(st.integers(0, len(pairs))), (data.draw(KEYS), data.draw(VALUES)))
    return dict(pairs) if isinstance(value, dict) else [each for _, each in pairs]


@settings(max_examples=300)
@given(FIELDS, st.randoms(use_true_random=True), st.data())
def test_any_new_fields_read_back_as_given_and_no_comment_is_lost(fields, random, data):
    text = Typist(random).file(fields)
    assert read(text) == fields and rewritten(text, fields) == text
    new = changed(fields, data)
    new = new if isinstance(new, dict) and new else {"name": new}
    result = rewritten(text, new)
    assert read(result) == new, result
    assert sorted(re.findall(r"# note \d+\.", result)) == sorted(re.findall(r"# note \d+\.", text)), result


def test_only_the_lines_that_must_change_do():
    text = "# Ours.\nName:   Feint  # odd\nxp: 2  # cheap\nlist:\n- a  # first\n- {b:   c}\ntext: >\n  Folded\n  prose.\n"
    new = read(text) | {"xp": "3", "list": ["a", "new", {"b": "c"}]}
    assert rewritten(text, new) == text.replace("xp: 2", "xp: 3").replace("- {b", "- new\n- {b")
