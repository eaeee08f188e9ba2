"""Prose that passes `check` shows as it was meant."""

import re
from html.parser import HTMLParser

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from compendium.loading.folders import Folders
from compendium.model.blocks import Layout
from compendium.model.prose import fill
from compendium.site.making.pages import Site
from compendium.site.making.prose import render_prose
from small_game import technique

SIGNS = {"em": "/", "strong": "!", "td": " |", "th": " |", "tr": " ¶", "p": " ¶ ", "br": " ↵"}


class Reader(HTMLParser):
    """A page as one line: lists in ( ) with the bullets and numbers that a browser draws, and SIGNS for the rest."""

    def __init__(self, html):
        super().__init__()
        self.text, self.counts = "", []
        self.feed(str(html))
        self.text = " ".join(self.text.split()).strip("¶ ")

    def handle_starttag(self, tag, attrs):
        if tag in ("ul", "ol"):
            self.text += " ("
            self.counts.append(int(dict(attrs).get("start", 1)) if tag == "ol" else None)
        elif tag == "li" and self.counts[-1] is None:
            self.text += " • "
        elif tag == "li":
            self.text += f" №{self.counts[-1]} "
            self.counts[-1] += 1
        elif tag in ("em", "strong", "br"):
            self.text += SIGNS[tag]

    def handle_endtag(self, tag):
        if tag in ("ul", "ol"):
            self.text += " ) "
            self.counts.pop()
        self.text += SIGNS.get(tag, "")

    def handle_data(self, data):
        self.text += data


def write(small, text):
    small.write("techniques/feint", technique("Feint", xp=1).replace("A trick.", text.replace("\n", "\n  ")))


def shown(tg, text):
    return Reader(
        render_prose(fill(text, [{"n": 1, "sign": "-", "bar": "a|b", "none": []}], tg, tg), tg)
    ).text


def stairs(levels):
    return "".join(f"{'  ' * level}- step\n" for level in range(levels))


MEANT = {
    "Roll:\n1. Dust\n3. A rupee\n4. Two\n6. A fairy": "Roll: ¶ ( №1 Dust ) ( №3 A rupee №4 Two ) ( №6 A fairy )",
    "6) High\n2) Low": "( №6 High ) ( №2 Low )",
    "1. One\n1. Two": "( №1 One №2 Two )",
    "- Roll:\n  3. Dust\n  4. Ash": "( • Roll: ¶ ( №3 Dust №4 Ash ) )",
    "Deal 2*Power*rank, or (1+2)*(3+4)*-1, *once*.": "Deal 2*Power*rank, or (1+2)*(3+4)*-1, /once/.",
    "Add Power *2 to rank*3 for a **Fire**ball.": "Add Power *2 to rank*3 for a !Fire!ball.",
    "*Deal {xp}*Power*, ***now* or never**.": "/Deal 1*Power/, !/now/ or never!.",
    "Your RDD is\n{xp}. You take it.": "Your RDD is 1. You take it.",
    "Your RDD is\n1. You take it.": "Your RDD is 1. You take it.",
    "{xp}. That is the price.": "1. That is the price.",
    "Deal Power\n- 1 hearts, or Wisdom\n+ 2, times\n* 3.": "Deal Power - 1 hearts, or Wisdom + 2, times * 3.",
    "+ 1 to attack": "+ 1 to attack",
    "- Deal Power\n+ 1 hearts\n- - 2 to defend": "( • Deal Power + 1 hearts • - 2 to defend )",
    "**Choices**\n- Swords\n  - Sharp\n- Bows\n\nThe end.": "!Choices! ¶ ( • Swords ( • Sharp ) • Bows ) The end.",
    f"{stairs(10)}\nThe end.": f"{'( • step ' * 10}{') ' * 10}The end.",
    "| A | B |\n|---|\n| 1 | a long\nrow |\n| 2 \\| 3 | | |\nThe end.": "A | B | ¶ 1 | a long row | ¶ 2 | 3 | | ¶ The end.",
    'See [it](https://a.b "the wiki") or [[Parry| ]].': 'See [it](https://a.b "the wiki") or Parry.',
    "# of uses: 3\\\n- 1 if tired": "# of uses: 3 ↵ - 1 if tired",
}


@pytest.mark.parametrize("text", MEANT, ids=lambda text: text[:30])
def test_prose_shows_as_it_was_meant(small, text):
    write(small, text)
    compendium, problems = small.check()
    assert [problem for problem in problems if problem.severity == "error"] == []
    html = Site(compendium, Folders(small.rules)).prose(compendium["tg/techniques/feint"], "text")
    assert Reader(html).text == MEANT[text]


