import re
from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from built_pages import words
from compendium.model.prose import fill
from compendium.site.making import prose
from compendium.site.making.prose import inline, render_prose

ALLOWED_TAG = re.compile(
    r'</?(p|em|strong|ul|ol|li|table|thead|tbody|tr|th|td|a|div)>|<br>|<ol start="\d+">|<t[hd] style="text-align:\w+">'
    r'|<div class="scroll" tabindex="0">|<a href="~/tg/[\w/-]+">|<a href="(?i:https)://[^"<>\s]*" rel="nofollow noopener">'
)
PIECES = [
    *"*_|[]()<>!\"'`#&\\-1. a\n\ue000",
    "\n\n",
    "[[Mass]]",
    "[[Mass|<b>]]",
    "https://a.b",
    "javascript:x",
    "|-|-|",
]


def test_prose_has_paragraphs_emphasis_lists_and_links(tg):
    html = render_prose("A *b* **c**\n[[Stunned|stuns]].\n\n- [d](https://example.org/e)\n", tg)
    assert html == (
        '<p>A <em>b</em> <strong>c</strong> <a href="~/tg/conditions/stunned/">stuns</a>.</p>\n'
        '<ul>\n<li><a href="https://example.org/e" rel="nofollow noopener">d</a></li>\n</ul>'
    )


def test_a_links_label_does_not_split_a_table_cell(tg):
    html = render_prose("| A | B |\n|---|---|\n| [[Stunned|stuns]] | 2 |\n", tg)
    assert re.findall("<td>(.*)</td>", html) == ['<a href="~/tg/conditions/stunned/">stuns</a>', "2"]


@pytest.mark.parametrize(
    "typed",
    [
        "<script>alert(1)</script>",
        "<b>bold</b> &amp; &#60;",
        "![picture](https://example.org/a.png)",
        "[a](javascript:alert(1))",
        "[a](http://example.org)",
        "[a](//example.org)",
        "[a](../../index.md)",
        "<mailto:a@example.org>",
        "a{: onclick=alert(1) }",
        "{{ config }} {% include 'x' %}",
        '--8<-- "secrets.txt"',
        "```js\nalert(1)\n```",
        "# Heading",
        "> quote",
        "[a]: https://example.org",
    ],
)
def test_anything_else_shows_as_it_was_typed(tg, typed):
    html = render_prose(fill(typed, [], tg, tg), tg)
    assert re.findall("<[^>]*>", html) == ["<p>", "</p>"]
    assert words(html) == " ".join(typed.split())


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_no_text_makes_a_tag_that_prose_does_not_have(tg, text):
    assert not re.search("[<>]", ALLOWED_TAG.sub("", str(render_prose(text, tg))))


@given(st.lists(st.sampled_from([*PIECES, "word", "word ", "\t", "\xa0", "+", "="]), max_size=8).map("".join))
def test_the_short_cut_for_plain_paragraphs_agrees_with_the_parser(text):
    assert prose._to_html(text) == prose._parsed(text)


def test_only_a_lone_paragraph_loses_its_tags_inline(tg):
    assert inline(render_prose("a < b", tg)) == escape("a < b")
    assert inline(render_prose("a\n\nb", tg)) == "<p>a</p>\n<p>b</p>"
