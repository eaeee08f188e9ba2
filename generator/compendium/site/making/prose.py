"""Prose as HTML. What it means is settled by then, in the Markdown that `model.prose.fill` gives."""

from __future__ import annotations

import re
from functools import lru_cache
from html import escape

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markupsafe import Markup

from compendium.model.blocks import MOST_LEVELS
from compendium.model.entries import Entry
from compendium.model.links import LINK, link_label, mark_style, mark_words, targets_of
from compendium.model.rulesets import Ruleset
from compendium.site.making.addresses import url

# Each [[link]] waits behind a private-use character while Markdown is read, so its `|` splits no table cell.
_SLOT = "\ue000"
_NUMBERED_SLOT = re.compile(rf"{_SLOT}(\d+){_SLOT}")
_MARK = '<a class="ruling-mark'
_MAY_BE_MARKDOWN = re.compile(r"[*_\[<|\\\r\0]|^[\s\d+-]|\s$", re.MULTILINE)


def _tidy_tokens(state: StateCore) -> None:
    """Keeps contributors' words out of attributes, and each paragraph on one line."""
    for block in state.tokens:
        for token in block.children or ():
            if token.type == "link_open":
                token.attrs = {"href": token.attrs["href"], "rel": "nofollow noopener"}
            elif token.type == "softbreak":
                token.type, token.content = "text", " "


class _Prose(MarkdownIt):
    def __init__(self) -> None:
        # A list and its item are a level each, and the parser drops all that follows its deepest.
        super().__init__("zero", {"maxNesting": 2 * MOST_LEVELS + 10})
        self.enable(["emphasis", "list", "table", "link", "autolink", "escape", "newline"])
        self.core.ruler.push("tidy_tokens", _tidy_tokens)

    def validateLink(self, url: str) -> bool:
        return url.lower().startswith("https://")


_PARSER = _Prose()


@lru_cache(maxsize=4096)
def _parsed(text: str) -> str:
    html: str = _PARSER.render(text)
    # A wide table scrolls by itself, and the keyboard must be able to reach it.
    html = html.replace("<table>", '<div class="scroll" tabindex="0"><table>')
    return html.replace("</table>", "</table></div>").strip()


def _to_html(text: str) -> str:
    paragraphs = text.rstrip("\n").split("\n\n")
    # Most prose is plain paragraphs, which need no parser.
    if not all(paragraphs) or any(map(_MAY_BE_MARKDOWN.search, paragraphs)):
        return _parsed(text)
    lines = (escape(each, quote=False).replace('"', "&quot;").replace("\n", " ") for each in paragraphs)
    return "\n".join(f"<p>{line}</p>" for line in lines)


def mark(ruling: Entry, game: Ruleset) -> Markup:
    """Says that what stands before it rests on this ruling. It holds no text, so search and filters pass over it."""
    words = escape(mark_words(ruling, game))
    return Markup(f'{_MARK} {mark_style(ruling, game)}" href="{url(ruling)}" aria-label="{words}"></a>')


def mark_for(name: str | None, game: Ruleset) -> Markup:
    """The mark of the ruling that a field or a modifier names, if it names one."""
    rulings = game.unabridged.matches(name, ["ruling"]) if name else []
    return Markup("".join(mark(each, game) for each in rulings))


def marks_in(html: Markup) -> int:
    return html.count(_MARK)


def render_prose(text: str, game: Ruleset) -> Markup:
    """Filled prose as blocks of HTML."""
    links: list[str] = []

    def set_aside(link: re.Match[str]) -> str:
        label = escape(" ".join(link_label(link, game).split()))
        found = targets_of(link, game)
        if link["mark"]:
            links.append(label + str(mark_for(link["target"], game)))
        else:
            links.append(f'<a href="{url(found[0])}">{label}</a>' if len(found) == 1 else label)
        return f"{_SLOT}{len(links) - 1}{_SLOT}"

    html = _to_html(LINK.sub(set_aside, text.replace(_SLOT, "\ufffd")))
    html = _NUMBERED_SLOT.sub(lambda slot: links[int(slot[1])], html)
    return Markup(html.replace(f" {_MARK}", _MARK))  # Or a mark could start a line.


def inline(html: Markup) -> Markup:
    """A lone paragraph without its `<p>`, to stand inside a heading, a cell or a sentence."""
    text = str(html)
    is_lone = text.startswith("<p>") and text.find("</p>") == len(text) - len("</p>")
    return Markup(text[len("<p>") : -len("</p>")]) if is_lone else html
