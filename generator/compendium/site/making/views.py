"""An entry as the templates see it, wherever it is shown: on its page, folded on another, or in print."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, lru_cache, partial

from markupsafe import Markup

from compendium.checks.examples import WorkedExample, worked_examples
from compendium.model.entries import Entry
from compendium.model.prose import show_value
from compendium.site.making import stats
from compendium.site.making.graph import named_in
from compendium.site.making.pages import Site
from compendium.site.making.prose import inline
from compendium.site.making.stats import PartView
from compendium.site.making.values import Stat
from compendium.site.reading import bestiary, tg
from compendium.site.reading.options import Option, options_of
from compendium.site.reading.walkthroughs import story_of

# A view holds its entry as HTML. Of rules that have more entries than this, some are rendered twice.
_MOST_KEPT = 1000


class View:
    def __init__(self, site: Site, entry: Entry) -> None:
        self._site = site
        self.entry = entry
        self.game = site.game_of(entry)
        self.kind = self.game.kinds[entry.folder]
        self.summary = inline(site.prose(entry, "summary"))

    @cached_property
    def stats(self) -> list[Stat]:
        return self._site.once(stats.stat_block, self.entry)

    @cached_property
    def columns(self) -> list[Stat]:
        return stats.column_stats(self._site, self.entry)

    @cached_property
    def parts(self) -> dict[str, list[PartView]]:
        return stats.parts(self._site, self.entry)

    @cached_property
    def body(self) -> Markup:
        """Its stat block, its text and its parts, and then its flavor."""
        template = self._site.once(
            Site.template_for, "bodies", self.game, self.kind.folder, "parts/body.html"
        )
        note = self._site.render("parts/house-note.html", entry=self.entry) if self.game.house else Markup()
        block = bestiary.block_context(self._site, self.entry)
        rule = self._site.render(template, view=self, entry=self.entry, **block)
        flavor = self._site.render("parts/flavor.html", entry=self.entry) if "flavor" in self.entry else ""
        return note + rule + story_of(self._site, self) + flavor

    @cached_property
    def fold(self) -> Markup:
        """Its body, folded under its name and summary."""
        return self._site.render("parts/fold.html", view=self, entry=self.entry)

    @cached_property
    def examples(self) -> list[WorkedExample]:
        return [] if self.entry.get("walkthrough") else worked_examples(self.entry, self.game)

    @property
    def rules_used(self) -> list[View]:
        """What it takes to resolve it: the entries of `uses`, and such as a weapon's properties."""
        named = [
            link.target
            for link in self.entry.links
            if link.role == "ref" and link.path[0] not in ("about", "options")
        ]
        used = [each for each in named if each.kind in tg.FOLDED_KINDS] + named_in(self.entry, "uses")
        return [view_of(self._site, each) for each in dict.fromkeys(used) if each is not self.entry]

    @property
    def rulings(self) -> list[View]:
        about_it = open_first(self._site.graph.rulings[self.entry])
        return [view_of(self._site, each) for each in about_it if not each.get("editorial")]

    @property
    def notes(self) -> list[Entry]:
        """The rulings about it that are only editorial."""
        return [each for each in self._site.graph.rulings[self.entry] if each.get("editorial")]

    @cached_property
    def options(self) -> list[Option]:
        return options_of(self._site, self.entry)

    @staticmethod
    def results(example: WorkedExample) -> list[tuple[str, str]]:
        """What it claims. Its steps give the rest."""
        labels, results = example.procedure.results, example.run.results
        return [
            (labels.get(key, key), show_value(results[key]) or "none")
            for key in results
            if key in example.claimed
        ]


def _views(site: Site) -> Callable[[Entry], View]:
    return lru_cache(_MOST_KEPT)(partial(View, site))


def view_of(site: Site, entry: Entry) -> View:
    return site.once(_views)(entry)


def open_first(entries: list[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: entry.get("status") != "open")
