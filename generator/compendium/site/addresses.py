"""Where things are: on the site, and in the repository."""

from __future__ import annotations

from urllib.parse import quote, urlencode

from compendium.model.entries import Entry, Part
from compendium.model.links import address_of
from compendium.model.rulesets import Ruleset

# An address that starts with this is counted from the site's root, wherever the site is served.
ROOT = "~/"
BRANCH = "main"


def url(target: Entry | Part | Ruleset) -> str:
    """The address of an entry's page, a part of one, or a game's front page."""
    return ROOT + quote(address_of(target), "/#")


def rooted(html: str, address: str) -> str:
    """`html` as it must read on the page at `address`: each `~/` climbs from there to the root."""
    up = "../" * address.count("/") or "./"
    # Contributors' text cannot match: its quotation marks are always escaped.
    for attribute in ("href", "src", "action"):
        html = html.replace(f' {attribute}="{ROOT}', f' {attribute}="{up}')
    return html


def edit_url(repository: str, target: Entry | Ruleset) -> str:
    """GitHub's editor, open on the file of an entry or a game."""
    file = f"{target.id}/ruleset" if isinstance(target, Ruleset) else target.id
    return f"{repository}/edit/{BRANCH}/rules/{quote(file)}.yaml"


def new_file_url(repository: str, folder: str, filename: str, text: str) -> str:
    """GitHub's editor, open on a new file in `rules/<folder>` that already holds `text`."""
    query = urlencode({"filename": filename, "value": text}, quote_via=quote)
    return f"{repository}/new/{BRANCH}/rules/{quote(folder)}?{query}"
