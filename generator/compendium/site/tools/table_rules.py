"""The page where a GM chooses a table's rules in the browser, and what its scripts need to know of each game."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from compendium.checks.examples import worked_examples
from compendium.model.entries import Entry
from compendium.model.names import field_key
from compendium.model.prose import PLACEHOLDER
from compendium.model.rulesets import Ruleset
from compendium.site.browser import runtime
from compendium.site.making.graph import named_in
from compendium.site.making.pages import File, Site

Printers = dict[str, set[str]]


def _printers(game: Ruleset) -> Printers:
    """By an entry's id or a constant's name, the other entries whose pages print numbers that rest on it."""
    found: Printers = defaultdict(set)
    for entry in game.entries:
        for match in (each for _, text, _ in entry.marked("prose") for each in PLACEHOLDER.finditer(text)):
            owner, dot, rest = match["name"].lstrip("-").partition(".")
            if dot and owner == "game":
                found[field_key(rest.partition(".")[0])].add(entry.id)
            elif dot:
                for cited in game.matches(owner):
                    found[cited.id].add(entry.id)
        for example in worked_examples(entry, game):
            used = [
                step[key]["id"] for step in example.run.steps for key in ("ruling", "entry") if key in step
            ]
            for id in used + [each.id for each in example.run.inputs.values() if isinstance(each, Entry)]:
                found[id].add(entry.id)
    return found


def _ruling(site: Site, ruling: Entry, printers: Printers) -> dict[str, Any]:
    game, options = site.game_of(ruling), ruling["options"]
    changed = {
        e.id for each in options for change in each.get("changes", []) for e in game.matches(change["entry"])
    }
    causes = [ruling.id, *changed, *(key for each in options for key in each.get("constants", {}))]
    about = {each.id for each in named_in(ruling, "about")}
    return {
        "id": ruling.id,
        "name": ruling.name,
        "former": ruling.get("former_names", []),
        "usual": game.reading(ruling),
        "options": {
            each["name"]: site.plain(ruling, "options", at, "text") for at, each in enumerate(options)
        },
        "pages": sorted(changed.union(about, *(printers.get(cause, ()) for cause in causes))),
    }


def files(site: Site) -> Iterator[File]:
    for game in site.playable:
        printers = _printers(game)
        rulings = [_ruling(site, each, printers) for each in game.of_kind("ruling") if "options" in each]
        constants = {key: sorted(printers[key]) for key in game.constants.fields if key in printers}
        yield runtime.json_file(f"{game.id}/table/choices.json", {"rulings": rulings, "constants": constants})
        yield site.page(
            f"{game.id}/table/",
            "table.html",
            title="Your table's rules",
            description="Choose how your table reads the rulings, share them by a link, and save them as a house.",
            keywords=["house rules", "homebrew", "optional rules", "variants"],
            game=game,
            scripts=["assets/table/page.js"],
            has_options=bool(rulings),
        )
    yield runtime.bundle(site, None, "house-files", ["compendium.loading.houses.writing"])
