"""The fight page, at `fight/`."""

from __future__ import annotations

from collections.abc import Iterator

from jinja2.utils import htmlsafe_json_dumps

from compendium.engine.tg.character import GAME
from compendium.loading.describing.schemas import read_schema
from compendium.loading.foes import form_schema
from compendium.loading.reading.nodes import MOST_BYTES
from compendium.site.browser import runtime
from compendium.site.making.pages import File, Site

_ENGINE = "compendium.engine.tg.fight"


def files(site: Site) -> Iterator[File]:
    game = site.compendium.rulesets.get(GAME)
    if game is None:
        yield site.page("fight/", "builder-absent.html", title="Fight")
        return
    catalog = {
        "game": game.id,
        "engine": _ENGINE,
        "character": read_schema(site.folders, f"{game.id}/character.json"),
        "foe": form_schema(read_schema(site.folders, f"{game.id}/monsters.json")),
        "most_bytes": MOST_BYTES,
    }
    yield site.page(
        "fight/",
        "fight.html",
        title="Run a fight",
        description="Keep the turns, hearts and conditions of a fight, and see the odds of each attack.",
        keywords=["combat tracker", "initiative tracker", "encounter", "battle", "make a monster"],
        game=game,
        wide=True,
        engine=True,
        scripts=["assets/fight/main.js"],
        styles=["assets/builder/builder.css", "assets/fight/fight.css", "assets/fight/sheets.css"],
        catalog=htmlsafe_json_dumps(catalog, separators=(",", ":")),
    )
    yield runtime.bundle(site, game, "fight", [f"{_ENGINE}.offers"])
    yield runtime.bundle(site, game, "foes", ["compendium.loading.foes"], after=[f"{_ENGINE}.offers"])