@pytest.mark.parametrize(
    ("text", "line", "code", "mend"),
    [
        ("| A | B |\n|---|---|\n| 1 | 2 |\n| 1 | 2 | 3 |", 10, "extra-cell", "Add a heading"),
        ("Deal Power\n- armor\n- 1", 8, "unclear-list", "end the line above with a colon"),
        ("- Deal Power\n  - 1 hearts", 8, "unclear-list", 'move the "-" up'),
        ("- Your RDD is\n  1. You take it.", 8, "unclear-list", 'move the "1." up'),
        (f"- {'word ' * 15}\n  - its armor", 8, "unclear-list", 'move the "-" up'),
        (stairs(21), 27, "limit", "20 levels"),
        ("As {Feint.text} says.", 7, "unknown-placeholder", "Link to it"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_prose_that_could_be_read_two_ways_is_refused_with_its_mend(small, text, line, code, mend):
    write(small, text)
    (problem,) = (problem for problem in small.problems() if problem.severity == "error")
    assert (problem.line, problem.code) == (line, code) and mend in problem.message


def test_a_filled_placeholder_makes_no_list_or_cell(tg):
    assert shown(tg, "{sign} 2\n{none}- 3") == "- 2 - 3"
    assert shown(tg, "A | B\n-|-\n{bar} | c") == "A | B | ¶ a|b | c |"


STARTS = [
    "",
    "",
    "",
    "- ",
    "- ",
    "+ ",
    "* ",
    "1. ",
    "3. ",
    "6) ",
    "10. ",
    "| ",
    "# ",
    "> ",
    "{n}. ",
    "```",
    "===",
]
WORDS = [*"*_|[]<>!&#\\-+:.×/=%~`", "a", "bc", "2", "7", " ", " ", "**", " | ", "{n}", "&amp;", "[[Mass|m]]"]
MARK = "[[rests on Tied Dice]]"
LINES = st.tuples(
    st.sampled_from(["", "", " ", "  ", "   ", "    ", "\t"]),
    st.sampled_from(STARTS),
    st.lists(st.sampled_from([*WORDS, MARK]), max_size=6).map("".join),
).map("".join)
PROSE = st.lists(LINES | st.sampled_from(["", "|-|-|", "| a | 2 |", "It ends:"]), max_size=9).map("\n".join)


@settings(max_examples=600)
@given(PROSE)
def test_no_word_number_or_sign_of_accepted_prose_is_missing(tg, text):
    assume(not Layout(text).slips and len(re.findall(r"(?m)^\s*1\. ", text)) < 2)
    assume("\\[[" not in text)  # A backslash makes a link show as it was typed.
    typed = text.replace("{n}", "1").replace("[[Mass|m]]", "m").replace(MARK, "")
    html = render_prose(fill(text, [{"n": 1}], tg, tg), tg)
    # The other signs can be markup; the next test follows those.
    content = re.compile(r"[\da-z<>\[\]&#;×=%~`]")
    assert content.findall(Reader(html).text) == content.findall(typed)
    assert html.count("ruling-mark") == text.count(MARK)


TERMS = [
    "Power",
    "2",
    "-",
    "+",
    "*",
    "|",
    "#",
    "1. You",
    "3) or",
    "{n}. You",
    "{sign}",
    "2*Power*rank",
    "(a)*(b)",
]


@settings(max_examples=400)
@given(st.lists(st.tuples(st.sampled_from(" \n"), st.sampled_from(TERMS)).map("".join), max_size=9))
def test_an_accepted_sentence_shows_every_sign_wherever_it_is_wrapped(tg, terms):
    text = f"Deal{''.join(term + ' x' for term in terms)}."
    assume(not Layout(text).slips)
    assert shown(tg, text) == " ".join(text.split()).replace("{n}", "1").replace("{sign}", "-")


@settings(max_examples=300)
@given(PROSE)
def test_any_markdown_reader_takes_filled_prose_as_the_site_does(tg, text):
    markdown = fill(text.replace("[[Mass|m]]", "m").replace(MARK, ""), [{"n": 1}], tg, tg)
    other = MarkdownIt("commonmark", {"xhtmlOut": False}).enable(["table", "strikethrough"])
    assert Reader(other.render(markdown)).text == Reader(render_prose(markdown, tg)).text
