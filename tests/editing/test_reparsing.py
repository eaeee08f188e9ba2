"""Parsing field by field gives just what parsing the whole file gives."""

import yaml

from browser.seeded_edits import seeded_drafts
from compendium.editing.reparsing import remembering_parser
from compendium.loading.reading.nodes import parse
from compendium.model.entries import Source
from compendium.model.problems import ProblemsFound

ODD = [
    "",
    "a:\nb:",
    "a: |\n  x\n\n\nb: |+\n  y\n\n# c\nc: 1\n",
    "a: 1\n...\nb: 2\n",
    "---\na: 1\n---\nb: 2",
    "a: [1,\nb]\n",
    'a: "x\nb: y"\n',
    " a: 1\nb: 2\n",
    "{a: 1}\nb: 2\nc: 3\n",
    "- a\nb: 1\n",
    "a:\n- x\nb: &c 1\n",
]


def plain(node):
    return (
        node.line,
        node.column,
        node.end,
        node.style,
        node.value if node.is_text else [*map(plain, node.value)],
    )


def parsed(text, parser_of=None):
    try:
        return [*map(plain, parse(Source("", text), parser_of))]
    except (yaml.YAMLError, ProblemsFound) as error:
        return str(error)


def test_every_value_keeps_its_place_and_every_slip_its_error(tg):
    for text in [*ODD, *(text for drafts in seeded_drafts(tg, 300) for text in drafts.values())]:
        assert parsed(text, remembering_parser) == parsed(text), text
