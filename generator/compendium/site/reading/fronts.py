"""The home page, and each game's front page."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from compendium.site.making.pages import File, Site

_ABOUT = "The rules of fan-made Zelda tabletop games, linked, searchable and worked through step by step."


def files(site: Site) -> Iterator[File]:
    yield site.page("", "home.html", title="Home", description=_ABOUT, wide=True)
    for game in site.games:
        yield site.page(
            f"{game.id}/",
            "game.html",
            title=game.name,
            description=site.plain(game, "summary"),
            game=game,
            counts=Counter(entry.kind for entry in game.entries if not entry.get("editorial")),
        )
