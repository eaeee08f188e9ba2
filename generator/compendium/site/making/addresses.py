"""Where things are on the site."""

from __future__ import annotations

from functools import lru_cache
from urllib.parse import quote

from compendium.model.entries import Entry, Part
from compendium.model.links import address_of
from compendium.model.rulesets import Ruleset

# An address that starts with this is counted from the site's root, wherever the site is served.
ROOT = "~/"


@lru_cache(maxsize=2000)
def _from_root(address: str) -> str:
    return ROOT + quote(address, "/#")


def url(target: Entry | Part | Ruleset) -> str:
    """The address of an entry's page, a part of one, or a game's front page."""
    return _from_root(address_of(target))


def rooted(html: str, address: str) -> str:
    """`html` as it must read on the page at `address`: each `~/` climbs from there to the root."""
    up = "../" * address.count("/") or "./"
    # Contributors' text cannot match: its quotation marks are always escaped.
    for attribute in ("href", "src", "action"):
        html = html.replace(f' {attribute}="{ROOT}', f' {attribute}="{up}')
    return html


def edit_url(target: Entry | Ruleset) -> str:
    """The editor, open on the file of an entry or a game."""
    game, _, key = (f"{target.id}/ruleset" if isinstance(target, Ruleset) else target.id).partition("/")
    return f"{ROOT}{quote(game)}/edit/#entry={quote(key)}"


def new_url(game: Ruleset, folder: str) -> str:
    """The editor, open on a new entry in this folder."""
    return f"{url(game)}edit/#new={quote(folder)}"
